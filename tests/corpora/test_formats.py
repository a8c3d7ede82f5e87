"""One table of problems in every format, encoding and set of names that users bring."""

import csv
import gzip
import io
import json
from random import Random

import openpyxl
import pyarrow
import pytest
from pyarrow import parquet

from ndts.corpora.fact_files import parse_facts
from ndts.corpora.formula_pairs import parse_pairs
from ndts.corpora.problems import Problem, read_problems
from ndts.corpora.table import read_table_text
from ndts.errors import InputError
from ndts.inference import Reasoner, summarise

HEADER = ["premise", "hypothesis", "label"]
ROWS = [['A sign says "Stop, now".', "A | B", "entailment"], ["猫が鳴く", "犬が鳴く", "neutral"]]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
PROBLEMS = [Problem(str(n), (row[0],), row[1], row[2]) for n, row in enumerate(ROWS, 1)]


@pytest.fixture
def read(tmp_path):
    def read(content, name="problems", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_problems(tmp_path / name, **options)[0]

    return read


def jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def separated(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(*sheets, merged=None):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        if merged:
            sheet.merge_cells(merged)
    book.save(content)
    return content.getvalue()


def as_parquet(records, metadata=None):
    content = io.BytesIO()
    parquet.write_table(pyarrow.Table.from_pylist(records, metadata=metadata), content)
    return content.getvalue()


MARKDOWN = """# Pairs

| **Premise** | Hypothesis | Label |
|:---|:---:|--|
| A sign says "Stop, now". | `A \\| B` | entailment |
猫が鳴く | 犬が鳴く | neutral

These are my pairs.
"""


@pytest.mark.parametrize(
    "content",
    [
        jsonl(RECORDS),
        "\ufeff" + jsonl(RECORDS).replace("\n", "\r\n\r\n"),
        json.dumps(RECORDS),
        f"// Mine\n```json\n{json.dumps(RECORDS)}\n```\n",
        json.dumps({"version": 1, "data": RECORDS}, indent=2),
        "".join(json.dumps(record, indent=1) for record in RECORDS),
        jsonl({"sentence1": p, "sentence2": h, "gold_label": g, "x": {}} for p, h, g in ROWS),
        jsonl({"premises": [p], "conclusion": h, "label": g} for p, h, g in ROWS),
        MARKDOWN,
        "\n".join(line.strip("|") for line in MARKDOWN.split("\n")),
        separated([["a, b", *HEADER], *[["", *row] for row in ROWS]]),
        separated([HEADER, *ROWS], "\t"),
        "\n".join(map("\t".join, [HEADER, *ROWS])),
        workbook(
            [["Read me"]],
            [[2027, "My pairs"], [], [None, *HEADER], *[[None, *row] for row in ROWS]],
        ),
        as_parquet(RECORDS),
    ],
    ids=range(15),
)
def test_formats(read, content):
    assert read(content) == PROBLEMS


def test_a_merged_cell_stands_in_each_of_its_rows(read):
    content = workbook([[], HEADER, ["A", "B"], [None, "C"], [None, "D"]], merged="A3:A4")
    assert [problem.premises for problem in read(content)] == [("A",), ("A",), ()]


def test_gzip(read):
    assert read(gzip.compress(jsonl(RECORDS).encode()), "a.jsonl.gz") == PROBLEMS


@pytest.mark.parametrize("encoding", ["cp932", "utf-16"])
def test_another_encoding_is_read_when_named_and_never_guessed(read, encoding):
    content = separated([HEADER, *ROWS]).encode(encoding)
    assert read(content, encoding=encoding) == PROBLEMS
    with pytest.raises(InputError, match=f"not UTF-8 text.*--encoding.*{encoding}"):
        read(content)


def test_facts_and_formulas_come_in_the_same_formats(tmp_path):
    rows = [["predicate", "arg1", "arg2"], ["食べる", "太郎", "ﾊﾟﾝ"], ["持つ", "ＣＤ", 3]]
    (tmp_path / "a.xlsx").write_bytes(workbook(rows))
    records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    for text in read_table_text(tmp_path / "a.xlsx"), json.dumps(records):
        sentences = parse_facts(text, "a").sentences
        assert [str(fact) for [fact] in sentences] == ["食べる(太郎,パン)", "持つ(CD,3)"]
    [pair] = parse_pairs('{"text": "Rain falls", "fol": "rain"}', "a")
    assert pair[:2] == ("Rain falls", "rain")


def test_a_tsv_that_quotes_nothing_keeps_its_rows(read):
    random = Random(0)
    for _ in range(300):
        cells = random.choices(['"a', 'a"', 'a "b', '"a" b', "a", '5" b'], k=9)
        rows = [cells[:3], cells[3:6], cells[6:]]
        problems = read("\n".join(map("\t".join, [["premise", "premise2", "hypothesis"], *rows])))
        assert [[*problem.premises, problem.hypothesis] for problem in problems] == rows


def test_a_quoted_cell_may_have_several_lines(read):
    for separator in ",\t":
        [problem] = read(separated([HEADER, ["A dog\nruns", "B", "yes"]], separator))
        assert problem.premises == ("A dog runs",)


@pytest.mark.parametrize(
    "text",
    [
        "premise100,hypothesis,premise0,premise9\nC,H,A,B",
        "premise,premise1,premise2,hypothesis\nA,B,C,H",
        'premises,conclusion\n"A\nB\nC",H',
        "premises\tconclusion\n['A', \"B\" 'C']\tH",
        '{"premise": ["A", "B", "", "C"], "hypothesis": "H", "votes": [{"by": 1}]}',
    ],
)
def test_every_premise_is_kept_in_order(read, text):
    assert read(text) == [Problem("1", ("A", "B", "C"), "H")]


def labelled(labels):
    return jsonl({"premise": "A", "hypothesis": "B", "label": label} for label in labels)


@pytest.mark.parametrize(
    ("given", "names", "wanted"),
    [
        ([0.0, "1.0", 2, -1, None, "NaN"], None, "e n c - - -"),
        (["entailment", "not_entailment", "Non-Entailment"], None, "e non non"),
        (["True", "Uncertain", False], None, "e n c"),
        ([0, 1], "non-entailment,entailment", "non e"),
        ([0, 1.0, 2], "0=entailment, 1=contradiction, 2=neutral", "e c n"),
        (["ok", "yes", "no"], {"OK": "entailment", "no": "non-entailment"}, "e e non"),
    ],
)
def test_labels(read, given, names, wanted):
    full = {"e": "entailment", "n": "neutral", "c": "contradiction", "non": "non-entailment"}
    found = [problem.label for problem in read(labelled(given), labels=names)]
    assert found == list(map(full.get, wanted.split()))


def test_parquet_may_name_its_labels(read):
    features = {"label": {"names": ["entailment", "not_entailment"], "_type": "ClassLabel"}}
    records = [RECORDS[0] | {"label": number} for number in (1, 0, -1)]
    content = as_parquet(records, {"huggingface": json.dumps({"info": {"features": features}})})
    assert [problem.label for problem in read(content)] == ["non-entailment", "entailment", None]


def test_two_way_labels_are_scored_two_way(read):
    rows = [("p(a)", 1), ("-p(a)", 0), ("q(a)", 0), ("q(a)", 1), ("p(a)", 0)]
    text = separated([HEADER, *[("p(a)", *row) for row in rows]])
    problems = read(text, labels="non-entailment,entailment")
    scores = summarise(Reasoner("en", knowledge=()).infer_all(problems))
    wanted = {"accuracy": 3 / 5, "majority": 3 / 5, "precision": 1 / 2, "recall": 1 / 2}
    assert {key: scores[key] for key in wanted} == wanted


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (labelled([0, 1]), "line 1: the label is '0'.*--labels 1=entailment,0=non-entailment"),
        (labelled([True, False]), "the label is 'true'.*--labels true="),
        (jsonl(RECORDS) + '{"premise": "A"\n' + jsonl(RECORDS), "line 3: not JSON"),
        (json.dumps(RECORDS, indent=1)[:-2], "line 11: not JSON"),
        (jsonl([*RECORDS, 3]), "line 3: not a JSON object"),
        ('{"premise": "A", "hypothesis": ["B"]}', "hypothesis is a list"),
        ('{"premise": "\\ud800", "hypothesis": "B"}', "half of a surrogate"),
        ('{"premise": ' + "[" * 100_000, "too deep"),
        ('premise,hypothesis\n"A,B\nC,D\nE",F\n', "line 2: a quotation runs on to line 4"),
        ("premise1,Premise 01,hypothesis\nA,B,C", "two columns stand for premise"),
        (workbook([HEADER, *ROWS], [HEADER]), "Sheet1, Sheet2 each hold"),
        (workbook([HEADER, *ROWS])[:-40], "cannot be read as a workbook"),
        (as_parquet(RECORDS)[:-40], "cannot be read as Parquet"),
    ],
    ids=range(13),
)
def test_what_is_ambiguous_or_damaged_is_refused(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("name", "lang", "labels"),
    [
        ("breaking_nli.jsonl", "en", {"contradiction"}),
        ("folio.jsonl", "en", {"entailment", "neutral", "contradiction"}),
        ("jamp.tsv", "ja", {"entailment"}),
        ("janli.tsv", "ja", {"entailment"}),
        ("jnli.json", "ja", {"entailment", "neutral", "contradiction"}),
        ("med.tsv", "en", {"entailment", "non-entailment"}),
    ],
)
def test_data_sets_as_they_are_published(public_data, name, lang, labels):
    problems, language = read_problems(public_data / "suites/native" / name)
    assert (len(problems), language) == (20, lang)
    assert {(it.corpus, it.label) for it in problems} == {(name.split(".")[0], it) for it in labels}


def test_folio_gives_its_formulas_when_asked(public_data):
    problems, _ = read_problems(public_data / "suites/native/folio.jsonl", formulas=True)
    assert problems[0].hypothesis == "Engaged(bonnie)" and problems[0].premises[0][0] == "∀"
