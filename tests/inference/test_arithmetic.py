"""Linear arithmetic in the kernel and the search, against brute force and Coq."""

import itertools
import random
import shutil
import subprocess
from fractions import Fraction

import pytest

from ndts.dts import TypeCheckError, check, read, show
from ndts.dts.coq import Theorem, coq_file
from ndts.inference.explanation.steps import proof_steps
from ndts.inference.prover import Prover
from ndts.inference.search.elimination import Row, refute, solve
from ndts.inference.words import in_words
from ndts.semantics.problem import TypedProblem


def decide(premises, hypothesis, classical=True):
    types = [in_words(read(each)) for each in (*premises, hypothesis)]
    return Prover(classical=classical).decide(TypedProblem(tuple(types[:-1]), types[-1]))


ORDER = "(x:entity) → (m:ℚ) → (n:ℚ) → has(x,m) → n ≤ m → has(x,n)"
PROBLEMS = [
    ([], "#1/3 ⊕ #0.5 ≤ #5/6", "entailment"),
    ([], "#1/3 ⊕ #0.5 < #5/6", "contradiction"),
    (["f(a) ⊕ #2 ≤ f(b)", "f(b) ⊕ #3 ≤ f(c)"], "f(a) ⊕ #5 ≤ f(c)", "entailment"),
    (["f(a) ⊕ #2 ≤ f(b)", "f(b) ⊕ #3 ≤ f(c)"], "f(a) ⊕ #5 < f(c)", "neutral"),
    (["#2 ⊗ f(a) ≤ f(b)", "#3 < f(a)"], "f(b) ≤ #6", "contradiction"),
    (["a = b", "f(a) < #3"], "f(b) < #4", "entailment"),
    (["f(a) < f(b)"], "a = b", "contradiction"),
    (["f(a) ≤ f(b)", "n =[ℚ] #4", "n ≤ f(a)"], "#3 < f(b)", "entailment"),
    (["¬((x:entity) × P(x) × #5 ≤ f(x))", "P(a)"], "f(a) < #6", "entailment"),
    (["(x:entity) × P(x) × #5 ≤ f(x)"], "(x:entity) × #3 ≤ f(x) × P(x)", "entailment"),
    ([], "f(a) < f(b) + f(b) ≤ f(a)", "entailment"),
    (["(x:entity) → P(x) → f(x) < #1 + #2 < f(x)", "P(a)", "#1 ≤ f(a)"], "#2 ≤ f(a)", "entailment"),
    ([ORDER, "has(a,#12)"], "has(a,#10)", "entailment"),
    ([ORDER, "has(a,#12)"], "has(a,#13)", "neutral"),
    (["(n:ℚ) × has(a,n) × #4 < n", ORDER], "has(a,#4)", "entailment"),
]


@pytest.mark.parametrize("classical", [True, False])
@pytest.mark.parametrize(("premises", "hypothesis", "label"), PROBLEMS)
def test_problems(premises, hypothesis, label, classical):
    decision = decide(premises, hypothesis, classical)
    if not classical and hypothesis == "f(a) < f(b) + f(b) ≤ f(a)":
        label = "neutral"  # no rule of the kernel picks a side
    assert (decision.label, decision.error) == (label, None)
    if decision.proof:
        assert read(show(decision.proof.term)) == decision.proof.term
        assert "arithmetic" in {step["rule"] for step in proof_steps(decision.proof)}


def difference(rng):
    left, right = rng.sample("abc", 2)
    gap, sign = rng.randint(-1, 1), rng.choice("<≤")
    return f"f({left}) ⊕ #{gap} {sign} f({right})", (
        lambda f: f[left] + gap < f[right] or (sign == "≤" and f[left] + gap == f[right])
    )


def formula(rng, size):
    if not size:
        return difference(rng)
    (one, holds), (other, other_holds) = formula(rng, size - 1), formula(rng, rng.randrange(size))
    return rng.choice(
        [
            (f"¬({one})", lambda f: not holds(f)),
            (f"({one}) × ({other})", lambda f: holds(f) and other_holds(f)),
            (f"({one}) + ({other})", lambda f: holds(f) or other_holds(f)),
            (f"({one}) → ({other})", lambda f: not holds(f) or other_holds(f)),
        ]
    )


