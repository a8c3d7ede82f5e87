"""The tags and lemmas that an English word can have, by the dictionary in spaCy's pipeline."""

from functools import cache, lru_cache
from typing import Any

from ndts.grammar.analysis import load_pipeline

PIPELINE = "en_core_web_md"
_WORD_CLASSES = {"NN": "noun", "VB": "verb", "JJ": "adj", "RB": "adj"}
_INFLECTED = ("NNS", "NNPS", "VBZ", "VBG", "VBD", "VBN", "JJR", "RBR")
_SINGULAR_ENDINGS = ("ss", "us", "is")


@lru_cache(maxsize=100_000)
def possible_tags(word: str) -> dict[str, str]:
    """The open-class tags, with their lemmas. None for a word that the dictionary lacks."""
    possible = {}
    for kind, (base_tags, other_tags) in {
        "noun": (["NN"], ["NNS"]),
        "adj": (["JJ"], ["JJS" if word.endswith("st") else "JJR"]),
        "adv": (["RB"], []),
        "verb": (["VB", "VBP"], _inflected_verb_tags(word)),
    }.items():
        stems = _known_stems(word, kind)
        if word in stems:
            possible.update(dict.fromkeys(base_tags, word))
        if inflected := [stem for stem in stems if stem != word]:
            possible.update(dict.fromkeys(other_tags, inflected[0]))
    return possible


@lru_cache(maxsize=100_000)
def lemma(word: str, tag: str) -> str:
    if found := possible_tags(word).get(tag):
        return found
    if tag not in _INFLECTED:
        return word
    kind = _WORD_CLASSES[tag[:2]]
    if known := _known_stems(word, kind):
        return known[0]
    if tag in ("NNS", "NNPS", "VBZ"):
        return without_s(word)
    return next((stem for stem in reversed(_stems(word, kind)) if stem), word)


def without_s(word: str) -> str:
    """The regular singular, so that an unknown word has one lemma in both numbers.

    >>> [without_s(word) for word in "wug wugs gorpus gorpuses blickies tunches".split()]
    ['wug', 'wug', 'gorpus', 'gorpus', 'blicky', 'tunch']
    """
    if not word.endswith("s") or word.endswith(_SINGULAR_ENDINGS) or len(word) < 3:
        return word
    if word.endswith(("sses", "uses", "xes", "ches", "shes", "zzes")):
        return word[:-2]
    return word[:-3] + "y" if word.endswith("ies") and len(word) > 4 else word[:-1]


def _inflected_verb_tags(word: str) -> list[str]:
    return ["VBG"] if word.endswith("ing") else ["VBZ"] if word.endswith("s") else ["VBD", "VBN"]


def _known_stems(word: str, kind: str) -> list[str]:
    irregular = _table("lemma_exc").get(kind, {}).get(word, [])
    regular = [stem for stem in _stems(word, kind) if stem in _dictionary(kind)]
    # The rules would give `singe` for singing, whose form is singeing.
    regular.sort(key=lambda stem: stem.endswith("nge") and word.endswith("ing"))
    return [*irregular, *regular]


def _stems(word: str, kind: str) -> list[str]:
    rules = _table("lemma_rules").get(kind, [])
    return [word, *[word.removesuffix(old) + new for old, new in rules if word.endswith(old)]]


@cache
def _dictionary(kind: str) -> frozenset[str]:
    return frozenset(_table("lemma_index").get(kind, ()))


@cache
def _table(name: str) -> dict[str, Any]:
    lemmatizer: Any = load_pipeline(PIPELINE).get_pipe("lemmatizer")
    table = lemmatizer.lookups.get_table(name)
    return {kind: table[kind] for kind in ("noun", "verb", "adj", "adv") if kind in table}
