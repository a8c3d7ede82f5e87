"""Coverage, speed, agreement with ccg2lambda and the audit samples of the grammars.

python benchmarks/grammar.py coverage --corpus wnja
python benchmarks/grammar.py audit --corpus snli --seed 0
python benchmarks/grammar.py speed --corpus jsick
python benchmarks/grammar.py agreement
"""

import argparse
import hashlib
import os
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from ndts.corpora import jsick, snli, wnja
from ndts.corpora.formula_pairs import sick_pairs
from ndts.corpora.text import read_lines
from ndts.dts import read
from ndts.grammar import Parser, parse_corpus
from ndts.logic.judge import judge
from ndts.logic.notations import write_meaning
from ndts.semantics.conventions import OF_CORPUS

LANGUAGE_OF = {"wnja": "ja", "jsick": "ja", "snli": "en", "prose/en": "en", "prose/ja": "ja"}
PROSE_DEVELOPED = 350  # lines
STOCK_PIPELINES = {"ja": "ja_ginza", "en": "en_core_web_md"}


def split(corpus: str) -> tuple[list[str], list[str]]:
    """The part that the grammar was developed on, and the part held out."""
    if corpus == "wnja":
        every = list(wnja.examples())
        developed = [text for text in every if hashlib.sha256(text.encode()).digest()[0] < 128]
    elif corpus.startswith("prose"):
        every = read_lines(Path(os.environ["NDTS_DATA"], f"{corpus}.txt"))
        developed = every[:PROSE_DEVELOPED]
    elif corpus == "jsick":
        developed, every = jsick.sentences("train"), jsick.sentences("test")
    else:
        developed, every = snli.sentences("dev"), snli.sentences("test")
    seen = set(developed)
    return developed, [text for text in every if text not in seen]


def coverage(corpus: str) -> None:
    developed, held_out = split(corpus)
    for part, sentences in ("all", developed + held_out), ("held out", held_out):
        meanings = parse_corpus(sentences, LANGUAGE_OF[corpus], None, OF_CORPUS.get(corpus, ()))
        reasons = Counter(each.error.partition(":")[0] for each in meanings if each.error)
        share = 1 - reasons.total() / len(sentences)
        print(f"{part}: {share:.2%} of {len(sentences):,}; failures: {reasons.most_common()}")


def audit(corpus: str, seed: int) -> None:
    sample = random.Random(seed).sample(split(corpus)[1], 100)
    for number, meaning in enumerate(
        parse_corpus(sample, LANGUAGE_OF[corpus], None, OF_CORPUS.get(corpus, ())), 1
    ):
        print(f"{number} {meaning.text}\n    {meaning.type or meaning.error}")


def agreement(part: str) -> None:
    """On the rows of one split of sick_formulas, where a failed parse counts as ill-formed."""
    parser = Parser("en", conventions="ccg2lambda")
    pairs = sick_pairs("raw")
    seen = {pair.sentence for pair in pairs if pair.split == "train"}
    rows = [(pair.sentence, pair.formula) for pair in pairs if pair.split == part]
    verdicts: dict[str, Counter[str]] = {group: Counter() for group in ("all", "seen", "unseen")}
    for (text, gold), meaning in zip(
        rows,
        parse_corpus([row[0] for row in rows], "en", conventions=parser.conventions),
        strict=True,
    ):
        formula = meaning.type and write_meaning(parser.conventional(read(meaning.type)), "fol")
        for group in "all", "seen" if text in seen else "unseen":
            verdicts[group][judge(gold, formula or "").verdict.value] += 1
    for group, counts in verdicts.items():
        shares = {verdict: f"{count / counts.total():.1%}" for verdict, count in counts.items()}
        print(f"{group} ({counts.total():,} rows): {shares}")


def speed(corpus: str) -> None:
    """Models are loaded first. At 1,000 sentences, each side stays in this process."""
    import spacy

    lang = LANGUAGE_OF[corpus]
    *sentences, first = random.Random(0).sample(split(corpus)[1], 1001)
    stock = spacy.load(STOCK_PIPELINES[lang])
    steps: dict[str, Callable[[list[str]], object]] = {
        "the stock pipeline": lambda texts: list(stock.pipe(texts)),
        "the pipeline as we run it": Parser(lang).language.analyse,
        "parse_corpus": lambda texts: parse_corpus(texts, lang),
        "parse_corpus, cached": lambda texts: parse_corpus(texts, lang),
    }
    seconds = []
    with tempfile.TemporaryDirectory() as cache:
        os.environ["NDTS_CACHE"] = cache
        for step, work in steps.items():
            work([first])
            start = time.perf_counter()
            work(sentences)
            seconds.append(time.perf_counter() - start)
            print(f"{step}: {len(sentences) / seconds[-1]:,.0f} sentences a second")
    shipped, trimmed, whole, _ = seconds
    own = whole - trimmed
    print(f"our steps add {own / shipped:.0%} of the stock time, or {own / trimmed:.0%} as run")
    print(f"parse_corpus is {shipped / whole:.2f} times as fast as the stock pipeline alone")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description="Measure the grammars.")
    options.add_argument("measure", choices=("coverage", "audit", "agreement", "speed"))
    options.add_argument("--corpus", choices=LANGUAGE_OF, default="wnja")
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--split", choices=("train", "trial", "test"), default="test")
    args = options.parse_args()
    if args.measure == "audit":
        audit(args.corpus, args.seed)
    elif args.measure == "agreement":
        agreement(args.split)
    else:
        (coverage if args.measure == "coverage" else speed)(args.corpus)
