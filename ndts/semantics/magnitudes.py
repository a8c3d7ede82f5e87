"""Moved to `quantities`."""

from ndts.semantics.quantities.magnitudes import DEGREE

__all__ = ["DEGREE"]
