"""Pages in Chromium, 1280 px wide."""

import pytest
from markupsafe import Markup
from report.markup import MARKUP

from ndts.inference import infer
from ndts.report import compare_runs
from ndts.report.derivations import derivation_html
from ndts.report.inference import answer_html, inference_page
from ndts.report.pages import fragment

OVERFLOWING = """() => [...document.querySelectorAll(".tree, select, body")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).length"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """Of 600 problems, every tenth is wrong, and every third is in the section `thirds`."""
    item = infer(["p -> q", "p"], "q", knowledge=()).item()
    items = [
        item
        | {
            "id": f"n {n}&",
            "hypothesis": f"蕎麦{n}{MARKUP}",
            "gold": "entailment" if n % 10 else "neutral",
            "section": "the rest, whose name is a long one" if n % 3 else "thirds",
        }
        for n in range(600)
    ]
    path = tmp_path_factory.mktemp("pages") / "page.html"
    path.write_text(inference_page({"items": items}), encoding="utf-8")
    return path.as_uri()


def shown(tab):
    return tab.inner_text("output"), tab.locator(".goal").first.inner_text().removesuffix(MARKUP)


def test_filters_search_and_page_survive_a_reload_and_back(tab, address):
    tab.goto(address)
    assert shown(tab) == ("1–50 of 600", "蕎麦0") and tab.locator("article").count() == 50
    tab.select_option("[data-key=answer]", "wrong")
    assert tab.locator("[data-key=section] option").last.inner_text() == "thirds (20)"
    assert tab.locator("[data-key=answer] option").all_inner_texts()[1:] == [
        "right (540)",
        "wrong (60)",
    ]
    tab.click("[name=next]")
    tab.locator(".switch label").first.click()
    tab.reload()
    assert shown(tab) == ("51–60 of 60", "蕎麦500") and tab.url.endswith("page=2&view=steps")
    assert tab.locator(".steps").last.is_visible() and not tab.locator(".tree").last.is_visible()
    tab.locator("[type=search]").press_sequentially("５９ <IMG")
    assert shown(tab) == ("1–1 of 1", "蕎麦590")
    tab.go_back()
    assert shown(tab) == ("51–60 of 60", "蕎麦500") and tab.input_value("[type=search]") == ""


def test_an_item_has_a_link_and_the_address_stays_text(tab, address):
    tab.goto(f"{address}#page=7")
    link = tab.locator(".card > a").nth(20).get_attribute("href")
    tab.goto("about:blank")
    tab.goto(address + link)
    assert tab.inner_text(".linked .goal").startswith("蕎麦320<")
    assert 0 <= tab.locator(".linked").bounding_box()["y"] < 200
    tab.goto("about:blank")
    tab.goto(f"{address}#search=<img src=x>&section=<b>&page=99&item='\"]")
    assert tab.input_value("[type=search]") == "<img src=x>" and not tab.locator("img").count()
    assert shown(tab) == ("551–600 of 600", "蕎麦550")


def test_a_page_needs_no_script_and_fetches_nothing(chromium, address):
    tab, asked = chromium.new_page(java_script_enabled=False), []
    tab.on("request", lambda request: asked.append(request.url))
    tab.goto(f"{address}#item=n+70%26")
    assert tab.locator("article").count() == 600 and asked == [address]
    tab.locator(":target .switch label").first.click()
    assert tab.locator(":target .steps").is_visible() and not tab.locator("form").is_visible()
    tab.close()


def test_each_table_of_a_report_has_its_own_filters(tab, make_run, tmp_path):
    rows = [{"input": str(n), "label": n < 2, "holds": n >= 2, "page": n < 1} for n in range(3)]
    for task in "classification", "mine":
        make_run(task, 0, {}, task=task, rows=rows)
    (path := tmp_path / "runs.html").write_text(compare_runs(tmp_path).html(), encoding="utf-8")
    tab.goto(path.as_uri())
    tab.locator("[data-key=page_]").last.select_option("true")
    tab.reload()
    assert tab.locator("output").all_inner_texts() == ["1–3 of 3", "1–1 of 1"]


@pytest.mark.parametrize("width", [1280, 900])
def test_wide_and_deep_trees_fit_a_page_and_a_notebooks_cell(tab, width):
    facts = [f"a_long_predicate_{n}(somebody)" for n in range(40)]
    rules = [f"all x.(p{n}(x) -> p{n + 1}(x))" for n in range(60)]
    name = "w" * 300
    problems = [
        (facts, " & ".join(facts)),
        (["p0(a)", *rules], "p60(a)"),
        ([f"{name}(a) & p"], f"{name}(a)"),
    ]
    answers = [answer_html(infer(*each, knowledge=()).item()) for each in problems]
    printed = "{NP word}"
    for n in range(60):
        printed = (
            f"{{> S[dcl]\\NP {{(S[dcl]\\NP)/NP {'長い単語' if n % 2 else 'WOMANHOOD'}}} {printed}}}"
        )
    tab.set_viewport_size({"width": width, "height": 900})
    tab.set_content(fragment(Markup().join([*answers, derivation_html(printed)])))
    assert tab.evaluate(OVERFLOWING) == 0
    assert tab.locator(".derivation div:not(.cited) > div > b").count() == 61
    assert set(tab.locator(".cited b").all_inner_texts()) == set(
        tab.locator("h5").all_inner_texts()
    )
