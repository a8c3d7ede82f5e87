"""Time `ndts score` and `ndts match` beside their peers: whole processes, on the same cores.

The pairs are test formulas of sick_formulas, each altered at random. Needs NDTS_DATA and Linux.
"""

import argparse
import csv
import json
import os
import re
import shlex
import sys
import tempfile
from pathlib import Path
from random import Random

from processes import CORES, NDTS, measure

UNDECIDED = {"unknown", "unsupported"}


def altered(formula: str, other: str, random: Random) -> str:
    """The formula with its variables renamed, and mostly with an error such as parsers make."""

    def replace_one(pattern: str, replacement: str) -> str:
        if not (places := list(re.finditer(pattern, formula))):
            return formula
        place = random.choice(places)
        return formula[: place.start()] + place.expand(replacement) + formula[place.end() :]

    options = [
        formula,
        formula,
        other,
        formula[1:] if formula.startswith("-") else f"-{formula}",
        re.sub("subj|obj", lambda role: "obj" if role[0] == "subj" else "subj", formula),
        replace_one(r"_\w+(?=\()", "_thing"),
        replace_one(r"_\w+\(\w+\) & ", ""),
        replace_one(r"_\w+\((\w+)\) & ", r"\g<0>_big(\1) & "),
        replace_one(r"(?<=[(,])x\d+", random.choice(re.findall(r"[ex]\d+", formula))),
        replace_one(r"\)", ""),
    ]
    return re.sub(r"\b([ex])(?=\d)", r"\g<1>9", random.choice(options))


def write_pairs(data: Path, folder: Path, count: int, seed: int) -> None:
    with (data / "sick_formulas/raw/test.csv").open(encoding="utf-8") as file:
        formulas = [row["formula"] for row in csv.DictReader(file)]
    random = Random(seed)
    with (
        (folder / "gold").open("w") as gold_file,
        (folder / "pred").open("w") as pred_file,
        (folder / "pairs").open("w") as pairs_file,
    ):
        for _ in range(count):
            gold, other = random.sample(formulas, 2)
            predicted = altered(gold, other, random)
            print(gold, file=gold_file)
            print(predicted, file=pred_file)
            print(json.dumps({"gold": gold, "pred": predicted}), file=pairs_file)


def timed(name: str, command: list[str], runs: int, ours: float = 0) -> tuple[float, str]:
    """Print the median time and the largest process's memory; return the time and the output."""
    usage = sorted(measure(command) for _ in range(runs))[runs // 2]
    ratio = f"{usage.seconds / ours:6.1f} times as long" if ours else f"{usage.megabytes:6.0f} MB"
    print(f"{name:28}{usage.seconds:8.2f} s{ratio}", flush=True)
    return usage.seconds, usage.output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--runs", type=int, default=3, help="of ndts; each peer runs once")
    parser.add_argument("--alone", action="store_true", help="time only `ndts score`")
    parser.add_argument("--peer", help="a judge that prints verdicts; takes {pairs} and {cores}")
    parser.add_argument("--counter", help="Counter's command; takes {gold}, {pred} and {cores}")
    args, data = parser.parse_args(), Path(os.environ["NDTS_DATA"])
    print(f"{args.pairs:,} pairs, {CORES} core(s)")
    with tempfile.TemporaryDirectory() as name:
        write_pairs(data, Path(name), args.pairs, args.seed)
        score = [NDTS, "score", f"{name}/gold", f"{name}/pred", "--json"]
        ours, output = timed("ndts score", score, args.runs)
        if args.alone:
            return
        verdicts = [item["verdict"] for item in json.loads(output)["items"]]
        own_peer = shlex.join([sys.executable, str(Path(__file__).with_name("nltk_z3_judge.py"))])
        for title, peer in ("NLTK and Z3", own_peer + " {pairs} {cores}"), ("--peer", args.peer):
            if peer:
                command = shlex.split(peer.format(pairs=f"{name}/pairs", cores=CORES))
                both = zip(verdicts, timed(title, command, 1, ours)[1].split(), strict=True)
                differing = sum(mine != theirs for mine, theirs in both if theirs not in UNDECIDED)
                print(f"  {differing} of its verdicts differ")
    gold, predicted = str(data / "pmb/gold_dev.clf"), str(data / "pmb/boxer_dev.clf")
    ours, _ = timed("ndts match, 682 PMB pairs", [NDTS, "match", gold, predicted], args.runs)
    if args.counter:
        command = shlex.split(args.counter.format(gold=gold, pred=predicted, cores=CORES))
        timed("Counter", command, 1, ours)


if __name__ == "__main__":
    main()
