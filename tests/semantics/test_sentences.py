"""What follows from sentences of either language, and what must not."""

import random
from functools import cache

import pytest
from problem_rows import rows

from ndts.corpora.problems import Problem
from ndts.dts import check, read
from ndts.grammar import Parser, parse_corpus
from ndts.inference import Reasoner
from ndts.semantics.conventions import CONVENTIONS

FILES = {"en": "english.txt", "ja": "japanese.txt"}


ROWS = [(lang, *row) for lang in FILES for row in rows(FILES[lang])]


@cache
def results(lang, section):
    options = {"proved": {"knowledge": ()}, "assumed": {}}.get(section, {"conventions": section})
    problems = [problem for *key, problem in ROWS if key == [lang, section]]
    found = Reasoner(lang, **options).infer_all(problems)
    return {each.problem.id: each for each in found}


@cache
def meanings(lang):
    texts = {text for each, _, p in ROWS if each == lang for text in (*p.premises, p.hypothesis)}
    return {each.text: read(each.type) for each in parse_corpus(sorted(texts), lang)}


@pytest.fixture(autouse=True)
def english_pipeline():
    pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")


@pytest.mark.parametrize(
    ("lang", "section", "problem"),
    # The mark is how CI finds the tests that need a public corpus.
    [pytest.param(*row, marks=() if row[1] == "proved" else pytest.mark.public) for row in ROWS],
    ids=[f"{section}: {p.id}" for _, section, p in ROWS],
)
def test_problem(request, lang, section, problem):
    if section != "proved":
        request.getfixturevalue("public_data")
    result = results(lang, section)[problem.id]
    status = "proved" if section == "proved" else "assumed"
    expected = problem.label, "exhausted" if problem.label == "neutral" else status
    assert (result.label, result.status) == expected
    if section not in ("proved", "assumed") and result.proof:
        named = {each["name"].rstrip("'0123456789") for each in result.assumptions}
        assert named.issuperset(section.split(","))


@pytest.mark.parametrize("lang", FILES)
def test_every_sentence_entails_itself(lang):
    problems = [Problem(text, (text,), text, None) for text in meanings(lang)]
    found = Reasoner(lang, knowledge=()).infer_all(problems)
    assert [each.problem.id for each in found if each.status != "proved"] == []


@pytest.mark.parametrize("lang", FILES)
def test_any_sentences_make_a_well_typed_problem(lang):
    rng, types = random.Random(0), meanings(lang)
    for parser in Parser(lang), Parser(lang, conventions=CONVENTIONS):
        for _ in range(200):
            texts = rng.sample(sorted(types), rng.randrange(1, 4))
            *premises, hypothesis = [types[text] for text in texts]
            posed = parser.pose(premises, hypothesis, texts)
            offers = [each for types in posed.convention_axioms.values() for each in types]
            given = *posed.axioms.values(), *posed.paraphrases.values(), *offers
            for type_ in *posed.premises, posed.hypothesis, *given:
                check(type_)


@pytest.mark.parametrize("lang", FILES)
def test_a_premise_means_the_same_whatever_comes_after_it(lang):
    rng, parser, types = random.Random(0), Parser(lang), list(meanings(lang).values())
    for premise in types:
        one, other, third = rng.sample(types, 3)
        alone = parser.pose([premise], one).premises[0]
        assert parser.pose([premise, other], third).premises[0] == alone
