"""Importing spaCy without PyTorch, which it would import for transformer pipelines alone."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

_TRANSFORMER_PLUGINS = ("spacy_transformers", "spacy_curated_transformers")
_is_own_process = False


def declare_own_process() -> None:
    """Say that only ndts uses spaCy in this process, as in a command or in one of its workers."""
    global _is_own_process
    _is_own_process = True


@contextmanager
def hiding_torch() -> Iterator[None]:
    """Inside, torch seems not to be installed, which saves over a second and 150 MB.

    spaCy remembers that for good, so nothing is hidden in a user's program, or where a transformer
    pipeline could be loaded.
    """
    if not _is_own_process or "torch" in sys.modules or any(map(find_spec, _TRANSFORMER_PLUGINS)):
        yield
        return
    # This is Python's documented way to make an import fail.
    sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules["torch"]
