"""Which combinatory rules English uses."""

from collections.abc import Iterator

from ndts.grammar.ccg.category import BACKWARD, FORWARD, Category, Functor, fits, read_category
from ndts.grammar.ccg.chart import Rule
from ndts.grammar.ccg.derivation import Derivation, backward, coordinate, forward, raise_type

_VERB_PHRASE = read_category(r"S\NP")
_TRANSITIVE = read_category(r"(S\NP)/NP")
_CLAUSAL = read_category(r"(S\NP)/S[em]")
_ADJUNCT = read_category(r"(S\NP)\(S\NP)")
_FINITE = read_category(r"S[dcl]\NP")
# Not N: `a man and woman` are two noun phrases, and no one who is both.
_CONJUNCTS = [
    *map(read_category, ["S[dcl]", "S[em]", "QP", "N[adj]", "N/N", r"N\N"]),
    read_category(r"QP\(QP/N)"),
    _ADJUNCT,
    _VERB_PHRASE,
    _TRANSITIVE,
]
_COMPOSITION_COST = 1.0
_SHIFT_COST = 3.0


def rules_for(left: Category, right: Category) -> Iterator[tuple[Rule, float]]:
    if right == "CONJ" and any(fits(pattern, left) for pattern in _CONJUNCTS):
        yield coordinate, 0.0 if left in ("S[dcl]", "QP", "N[adj]") or left == _FINITE else 0.3
    if isinstance(right, Functor):
        if right.slash == BACKWARD and fits(right.argument, left):
            yield backward, 0.0
        if left == "QP" and right == _FINITE:
            yield _subject, 0.0
        if left == "QP" and right == Functor(_FINITE, FORWARD, "NP"):  # the ball [a dog caught]
            yield _subject, _COMPOSITION_COST
        if right == _ADJUNCT and fits(_CLAUSAL, left):  # [said on Monday] that
            yield backward, 0.0
        if right == _ADJUNCT and fits(_TRANSITIVE, left):  # the ball a dog [caught in the air]
            yield backward, _SHIFT_COST
    if isinstance(left, Functor) and left.slash == FORWARD:
        if fits(left.argument, right):
            yield forward, 0.0
        # A subject and its verb take no object, which would then scope over the subject.
        elif left.argument == "NP" and right == "QP" and not fits("S", left.result):
            yield _object, 0.0
        elif fits(_VERB_PHRASE, left.result) and fits(_TRANSITIVE, right):  # a dog [has caught]
            yield forward, _COMPOSITION_COST


def _subject(noun: Derivation, predicate: Derivation) -> Derivation:
    return forward(raise_type(noun, predicate.category, BACKWARD), predicate)


def _object(verb: Derivation, noun: Derivation) -> Derivation:
    return backward(verb, raise_type(noun, verb.category, FORWARD))
