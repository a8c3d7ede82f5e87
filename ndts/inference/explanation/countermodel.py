"""An open branch as a finite model in which the premises are true and the hypothesis is false."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from ndts.dts import show
from ndts.dts.printer import show_number
from ndts.dts.terms import BOTTOM, ENTITY, EVENT, Const, Pi, Rational, Sum, Term
from ndts.inference.blocks import OPAQUE
from ndts.inference.names import placeholder, rename
from ndts.inference.search.context import Context
from ndts.inference.search.evidence import term_of
from ndts.inference.search.facts import Facts
from ndts.inference.search.patterns import INDIVIDUAL_SORTS, Function, Pattern, Type, compiled
from ndts.inference.words import PlainNames, argument_sorts, is_word, type_of
from ndts.logic.database import Binding, BudgetSpentError, Node

_STEPS = 50_000


class _NotFirstOrderError(Exception):
    pass


class _Model(NamedTuple):
    context: Context
    numbers: dict[Hashable, Rational]


def countermodel(
    context: Context, true: Sequence[Term], false: Type, called: Callable[[Node], str]
) -> dict[str, Any] | None:
    """None unless the types are first-order, and have these values when they are evaluated in it.

    `domain` lists the individuals by sort, and `names` gives the one that each constant stands for.
    A row of `predicates` is true and all others are false. A row of `functions` ends in the value.
    `numbers` has those of the terms that inequalities compare, if there are any.
    """
    facts = context.facts
    facts.steps = _STEPS
    try:
        functions = _make_functions_total(facts, list(context.words))
        model = _Model(context, context.inequalities.solution())
        if _is_true(model, false, {}) or not all(_is_true(model, compiled(t), {}) for t in true):
            return None
    except (_NotFirstOrderError, BudgetSpentError):
        return None
    return _described(model, list(context.words), functions, called)


def _domain(facts: Facts, sort: Term) -> list[Node]:
    return [fact.row[0] for fact in facts.relations.get(sort, ()) if fact.is_current]


def _make_functions_total(facts: Facts, words: Sequence[str]) -> list[Function]:
    """Where nothing has fixed a function's value, it is one more individual."""
    functions = {}
    for word in words:
        result, sorts = type_of(word), argument_sorts(word)
        while isinstance(result, Pi):
            result = result.body
        if sorts and result in INDIVIDUAL_SORTS:
            functions[Function(word, len(sorts))] = sorts, result
    others: dict[Term, Node] = {}
    size = -1
    while size < len(others):
        size = len(others)
        for function, (sorts, result) in functions.items():
            known = {f.row[:-1] for f in facts.relations.get(function, ()) if f.is_current}
            for row in product(*[_domain(facts, sort) for sort in sorts]):
                facts.spend(10)
                if row not in known:
                    if result not in others:
                        others[result] = facts.term(placeholder().name, (), result)
                    facts.merge(others[result], facts.term(function, row, result, 1))
    return list(functions)


def _is_true(model: _Model, type_: Type, binding: Binding) -> bool:
    if type_.is_inequality:
        inequality = model.context.inequalities.instance(type_, binding)
        for unknown in inequality.coefficients.keys() - model.numbers.keys():
            assert isinstance(unknown, Node)
            equal = [n for n in model.numbers if isinstance(n, Node) and n.root() is unknown.root()]
            model.numbers[unknown] = model.numbers[equal[0]] if equal else 1
        return inequality.row().holds(model.numbers)
    if isinstance(type_.term, Pi):
        instances = _instances(model, type_.conditions, binding)
        return all(_is_true(model, type_.conclusion, each) for each in instances)
    if isinstance(type_.term, Sum):
        return any(_is_true(model, side, binding) for side in type_.sides)
    return type_.term is not BOTTOM and any(True for _ in _instances(model, type_.pattern, binding))


def _instances(model: _Model, pattern: Pattern, binding: Binding) -> Iterator[Binding]:
    facts = model.context.facts
    sorts = [*pattern.variables.values(), *[each.sort for each in pattern.compounds]]
    sorts += [facts.constant(name).sort for name in pattern.constants if name not in binding]
    is_opaque = pattern.mentioned_proofs or any(symbol == OPAQUE for symbol, _ in pattern.atoms)
    if is_opaque or not all(sort in INDIVIDUAL_SORTS for sort in sorts):
        raise _NotFirstOrderError
    for match in facts.solutions(pattern, binding):
        if all(_is_true(model, part, match) for _, part in pattern.others):
            yield match


def _described(
    model: _Model,
    words: Sequence[str],
    functions: Sequence[Function],
    called: Callable[[Node], str],
) -> dict[str, Any]:
    facts, plain = model.context.facts, PlainNames()
    spelled = {word: plain.name_of(word) for word in words}
    constants = {word: facts.constant(word).root() for word in words if type_of(word) is ENTITY}
    domains = {sort: _domain(facts, sort) for sort in (ENTITY, EVENT)}
    names = {node: called(node) for nodes in domains.values() for node in nodes}

    def rows(symbol: object) -> list[list[str]]:
        current = [fact.row for fact in facts.relations.get(symbol, ()) if fact.is_current]
        return [[names[node] for node in row] for row in current if all(n in names for n in row)]

    def named(constant: Const) -> Const:
        name = names.get(facts.constant(constant.name).root())
        return Const(name) if name else plain.name(constant)

    numbers = {
        show(rename(term_of(node), named)): show_number(value)
        for node, value in model.numbers.items()
        if isinstance(node, Node)
    }
    predicates = [each for each in facts.relations if isinstance(each, str) and is_word(each)]
    return {
        "domain": {
            sort.value: [names[n] for n in nodes] for sort, nodes in domains.items() if nodes
        },
        "names": {spelled[word]: names[node] for word, node in constants.items()},
        "predicates": {plain.name_of(word): rows(word) for word in predicates},
        "functions": {spelled[each.name]: rows(each) for each in functions},
    } | ({"numbers": numbers} if numbers else {})