def test_differences_are_decided_as_brute_force_decides_them():
    # Three unknowns with whole gaps have a solution in quarters if they have any.
    grid = [
        {"a": 0, "b": b / 4, "c": c / 4} for b, c in itertools.product(range(-11, 12), repeat=2)
    ]
    labels = set()
    for seed in range(150):
        rng = random.Random(seed)
        *premises, (hypothesis, holds) = [formula(rng, rng.randrange(3)) for _ in range(4)]
        values = {holds(f) for f in grid if all(each(f) for _, each in premises)}
        decision = decide([text for text, _ in premises], hypothesis)
        expected = {
            (): "inconsistent",
            (True,): "entailment",
            (False,): "contradiction",
            (False, True): "exhausted",
        }[tuple(sorted(values))]
        assert expected in (decision.label, decision.status), seed
        labels.add(expected)
    assert len(labels) == 4


def test_elimination_gives_a_solution_or_a_refutation():
    rng, outcomes = random.Random(0), set()
    for _ in range(300):
        rows = []
        for number in range(rng.randint(2, 6)):
            coefficients = {name: n for name in "abc" if (n := rng.randint(-3, 3))}
            rows.append(Row(coefficients, rng.randint(-4, 4), rng.random() < 0.5, {number: 1}))
        weights, values = refute(rows, int), solve(rows, int)
        outcomes.add(weights is None)
        if weights is None:
            assert all(row.holds(values) for row in rows)
            continue
        for name in "abc":
            assert sum(w * rows[at].coefficients.get(name, 0) for at, w in weights.items()) == 0
        slack = sum(weight * rows[at].constant for at, weight in weights.items())
        assert values is None and min(weights.values()) > 0
        assert slack < 0 or (slack == 0 and any(rows[at].is_strict for at in weights))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("law", "weights"),
    [
        ("#1 < #1", "(#1,())"),
        ("(x:ℚ) → x ≤ #1 → x < #1", "(#1,(#1,()))"),
        ("(x:ℚ) → x ≤ #1 → #2 ≤ x", "(#-1,(#1,()))"),
        ("(x:ℚ) → (y:ℚ) → x ≤ y → y ≤ x", "(#1,(#1,()))"),
        ("(x:ℚ) → x < #1 → ⊥", "(#0,())"),
        ("(x:ℚ) → #0 ≤ x ⊗ x", "(#1,())"),
        ("(x:entity) → #0 ≤ #1", "(#1,())"),
        ("#0 ≤ #1", "()"),
        ("⊥", "()"),
    ],
)
def test_the_kernel_refuses_a_bad_certificate(law, weights):
    with pytest.raises(TypeCheckError):
        check(read(f"#linear({law},{weights})"), read(law), {})


def test_whatever_law_the_kernel_accepts_is_true():
    rng, accepted = random.Random(0), 0
    points = list(itertools.product([Fraction(n, 2) for n in range(-6, 7)], repeat=2))
    for _ in range(1500):
        rows = [(*[rng.randint(-1, 1) for _ in range(3)], rng.choice("<≤")) for _ in range(2)]
        texts = [f"#{a} ⊗ x ⊕ #{b} ⊗ y {sign} #{c}" for a, b, c, sign in rows]
        law = f"(x:ℚ) → (y:ℚ) → {texts[0]} → {texts[1]}"
        try:
            check(read(f"#linear({law},(#1,(#1,())))"), read(law), {})
        except TypeCheckError:
            continue
        accepted += 1
        for x, y in points:
            given, then = (
                a * x + b * y < c or (sign == "≤" and a * x + b * y == c) for a, b, c, sign in rows
            )
            assert then or not given, law
    assert accepted > 50


@pytest.mark.skipif(not shutil.which("coqc"), reason="needs Coq")
def test_coq_accepts_the_proofs_and_refuses_a_false_law(tmp_path):
    proofs = [decide(premises, hypothesis).proof for premises, hypothesis, _ in PROBLEMS]
    text = coq_file([Theorem(each.term, each.type, each.signature) for each in proofs if each])
    for source, code in (text, 0), (text.replace("(Qmake (5) 6)", "(Qmake (4) 6)"), 1):
        (tmp_path / "numbers.v").write_text(source)
        done = subprocess.run(["coqc", "numbers.v"], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == code, done.stderr
