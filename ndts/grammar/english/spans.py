"""What it costs to make a run of words one constituent."""

from collections.abc import Sequence

from ndts.grammar.english.words import Word
from ndts.grammar.lexicon import Lexicon

_STRAY_COST = 0.7
_IMPLAUSIBLE_COST = 5.0
_IN_NOUN_PHRASE = ("NN", "JJ", "DT", "CD", "PR")


class SpanCosts:
    """Straying from spaCy's tree costs a little; a bench that reads or a man-and-shirt, more."""

    def __init__(self, words: Sequence[Word], lexicon: Lexicon) -> None:
        self.words, self.classes = words, lexicon.classes
        self.reach = [[index, index] for index in range(len(words))]
        for index, word in enumerate(words):
            if word.key != ",":
                self._link(index, word.head)
                if word.head >= 0:
                    self._link(word.head, index)
        self.implausible: set[tuple[int, int]] = set()
        scoping = {*lexicon.words.get("privative", ()), *lexicon.words.get("noncommittal", ())}
        for index, word in enumerate(words[1:], 1):
            if words[index - 1].key in scoping:
                self._keep_adjective_on_noun(index)
            if self._is_thing(index - 1):
                if self._is_participle(index) and word.lemma not in self.classes["done by things"]:
                    self._keep_participle_from_thing(index)
                elif word.key == "and":
                    self._keep_conjuncts_alike(index)

    def __call__(self, start: int, end: int) -> float:
        """A span follows the tree if just one of its words has links to words outside it."""
        linked = sum([first < start or last >= end for first, last in self.reach[start:end]])
        stray = _STRAY_COST * min(max(linked - 1, 0), 2)
        return stray + _IMPLAUSIBLE_COST * ((start, end) in self.implausible)

    def _link(self, index: int, other: int) -> None:
        first, last = self.reach[index]
        self.reach[index] = [min(first, other), max(last, other)]

    def _is_animate(self, index: int) -> bool:
        word = self.words[index]
        is_listed = word.lemma in self.classes["animate"]
        is_doer = word.tag[:2] == "NN" and word.lemma.endswith(("er", "or", "ist", "man", "ian"))
        return is_listed or (is_doer and word.lemma not in self.classes["not animate"])

    def _is_participle(self, index: int) -> bool:
        """After `there is`, the tagger takes many for nouns."""
        word, *rest = self.words[index : index + 2]
        may_be = word.key.endswith("ing") and word.key not in self.classes.get("nouns in -ing", ())
        is_modifier = any(following.tag == "NN" for following in rest)
        return word.tag == "VBG" or (may_be and not is_modifier and self.words[0].key == "there")

    def _is_thing(self, index: int) -> bool:
        return self.words[index].tag in ("NN", "NNS") and not self._is_animate(index)

    def _keep_adjective_on_noun(self, start: int) -> None:
        """`a former pilot who sings` still sings."""
        end = start + 1
        while end < len(self.words) and self.words[end].tag.startswith(("NN", "JJ")):
            end += 1
        self.implausible.update((start, later + 1) for later in range(end, len(self.words)))

    def _keep_participle_from_thing(self, participle: int) -> None:
        """In `a man on a bench reading`, the participle is the man's."""
        start = participle - 1
        while start and self.words[start - 1].tag.startswith(_IN_NOUN_PHRASE):
            start -= 1
        if any(map(self._is_animate, range(start))):
            ends = range(participle + 1, len(self.words) + 1)
            self.implausible.update((i, end) for i in range(start, participle) for end in ends)

    def _keep_conjuncts_alike(self, conjunction: int) -> None:
        """`a man in a hat and a coat` joins two things, `a man in a hat and a boy` two people."""
        head = conjunction
        while head + 1 < len(self.words) and self.words[head + 1].tag.startswith(_IN_NOUN_PHRASE):
            head += 1
        people = [index for index in range(conjunction) if self._is_animate(index)]
        if people and (self._is_thing(head) or self._is_animate(head)):
            border = people[-1] + 1
            starts = range(border) if self._is_thing(head) else range(border, conjunction)
            self.implausible.update((start, conjunction + 1) for start in starts)
