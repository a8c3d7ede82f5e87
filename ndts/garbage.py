"""Fewer garbage collections while many small objects are made and most of them are kept."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG_OBJECTS = 50_000


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """At Python's usual pace, collecting takes a seventh of a parse or of a large import."""
    young, *older = gc.get_threshold()
    gc.set_threshold(young and max(young, _YOUNG_OBJECTS), *older)
    try:
        yield
    finally:
        gc.set_threshold(young, *older)
