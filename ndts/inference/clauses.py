"""What the shape of a sentence says about the antecedents of its anaphors."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from ndts.dts.terms import (
    App,
    Const,
    Eq,
    Pi,
    Primitive,
    Sigma,
    Term,
    Underspecified,
    Var,
    parts,
    predication,
    subterms,
)
from ndts.inference.agreement import co_arguments, is_subject
from ndts.inference.search.facts import Facts
from ndts.inference.words import is_word, lemma
from ndts.logic.database import Node


class Clause(NamedTuple):
    """The predication that holds an `@`, and the rest of the Σ or Π in which that stands."""

    atom: Term
    rest: Term | None = None
    rest_scope: Sequence[Term] = ()


def has_anaphor(term: Term) -> bool:
    if type(term) is Sigma or type(term) is Pi:
        return has_anaphor(term.domain) or has_anaphor(term.body)
    if type(term) is App:
        return has_anaphor(term.argument) or has_anaphor(term.function)
    if type(term) is Var or type(term) is Const or type(term) is Primitive:
        return False
    return type(term) is Underspecified or any(map(has_anaphor, parts(term)))


def is_inside_a_phrase(atom: Term) -> bool:
    """Whether it has an anaphor that is no subject: in a description, or as an object."""
    head, arguments = predication(atom)
    if isinstance(head, Const):
        is_role = len(arguments) > 1 and not is_subject(head.name)
        return is_role and has_anaphor(arguments[-1])
    inner = (each.type for each, _ in subterms(atom) if isinstance(each, Underspecified))
    return isinstance(atom, Eq) and any(has_anaphor(each) for each in inner)


def named_subject(type_: Term) -> str | None:
    """The name that the next clause is about, if it is about one."""
    while True:
        head, arguments = predication(type_.domain if isinstance(type_, Sigma | Pi) else type_)
        if isinstance(head, Const) and arguments:
            subject = arguments[-1] if is_subject(head.name) else arguments[0]
            if isinstance(subject, Const) and is_word(subject.name):
                return subject.name
            if is_subject(head.name):
                return None
        if not isinstance(type_, Sigma | Pi):
            return None
        type_ = type_.body


def possessed_noun(clause: Clause) -> str | None:
    """The noun that comes with a possessive anaphor."""
    head, _ = predication(clause.atom)
    if not isinstance(head, Const) or lemma(head.name) != "poss":
        return None
    rest = clause.rest
    noun, arguments = predication(rest.domain if isinstance(rest, Sigma | Pi) else clause.atom)
    return lemma(noun.name) if isinstance(noun, Const) and len(arguments) == 1 else None


def beside_anaphor(
    clause: Clause, facts: Facts, pronouns: Container[Node] = ()
) -> tuple[set[Node], set[Node]]:
    """The individuals that an anaphor can't be, and among them its clause's subjects."""

    def row(atom: Term, values: Sequence[Term | None]) -> tuple[str, list[Node | None]]:
        head, arguments = predication(atom)
        arguments = [atom.left, atom.right] if isinstance(atom, Eq) else arguments
        named = [values[-1 - each.index] if isinstance(each, Var) else each for each in arguments]
        nodes = [facts.constant(n.name).root() if isinstance(n, Const) else None for n in named]
        return head.name if isinstance(head, Const) else "", nodes

    later, rest, values = [], clause.rest, [*clause.rest_scope, None]
    while isinstance(rest, Sigma | Pi):
        later.append(row(rest.domain, values))
        rest, values = rest.body, [*values, None]
    later += [row(rest, values)] if rest else []
    return co_arguments(row(clause.atom, []), later, pronouns)
