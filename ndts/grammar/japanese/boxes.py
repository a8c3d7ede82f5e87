"""A flat type as nested boxes of referents and conditions, which can be edited in place."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    TOP,
    TYPE,
    App,
    Const,
    Eq,
    Lam,
    Pi,
    Proj,
    Sigma,
    Sum,
    Term,
    Underspecified,
    Var,
    free_indices,
    predicate,
    predication,
)

IS, NOT, IF, OR = "=", "¬", "→", "+"


class NoBoxError(ValueError):
    """The type is not first-order in the way of the shipped templates."""


@dataclass(eq=False, slots=True)
class Individual:
    """A variable, a name, or an anaphor whose `description` is about itself."""

    sort: Term = ENTITY
    name: str = ""
    description: "Box | None" = None


Argument: TypeAlias = "Individual | Box | Property"


class Property(NamedTuple):
    """A word as an argument: `λx.速い(x)`."""

    name: str


class Condition:
    """A predicate or a connective, with its arguments. Those of a connective are boxes."""

    __slots__ = ("arguments", "name")

    def __init__(self, name: str, *arguments: Argument) -> None:
        self.name, self.arguments = name, list(arguments)

    def boxes(self) -> list["Box"]:
        return [each for each in self.arguments if isinstance(each, Box)]

    def mentions(self, found: set[Individual] | None = None) -> set[Individual]:
        """The individuals in it, at any depth."""
        found = set() if found is None else found
        for argument in self.arguments:
            if isinstance(argument, Individual) and argument not in found:
                found.add(argument)
                argument = argument.description or argument
            for condition in argument.conditions if isinstance(argument, Box) else ():
                condition.mentions(found)
        return found


@dataclass(eq=False, slots=True)
class Box:
    """The variables of an `IF`'s first box are universal, and bind in its second."""

    variables: list[Individual] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)

    def about(self, subject: Argument) -> list[Condition]:
        """Its own conditions that have this first argument: an event's verb and roles, in order."""
        return [each for each in self.conditions if each.arguments[0] is subject]

    def words(self, subject: Argument) -> list[str]:
        return [each.name for each in self.about(subject) if len(each.arguments) == 1]

    def head(self, subject: Argument) -> str:
        """The noun or verb, which the templates put first."""
        return next(iter(self.words(subject)), "")

    def links(self, *names: str) -> list[tuple[Condition, Individual, Individual]]:
        """Its relations between two individuals, or those with these names."""
        return [
            (each, first, second)
            for each in self.conditions
            if len(each.arguments) == 2 and (not names or each.name in names)
            if isinstance(first := each.arguments[0], Individual)
            if isinstance(second := each.arguments[1], Individual)
        ]

    def role(self, subject: Argument, *names: str) -> Individual | None:
        return next((other for _, first, other in self.links(*names) if first is subject), None)

    def events(self) -> list[Individual]:
        return [each for each in self.variables if each.sort is EVENT]

    def replace(self, old: Sequence[Condition], *new: Condition) -> None:
        """The new conditions go where the last of the old ones was."""
        place = self.conditions.index(old[-1])
        before, after = self.conditions[:place], self.conditions[place:]
        self.conditions = [c for c in before if c not in old] + [*new]
        self.conditions += [c for c in after if c not in old]


def to_box(term: Term, names: dict[str, Individual]) -> Box:
    """`names` gives a name one individual in all the sentences of a problem."""
    return _Reading(names).box(term, ())


Scope: TypeAlias = tuple[Individual | None, ...]  # innermost first; None for a proof


