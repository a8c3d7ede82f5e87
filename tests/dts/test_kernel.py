import random

import pytest
from dts_terms import any_term, models, proofs, proposition

from ndts.dts import TypeCheckError, check, infer, normalise, read
from ndts.dts import terms as t
from ndts.dts.flatten import flatten
from ndts.dts.normalise import evaluate

SIGNATURE = {
    name: read(type_)
    for name, type_ in {
        "a": "entity",
        "b": "entity",
        "A": "type",
        "B": "type",
        "P": "entity → type",
        "Q": "entity → type",
        "R": "entity → entity → type",
        "歌う": "event → type",
    }.items()
}


@pytest.mark.parametrize(
    ("proof", "type_"),
    [
        ("λc.λs.c(a)(s)", "((x:entity) → P(x) → Q(x)) → P(a) → Q(a)"),
        ("λu.(π2(u),π1(u))", "A × B → B × A"),
        ("λu.(π1(u),π1(π2(u)))", "((x:entity) × P(x) × Q(x)) → (x:entity) × P(x)"),
        ("λu.case(λv.B + A,u,λv.ι2(v),λv.ι1(v))", "A + B → B + A"),
        ("λu.λn.n(u)", "A → ¬¬A"),
        ("λu.absurd(A,u)", "⊥ → A"),
        ("λp.transport(λx.x = a,p,refl(entity,a))", "a = b → b = a"),
        ("λp.λu.transport(P,p,u)", "a = b → P(a) → P(b)"),
        ("λu.u", "(λx.P(x))(a) → P(π1((a,b)))"),
        ("()", "⊤"),
    ],
)
def test_proofs_are_accepted(proof, type_):
    check(read(proof), read(type_), SIGNATURE)


@pytest.mark.parametrize(
    ("term", "type_", "message"),
    [
        ("λu.u", "P(a) → P(b)", "expected P(b), inferred P(a)"),
        ("λu.(b,u)", "P(a) → (x:entity) × P(x)", "expected P(b), inferred P(a)"),
        ("λu.π1(u)", "A + B → A", "expected a Sigma type"),
        ("λu.case(λv.A,u,λv.v,λv.v)", "A + B → A", "expected A, inferred B"),
        ("λu.ι1(u)", "B → A + B", "expected A, inferred B"),
        ("refl(entity,a)", "a = b", "expected a = b"),
        ("λp.λu.transport(P,p,u)", "a = b → P(b) → P(a)", "expected P(a), inferred P(b)"),
        ("λu.absurd(A,u)", "B → A", "expected ⊥"),
        ("歌う(a)", "type", "expected event, inferred entity"),
        ("R(a)", "type", "expected type"),
        ("(x:a) × A", "type", "expected type, inferred entity"),
        ("type", "type", "inferred kind"),
        ("(x:type) × x", "type", "inferred kind"),
        ("unknown(a)", "type", "not in the signature"),
        ("@⊥", "⊥", "an underspecified term is no proof"),
        ("λu.absurd(A,π2(@(B × ⊥)))", "B → A", "an underspecified term is no proof"),
        ("(λx.x(x))(λx.x(x))", "⊥", "no type can be inferred"),
    ],
)
def test_faults_are_refused(term, type_, message):
    with pytest.raises(TypeCheckError) as error:
        check(read(term), read(type_), SIGNATURE)
    assert message in str(error.value)


def test_without_a_signature_a_constant_keeps_its_first_type():
    check(read("P(a) × R(a,b) × 〜と(a,P(b))"))
    with pytest.raises(TypeCheckError):
        check(read("P(a) × P(a,b)"))


@pytest.mark.parametrize(("proof", "type_"), [("c", "⊥"), ("c", "P(a)"), ("c(a)", "¬P(a)")])
def test_without_a_signature_no_constant_becomes_an_axiom(proof, type_):
    with pytest.raises(TypeCheckError, match="c is not in the signature"):
        check(read(proof), read(type_))


def test_random_terms_never_prove_falsity_and_keep_their_type_when_normalised():
    rng = random.Random(0)
    typed = 0
    for _ in range(20_000):
        term = any_term(rng, rng.randint(0, 3))
        if any(isinstance(part, t.Underspecified) for part, _ in t.subterms(term)):
            continue
        try:
            type_ = infer(term, {"p": t.TYPE, "太郎": t.ENTITY})
        except TypeCheckError:
            continue
        typed += 1
        assert type_ is not t.BOTTOM
        check(normalise(term), type_, {"p": t.TYPE, "太郎": t.ENTITY})
    assert typed > 1000


def church(number):
    return "(λf.λx." + "f(" * number + "x" + ")" * number + ")"


def test_normalisation_does_church_arithmetic():
    for m in range(4):
        for n in range(1, 4):
            assert normalise(read(f"λf.{church(m)}({church(n)}(f))")) == read(church(m * n))
            assert normalise(read(f"{church(n)}({church(m)})")) == read(church(m**n))


def test_eliminators_compute():
    assert normalise(read("case(M,ι2(a),λx.P(x),λx.Q(x))")) == read("Q(a)")
    assert normalise(read("transport(P,refl(entity,a),u)")) == read("u")


def test_flattening_keeps_the_truth_value_in_every_small_model():
    rng = random.Random(0)
    changed = 0
    for _ in range(300):
        type_ = proposition(rng, rng.randint(1, 5))
        flat = flatten(evaluate(type_))
        check(type_, signature=SIGNATURE)
        check(flat, signature=SIGNATURE)
        assert not any(isinstance(part, t.Proj) for part, _ in t.subterms(flat))
        changed += flat != type_
        for model in models():
            assert bool(proofs(flat, model)) == bool(proofs(type_, model))
    assert changed > 50


def test_a_proof_of_a_sigma_is_the_pair_of_its_projections_and_no_other():
    given = "(u:entity × entity) → p(u) → p({})"
    signature = {"p": read("entity × entity → type")}
    check(read("λu.λh.h"), read(given.format("(π1(u),π2(u))")), signature)
    with pytest.raises(TypeCheckError):
        check(read("λu.λh.h"), read(given.format("(π2(u),π1(u))")), signature)
