"""The LightningDataModules of all tasks."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ndts.datamodules.classification.classes import ClassDataModule
    from ndts.datamodules.classification.facts import FactDataModule
    from ndts.datamodules.classification.triples import TripleDataModule
    from ndts.datamodules.generation.sentences import SentenceDataModule
    from ndts.datamodules.inference.gaps import GapDataModule
    from ndts.datamodules.parsing.formulas import FormulaDataModule

__all__ = [
    "ClassDataModule",
    "FactDataModule",
    "FormulaDataModule",
    "GapDataModule",
    "SentenceDataModule",
    "TripleDataModule",
]
# Imported on first use, so that no task waits for another's libraries.
_MODULES = {
    "GapDataModule": "inference.gaps",
    "ClassDataModule": "classification.classes",
    "FactDataModule": "classification.facts",
    "FormulaDataModule": "parsing.formulas",
    "SentenceDataModule": "generation.sentences",
    "TripleDataModule": "classification.triples",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_name(f"{__name__}.{_MODULES[name]}:{name}")
