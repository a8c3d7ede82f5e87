"""Proof terms for what the database has matched, with the transports that its equations need."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ndts.dts.terms import Const, Eq, Lam, Refl, Term, Transport, predicate
from ndts.inference.blocks import OPAQUE
from ndts.inference.names import placeholder, substitute
from ndts.inference.search.ledger import Ledger
from ndts.inference.search.patterns import Pattern, built
from ndts.logic.database import Binding, Fact, Node

Around = Callable[[Term], Term]


class Match(NamedTuple):
    """A binding to the very terms that the pattern then has, and each atom's fact.

    An equation has no fact.
    """

    pattern: Pattern
    binding: Binding
    facts: list[Fact | None]


def term_of(node: Node) -> Term:
    return built(node.symbol, [term_of(each) for each in node.arguments])


def proofs_of(match: Match, others: Mapping[str, Term], ledger: Ledger) -> list[Term]:
    """A proof of each of the block's types, given those of the parts that are no atoms."""
    pattern, binding, facts = match
    values = dict(others)
    for atom, (_, row), fact in zip(pattern.block.atoms, pattern.atoms, facts, strict=True):
        nodes = [binding[name] for name in row]
        if isinstance(atom.type, Eq):
            sort, left = atom.type.type, term_of(nodes[0])
            proof = rewritten(Refl(sort, left), nodes[0], nodes[1], partial(Eq, sort, left), ledger)
        elif fact and fact.reason:
            former = partial(_predication, atom.predicate)
            proof = _congruent(ledger.part(*fact.reason), fact.stated, nodes, former, ledger)
        else:
            continue
        values[atom.name] = proof
    for name in *pattern.variables, *pattern.proofs.intersection(binding):
        values[name] = term_of(binding[name])
    return [substitute(shape, values) for shape in pattern.block.shapes]


def _predication(name: str, arguments: Sequence[Term]) -> Term:
    return arguments[0] if name == OPAQUE else predicate(Const(name), *arguments)


def _congruent(
    proof: Term,
    known: Sequence[Node],
    wanted: Sequence[Node],
    former: Callable[[Sequence[Term]], Term],
    ledger: Ledger,
) -> Term:
    """From a proof of `former(known)`, one of `former(wanted)`."""
    for at, (one, other) in enumerate(zip(known, wanted, strict=True)):
        if one is not other:
            before, after = list(map(term_of, wanted[:at])), list(map(term_of, known[at + 1 :]))
            proof = rewritten(proof, one, other, partial(_between, former, before, after), ledger)
    return proof


def _between(
    former: Callable[[Sequence[Term]], Term], before: list[Term], after: list[Term], hole: Term
) -> Term:
    return former([*before, hole, *after])


def rewritten(proof: Term, known: Node, wanted: Node, around: Around, ledger: Ledger) -> Term:
    """From a proof of `around(known)`, one of `around(wanted)`."""
    for node, reason, is_forward in _path(known, wanted):
        if reason is None:
            former = partial(_inside, around, node.symbol)
            proof = _congruent(proof, known.arguments, node.arguments, former, ledger)
        else:
            step, name, sort = reason
            path: Term = ledger.part(step, name)
            if not is_forward:
                hole, left = placeholder(), term_of(node)
                path = Transport(Lam(Eq(sort, hole, left), hole.name), path, Refl(sort, left))
            hole = placeholder()
            proof = ledger.lemma(Transport(Lam(around(hole), hole.name), path, proof))
        known = node
    return proof


def _inside(around: Around, symbol: object, arguments: Sequence[Term]) -> Term:
    return around(built(symbol, arguments))


def _path(start: Node, end: Node) -> list[tuple[Node, Any, bool]]:
    """The merges that join two equal nodes. Merges form a forest, so the path is unique."""
    towards = {end: (end, None, True)}
    queue = [end]
    for node in queue:
        if start in towards:
            break
        for other, reason, is_left in node.links:
            if other not in towards:
                towards[other] = node, reason, not is_left
                queue.append(other)
    path: list[tuple[Node, Any, bool]] = []
    while start is not end:
        path.append(towards[start])
        start = towards[start][0]
    return path
