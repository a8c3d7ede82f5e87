"""What a language hands to the chart: the competing readings of a sentence's words."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ndts.grammar.ccg.category import Category
from ndts.grammar.ccg.derivation import Derivation
from ndts.grammar.lexicon import Lexicon


class Reading(NamedTuple):
    """One way to take the words from `start` to `end`; for a silent word, both are 0."""

    start: int
    end: int
    cost: float
    category: Category
    template: str
    name: str = ""
    # What the lexicon lists it as. A reading with none is open-class, and its name must show.
    expression: str = ""
    # Templates and names that are applied to it in turn, as in a case frame, before it is a leaf.
    lexical_rules: tuple[tuple[str, str], ...] = ()


class Lattice(NamedTuple):
    words: Sequence[str]  # joined, they spell the sentence
    readings: Sequence[Reading]
    # The cost of making the words from a start to an end one constituent.
    span_cost: Callable[[int, int], float] | None = None
    # The cost of joining (start, split) to (split, end), with their categories. Either cost is
    # infinite to forbid it.
    arc_cost: Callable[[int, int, int, Category, Category], float] | None = None
    # Silent words that may follow just the constituents of one start and end.
    silent: Mapping[tuple[int, int], Sequence[Reading]] = {}
    # The marks of tense and aspect for each leaf of a derivation, given the leaves' readings.
    tenses: Callable[[Derivation, Sequence[Reading]], Sequence[Sequence[str]]] | None = None


def without_hidden_operators(readings: Sequence[Reading], lexicon: Lexicon) -> list[Reading]:
    """Drop each open-class reading of a word that is, or is part of, a listed operator.

    Such a reading would be a conjunct, and a proof could leave it out.
    """
    ordinary, templates = lexicon.word_class("also ordinary"), lexicon.templates
    ends: dict[tuple[int, str], int] = {}
    for each in readings:
        if each.expression and templates[each.template].is_operator:
            # A longer reading of the same expression has only taken in punctuation.
            key = each.start, each.expression
            ends[key] = min(each.end, ends.get(key, each.end))
    taken = {
        index
        for (start, expression), end in ends.items()
        if expression not in ordinary
        for index in range(start, end)
    }
    return [
        each
        for each in readings
        if each.expression
        or templates[each.template].is_operator
        or taken.isdisjoint(range(each.start, each.end))
    ]
