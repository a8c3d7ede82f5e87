"""What is known on one branch of a proof: facts, rules, and the choices that are still open.

A rule sleeps until each predicate of its conditions has a fact, and is then matched only against
facts that are new. A plain conclusion is added at once. One that invents an individual or needs a
branch waits on the agenda, the oldest generation first, which keeps the search fair.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial, reduce
from heapq import heappop, heappush
from typing import NamedTuple

from ndts.dts import normalise
from ndts.dts.terms import BOTTOM, Const, Inj, Pi, Side, Sum, Term, predicate
from ndts.inference.names import substitute
from ndts.inference.search.demands import Demand, function_terms, wanted_terms
from ndts.inference.search.evidence import Match, proofs_of, term_of
from ndts.inference.search.facts import Facts
from ndts.inference.search.inequalities import Inequalities
from ndts.inference.search.ledger import Ledger, Step
from ndts.inference.search.patterns import SIMPLE_SORTS, UNBOUND, Pattern, Type, predicates
from ndts.inference.search.triggers import Triggers
from ndts.logic.database import Binding, Node

# Among choices of one generation, the order in which they are taken.
_INVENTION, _GOAL, _SPLIT, _SUBPROOF, _TERMS = range(5)
_WORDS = "words"  # taken once the problem's constants are in the domain


@dataclass(eq=False)
class Goal:
    """What a subproof is to show. `escape` supposes its negation, in a classical proof."""

    type: Type
    binding: Binding
    escape: Const


@dataclass(eq=False, slots=True)
class Rule:
    """A proof of a Π `type`; or one way to reach a `goal`; or a `demand` for terms."""

    needs: Sequence[str]  # the predicates of its conditions
    binding: Binding  # of the variables around it
    type: Type | None = None
    proof: tuple[Step, str] | None = None
    is_guess: bool = False  # a guess invents no individual for one that a guess has invented
    is_postulate: bool = False
    goal: Goal | None = None
    injections: tuple[Side, ...] = ()
    demand: Demand | None = None
    conditions: Pattern | None = None
    exact: Binding = field(default_factory=dict)  # `binding`, with its constants' nodes

    @property
    def pattern(self) -> Pattern:
        return self.type.trigger if self.type else self.conditions  # type: ignore[return-value]


class Choice(NamedTuple):
    """An instance of a rule or, if `rule` is None, a sum to split."""

    generation: int
    kind: int
    number: int
    key: object
    rule: Rule | None
    binding: Binding
    sum: tuple[Type, Step, str] | None = None


class Reached(NamedTuple):
    """The branch is closed by a proof of `goal`, or of ⊥ if that is None."""

    goal: Goal | None
    prove: Callable[[], Term]


class Context:
    def __init__(self, ledger: Ledger, words: Iterable[str] = ()) -> None:
        """`words` are the problem's constants, over which an unrestricted variable ranges."""
        self.ledger, self.words = ledger, words
        self.facts = Facts(ledger)
        self.inequalities = Inequalities(self.facts)
        self.rules: list[Rule] = []
        self.reached: Reached | None = None
        self.goals: list[Goal] = []  # the innermost last
        self.only_goal = False  # whether the goals around it are out of reach
        self.is_useful: Callable[[Type], bool] | None = None  # of the conclusions to draw
        self.agenda: list[Choice] = []
        self.choices: dict[object, Choice | None] = {}  # every instance that has been seen
        self.taken: dict[object, None] = {}
        self.assumed: dict[object, None] = {}  # the Π types and sums
        self._triggers = Triggers[Rule](self.facts)
        self._guessed: dict[Node, None] = {}
        self._heads: dict[str, None] = {}
        self._enumerating: list[Rule] = []
        self._types: dict[Term, Type] = {}

    def mark(self) -> Callable[[], None]:
        """A function that restores the present state."""
        length, agenda, reached = len(self.facts.trail), self.agenda, self.reached
        cursors = self._triggers.cursors.copy()
        self.agenda = agenda.copy()

        def undo() -> None:
            self.facts.undo(length)
            self.agenda, self.reached = agenda, reached
            self._triggers.cursors = cursors

        return undo

    @contextmanager
    def branch(self) -> Iterator[None]:
        undo = self.mark()
        try:
            yield
        finally:
            undo()

    def assume(
        self,
        step: Step,
        binding: Binding,
        generation: int = 0,
        is_guess: bool = False,
        is_postulate: bool = False,
    ) -> Binding:
        """Add a step's block, and give `binding` with the individuals that it introduces."""
        facts, pattern = self.facts, step.pattern
        binding = facts.state(step, binding, generation)
        for name in pattern.variables if is_guess else ():
            facts.put(self._guessed, binding[name])
        for name, part in pattern.others:
            type_, outer = self.instance(part, binding)
            if type_.term is BOTTOM:
                self.reached = self.reached or Reached(None, partial(self.ledger.part, step, name))
            elif type_.is_inequality:
                prove = partial(self.ledger.part, step, name)
                self.inequalities.add(self.inequalities.instance(type_, outer, prove))
            elif not isinstance(type_.term, Pi | Sum):
                self.assume(Step(type_.pattern, partial(self.ledger.part, step, name)), outer)
            elif (key := self.key(type_, outer)) not in self.assumed:
                facts.put(self.assumed, key)
                if isinstance(type_.term, Sum):
                    self._postpone(generation, _SPLIT, key, None, outer, (type_, step, name))
                else:
                    self._add(Rule(type_.needs, outer, type_, (step, name), is_guess, is_postulate))
        return binding

    def pursue(self, goal: Goal) -> None:
        self.facts.push(self.goals, goal)
        for injections, type_ in goal.type.alternatives():
            type_, binding = self.instance(type_, goal.binding)
            needs = predicates(type_.pattern.block)
            self._add(
                Rule(needs, binding, goal=goal, injections=injections, conditions=type_.pattern)
            )

    def instance(self, type_: Type, binding: Binding) -> tuple[Type, Binding]:
        """A part of a block, with what it needs of the binding.

        A value for a predicate or a proposition changes its shape, so it is compiled anew.
        """
        own = {name: binding[name] for name in type_.free if name in binding} if binding else {}
        if all(node.sort in SIMPLE_SORTS for node in own.values()):
            return type_, own
        term = normalise(self.stated(type_, own))
        return self._types.setdefault(term, Type(term)), {}

    def stated(self, type_: Type, binding: Binding) -> Term:
        values = {name: term_of(binding[name]) for name in type_.free if name in binding}
        return substitute(type_.term, values) if values else type_.term

    def key(self, type_: Type, binding: Binding) -> object:
        return type_, self.facts.roots(tuple(binding.values()))

    def holds(self, pattern: Pattern, binding: Binding) -> bool:
        """Whether a block is known already, so that to assume it would add nothing."""
        return any(
            all(self._is_known(*self.instance(part, match)) for _, part in pattern.others)
            for match in self.facts.solutions(pattern, binding)
        )

    def _is_known(self, type_: Type, binding: Binding) -> bool:
        if type_.is_inequality:
            return bool(self.inequalities.follows(self.inequalities.instance(type_, binding)))
        if isinstance(type_.term, Pi | Sum) and self.key(type_, binding) in self.assumed:
            return True
        if isinstance(type_.term, Pi):
            return False
        return any(self.has(side, binding) for _, side in type_.alternatives())

    def has(self, type_: Type, binding: Binding) -> bool:
        type_, binding = self.instance(type_, binding)
        return type_.term is not BOTTOM and self.holds(type_.pattern, binding)

    def _add(self, rule: Rule) -> None:
        self.facts.push(self.rules, rule)
        self._triggers.add(rule)
        for head in rule.type.heads if rule.type else ():
            if head.predicate not in self._heads:
                self.facts.put(self._heads, head.predicate)
                for earlier in self.rules[:-1]:
                    self._demand(earlier, wanted_terms(earlier.pattern, [head.predicate]))
        if self._heads:
            self._demand(rule, wanted_terms(rule.pattern, self._heads))

    def _demand(self, rule: Rule, demands: Iterable[Demand]) -> None:
        for demand in demands:
            needs = predicates(demand.conditions.block)
            self._triggers.add(
                Rule(needs, rule.binding, demand=demand, conditions=demand.conditions)
            )

    def propagate(self) -> None:
        """Draw the conclusions that need no choice, and put the others on the agenda."""
        triggers = self._triggers
        while self.reached is None:
            if rule := triggers.next_rule():
                self._start(rule)
            elif (triggered := triggers.next_matches()) is None:
                if prove := self.inequalities.contradiction():
                    self.reached = Reached(None, prove)
                return
            else:
                for rule, matches in triggered:
                    self._found(rule, matches)

    def saturate(self) -> None:
        """Propagate, and also apply the rules that invent individuals of the first generation."""
        self.propagate()
        while self.reached is None and self.agenda and self.agenda[0][:2] == (0, _INVENTION):
            choice = heappop(self.agenda)
            self.facts.put(self.taken, choice.key)
            rule, binding = choice.rule, choice.binding
            if rule and rule.type and not self.has(rule.type.conclusion, binding | rule.exact):
                self.fire(rule, binding, {})
                self.propagate()

    def _start(self, rule: Rule) -> None:
        pattern = rule.pattern
        if pattern.unguarded and not rule.demand:
            self._enumerate(rule)
        if pattern.open_compounds and not rule.demand and pattern.equates_terms:
            self._demand(rule, function_terms(pattern))
        rule.exact = self.facts.grounded(pattern, rule.binding)
        self._found(rule, self._triggers.watch(rule, pattern.conditions, rule.exact))

    def _enumerate(self, rule: Rule) -> None:
        """A variable that ranges over all terms may need any that a condition mentions."""
        self.declare_words()
        self.facts.push(self._enumerating, rule)

    def declare_words(self) -> None:
        if _WORDS not in self.taken:
            self.facts.put(self.taken, _WORDS)
            for word in self.words:
                self.facts.constant(word)

    def demand_terms(self) -> bool:
        """Put the function terms of conditions on the agenda, if some rule holds of all terms."""
        before = len(self._triggers.ready)
        for rule in self.rules if self._enumerating else ():
            if rule not in self.taken and rule.pattern.open_compounds:
                self.facts.put(self.taken, rule)
                self._demand(rule, function_terms(rule.pattern))
        return len(self._triggers.ready) > before

    def _found(self, rule: Rule, matches: Iterable[Binding]) -> None:
        facts, pattern, type_ = self.facts, rule.pattern, rule.type
        if rule.goal and self.only_goal and rule.goal is not self.goals[-1]:
            return
        if type_ and self.is_useful and not self.is_useful(type_.conclusion):
            return
        if pattern.open_compounds:
            matches = (
                m for m in matches if all(m[v].sort is not UNBOUND for v in pattern.variables)
            )
        if not (pattern.others or rule.demand) and (not type_ or type_.conclusion.term is BOTTOM):
            for binding in matches:
                return self.fire(rule, binding, {})
            return
        frontier = type_.frontier if type_ else pattern.frontier
        invents = bool(type_ and type_.conclusion.pattern.invents)
        for binding in list(matches):
            if invents and rule.is_guess and any(n in self._guessed for n in binding.values()):
                continue
            names = pattern.variables if rule.demand else frontier
            row = facts.roots(tuple([binding[name] for name in names if name in binding]))
            if (key := (type_ or rule, row)) in self.choices:
                continue
            generation = max([node.generation for node in row], default=0)
            if pattern.only_compares and self._settle_by_arithmetic(
                rule, binding, key, generation, invents
            ):
                continue
            if pattern.others:
                self._postpone(generation, _SUBPROOF if type_ else _GOAL, key, rule, binding)
            elif invents or (rule.demand and not rule.demand.wanted):
                self._postpone(generation, _INVENTION if type_ else _TERMS, key, rule, binding)
            else:
                facts.put(self.choices, key)
                self.fire(rule, binding, {}, generation)

    def _settle_by_arithmetic(
        self, rule: Rule, binding: Binding, key: object, generation: int, invents: bool
    ) -> bool:
        """Settle an instance whose inequalities are between known numbers, and tell if it was."""
        numbers, exact = self.inequalities, binding | rule.exact
        goals = {n: numbers.instance(*self.instance(t, exact)) for n, t in rule.pattern.others}
        if any(goal.row().is_false for goal in goals.values()):
            return True
        if invents or any(goal.coefficients for goal in goals.values()):
            return False
        self.facts.put(self.choices, key)
        proofs = {name: prove() for name, goal in goals.items() if (prove := numbers.follows(goal))}
        self.fire(rule, binding, proofs, generation)
        return True

    def _postpone(
        self,
        generation: int,
        kind: int,
        key: object,
        rule: Rule | None,
        binding: Binding,
        sum_: tuple[Type, Step, str] | None = None,
    ) -> None:
        key = key if rule else (key,)
        choice = Choice(generation, kind, len(self.choices), key, rule, binding, sum_)
        self.facts.put(self.choices, key, choice)
        heappush(self.agenda, choice)

    def next_choice(self, first: Iterable[object] = ()) -> Choice | None:
        """Take a choice off the agenda: one with a key in `first`, else the oldest."""
        waiting = (self.choices.get(key) for key in first if key not in self.taken)
        choice = next(filter(None, waiting), None)
        while choice is None or choice.key in self.taken:
            if not self.agenda:
                return None
            choice = heappop(self.agenda)
        self.facts.put(self.taken, choice.key)
        return choice

    def fire(
        self, rule: Rule, binding: Binding, others: Mapping[str, Term], generation: int = 0
    ) -> None:
        """Draw a rule's conclusion. `others` prove the conditions that are no atoms."""
        facts = self.facts
        facts.spend(4)
        if rule.demand:
            return facts.want(rule.demand, binding | rule.exact)
        match = facts.match(rule.pattern, binding | rule.exact)
        prove = partial(self._proof, rule, match, others)
        if not rule.type or rule.type.conclusion.term is BOTTOM:
            self.reached = self.reached or Reached(rule.goal, prove)
        elif facts.name_proofs(match, rule.type.conclusion.free):
            conclusion, outer = self.instance(rule.type.conclusion, match.binding)
            self.assume(Step(conclusion.pattern, prove), outer, generation + 1, rule.is_guess)

    def _proof(self, rule: Rule, match: Match, others: Mapping[str, Term]) -> Term:
        proofs = proofs_of(match, others, self.ledger)
        if rule.proof:
            return predicate(self.ledger.part(*rule.proof), *reversed(proofs))
        return reduce(lambda proof, side: Inj(side, proof), rule.injections, proofs[0])

    def size(self) -> int:
        """A number that grows whenever something new is known."""
        facts, bounds = self.facts, self.inequalities.known
        return len(facts.facts) + len(facts.merged) + len(self.assumed) + len(bounds)

    def lacking(self) -> Iterator[str]:
        """For each rule, its conditions' predicates that have no facts; if each has some, all."""
        relations = self.facts.relations
        for rule in self.rules:
            if not rule.is_guess:
                yield from [each for each in rule.needs if each not in relations] or rule.needs
