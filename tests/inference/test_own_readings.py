"""A problem's chosen readings and added axioms, in Python and from a file."""

import json

import pytest

from ndts.cli.main import main
from ndts.corpora.problems import Problem, read_problems
from ndts.grammar import parse_corpus
from ndts.inference import Reasoner, infer

PREMISE, RED_KEY, RED_CAR = (
    "太郎が赤い車の鍵を見つけた。",
    "太郎が赤い鍵を見つけた。",
    "赤い車がある。",
)


@pytest.fixture(scope="module")
def reasoner():
    return Reasoner(knowledge=())


def test_a_chosen_reading_is_what_is_proved_from(reasoner):
    readings = reasoner.readings(PREMISE, 3)
    [best] = parse_corpus([PREMISE], readings=3)
    assert readings == [best, *best.others]
    for choice, statuses in [
        (None, ["exhausted", "proved"]),
        (1, ["exhausted", "proved"]),
        (2, ["proved", "exhausted"]),
        (readings[1].type, ["proved", "exhausted"]),
    ]:
        results = [reasoner.infer(PREMISE, each, [choice, None]) for each in (RED_KEY, RED_CAR)]
        assert [each.status for each in results] == statuses
    assert results[0].derivations[0] == readings[1].derivation
    assert infer(PREMISE, RED_KEY, [2, None], knowledge=()).status == "proved"


def test_a_sentence_does_not_entail_its_other_reading(reasoner):
    assert reasoner.infer(PREMISE, PREMISE, [2, 2]).status == "proved"
    assert reasoner.infer(PREMISE, PREMISE, [None, 2]).status == "exhausted"


@pytest.mark.parametrize(
    ("premise", "own", "error"),
    [
        (PREMISE, {"readings": (0, None)}, "premise 1: no such reading: 0"),
        ("猫", {"readings": ("猫(太郎)", None)}, "premise 1: no such reading"),
        ("p(a)", {"readings": (2, None)}, "premise 1: no such reading"),
        ("p(a)", {"readings": (1,)}, "readings: 2 are needed"),
        ("p(a)", {"axioms": ("q(a)", "all x.(")}, "added axioms, line 2: "),
        ("p(a)", {"axioms": ("q(a)",) * 101}, "added axioms: there are over 100"),
    ],
)
def test_a_faulty_addition_fails_its_own_problem_alone(reasoner, premise, own, error):
    problems = [Problem("1", (premise,), "p(a)", **own), Problem("2", ("p(a)",), "p(a)")]
    failed, other = reasoner.infer_all(problems)
    assert (failed.status, other.status) == ("parse_failed", "proved")
    assert failed.error.startswith(error)


def test_added_axioms_are_as_in_a_file_and_for_their_problem_alone(reasoner, tmp_path):
    axioms = ["all x.(p(x) -> q(x))", "(x:entity) → q(x) → r(x)"]
    (tmp_path / "both").write_text("\n".join(axioms), encoding="utf-8")
    (tmp_path / "last").write_text(axioms[1], encoding="utf-8")
    expected = reasoner.changed(axioms=tmp_path / "both").infer("p(a)", "r(a)")
    assert expected.status == "assumed"
    item = reasoner.infer("p(a)", "r(a)", axioms=axioms).item()
    assert item == expected.item() | {"added_axioms": axioms}
    beside = reasoner.changed(axioms=tmp_path / "last").infer("p(a)", "r(a)", axioms=axioms[0])
    assert beside.status == "assumed"
    assert reasoner.infer("p(a)", "r(a)").status == "exhausted"


def test_a_table_has_them_a_line_each(tmp_path, capsys):
    (path := tmp_path / "problems.csv").write_text(
        "premise,hypothesis,Added axioms,Chosen readings\n"
        f'{PREMISE},{RED_KEY},,"2\n1"\n'
        'p(a),q(a),"r(a)\nall x.(r(x) -> q(x))",\n',
        encoding="utf-8",
    )
    assert [each.readings for each in read_problems(path)[0]] == [(2, 1), ()]
    assert main(["infer", str(path), "--knowledge", "none", "--json"]) == 0
    items = json.loads(capsys.readouterr().out)["items"]
    assert [each["status"] for each in items] == ["proved", "assumed"]
