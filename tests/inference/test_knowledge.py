"""Assumptions: where they come from, and what they may not do."""

from contextlib import nullcontext

import pytest

from ndts.corpora.problems import Problem
from ndts.errors import InputError
from ndts.inference import Reasoner, infer, summarise

NOODLES = ["すべての麺類は安い", "ラーメンは麺類である", "ラーメンは安い"]
NOODLE_TYPES = ["(x:entity) → isNoodle(x) → isCheap(x)", "isNoodle(ramen)", "isCheap(ramen)"]


class Believer:
    """A classifier with a fixed list of beliefs, which records what it is asked."""

    lang, threshold = None, 0.5

    def __init__(self, *beliefs):
        self.beliefs = {tuple(belief[:-1]): belief[-1] for belief in beliefs}
        self.asked = []

    def implies(self, pairs):
        self.asked += pairs
        return [self.beliefs.get(tuple(pair), 0.1) for pair in pairs]

    holds = implies


def assumed(result):
    return [(each["source"], each["statement"]) for each in result.item()["assumptions"]]


def with_beliefs(premises, hypothesis, *beliefs, **options):
    return infer(premises, hypothesis, knowledge=(), classifier=Believer(*beliefs), **options)


@pytest.mark.parametrize("as_ramen", [0.7, 0.92])
def test_the_noodle_proof_from_japanese_text(public_data, as_ramen):
    assert infer(NOODLES, "蕎麦は安い", knowledge=()).label == "neutral"
    assert infer(NOODLES, "蕎麦は安い").label == "neutral"
    beliefs = ("蕎麦", "麺類", 0.9), ("蕎麦", "ラーメン", as_ramen), ("ラーメン", "麺類", 0.8)
    result = with_beliefs(NOODLES, "蕎麦は安い", *beliefs)
    assert (result.label, result.status) == ("entailment", "assumed")
    assert assumed(result) == [("classifier", "(x0:entity) → 蕎麦(x0) → 麺類(x0)")]
    assert "premise1" in result.item()["proof"]
    assert "premise3" not in result.item()["proof"]
    assert with_beliefs(NOODLES, "蕎麦は安い", *beliefs, threshold=0.95).label == "neutral"


@pytest.mark.parametrize(
    ("premises", "hypothesis", "told"),
    [
        (NOODLES, "蕎麦は安い", [("ラーメン", "麺類")]),
        (["noodle(ramen)", "all x.(cake(x) -> -noodle(x))"], "noodle(soba)", [("ramen", "noodle")]),
    ],
)
def test_the_classifier_is_told_the_classes_that_the_premises_give(premises, hypothesis, told):
    believer, heard = Believer(), []
    believer.knowing = lambda members: nullcontext(heard.append(members))
    infer(premises, hypothesis, knowledge=(), classifier=believer)
    assert heard and all(members == told for members in heard)


def test_the_classifier_may_not_simply_assert_the_hypothesis():
    cheap, noodle = ("soba", "cheap", 0.99), ("soba", "noodle", 0.8)
    result = with_beliefs(NOODLE_TYPES, "isCheap(soba)", cheap, noodle)
    assert result.item()["proof"] == "premise1(classifier1,soba)"
    assert assumed(result) == [("classifier", "isNoodle(soba)")]
    assert result.proof.assumptions[0].score == 0.8
    assert with_beliefs(NOODLE_TYPES, "isCheap(soba)", cheap).label == "neutral"
    assert with_beliefs([], "isCheap(soba)", cheap).status == "assumed"


def test_the_classifier_scores_relations_and_is_asked_only_for_what_is_lacking():
    premises = ["all x.(owns(kim,x) -> clean(x))", "thing(bike)"]
    result = with_beliefs(premises, "clean(bike)", ("owns", "kim", "bike", 0.9))
    assert assumed(result) == [("classifier", "owns(kim,bike)")]
    believer = Believer()
    assert infer(NOODLE_TYPES, "isCheap(ramen)", knowledge=(), classifier=believer).proof
    assert believer.asked == []