class _Reading:
    def __init__(self, names: dict[str, Individual]) -> None:
        self.names = names
        self.anaphors: dict[tuple[Term, Scope], Individual] = {}

    def box(self, term: Term, scope: Scope) -> Box:
        box = Box()
        self._add(box, term, scope)
        return box

    def _add(self, box: Box, term: Term, scope: Scope) -> None:
        while isinstance(term, Sigma):
            scope, term = (self._bind(box, term.domain, scope), *scope), term.body
        if term is not TOP:
            box.conditions.append(self._condition(term, scope))

    def _bind(self, box: Box, domain: Term, scope: Scope) -> Individual | None:
        if domain is ENTITY or domain is EVENT:
            box.variables.append(Individual(domain))
            return box.variables[-1]
        self._add(box, domain, scope)
        return None

    def _condition(self, term: Term, scope: Scope) -> Condition:
        if isinstance(term, Pi) and term.body is BOTTOM:
            return Condition(NOT, self.box(term.domain, scope))
        if isinstance(term, Pi):
            given = Box()
            while isinstance(term, Pi) and term.body is not BOTTOM:
                scope, term = (self._bind(given, term.domain, scope), *scope), term.body
            return Condition(IF, given, self.box(term, scope))
        if isinstance(term, Sum):
            return Condition(OR, self.box(term.left, scope), self.box(term.right, scope))
        head, arguments = predication(term)
        if isinstance(term, Eq):
            head, arguments = Const(IS), [term.left, term.right]
        if not isinstance(head, Const) or not arguments:
            raise NoBoxError
        return Condition(head.name.rstrip("'"), *[self._argument(a, scope) for a in arguments])

    def _argument(self, term: Term, scope: Scope) -> Argument:
        match term:
            case Var(index) if found := scope[index]:
                return found
            case Const(name):
                name = name.rstrip("'")
                return self.names.setdefault(name, Individual(name=name))
            case Proj(1, Underspecified(Sigma(sort, body))) if sort is ENTITY:
                key = term, tuple(scope[index] for index in sorted(free_indices(term)))
                if key not in self.anaphors:
                    anaphor = self.anaphors[key] = Individual()
                    anaphor.description = self.box(body, (anaphor, *scope))
                return self.anaphors[key]
        return self.box(term, scope)


def to_type(box: Box) -> Term:
    """A variable is bound just before its first use, and a name's second type gets a prime."""
    return _Writing().box(box, ())


class _Writing:
    def __init__(self) -> None:
        self.types: dict[str, tuple[Term, ...] | None] = {}

    def box(self, box: Box, scope: Scope, then: Box | None = None) -> Term:
        """With `then`, the implication from the box to that one."""
        domains: list[Term] = []
        unbound = list(box.variables)
        for condition in [*box.conditions, None]:
            mentioned = condition.mentions() if condition and unbound else unbound
            for variable in [each for each in unbound if each in mentioned]:
                unbound.remove(variable)
                domains.append(variable.sort)
                scope = (variable, *scope)
            if condition:
                domains.append(self._condition(condition, scope))
                scope = (None, *scope)
        if then:
            term = self.box(then, scope)
        else:
            term = domains.pop() if domains and scope[0] is None else TOP
        for domain in reversed(domains):
            term = Pi(domain, term) if then else Sigma(domain, term)
        return term

    def _condition(self, condition: Condition, scope: Scope) -> Term:
        name, boxes = condition.name, condition.boxes()
        if name == NOT:
            return Pi(self.box(boxes[0], scope), BOTTOM)
        if name == IF:
            return self.box(boxes[0], scope, boxes[1])
        arguments = [self._argument(argument, scope) for argument in condition.arguments]
        sorts = tuple(a.sort if isinstance(a, Individual) else TYPE for a in condition.arguments)
        if name == OR:
            return Sum(*arguments)
        if name == IS:
            return Eq(sorts[0], *arguments)
        return predicate(self._constant(name, sorts), *arguments)

    def _argument(self, argument: Argument, scope: Scope) -> Term:
        if isinstance(argument, Box):
            return self.box(argument, scope)
        if isinstance(argument, Property):
            return Lam(App(self._constant(argument.name, (ENTITY,)), Var(0)))
        if argument.name:
            return self._constant(argument.name, None)
        if argument.description and argument not in scope:
            body = self.box(argument.description, (argument, *scope))
            return Proj(1, Underspecified(Sigma(ENTITY, body)))
        return Var(scope.index(argument))

    def _constant(self, name: str, sorts: tuple[Term, ...] | None) -> Const:
        while self.types.setdefault(name, sorts) != sorts:
            name += "'"
        return Const(name)
