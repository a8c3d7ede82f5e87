"""A sentence's words, with the questions that the grammar asks about their context."""

from bisect import bisect_left
from collections.abc import Container, Sequence
from functools import cached_property, lru_cache

from ndts.grammar.ccg.entry import OFF
from ndts.grammar.english.words import COMMA, QUOTED, STOP, Word
from ndts.grammar.lexicon import Lexicon

FINITE = ("VBZ", "VBP", "VBD", "MD")
NOUNS = ("NN", "NNS", "NNP", "NNPS")
ADJECTIVES = ("JJ", "JJR", "JJS")
DETERMINERS = ("DT", "PRP$", "POS")
BREAKS = (COMMA, STOP, QUOTED, "?", "")
COORDINATORS = ("and", "or", "nor", "but")
LIKELY = 3.0  # the cost of a tag
_PADDING = 10
_NONE: frozenset[str] = frozenset()


class Sentence:
    """`keys`, `tags` and `lemmas` are empty for a few words beyond either end."""

    def __init__(self, words: Sequence[Word], lexicon: Lexicon) -> None:
        self.words, self.lexicon, self.size = words, lexicon, len(words)
        padding = [""] * _PADDING
        self.keys = [word.key for word in words] + padding
        self.tags = [word.tag for word in words] + padding
        self.lemmas = [word.lemma for word in words] + padding
        self.costs = [{tag: cost for tag, _, cost in word.readings} for word in words]
        self.costs += [{}] * _PADDING
        self.word_class = lexicon.word_class
        index = _classes_by_word(lexicon)
        self._classes = [index.get(key, _NONE) for key in self.keys]
        self._lemma_classes = [
            [(tag, index[lemma]) for tag, lemma, _ in word.readings if lemma in index]
            for word in words
        ]
        self._lemma_classes += [[]] * _PADDING
        self.stops = [at for at, key in enumerate(self.keys) if key == STOP]
        self.commas = [at for at, key in enumerate(self.keys) if key == COMMA]
        self.is_caption = "captions" in lexicon.conventions
        self.is_question = "?" in self.keys

    def is_on(self, template: str) -> bool:
        return self.lexicon.cost(template) < OFF

    def has(self, at: int, word_class: str) -> bool:
        return word_class in self._classes[at]

    def has_lemma(self, at: int, word_class: str, tag: str = "") -> bool:
        """Whether the word has a lemma in the class, under some tag that starts with `tag`."""
        for each, classes in self._lemma_classes[at]:
            if word_class in classes and each.startswith(tag):
                return True
        return False

    def lists(self, at: int, template: str) -> bool:
        return self.keys[at] in self.lexicon.words.get(template, ())

    def cost(self, at: int, tags: Sequence[str], highest: float = 6.0) -> float:
        costs = self.costs[at]
        return min(highest, *[costs.get(tag, highest) for tag in tags])

    def may_be(self, at: int, *tags: str, limit: float = LIKELY) -> bool:
        costs = self.costs[at]
        for tag in tags:  # noqa: SIM110 (this is called for every reading, and `any` is slower)
            if tag in costs and costs[tag] < limit:
                return True
        return False

    def can_be(self, at: int, *tags: str) -> bool:
        """Whether any of the tags is possible, however unlikely."""
        return not self.costs[at].keys().isdisjoint(tags)

    def find(self, keys: Container[str], start: int, end: int | None = None) -> int | None:
        """The first of the words from `start` up to `end`, or else to the end of the sentence."""
        last = self.end_of(start) if end is None else min(end, self.size)
        for at in range(max(start, 0), last):
            if self.keys[at] in keys:
                return at
        return None

    def occurs(self, keys: Container[str], start: int, end: int | None = None) -> bool:
        return self.find(keys, start, end) is not None

    def precedes(self, keys: Container[str], at: int) -> bool:
        return self.occurs(keys, self.start_of(at), at)

    def start_of(self, at: int) -> int:
        """Where the sentence starts, in a text that may have several."""
        found = bisect_left(self.stops, at)
        return self.stops[found - 1] + 1 if found else 0

    def end_of(self, at: int) -> int:
        found = bisect_left(self.stops, at)
        return self.stops[found] if found < len(self.stops) else self.size

    def segment_start(self, at: int) -> int:
        while self.keys[at - 1] not in BREAKS:
            at -= 1
        return at

    def segment_end(self, at: int) -> int:
        while self.keys[at] not in BREAKS:
            at += 1
        return min(at, self.size)

    def starts_sentence(self, at: int) -> bool:
        while self.keys[at - 1] in ("and", "but", "so", "yet"):
            at -= 1
        return self.keys[at - 1] in ("", STOP) or self.starts_quotation(at)

    def opens_supposition(self, at: int) -> bool:
        """Here `supposing` is no participle, whatever the tagger makes of the words after it."""
        return self.has(at, "supposing words") and (not at or self.keys[at - 1] == COMMA)

    def starts_clause(self, at: int) -> bool:
        """Whether a clause could start here."""
        return (
            self.starts_sentence(at)
            or self.has(at - 1, "clause openers")
            or (self.tags[at - 1][:2] == "VB" and self.has_lemma(at - 1, "clausal", "VB"))
        )

    def starts_quotation(self, at: int) -> bool:
        return 0 < at < self.size and self.words[at].quotation > self.words[at - 1].quotation

    def ends_quotation(self, at: int) -> bool:
        """Whether one ends before this word, or before the comma that precedes it."""
        before = self.words[max(at - 2, 0) : at] if self.keys[at - 1] in BREAKS else ()
        return at < self.size and any(word.quotation > self.words[at].quotation for word in before)

    def starts_noun_phrase(self, at: int) -> bool:
        return self.tags[at] in ("DT", "PRP", "PRP$", "CD", "PDT", "DATE") or (
            not self.has(at, "closed") and self.may_be(at, *NOUNS, *ADJECTIVES)
        )

    def is_definite(self, at: int) -> bool:
        is_name = self.tags[at] in ("NNP", "DATE") or self.has(at, "personal name")
        return is_name or self.has(at, "definite")

    def is_person(self, at: int) -> bool:
        """Whether it is a noun for a person."""
        kinds = self.lexicon.vocabulary.classes_of(self.lemmas[at])
        return not kinds.isdisjoint(("human noun", "role noun", "profession noun"))

    def after_adverbs(self, at: int) -> int:
        while self.tags[at] == "RB" or self.keys[at] in ("not", "either", "neither", "both"):
            at += 1
        return min(at, self.size)

    def before_adverbs(self, at: int) -> int:
        """The last word before `at` that is no adverb."""
        at -= 1
        while self.tags[at] == "RB" or self.keys[at] in ("not", "either", "neither", "both"):
            at -= 1
        return at

    def phrase_start(self, at: int) -> int:
        """The first of the nouns and adjectives that run up to `at`."""
        while self.tags[at - 1] in (*NOUNS, *ADJECTIVES, "CD") and not self.has(at - 1, "closed"):
            at -= 1
        return at

    def phrase_end(self, at: int) -> int:
        """The end of the adjectives and nouns that start at `at`."""
        while self.tags[at] in (*ADJECTIVES, "CD", "DT", "PRP$", "RB", "RBS", "VBN"):
            at += 1
        while self.tags[at] in NOUNS:
            at += 1
        return at

    def argument_end(self, at: int) -> int:
        """The end of the pronoun or the plain noun phrase that starts at `at`."""
        return at + 1 if self.tags[at] == "PRP" else self.phrase_end(at)

    def has_finite_verb(self, start: int, end: int | None = None) -> bool:
        last = self.end_of(start) if end is None else end
        return bisect_left(self._finite_verbs, start) < bisect_left(self._finite_verbs, last)

    def follows_verb(self, at: int) -> bool:
        return self._first_verb < at

    def is_present(self, start: int) -> bool:
        """Whether the clause that starts here is in the present or the future."""
        tags = self.tags[start : self.end_of(start)]
        return next((tag for tag in tags if tag in FINITE), "") != "VBD"

    def is_plain(self, start: int, end: int | None = None) -> bool:
        """Whether no negation or quantifier can stand over an event among these words."""
        return not self.occurs(self.word_class("scope takers"), start, end)

    @cached_property
    def dependents(self) -> list[set[str]]:
        """The labels of each word's dependents in spaCy's tree."""
        labels: list[set[str]] = [set() for _ in range(self.size + 1)]
        for word in self.words:
            labels[word.head].add(word.dependency)
        return labels

    @cached_property
    def _finite_verbs(self) -> list[int]:
        return [at for at in range(self.size) if self.can_be(at, *FINITE)]

    @cached_property
    def _first_verb(self) -> int:
        verbs = (*FINITE, "VB", "VBG", "VBN")
        return next((at for at in range(self.size) if self.can_be(at, *verbs)), self.size)


@lru_cache(maxsize=8)
def _classes_by_word(lexicon: Lexicon) -> dict[str, frozenset[str]]:
    index: dict[str, set[str]] = {}
    for name, members in lexicon.classes.items():
        for member in members:
            index.setdefault(member, set()).add(name)
    return {member: frozenset(names) for member, names in index.items()}
