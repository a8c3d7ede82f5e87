"""The forms of English lemmas. They are LemmInflect's, or regular for a word that it lacks."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ndts.encoding.word_tables import rows

BASE = "BASE"
TAGS = (BASE, "NNS", "VBZ", "VBG", "VBN", "VBD", "JJR", "JJS")  # the Penn Treebank's
_COLUMNS = {
    "noun": ("NNS",),
    "verb": ("VBD", "VBN", "VBG", "VBZ"),
    "adj": ("JJR", "JJS"),
    "adv": ("RBR", "RBS"),
}
_MODAL_PASTS = {"can": "could", "may": "might", "will": "would", "shall": "should"}
# Logical signs and pronouns don't inflect but have other words, each of which is its own tag.
_WORDS = {
    "not": (
        "not",
        "no",
        "n't",
        "never",
        "nobody",
        "nothing",
        "none",
        "cannot",
        "neither",
        "without",
    ),
    "∀": ("every", "all", "each", "both", "everyone", "everybody", "everything"),
    "∃": ("something", "someone", "somebody", "anything", "anyone", "anybody"),
    "somebody": ("someone", "somebody", "anyone", "anybody"),
    "i": ("i", "me", "my", "myself"),
    "you": ("you", "your", "yourself"),
    "he": ("he", "him", "his", "himself"),
    "she": ("she", "her", "herself"),
    "it": ("it", "its", "itself"),
    "we": ("we", "us", "our", "ourselves"),
    "they": ("they", "them", "their", "themselves"),
    "this": ("this", "these"),
    "that": ("that", "those"),
    "each other": ("each other", "one another"),
    "other": ("other", "others", "another"),
    # Its other forms are mostly auxiliaries, which no predicate stands for.
    "be": ("be",),
}
# Before one of these, as in "wait for", the first word is the one to inflect.
_PARTICLE = re.compile(r" (?:about|at|for|from|in|like|of|off|on|out|to|up|with)$")


class Entry(NamedTuple):
    classes: str  # those that the dictionary lists, such as "NV" for a noun that is also a verb
    forms: Mapping[str, str]  # by tag


class Inflector:
    """Inflects lemmas. `known` holds the forms that a model was trained with."""

    def __init__(self, known: Mapping[str, Sequence[Any]] | None = None) -> None:
        self.known = {lemma: Entry(*entry) for lemma, entry in (known or {}).items()}

    def entry(self, lemma: str) -> Entry:
        if lemma not in self.known:
            self.known[lemma] = self.look_up(lemma)
        return self.known[lemma]

    def look_up(self, lemma: str) -> Entry:
        return listed(_WORDS[lemma]) if lemma in _WORDS else _inflected(lemma)

    def has_spelling(self, lemma: str) -> bool:
        """Whether a lemma is written as a word. A sign such as = is said by the words around it."""
        return lemma in _WORDS or any(map(str.isalnum, lemma))

    def inflect(self, lemma: str, tag: str) -> str:
        """A lemma that lacks the form stays in its base form."""
        if tag == BASE and lemma not in _WORDS:
            return lemma
        forms = self.entry(lemma).forms
        return forms.get(tag, forms[BASE])


def listed(words: Sequence[str]) -> Entry:
    return Entry("", {BASE: words[0]} | {word: word for word in words[1:]})


def _inflected(lemma: str) -> Entry:
    phrase = _PARTICLE.sub("", lemma) if lemma.count(" ") == 1 else lemma
    cut = max(phrase.rfind(" "), phrase.rfind("-")) + 1
    start, word, end = phrase[:cut], phrase[cut:], lemma[len(phrase) :]
    if not (word.isascii() and word.isalpha()):
        return Entry("0" if word.isdigit() else "", {BASE: lemma})
    classes, found = _listed_forms(word)
    forms = {BASE: lemma}
    for tag, spellings in (_regular_forms(word) | found).items():
        # The lemma is a form already, so "fishes" is worth more than a second "fish".
        if others := [form for form in spellings if form != word]:
            forms[tag] = start + others[0] + end
    return Entry(classes, {tag: forms[tag] for tag in TAGS if tag in forms})


def _listed_forms(word: str) -> tuple[str, dict[str, list[str]]]:
    """The word's classes in the dictionary, and the spellings of each form."""
    classes = set()
    found: dict[str, str] = {}
    for word_class, *cells in rows("infl_lu.csv.gz", word):
        classes.add(_COLUMNS[word_class][0][0])
        found |= {tag: it for tag, it in zip(_COLUMNS[word_class], cells, strict=False) if it}
    found |= {row[0]: row[1] for row in rows("infl_overrides.csv", word)}
    if "VBD" in found:
        found.setdefault("VBN", found["VBD"])
    if word in _MODAL_PASTS:
        found["VBD"] = _MODAL_PASTS[word]
    return "".join(sorted(classes)), {tag: cell.split("/") for tag, cell in found.items()}


def _regular_forms(word: str) -> dict[str, list[str]]:
    """The forms of a noun or verb that the dictionary lacks."""
    in_ie = re.sub(r"(?<=[^aeiou])y$", "ie", word)
    plural = in_ie + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    doubled = word[-1] if re.fullmatch(r"[^aeiou]+[aeiou][bdgmnprt]", word) else ""
    past = f"{in_ie.removesuffix('e')}{doubled}ed"
    participle = re.sub(r"(?<=[^eoy])e$", "", word) + f"{doubled}ing"
    return {"NNS": [plural], "VBZ": [plural], "VBG": [participle], "VBN": [past], "VBD": [past]}
