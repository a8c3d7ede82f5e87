"""From a flat type to a DRS, and back."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from ndts.dts.printer import NUMERAL
from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    NUMBER,
    TOP,
    TYPE,
    App,
    Const,
    Eq,
    Lam,
    Numeral,
    Pi,
    Proj,
    Sigma,
    Sum,
    Term,
    Underspecified,
    Var,
    free_indices,
    parts,
    predicate,
    predication,
    with_parts,
)
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    NOT,
    OR,
    Argument,
    Condition,
    Defined,
    Property,
    Referent,
    copied,
    mentions,
    numeral,
    referents_in,
    value_of,
)

# Innermost first. None stands for a proof.
Scope: TypeAlias = tuple["Argument | None", ...]
_NUMERAL = re.compile(NUMERAL)


class HigherOrderError(ValueError):
    """The type has no DRS: it ranges over predicates, or depends on a proof."""


def description(term: Term) -> Term | None:
    """`N`, if the term is the `x = π1(@((y:entity) × N))` that follows a definite's binder."""
    match term:
        case Eq(_, Var(0), Proj(1, Underspecified(Sigma(sort, body)))) if sort is ENTITY:
            return body
    return None


def arity(definition: Term) -> int:
    return 1 + arity(definition.body) if isinstance(definition, Lam) else 0


class Reader:
    """Reads one sentence. It unfolds `definitions`, and drops the primes of names."""

    def __init__(self, definitions: Mapping[str, Term] | None = None) -> None:
        self.definitions = definitions or {}
        self.unfolded: list[str] = []
        self._names: dict[str, Referent] = {}
        self._anaphors: dict[tuple[Term, Scope], Referent] = {}

    def drs(self, term: Term, scope: Scope = ()) -> DRS:
        self._add(drs := DRS(), term, scope)
        return drs

    def _add(self, drs: DRS, term: Term, scope: Scope) -> None:
        while isinstance(term, Sigma):
            scope, term = (self._bind(drs, term.domain, scope), *scope), term.body
        if isinstance(term, App):
            self._atom(drs, term, scope)
        elif isinstance(term, Pi):
            drs.conditions.append(self._implication(term, scope))
        elif isinstance(term, Sum):
            sides = self.drs(term.left, scope), self.drs(term.right, scope)
            drs.conditions.append(Condition(OR, *sides))
        elif isinstance(term, Eq):
            self._equation(drs, term, scope)
        elif isinstance(term, Var) and isinstance(clause := scope[term.index], DRS):
            drs.conjoin(copied(clause))
        elif term is not TOP:
            raise HigherOrderError

    def _bind(self, drs: DRS, domain: Term, scope: Scope) -> Referent | None:
        if domain is ENTITY or domain is EVENT:
            drs.referents.append(Referent(domain))
            return drs.referents[-1]
        self._add(drs, domain, scope)
        return None

    def _implication(self, term: Term, scope: Scope) -> Condition:
        if isinstance(term, Pi) and term.body is BOTTOM:
            return Condition(NOT, self.drs(term.domain, scope))
        given = DRS()
        while isinstance(term, Pi) and term.body is not BOTTOM:
            scope, term = (self._bind(given, term.domain, scope), *scope), term.body
        return Condition(IF, given, self.drs(term, scope))

    def _equation(self, drs: DRS, term: Eq, scope: Scope) -> None:
        body = description(term)
        if body and drs.referents and (definite := drs.referents[-1]) is scope[0]:
            definite.description = self.drs(body, (definite, *scope))
        else:
            sides = [self._argument(side, scope) for side in (term.left, term.right)]
            drs.conditions.append(Condition(IS, *sides))

    def _atom(self, drs: DRS, term: Term, scope: Scope) -> None:
        head, terms = predication(term)
        arguments = [self._argument(each, scope) for each in terms]
        if isinstance(head, Var) and isinstance(given := scope[head.index], Property):
            drs.conjoin(copied(given.body, {given.referent: Condition("", *arguments).subject}))
            return
        if not isinstance(head, Const):
            raise HigherOrderError
        name = head.name.rstrip("'")
        body = self.definitions.get(name)
        if body is None or arity(body) != len(arguments):
            drs.conditions.append(Condition(name, *arguments))
            return
        while isinstance(body, Lam):
            body = body.body
        # What a definition gives is not unfolded again, so it may use the word that it defines.
        definitions, self.definitions = self.definitions, {}
        self._add(drs, body, tuple(arguments))
        self.definitions = definitions
        self.unfolded.append(name)

    def _argument(self, term: Term, scope: Scope) -> Argument:
        if isinstance(term, Var):
            if found := scope[term.index]:
                return copied(found) if isinstance(found, DRS) else found
            raise HigherOrderError
        match term:
            case Const(name):
                name = name.rstrip("'")
                return self._names.setdefault(name, Referent(name=name))
            case Numeral(value):
                return numeral(value)
            case Lam(body):
                return Property(bearer := Referent(), self.drs(body, (bearer, *scope)))
            case Proj(1, Underspecified(Sigma(sort, body))) if sort is ENTITY:
                key = term, tuple(scope[index] for index in sorted(free_indices(term)))
                if key not in self._anaphors:
                    anaphor = self._anaphors[key] = Referent()
                    anaphor.description = self.drs(body, (anaphor, *scope))
                return self._anaphors[key]
        return self.drs(term, scope)


