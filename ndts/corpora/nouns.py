"""WordNet's nouns: how likely each sense of a word is, and the classes of everyday speech."""

from collections.abc import Iterable
from importlib.resources import files

from ndts.corpora.wordnet import WordNet

Shares = dict[str, float]  # for each sense, the chance that it is the one meant
# A first sense counts for this many uses more than SemCor has, and each next one for half as many.
_PRIOR = 2.0


def sense_shares(wordnet: WordNet, noun: str) -> Shares:
    """Japanese has no counts, so there all senses of a word are equally likely."""
    senses = wordnet.senses(noun, "n")
    if wordnet.lang == "ja":
        return normalised(dict.fromkeys(senses, 1.0))
    lemma = noun.lower().replace(" ", "_")
    return normalised({s: wordnet.count(lemma, s) + _PRIOR / 2**n for n, s in enumerate(senses)})


def mixture(weighted: Iterable[tuple[float, Shares]]) -> Shares:
    mixed: Shares = {}
    for weight, shares in weighted:
        for sense, share in shares.items():
            mixed[sense] = mixed.get(sense, 0) + weight * share
    return mixed


def normalised(weights: Shares) -> Shares:
    total = sum(weights.values())
    return {sense: weight / total for sense, weight in weights.items()}


def everyday_classes(lang: str) -> dict[str, str]:
    """The name and the sense of each class on which a classifier of nouns is tested."""
    text = files("ndts.corpora").joinpath("everyday_classes.tsv").read_text("utf-8")
    rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    return {(english if lang == "en" else japanese): sense for sense, english, japanese in rows}
