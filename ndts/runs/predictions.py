"""Which lines of `predictions.jsonl` are errors, for W&B's table and the report alike."""

from collections.abc import Mapping
from typing import Any

from ndts.logic.equivalence import Verdict


def is_right(row: Mapping[str, Any]) -> bool:
    """A sentence in other words is right if it parses back to an equivalent formula."""
    if "holds" in row:
        return bool(row["holds"] == row.get("label"))
    if "verdict" in row:
        return bool(row["verdict"] == Verdict.EQUIVALENT)
    is_same = "result" in row and row["result"] == row.get("gold")
    return is_same or row.get("round_trip") == Verdict.EQUIVALENT
