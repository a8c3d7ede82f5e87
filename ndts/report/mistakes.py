"""The test items that runs got wrong, as cards for the browser."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import escape

from ndts.report.differences import mark_formulas, mark_words
from ndts.report.groups import Group
from ndts.report.jobs import Job
from ndts.report.pages import Card, render
from ndts.runs.predictions import is_right

MAX_CARDS = 10_000
_SHOWN_APART = {"draw", "input", "gold", "result", "label", "holds", "verdict", "errors", "error"}

Prediction = Mapping[str, Any]


class Mistakes(NamedTuple):
    cards: list[Card]
    wrong: int
    tested: int
    unreadable: list[str]


def find_mistakes(groups: Sequence[Group]) -> Mistakes:
    """Past MAX_CARDS, each run gets an equal share, spread evenly over its wrong items."""
    runs = [(group, job) for group in groups for job in group.finished]
    found, tested, unreadable = [], 0, []
    for group, job in runs:
        path = job.path / "predictions.jsonl"
        try:
            rows = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
            wrong = [row for row in rows if not is_right(row)]
        except (OSError, ValueError, TypeError, AttributeError) as error:
            unreadable.append(f"{path}: {getattr(error, 'strerror', None) or 'damaged'}")
            continue
        tested += len(rows)
        found.append((group, job, len(wrong), _spread(wrong, MAX_CARDS)))
    total = sum(count for _, _, count, _ in found)
    share = MAX_CARDS if total <= MAX_CARDS else max(1, MAX_CARDS // len(found))
    cards = [
        _card(group, job, row) for group, job, _, rows in found for row in _spread(rows, share)
    ]
    return Mistakes(cards, total, tested, unreadable)


def _spread(rows: list[Prediction], most: int) -> list[Prediction]:
    return rows if len(rows) <= most else [rows[n * len(rows) // most] for n in range(most)]


def _verdict(row: Prediction) -> str:
    if "holds" in row:
        return {True: "false positive", False: "false negative"}.get(row["holds"], "no answer")
    return str(row.get("verdict") or ("differs" if "result" in row else "no answer"))


def _card(group: Group, job: Job, row: Prediction) -> Card:
    gold, predicted = (_text(row.get(side, "")) for side in ("gold", "result"))
    if "holds" in row:
        sides = None
    elif "result" not in row:
        sides = escape(gold), escape("")
    else:
        mark = mark_formulas if group.subject[0] == "parsing" else mark_words
        sides = mark(gold, predicted)
    others = {name: value for name, value in row.items() if name not in _SHOWN_APART}
    kinds = list(map(str, row.get("errors", ())))
    facets = {
        "model": [group.name],
        "seed": [str(job.seed)],
        "draw": [str(row.get("draw", 0))],
        "verdict": [_verdict(row)],
        "error": kinds,
        **dict(_facets(others)),
    }
    place = f"{group.name}, seed {job.seed}"
    if job.config.get("draws", 1) > 1:
        place += f", draw {row.get('draw')}"
    notes = [*kinds, *(f"{name}: {_text(value)}" for name, value in others.items()), place]
    values = {"title": _text(row.get("input", "")), "verdict": _verdict(row), "notes": notes}
    html = render("pair", right=False, sides=sides, error=row.get("error"), **values)
    return Card(html, facets)


def _facets(fields: Prediction) -> Iterator[tuple[str, list[str]]]:
    for name, value in fields.items():
        if isinstance(value, bool | str) and not name.endswith("result"):
            yield name, [_text(value)]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