@pytest.mark.parametrize(
    ("denial", "hypothesis"),
    [
        ("-noodle(soba)", "cheap(soba)"),
        ("all x.(udon(x) -> -noodle(x))", "all x.(udon(x) -> cheap(x))"),
        ("exists x.(udon(x) & -noodle(x))", "all x.(udon(x) -> cheap(x))"),
    ],
)
def test_an_assumption_never_overrides_the_premises(denial, hypothesis):
    rule, beliefs = "all x.(noodle(x) -> cheap(x))", [("soba", "noodle", 1), ("udon", "noodle", 1)]
    assert with_beliefs([rule], hypothesis, *beliefs).label == "entailment"
    assert with_beliefs([rule, denial], hypothesis, *beliefs).label == "neutral"


def test_the_likeliest_of_two_guesses_is_taken():
    premises = ["all x.(fruit(x) -> sweet(x))", "all x.(cake(x) -> sweet(x))"]
    for fruit, taken in (0.9, "fruit(fig)"), (0.6, "cake(fig)"):
        result = with_beliefs(premises, "sweet(fig)", ("fig", "fruit", fruit), ("fig", "cake", 0.7))
        assert assumed(result) == [("classifier", taken)]


def test_assumptions_are_capped():
    problem = ["a(k) & b(k) & c(k)"], "p(k) & q(k) & r(k)"
    beliefs = ("a", "p", 0.9), ("b", "q", 0.9), ("c", "r", 0.9)
    assert len(assumed(with_beliefs(*problem, *beliefs, max_assumptions=3))) == 3
    assert with_beliefs(*problem, *beliefs, max_assumptions=2).label == "neutral"


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("exists x.(_poodle(x) & _bark(x))", "exists x.(_animal(x) & _bark(x))", "entailment"),
        ("exists x.(animal(x) & bark(x))", "exists x.(poodle(x) & bark(x))", "neutral"),
        ("-exists x.(animal(x) & bark(x))", "exists x.(poodle(x) & bark(x))", "contradiction"),
        ("exists x.sofa(x)", "exists x.couch(x)", "entailment"),
        ("exists x.cat(x)", "exists x.man(x)", "neutral"),
        ("exists x.cat(x)", "exists x.dog(x)", "neutral"),
        ("tall(kim)", "short(kim)", "contradiction"),
        ("exists x.tall(x)", "exists x.short(x)", "neutral"),
        ("happy(kim)", "tall(lee) & short(lee)", "neutral"),
        ("子犬がいる", "動物がいる", "entailment"),
    ],
)
def test_wordnet(public_data, premise, hypothesis, label):
    result = infer([premise], hypothesis)
    assert result.label == label
    assert {source for source, _ in assumed(result)} == ({"wordnet"} if result.proof else set())
    assert infer([premise], hypothesis, knowledge=()).label == "neutral"


def test_wordnet_keeps_the_classifier_from_antonyms(public_data):
    problem, believer = (["exists x.young(x)"], "exists x.old(x)"), Believer(("young", "old", 0.99))
    assert infer(*problem, classifier=believer, knowledge=()).label == "entailment"
    assert infer(*problem, classifier=believer).label == "neutral"


def test_japanese_antonyms_are_kept_from_the_classifier_too(public_data):
    believer = Believer(("安い", "高い", 0.94))
    assert infer("蕎麦は安い", "蕎麦は高い", classifier=believer, knowledge=()).proof
    assert infer("蕎麦は安い", "蕎麦は高い", classifier=believer).label != "entailment"


