"""Underspecified terms, in types and from text."""

import pytest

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
