"""Seeded first-order problems with equality and functions, with E's labels and Tarski's truth."""

from random import Random

from logic.formula_oracles import run_e, text

KINDS = ["atom", "not", "and", "or", "imp", "iff", "exists", "all"]
LABELS = {
    (True, True): "inconsistent",
    (True, False): "entailment",
    (False, True): "contradiction",
    (False, False): "neutral",
}


def term(random, scope, depth=2):
    if depth and random.random() < 0.3:
        name, arity = ("f", 1) if random.random() < 0.7 else ("g", 2)
        return (name, *[term(random, scope, depth - 1) for _ in range(arity)])
    return random.choice(scope) if scope and random.random() < 0.7 else random.choice("abc")


def formula(random, depth, scope=()):
    kind = random.choices(KINDS, [1, 2, 2, 2, 2, 0.4, 2, 2.5])[0]
    if not depth or kind == "atom":
        name, arity = random.choice([("p", 1), ("q", 1), ("p", 1), ("r", 2), ("=", 2)])
        return (name, *[term(random, scope) for _ in range(arity)])
    if kind in ("exists", "all"):
        variable = "xyzw"[len(scope) % 4]
        return (kind, variable, formula(random, depth - 1, (*scope, variable)))
    return (kind, *[formula(random, depth - 1, scope) for _ in range(1 if kind == "not" else 2)])


def problem(seed):
    random = Random(seed)
    premises = [formula(random, 3) for _ in range(random.randint(2, 5))]
    return premises, formula(random, random.randint(1, 3))


def e_label(premises, hypothesis):
    """None where E gives up."""
    axioms = "".join(f"fof(a,axiom,{text(each, True)})." for each in premises)
    goals = hypothesis, ("not", hypothesis)
    return LABELS.get(tuple(run_e(f"{axioms}fof(c,conjecture,{text(g, True)}).") for g in goals))


def label_of(result):
    return "inconsistent" if result.status == "inconsistent" else result.label


def is_true(formula, model, values=None):
    """In the `countermodel` of an item."""
    kind, *rest = formula
    values = values or {}

    def value(term):
        if isinstance(term, str):
            return values.get(term) or model["names"][term]
        arguments = list(map(value, term[1:]))
        [result] = [row[-1] for row in model["functions"][term[0]] if row[:-1] == arguments]
        return result

    if kind in ("exists", "all"):
        cases = (is_true(rest[1], model, values | {rest[0]: x}) for x in model["domain"]["entity"])
        return any(cases) if kind == "exists" else all(cases)
    if kind == "=":
        return value(rest[0]) == value(rest[1])
    if kind not in KINDS:
        return list(map(value, rest)) in model["predicates"].get(kind, [])
    first, last = is_true(rest[0], model, values), is_true(rest[-1], model, values)
    truth = {"not": not first, "and": first and last, "or": first or last, "imp": first <= last}
    return truth.get(kind, first == last)
