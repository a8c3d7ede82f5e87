"""Lexical rules that were learned from training pairs."""

from collections.abc import Iterable, Iterator

from ndts.inference.blocks import open_implication, open_type
from ndts.inference.oracle import RULE, Assumption, Gap


class RuleOracle:
    """Offers a rule that concludes something lacking, and only words of the problem."""

    source = RULE

    def __init__(self, rules: Iterable[Assumption]) -> None:
        self._by_word: dict[str, list[tuple[Assumption, set[str], set[str]]]] = {}
        for rule in rules:
            conditions, conclusion = open_implication(rule.type)
            needs = {atom.predicate for atom in conditions.atoms}
            gives = {atom.predicate for atom in open_type(conclusion).atoms}
            for word in gives:
                self._by_word.setdefault(word, []).append((rule, needs, gives))

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        known, words = set(gap.known), set(gap.words)
        for word in gap.lacking:
            for rule, needs, gives in self._by_word.get(word, ()):
                if needs <= known and gives <= words:
                    yield rule
