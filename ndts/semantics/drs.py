"""Discourse representation structures: the form of a flat type in which the theory edits it."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeAlias

from ndts.dts import read
from ndts.dts.printer import show_number
from ndts.dts.terms import ENTITY, EVENT, NUMBER, Rational, Term

IS, NOT, IF, OR = "=", "¬", "→", "+"
VARIABLES = [*"xyzw", *[f"x{number}" for number in range(400)]]  # of a `Defined` condition


@dataclass(eq=False, slots=True)
class Referent:
    """A variable or a name. One with a `description`, which is about itself, is an `@` term."""

    sort: Term = ENTITY
    name: str = ""
    description: "DRS | None" = None
    features: frozenset[str] = frozenset()

    @classmethod
    def event(cls) -> "Referent":
        return cls(EVENT)

    @property
    def is_event(self) -> bool:
        return self.sort is EVENT

    @property
    def is_indefinite(self) -> bool:
        return not self.name and self.description is None


def numeral(value: Rational) -> Referent:
    return Referent(NUMBER, show_number(value))


def value_of(number: Referent) -> Rational:
    value = Fraction(number.name)
    return value.numerator if value.denominator == 1 else value


class Defined(str):
    """A condition's name that is a type about its arguments `x`, `y`, `z` and `w`.

    It lets a DRS hold arithmetic, as in `Condition(Defined("y ≤ age_of(x)"), kim, numeral(18))`.
    """

    @cached_property
    def term(self) -> Term:
        return read(self, VARIABLES)


class Property(NamedTuple):
    """`λreferent.body`."""

    referent: Referent
    body: "DRS"


Argument: TypeAlias = "Referent | DRS | Property"
Link: TypeAlias = "tuple[Condition, Referent, Referent]"


class Condition:
    """A predicate or a connective, with its arguments."""

    __slots__ = ("arguments", "name")

    def __init__(self, name: str, *arguments: Argument) -> None:
        self.name, self.arguments = name, list(arguments)

    @property
    def subject(self) -> Referent:
        """The first argument, or a new referent if that is none."""
        first = self.arguments[0]
        return first if isinstance(first, Referent) else Referent()

    def clauses(self) -> list["DRS"]:
        return [each for each in self.arguments if isinstance(each, DRS)]

    def inner(self) -> list["DRS"]:
        """Its clauses, and the bodies of its properties."""
        nested = [each for each in self.arguments if not isinstance(each, Referent)]
        return [each if isinstance(each, DRS) else each.body for each in nested]


@dataclass(eq=False, slots=True)
class DRS:
    """The referents of an `IF`'s first DRS are universal, and bind in its second."""

    referents: list[Referent] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)

    def about(self, subject: Argument) -> list[Condition]:
        """Its own conditions with this first argument, such as an event's verb and roles."""
        return [each for each in self.conditions if each.arguments[0] is subject]

    def words(self, subject: Argument) -> list[str]:
        return [each.name for each in self.about(subject) if len(each.arguments) == 1]

    def head(self, subject: Argument) -> str:
        """The noun or verb, which templates put first."""
        return next(iter(self.words(subject)), "")

    def links(self, names: Container[str] | None = None) -> list[Link]:
        """Its relations between two referents, or those with these names."""
        return [
            (each, first, second)
            for each in self.conditions
            if len(each.arguments) == 2 and (names is None or each.name in names)
            if isinstance(first := each.arguments[0], Referent)
            if isinstance(second := each.arguments[1], Referent)
        ]

    def role(self, subject: Argument, names: Container[str]) -> Referent | None:
        return next((other for _, first, other in self.links(names) if first is subject), None)

    def events(self) -> list[Referent]:
        return [each for each in self.referents if each.is_event]

    def introduces(self, referent: Referent) -> bool:
        """Whether the referent is an indefinite that this DRS binds."""
        return referent.is_indefinite and referent in self.referents

    def before(self, condition: Condition) -> "DRS":
        return DRS(self.referents, self.conditions[: self.conditions.index(condition)])

    def replace(self, old: Sequence[Condition], *new: Condition) -> None:
        """The new conditions go where the last of the old ones was."""
        place = self.conditions.index(old[-1])
        before, after = self.conditions[:place], self.conditions[place:]
        self.conditions = [each for each in before if each not in old] + [*new]
        self.conditions += [each for each in after if each not in old]

    def splice(self, old: Condition, clause: "DRS") -> None:
        """Put a clause's conditions in the place of a condition, and bind its referents here."""
        self.referents += clause.referents
        self.replace([old], *clause.conditions)

    def conjoin(self, other: "DRS") -> None:
        self.referents += other.referents
        self.conditions += other.conditions


