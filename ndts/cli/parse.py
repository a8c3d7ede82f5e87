"""`ndts parse`: one sentence a line to its meaning."""

import argparse

from ndts.cli.output import add_html_option, add_json_option, print_items, write_page
from ndts.corpora.text import read_lines
from ndts.dts import positional_facts, read
from ndts.dts.facts import show_facts
from ndts.errors import InputError
from ndts.grammar import Meaning, Parser, parse_corpus
from ndts.grammar.parser import LANGUAGES
from ndts.logic.notations import write_meaning


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="one sentence a line; - is standard input")
    parser.add_argument("--lang", choices=LANGUAGES, default="ja")
    parser.add_argument(
        "--to", choices=("dts", "fol", "tptp", "clf", "ccg", "facts"), default="dts"
    )
    parser.add_argument("--lexicon", help="a YAML lexicon to use in place of the shipped one")
    parser.add_argument("--conventions", default="", metavar="LIST", help="such as ccg2lambda")
    parser.add_argument("--readings", type=int, default=1, metavar="K", help="print the K best")
    add_json_option(parser)
    add_html_option(parser, "the derivations")


def run(args: argparse.Namespace) -> None:
    sentences = read_lines(args.file)
    if not any(sentences):
        raise InputError(f"{args.file}: there is no sentence in it")
    meanings = parse_corpus(sentences, args.lang, args.lexicon, args.conventions, args.readings)
    parser = Parser(args.lang, args.lexicon, args.conventions)
    items = [{"text": each.text, **_outcome(each, args.to, parser)} for each in meanings]
    print_items(items, args.json)
    if args.html:
        from ndts.report.derivations import parse_page

        write_page(args.html, parse_page(meanings, () if args.to in ("dts", "ccg") else items))


def _outcome(meaning: Meaning, notation: str, parser: Parser) -> dict[str, str | None]:
    if meaning.type is None:
        return {"error": meaning.error}
    if notation in ("dts", "ccg"):
        return {"result": meaning.type if notation == "dts" else meaning.derivation}
    if notation == "facts":
        return {"result": show_facts(positional_facts(meaning.facts))}
    try:
        return {"result": write_meaning(parser.conventional(read(meaning.type)), notation)}
    except ValueError as error:
        return {"error": str(error)}
