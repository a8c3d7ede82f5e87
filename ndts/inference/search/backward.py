"""Work backwards from the goal, where to derive all that follows would cost too much.

A wanted atom is matched with the conclusions of the rules, whose conditions are wanted in turn.
Each question is asked once a round, and rounds repeat until one adds nothing, as in tabled Prolog.
It only chooses which instances of rules the context draws, and builds no proof of its own.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from ndts.dts.terms import BOTTOM, EVENT
from ndts.inference.search.context import Context, Rule
from ndts.inference.search.patterns import UNBOUND, Pattern
from ndts.inference.search.unification import Unifier
from ndts.logic.database import SAME, Binding, Condition, Fact, Node, Symbol

# Atoms with a node for each argument that is known. The atoms about one event are asked together.
Question: TypeAlias = tuple[tuple[Symbol, tuple[Node | None, ...]], ...]
# For a predicate and its known arguments, it adds a table's facts to the context one at a time.
Lookup: TypeAlias = Callable[[str, Sequence[str | None]], Iterable[object]]

_MAX_DEPTH = 1050
_MAX_GENERATION = 64


class Backward:
    """Of two conditions with as many unknowns, it takes the first, or the last if `in_reverse`."""

    def __init__(self, context: Context, look_up: Lookup | None, in_reverse: bool) -> None:
        self.context, self.facts = context, context.facts
        self.look_up, self.in_reverse = look_up, in_reverse
        self._concluding: dict[Symbol, list[Rule]] = {}
        self._asked: set[Question] = set()

    def run(self, supposed: Sequence[Fact]) -> None:
        """Stop when the context has reached a goal, or when no more can be derived for one.

        A negated premise is a goal too. If it has no constant, it is tried only on the `supposed`
        facts.
        """
        context, goals = self.context, list[tuple[Rule, Binding]]()
        for rule in context.rules:
            if rule.pattern.others or (rule.type and rule.type.heads):
                continue
            if rule.type and rule.type.conclusion.term is not BOTTOM:
                for symbol in dict(rule.type.conclusion.pattern.atoms):
                    self._concluding.setdefault(symbol, []).append(rule)
            elif rule.goal or rule.pattern.constants:
                goals.append((rule, {}))
            else:
                goals += [
                    (rule, dict(zip(row, fact.row, strict=True)))
                    for fact in supposed
                    for symbol, row in rule.pattern.atoms
                    if symbol == fact.symbol
                ]
        size = -1
        while context.reached is None and size < context.size():
            size, self._asked = context.size(), set()
            for rule, given in reversed(goals):
                for binding in self._solutions(rule, given, 0):
                    return context.fire(rule, binding, {})

    def _solutions(self, rule: Rule, given: Binding, depth: int) -> Iterator[Binding]:
        pattern = rule.pattern
        if pattern.unguarded or pattern.open_compounds:
            self.context.declare_words()
        rule.exact = self.facts.grounded(pattern, rule.binding)
        groups = _grouped(pattern, [atom for atom in pattern.atoms if atom[0] is not SAME])
        groups = groups[::-1] if self.in_reverse else groups
        for binding in self._extended(pattern, groups, given | rule.exact, depth):
            for match in self.facts.matches(pattern.conditions, self._with_terms(pattern, binding)):
                if all(match[name].sort is not UNBOUND for name in pattern.variables):
                    yield match

    def _extended(
        self, pattern: Pattern, groups: list[list[Condition]], binding: Binding, depth: int
    ) -> Iterator[Binding]:
        if not groups:
            yield binding
            return
        facts, binding = self.facts, self._with_terms(pattern, binding)
        group = min(groups, key=lambda atoms: _openness(atoms, binding))
        rest = [each for each in groups if each is not group]
        conditions = _with_parts(pattern, group)
        if any(row[-1] not in binding for _, row in conditions[len(group) :]):
            for narrowed in self._narrowed(pattern, group[0], binding):
                yield from self._extended(pattern, groups, narrowed, depth)
        question = tuple([(symbol, tuple(map(binding.get, row))) for symbol, row in group])
        seen: set[tuple[Node, ...]] = set()
        # The facts at hand are followed up before any more are derived.
        for _ in self._supply(question, depth):
            for match in list(facts.matches(conditions, facts.at_roots(binding))):
                if (key := tuple(match.values())) not in seen:
                    seen.add(key)
                    yield from self._extended(pattern, rest, match, depth)
            if seen and all(None not in row for _, row in question):
                return

    def _narrowed(self, pattern: Pattern, atom: Condition, binding: Binding) -> Iterator[Binding]:
        """For an atom with unknowns inside its terms, the values that each conclusion suggests."""
        for rule in self._concluding.get(atom[0], ()):
            assert rule.type
            conclusion, variables = rule.type.conclusion.pattern, rule.pattern.variables
            sorts = {(0, name): sort for name, sort in pattern.variables.items()}
            sorts |= {(1, name): sort for name, sort in variables.items()}
            for symbol, row in () if conclusion.variables else conclusion.atoms:
                unifier = Unifier(self.facts)
                wanted = [unifier.tree(n, pattern, 0, pattern.variables, binding) for n in atom[1]]
                given = [unifier.tree(n, conclusion, 1, variables, rule.binding) for n in row]
                if symbol == atom[0] and unifier.unify(wanted, given):
                    own = {n for _, row in _with_parts(pattern, [atom]) for n in row}
                    names = [n for n in pattern.variables if n in own and n not in binding]
                    values = {name: unifier.ground((0, name), sorts) for name in names}
                    if names and all(values.values()):
                        yield binding | {name: node for name, node in values.items() if node}

    def _with_terms(self, pattern: Pattern, binding: Binding) -> Binding:
        """With the function terms whose arguments are known."""
        binding = binding.copy()
        for each in pattern.open_compounds:
            known = [binding[name] for name in each.arguments if name in binding]
            generation = 1 + max([node.generation for node in known], default=0)
            if len(known) == len(each.arguments) and generation < _MAX_GENERATION:
                node = self.facts.term(each.symbol, tuple(known), each.sort, generation)
                binding.setdefault(each.name, node)
        return self.facts.at_roots(binding)

    def _supply(self, question: Question, depth: int) -> Iterator[None]:
        """Add answers to the context, and yield after 0, 1, 2, 4 and so on, and at the end."""
        yield
        if question not in self._asked and depth < _MAX_DEPTH:
            self._asked.add(question)
            count = 0
            for count, _ in enumerate(self._answers(question, depth), 1):
                if count & (count - 1) == 0:
                    yield
            if count:
                yield

    def _answers(self, question: Question, depth: int) -> Iterator[None]:
        context = self.context
        for symbol, row in question:
            if self.look_up and not any(node and node.arguments for node in row):
                for _ in self.look_up(str(symbol), [n.symbol if n else None for n in row]):
                    self.facts.spend(4)
                    yield
        for rule in min((self._concluding.get(symbol, ()) for symbol, _ in question), key=len):
            assert rule.type
            self.facts.spend(2)
            conclusion = rule.type.conclusion
            is_guessing = rule.is_guess and conclusion.pattern.variables
            for given in self._unifiers(question, rule, conclusion.pattern):
                for binding in self._solutions(rule, given, depth + 1):
                    generation = max([node.generation for node in binding.values()], default=0)
                    if generation < (1 if is_guessing else _MAX_GENERATION):
                        if not context.has(conclusion, binding):
                            context.fire(rule, binding, {}, generation)
                        yield

    def _unifiers(self, question: Question, rule: Rule, conclusion: Pattern) -> Iterator[Binding]:
        """Values for the rule's variables with which its conclusion could be an answer."""
        facts, variables = self.facts, rule.pattern.variables
        parts = {each.name: each for each in conclusion.compounds}
        rows = dict(conclusion.atoms)
        choices = [
            (symbol, row) for symbol, row in conclusion.atoms if symbol == question[0][0]
        ] or [conclusion.atoms[0]]
        for first in choices:
            binding: Binding = {}
            conditions: list[Condition] = []
            pending = [
                (name, node)
                for symbol, nodes in question
                for name, node in zip((rows | dict([first])).get(symbol, ()), nodes, strict=False)
            ]
            for name, node in pending:
                if name in parts:
                    if node or any(name in row for _, row in conditions):
                        conditions.append(parts[name].condition)
                        pending += [(each, None) for each in parts[name].arguments]
                elif name in conclusion.variables:
                    if node:
                        break
                elif name not in variables:
                    binding.setdefault(
                        name, (rule.binding.get(name) or facts.constant(name)).root()
                    )
                if node and binding.setdefault(name, node.root()) is not node.root():
                    break
            else:
                for match in list(facts.matches(conditions, binding)):
                    yield {name: match[name] for name in variables if name in match}


def _grouped(pattern: Pattern, atoms: Sequence[Condition]) -> list[list[Condition]]:
    groups: dict[object, list[Condition]] = {}
    for at, atom in enumerate(atoms):
        is_of_event = atom[1] and pattern.variables.get(atom[1][0]) is EVENT
        groups.setdefault(atom[1][0] if is_of_event else at, []).append(atom)
    return list(groups.values())


def _openness(atoms: Sequence[Condition], binding: Binding) -> tuple[bool, int]:
    names = {name for _, row in atoms for name in row}
    unknown = len(names - binding.keys())
    return unknown == len(names) > 0, unknown


def _with_parts(pattern: Pattern, atoms: Sequence[Condition]) -> list[Condition]:
    conditions = list(atoms)
    for each in reversed(pattern.open_compounds):
        if any(each.name in row for _, row in conditions):
            conditions.append(each.condition)
    return conditions
