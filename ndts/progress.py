"""A progress bar on standard error."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
# Fewer items are done before a bar could be read.
_MIN_ITEMS = 20


def track(items: Iterable[Item], title: str, total: int, least: int = _MIN_ITEMS) -> Iterator[Item]:
    if total < least or not sys.stderr.isatty():
        return iter(items)
    from rich.console import Console
    from rich.progress import track as draw

    return iter(draw(items, title, total, console=Console(stderr=True), transient=True))
