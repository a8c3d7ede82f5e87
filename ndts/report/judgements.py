"""Gold beside predicted formulas, as the judge sees them."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup, escape

from ndts.logic.judge import Judgement
from ndts.logic.printer import show_formula
from ndts.report.differences import mark_formulas
from ndts.report.pages import Card, browser, fragment, page, render

_HEADLINES = ("equivalent", "f1", "ill_formed", "unknown")


def score_page(result: Mapping[str, Any], gold: Sequence[str], predicted: Sequence[str]) -> str:
    """`result` is the object of `ndts score --json` for these lines."""
    rows = zip(result["items"], gold, predicted, strict=True)
    cards = [
        Card(_pair(*row), {"verdict": [row[0]["verdict"]], "error": row[0]["errors"]})
        for row in rows
    ]
    figures = {"items": result["total"], **{name: result[name] for name in _HEADLINES}}
    return page("Gold and predicted formulas", figures, browser(cards))


def judgement_fragment(judgement: Judgement) -> str:
    sides = judgement.gold, judgement.predicted
    gold, predicted = (side if isinstance(side, str) else show_formula(side) for side in sides)
    item = {
        "verdict": judgement.verdict.value,
        "f1": judgement.match.f1,
        "errors": judgement.errors,
        "error": judgement.reason,
    }
    return fragment(_pair(item, gold, predicted))


def _pair(item: Mapping[str, Any], gold: str, predicted: str) -> Markup:
    right = item["verdict"] == "equivalent"
    return render(
        "pair",
        title="",
        right=right,
        verdict=item["verdict"],
        notes=[f"F {item['f1']:.2f}", *item["errors"]],
        sides=(escape(gold), escape(predicted)) if right else mark_formulas(gold, predicted),
        error=item.get("error"),
    )
