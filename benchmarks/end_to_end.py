"""From raw text to answers, beside an NLI encoder that labels the same pairs on the same cores.

python benchmarks/end_to_end.py snli:test
python benchmarks/end_to_end.py jsick:test
python benchmarks/end_to_end.py sick:test --with-oracle

Each side gives only labels, and is a fresh process that loads its models. Ours starts with no
parse cached. The encoder gets its pairs sorted by length, and counts with the faster of its two
number formats.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ENCODERS = {
    "snli": "cross-encoder/nli-deberta-v3-xsmall",
    "sick": "cross-encoder/nli-deberta-v3-xsmall",
    "jsick": "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7",
}
BATCH = 64


def encode(path: str, name: str, dtype: str) -> None:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    pairs = [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]
    pairs.sort(key=lambda pair: len(pair["premise"]) + len(pair["hypothesis"]))
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name, dtype=getattr(torch, dtype))
    right = 0
    with torch.inference_mode():
        for start in range(0, len(pairs), BATCH):
            batch = pairs[start : start + BATCH]
            texts = [[pair[side] for pair in batch] for side in ("premise", "hypothesis")]
            labels = model(**tokenizer(*texts, padding=True, return_tensors="pt")).logits.argmax(1)
            names = [model.config.id2label[label].lower() for label in labels.tolist()]
            right += sum(pair["label"] == each for pair, each in zip(batch, names, strict=True))
    print(f"accuracy {right / len(pairs)}")


def timed(name: str, command: list[str], count: int, **variables: str) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, env=os.environ | variables, check=True, stdout=subprocess.PIPE)
    seconds = time.perf_counter() - start
    accuracy = float(re.findall(rb"accuracy ([\d.]+)", done.stdout)[-1])
    print(f"{name}: {seconds:.1f} s, {count / seconds:.0f} pairs a second, accuracy {accuracy:.3f}")
    return seconds


def compare(corpus: str, count: int, dtypes: list[str], with_oracle: bool) -> None:
    from huggingface_hub import snapshot_download

    from ndts.corpora.problems import read_problems
    from ndts.semantics.conventions import OF_CORPUS

    family = corpus.partition(":")[0]
    labelled = [problem for problem in read_problems(corpus)[0] if problem.label]
    # A run of pairs, so that premises repeat as they do in the corpus.
    start = random.Random(0).randrange(len(labelled) - count + 1)
    rows = [
        {"premise": each.premises[0], "hypothesis": each.hypothesis, "label": each.label}
        for each in labelled[start : start + count]
    ]
    encoder = snapshot_download(
        ENCODERS[family], allow_patterns=["*.json", "*.model", "*.safetensors"]
    )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pairs.jsonl")
        path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), "utf-8")
        ndts = str(Path(sys.executable).with_name("ndts"))
        infer = [ndts, "infer", str(path), "--conventions", ",".join(OF_CORPUS[family])]
        infer += ["--oracle", encoder] * with_oracle
        ours = timed("ndts", infer, count, NDTS_CACHE=folder)
        theirs = min(
            timed(
                f"encoder in {dtype}",
                [sys.executable, __file__, "--encode", str(path), encoder, dtype],
                count,
            )
            for dtype in dtypes
        )
    print(f"ndts is {theirs / ours:.2f} times as fast as {ENCODERS[family]}")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description="Time inference from raw text.")
    options.add_argument("corpus", nargs="?", default="snli:test")
    options.add_argument("--pairs", type=int, default=2000)
    options.add_argument("--dtypes", nargs="+", default=["bfloat16", "float32"])
    options.add_argument("--with-oracle", action="store_true", help="ndts asks that encoder too")
    options.add_argument("--encode", nargs=3, help=argparse.SUPPRESS)
    args = options.parse_args()
    if args.encode:
        encode(*args.encode)
    else:
        compare(args.corpus, args.pairs, args.dtypes, args.with_oracle)
