"""The theory on types, with a vocabulary of no real language."""

import random
from itertools import product

import pytest

from ndts.dts import check, read, show
from ndts.errors import InputError
from ndts.grammar import Parser
from ndts.inference.prover import Prover
from ndts.inference.words import in_words
from ndts.logic.judge import judge
from ndts.logic.notations import write_meaning
from ndts.semantics import pose
from ndts.semantics.conventions import CONVENTIONS, OF_CORPUS, expand
from ndts.semantics.paraphrases import Schema
from ndts.semantics.translation import Reader, to_type
from ndts.semantics.vocabulary import ARGUMENTS, MONOTONICITIES, Signature, Vocabulary

CLASSES = {
    "subject role": "agent",
    "participant role": "agent theme",
    "complement role": "that",
    "count relation": "card",
    "unit noun": "gram",
    "bound relation": "at_least/at_least more_than/more_than",
    "frequency adverb": "often",
    "motion verb": "run",
    "label relation": "at_least more_than exactly",
}


def vocabulary(signature=None, paraphrases=()):
    classes = {name: frozenset(words.split()) for name, words in CLASSES.items()}
    signatures = dict.fromkeys(["op", "often"], signature) if signature else {}
    schemas = {name: read(text) for name, text in dict(paraphrases).items()}
    return Vocabulary(classes, signatures, {}, {}, {}, schemas)


def label(premises, hypothesis, words, conventions=()):
    posed = pose(list(map(read, premises)), read(hypothesis), words, conventions)
    problem = posed._replace(
        premises=[in_words(each, True) for each in posed.premises],
        hypothesis=in_words(posed.hypothesis, True),
        axioms={name: in_words(each, True) for name, each in posed.axioms.items()},
        literal=None,
    )
    decision = Prover().decide(problem)
    assert decision.status in ("proved", "exhausted")
    return decision.label


WEAK = "(e:event) × sing(e) × agent(e,kim)"
REORDERED = "(e:event) × agent(e,kim) × sing(e)"
STRONG = f"{WEAK} × loud(e)"
SHAPES = ["op({})", "op(ada,{})", "(d:event) × op(d) × agent(d,ada) × that(d,{})"]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "signature", [None, *map(Signature._make, product(ARGUMENTS, MONOTONICITIES))]
)
def test_an_operator_licenses_just_what_its_signature_says(signature, shape):
    words, (argument, monotonicity) = vocabulary(signature), signature or ("open", "nonmonotone")
    weak, strong = shape.format(WEAK), shape.format(STRONG)
    bare = {"denied": "contradiction", "open": "neutral"}.get(argument, "entailment")
    assert label([weak], weak, words) == "entailment"
    assert label([weak], shape.format(REORDERED), words) == "entailment"
    assert label([weak], WEAK, words) == bare
    assert label([f"¬({weak})"], WEAK, words) == (bare if argument == "presupposed" else "neutral")
    assert (label([strong], weak, words) == "entailment") == (monotonicity == "upward")
    if argument != "presupposed":
        assert (label([weak], strong, words) == "entailment") == (monotonicity == "downward")


def test_monotonicity_takes_nothing_from_the_premises():
    words = vocabulary(Signature("open", "upward"))
    assert label(["op(sing(kim))", "dance(lee)"], "op(dance(lee))", words) == "neutral"


def test_a_frequency_adverb_gives_only_a_positive_clause():
    words = vocabulary(Signature("entailed", "upward"))
    assert label([f"often({STRONG})"], WEAK, words) == "entailment"
    assert label([f"often(¬({WEAK}))"], WEAK, words) == "neutral"
    assert label([f"often(dance(kim) × ¬({WEAK}))"], "often(dance(kim))", words) == "entailment"
    assert (
        label(["often((x:entity) → sing(x) → x = kim)", "sing(ada)"], "ada = kim", words)
        == "neutral"
    )


RELATIONS = {"card": "==", "at_least": ">=", "more_than": ">"}


@pytest.mark.parametrize("noun", ["goat", "gram"])
def test_quantities_follow_as_in_arithmetic(noun):
    """A bare count is a lower bound on a whole number, and a bare measure is exact."""
    rng, words = random.Random(0), vocabulary()
    values = [each / 2 for each in range(2, 30)] if noun == "gram" else range(1, 15)

    def sentence(relation, number):
        return (
            f'(x:entity) × {noun}(x) × {relation}(x,"{number}") × (e:event) × buy(e) × theme(e,x)'
        )

    def models(relation, number):
        test = {"more_than": number.__lt__, "at_least": number.__le__}
        bare = number.__eq__ if noun == "gram" else number.__le__
        return {each for each in values if test.get(relation, bare)(float(each))}

    for _ in range(150):
        known, wanted = [(rng.choice(list(RELATIONS)), rng.randrange(1, 9)) for _ in range(2)]
        follows = models(known[0], float(known[1])) <= models(wanted[0], float(wanted[1]))
        found = label([sentence(*known)], sentence(*wanted), words)
        assert found == ("entailment" if follows else "neutral"), (known, wanted)


