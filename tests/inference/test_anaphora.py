"""Underspecified terms, in types and from text."""

import pytest

from ndts.errors import InputError
from ndts.inference import infer

DONKEY = ["Every farmer who owns a donkey beats it", "John is a farmer", "John owns a donkey"]
THE = "π1(@((y:entity) × {}(y)))".format


@pytest.mark.parametrize(
    ("premises", "hypothesis", "label"),
    [
        (
            ["(x:entity) × man(x) × enter(x)", f"sing({THE('man')})"],
            "exists x.(enter(x) & sing(x))",
            "entailment",
        ),
        (
            ["(x:entity) × man(x) × enter(x)", f"sing({THE('king')})"],
            "exists x.(enter(x) & sing(x))",
            "neutral",
        ),
        # The search finds the antecedent through a rule.
        (
            ["pug(rex)", "all x.(pug(x) -> dog(x))", f"bark({THE('dog')})"],
            "bark(rex)",
            "entailment",
        ),
        # A presupposition projects out of a negation, but not past a condition that supplies it.
        ([f"¬bald({THE('king')})"], "exists x.king(x)", "entailment"),
        ([f"((x:entity) × king(x)) → bald({THE('king')})"], "exists x.king(x)", "neutral"),
        ([f"((x:entity) × king(x)) → bald({THE('king')})", "king(k)"], "bald(k)", "entailment"),
        # That of a hypothesis has to be proved.
        (["all x.bald(x)"], f"bald({THE('king')})", "neutral"),
        (
            ["(x:entity) → boy(x) → love(x,π1(@((y:entity) × mother(y,x))))", "boy(b)"],
            "exists y.(mother(y,b) & love(b,y))",
            "entailment",
        ),
        (
            ["(x:entity) → boy(x) → love(x,π1(@((y:entity) × mother(y,x))))", "rock(b)"],
            "exists y.mother(y,b)",
            "neutral",
        ),
        (
            [f"see(a,π1(@((z:entity) × ¬tame(z) × near(z,{THE('dog')}))))"],
            "exists x.dog(x)",
            "entailment",
        ),
    ],
)
def test_types(premises, hypothesis, label):
    result = infer(premises, hypothesis, knowledge=())
    assert (result.label, result.status) == (label, "proved" if result.proof else "exhausted")
    assert "@" not in str(result.item().get("signature"))


@pytest.mark.parametrize(
    ("premises", "entailed", "not_entailed"),
    [
        (DONKEY, "John beats a donkey", "John beats John"),
        (["A man entered a room", "He smiled"], "A man smiled", "A room smiled"),
        (["A woman met a boy", "He laughed"], "A boy laughed", "A woman laughed"),
        (["John met Mary", "She praised him"], "Mary praised John", "John praised Mary"),
        (["A girl bought a book", "She read it"], "A girl read a book", "A girl read a girl"),
        (["John did not feed his dog"], "There is a dog", "John fed a dog"),
        (["男が本を買った", "彼はそれを読んだ"], "男が本を読んだ", "本が男を読んだ"),
        (["三人の学生が来た", "彼らは歌った"], "学生が歌った", "犬が歌った"),
        (["A surgeon bought a stone wall", "He smiled"], "A surgeon smiled", "A wall smiled"),
        (["太郎が花子に会った", "彼女は笑った"], "花子は笑った", "太郎は笑った"),
    ],
)
def test_text(premises, entailed, not_entailed):
    pytest.importorskip("en_core_web_md")
    assert infer(premises, entailed, knowledge=()).label == "entailment"
    assert infer(premises, not_entailed, knowledge=()).label != "entailment"


@pytest.mark.parametrize(
    ("premises", "hypothesis", "label"),
    [
        (["The dog barks.", "A dog sleeps."], "The dog barks.", "entailment"),
        (["The dog barks loudly.", "A dog sleeps."], "The dog barks.", "entailment"),
        (["A man sang.", "He left.", "A boy came.", "He sat."], "He left.", "entailment"),
        (["It chases a ball."], "It is a ball.", "neutral"),
        (["It chases a ball."], "A ball chases a ball.", "neutral"),
        (["He sees a friend of a man."], "A man sees a friend.", "neutral"),
        (["He saw him."], "He saw himself.", "neutral"),
        (["Mary used her workstation."], "Mary has a workstation.", "entailment"),
        (["Ada was born in Lagos. She won a prize."], "Ada won a prize.", "entailment"),
        (["Ada was born in Lagos. She won a prize."], "Lagos won a prize.", "neutral"),
        (
            ["If something chases the rabbit then it is kind.", "The lion chases the rabbit."],
            "The lion is kind.",
            "entailment",
        ),
    ],
)
def test_antecedents(premises, hypothesis, label):
    for unrelated in [], ["all x.(prime(x) -> number(x))"]:
        assert infer([*premises, *unrelated], hypothesis, knowledge=()).label == label


def test_an_axiom_may_have_a_pronoun_whose_antecedent_is_in_it(tmp_path):
    (path := tmp_path / "axioms.txt").write_text("Everyone who buys something owns it.")
    result = infer(["A woman buys a boat."], "A woman owns a boat.", knowledge=(), axioms=path)
    assert (result.label, result.status) == ("entailment", "assumed")
    path.write_text("# mine\nShe owns a boat.")
    with pytest.raises(InputError, match="line 2: the pronoun 'she' has no antecedent"):
        infer(["p(a)"], "p(a)", knowledge=(), axioms=path)


def test_a_choice_between_antecedents_is_an_assumption():
    result = infer(["A stone hit a window.", "It broke."], "A window broke.", knowledge=())
    assert (result.label, result.status) == ("entailment", "assumed")
    [choice] = result.assumptions
    assert choice["statement"] == "“it” in premise2 is “window”, and not “stone”"
    assert (
        infer(["A stone hit a window.", "It broke."], "A stone hit something.").status == "proved"
    )
    assert infer(["A girl hit a window.", "It broke."], "A window broke.").status == "proved"
