"""Translation to and from DTS, TPTP, clausal form and `ndts convert`."""

import json
from random import Random

import pytest
from logic.formula_oracles import World, random_formula, run_e, text

from ndts import dts
from ndts.cli.main import main
from ndts.corpora.formula_pairs import sem_xml_pairs
from ndts.logic.clauses import ClausalForm, read_clauses, show_clauses
from ndts.logic.formula import Apply, FormulaError, Not
from ndts.logic.from_dts import from_dts
from ndts.logic.notations import write_formula, write_meaning
from ndts.logic.reader import read_formula as read
from ndts.logic.to_dts import to_dts
from ndts.logic.tptp import write_tptp

HE = "π1(@((y:entity) × 彼(y)))"


@pytest.mark.parametrize(
    ("type_", "formula"),
    [
        (
            "(x:entity) × 水(x) × (e:event) × 飲む(e) × が(e,太郎) × を(e,x)",
            "exists x1 e2.(水(x1) & 飲む(e2) & が(e2,太郎) & を(e2,x1))",
        ),
        (
            "(u:(x:entity) × farmer(x) × (y:entity) × own(x,y)) → beat(π1(u),π1(π2(π2(u))))",
            "all x1 x2.((farmer(x1) & own(x1,x2)) -> beat(x1,x2))",
        ),
        (f"¬(run({HE}) + sing({HE}))", "exists x1.(彼(x1) & -(run(x1) | sing(x1)))"),
        (
            "(x:entity) → man(x) → ¬love(x,π1(@((y:entity) × mother(y,x))))",
            "all x1.(man(x1) -> exists x2.(mother(x2,x1) & -love(x1,x2)))",
        ),
        (
            "(x:entity) → love(x,π1(@((y:entity) × mother(y,x)))) → glad(x)",
            "all x1 x2.((mother(x2,x1) & love(x1,x2)) -> glad(x1))",
        ),
        (
            f"¬run(π1(@((z:entity) × dog(z) × of(z,{HE}))))",
            "exists x1 x2.(dog(x1) & 彼(x2) & of(x1,x2) & -run(x1))",
        ),
        (
            "(e:event) × と(e,(x:entity) × 犬(x) × 数(x,3))",
            "exists e1.と(e1,exists x2.(犬(x2) & 数(x2,3)))",
        ),
        ("see(@entity,@entity)", "exists x1 x2.see(x1,x2)"),
        ('(x:entity) × most(λy.dog(y)) × x = "x1"', "exists x2.(most(\\x3.dog(x3)) & (x2 = x1))"),
    ],
)
def test_types_as_formulas(type_, formula):
    dts.check(term := dts.read(type_))
    assert write_meaning(term, "fol") == formula


@pytest.mark.parametrize(
    ("type_", "notation", "cause"),
    [
        ("(P:type) → P", "fol", "higher-order"),
        ("(u:rain) × because(u)", "clf", "depends on a proof"),
        ("だろう(¬雨)", "tptp", "first-order"),
    ],
)
def test_a_type_without_the_form_says_why(type_, notation, cause):
    with pytest.raises(ValueError, match=cause):
        write_meaning(dts.read(type_), notation)


def test_formulas_become_well_typed_and_come_back_with_their_meaning():
    random = Random(0)
    for _ in range(400):
        formula = read(text(random_formula(random)))
        dts.check(term := to_dts(formula))
        back = from_dts(dts.read(dts.show(term)))
        for world in [World(random) for _ in range(5)]:
            assert world.holds(back) == world.holds(formula), dts.show(term)


def test_roles_reach_the_facts():
    formula = read("exists x.(dog(x) & exists e.(run(e) & subj(e) = x))")
    assert write_formula(formula, "facts") == "dog(x0) run(e0,x0)"
    assert (
        write_formula(formula, "dts")
        == "(x0:entity) × dog(x0) × (e0:event) × run(e0) × subj(e0) = x0"
    )


def test_any_name_stays_a_name_in_tptp():
    names = ["a'). fof(x,axiom,$false). %", "$false", "犬", "{72ac}", "\\", "X", "", "a\nb", "dog"]
    atoms = [Apply(name, (name,)) for name in names] + names
    premises = "\n".join(write_tptp(atom) for atom in atoms[1:])
    assert run_e(premises + write_tptp(atoms[0], "goal", "conjecture")) is False
    assert run_e(premises + write_tptp(Not(Not(atoms[3])), "goal", "conjecture")) is True
    for other in atoms[:2] + atoms[3:]:
        assert run_e(write_tptp(atoms[2]) + write_tptp(other, "goal", "conjecture")) is False


