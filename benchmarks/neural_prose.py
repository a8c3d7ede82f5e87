"""Trained English models on text that has no gold formulas, beside the grammar.

python benchmarks/neural_prose.py FILE RUN…   FILE has a sentence a line; a RUN is of either task
"""

import argparse
from pathlib import Path
from statistics import fmean

import yaml

from ndts.corpora.text import read_lines
from ndts.datamodules.generation.baselines import lemmas
from ndts.datamodules.grammar_pairs import with_formulas
from ndts.encoding.parsing.examples import Parse, ParsingExample
from ndts.inference.wording_scores import bleu, round_trips, share
from ndts.models.parsing.scores import score_parses
from ndts.runs.loading import load_predictor


def parsed(sentences: list[str], kind: str) -> dict[str, str]:
    pairs = {text: formula for text, formula in with_formulas(sentences, kind, "en") if formula}
    print(f"the grammar gives {len(pairs)} of {len(sentences)} sentences a {kind} formula")
    return pairs


def parser(run: Path, sentences: list[str]) -> None:
    """The grammar's formula stands in for gold, so this is agreement and not accuracy."""
    pairs, items = parsed(sentences, "fol"), load_predictor(run).predict(sentences)
    print(f"the parser gives {fmean('result' in item for item in items):.1%} a formula")
    outputs = {it["input"]: Parse(it.get("result") or it.get("output", "")) for it in items}
    examples = [ParsingExample(text, formula, "", False) for text, formula in pairs.items()]
    scores, _ = score_parses(examples, [outputs[text] for text in pairs])
    for key in sorted(scores):
        if key == "f1" or key == "equivalent" or "size" in key:
            print(f"against the grammar, {key}: {scores[key]:.3f}")


def generator(run: Path, sentences: list[str], kind: str) -> None:
    pairs = parsed(sentences, kind)
    formulas = list(pairs.values())
    written = [item.get("result", "") for item in load_predictor(run).predict(formulas)]
    for name, outputs in ("generator", written), ("lemmas", list(map(lemmas, formulas))):
        back = share(round_trips(outputs, formulas, kind))
        print(f"{name}: BLEU {bleu(outputs, list(pairs)):.1f}, round trip {back:.1%}")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description="Measure neural models on prose.")
    options.add_argument("file", type=Path)
    options.add_argument("runs", type=Path, nargs="+")
    args = options.parse_args()
    lines = list(filter(None, read_lines(args.file, "utf-8")))
    for folder in args.runs:
        data = yaml.safe_load((folder / "config.yaml").read_text("utf-8"))["data"]
        print(folder)
        if "formulas" in data:
            generator(folder, lines, data["formulas"])
        else:
            parser(folder, lines)
