"""Proper and improper DRSs, and how `ndts match` scores them."""

import json
from random import Random

import pytest
from logic.formula_oracles import random_formula, text

from ndts.cli.main import main
from ndts.corpora.text import read_lines
from ndts.logic.clauses import ClausalForm, read_clauses
from ndts.logic.reader import read_formula
from ndts.logic.referee import improperness

DOG = 'b1 REF x1;b1 dog "n.01" x1'


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (DOG, None),
        (f'{DOG};b1 NEGATION b2;b2 big "a.01" x1', None),
        (f'{DOG};b0 IMP b1 b2;b2 big "a.01" x1', None),
        ('b1 dog "n.01" x1', "no REF introduces x1"),
        (f'{DOG};b0 NOT b1;b0 big "a.01" x1', "cycle"),
        (f'{DOG};b0 IMP b2 b1;b2 big "a.01" x1', "cycle"),
        (f"{DOG};b1 NEGATION b2;b3 REF x2", "b3 is not connected"),
        (f"{DOG};b1 Theme x1 b1", "both a box and a referent"),
        (f"{DOG};b1 Theme x1", "wrong number of arguments"),
        (f"{DOG};b1 big x1", "has no sense"),
        (f'{DOG};b1 NOT "now"', "stands for a box"),
    ],
)
def test_conditions(lines, cause):
    found = improperness(read_clauses(lines.split(";"))[0], senses=True)
    assert found is None if cause is None else cause in found


def test_the_clauses_of_any_formula_are_proper():
    random = Random(0)
    for _ in range(500):
        written = text(random_formula(random))
        assert improperness(ClausalForm(read_formula(written)).clauses, False) is None, written


@pytest.mark.parametrize(
    ("name", "count"), [("gold_4_dev.clf.gz", 1169), ("gold_dev.clf", 682), ("boxer_dev.clf", 682)]
)
def test_the_pmb_is_proper(public_data, name, count):
    structures = read_clauses(read_lines(public_data / "pmb" / name))
    assert [improperness(each, True) for each in structures] == [None] * count


def test_an_improper_prediction_is_one_wrong_clause_unless_it_is_to_be_scored(tmp_path, capsys):
    proper = f'{DOG};b1 big "a.01" x1;;'.replace(";", "\n")
    improper = proper.replace("b1 REF x1\n", "")
    (tmp_path / "gold").write_text(proper * 2 + improper)
    (tmp_path / "pred").write_text(proper + improper * 2)
    for options, wanted in ([], [(2, 2), (0, 1), (2, 2)]), (["--ill", "score"], [(2, 2)] * 3):
        assert main(["match", f"{tmp_path}/gold", f"{tmp_path}/pred", "--json", *options]) == 0
        items = json.loads(capsys.readouterr().out)["items"]
        assert [(item["matched"], item["pred_clauses"]) for item in items] == wanted
        assert ("gold_improper" in items[2]) == (not options)


@pytest.mark.parametrize(
    "content",
    [
        '%%% Tom sang.\nmale.n.02 Name "Tom" % Tom\nsing.v.01 Agent -1\n',
        "   NEGATION <1\nrain.v.01\n",
        'Tom sang.\tmale.n.02 Name "Tom" sing.v.01 Agent -1\n',
    ],
)
def test_sbn_is_refused_by_name(tmp_path, capsys, content):
    (tmp_path / "gold").write_text(DOG.replace(";", "\n"))
    (tmp_path / "pred").write_text(content)
    assert main(["match", f"{tmp_path}/gold", f"{tmp_path}/pred"]) == 2
    assert "this is SBN" in capsys.readouterr().err
