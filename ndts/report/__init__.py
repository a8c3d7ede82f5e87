"""Tables that compare runs, and pages that draw derivations, formulas and proofs."""

from ndts.report.comparison import Comparison, compare_runs

__all__ = ["Comparison", "compare_runs"]
