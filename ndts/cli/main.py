"""The entry point, which imports only the command that was asked for."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ndts.errors import InputError

# Each is a module of `ndts.cli` with `add_arguments(parser)` and `run(args)`.
COMMANDS = {
    "train": "train and test a model; takes Hydra overrides",
    "predict": "apply a trained model to a file",
    "parse": "turn sentences into their meanings",
    "convert": "rewrite meanings in another notation",
    "score": "judge predicted formulas against gold ones",
    "match": "match the clauses of two files in clausal form",
    "infer": "decide entailment, with checked proofs",
    "report": "compare runs: tables and an HTML page",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 2 for unusable input."""
    words = list(sys.argv[1:] if argv is None else argv)
    # The last collection of torch's objects would add half a second to the exit.
    atexit.register(gc.freeze)
    # Results are read back as UTF-8, whatever the locale.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    parser = argparse.ArgumentParser(
        prog="ndts", description="Formal semantics joined with neural networks."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = import_module(f"ndts.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    # All that follows `train` is Hydra's, flags such as -m and --help included.
    args = parser.parse_args(["train", "--", *words[1:]] if words[:1] == ["train"] else words)
    try:
        args.run(args)
        sys.stdout.flush()
    except InputError as error:
        print(f"ndts {args.command}: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has left; Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    return 0
