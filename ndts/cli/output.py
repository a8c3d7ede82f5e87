"""What all commands print alike."""

import argparse
import json
from collections.abc import Mapping, Sequence
from pathlib import Path


def add_json_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def add_encoding_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--encoding",
        default="utf-8",
        metavar="NAME",
        help="of the input files, such as cp932 or utf-16 (default: %(default)s)",
    )


def add_labels_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--labels",
        metavar="LIST",
        help="what the table's labels mean, as in 1=entailment,0=non-entailment",
    )


def add_html_option(parser: argparse.ArgumentParser, content: str) -> None:
    parser.add_argument(
        "--html", type=_page_path, metavar="PAGE.html", help=f"also write a page of {content}"
    )


def _page_path(text: str) -> Path:
    """Checked before the work. The suffix keeps a slip from overwriting one of the inputs."""
    path = Path(text).expanduser()
    if path.suffix.lower() not in (".html", ".htm"):
        raise argparse.ArgumentTypeError(f"{text}: the page's name must end in .html")
    if not path.parent.is_dir():
        raise argparse.ArgumentTypeError(f"{text}: there is no folder {path.parent}")
    return path


def write_page(path: Path, page: str) -> None:
    from ndts.files import write_text

    write_text(path, page)


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result, ensure_ascii=False))


def print_items(items: Sequence[Mapping[str, object]], as_json: bool) -> None:
    """Print items that hold a `result` or an `error`, in input order, a line each."""
    if as_json:
        failed = sum("error" in item for item in items)
        print_json({"total": len(items), "failed": failed, "items": items})
        return
    for item in items:
        print(f"# error: {item['error']}" if "error" in item else item["result"])
