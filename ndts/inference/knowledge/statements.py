"""The types that say how two words are related."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ndts.dts.terms import BOTTOM, ENTITY, EVENT, App, Const, Eq, Pi, Term, Var, predicate, subterms
from ndts.inference.blocks import EQUALS, Block
from ndts.inference.names import close, placeholder
from ndts.inference.words import OF_EVENTS, argument_sorts, kind
from ndts.semantics.problem import TypedProblem


def _sort(word: str) -> Term:
    return EVENT if kind(word) == OF_EVENTS else ENTITY


@lru_cache(10_000)
def implies(one: str, other: str) -> Term:
    """`(x:entity) → one(x) → other(x)`, or the same of events."""
    return Pi(_sort(one), Pi(App(Const(one), Var(0)), App(Const(other), Var(1))))


def exchanges(relation: str, one: str, other: str) -> Term:
    """`(x:entity) → relation(x,one) → relation(x,other)`, or the same of events."""
    known, wanted = (
        predicate(Const(relation), Var(at), Const(n)) for at, n in enumerate((one, other))
    )
    return Pi(argument_sorts(relation)[0], Pi(known, wanted))


def last_arguments(relation: str, problem: TypedProblem) -> list[str]:
    """The names that a problem has in a relation's last place."""
    found = {
        term.argument.name: None
        for type_ in (*problem.premises, problem.hypothesis)
        for term, _ in subterms(type_)
        if isinstance(term, App) and term.function == Const(relation)
        if isinstance(term.argument, Const)
    }
    return list(found)


def corefer(one: str, other: str) -> Term:
    """`(x:entity) → one(x) → (y:entity) → other(y) → x = y`, or the same of events."""
    sort = _sort(one)
    second = Pi(sort, Pi(App(Const(other), Var(0)), Eq(sort, Var(3), Var(1))))
    return Pi(sort, Pi(App(Const(one), Var(0)), second))


@dataclass
class Described:
    """An individual that a sentence speaks of outside any negation or condition."""

    individual: Term
    words: list[str] = field(default_factory=list)
    roles: list[tuple[str, Term]] = field(default_factory=list)  # of an event
    # The hypothesis's own variables, which are nothing at hand, with their sorts and nouns.
    unbound: dict[str, tuple[Term, str]] = field(default_factory=dict)


def described(premises: Sequence[Block], hypothesis: Block) -> list[Described]:
    """Of two that are equal, the one that is no variable of the block stands for both."""
    found: dict[Term, Described] = {}
    unbound: dict[str, tuple[Term, str]] = {}
    for block in *premises, hypothesis:
        same: dict[Term, Term] = {}
        for left, right in (atom.arguments for atom in block.atoms if atom.predicate == EQUALS):
            is_variable = isinstance(left, Const) and left.name in block.variables
            same |= {left: right} if is_variable else {right: left}
        for atom in block.atoms:
            first, *rest = [same.get(each, each) for each in atom.arguments] or [BOTTOM]
            if atom.predicate == EQUALS or not isinstance(first, Const):
                continue
            each = found.setdefault(first, Described(first, unbound=unbound))
            if not rest:
                each.words.append(atom.predicate)
            elif len(rest) == 1 and block.variables.get(first.name) is EVENT:
                each.roles.append((atom.predicate, rest[0]))
    for name, sort in hypothesis.variables.items():
        words = found[Const(name)].words if Const(name) in found else []
        unbound[name] = sort, words[0] if words else ""
    return [each for each in found.values() if each.words]


def excludes(thing: Described, word: str, opposite: str) -> Term:
    """That this thing is not the opposite too, or that no opposite event has this one's arguments.

    Where the hypothesis only says that there is such a thing, it is stated of all with its noun.
    """
    conditions: list[Term] = [App(Const(word), thing.individual)]
    conditions += [predicate(Const(role), thing.individual, each) for role, each in thing.roles]
    if kind(word) == OF_EVENTS:
        rival = placeholder()
        denied: Term = BOTTOM
        for role, bearer in reversed(thing.roles):
            denied = Pi(predicate(Const(role), rival, bearer), denied)
        statement: Term = Pi(EVENT, Pi(App(Const(opposite), rival), denied), rival.name)
    else:
        statement = Pi(App(Const(opposite), thing.individual), BOTTOM)
    for condition in reversed(conditions):
        statement = Pi(condition, statement)
    mentioned = [thing.individual, *[bearer for _, bearer in thing.roles]]
    for name, (sort, noun) in thing.unbound.items():
        if Const(name) in mentioned:
            is_noun = noun and noun != word
            statement = Pi(App(Const(noun), Const(name)), statement) if is_noun else statement
            statement = Pi(sort, statement, name)
    return close(statement)
