"""The entry point, which imports only the command that was asked for."""

import argparse
import atexit
import errno
import gc
import io
import os
import re
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from ndts.errors import InputError
from ndts.garbage import collecting_rarely
from ndts.startup import declare_own_process

# Each is a module of `ndts.cli` with `add_arguments(parser)` and `run(args)`.
COMMANDS = {
    "train": "train and test a model; takes Hydra overrides",
    "predict": "apply a trained model to a file",
    "parse": "turn sentences into their meanings",
    "convert": "rewrite meanings in another notation",
    "score": "judge predicted formulas against gold ones",
    "match": "match the clauses of two files in clausal form",
    "infer": "decide entailment, with checked proofs",
    "serve": "open a workbench for inference in the browser",
    "report": "compare runs: tables and an HTML page",
    "fetch": "download or check the data and pipelines that ndts needs",
}
_TAKES_A_FORMULA = ("-p", "--premise", "-H", "--hypothesis")
_OPTION = re.compile(r"-H|--[a-z][a-z-]+(=.*)?")
_DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 2 for unusable input or a full disk."""
    words = list(sys.argv[1:] if argv is None else argv)
    if argv is None:
        declare_own_process()
    name = " ".join(["ndts", *COMMANDS.keys() & words[:1]])
    try:
        try:
            _run(words)
        finally:
            sys.stdout.flush()
    except InputError as error:
        print(f"{name}: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has left.
        _discard_output()
        return 141
    except (Exception, KeyboardInterrupt) as error:
        if _is_interruption(error):
            return 130
        if not isinstance(error, OSError) or error.errno not in _DISK_FAULTS:
            raise
        _discard_output()
        print(f"{name}: {error.filename or 'the output'}: {error.strerror}", file=sys.stderr)
        return 2
    return 0


def _run(words: list[str]) -> None:
    # The last collection of torch's objects would add half a second to the exit.
    atexit.register(gc.freeze)
    sys.stdout = sys.stdout or io.StringIO()  # it is None if the shell has closed it
    # Results are read back as UTF-8, whatever the locale.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    _check_encoding(words)
    parser = argparse.ArgumentParser(
        prog="ndts", description="Formal semantics joined with neural networks."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            with _exiting_at_interrupt(), collecting_rarely():
                module = import_module(f"ndts.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    if words[:1] == ["train"]:
        # All that follows is Hydra's, flags such as -m and --help included.
        words = ["train", "--", *words[1:]]
    elif words[:1] == ["infer"]:
        words = _with_formulas_attached(words)
    args = parser.parse_args(words)
    args.run(args)


def _check_encoding(words: Sequence[str]) -> None:
    """Bytes that Python can't decode arrive as surrogates. Only a file's name may have them."""
    for number, word in enumerate(words, 1):
        if re.search("[\ud800-\udfff]", word) and not os.path.exists(word):  # noqa: PTH110
            raise InputError(f"argument {number} is not UTF-8 text: {word!a}")


def _with_formulas_attached(words: Sequence[str]) -> list[str]:
    """`-H -p(a)` as `-H=-p(a)`, since argparse would take the formula for an option."""
    attached: list[str] = []
    for word in words:
        is_value = attached and attached[-1] in _TAKES_A_FORMULA
        if is_value and word.startswith("-") and not _OPTION.fullmatch(word):
            attached[-1] += f"={word}"
        else:
            attached.append(word)
    return attached


@contextmanager
def _exiting_at_interrupt() -> Iterator[None]:
    """Nothing needs cleaning up yet, and an extension that is being imported may not unwind."""
    is_ours = threading.current_thread() is threading.main_thread()
    if not is_ours or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _is_interruption(error: BaseException | None) -> bool:
    """Ctrl-C during a later import often comes out as another error, raised while handling it."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


def _discard_output() -> None:
    """Python would complain again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
