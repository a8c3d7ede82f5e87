"""The meaning of a derivation: each combinatory rule is one combinator. No language is known."""

from collections.abc import Callable
from functools import reduce
from math import prod

from ndts.dts import Term, TypeCheckError
from ndts.dts.flatten import TooLargeError, flatten
from ndts.dts.normalise import Function, Value, apply, convertible
from ndts.dts.terms import TOP, TYPE
from ndts.dts.typecheck import Checker, Context
from ndts.grammar.ccg.category import Functor, arity, fits
from ndts.grammar.ccg.derivation import Derivation, backward, leaf
from ndts.grammar.ccg.entry import Entry
from ndts.grammar.errors import GrammarError

# Coordination and `only` repeat the rest of their clause, so a meaning can grow exponentially.
MAX_COPIES = 1024

Arguments = tuple[Value, ...]
_NO_CONDITION = Function(lambda _: TOP)


def compose(derivation: Derivation) -> Term:
    """The flat type of an S, which the kernel has accepted."""
    if not fits("S", derivation.category):
        raise GrammarError(f"no derivation: the whole is {derivation.category}, not a sentence")
    if _copies(derivation) > MAX_COPIES:
        raise GrammarError(f"too large: coordination repeats parts over {MAX_COPIES} times")
    checker = Checker({})
    for node in derivation.leaves():
        for name, type_ in node.entry.signature if node.entry else ():
            if not convertible(checker.signature.setdefault(name, type_), type_):
                raise GrammarError(f"ill-typed: {name} is used with two different types")
    value = apply(_meaning(derivation), _NO_CONDITION)
    try:
        meaning = flatten(value)
    except TooLargeError as error:
        raise GrammarError(f"too large: {error}") from error
    try:
        checker.check(Context(), meaning, TYPE)
    except TypeCheckError as error:
        raise GrammarError(f"ill-typed: {error}") from error
    return meaning


def derive_entry(entry: Entry, *rules: Entry) -> Entry:
    """Apply lexical rules, such as those of a case frame, giving what counts as one word."""
    derivation = reduce(backward, map(leaf, rules), leaf(entry))
    entries = (entry, *rules)
    return Entry(
        derivation.category,
        _meaning(derivation),
        tuple(declared for each in entries for declared in each.signature),
        sum(each.negations for each in entries),
        sum(each.universals for each in entries),
        prod(each.copies for each in entries),
    )


def _meaning(node: Derivation) -> Value:
    if node.entry:
        return node.entry.meaning
    left = _meaning(node.children[0])
    if node.rule[1:] == "T":
        assert isinstance(node.category, Functor)
        return _raised(left, arity(node.category.result))
    right = _meaning(node.children[1])
    if node.rule == "Φ":
        return _coordinated(left, right, arity(node.children[0].category))
    if node.rule == ">S":
        return _taking(
            node.degree + 1, lambda xs: apply(apply(left, xs[-1]), reduce(apply, xs, right))
        )
    functor, other = (left, right) if node.rule[0] == ">" else (right, left)
    return _taking(node.degree, lambda xs: apply(functor, reduce(apply, xs, other)))


def _raised(quantifier: Value, count: int) -> Value:
    """λf.λz…. Q(λx. f x z…)"""

    def scope(arguments: Arguments) -> Value:
        predicate, *rest = arguments
        return apply(quantifier, Function(lambda x: reduce(apply, rest, apply(predicate, x))))

    return _taking(count + 1, scope)


def _coordinated(first: Value, connective: Value, count: int) -> Value:
    """λb.λz…. connective(a z…)(b z…)"""

    def joined(arguments: Arguments) -> Value:
        second, *rest = arguments
        return apply(apply(connective, reduce(apply, rest, first)), reduce(apply, rest, second))

    return _taking(count + 1, joined)


def _taking(count: int, body: Callable[[Arguments], Value], taken: Arguments = ()) -> Value:
    if len(taken) == count:
        return body(taken)
    return Function(lambda argument: _taking(count, body, (*taken, argument)))


def _copies(node: Derivation) -> int:
    """An upper bound on how often any one word is repeated in the meaning."""
    if node.entry:
        return node.entry.copies
    counts = [_copies(child) for child in node.children]
    return sum(counts) if node.children[0].rule == "Φ" else prod(counts)
