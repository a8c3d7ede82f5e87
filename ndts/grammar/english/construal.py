"""English meanings as inference takes them, given the problem that they are part of.

A sentence's type keeps to what its words say. What depends on the other sentences, or would only
burden a formula, is settled here: definites, portions, comparison, and what a verb implies.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from ndts.dts import read
from ndts.dts.flatten import TooLargeError, flatten
from ndts.dts.normalise import evaluate
from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    TOP,
    App,
    Const,
    Eq,
    Lam,
    Pi,
    Proj,
    Sigma,
    Term,
    Underspecified,
    Var,
    constants,
    free_indices,
    parts,
    predicate,
    predication,
    with_parts,
)
from ndts.grammar.english.numbers import value_of
from ndts.grammar.english.paraphrases import paraphrases
from ndts.grammar.english.postulates import VAGUE_COUNTS, postulates
from ndts.grammar.english.referents import IS, Referent, Referents, Scope
from ndts.grammar.errors import GrammarError
from ndts.grammar.posing import Posed
from ndts.grammar.postulates import read_axioms
from ndts.grammar.rewriting import arity, description
from ndts.semantics.vocabulary import Vocabulary

_BOTH = read("λA.λB.A × B")
_IRREGULAR = {"better": "good", "worse": "bad", "farther": "far", "further": "far"}


def construe(problem: Posed, lexicon: Vocabulary) -> Posed:
    """Several premises are a discourse, in which the prover resolves each definite.

    One premise and its hypothesis are two descriptions of a scene. There `the man` is `a man`,
    unless the same sentence has introduced a man. The premise still presupposes that he exists.
    """
    referents = Referents(*problem.premises, problem.hypothesis)
    construal = _Construal(referents, lexicon, is_discourse=len(problem.premises) > 1)
    premises = tuple(construal.of(premise, is_premise=True) for premise in problem.premises)
    hypothesis = construal.of(problem.hypothesis, is_premise=False)
    posed = Posed(premises, hypothesis)
    return posed._replace(
        axioms=postulates(posed, lexicon, "somebody" in referents.predicates),
        paraphrases=read_axioms(paraphrases(Referents(*premises), Referents(hypothesis), lexicon)),
    )


class _Place(NamedTuple):
    is_premise: bool
    scope: Scope = ()
    is_embedded: bool = False  # under a negation, a condition or an operator
    is_negated: bool = False
    outside_negation: Scope = ()
    perception: Referent | None = None  # the seeing or hearing whose complement this is


class _Construal:
    def __init__(self, referents: Referents, lexicon: Vocabulary, is_discourse: bool) -> None:
        self.referents, self.lexicon, self.is_discourse = referents, lexicon, is_discourse
        self.taken: set[str] = set()
        self.presupposed: list[Term] = []
        self.relative = {
            (word, referent.head)
            for referent in referents.bound.values()
            if (IS, 1) in referent.places and not self._is(referent.head, "no standard")
            for word in referent.words[1:]
            if self._is(word, "subsective")
        }

    def of(self, meaning: Term, is_premise: bool) -> Term:
        self.taken, self.presupposed = constants(meaning), []
        said = self._term(meaning, _Place(is_premise))
        try:
            return flatten(evaluate(reduce(Sigma, dict.fromkeys(self.presupposed), said)))
        except TooLargeError as error:
            raise GrammarError(f"too large: {error}") from error

    def _new(self, term: Term) -> Term:
        """The term with primes on the names that the sentence may use with another type."""
        while isinstance(term, Const) and term.name in self.taken:
            term = Const(term.name + "'")
        return with_parts(term, [self._new(part) for part in parts(term)])

    def _is(self, word: str, kind: str) -> bool:
        return word in self.lexicon.word_class(kind)

    def _term(self, term: Term, place: _Place) -> Term:
        if isinstance(term, Sigma | Pi):
            outer = place
            if isinstance(term, Pi):
                outside = place.scope if term.body is BOTTOM else ()
                outer = _Place(place.is_premise, place.scope, True, not place.is_negated, outside)
            inner = place._replace(scope=(self.referents.bound[id(term)], *place.scope))
            return type(term)(
                self._term(term.domain, outer), self._term(term.body, inner), term.hint
            )
        if isinstance(term, Lam):
            return Lam(self._term(term.body, place._replace(scope=(Referent(), *place.scope))))
        if restriction := description(term):
            return self._definite(restriction, place)
        head, arguments = predication(term)
        if isinstance(head, Const) and arguments:
            return self._atom(head, arguments, place)
        return with_parts(term, [self._term(part, place) for part in parts(term)])

    def _definite(self, restriction: Lam, place: _Place) -> Term:
        referent, *earlier = place.scope
        body = self._term(restriction.body, place._replace(scope=(referent, *place.scope)))
        existence = Sigma(ENTITY, body)
        is_repeated = any(each.head == referent.head and not each.is_definite for each in earlier)
        if self.is_discourse or (is_repeated and (place.is_premise or place.is_embedded)):
            return Eq(ENTITY, Var(0), Proj(1, Underspecified(existence)))
        if place.is_premise and place.is_embedded and not free_indices(existence):
            self.presupposed.append(existence)
        return App(Lam(body), Var(0))

    def _atom(self, head: Const, arguments: Sequence[Term], place: _Place) -> Term:
        name, first = head.name.rstrip("'"), arguments[0]
        subject = place.scope[first.index] if isinstance(first, Var) else Referent()
        if name == "comp" and len(arguments) == 2:
            return self._complement(head, subject, arguments, place)
        inside = _Place(place.is_premise, place.scope, True, place.is_negated)
        arguments = [self._term(argument, inside) for argument in arguments]
        definition = self.lexicon.definitions.get(name)
        if definition and arity(definition) == len(arguments):
            return predicate(self._new(definition), *arguments)
        atom = predicate(head, *arguments)
        if subject.is_event:
            if subject in place.outside_negation and len(arguments) == 2:
                return self._in_any_such_event(head, arguments[1], subject, place) or atom
            if place.perception is None or name != subject.head or len(arguments) > 1:
                return atom
            perceiving = Var(place.scope.index(place.perception))
            return _both(atom, predicate(Const("perceived"), perceiving, first))
        if len(arguments) == 1:
            return self._property(name, subject, arguments[0]) or atom
        return (len(arguments) == 2 and self._relation(name, subject, arguments, place)) or atom

    def _in_any_such_event(
        self, relation: Const, other: Term, event: Referent, place: _Place
    ) -> Term | None:
        """`Kim talks to nobody` denies every talking of Kim's to somebody, and not just one."""
        scope = (Referent(), Referent(), *place.scope)
        conditions: list[Term] = [App(self._new(Const(word)), Var(0)) for word in event.words]
        for role, bearer in event.links:
            if role == relation.name.rstrip("'"):
                continue
            if not bearer.name and bearer not in place.outside_negation:
                return None
            argument = self._new(Const(bearer.name)) if bearer.name else Var(scope.index(bearer))
            conditions.append(predicate(self._new(Const(role + "'")), Var(0), argument))
        # The λ carries the relation and its other argument under the new binder.
        said = reduce(_both, [*conditions, App(Var(1), Var(0))])
        return App(Lam(Sigma(EVENT, said)), App(relation, other))

    def _complement(
        self, head: Const, event: Referent, arguments: Sequence[Term], place: _Place
    ) -> Term:
        """What one sees happen is a scene, with no wording that could matter."""
        if self._is(event.head, "perception") and ("obj", 0) in event.places:
            return self._term(arguments[1], place._replace(perception=event))
        content = self._term(arguments[1], place._replace(is_embedded=True, perception=None))
        atom = predicate(head, arguments[0], content)
        return _both(atom, content) if self._is(event.head, "veridical") else atom

    def _property(self, name: str, subject: Referent, argument: Term) -> Term | None:
        if (name, subject.head) in self.relative:
            standard = self._new(_property(name)), self._new(_property(subject.head))
            return predicate(Const("for_a"), argument, *standard)
        if name != subject.head:
            return None
        if ("of", 0) in subject.places and self._is(name, "large amount"):
            return App(self._new(Const("many")), argument)
        return TOP if self._is_dimension(subject) else None

    def _is_amount(self, word: str) -> bool:
        is_count = word in VAGUE_COUNTS or value_of(word) is not None
        return is_count or any(
            self._is(word, kind) for kind in ("portion", "large amount", "share")
        )

    def _is_dimension(self, referent: Referent) -> bool:
        """A goat `of large size` is a large goat."""
        is_measured = len(referent.words) > 1 and ("of", 1) in referent.places
        return is_measured and self._is(referent.head, "dimension")

    def _relation(
        self, name: str, subject: Referent, arguments: Sequence[Term], place: _Place
    ) -> Term | None:
        other = place.scope[arguments[1].index] if isinstance(arguments[1], Var) else Referent()
        if name == "of" and (self._is_amount(subject.head) or self._is_dimension(other)):
            return Eq(ENTITY, *arguments)
        # Not to manage to win is not to win: the effort is presupposed.
        if self._is(name, "implicative") or self._is(name, "negative-implicative"):
            return TOP if place.is_negated else None
        if (name.endswith("er") and name != "outnumber") or name in _IRREGULAR:
            scale = self._new(_property(self._positive(name)))
            return predicate(self._new(Const("more")), *arguments, scale)
        return None

    def _positive(self, comparative: str) -> str:
        """`large` for `larger`: the stem that the problem or a scale knows."""
        stem = comparative.removesuffix("er")
        scales = {word for scale in self.lexicon.pairs("scales") for word in scale}
        stems = [_IRREGULAR.get(comparative, stem), stem + "e", stem[:-1], stem[:-1] + "y"]
        known = scales | self.referents.predicates
        return next((each for each in stems if each in known), stem)


def _both(one: Term, other: Term) -> Term:
    return App(App(_BOTH, one), other)


def _property(name: str) -> Term:
    return Lam(App(Const(name), Var(0)))
