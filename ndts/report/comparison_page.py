"""A comparison of runs as HTML."""

from markupsafe import Markup

from ndts.report import curves
from ndts.report.comparison import Comparison
from ndts.report.formats import METHOD
from ndts.report.groups import differing_keys
from ndts.report.mistakes import find_mistakes
from ndts.report.pages import browser, fragment, page, render
from ndts.report.tables import Table


def comparison_page(comparison: Comparison) -> str:
    sections = [_left_out(comparison)]
    for number, table in enumerate(comparison.tables, 1):
        mistakes = find_mistakes(table.groups)
        cards = browser(mistakes.cards, f"{number}." if number > 1 else "")
        has_finished = any(group.finished for group in table.groups)
        wrong = render("mistakes", mistakes=mistakes, browser=cards, has_finished=has_finished)
        sections += _scores(table), wrong
    left_out = len(comparison.left_out)
    figures = {"finished runs": len(comparison.jobs) - left_out, "in no mean": left_out}
    return page("Runs", figures, *sections)


def comparison_fragment(comparison: Comparison) -> str:
    return fragment(Markup().join([_left_out(comparison), *map(_scores, comparison.tables)]))


def _left_out(comparison: Comparison) -> Markup:
    return render("left_out", jobs=comparison.left_out)


def _scores(table: Table) -> Markup:
    traces = curves.traces(table.groups)
    return render(
        "scores",
        table=table,
        method=METHOD,
        metrics=dict.fromkeys(key for row in table.rows for key in row.estimates),
        differences=differing_keys(table.groups),
        charts=curves.charts(traces),
        legend=curves.legend(traces),
        width=curves.WIDTH,
        height=curves.HEIGHT,
    )
