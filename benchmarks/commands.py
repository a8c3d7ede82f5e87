"""Time each command and its Python function at one item, the usual size and ten times that.

python benchmarks/commands.py
python benchmarks/commands.py infer parse_ja

Each time is that of a fresh process with nothing cached, which writes its results to a file. The
inputs are test splits, to which nothing was tuned. Needs NDTS_DATA and Linux.
"""

import argparse
import csv
import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from judge_speed import write_pairs
from processes import CORES, NDTS, measure

TRAINING = ["model=ntn_socher", "data=facts", "data.lang=en", "draws=1", "trainer.max_epochs=3"]


class Case(NamedTuple):
    """The command and the program run in a folder that `prepare` has filled for a size."""

    unit: str
    sizes: tuple[int, int, int]
    prepare: Callable[[int], None]
    words: list[str]
    program: str


def write_lines(name: str, lines: Iterable[str]) -> None:
    Path(name).write_text("".join(f"{line}\n" for line in lines), "utf-8")


def repeated(items: Iterable[str], size: int) -> Iterable[str]:
    """For the commands that cache nothing, where a corpus is too small."""
    return islice(cycle(items), size)


def facts(size: int, split: str = "train") -> None:
    from ndts.corpora.triples import triples

    rows = repeated(map("\t".join, triples("wn11", split)[0]), size)
    write_lines("facts.tsv", ["relation\thead\ttail", *rows])


def trained_run() -> Path:
    """Trained once, beside the folders of all cases."""
    if not (run := Path("../run").resolve()).exists():
        facts(5000)
        measure([NDTS, "train", *TRAINING, "data.path=facts.tsv", f"hydra.run.dir={run}"])
    return run


def questions(size: int) -> None:
    trained_run()
    facts(size, "test")


def sentences(corpus: str, size: int) -> None:
    from ndts.corpora.problem_table import distinct_sentences
    from ndts.corpora.problems import read_problems

    write_lines("sentences.txt", distinct_sentences(read_problems(corpus)[0])[:size])


def problems(corpus: str, size: int) -> None:
    from ndts.corpora.problems import read_problems

    chosen = read_problems(corpus)[0][:size]
    rows = ({"premises": each.premises, "hypothesis": each.hypothesis} for each in chosen)
    write_lines("problems.jsonl", map(json.dumps, rows))


def formulas(size: int) -> None:
    with Path(os.environ["NDTS_DATA"], "sick_formulas/raw/test.csv").open(encoding="utf-8") as file:
        write_lines(
            "formulas.txt", repeated((row["formula"] for row in csv.DictReader(file)), size)
        )


def formula_pairs(size: int) -> None:
    write_pairs(Path(os.environ["NDTS_DATA"]), Path(), size, seed=1)


def structures(size: int) -> None:
    for name, source in ("gold", "gold_dev.clf"), ("pred", "boxer_dev.clf"):
        text = Path(os.environ["NDTS_DATA"], "pmb", source).read_text("utf-8")
        blocks = re.split(r"\n\s*\n", text.strip())
        write_lines(name, (f"{block}\n" for block in repeated(blocks, size)))


def runs(size: int) -> None:
    """Copies of one run, as five seeds of each of several learning rates."""
    import yaml

    run = trained_run()
    for number in range(size):
        copy = shutil.copytree(run, Path(f"runs/{number}"), ignore=shutil.ignore_patterns("*.ckpt"))
        group, seed = divmod(number, 5)
        record = json.loads((run / "run.json").read_bytes()) | {"seed": seed}
        config = yaml.safe_load((run / "config.yaml").read_bytes()) | {"seed": seed}
        config["model"]["lr"] *= 1 + group
        (copy / "run.json").write_text(json.dumps(record))
        (copy / "config.yaml").write_text(yaml.safe_dump(config))


