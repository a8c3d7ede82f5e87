"""The options that `ndts infer` and `ndts serve` share."""

import argparse
from typing import Any

from ndts.cli.output import add_encoding_option, add_labels_option
from ndts.grammar.parser import LANGUAGES
from ndts.inference.prover import BUDGET, MAX_ASSUMPTIONS
from ndts.inference.reasoner import KNOWLEDGE
from ndts.semantics.conventions import CONVENTIONS


def add_reasoner_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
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
        type=_sources,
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


def reasoner_options(args: argparse.Namespace) -> dict[str, Any]:
    """Those of the arguments that are `load_reasoner`'s."""
    add_reasoner_options(parser := argparse.ArgumentParser())
    return {name: getattr(args, name) for name in vars(parser.parse_args([]))}


def _sources(text: str) -> list[str]:
    sources = [source.strip() for source in text.lower().split(",")]
    return [] if sources == ["none"] else sources
