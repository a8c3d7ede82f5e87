"""Reading, printing and normal forms, against NLTK, finite models and the data set."""

import csv
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from logic.formula_oracles import World, random_formula, text
from nltk.sem.logic import Expression, LogicalExpressionException

from ndts.logic import formula as tree
from ndts.logic.formula import FormulaError, LimitError, free_variables, is_first_order
from ndts.logic.nltk_exchange import from_nltk, to_nltk
from ndts.logic.normal_forms import (
    bare_names,
    beta_reduce,
    canonical_variables,
    is_renamed_copy,
    prenex,
)
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula as read

NAMES = st.sampled_from(
    ["x", "e1", "F", "_dog", "t-shirt", "all", "not-a", "3.5", "犬", "a<", "True", "~p", "ＣＤ"]
)
BINDERS = st.sampled_from([tree.Exists, tree.All, tree.Lambda, tree.Iota])


def compounds(inner):
    several = st.lists(inner, min_size=1, max_size=3)
    heads = st.sampled_from(["F", "a", "x1", "or", "_see"]) | st.builds(
        tree.Lambda, st.just("x"), inner
    )
    return st.one_of(
        st.builds(lambda head, arguments: tree.apply(head, *arguments), heads, several),
        st.builds(tree.Not, inner),
        st.builds(tree.join, st.sampled_from([tree.And, tree.Or]), several),
        *[st.builds(kind, inner, inner) for kind in (tree.Implies, tree.Iff, tree.Equal)],
        st.builds(
            lambda kind, *rest: kind(*rest), BINDERS, st.sampled_from(["x", "e1", "F"]), inner
        ),
    )


FORMULAS = st.recursive(NAMES | st.text(max_size=4), compounds, max_leaves=12)


@settings(max_examples=400)
@given(FORMULAS, st.booleans())
def test_printing_round_trips(formula, unicode):
    assert read(show_formula(formula, unicode)) == formula


@given(FORMULAS)
def test_nltk_expressions_round_trip(formula):
    assert from_nltk(to_nltk(formula)) == formula


def test_any_run_of_tokens_is_read_or_refused_as_by_nltk():
    words = ["P(x)", "dog", "Q(x,y)", "x", "exists x.", "all y x1.", "\\x.", "-", "not", "(x)"]
    words += ["&", "|", "->", "<->", "=", "!=", "(", ")", "R(", ",", "and", "some z."]
    random, readable = Random(0), 0
    for _ in range(20_000):
        line = " ".join(random.choices(words, k=random.randint(1, 7)))
        try:
            expected = from_nltk(Expression.fromstring(line))
        except LogicalExpressionException as error:
            if "illegal predicate name" not in str(error) and "'x'" not in str(error):
                with pytest.raises(FormulaError):
                    read(line)
        else:
            readable += 1
            assert read(line) == expected, line
    assert readable > 500


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("exists x.P(x) & Q(x)", "(exists x.P(x)) & Q(x)"),
        ("a1b -> b1b -> c1b", "(a1b -> b1b) -> c1b"),
        ("∃x1∃e2[type(e2) ∧ (Subj(e2) = x1)]", "exists x1 e2.(type(e2) & Subj(e2) = x1)"),
        ("¬∃x1 (sing(x1) ∧ clown(x1))", "-exists x1.(sing(x1) & clown(x1))"),
        ("∀x P(x) → ∃y dog(y) ∨ ⊥", "all x.P(x) -> (exists y.dog(y) | False)"),
        ("rain<->wet", "rain <-> wet"),
        ("A → B → C", "A -> (B -> C)"),
        ("A ⇒ B ∧ C ⇒ D ⟷ E", "(A -> ((B & C) -> D)) <-> E"),
        ("A ⊕ B → C ⊕ D ∧ E", "-(A <-> B) -> -(C <-> (D & E))"),
        ("~p(a) ∧ –p(b) ∧ −p(c) ∧ ￢p(d) ∧ 〜p(e)", "-p(a) & -p(b) & -p(c) & -p(d) & -p(e)"),
        ("∀ｘ（Ｃａｔ（ｘ）　－＞　ﾊﾟﾝ（ｘ，ＣＤ））", "all x.(Cat(x) -> パン(x,CD))"),
        ("〜と(e,＃数)", '"〜と"(e,"＃数")'),
        ("p(a) && q(a) || r(a) --> s(a)", "p(a) & q(a) | r(a) -> s(a)"),
        (r"\forall x (P(x) \to \neg Q(x) \lor R(x))", "all x.(P(x) -> -Q(x) | R(x))"),
        ("∀x ∀y (R(x, y))", "all x y.R(x,y)"),
        ("∀x,y (R(x, y))", "all x y.R(x,y)"),
        ("∀x, y R(x, y)", "all x y.R(x,y)"),
        ("∀x y(R(x, y))", "all x y.R(x,y)"),
        ("∀x y ¬R(x, y)", "all x y.-R(x,y)"),
        ("∀V1 V2 (R(V1, V2))", "all V1 V2.R(V1,V2)"),
        ("∀V1 V2 (P(V1) → Q(V1))", "all V1 V2.(P(V1) -> Q(V1))"),
        ("∀x F1(x) ∧ ∃y p(f(y))", "all x.F1(x) & exists y.p(f(y))"),
        ("forall x P(x)", "all x.P(x)"),
        ("(∀x)(∃y)(R(x,y))", "all x.exists y.R(x,y)"),
        ("∀x: P(x) → Q(x)", "all x.(P(x) -> Q(x))"),
        ("∀ x, P(x) → Q(x)", "all x.(P(x) -> Q(x))"),
        ("Worth(yale, y42.3billion)", 'Worth(yale,"y42.3billion")'),
        ("exists x1.2(x1)", 'exists x1."2"(x1)'),
        ("∃x x ≠ john", "exists x.-(x = john)"),
        ("_t-shirt(x)->a(x)", '"_t-shirt"(x) -> "a"(x)'),
        (
            "∃d5 x6.((d5 = _th(_dog)) ∧ _small(x6,d5))",
            "exists d5 x6.(d5=_th(_dog) & _small(x6,d5))",
        ),
    ],
)
def test_readings(written, meant):
    assert read(written) == read(meant)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "column 1: expected a formula"),
        ("exists x.(dog(x) & run(x)", r"column 26: expected \), found the end"),
        ("exists x.dog(x))", r"column 16: expected the end, found \)"),
        ("∃x[犬(x) ∧ ]", "column 11: expected a formula"),
        ("exists dog.run(dog)", "column 8: expected a variable"),
        ("exists x.x(a)", "column 10: the variable x"),
        ("∃x y (P(x))", "column 4: write a dot"),
        ('dog("\\ud800")', "column 5: a quoted name"),
        ("(" * 10_000 + "rain", "unbalanced"),
        ("∃x．ﾊﾟﾝ（x））", r"column 10: expected the end, found \)"),
        ("∀x." + '"\\' * 40_000, "column 4: a quoted name is not closed"),
        ("rain←wet", "column 5: expected the end, found ←"),
        ("∄(x)", "column 1: ∄ is no sign"),
    ],
    ids=range(13),
)
def test_a_syntax_error_points_at_its_column(line, message):
    with pytest.raises(FormulaError, match=message) as caught:
        read(line)
    assert not isinstance(caught.value, LimitError)