def to_type(drs: DRS) -> Term:
    """The type of a DRS. Referents are bound late, and a name's second type gets a prime."""
    return _Writer().drs(drs, ())


def rule_type(given: DRS, then: DRS) -> Term:
    return to_type(DRS([], [Condition(IF, given, then)]))


def _sorts(arguments: Sequence[Argument]) -> tuple[object, ...]:
    return tuple([each.sort if isinstance(each, Referent) else type(each) for each in arguments])


class _Writer:
    def __init__(self) -> None:
        self.types: dict[str, tuple[object, ...] | None] = {}

    def drs(self, drs: DRS, scope: Scope, then: DRS | None = None) -> Term:
        """The type of a DRS, or with `then`, the implication from it to that one."""
        domains: list[Term] = []
        unbound = list(drs.referents)
        for condition in [*drs.conditions, None]:
            mentioned = mentions([condition]) if condition and unbound else set(unbound)
            while not mentioned.isdisjoint(unbound):
                referent = self._next(unbound)
                domains.append(referent.sort)
                scope = (referent, *scope)
                if referent.description:
                    domains.append(Eq(ENTITY, Var(0), self._anaphor(referent, scope)))
                    scope = (None, *scope)
            if condition:
                domains.append(self._condition(condition, scope))
                scope = (None, *scope)
        if then:
            term = self.drs(then, scope)
        else:
            term = domains.pop() if domains and scope[0] is None else TOP
        for domain in reversed(domains):
            term = Pi(domain, term) if then else Sigma(domain, term)
        return term

    @staticmethod
    def _next(unbound: list[Referent]) -> Referent:
        """Takes the first referent whose description needs none of the others."""
        referent = unbound[0]
        for each in unbound if referent.description else ():
            needs = referents_in(each) - {each}
            if needs.isdisjoint(unbound):
                referent = each
                break
        unbound.remove(referent)
        return referent

    def _condition(self, condition: Condition, scope: Scope) -> Term:
        name = condition.name
        if isinstance(name, Defined):
            return self._defined(name.term, condition.arguments, scope)
        if name == NOT:
            return Pi(self.drs(condition.clauses()[0], scope), BOTTOM)
        if name == IF:
            given, then = condition.clauses()
            return self.drs(given, scope, then)
        arguments = [self._argument(each, scope) for each in condition.arguments]
        if name == OR:
            return Sum(*arguments)
        if name == IS:
            first = condition.arguments[0]
            return Eq(first.sort if isinstance(first, Referent) else TYPE, *arguments)
        return predicate(self._constant(name, _sorts(condition.arguments)), *arguments)

    def _defined(self, term: Term, arguments: Sequence[Argument], scope: Scope) -> Term:
        """The term with `arguments` as the values of its variables, innermost first."""
        if isinstance(term, Var):
            return self._argument(arguments[term.index], scope)
        if isinstance(term, Sigma | Pi):
            bound = Referent(term.domain)
            body = self._defined(term.body, [bound, *arguments], (bound, *scope))
            return type(term)(self._defined(term.domain, arguments, scope), body)
        head, terms = predication(term)
        if not isinstance(head, Const):
            return with_parts(term, [self._defined(each, arguments, scope) for each in parts(term)])
        own = [arguments[each.index] if isinstance(each, Var) else Referent() for each in terms]
        function = self._constant(head.name, _sorts(own) or None)
        return predicate(function, *[self._defined(each, arguments, scope) for each in terms])

    def _argument(self, argument: Argument, scope: Scope) -> Term:
        if isinstance(argument, DRS):
            return self.drs(argument, scope)
        if isinstance(argument, Property):
            return Lam(self.drs(argument.body, (argument.referent, *scope)))
        if argument.name and argument.sort is NUMBER:
            if not _NUMERAL.fullmatch(f"#{argument.name}"):
                return self._constant(argument.name, ("number",))
            return Numeral(value_of(argument))
        if argument.name:
            return self._constant(argument.name, None)
        if argument.description and argument not in scope:
            return self._anaphor(argument, scope)
        return Var(scope.index(argument))

    def _anaphor(self, referent: Referent, scope: Scope) -> Term:
        body = self.drs(referent.description or DRS(), (referent, *scope))
        return Proj(1, Underspecified(Sigma(ENTITY, body)))

    def _constant(self, name: str, sorts: tuple[object, ...] | None) -> Const:
        while self.types.setdefault(name, sorts) != sorts:
            name += "'"
        return Const(name)
