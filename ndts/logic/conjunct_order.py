"""The order of conjuncts, which means nothing in logic but tends to follow the words."""

from collections import defaultdict
from random import Random

from ndts.logic.formula import (
    All,
    And,
    Apply,
    Binder,
    Equal,
    Exists,
    Formula,
    Junction,
    bind,
    join,
    map_parts,
    parts,
    subformulas,
    unbind,
)
from ndts.logic.normal_forms import conjuncts


def shuffle_conjuncts(formula: Formula, random: Random) -> Formula:
    """An equivalent formula, with conjuncts, disjuncts and like quantifiers in a random order."""
    if isinstance(formula, Junction):
        shuffled = [shuffle_conjuncts(part, random) for part in formula.parts]
        return join(type(formula), random.sample(shuffled, len(shuffled)))
    if isinstance(formula, Exists | All):
        variables, body = unbind(type(formula), formula)
        variables = random.sample(variables, len(variables))
        return bind(type(formula), variables, shuffle_conjuncts(body, random))
    return map_parts(lambda part: shuffle_conjuncts(part, random), formula)


def order_free_key(formula: Formula) -> str:
    """For standardised formulas: the same if they differ only in order, or in where ∃ stands.

    A variable is known by its one-place predicates alone, so a few other formulas share a key too.
    """
    variables = {part.variable for part in subformulas(formula) if isinstance(part, Binder)}
    predicates = defaultdict(list)
    for part in subformulas(formula):
        match part:
            case Apply(str(name), (str(argument),)) if name not in variables:
                predicates[argument].append(name)

    def key(part: Formula) -> str:
        if isinstance(part, str):
            return f"[{' '.join(sorted(predicates[part]))}]" if part in variables else part
        if isinstance(part, Exists | And):
            keys = sorted(map(key, conjuncts(part, [])))
            return keys[0] if len(keys) == 1 else f"And({','.join(keys)})"
        keys = list(map(key, parts(part)))
        if isinstance(part, Junction | Equal):
            keys.sort()
        return f"{type(part).__name__}({','.join(keys)})"

    return key(formula)
