"""The LightningModules of all tasks, and their networks."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ndts.models.classification.classifier import FactClassifier
    from ndts.models.generation.generator import SentenceGenerator
    from ndts.models.inference.gap_classifier import GapClassifier
    from ndts.models.parsing.parser import SemanticParser

__all__ = ["FactClassifier", "GapClassifier", "SemanticParser", "SentenceGenerator"]
# Imported on first use, so that no task waits for another's libraries.
_MODULES = {
    "GapClassifier": "inference.gap_classifier",
    "FactClassifier": "classification.classifier",
    "SemanticParser": "parsing.parser",
    "SentenceGenerator": "generation.generator",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_name(f"{__name__}.{_MODULES[name]}:{name}")
