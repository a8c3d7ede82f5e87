"""The tables, the limits and the speed of sentence generation.

python benchmarks/generation.py tables SWEEP   the paper's Tables 1 to 3, of generation_paper
python benchmarks/generation.py gaps RUN       BLEU if the formulas held what they leave open
python benchmarks/generation.py speed RUN      against two plain peers, on the run's test formulas
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

import torch
import yaml
from nltk.sem import Expression
from torch import nn

from ndts.encoding.generation.copy_steps import END, Step
from ndts.encoding.generation.copying import alignment
from ndts.encoding.generation.realisers import EnglishRealiser
from ndts.encoding.generation.wording import GenerationPair, words
from ndts.inference.wording_scores import bleu, grammar_formulas
from ndts.runs.loading import load_predictor

EXAMPLE = "Two surgeons are having lunch."
TABLE_1 = "source_vocabulary", "target_vocabulary", "longest_source", "longest_target"
SCORES = ["test/bleu_paper", "test/bleu", "test/bleu_shuffled", "test/round_trip"]
BASELINES = [
    f"baseline/{name}{score}"
    for name in ("nearest", "lemmas")
    for score in ("_bleu_paper", "", "_round_trip")
]
PEER_BATCH, PEER_WIDTH, PEER_VOCABULARY = 64, 128, 5000


def predictions(run: Path) -> list[dict]:
    return list(map(json.loads, (run / "predictions.jsonl").read_text("utf-8").splitlines()))


def tables(sweep: Path) -> None:
    """Means and standard deviations over the seeds. The example is the first seed's."""
    runs = defaultdict(list)
    for file in sorted(sweep.glob("*/metrics.json")):
        config = yaml.safe_load((file.parent / "config.yaml").read_text())
        runs[config["data"]["linearisation"]].append(file)

    def cell(files: list[Path], key: str) -> str:
        scale = 100 if "round_trip" in key else 1
        values = [scale * json.loads(file.read_text())[key] for file in files]
        spread = f" ± {stdev(values):.1f}" if len(set(values)) > 1 else ""
        return f"{round(fmean(values), 1):,g}{spread}"

    print(f"| | {' | '.join(runs)} |\n{'|---' * (len(runs) + 1)}|")
    print("| seeds", *[f"| {len(files)}" for files in runs.values()], "|")
    for key in [f"data/{name}" for name in TABLE_1] + SCORES + BASELINES:
        print("|", key, *[f"| {cell(files, key)}" for files in runs.values()], "|")
    print(f"\n| sentence | {EXAMPLE} |\n|---|---|")
    for way, (file, *_) in runs.items():
        [item] = load_predictor(file.parent).predict(grammar_formulas([EXAMPLE]))
        print(f"| {way} | {item.get('result') or item['error']} |")


def gaps(run: Path) -> None:
    """Keep each output's order of words, but write some of them as the reference does."""
    rows, realiser = [row for row in predictions(run) if row["result"]], EnglishRealiser()
    for title, kinds in {
        "as generated": (),
        "final punctuation": ("end",),
        "verbs: auxiliary, tense and aspect": ("event",),
        "nouns and modifiers: determiner and number": ("thing", "name", "modifier"),
        "all three": ("end", "event", "thing", "name", "modifier"),
    }.items():
        outputs = []
        for row in rows:
            output, gold = (GenerationPair(row[it], row["input"], "") for it in ("result", "gold"))
            graph, ours = alignment(output, realiser, True)
            theirs = dict(alignment(gold, realiser, True)[1])
            steps = [
                Step(node, theirs.get(node, action))
                if ("end" if node == END else graph.nodes[node].kind) in kinds
                else Step(node, action)
                for node, action in ours
            ]
            outputs.append(realiser.sentence(steps, graph.nodes, capital=True))
        print(f"{title}: {bleu(outputs, [row['gold'] for row in rows]):.1f}")


class AttentionLstm(nn.Module):
    """The textbook model (Luong et al. 2015), with no copying."""

    def __init__(self) -> None:
        super().__init__()
        self.embedding = nn.Embedding(PEER_VOCABULARY, PEER_WIDTH)
        self.encoder = nn.LSTM(PEER_WIDTH, PEER_WIDTH, batch_first=True, bidirectional=True)
        self.decoder = nn.LSTMCell(PEER_WIDTH, 2 * PEER_WIDTH)
        self.combine = nn.Linear(4 * PEER_WIDTH, PEER_WIDTH)
        self.output = nn.Linear(PEER_WIDTH, PEER_VOCABULARY)

    def write(self, ids: torch.Tensor, steps: int) -> list:
        states, _ = self.encoder(self.embedding(ids))
        memory, written = (states[:, -1], states[:, -1]), [ids[:, 0]]
        for _ in range(steps):
            memory = self.decoder(self.embedding(written[-1]), memory)
            scores = (states @ memory[0][..., None]).masked_fill(ids[..., None] == 0, -torch.inf)
            context = (scores.softmax(1).mT @ states)[:, 0]
            written.append(
                self.output(self.combine(torch.cat([context, memory[0]], 1)).tanh()).argmax(1)
            )
        return torch.stack(written, 1).tolist()


