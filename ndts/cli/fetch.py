"""`ndts fetch`: get, or only check, what pip does not install."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import metadata

from ndts.cli.output import add_json_option, print_json
from ndts.corpora import formula_pairs, jsick, sick, snli, suites, triples, wnja, wordnet_files
from ndts.corpora.files import CorpusFile
from ndts.errors import InputError
from ndts.grammar.parser import LANGUAGES

# What parsing and inference need in either language.
_USUAL = ("wordnet", "wnja", "english", "japanese")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names",
        nargs="*",
        type=str.lower,
        metavar="NAME",
        help=f"all, or any of {', '.join(_RESOURCES)} (default: {' '.join(_USUAL)})",
    )
    parser.add_argument("--check", action="store_true", help="download and install nothing")
    add_json_option(parser)


def run(args: argparse.Namespace) -> None:
    if unknown := set(args.names) - {"all", *_RESOURCES}:
        raise InputError(f"there is no {min(unknown)}; choose all, or of {', '.join(_RESOURCES)}")
    items = []
    for name in _RESOURCES if "all" in args.names else dict.fromkeys(args.names or _USUAL):
        try:
            item = {"name": name, "result": _RESOURCES[name](not args.check)}
        except InputError as error:
            item = {"name": name, "error": str(error)}
        items.append(item)
        if not args.json:
            state = (
                f"ok       {item['result']}" if "result" in item else f"missing  {item['error']}"
            )
            print(f"{name:16}{state}", flush=True)
    missing = [item["name"] for item in items if "error" in item]
    if args.json:
        print_json({"total": len(items), "failed": len(missing), "items": items})
    if missing:
        advice = f"; run: ndts fetch {' '.join(missing)}" if args.check else ""
        raise InputError(f"missing: {', '.join(missing)}{advice}")


def _corpus(files: Sequence[CorpusFile], fetch: bool) -> str:
    for file in files:
        file.text(fetch)
    return f"{len(files)} checked file(s)"


def _packages(names: Sequence[str], installation: str, fetch: bool) -> str:
    """spaCy's pipelines are Python packages, so they are installed beside ndts."""
    try:
        return ", ".join(f"{name} {metadata.version(name)}" for name in names)
    except metadata.PackageNotFoundError as error:
        if not fetch:
            raise InputError(f"{error.name} is not installed; run: {installation}") from error
    print(f"Running {installation}", file=sys.stderr)
    command = [sys.executable, *installation.split()[1:]]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        last_line = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[2]
        raise InputError(f"`{installation}` failed: {last_line[:300]}")
    return _packages(names, installation, False)


# Each takes whether it may download, and says what it found.
_RESOURCES: dict[str, Callable[[bool], str]] = {
    "wordnet": lambda fetch: str(wordnet_files.checked_path(fetch)),
    "wnja": partial(_corpus, [wnja.FILE]),
    "english": partial(_packages, LANGUAGES["en"].packages, LANGUAGES["en"].installation),
    "japanese": partial(_packages, LANGUAGES["ja"].packages, LANGUAGES["ja"].installation),
    "en_core_web_lg": partial(
        _packages, ["en_core_web_lg"], "python -m spacy download en_core_web_lg"
    ),
    **{
        name: partial(_corpus, files)
        for name, files in {
            "sick": list(sick.FILES.values()),
            "jsick": list(jsick.FILES.values()),
            "snli": list(snli.FILES.values()),
            "fracas": [suites.FRACAS],
            "jsem": suites.JSEM,
            "sick_formulas": formula_pairs.sick_files("raw") + formula_pairs.sick_files("prenex"),
            "wn11": [file for (name, _), file in triples.FILES.items() if name == "wn11"],
            "fb13": [file for (name, _), file in triples.FILES.items() if name == "fb13"],
        }.items()
    },
}
