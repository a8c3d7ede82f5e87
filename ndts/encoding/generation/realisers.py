"""What differs between languages in turning a sentence into steps, and steps into a sentence."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from ndts.encoding.generation.copy_steps import CASES, END, Match, Step
from ndts.encoding.generation.inflection import Inflector
from ndts.encoding.generation.japanese_inflection import JapaneseInflector
from ndts.encoding.generation.word_graph import Node
from ndts.encoding.generation.wording import words
from ndts.encoding.japanese import fine_morphemes
from ndts.script import Language

_VOWEL = r"(?!uni[^nmd]|u[krst][aeiu]|eu|one\b)[aeiou8]|hour|hon[eo][sru]|heir"
# Initials are read by the names of their letters: an NBA game, a US flag.
_BEFORE_A_VOWEL = re.compile(
    rf"(?<![\w'-])a(?= (?:[FHLMNRSX][A-Z]{{0,2}}\b|(?!U[A-Z]{{0,2}}\b)(?i:{_VOWEL})))"
)
_MOST_MORPHEMES = 8  # of one predicate


class Realiser(ABC):
    inflector_class: ClassVar[type[Inflector]]

    def __init__(self, known: Mapping[str, Sequence[Any]] | None = None) -> None:
        self.inflector = self.inflector_class(known)

    @abstractmethod
    def matches(self, sentence: str, nodes: Sequence[Node]) -> tuple[list[str], list[Match]]:
        """The tokens in the order of writing, and each span of them that some node spells."""

    @abstractmethod
    def sentence(self, steps: Iterable[Step], nodes: Sequence[Node], capital: bool) -> str: ...

    def _forms(self, node: Node) -> dict[str, str]:
        """The tag of each way to write the node."""
        if not self.inflector.has_spelling(node.lemma):
            return {}
        forms = self.inflector.entry(node.lemma).forms
        # "Rides" is a plural and a verb alike, so the kind of node decides which to call it.
        tags = sorted(forms, key=lambda tag: tag == "NNS" and node.kind == "event")
        return {forms[tag]: tag for tag in reversed(tags)}

    def _pieces(self, steps: Iterable[Step], nodes: Sequence[Node]) -> Iterator[tuple[str, str]]:
        for node, (before, form, case) in steps:
            copies = form and node != END
            yield (
                before,
                CASES[case](self.inflector.inflect(nodes[node].lemma, form)) if copies else "",
            )


class EnglishRealiser(Realiser):
    """The first capital and the n of "an" follow from rules, and so need no learning."""

    inflector_class = Inflector

    def matches(self, sentence: str, nodes: Sequence[Node]) -> tuple[list[str], list[Match]]:
        tokens = words(sentence)
        bare, starts = [token.strip().lower() for token in tokens], defaultdict(list)
        for position, token in enumerate(bare):
            starts[token].append(position)
        found = []
        for index, node in enumerate(nodes):
            for form, tag in self._forms(node).items():
                wanted = [form] if form in starts else [word.strip() for word in words(form)]
                for start in starts.get(wanted[0], ()):
                    if bare[start : start + len(wanted)] == wanted:
                        found.append(Match(start, start + len(wanted), index, tag))
        if tokens[0][2:] == tokens[0][2:].lower():
            tokens[0] = tokens[0].lower()
        return [" a" if token == " an" else token for token in tokens], found

    def sentence(self, steps: Iterable[Step], nodes: Sequence[Node], capital: bool) -> str:
        return polish("".join(map("".join, self._pieces(steps, nodes))).strip(), capital)


def polish(text: str, capital: bool) -> str:
    """Write `an` before a vowel, and the first capital."""
    text = _BEFORE_A_VOWEL.sub("an", text)
    return text[:1].upper() + text[1:] if capital else text


class JapaneseRealiser(Realiser):
    """Japanese is written from its end. So, as in English, a head comes before its dependants, and
    one step chooses a word together with its particles or auxiliaries.
    """

    inflector_class = JapaneseInflector

    def matches(self, sentence: str, nodes: Sequence[Node]) -> tuple[list[str], list[Match]]:
        texts: list[str] = []
        # The いる of 走っている is no predicate, though the formula may have another.
        auxiliaries, follows_te = set(), False
        for each in fine_morphemes(sentence):
            if each.lemma in ("いる", "おる", "ある") and follows_te:
                auxiliaries.add(len(texts))
            follows_te = each.tag == "助詞-接続助詞" and each.text in "てで"
            texts.append(each.text)
        spelt = defaultdict(list)
        for index, node in enumerate(nodes):
            for form, tag in self._forms(node).items():
                spelt[form.replace(" ", "")].append((index, tag))
        found = [
            Match(len(texts) - end, len(texts) - start, *meaning)
            for start in range(len(texts))
            for end in range(start + 1, min(start + _MOST_MORPHEMES, len(texts)) + 1)
            for meaning in spelt.get("".join(texts[start:end]).lower(), ())
            if start not in auxiliaries
        ]
        return [f" {text}" for text in reversed(texts)], found

    def sentence(self, steps: Iterable[Step], nodes: Sequence[Node], capital: bool) -> str:
        pieces = [it for after, word in self._pieces(steps, nodes) for it in (*after.split(), word)]
        return "".join(reversed(pieces))


REALISERS: dict[Language, type[Realiser]] = {"en": EnglishRealiser, "ja": JapaneseRealiser}
