"""The forms of English lemmas. LemmInflect knows the irregular ones and guesses for new words."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

BASE = "BASE"
TAGS = (BASE, "NNS", "VBZ", "VBG", "VBN", "VBD", "JJR", "JJS")  # the Penn Treebank's
# Logical signs and pronouns don't inflect but have other words, each of which is its own tag.
_WORDS = {
    "not": ("not", "no", "n't", "never", "nobody", "nothing", "none", "cannot", "neither"),
    "∀": ("every", "all", "each", "both", "everyone", "everybody", "everything"),
    "∃": ("something", "someone", "somebody", "anything", "anyone", "anybody"),
    "i": ("i", "me", "myself"),
    "you": ("you", "yourself"),
    "he": ("he", "him", "himself"),
    "she": ("she", "her", "herself"),
    "it": ("it", "itself"),
    "we": ("we", "us", "ourselves"),
    "they": ("they", "them", "themselves"),
    "this": ("this", "these"),
    "that": ("that", "those"),
    "each other": ("each other", "one another"),
    "other": ("other", "others", "another"),
    # Its other forms are mostly auxiliaries, which no predicate stands for.
    "be": ("be",),
}


class Entry(NamedTuple):
    classes: str  # those that the dictionary lists, such as "NV" for a noun that is also a verb
    forms: Mapping[str, str]  # by tag. Of several words, the last is inflected


class Inflector:
    """Inflects lemmas. `known` holds earlier look-ups, as the library takes a second to load."""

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
    cut = max(lemma.rfind(" "), lemma.rfind("-")) + 1
    start, word = lemma[:cut], lemma[cut:]
    if not (word.isascii() and word.isalpha()):
        return Entry("0" if word.isdigit() else "", {BASE: lemma})
    import lemminflect

    found = lemminflect.getAllInflections(word)
    classes = "".join(sorted({tag[0] for tag in found}))
    if "VBD" in found:
        found.setdefault("VBN", found["VBD"])
    for part_of_speech, tag in ("NOUN", "NNS"), ("VERB", "VBG"):
        if tag not in found:
            found = lemminflect.getAllInflectionsOOV(word, part_of_speech) | found
    forms = {BASE: lemma}
    for tag in TAGS:
        # The lemma is a form already, so "fishes" is worth more than a second "fish".
        if others := [form for form in found.get(tag, ()) if form != word]:
            forms[tag] = start + others[0]
    return Entry(classes, forms)
