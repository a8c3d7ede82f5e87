"""A meaning counts only if it keeps all that the sentence says and joins it together."""

from collections.abc import Sequence

from ndts.dts.facts import TENSE_MARKS
from ndts.dts.terms import (
    BOTTOM,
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
    predication,
)
from ndts.grammar.ccg.category import Category, Functor, fits
from ndts.grammar.ccg.derivation import Derivation
from ndts.grammar.ccg.entry import Entry
from ndts.grammar.errors import GrammarError


def check_faithful(
    meaning: Term, derivation: Derivation, text: str, content_words: Sequence[str]
) -> None:
    """Raise `GrammarError` if a word, negation or quantifier is lost, or the rest falls apart.

    `content_words` names all of the text that the lexicon does not list as a function word.
    """
    leaves = list(derivation.leaves())
    if "".join("".join(leaf.text for leaf in leaves).split()) != "".join(text.split()):
        raise GrammarError("dropped: the derivation does not spell the sentence")
    survey = _Survey(meaning)
    entries = [leaf.entry for leaf in leaves if leaf.entry]
    for entry in entries:
        for name, _ in entry.signature:
            if name not in survey.names:
                raise GrammarError(f"dropped: {name}")
    for word in content_words:
        if word not in survey.names:
            raise GrammarError(f"dropped: {word}")
    if survey.negations < sum(entry.negations for entry in entries):
        raise GrammarError("dropped: a negation")
    if survey.universals < sum(entry.universals for entry in entries):
        raise GrammarError("dropped: a quantifier")
    # Only a coordinator or a conditional may link parts that share no argument.
    connectives = sum(map(_is_connective, entries))
    if survey.count_parts() > 1 + connectives:
        raise GrammarError("not joined: some predicates share no argument with the rest")


def _is_connective(entry: Entry) -> bool:
    """Whether it joins clauses: a conjunction, a universal, or a link with no predicate."""
    category: Category = entry.category
    clauses = 0
    while isinstance(category, Functor):
        clauses += fits("S", category.argument)
        category = category.result
    is_link = clauses > 1 and not entry.signature
    return is_link or entry.category == "CONJ" or entry.universals > 0


Node = str | int  # a constant, or the number of a binder


class _Survey:
    """Counts the connectives of a flat type, and links each predicate to its arguments."""

    def __init__(self, meaning: Term) -> None:
        self.names: set[str] = set()
        self.negations = self.universals = self.binders = 0
        self.links: dict[Node, Node] = {}
        self._visit(meaning, ())

    def count_parts(self) -> int:
        return sum(node == parent for node, parent in self.links.items())

    def _visit(self, term: Term, scope: tuple[int, ...]) -> list[Node]:
        """Returns the nodes that the term mentions."""
        match term:
            case App():
                head, arguments = predication(term)
                nodes = [node for argument in arguments for node in self._visit(argument, scope)]
                if isinstance(head, Const) and head.name in TENSE_MARKS:
                    return nodes
                # A word that coordination repeats is still one word, but a role joins nothing.
                named = self._visit(head, scope)
                return self._join(nodes + named if len(arguments) == 1 else nodes)
            case Var():
                return [scope[term.index]]
            case Sigma() | Pi():
                if term.body is BOTTOM:
                    self.negations += 1
                elif isinstance(term, Pi):
                    self.universals += 1
                self.binders += 1
                inner = (self.binders, *scope)
                return self._visit(term.domain, scope) + self._visit(term.body, inner)
            case Lam():
                self.binders += 1
                return self._visit(term.body, (self.binders, *scope))
            case Const():
                self.names.add(term.name)
                return [term.name]
            case Proj(_, part) | Underspecified(part):
                return self._visit(part, scope)
            case Eq(_, left, right):
                return self._join(self._visit(left, scope) + self._visit(right, scope))
            case Sum(left, right):
                return self._visit(left, scope) + self._visit(right, scope)
        return []

    def _join(self, nodes: list[Node]) -> list[Node]:
        for node in nodes:
            self.links[self._root(node)] = self._root(nodes[0])
        return nodes[:1]

    def _root(self, node: Node) -> Node:
        while (parent := self.links.setdefault(node, node)) != node:
            node = parent
        return node
