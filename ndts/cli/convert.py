"""`ndts convert`: rewrite meanings in another notation."""

import argparse

from ndts.cli.output import add_encoding_option, add_json_option, print_items
from ndts.corpora.text import read_lines
from ndts.dts import NotationError, TypeCheckError, check, normalise, read, read_lightblue
from ndts.errors import InputError
from ndts.logic.formula import FormulaError
from ndts.logic.notations import NOTATIONS, write_formula, write_meaning
from ndts.logic.reader import read_formula
from ndts.logic.sem_xml import read_sem_xml

_SOURCES = ("fol", "nltk", "unicode", "ccg2lambda", "dts", "lightblue")
_SHOWN_LENGTH = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="one meaning a line, or a .sem.xml file; - is standard input")
    parser.add_argument(
        "--from",
        dest="source",
        required=True,
        type=str.lower,
        choices=_SOURCES,
        help="fol, nltk and unicode are one reader; ccg2lambda also reads .sem.xml",
    )
    parser.add_argument("--to", required=True, type=str.lower, choices=[*NOTATIONS, "nltk"])
    add_encoding_option(parser)
    add_json_option(parser)


def run(args: argparse.Namespace) -> None:
    target = "fol" if args.to == "nltk" else args.to
    items = []
    for text, meaning in _read(args.file, args.source, args.encoding):
        item = {"text": text[:_SHOWN_LENGTH]}
        try:
            item["result"] = _convert(meaning, args.source, target)
        except (FormulaError, NotationError, TypeCheckError) as error:
            item["error"] = str(error)
        items.append(item)
    print_items(items, args.json)


def _read(path: str, source: str, encoding: str) -> list[tuple[str, str | None]]:
    """For each item, the text to show and the meaning to convert."""
    lines = read_lines(path, encoding)
    if not lines:
        raise InputError(f"{path}: there is no meaning in it")
    text = "\n".join(lines)
    if not text.lstrip().startswith(("<?xml", "<root")):
        return [(line, line) for line in lines]
    if source != "ccg2lambda":
        raise InputError(f"{path}: this is XML; for a .sem.xml file, give --from ccg2lambda")
    try:
        analyses = read_sem_xml(text)
    except FormulaError as error:
        raise InputError(f"{path}: {error}") from error
    if not analyses:
        raise InputError(f"{path}: there is no sentence in it")
    return list(analyses)


def _convert(meaning: str | None, source: str, target: str) -> str:
    if meaning is None:
        raise FormulaError("ccg2lambda found no formula for this sentence")
    if source not in ("dts", "lightblue"):
        return write_formula(read_formula(meaning), target)
    term = read(meaning) if source == "dts" else read_lightblue(meaning)
    check(term)
    return write_meaning(normalise(term), target)