@pytest.mark.parametrize(
    ("formula", "clauses"),
    [
        (
            "-exists x.(_dog(x) & exists e.(_run(e) & (subj(e) = x)))",
            "b1 NOT b2;b2 REF x;b2 dog x;b2 REF e;b2 run e;b2 subj e x",
        ),
        (
            "all x.(dog(x) -> (x = _rex | exists x.(jo = owner(x))))",
            'b1 IMP b2 b3;b2 REF x;b2 dog x;b3 DIS b4 b5;b4 EQU x "rex";b5 REF x1;b5 owner x1 "jo"',
        ),
        ("exists b1.(NOT(b1) & TrueP)", "b1 REF b2;b1 _NOT b2"),
        ("say(-rain)", "b1 REF p1;b1 PRP p1 b2;b2 NOT b3;b3 rain;b1 say p1"),
        ("True", "b1 TRUE"),
    ],
)
def test_clausal_form(formula, clauses):
    assert write_formula(read(formula), "clf").splitlines() == clauses.split(";")


def test_clauses_round_trip():
    random = Random(0)
    formulas = [read(text(random_formula(random))) for _ in range(300)]
    formulas += [Apply(name, (name,)) for name in ["a b", "%", '"', "'a", "", "\n", "_"]]
    structures = [ClausalForm(formula).clauses for formula in formulas]
    assert read_clauses("\n".join(map(show_clauses, structures)).split("\n")) == structures


def convert(capsys, path, source, target):
    assert main(["convert", str(path), "--from", source, "--to", target, "--json"]) == 0
    return json.loads(capsys.readouterr().out)["items"]


def test_convert_keeps_a_row_for_every_line(tmp_path, capsys):
    path = tmp_path / "types.txt"
    lines = ["(u0:(x0:entity)✕(犬(x0)))✕(走る(π1(u0)))", "", "(λx0.x0(x0))(λx0.x0(x0))"]
    path.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    items = convert(capsys, path, "lightblue", "unicode")
    assert items[0] == {"text": lines[0], "result": "∃x1.(犬(x1) ∧ 走る(x1))"}
    assert [sorted(item) for item in items[1:]] == [["error", "text"]] * 2


def test_convert_keeps_a_sentence_that_ccg2lambda_failed_on(tmp_path, capsys):
    def sentence(word, status):
        spans = f'<span id="b" sem="no"/><span id="a" sem="(\\x._{word}(x))(_rex)"/>'
        semantics = f'<semantics status="{status}" root="a">{spans}</semantics>'
        return f'<sentence><tokens><token surf="{word}"/></tokens>{semantics}</sentence>'

    path = tmp_path / "one.sem.xml"
    path.write_text(f"<root>{sentence('bark', 'failed')}{sentence('run', 'success')}</root>")
    failed, converted = convert(capsys, path, "ccg2lambda", "fol")
    assert "no formula" in failed["error"]
    assert converted == {"text": "run", "result": "_run(_rex)"}
    path.write_text("<root><sentence>")
    assert main(["convert", str(path), "--from", "ccg2lambda", "--to", "fol"]) == 2


def test_real_ccg2lambda_files_are_read(public_data, capsys):
    paths = sorted((public_data / "ccg2lambda").glob("*.sem.xml"))
    assert len(paths) == 10
    for path in paths:
        items, content = convert(capsys, path, "ccg2lambda", "clf"), path.read_text("utf-8")
        assert len(items) == content.count("<sentence>")
        assert sum("result" in item for item in items) == content.count('status="success"')


def test_a_formula_without_a_type_says_why():
    with pytest.raises(FormulaError, match="no DTS type"):
        to_dts(read("exists x.(on(x) & on(x,x))"))


@pytest.mark.parametrize("content", ["", "<root><document><sentences/></document></root>"])
def test_an_output_of_ccg2lambda_may_have_no_sentence(content):
    assert sem_xml_pairs(content, "a.sem.xml") == ([], 0)
