"""The prover's speed beside E and Z3, and the panel of a classifier's assumptions.

python benchmarks/inference.py speed [--rules PAIRS] [--oracle RUN --threshold τ]
python benchmarks/inference.py panel RUN
"""

import argparse
import time
from collections.abc import Callable, Sequence

import z3

from ndts.corpora.problems import read_problems
from ndts.inference import Reasoner
from ndts.inference.prover import Prover
from ndts.inference.reading import Reader
from ndts.inference.words import PlainNames
from ndts.logic.formula import Formula, FormulaError, Not, conjoin, is_first_order
from ndts.logic.from_dts import from_dts
from ndts.logic.provers import Z3, TptpProver
from ndts.semantics.problem import TypedProblem

CLASSES = ["麺類", "果物", "野菜", "魚", "楽器", "乗り物"]
# For each class in turn, two members and two near misses; then things far from all of them.
WORDS = [
    *["蕎麦", "うどん", "パン", "スープ", "箸"],
    *["葡萄", "蜜柑", "ジャム", "ケーキ"],
    *["人参", "大根", "豆腐", "畑"],
    *["鮪", "鮭", "鯨", "海老"],
    *["太鼓", "三味線", "楽譜", "歌手"],
    *["自動車", "電車", "道路", "運転手"],
    *["法律", "山"],
]


class QuickZ3(Z3):
    """With one context for all problems, as someone would run it for speed."""

    def _solve(self, script: str, patterns: bool) -> bool | None:
        solver = z3.SimpleSolver()
        solver.set(rlimit=self.budget, ematching=patterns)
        solver.from_string(script)
        return {"sat": True, "unsat": False}.get(str(solver.check()))


def timed(name: str, count: int, work: Callable[[], list[str]]) -> list[str]:
    start = time.perf_counter()
    labels = work()
    print(f"{name}: {count / (time.perf_counter() - start):.0f} pairs a second", flush=True)
    return labels


def as_formulas(problem: TypedProblem) -> tuple[Formula, Formula] | None:
    names = PlainNames()
    types = [*problem.axioms.values(), *problem.premises, problem.hypothesis]
    try:
        *given, hypothesis = [from_dts(names.plain(type_)) for type_ in types]
    except FormulaError:
        return None
    pair = conjoin(given), hypothesis
    return pair if all(map(is_first_order, pair)) else None


def labels_of(
    entails: Callable[[Formula, Formula], bool | None], pairs: Sequence[tuple[Formula, Formula]]
) -> list[str]:
    return [
        "entailment" if entails(p, h) else "contradiction" if entails(p, Not(h)) else "neutral"
        for p, h in pairs
    ]


def speed(args: argparse.Namespace) -> None:
    problems = read_problems(args.problems)[0]
    rows = [(*problem.premises, problem.hypothesis) for problem in problems]
    typed = [each for each in Reader("en").read(rows) if not isinstance(each, str)]
    classifier = None
    if args.oracle:
        from ndts.runs.oracle import load_classifier

        classifier = load_classifier(args.oracle)
    prover = Reasoner(rules=args.rules, classifier=classifier, threshold=args.threshold).prover
    sources = ", ".join(oracle.source for oracle in prover.oracles)
    timed(f"ndts with {sources}", len(typed), lambda: [prover.decide(t).label for t in typed])

    # The peers take first-order problems, with no knowledge and no pronoun left to resolve.
    plain = [each for each in typed[: args.peer_pairs] if "Underspecified" not in repr(each)]
    both = [(each, pair) for each in plain if (pair := as_formulas(each))]
    ours = timed("ndts with none", len(both), lambda: [Prover().decide(t).label for t, _ in both])
    for name, peer in ("E", TptpProver.named("e")), ("Z3", QuickZ3()):
        theirs = timed(name, len(both), lambda peer=peer: labels_of(peer, [p for _, p in both]))
        print(f"  the same label on {sum(map(str.__eq__, ours, theirs))} of {len(both)}")


def panel(args: argparse.Namespace) -> None:
    """For each word and class, the score with which "every C is cheap" proves "W is cheap"."""
    from ndts.runs.oracle import load_classifier

    classifier = load_classifier(args.run)
    reasoner = Reasoner("ja", knowledge=(), classifier=classifier)
    print(f"τ = {classifier.threshold:.2f}; bold where the proof is found\n")
    print("| |", " | ".join(CLASSES), "|\n|" + "---|" * (len(CLASSES) + 1))
    for word in WORDS:
        cells = []
        scores = classifier.implies([(word, class_) for class_ in CLASSES])
        for class_, score in zip(CLASSES, scores, strict=True):
            is_proved = reasoner.infer(f"すべての{class_}は安い", f"{word}は安い").proof
            cell = "-" if score is None else f"{score:.2f}"
            cells.append(f"**{cell}**" if is_proved else cell)
        print(f"| {word} |", " | ".join(cells), "|")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("speed")
    command.add_argument("--problems", default="sick:test")
    command.add_argument("--peer-pairs", type=int, default=500)
    command.add_argument("--rules")
    command.add_argument("--oracle")
    command.add_argument("--threshold", type=float)
    command.set_defaults(work=speed)
    command = commands.add_parser("panel")
    command.add_argument("run")
    command.set_defaults(work=panel)
    arguments = parser.parse_args()
    arguments.work(arguments)
