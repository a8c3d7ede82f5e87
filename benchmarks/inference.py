"""The prover beside E and Z3, and on large problems. Each runs on one core.

python benchmarks/inference.py formulas TABLE
python benchmarks/inference.py sentences [--problems sick:test]
python benchmarks/inference.py scale
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from random import Random

import z3

from ndts.corpora.problems import read_problems
from ndts.inference import Reasoner
from ndts.inference.prover import Decision, Prover
from ndts.inference.reading import Reader
from ndts.inference.words import PlainNames, Survey
from ndts.logic.formula import Formula, FormulaError, Not, conjoin, is_first_order
from ndts.logic.from_dts import from_dts
from ndts.logic.provers import Z3, TptpProver
from ndts.logic.reader import read_formula
from ndts.semantics.problem import TypedProblem

Pair = tuple[Formula, Formula]
LABELS = {
    (True, True): "inconsistent",
    (True, False): "entailment",
    (False, True): "contradiction",
}


class QuickZ3(Z3):
    """With one context for all problems, as someone would run it for speed."""

    def _solve(self, script: str, patterns: bool) -> bool | None:
        solver = z3.SimpleSolver()
        solver.set(rlimit=self.budget, ematching=patterns)
        solver.from_string(script)
        return {"sat": True, "unsat": False}.get(str(solver.check()))


def timed(name: str, work: Callable[[], list[str]]) -> list[str]:
    start = time.perf_counter()
    labels = work()
    print(
        f"{name}: {len(labels) / (time.perf_counter() - start):.0f} problems a second", flush=True
    )
    return labels


def label(decision: Decision) -> str:
    return "inconsistent" if decision.status == "inconsistent" else decision.label


def compare(problems: Sequence[TypedProblem], pairs: Sequence[Pair]) -> None:
    """All three start from what they have read. Only ndts's time includes a checked proof."""
    ours = timed("ndts", lambda: [label(Prover().decide(each)) for each in problems])
    for name, peer in ("E", TptpProver.named("e")), ("Z3", QuickZ3()):
        theirs = timed(
            name,
            lambda peer=peer: [
                LABELS.get((bool(peer(p, h)), bool(peer(p, Not(h)))), "neutral") for p, h in pairs
            ],
        )
        print(f"  the same label on {sum(map(str.__eq__, ours, theirs))} of {len(pairs)}")


def formulas(args: argparse.Namespace) -> None:
    rows = [
        (*each.premises, each.hypothesis) for each in read_problems(args.table, formulas=True)[0]
    ]
    start = time.perf_counter()
    typed = list(Reader("en", notation="fol").read(rows))
    print(f"ndts reads {len(rows) / (time.perf_counter() - start):.0f} problems a second")
    read = [(row, each) for row, each in zip(rows, typed, strict=True) if not isinstance(each, str)]
    print(f"{len(read)} of {len(rows)} problems are well-formed")
    pairs = [(conjoin(list(map(read_formula, row[:-1]))), read_formula(row[-1])) for row, _ in read]
    compare([each for _, each in read], pairs)


def as_formulas(problem: TypedProblem) -> Pair | None:
    names = PlainNames()
    types = [*problem.axioms.values(), *problem.premises, problem.hypothesis]
    if Survey(*types).is_underspecified:
        return None
    try:
        *given, hypothesis = [from_dts(names.plain(type_)) for type_ in types]
    except FormulaError:
        return None
    pair = conjoin(given), hypothesis
    return pair if all(map(is_first_order, pair)) else None


def sentences(args: argparse.Namespace) -> None:
    """After parsing. The peers take first-order problems, with no knowledge and no anaphor."""
    problems = read_problems(args.problems)[0]
    reasoner = Reasoner()
    lang, conventions = reasoner.setting(problems[0])
    rows = [(*problem.premises, problem.hypothesis) for problem in problems]
    read = Reader(lang, conventions=conventions).read(rows)
    typed = [each for each in read if not isinstance(each, str)]
    prover = reasoner.prover(lang)
    timed("ndts with default knowledge", lambda: [prover.decide(each).label for each in typed])
    plain = [each._replace(convention_axioms={}, literal=None) for each in typed[:500]]
    both = [(each, pair) for each in plain if (pair := as_formulas(each))]
    compare([each for each, _ in both], [pair for _, pair in both])


def scale(_: argparse.Namespace) -> None:
    """Each problem is given twice, so that the second time is that of inference alone."""

    def report(name: str, reasoner: Reasoner, premises: list[str], hypothesis: str) -> None:
        Random(0).shuffle(premises)
        seconds = []
        for _ in range(2):
            start = time.perf_counter()
            result = reasoner.infer(premises, hypothesis)
            seconds.append(time.perf_counter() - start)
        first, again = (f"{1000 * each:,.0f} ms" for each in seconds)
        print(f"{name}: {result.label} ({result.status}), {first}, then {again}", flush=True)

    plain = Reasoner(knowledge=())
    transitive = "all x y z.((r(x,y) & r(y,z)) -> r(x,z))"
    nouns = ["dog", "cat", "farmer", "teacher", "doctor", "girl", "boy", "horse", "pilot", "nurse"]
    verbs = ["see", "like", "follow", "help", "visit", "call", "find", "hear", "greet", "meet"]
    scenes = [f"A {one} {verb}s a {other}." for one, verb, other in product(nouns, verbs, nouns)]
    for size in 100, 1000:
        facts = [f"p(c{n}a)" for n in range(size)]
        report(f"{size} facts", plain, [*facts, "all x.(p(x) -> q(x))"], "q(c50a)")
        rules = [f"all x.(p{n}a(x) -> p{n + 1}a(x))" for n in range(size)]
        report(f"{size} rules", plain, [*rules, "p0a(a)"], f"p{size}a(a)")
        report(f"{size} sentences", plain, scenes[:size], "A dog helps something.")
        chain = [f"r(c{n}a,c{n + 1}a)" for n in range(size // 5)]
        report(f"a chain of {len(chain)}", plain, [*chain, transitive], f"r(c0a,c{len(chain)}a)")
    with tempfile.TemporaryDirectory() as folder:
        rows = [f"parent(n{n // 2}a,n{n}a)" for n in range(1, 100_001)]
        path = Path(folder, "axioms.txt")
        path.write_text("\n".join([*rows, "all x y.(parent(x,y) -> older(x,y))"]))
        report("100,000 axioms", Reasoner(knowledge=(), axioms=path), [], "older(n500a,n1001a)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("formulas")
    command.add_argument("table")
    command.set_defaults(work=formulas)
    command = commands.add_parser("sentences")
    command.add_argument("--problems", default="sick:test")
    command.set_defaults(work=sentences)
    commands.add_parser("scale").set_defaults(work=scale)
    arguments = parser.parse_args()
    arguments.work(arguments)
