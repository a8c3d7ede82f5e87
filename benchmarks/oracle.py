"""What a network adds to the prover, beside the prover alone and the network alone.

python benchmarks/oracle.py panel RUN
python benchmarks/oracle.py pairs PAIRS [--oracle NAME] [--conventions LIST] [--rules PAIRS]
"""

import argparse
from dataclasses import replace
from random import Random

import torch
from torchmetrics.functional.classification import binary_average_precision

from ndts.corpora.problems import read_problems
from ndts.inference import Inference, Reasoner, summarise
from ndts.runs.oracle import load_classifier, load_oracle

# Model-written. For each class in turn its members and then near misses, in both languages.
PANEL = [
    ("麺類/noodle", "蕎麦/soba うどん/udon", "パン/bread スープ/soup 箸/chopstick キャビア/caviar"),
    ("果物/fruit", "葡萄/grape 蜜柑/tangerine", "ジャム/jam ケーキ/cake"),
    ("野菜/vegetable", "人参/carrot 大根/radish", "豆腐/tofu 畑/field"),
    ("魚/fish", "鮪/tuna 鮭/salmon", "鯨/whale 海老/shrimp"),
    ("楽器/instrument", "太鼓/drum 三味線/shamisen", "楽譜/score 歌手/singer"),
    ("乗り物/vehicle", "自動車/car 電車/train", "道路/road 運転手/driver 法律/law 山/mountain"),
]
EXAMPLES = [
    ["すべての麺類は安い", "ラーメンは麺類である", "ラーメンは安い"],
    ["all x.(noodle(x) -> cheap(x))", "noodle(ramen)", "cheap(ramen)"],
]


def panel(args: argparse.Namespace) -> None:
    """For each word and class, whether "every C is cheap" proves "W is cheap"."""
    classifier = load_classifier(args.run)
    is_english = classifier.lang == "en"
    rows = [[[w.split("/")[is_english] for w in cell.split()] for cell in row] for row in PANEL]
    words = [word for _, members, others in rows for word in (*members, *others)]
    cells = [(word, name, word in members) for word in words for [name], members, _ in rows]
    scores = [score or 0.0 for score in classifier.implies([cell[:2] for cell in cells])]
    reasoner = Reasoner(classifier.lang, knowledge=(), classifier=classifier)
    proved = []
    for (word, name, is_true), score in zip(cells, scores, strict=True):
        if is_english:
            result = reasoner.infer(f"all x.({name}(x) -> cheap(x))", f"cheap({word})")
        else:
            result = reasoner.infer(f"すべての{name}は安い", f"{word}は安い")
        proved += [is_true] * bool(result.proof)
        if is_true or score > classifier.threshold / 2:
            print(word, name, f"{score:.2f}", is_true, result.status, sep="\t")
    truth = torch.tensor([is_true for *_, is_true in cells])
    ranking = binary_average_precision(torch.tensor(scores), truth.long())
    print(
        f"τ = {classifier.threshold:.2f}: proved {sum(proved)} of {truth.sum()} true cells and "
        f"{proved.count(False)} of {(~truth).sum()} false ones; average precision {ranking:.2f}"
    )
    reasoner = Reasoner(classifier.lang, classifier=classifier)
    for word in words[:6]:
        hypothesis = f"cheap({word})" if is_english else f"{word}は安い"
        result = reasoner.infer(EXAMPLES[is_english], hypothesis)
        print("The paper's example:", hypothesis, result.label, *result.assumptions)


def pairs(args: argparse.Namespace) -> None:
    problems, lang = read_problems(args.pairs)
    problems = [problem for problem in problems if problem.label]
    problems = Random(args.seed).sample(problems, min(args.sample or len(problems), len(problems)))
    encoder = load_oracle(args.oracle)

    def report(name: str, results: list[Inference]) -> None:
        scores = summarise(results)
        print(f"{name}: {scores['accuracy']:.1%} at precision {scores['precision'] or 0:.1%}")

    for name, each in ("prover", None), ("prover and encoder", encoder):
        reasoner = Reasoner(
            lang,
            conventions=args.conventions,
            rules=args.rules,
            encoder=each,
            threshold=each and args.threshold,
        )
        report(name, results := reasoner.infer_all(problems))
    lang = reasoner.setting(problems[0]).lang
    judged = encoder.judge([(" ".join(p.premises), p.hypothesis) for p in problems], lang)
    labels = [
        max((a, "entailment"), (b, "contradiction"), (1 - a - b, "neutral"))[1] for a, b in judged
    ]
    pairs_ = zip(results, labels, strict=True)
    own = [replace(it, decision=it.decision._replace(label=label)) for it, label in pairs_]
    report("encoder", own)
    print(f"majority: {summarise(own)['majority']:.1%} of {len(problems):,} pairs", flush=True)
    for result in results if args.assumptions else ():
        for each in [each for each in result.assumptions if each["source"] == "encoder"]:
            problem = result.problem
            cells = *problem.premises, problem.hypothesis, each["statement"]
            print(result.label == problem.label, *cells, sep="\t")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("panel")
    command.add_argument("run")
    command.set_defaults(work=panel)
    command = commands.add_parser("pairs")
    command.add_argument("pairs")
    command.add_argument("--oracle", default="pretrained")
    command.add_argument("--conventions")
    command.add_argument("--rules")
    command.add_argument("--threshold", type=float)
    command.add_argument("--sample", type=int)
    command.add_argument("--seed", type=int, default=0)
    command.add_argument("--assumptions", action="store_true", help="also list the encoder's")
    command.set_defaults(work=pairs)
    arguments = parser.parse_args()
    arguments.work(arguments)