def test_the_order_of_counts_takes_no_axioms():
    counts = [read(f'(x:entity) × goat(x) × card(x,"{n}") × old(x)') for n in range(2, 302)]
    assert len(pose(counts, counts[0], vocabulary()).axioms) == 0


def test_a_convention_is_named_only_if_it_changed_a_type():
    words, plain = vocabulary(), read(WEAK)
    counted = read('(x:entity) × goat(x) × card(x,"2") × old(x)')
    assert pose([plain], plain, words, CONVENTIONS).conventions == ()
    posed = pose([counted], plain, words, CONVENTIONS)
    assert posed.conventions == ("exact_counts",)
    assert posed.literal().premises == pose([counted], plain, words).premises != posed.premises


def random_type(rng, variables=(), depth=3):
    new = f"x{len(variables)}"

    def term():
        return rng.choice([*variables, "kim", "π1(@((y:entity) × he(y)))"])

    def inner(*bound):
        return random_type(rng, (*variables, *bound), depth - 1)

    shapes = [
        lambda: f"{rng.choice('pq')}({term()})",
        lambda: f"r({term()},{term()})",
        lambda: f"{term()} = {term()}",
        lambda: f"({new}:entity) × ({inner(new)}) × {inner(new)}",
        lambda: f"({new}:entity) × {new} = π1(@((y:entity) × n(y))) × {inner(new)}",
        lambda: f"({new}:entity) → p({new}) → {inner(new)}",
        lambda: f"¬({inner()})",
        lambda: f"({inner()}) + ({inner()})",
        lambda: f"({inner()}) → {inner()}",
    ]
    return rng.choice(shapes[3:] if depth > 1 else shapes if depth else shapes[:3])()


def test_a_drs_keeps_its_types_meaning():
    rng = random.Random(0)
    for _ in range(150):
        meaning = read(random_type(rng))
        check(again := to_type(Reader().drs(meaning)))
        formulas = [write_meaning(each, "fol") for each in (meaning, again)]
        assert judge(*formulas).verdict == "equivalent", show(meaning)


def test_a_higher_order_type_is_left_alone():
    meaning = read("(P:entity → type) → P(kim) → P(ada)")
    assert pose([meaning], meaning, vocabulary())[:2] == ((meaning,), meaning)


PATH = "(e:event) → (x:entity) → MOTION_VERB(e) → N(x) → alike(along(e,x) × ¬slow(e), on(e,x))"


def test_a_paraphrase_is_about_the_words_that_the_two_sides_put_differently():
    words = vocabulary(paraphrases={"path": PATH})

    def offered(*clauses):
        types = [
            read(f"(x:entity) × {noun}(x) × (e:event) × {verb}(e) × {rest}")
            for noun, verb, rest in clauses
        ]
        return list(pose(types[:-1], types[-1], words).paraphrases.values())

    forth = read("(e:event) → (x:entity) → along(e,x) → run(e) → road(x) → on(e,x)")
    on_road = "road", "run", "on(e,x)"
    found = offered(("road", "run", "along(e,x)"), on_road)
    assert len(found) == 2
    formulas = [write_meaning(each, "fol") for each in (forth, found[0])]
    assert judge(*formulas).verdict == "equivalent"
    assert offered(on_road, on_road) == []
    assert offered(("river", "run", "along(e,x)"), on_road) == []
    assert offered(("road", "run", "along(e,x) × slow(e)"), on_road) == []
    assert offered(("road", "sit", "along(e,x)"), ("road", "sit", "on(e,x)")) == []


@pytest.mark.parametrize("text", ["p(kim)", "(x:entity) → p(x) → q(x)", "(P:type) → alike(P,P)"])
def test_a_paraphrase_of_another_shape_is_refused(text):
    with pytest.raises(ValueError, match="alike"):
        Schema(read(text))


def test_conventions_by_name():
    assert expand(" CCG2LAMBDA, none") == ("captions", "wide_negation", "ccg2lambda")
    assert all(expand(names) for names in OF_CORPUS.values())
    with pytest.raises(InputError, match="no convention 'sloppy'"):
        expand("captions,sloppy")


def test_a_formula_means_what_its_type_means_unless_ccg2lambda_is_followed():
    meaning = read(
        "(x:entity) × x = π1(@((y:entity) × son(y) × (z:entity) × doctor(z) × of(y,z))) × tall(x)"
    )
    plain, theirs = (
        write_meaning(Parser("en", conventions=each).conventional(meaning), "fol")
        for each in ("", "ccg2lambda")
    )
    assert plain == "exists x1 x2.(son(x1) & doctor(x2) & of(x1,x2) & Definite(x1) & tall(x1))"
    assert judge("exists x.(_son(x) & _doctor(x) & _tall(x))", theirs).verdict == "equivalent"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("classes: {number word: umpteen}", "'number word': write umpteen/NUMBER"),
        ("classes: {contrast pattern: (other}", "'contrast pattern': missing"),
        ("paraphrases: {mine: p(kim)}", "paraphrases 'mine': a paraphrase ends in"),
    ],
)
def test_a_fault_in_a_users_lexicon_is_named(tmp_path, entry, message):
    (path := tmp_path / "mine.yaml").write_text(entry)
    with pytest.raises(InputError, match=message):
        _ = Parser("en", path).lexicon