TRAIN = [*TRAINING, "data.path=facts.tsv", "hydra.run.dir=out"]
PARSE = """
from ndts.corpora.text import read_lines
from ndts.grammar import parse_corpus
for meaning in parse_corpus(read_lines("sentences.txt"), lang="{lang}"):
    print(meaning.type)
"""
INFER = """
from ndts.corpora.problems import read_problems
from ndts.inference import Reasoner
for result in Reasoner().infer_all(read_problems("problems.jsonl")[0]):
    print(result.label, result.status)
"""
PREDICT = """
from ndts.runs.loading import load_predictor
for item in load_predictor("../run").predict_file("facts.tsv"):
    print(item["result"])
"""
CONVERT = """
from ndts.corpora.text import read_lines
from ndts.logic.notations import write_formula
from ndts.logic.reader import read_formula
for line in read_lines("formulas.txt"):
    print(write_formula(read_formula(line), "unicode"))
"""
SCORE = f"""
from ndts.corpora.text import read_lines
from ndts.logic.judge import judge_all
from ndts.logic.summary import Outcome, intervals, scores
judged = judge_all(read_lines("gold"), read_lines("pred"), jobs={CORES})
outcomes = [Outcome.of(each.verdict, each.match) for each in judged]
print(scores(outcomes), intervals(outcomes))
"""
MATCH = """
from ndts.corpora.text import read_lines
from ndts.logic.clauses import read_clauses
from ndts.logic.matching import match_clauses
from ndts.logic.summary import Outcome, intervals, scores
gold, predicted = (read_clauses(read_lines(name)) for name in ("gold", "pred"))
outcomes = [Outcome.of(None, match) for match in map(match_clauses, gold, predicted)]
print(scores(outcomes), intervals(outcomes))
"""
REPORT = """
from ndts.report import compare_runs
comparison = compare_runs(["runs"])
print(comparison.text(), comparison.html())
"""
CASES = {
    # Fewer facts can't be split.
    "train": Case(
        "facts",
        (100, 3000, 30_000),
        facts,
        ["train", *TRAIN],
        f"from ndts.runs.entry import train; train({TRAIN})",
    ),
    "predict": Case(
        "facts", (1, 5000, 50_000), questions, ["predict", "../run", "facts.tsv"], PREDICT
    ),
    **{
        f"parse_{lang}": Case(
            "sentences",
            (1, 300, 3000),
            partial(sentences, corpus),
            ["parse", "sentences.txt"],
            PARSE.format(lang=lang),
        )
        for lang, corpus in {"en": "snli:test", "ja": "jsick:test"}.items()
    },
    **{
        f"infer_{lang}": Case(
            "problems",
            (1, 200, 2000),
            partial(problems, corpus),
            ["infer", "problems.jsonl"],
            INFER,
        )
        for lang, corpus in {"en": "snli:test", "ja": "jsick:test"}.items()
    },
    "convert": Case(
        "formulas",
        (1, 2000, 20_000),
        formulas,
        ["convert", "formulas.txt", "--from", "fol", "--to", "unicode"],
        CONVERT,
    ),
    "score": Case("pairs", (1, 2000, 20_000), formula_pairs, ["score", "gold", "pred"], SCORE),
    "match": Case(
        "pairs", (1, 682, 6820), structures, ["match", "gold", "pred", "--ill", "score"], MATCH
    ),
    "report": Case("runs", (1, 15, 150), runs, ["report", "runs", "--html", "page.html"], REPORT),
}


def time_case(name: str, scratch: Path, size: int) -> None:
    case, folder = CASES[name], scratch / f"{name}-{size}"
    folder.mkdir()
    os.chdir(folder)
    # In another process, since a child's peak memory is never reported as less than its parent's.
    with ProcessPoolExecutor(1) as pool:
        pool.submit(case.prepare, size).result()
    cells = []
    for command in [NDTS, *case.words], [sys.executable, "-c", case.program]:
        usage = measure(command, NDTS_CACHE=str(folder / "out" / "cache"))
        shutil.rmtree(folder / "out", ignore_errors=True)
        cells.append(f"{usage.seconds:7.2f} | {usage.cpu_seconds:7.2f} | {usage.megabytes:5.0f}")
    amount = f"{size:,} {case.unit if size > 1 else case.unit.removesuffix('s')}"
    print(f"| {name:8} | {amount:>16} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help=f"of {', '.join(CASES)}, or how one starts")
    parser.add_argument("--sizes", type=int, choices=(1, 2, 3), default=3, help="the first few")
    args = parser.parse_args()
    if not (names := [name for name in CASES if name.startswith(tuple(args.names) or "")]):
        parser.error(f"choose from {', '.join(CASES)}")
    print(f"{CORES} core(s). Wall time, CPU time and peak memory of the command, then of Python.\n")
    print("| Command  |            Input | Wall, s |  CPU, s |    MB | Wall, s |  CPU, s |    MB |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            for size in CASES[name].sizes[: args.sizes]:
                time_case(name, Path(scratch), size)


if __name__ == "__main__":
    main()