class SmallBart(nn.Module):
    """transformers' `generate`, on two layers a side."""

    def __init__(self) -> None:
        from transformers import BartConfig, BartForConditionalGeneration

        super().__init__()
        sizes = {"layers": 2, "attention_heads": 4, "ffn_dim": 2 * PEER_WIDTH}
        both = {f"{side}_{key}": sizes[key] for side in ("encoder", "decoder") for key in sizes}
        config = BartConfig(vocab_size=PEER_VOCABULARY, d_model=PEER_WIDTH, **both)
        self.model = BartForConditionalGeneration(config)

    def write(self, ids: torch.Tensor, steps: int) -> list:
        limits = {"min_new_tokens": steps, "max_new_tokens": steps}
        return self.model.generate(ids, attention_mask=ids > 0, **limits).tolist()


@torch.inference_mode()
def run_peer(model: nn.Module, formulas: list[str], lengths: list[int]) -> None:
    """Untrained, so it is told to write as many words as we did. NLTK reads the formulas."""
    index: dict[str, int] = {}
    rows = []
    for formula, length in zip(formulas, lengths, strict=True):
        tokens = re.findall(r"\w+|[^\s.]", str(Expression.fromstring(formula)))
        ids = [index.setdefault(token, len(index) % (PEER_VOCABULARY - 3) + 3) for token in tokens]
        rows.append((length, ids))
    rows.sort(key=lambda row: row[0])
    for start in range(0, len(rows), PEER_BATCH):
        batch = rows[start : start + PEER_BATCH]
        padded = nn.utils.rnn.pad_sequence([torch.tensor(ids) for _, ids in batch], True)
        model.write(padded, batch[-1][0] + 1)


def speed(run: Path, repeats: int) -> None:
    """The best of some repeats, with the models loaded. No result is cached between them."""
    rows, predictor = predictions(run), load_predictor(run)
    formulas, lengths = [row["input"] for row in rows], [len(words(row["result"])) for row in rows]

    def ours(beam: int, inputs: list[str] = formulas) -> None:
        predictor.beam = beam
        predictor.predict(inputs)

    def rate(title: str, work, count: int = len(rows), times: int = repeats) -> float:
        seconds = []
        for _ in range(times):
            started = time.perf_counter()
            work()
            seconds.append(time.perf_counter() - started)
        print(f"{title}: {count / min(seconds):,.0f} sentences a second", flush=True)
        return count / min(seconds)

    print(f"{len(rows):,} formulas, {torch.get_num_threads()} threads")
    own_beam, lstm, bart = predictor.beam, AttentionLstm().eval(), SmallBart().eval()
    greedy = rate("ndts, greedy", lambda: ours(1))
    rate(f"ndts, beam of {own_beam}", lambda: ours(own_beam))
    rate("ndts, greedy, one at a time", lambda: [ours(1, [it]) for it in formulas[:100]], 100)
    peers = [
        rate("PyTorch LSTM with attention", lambda: run_peer(lstm, formulas, lengths)),
        rate("transformers generate", lambda: run_peer(bart, formulas, lengths)),
    ]
    print(f"ndts is {greedy / max(peers):.1f} times as fast as the faster peer")
    # Each copy has other variables, so that none is answered from another.
    many = [re.sub(r"\b([xe])(?=\d)", rf"\g<1>{n}", it) for n in range(1, 11) for it in formulas]
    with tempfile.TemporaryDirectory() as folder:
        for lines in formulas, many:
            (file := Path(folder, "formulas.txt")).write_text("\n".join(lines), "utf-8")
            command = [Path(sys.executable).with_name("ndts"), "predict", run, file]
            title = f"ndts predict on {len(lines):,} lines, start-up included"
            rate(
                title,
                partial(subprocess.run, command, capture_output=True, check=True),
                len(lines),
                1,
            )


if __name__ == "__main__":
    options = argparse.ArgumentParser(description="Measure sentence generation.")
    options.add_argument("measure", choices=("tables", "gaps", "speed"))
    options.add_argument("folder", type=Path)
    options.add_argument("--repeats", type=int, default=3)
    args = options.parse_args()
    if args.measure == "speed":
        speed(args.folder, args.repeats)
    else:
        (tables if args.measure == "tables" else gaps)(args.folder)
