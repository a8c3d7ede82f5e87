"""Finds a language's lexicon files, and puts the user's over them."""

import sys
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from ndts.errors import InputError
from ndts.grammar.layers import Layers, load, locating
from ndts.grammar.lexicon import File, Lexicon
from ndts.grammar.migration import RENAMINGS, migrate
from ndts.width import fold_width


class OwnLexicon(NamedTuple):
    """It holds its text, so that an edited file is another one."""

    source: str
    text: str


def read_own(path: str | Path, folder: Path) -> OwnLexicon:
    """`folder` is the language's. Says what a lexicon of format 1 loses."""
    try:
        own = OwnLexicon(str(path), fold_width(Path(path).expanduser().read_text("utf-8-sig")))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: it is not UTF-8; save it as that") from error
    _report_losses(own, folder)
    return own


@lru_cache(maxsize=8)
def load_lexicon(folder: Path, own: OwnLexicon | None, conventions: tuple[str, ...]) -> Lexicon:
    if not own:
        return Lexicon(_shipped(folder), [], conventions)
    with locating(*own):
        return Lexicon(_shipped(folder), [_as_layer(own, folder)[0]], conventions)


@lru_cache(maxsize=8)
def _report_losses(own: OwnLexicon, folder: Path) -> None:
    if lost := _as_layer(own, folder)[1]:
        print(
            f"{own.source} is a lexicon of format 1. These of its entries have no place in "
            f"today's grammar, and are not used: {'; '.join(lost)}",
            file=sys.stderr,
        )


@lru_cache(maxsize=8)
def _as_layer(own: OwnLexicon, folder: Path) -> tuple[File, list[str]]:
    content = load(own.source, own.text)
    if content.get("format") != "1":
        return (own.source, content), []
    today = Layers()
    for file in _shipped(folder):
        today.add(*file)
    content, lost = migrate(own.source, content, folder, today)
    return (own.source, content), lost


@cache
def _shipped(folder: Path) -> list[File]:
    paths = [path for path in sorted(folder.glob("*.yaml")) if path.name != RENAMINGS]
    return [(str(path), load(str(path), path.read_text("utf-8"))) for path in paths]
