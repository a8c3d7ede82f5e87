"""Which rules a new fact could make apply, so that nothing is matched twice."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from ndts.inference.search.facts import Facts
from ndts.logic.database import SAME, Binding, Condition, Node, Symbol


class _HasNeeds(Protocol):
    @property
    def needs(self) -> Sequence[str]: ...


Rule = TypeVar("Rule", bound=_HasNeeds)
_READY, _MERGED, _FACTS = range(3)


class _Trigger(NamedTuple):
    rule: object
    conditions: Sequence[Condition]
    place: int
    binding: Binding
    since: int  # the facts before this one were there when the rule was matched in full


class Triggers(Generic[Rule]):
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.ready: list[Rule] = []  # to be matched in full
        self.cursors = [0, 0, 0]  # how many ready rules, merges and facts have had their turn
        self._sleeping: dict[Symbol, list[Rule]] = {}
        self._mentioning: dict[Node, list[Rule]] = {}
        # By relation, then by a node or a predicate that one of the fact's arguments must have.
        self._triggers: dict[Symbol, dict[object, list[_Trigger]]] = {}

    def add(self, rule: Rule) -> None:
        facts = self.facts
        for predicate in rule.needs:
            if predicate not in facts.relations:
                return facts.push(self._sleeping.setdefault(predicate, []), rule)
        facts.push(self.ready, rule)

    def next_rule(self) -> Rule | None:
        """A rule to match in full: it has woken, or one of its constants has been merged."""
        cursors, merged = self.cursors, self.facts.merged
        for node in merged[cursors[_MERGED] :]:
            for rule in self._mentioning.get(node, ()):
                self.facts.push(self.ready, rule)
        cursors[_MERGED] = len(merged)
        if cursors[_READY] == len(self.ready):
            return None
        cursors[_READY] += 1
        return self.ready[cursors[_READY] - 1]

    def watch(
        self, rule: Rule, conditions: Sequence[Condition], exact: Binding
    ) -> Iterator[Binding]:
        """The rule's matches so far. `next_matches` gives those to come."""
        facts = self.facts
        binding = facts.at_roots(exact)
        kinds = {row[0]: symbol for symbol, row in reversed(conditions) if len(row) == 1}
        mentioned: dict[Node, None] = {}
        for place, (symbol, row) in enumerate(conditions):
            nodes = [binding[name] for name in row if name in binding]
            mentioned.update(dict.fromkeys(nodes))
            if symbol is not SAME:
                guards: Sequence[object] = nodes or [
                    kinds[name] for name in row if len(row) > 1 and name in kinds
                ]
                table = self._triggers.setdefault(symbol, {})
                trigger = _Trigger(rule, conditions, place, binding, len(facts.facts))
                facts.push(table.setdefault(guards[0] if guards else None, []), trigger)
        for node in mentioned:
            facts.push(self._mentioning.setdefault(node, []), rule)
        return facts.matches(conditions, binding)

    def next_matches(self) -> list[tuple[Rule, Iterator[Binding]]] | None:
        """For the next fact that matters to any rule, the matches that use it. None at the end."""
        facts, cursors = self.facts, self.cursors
        while cursors[_FACTS] < len(facts.facts):
            fact = facts.facts[cursors[_FACTS]]
            cursors[_FACTS] += 1
            sleeping = self._sleeping.get(fact.symbol)
            if woken := sleeping and facts.relations[fact.symbol][0] is fact:
                for rule in sleeping or ():
                    self.add(rule)
            found: list[tuple[Rule, Iterator[Binding]]] = []
            if fact.is_current and (table := self._triggers.get(fact.symbol)):
                guards = [None, *fact.row, *[each for node in fact.row for each in node.index]]
                for guard in guards if len(fact.row) > 1 else guards[:2]:
                    for rule_, conditions, place, binding, since in table.get(guard, ()):
                        if since <= fact.number and (
                            (start := facts.unified(conditions[place][1], fact, binding))
                            is not None
                        ):
                            rest = [*conditions[:place], *conditions[place + 1 :]]
                            found.append((rule_, self._matches(rest, start)))  # type: ignore[arg-type]
            if found or woken:
                return found
        return None

    def _matches(self, conditions: Sequence[Condition], binding: Binding) -> Iterator[Binding]:
        # An earlier rule's conclusion may have merged nodes by the time that these are asked for.
        yield from self.facts.matches(conditions, self.facts.at_roots(binding))
