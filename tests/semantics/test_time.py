"""Tense, dates, durations and order, in both languages."""

import datetime
import random
import re
from functools import cache

import pytest
from problem_rows import rows

from ndts.corpora.problems import Problem
from ndts.dts import extract_facts, show
from ndts.dts.facts import show_facts
from ndts.grammar import Parser
from ndts.inference import Reasoner
from ndts.logic.notations import write_meaning
from ndts.semantics.formulas import tenseless

FILES = {"en": "time_english.txt", "ja": "time_japanese.txt"}


ROWS = [(lang, *row) for lang in FILES for row in rows(FILES[lang])]


@cache
def results(lang, section):
    knowledge = ["paraphrase", "reference"] if section == "assumed" else []
    conventions = section if section == "tenseless" else ()
    problems = [problem for *key, problem in ROWS if key == [lang, section]]
    found = Reasoner(lang, knowledge, conventions=conventions).infer_all(problems)
    return {each.problem.id: each for each in found}


@pytest.fixture(autouse=True)
def english_pipeline():
    pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")


@pytest.mark.parametrize(
    ("lang", "section", "problem"), ROWS, ids=[f"{section}: {p.id}" for _, section, p in ROWS]
)
def test_problem(lang, section, problem):
    result = results(lang, section)[problem.id]
    status = "proved" if section == "proved" else "assumed"
    expected = problem.label, "exhausted" if problem.label == "neutral" else status
    assert (result.label, result.status) == expected


@pytest.mark.parametrize(
    ("lang", "text", "marks"),
    [
        ("en", "Kim sings.", "Present"),
        ("en", "Kim did not sing.", "Past"),
        ("en", "Kim had been singing.", "Past Perfect Progressive"),
        ("en", "The song was being sung.", "Past Progressive"),
        ("en", "Kim may have sung.", "Perfect"),
        ("en", "Kim was not a nurse.", "PastState"),
        ("en", "Kim is ill.", ""),
        ("ja", "太郎が歌った", "Past"),
        ("ja", "太郎が歌っていなかった", "Continuous Past"),
        ("ja", "窓が開けてある", "Present Resultative"),
        ("ja", "太郎は学生でした", "PastState"),
    ],
)
def test_a_type_has_its_tense_and_the_facts_do_not(lang, text, marks):
    meaning = Parser(lang).parse(text).type
    found = re.findall(r"\b((?:Past|Present|Perfect|Progr|Contin|Result)\w*)\(", show(meaning))
    assert sorted(found) == marks.split()
    assert show_facts(extract_facts(meaning)) == show_facts(extract_facts(tenseless(meaning)))


@pytest.mark.parametrize(
    ("conventions", "formula"),
    [("", "exists e1.(ill(e1,kim) & Past(e1))"), ("tenseless", "ill(kim)")],
)
def test_a_past_state_is_first_order_in_a_formula(conventions, formula):
    parser = Parser("en", conventions=conventions)
    assert write_meaning(parser.conventional(parser.parse("Kim was ill.").type), "fol") == formula


SPELLINGS = {
    "en": ("Kim left on {:%-d %B %Y}.", "Kim left before {:%B %-d, %Y}.", "Kim left yesterday."),
    "ja": (
        "太郎は{:%Y年%-m月%-d日}に来た。",
        "太郎は{:%Y年%-m月%-d日}より前に来た。",
        "太郎は昨日来た。",
    ),
}
TODAY = {"en": "Today is {:%-d %B %Y}.", "ja": "今日は{:%Y年%-m月%-d日}だ。"}


@pytest.mark.parametrize("lang", FILES)
def test_dates_are_ordered_and_counted_as_datetime_does(lang):
    rng, (on, before, yesterday), problems = random.Random(0), SPELLINGS[lang], []
    for _ in range(10):
        # The first of a month, and of March above all, is where a calendar can go wrong.
        day = datetime.date(rng.choice([1900, 1999, 2000, 2024]), rng.choice([1, 3, 3, 8]), 1)
        other = day + datetime.timedelta(rng.choice([-2, -1, -1, 0, 1]))
        labels = {True: "entailment", False: "neutral"}
        premises = yesterday, TODAY[lang].format(day)
        problems += [
            Problem("", (on.format(other),), before.format(day), labels[other < day]),
            Problem("", premises, on.format(other), labels[(day - other).days == 1]),
        ]
    found = Reasoner(lang, knowledge=()).infer_all(problems)
    assert [each.problem for each in found if each.label != each.problem.label] == []
    assert {each.status for each in found} == {"proved", "exhausted"}