def test_bare_japanese_nouns_corefer_only_as_an_assumption():
    result = infer(["犬は走っている"], "犬は走っていない", knowledge=["reference"])
    assert (result.label, assumed(result)[0][0]) == ("contradiction", "reference")
    assert infer(["犬は走っている"], "犬は走っていない", knowledge=()).label == "neutral"
    assert (
        infer(["犬は走っている"], "別の犬は走っていない", knowledge=["reference"]).label
        == "neutral"
    )
    formulas = ["exists x.(犬(x) & 走る(x))"], "exists x.(犬(x) & -走る(x))"
    assert infer(*formulas, knowledge=["reference"]).label == "neutral"


def test_axioms_chain_and_only_those_used_are_named(tmp_path):
    chain = [f"all x.(k{n}a(x) -> k{n + 1}a(x))" for n in range(20)]
    path = tmp_path / "axioms.txt"
    path.write_text("\ufeff# mine\r\n\r\n" + "\r\n".join([*chain, "(x:entity) → k3a(x) → ¬bad(x)"]))
    reasoner = Reasoner(knowledge=(), axioms=path)
    assert len(assumed(reasoner.infer("k0a(kim)", "k19a(kim)"))) == 19
    assert len(assumed(reasoner.infer("k2a(kim)", "k3a(kim)"))) == 1
    assert reasoner.infer("k2a(kim)", "bad(kim)").label == "contradiction"
    assert reasoner.infer(["k2a(kim)", "bad(kim)"], "rich(kim)").label == "neutral"
    path.write_text("# none yet\n")
    with pytest.raises(InputError, match="no axiom"):
        Reasoner(knowledge=(), axioms=path).infer("p(a)", "p(a)")
    path.write_text("p(a)\n\nexists x.(p(x)\n")
    with pytest.raises(InputError, match=r"axioms.txt, line 3"):
        Reasoner(knowledge=(), axioms=path).infer("p(a)", "p(a)")


def scene(subject, verb, more=""):
    return f"(x:entity) × {subject}(x) × (e:event) × {verb}(e) × subj(e,x){more}"


def test_rules_are_learned_from_pairs_and_counterexamples_remove_them(tmp_path):
    blade = " × (y:entity) × knife(y) × with(e,y)"
    rows = [
        (scene("cook", "slice"), scene("cook", "cut", blade), "entailment"),
        (scene("pup", "run"), scene("hound", "run"), "entailment"),
        (scene("cook", "hum"), scene("cook", "sing"), "entailment"),
        *[(scene(who, "hum"), scene(who, "sing"), "neutral") for who in ("cook", "girl", "boy")],
    ]
    path = tmp_path / "pairs.tsv"
    path.write_text("\n".join(map("\t".join, [("premise", "hypothesis", "label"), *rows])))
    for _ in "learned", "read from the cache":
        reasoner = Reasoner(knowledge=(), rules=path)
        result = reasoner.infer(scene("pup", "slice"), scene("hound", "cut"))
        assert (result.label, {source for source, _ in assumed(result)}) == ("entailment", {"rule"})
        denial = f"¬({scene('hound', 'swim')})"
        assert reasoner.infer(denial, scene("pup", "swim")).label == "contradiction"
        assert reasoner.infer(scene("hound", "run"), scene("pup", "run")).label == "neutral"
        assert reasoner.infer(scene("girl", "hum"), scene("girl", "sing")).label == "neutral"


def test_failures_stay_in_the_denominator():
    problems = [
        Problem("1", ("p(a)",), "p(a)", "entailment", "s"),
        Problem("2", ("p(a)",), "exists x.(", "entailment", "s"),
        Problem("3", ("p(a)",), "-p(a)", "neutral", "t"),
        Problem("4", ("p(a)",), "q(a)", None, "t"),
    ]
    summary = summarise(Reasoner(knowledge=()).infer_all(problems))
    assert summary["statuses"] == {"proved": 2, "parse_failed": 1, "exhausted": 1}
    rates = [summary[key] for key in ("total", "labelled", "accuracy", "majority", "precision")]
    assert rates == [4, 3, 1 / 3, 2 / 3, 1 / 2]
    assert summary["sections"]["s"]["accuracy"] == summary["sections"]["s"]["recall"] == 1 / 2
