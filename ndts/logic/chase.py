"""The direct decision procedure: look for a model of the premise in which the conclusion fails.

Start from the least model of the premise's conditions, in which function terms are equal only if
they have to be. A negated box is a rule: wherever its conditions match, one of its inner boxes
must hold, so each is tried in turn, and with none the branch is closed. If all branches close, the
entailment is proved. A branch on which every rule is satisfied is a countermodel. For existential
conjunctions this is one homomorphism test. The method is known as the disjunctive chase.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ndts.logic.boxes import Box, Undecided
from ndts.logic.database import SAME, Binding, BudgetSpentError, Condition, Database, Node, Row

MAX_STEPS = 20_000
MAX_CHOICES = 60


def chase(premise: Box, conclusion: Box) -> bool | None:
    """Whether the premise entails the conclusion, or `None` where this procedure cannot tell."""
    search = _Search(conclusion)
    search.assume(premise, {})
    try:
        return search.closes(0)
    except (Undecided, BudgetSpentError):
        return None


class _Plan(NamedTuple):
    """Stages that are matched in turn. Each first finds the values of some function terms."""

    stages: list[tuple[list[Condition], list[Condition]]]
    frontier: list[int]  # the box's variables that its inner boxes use


def _plan(box: Box, outer: Binding) -> _Plan:
    """An order of the conditions in which each has finitely many rows to try."""
    known = set(outer).union(*[row for _, row in box.atoms])
    stages: list[tuple[list[Condition], list[Condition]]] = [([], list(box.atoms))]
    functions: list[Condition] = [(("function", symbol), row) for symbol, row in box.functions]
    equalities: list[Condition] = [(SAME, pair) for pair in box.equalities]
    while functions or equalities:
        values = [each for each in functions if known.issuperset(each[1][:-1])]
        known.update([row[-1] for _, row in values])
        joined = [each for each in equalities if not known.isdisjoint(each[1])]
        if not values and not joined:
            # Only the terms that there are can have a value that is known.
            joined = [each for each in functions if each[1][-1] in known][:1]
            if not joined:
                raise Undecided
        known.update(*[row for _, row in joined])
        functions = [each for each in functions if each not in values and each not in joined]
        equalities = [each for each in equalities if each not in joined]
        stages.append((values, joined))
    used = set[int]().union(*[inner.mentioned() for inner in box.negations])
    frontier = [variable for variable in box.variables if variable in used]
    if not known.issuperset(frontier):
        raise Undecided  # A variable that no condition restricts ranges over infinitely many terms.
    return _Plan(stages, frontier)


class _Search:
    """A function term that no condition has fixed is an individual of its own."""

    def __init__(self, conclusion: Box) -> None:
        self.model = Database(MAX_STEPS)
        self.rules: list[tuple[Box, Binding]] = [(conclusion, {})]
        self.satisfied: dict[tuple[int, Row], None] = {}
        self.plans: dict[Box, _Plan] = {}

    def assume(self, box: Box, outer: Binding) -> None:
        """Make the conditions true of new individuals, and take on the negations as rules."""
        model, binding = self.model, dict(outer)
        for variable in box.variables:
            binding[variable] = Node(variable, (), None, 0)
        for symbol, (*arguments, value) in box.functions:
            row = tuple([binding[variable] for variable in arguments])
            model.equate(("function", symbol), row, binding[value])
        for left, right in box.equalities:
            model.merge(binding[left], binding[right])
        for symbol, variables in box.atoms:
            model.add(symbol, tuple([binding[variable] for variable in variables]))
        for inner in box.negations:
            model.push(self.rules, (inner, binding))

    def closes(self, choices: int) -> bool:
        """Whether no extension of the model satisfies its rules."""
        if (violation := self.violation()) is None:
            return False
        rule, binding = violation
        if choices > MAX_CHOICES:
            raise Undecided
        for inner in rule.negations:
            self.model.spend(len(self.model.facts))
            length = len(self.model.trail)
            self.assume(inner, binding)
            if not self.closes(choices + 1):
                return False
            self.model.undo(length)
        return True

    def violation(self) -> tuple[Box, Binding] | None:
        """A match of a rule that is not yet satisfied, with as few branches as any."""
        undecided = False
        for index, (rule, outer) in sorted(enumerate(self.rules), key=_branches):
            try:
                for binding in self.matches(rule, outer):
                    key = index, tuple([binding[v] for v in self.plans[rule].frontier])
                    if key not in self.satisfied:
                        self.model.put(self.satisfied, key)
                        if not any(self.holds(each, binding) for each in rule.negations):
                            return rule, binding
            except Undecided:
                undecided = True  # The other rules may close the branch without this one.
        if undecided:
            raise Undecided
        return None

    def holds(self, box: Box, outer: Binding) -> bool:
        """Whether a box holds already. Only one without negations is sure to go on holding."""
        try:
            return not box.negations and next(self.matches(box, outer), None) is not None
        except Undecided:
            return False

    def matches(self, box: Box, outer: Binding) -> Iterator[Binding]:
        self.model.spend(1)
        if any(symbol not in self.model.relations for symbol, _ in box.atoms):
            return iter(())
        if box not in self.plans:
            self.plans[box] = _plan(box, outer)
        return self.extend(self.plans[box], 0, self.model.at_roots(outer))

    def extend(self, plan: _Plan, stage: int, binding: Binding) -> Iterator[Binding]:
        if stage == len(plan.stages):
            yield binding
            return
        values, conditions = plan.stages[stage]
        binding = binding.copy()
        for symbol, (*arguments, variable) in values:
            value = self.model.term(symbol, tuple([binding[each] for each in arguments])).root()
            if binding.setdefault(variable, value) is not value:
                return
        for match in self.model.matches(conditions, binding):
            yield from self.extend(plan, stage + 1, match)


def _branches(numbered_rule: tuple[int, tuple[Box, Binding]]) -> int:
    return len(numbered_rule[1][0].negations)