def denial(drs: DRS) -> Condition:
    return Condition(NOT, drs)


def property_of(word: str) -> Property:
    bearer = Referent()
    return Property(bearer, DRS([], [Condition(word, bearer)]))


def mentions(conditions: Iterable[Condition], found: set[Referent] | None = None) -> set[Referent]:
    """The referents in some conditions, at any depth."""
    found = set() if found is None else found
    for condition in conditions:
        for argument in condition.arguments:
            if isinstance(argument, Referent):
                _mention(argument, found)
                continue
            drs = argument if isinstance(argument, DRS) else argument.body
            mentions(drs.conditions, found)
            for referent in drs.referents:
                if referent.description:
                    _mention(referent, found)
    return found


def referents_in(*arguments: Argument) -> set[Referent]:
    """The referents that some DRSs or referents mention, with those of their descriptions."""
    return mentions([Condition("", *arguments)])


def _mention(referent: Referent, found: set[Referent]) -> None:
    if referent not in found:
        found.add(referent)
        if referent.description:
            mentions([Condition("", referent.description)], found)


def nested(root: DRS) -> list[DRS]:
    """A DRS and all those in it, outer ones first, with the descriptions of `@` terms."""
    found, seen = [root], {root}
    for drs in found:
        inner = [each.description for each in drs.referents]
        for condition in drs.conditions:
            for argument in condition.arguments:
                if isinstance(argument, Referent):
                    inner.append(argument.description)
                else:
                    inner.append(argument if isinstance(argument, DRS) else argument.body)
        for each in inner:
            if each and each not in seen:
                seen.add(each)
                found.append(each)
    return found


def _bound_in(drs: DRS) -> set[Referent]:
    inside = nested(drs)
    bound = {referent for each in inside for referent in each.referents}
    arguments = (a for each in inside for c in each.conditions for a in c.arguments)
    return bound | {each.referent for each in arguments if isinstance(each, Property)}


def free_variables(drs: DRS) -> set[Referent]:
    return {each for each in mentions(drs.conditions) - _bound_in(drs) if each.is_indefinite}


def is_closed(drs: DRS) -> bool:
    return not free_variables(drs)


def connected(
    conditions: Sequence[Condition], start: Referent, apart: Iterable[Referent | None] = ()
) -> list[Condition]:
    """The conditions that are joined to `start` by indefinites, other than those kept `apart`."""
    reached, closed, found = [start], {start, *apart}, set()
    mentioned = {condition: mentions([condition]) for condition in conditions}
    for referent in reached:
        for condition, others in mentioned.items():
            if referent in others and condition not in found:
                found.add(condition)
                reached += [each for each in others - closed if each.is_indefinite]
                closed |= others
    return [condition for condition in conditions if condition in found]


def copied(drs: DRS, renamed: dict[Referent, Referent] | None = None) -> DRS:
    """A copy with new referents of its own, and with others in place of those in `renamed`."""
    renamed = {} if renamed is None else renamed

    def fresh(referent: Referent) -> Referent:
        renamed[referent] = new = Referent(referent.sort, features=referent.features)
        new.description = referent.description and copied(referent.description, renamed)
        return new

    def copy(argument: Argument) -> Argument:
        if isinstance(argument, DRS):
            return copied(argument, renamed)
        if isinstance(argument, Property):
            return Property(fresh(argument.referent), copied(argument.body, renamed))
        own = argument.description if argument not in renamed else None
        # What is copied may itself be part of that description, with referents that it binds.
        if own and not renamed.keys().isdisjoint(mentions(own.conditions) - _bound_in(own)):
            return fresh(argument)
        return renamed.get(argument, argument)

    referents = [fresh(each) for each in drs.referents]
    return DRS(referents, [Condition(c.name, *map(copy, c.arguments)) for c in drs.conditions])
