"""`ndts infer`: entailment, with checked proofs."""

import argparse
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ndts.cli.output import add_html_option, add_json_option, print_json, write_page
from ndts.cli.reasoning import add_reasoner_options, reasoner_options
from ndts.corpora.problems import CORPORA, Problem, read_problems
from ndts.errors import InputError
from ndts.files import write_text
from ndts.inference import Inference, coq_source, summarise
from ndts.inference.explanation.text import answer_lines
from ndts.reasoning import load_reasoner


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", help=f"a table or a suite of problems, -, or {', '.join(CORPORA)}")
    add("-p", "--premise", action="append", default=[], metavar="TEXT", help="may be repeated")
    add("-H", "--hypothesis", metavar="TEXT")
    add_reasoner_options(parser)
    add_json_option(parser)
    add_html_option(parser, "proof trees")
    parser.add_argument(
        "--coq", type=_coq_path, metavar="FILE.v", help="also write the proofs for Coq"
    )


def run(args: argparse.Namespace) -> None:
    problems, lang = _problems(args)
    options = reasoner_options(args)
    options["lang"] = args.lang or lang
    reasoner = load_reasoner(**options)
    in_use = reasoner.in_use(problems)
    knowledge, conventions = in_use["knowledge"], in_use["conventions"]
    print(f"Knowledge: {', '.join(knowledge) or 'none'}", file=sys.stderr)
    if conventions:
        whose = " (the corpus's own; --conventions none turns them off)"
        print(
            f"Conventions: {', '.join(conventions)}{'' if args.conventions else whose}",
            file=sys.stderr,
        )
    is_explained = bool(args.json or args.html or not args.file)
    results = reasoner.infer_all(problems, is_explained)
    summary = {**in_use, **summarise(results)}
    items = [result.item() for result in results] if is_explained else []
    # Files come first, so that a closed pipe can't lose them.
    if args.html:
        from ndts.report.inference import inference_page

        derivations = [result.derivations for result in results]
        write_page(args.html, inference_page(summary | {"items": items}, derivations))
    if args.coq:
        write_text(args.coq, coq_source(results))
        count = sum(result.proof is not None for result in results)
        print(f"Wrote {count:,} proofs to {args.coq}; check them with coqc", file=sys.stderr)
    if args.json:
        print_json(summary | {"items": items})
    else:
        print(*(_table(results, summary) if args.file else answer_lines(items[0])), sep="\n")


def _problems(args: argparse.Namespace) -> tuple[list[Problem], str | None]:
    if args.file and not args.premise and args.hypothesis is None:
        return read_problems(args.file, args.encoding, args.labels, args.notation == "fol")
    if args.file or args.hypothesis is None:
        raise InputError("give either a file, or a hypothesis with -H and its premises with -p")
    return [Problem("1", tuple(args.premise), args.hypothesis, None, None)], None


def _coq_path(text: str) -> Path:
    """Checked before the work. The suffix keeps a slip from overwriting one of the inputs."""
    path = Path(text).expanduser()
    if path.suffix != ".v":
        raise argparse.ArgumentTypeError(f"{text}: the name of a Coq file must end in .v")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"{text}: there is no folder {path.parent}")
    return path


def _table(results: list[Inference], summary: Mapping[str, Any]) -> Iterator[str]:
    for result in results:
        assumed = "; ".join(each["statement"] for each in result.assumptions)
        yield "\t".join([result.label, result.status, result.error or assumed]).rstrip()
    if "accuracy" in summary:
        for name, scores in [*summary.get("sections", {}).items(), ("all", summary)]:
            rates = ("accuracy", "majority", "precision", "recall")
            shown = [f"{rate} {scores[rate]:.3f}" for rate in rates if scores[rate] is not None]
            yield f"# {name}: {scores['labelled']} labelled, {', '.join(shown)}"
