"""Seeded random terms: any at all, and first-order propositions with a brute-force meaning."""

import itertools
from fractions import Fraction

from ndts.dts import terms as t

NAMES = ["太郎", "p", "x0", "π1", "entity", "a b", 'q"', "3.5", "λ", "", "case", "＃数", "T", "()"]
NAMES += ["#5", "#1a", "<", "⊕", "ℚ", "#linear"]


def any_term(rng, size, bound=0):
    if size <= 0:
        leaves = [t.Const(rng.choice(NAMES)), rng.choice(list(t.Primitive))]
        leaves.append(t.Numeral(Fraction(rng.randint(-99, 99), rng.choice([1, 3, 8, 100]))))
        return rng.choice(leaves + [t.Var(rng.randrange(bound))] * 3 if bound else leaves)

    def part(extra=0):
        return any_term(rng, size - rng.randint(1, 2), bound + extra)

    former = rng.choice(
        [
            t.Pi,
            t.Pi,
            t.Sigma,
            t.Sigma,
            t.negation,
            t.Lam,
            t.App,
            t.App,
            t.Pair,
            t.Proj,
            t.Inj,
            t.Sum,
            t.Eq,
            t.Refl,
            t.Case,
            t.Transport,
            t.Absurd,
            t.Underspecified,
            *(t.Plus, t.Times, t.Less, t.AtMost, t.Linear),
        ]
    )
    if former in (t.Pi, t.Sigma):
        return former(part(), part(1))
    if former is t.Lam:
        return t.Lam(part(1))
    if former in (t.Proj, t.Inj):
        return former(rng.choice([1, 2]), part())
    if former is t.negation:
        return former(part())
    return former(*[part() for _ in former.__match_args__])


def proposition(rng, size, scope=()):
    """`scope` has each binder's domain, innermost first; entities are reached through π1 too."""
    individuals = [t.Const("a"), t.Const("b")]
    for index, domain in enumerate(scope):
        if domain is t.ENTITY:
            individuals += [t.Var(index)] * 2
        elif isinstance(domain, t.Sigma) and domain.domain is t.ENTITY:
            individuals += [t.Proj(1, t.Var(index))] * 2
    one, other = rng.choice(individuals), rng.choice(individuals)
    if size <= 0:
        atoms = [t.App(t.Const("P"), one), t.predicate(t.Const("R"), one, other)]
        return rng.choice([*atoms, *atoms, t.Eq(t.ENTITY, one, other), t.TOP])
    kind = rng.choice([t.Sigma, t.Sigma, t.Sigma, t.Pi, t.Sum, t.negation])
    first = proposition(rng, size - rng.randint(1, 2), scope)
    if kind is t.negation:
        return kind(first)
    if kind is t.Sum:
        return kind(first, proposition(rng, size - 2, scope))
    domain = rng.choice([t.ENTITY, first])
    return kind(domain, proposition(rng, size - 1, (domain, *scope)))


def models():
    """Some of the models over two entities."""
    pairs = list(itertools.product((0, 1), repeat=2))
    for b, p, r in itertools.product((0, 1), range(4), range(0, 16, 3)):
        yield {
            "a": 0,
            "b": b,
            "P": {(x,) for x in (0, 1) if p >> x & 1},
            "R": {pair for i, pair in enumerate(pairs) if r >> i & 1},
        }


def proofs(type_, model, values=()):
    """A type's proofs in a model, listed by brute force; functions are not told apart."""

    def individual(term):
        if isinstance(term, t.Proj):
            return individual(term.pair)[term.side - 1]
        return values[term.index] if isinstance(term, t.Var) else model[term.name]

    match type_:
        case t.Primitive():
            return {t.ENTITY: [0, 1], t.TOP: [()], t.BOTTOM: []}[type_]
        case t.Sigma(domain, body):
            firsts = proofs(domain, model, values)
            return [(x, y) for x in firsts for y in proofs(body, model, (x, *values))]
        case t.Sum(left, right):
            holds = proofs(left, model, values) or proofs(right, model, values)
        case t.Pi(domain, body):
            holds = all(proofs(body, model, (x, *values)) for x in proofs(domain, model, values))
        case t.Eq(_, left, right):
            holds = individual(left) == individual(right)
        case _:
            head, arguments = t.predication(type_)
            holds = tuple(map(individual, arguments)) in model[head.name]
    return [()] if holds else []
