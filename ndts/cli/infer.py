"""`ndts infer`: entailment, with checked proofs."""

import argparse
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ndts.cli.output import (
    add_encoding_option,
    add_html_option,
    add_json_option,
    add_labels_option,
    print_json,
    write_page,
)
from ndts.corpora.problems import CORPORA, Problem, read_problems
from ndts.errors import InputError
from ndts.files import write_text
from ndts.grammar.parser import LANGUAGES
from ndts.inference import Inference, Reasoner, coq_source, summarise
from ndts.inference.explanation.text import answer_lines
from ndts.inference.knowledge.classifier import Classifier
from ndts.inference.knowledge.encoder import Encoder
from ndts.inference.oracle import CONVENTION
from ndts.inference.prover import BUDGET, MAX_ASSUMPTIONS
from ndts.inference.reading import NeuralParser
from ndts.inference.reasoner import KNOWLEDGE
from ndts.semantics.conventions import CONVENTIONS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", help=f"a table or a suite of problems, -, or {', '.join(CORPORA)}")
    add("-p", "--premise", action="append", default=[], metavar="TEXT", help="may be repeated")
    add("-H", "--hypothesis", metavar="TEXT")
    add("--lang", choices=LANGUAGES, help="by default, told from each problem's text")
    add("--from", dest="notation", choices=("text", "fol", "dts"), help="by default, guessed")
    add("--lexicon", help="a YAML lexicon of your additions and changes")
    add("--parser", metavar="RUN", help="a trained parser to use in place of the grammar")
    add(
        "--conventions",
        metavar="LIST",
        help=f"none, or some of {', '.join(CONVENTIONS)} (default: a known corpus's own)",
    )
    add("--device", help="for --parser and --oracle, such as cpu or cuda (default: a GPU if any)")
    add = parser.add_argument_group("knowledge").add_argument
    add(
        "--knowledge",
        default=",".join(KNOWLEDGE),
        metavar="LIST",
        help="which sources that need no training to use, or none (default: %(default)s)",
    )
    add(
        "--axioms",
        action="append",
        metavar="FILE",
        help="your own: a table of facts, or a sentence, formula or type a line; may be repeated",
    )
    add("--rules", metavar="PAIRS", help="learn lexical rules from a labelled file or corpus")
    add(
        "--oracle",
        action="append",
        default=[],
        metavar="NAME",
        help="ask a network: pretrained, a trained run, an NLI model's hub name or folder, "
        "or llm:MODEL; may be repeated",
    )
    add("--threshold", type=float, metavar="τ", help="for --oracle, in place of each one's own")
    add("--max-assumptions", type=int, default=MAX_ASSUMPTIONS, metavar="N", help="in a proof")
    add = parser.add_argument_group("search").add_argument
    add("--budget", type=int, default=BUDGET, metavar="STEPS", help="for each search")
    add(
        "--classical",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="eliminate a double negation where no other proof is found",
    )
    add_encoding_option(parser)
    add_labels_option(parser)
    add_json_option(parser)
    add_html_option(parser, "proof trees")
    parser.add_argument(
        "--coq", type=_coq_path, metavar="FILE.v", help="also write the proofs for Coq"
    )


def run(args: argparse.Namespace) -> None:
    problems, lang = _problems(args)
    sources = [source.strip() for source in args.knowledge.lower().split(",")]
    networks = [_network(name, args.device) for name in dict.fromkeys(args.oracle)]
    reasoner = Reasoner(
        lang=args.lang or lang,
        knowledge=[] if sources == ["none"] else sources,
        axioms=args.axioms,
        rules=args.rules,
        classifier=[each for each in networks if not isinstance(each, Encoder)],
        encoder=[each for each in networks if isinstance(each, Encoder)],
        threshold=args.threshold,
        parser=args.parser and _neural_parser(args.parser, args.device),
        lexicon=args.lexicon,
        notation=args.notation,
        budget=args.budget,
        max_assumptions=args.max_assumptions,
        classical=args.classical,
        conventions=args.conventions,
        encoding=args.encoding,
        labels=args.labels,
    )
    settings = list(dict.fromkeys(map(reasoner.setting, problems)))
    oracles = [oracle for prover in reasoner.provers(settings) for oracle in prover.oracles]
    knowledge = list(dict.fromkeys(each.source for each in oracles if each.source != CONVENTION))
    conventions = list(dict.fromkeys(name for each in settings for name in each.conventions))
    print(f"Knowledge: {', '.join(knowledge) or 'none'}", file=sys.stderr)
    if conventions:
        whose = " (the corpus's own; --conventions none turns them off)"
        print(
            f"Conventions: {', '.join(conventions)}{'' if args.conventions else whose}",
            file=sys.stderr,
        )
    is_explained = bool(args.json or args.html or not args.file)
    results = reasoner.infer_all(problems, is_explained)
    summary = {"knowledge": knowledge, "conventions": conventions, **summarise(results)}
    items = [result.item() for result in results] if is_explained else []
    # Files come first, so that a closed pipe can't lose them.
    if args.html:
        from ndts.report.inference import inference_page

        write_page(args.html, inference_page(summary | {"items": items}))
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


def _network(name: str, device: str | None) -> Classifier | Encoder:
    from ndts.runs.oracle import load_oracle

    return load_oracle(name, device)


def _neural_parser(run: str, device: str | None) -> NeuralParser:
    from ndts.models.parsing.predictor import ParserPredictor
    from ndts.runs.loading import load_predictor

    if not isinstance(predictor := load_predictor(run, device=device), ParserPredictor):
        raise InputError(f"{run} is not a parser; train one with model=pointer_parser")
    return predictor.predict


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