@pytest.mark.parametrize(
    "line",
    [
        "-" * 10_000 + "rain",
        "rain -> " * 10_000 + "rain",
        "(" * 100 + "rain" + (" -> rain" * 100 + ")") * 100,
        "exists " + "x " * 10_000 + ".rain",
        "a" * 10**7,
        "rain → " * 10_000 + "rain",
        r"(\P.P(P))(\P.P(P))",
        r"(\F." + "F(" * 30 + "a" + ")" * 30 + r")(\x.pair(x,x))",
    ],
    ids=range(8),
)
def test_limits(line):
    with pytest.raises(LimitError):
        beta_reduce(read(line))


@pytest.mark.parametrize(
    "form", [prenex, canonical_variables, lambda f: canonical_variables(f, False)]
)
def test_normal_forms_keep_the_meaning_and_are_fixed_points(form):
    random = Random(1)
    for _ in range(400):
        formula = read(text(random_formula(random)))
        normal = form(formula)
        assert form(normal) == normal
        for world in [World(random) for _ in range(5)]:
            assert world.holds(normal) == world.holds(formula), show_formula(formula)


def test_beta_reduction_agrees_with_nltk_and_captures_nothing():
    random = Random(2)
    for _ in range(400):
        body, restrictor = (text(random_formula(random, 3, ("x",))) for _ in range(2))
        line = rf"(\F G.exists y.(F(y) & G(e1)))(\x.{restrictor},\x.{body})"
        reduced = beta_reduce(read(line))
        assert is_first_order(reduced)
        assert is_renamed_copy(reduced, from_nltk(Expression.fromstring(line).simplify())), line


def test_folio_has_only_four_ill_formed_formulas(public_data):
    with (public_data / "suites/folio_formulas.tsv").open(encoding="utf-8") as file:
        formulas = {cell for row in list(csv.reader(file, delimiter="\t"))[1:] for cell in row[:-2]}
    refused = []
    for line in formulas - {""}:
        try:
            assert is_first_order(read(line))
        except FormulaError:
            refused.append(line)
    # Three close a bracket that they never opened, and one has a comma for a conjunction.
    assert sorted(line.count(")") - line.count("(") for line in refused) == [0, 1, 1, 1]


def test_canonical_variables_avoid_free_ones_and_undo_shadowing():
    formula = read(r"exists e7.(see(e7,x2) & exists y.(exists y.dog(y) & most(\G.G(y))))")
    expected = r"exists e1.(see(e1,x2) & exists x3.(exists x4.dog(x4) & most(\F5.F5(x3))))"
    assert show_formula(canonical_variables(formula)) == expected
    assert free_variables(formula) == {"x2"}


def test_bare_names_stay_names():
    formula = read("exists x.(_all(x) & _Dog(x) & _is(x,_x) & _t1(x) & TrueP)")
    assert bare_names(formula) == read("exists x.(_all(x) & dog(x) & is(x,_x) & _t1(x) & TrueP)")


@pytest.mark.parametrize("split", ["train", "trial", "test"])
def test_every_sick_formula_is_read_and_has_the_data_sets_prenex_form(public_data, split):
    def formulas(kind):
        with (public_data / f"sick_formulas/{kind}/{split}.csv").open(encoding="utf-8") as file:
            return [row["formula"] for row in csv.DictReader(file)]

    for raw, expected in zip(formulas("raw"), formulas("prenex"), strict=True):
        assert show_formula(read(raw)) == raw
        ours, theirs = bare_names(prenex(read(raw))), read(expected)
        assert show_formula(theirs) == expected
        # The data set lists e10 before e9, so some formulas differ in the order of quantifiers.
        assert ours == theirs or in_order_of_use(ours) == in_order_of_use(theirs), raw


def in_order_of_use(formula):
    if isinstance(formula, tree.Not):
        return tree.Not(in_order_of_use(formula.body))
    variables, body = tree.unbind(tree.Exists, formula)
    used = list(tree.subformulas(body))
    return canonical_variables(tree.bind(tree.Exists, sorted(variables, key=used.index), body))
