"""Japanese WordNet 1.1 (NICT, Bond and Kuribayashi): its example sentences and its synonyms."""

import re

from ndts.corpora.files import GITHUB, CorpusFile
from ndts.corpora.thesaurus import Thesaurus

FILE = CorpusFile(
    "wnja/wn-data-jpn.tab",
    "9db6a8c23dea8041ead8e5fe73223a0cdcf582acf21fcca91f45883f4cce4125",
    f"{GITHUB}/nltk/nltk_data/gh-pages/packages/corpora/omw-1.4.zip",
    member="omw-1.4/jpn/wn-data-jpn.tab",
)
# An adjective's lemma that can stand before a noun as it is.
_ATTRIBUTIVE = re.compile(r"[いうくぐすつぬぶむるただなの]$")


def examples() -> list[str]:
    """The distinct example sentences, in file order."""
    return list(dict.fromkeys(re.findall(r"\tjpn:exe\t\d+\t(.*)", FILE.text())))


def thesaurus() -> Thesaurus:
    return Thesaurus(synsets().values())


def synsets() -> dict[str, list[str]]:
    """The lemmas of each synset, spelt as the grammar names their predicates."""
    lemmas: dict[str, list[str]] = {}
    for synset, lemma in re.findall(r"\n(\d{8}-.)\tjpn:lemma\t(.*)", FILE.text()):
        lemmas.setdefault(synset, []).append(lemma.strip())
    return {synset: _predicates(synset[-1], words) for synset, words in lemmas.items()}


def _predicates(part_of_speech: str, lemmas: list[str]) -> list[str]:
    if part_of_speech == "a":
        return [lemma if _ATTRIBUTIVE.search(lemma) else f"{lemma}な" for lemma in lemmas]
    # A verb is listed both as 呼吸+する and as 呼吸, which for us is the noun.
    return [lemma.replace("+する", "する") for lemma in lemmas if f"{lemma}+する" not in lemmas]
