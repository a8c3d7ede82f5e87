"""Runs in processes of their own, to be killed for real. They fork from one that has torch."""

import multiprocessing
import os
import resource
import signal
import sys
import time
from itertools import count

_context = multiprocessing.get_context("forkserver")
_PRELOADED = (
    *("runs.job", "runs.entry", "inference.wording_scores", "models.parsing.parser"),
    *("datamodules.classification.facts", "datamodules.generation.sentences"),
    *("models.classification.classifier", "models.generation.generator"),
)
_context.set_forkserver_preload(["spacy.vectors", *(f"ndts.{name}" for name in _PRELOADED)])


def start(words, **faults):
    process = _context.Process(target=_train, args=(words, dict(os.environ)), kwargs=faults)
    process.start()
    return process


def run(words, **faults):
    """The exit status of `ndts train`; -9 if it was killed."""
    process = start(words, **faults)
    process.join(120)
    process.kill()
    return process.exitcode


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def results(folder):
    """All that a run leaves, but for its identity."""
    names = "metrics.json", "draws.jsonl", "predictions.jsonl", "logs/draw_*/*"
    found = {
        str(path.relative_to(folder)): path.read_text(encoding="utf-8")
        for name in names
        for path in folder.glob(name)
    }
    assert "metrics.json" in found
    return found


def _train(words, environment, write=None, step=None, how=signal.SIGKILL, max_bytes=None, log=None):
    """Saves before every epoch. It signals itself as its nth file becomes whole, or at a step."""
    from torch.optim.optimizer import register_optimizer_step_post_hook

    from ndts.cli.main import main
    from ndts.runs import callbacks

    os.environ.update(environment)
    callbacks.SECONDS_BETWEEN_SAVES = callbacks.WORK_BETWEEN_SAVES = 0
    folder = next(word for word in words if word.startswith("hydra.run.dir=")).partition("=")[2]
    writes, steps = count(1), count(1)

    def on_event(event, arguments):
        changes = event in ("os.rename", "shutil.rmtree") and str(arguments[0]).startswith(folder)
        if changes and next(writes) == write:
            os.kill(os.getpid(), how)

    def on_step(*_):
        if next(steps) == step:
            os.kill(os.getpid(), how)

    sys.addaudithook(on_event)
    register_optimizer_step_post_hook(on_step)
    if log:
        sys.stderr = log.open("w", buffering=1)
    if max_bytes:
        sys.dont_write_bytecode = True  # or Python would keep a module that is cut short
        resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, max_bytes))
    sys.exit(main(["train", *words]))
