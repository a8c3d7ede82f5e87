"""`ndts parse`: one sentence a line to its meaning."""

import argparse
from typing import Any

from ndts.cli.output import (
    add_encoding_option,
    add_html_option,
    add_json_option,
    print_items,
    write_page,
)
from ndts.corpora.text import read_lines
from ndts.dts import positional_facts, read
from ndts.dts.facts import show_facts
from ndts.errors import InputError
from ndts.grammar import Meaning, Parser, parse_corpus
from ndts.grammar.parser import LANGUAGES, MAX_READINGS
from ndts.inference.notation import guess_language
from ndts.logic.notations import write_meaning
from ndts.semantics.conventions import CONVENTIONS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", help="one sentence a line; - is standard input")
    add("--lang", choices=LANGUAGES, help="by default, told from each line's script")
    add("--to", choices=("dts", "fol", "tptp", "clf", "ccg", "facts"), default="dts")
    add("--readings", type=int, metavar="K", help=f"print the K best, up to {MAX_READINGS}")
    add("--lexicon", metavar="FILE", help="your additions to the shipped lexicon, in YAML")
    add("--conventions", default="", metavar="LIST", help=f"of {', '.join(CONVENTIONS)}")
    add_encoding_option(parser)
    add_json_option(parser)
    add_html_option(parser, "the derivations")


def run(args: argparse.Namespace) -> None:
    sentences = read_lines(args.file, args.encoding)
    if not any(sentences):
        raise InputError(f"{args.file}: there is no sentence in it")
    # A lexicon is for one language, so with one the whole file has that of most of its lines.
    whole = args.lang or (args.lexicon and guess_language(sentences))
    languages = [whole or guess_language([sentence]) for sentence in sentences]
    count = 1 if args.readings is None else args.readings
    parsers, parsed = {}, {}
    for lang in dict.fromkeys(languages):
        parsers[lang] = Parser(lang, args.lexicon, args.conventions)
        own = [text for text, each in zip(sentences, languages, strict=True) if each == lang]
        parsed[lang] = iter(parse_corpus(own, lang, args.lexicon, args.conventions, count))
    meanings = [next(parsed[lang]) for lang in languages]
    items = [
        _item(meaning, args.to, parsers[lang], args.readings is not None)
        for meaning, lang in zip(meanings, languages, strict=True)
    ]
    if args.html:
        from ndts.report.derivations import parse_page

        shown = [each for meaning in meanings for each in (meaning, *meaning.others)]
        outcomes = [each for item in items for each in item.get("readings", [item])]
        write_page(args.html, parse_page(shown, () if args.to in ("dts", "ccg") else outcomes))
    if args.readings is None or args.json:
        print_items(items, args.json)
    else:
        print("\n\n".join(map(_listing, items)))


def _item(meaning: Meaning, notation: str, parser: Parser, with_readings: bool) -> dict[str, Any]:
    item: dict[str, Any] = {"text": meaning.text, **_outcome(meaning, notation, parser)}
    if with_readings and meaning.type:
        readings = meaning, *meaning.others
        item["readings"] = [{"cost": e.cost, **_outcome(e, notation, parser)} for e in readings]
    return item


def _listing(item: dict[str, Any]) -> str:
    return "\n".join(
        f"# error: {each['error']}" if "error" in each else f"{each['cost']:.2f}\t{each['result']}"
        for each in item.get("readings", [item])
    )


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
