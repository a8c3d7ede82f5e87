"""Time the neural parsers on sick_formulas.

`train` fine-tunes one model on the same rows and targets, by ndts and by a plain transformers loop.
`parse RUN` parses distinct sentences through the Python API and through `ndts predict`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random

import torch
from hydra import compose, initialize_config_module
from omegaconf import OmegaConf
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from ndts.corpora.formula_pairs import sick_pairs
from ndts.models.base import create_model
from ndts.models.building import build, learn_encoding
from ndts.runs.loading import load_predictor
from ndts.runs.trainer import make_trainer


def plain_loop(name: str, examples: list, batch_size: int) -> float:
    """Shuffled batches, each padded to its longest row, and the optimiser of Trainer."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSeq2SeqLM.from_pretrained(name).train()
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3, fused=True)
    started = time.perf_counter()
    for start in range(0, len(examples), batch_size):
        rows = examples[start : start + batch_size]
        sentences, formulas = [row.sentence for row in rows], [row.formula for row in rows]
        batch = tokenizer(sentences, text_target=formulas, padding=True, return_tensors="pt")
        batch["labels"][batch["labels"] == tokenizer.pad_token_id] = -100
        model(**batch).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
    return time.perf_counter() - started


def our_loop(config: dict, data) -> float:
    """One epoch with the Trainer that `ndts train` makes, but no validation."""
    model = create_model(config["model"], learn_encoding(config["model"], data.encoding()))
    model.start()
    settings = config["trainer"] | {"max_epochs": 1, "accelerator": "cpu", "limit_val_batches": 0}
    trainer = make_trainer(settings, logger=False)
    started = time.perf_counter()
    trainer.fit(model, datamodule=data)
    return time.perf_counter() - started


def time_training(name: str, rows: int) -> None:
    with initialize_config_module("ndts.conf", version_base="1.3"):
        words = ["model=t5", "data=sick_formulas", f"model.network.pretrained={name}"]
        composed = compose("config", words, return_hydra_config=True)
    keys = ("data", "model", "trainer")
    config = {key: OmegaConf.to_container(composed[key], resolve=True) for key in keys}
    data = build(config["data"], "data")
    data.setup()
    data.train = Random(0).sample(data.train, rows)
    plain = plain_loop(name, data.train, data.batch_size)
    # torch reads the job's environment once, so ours needs a process of its own.
    os.environ.update(composed.hydra.job.env_set)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        ours = pool.submit(our_loop, config, data).result()
    print(f"examples a second: ndts {rows / ours:.2f}, plain loop {rows / plain:.2f}")
    print(f"ratio: {plain / ours:.2f}")


def time_parsing(run: str) -> None:
    usual = list(dict.fromkeys(it.sentence for it in sick_pairs("raw") if it.split == "test"))
    # A repeated sentence is parsed once, so the large input has a new word in each copy.
    large = [text.replace(" ", f" {'o' * copy}ld ", 1) for copy in range(1, 11) for text in usual]
    predictor = load_predictor(run)
    # The first call also sets up the tokenizer and the speller.
    for sentences in (usual[:1], usual, large):
        started = time.perf_counter()
        predictor.predict(sentences)
        api = time.perf_counter() - started
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "sentences.txt")).write_text("\n".join(sentences))
            command = [Path(sys.executable).with_name("ndts"), "predict", run, path]
            started = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            cli = time.perf_counter() - started
        print(
            f"{len(sentences):>6}: API {api:.3f} s ({len(sentences) / api:.0f} a second), "
            f"whole command {cli:.1f} s ({len(sentences) / cli:.0f} a second)"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    training = commands.add_parser("train")
    training.add_argument("--pretrained", default="google-t5/t5-small")
    training.add_argument("--rows", type=int, default=160)
    commands.add_parser("parse").add_argument("run")
    args = parser.parse_args()
    if args.command == "train":
        time_training(args.pretrained, args.rows)
    else:
        time_parsing(args.run)
