import io
from collections import Counter

import pytest

from ndts.corpora.problems import Problem, read_problems
from ndts.errors import InputError

FRACAS = """<fracas-problems>
<comment class="section"> 2 PLURALS </comment>
<problem id="007" fracas_answer="no">
  <p idx="1"> No goat
     sings. </p><p idx="2">Ada is a goat.</p><q>Does Ada sing?</q><h>Ada sings.</h>
</problem>
<problem id="008" fracas_answer="undef"><p idx="1">Goats sing.</p><h></h></problem>
</fracas-problems>"""
JSEM = """<?xml version="1.0" encoding="utf-8"?><jsem-dataset>
<problem jsem_id="3" answer="{}"><p idx="1"><script>山羊が歌う</script><english>x</english></p>
<h><script>山羊がいる</script></h></problem></jsem-dataset>"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "problems").write_text(text)
        return read_problems(tmp_path / "problems")

    return read


def test_table_with_several_premises(read):
    text = "Mine\nHypothesis;Premise 2;Premise 1;Label\nC;B;A;Entailment\n\nD;;A;\nE;;;no\n"
    assert read(text) == (
        [
            Problem("1", ("A", "B"), "C", "entailment"),
            Problem("2", ("A",), "D", None),
            Problem("3", (), "E", "contradiction"),
        ],
        None,
    )


def test_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"id,premise,hypothesis\nk,A,B")))
    assert read_problems("-") == ([Problem("k", ("A",), "B")], None)


def test_numbers_are_labels_only_where_there_are_three(read):
    table = "premise,hypothesis,label\nA,B,0\nA,C,1\n"
    with pytest.raises(InputError, match="line 2: the label is '0'"):
        read(table)
    labels = [problem.label for problem in read(table + "A,D,2\n")[0]]
    assert labels == ["entailment", "neutral", "contradiction"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("premise,hypothesis,label\nA,B,neutral\nA,B,maybe\n", "line 3: the label is 'maybe'"),
        ("premise,hypothesis\n", "holds no problem"),
        ("A goat sings\n", "no header line"),
        ("<html></html>", "the root is <html>"),
        (FRACAS[:-5], "not well-formed XML: .* line 8"),
        (JSEM.format("perhaps"), "problem 3: the label is 'perhaps'"),
    ],
)
def test_unusable_files(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_fracas_layout(read):
    assert read(FRACAS) == (
        [
            Problem(
                "007",
                ("No goat sings.", "Ada is a goat."),
                "Ada sings.",
                "contradiction",
                "plurals",
                "fracas",
            ),
            Problem("008", ("Goats sing.",), "", None, "plurals", "fracas"),
        ],
        "en",
    )


def test_jsem_folder(tmp_path):
    (tmp_path / "Verbs.xml").write_text(JSEM.format("unacceptable"))
    (tmp_path / "Plurals.xml").write_text(JSEM.format("yes"))
    problem = Problem("3", ("山羊が歌う",), "山羊がいる", "entailment", "Plurals", "jsem")
    assert read_problems(tmp_path) == (
        [problem, problem._replace(label=None, section="Verbs")],
        "ja",
    )


def test_a_corpus_needs_its_split():
    with pytest.raises(InputError, match="choose one of sick:train"):
        read_problems("sick")


@pytest.mark.parametrize(
    ("name", "path", "lang", "labels"),
    [
        ("sick:trial", "sick/SICK_trial.txt", "en", (144, 282, 74, 0)),
        ("fracas", "fracas/fracas.xml", "en", (203, 98, 33, 12)),
        ("jsem", "jsem", "ja", (474, 225, 68, 22)),
    ],
)
def test_public_corpora_by_name_and_by_file(public_data, name, path, lang, labels):
    problems, language = read_problems(name)
    counts = Counter(problem.label for problem in problems)
    assert (
        counts["entailment"],
        counts["neutral"],
        counts["contradiction"],
        counts[None],
    ) == labels
    assert read_problems(public_data / path) == (problems, lang) and language == lang


def test_snli_layouts_agree(public_data):
    named = read_problems("snli:dev")[0]
    assert read_problems(public_data / "snli/dev.tsv")[0] == [
        problem._replace(corpus=None) for problem in named
    ]
    for path in (public_data / "snli/official_sample").iterdir():
        assert read_problems(path)[0][:2] == named[:2]
