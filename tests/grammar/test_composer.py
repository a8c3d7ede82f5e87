"""The composer, with a toy English lexicon: it knows no language."""

import random

import pytest

from ndts.dts import read
from ndts.grammar import GrammarError
from ndts.grammar.ccg.category import Functor, read_category
from ndts.grammar.ccg.compose import compose
from ndts.grammar.ccg.derivation import backward, coordinate, forward, leaf, raise_type
from ndts.grammar.ccg.faithful import check_faithful
from ndts.grammar.layers import load
from ndts.grammar.lexicon import Lexicon

LEXICON = r"""
templates:
  name: {category: QP, meaning: λP.P(WORD)}
  every: {category: QP, meaning: "λP.(x:entity) → WORD(x) → P(x)"}
  verb:
    category: (S\NP)/NP
    meaning: λy.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × k(e)
  and: {category: CONJ, meaning: λA.λB.A × B}
  not: {category: S/S, meaning: λS.λk.¬S(k)}
  forget: {category: S/S, meaning: λS.λk.⊤}
  listed: {category: S/S, meaning: "λS.λk.(x:entity) × WORD(x) × S(k)"}
"""


@pytest.fixture
def word():
    lexicon = Lexicon([("toy", load("toy", LEXICON))])
    return lambda template, text: leaf(lexicon.entry(template, text), text)


def subject(noun, predicate):
    return forward(raise_type(noun, predicate.category, "\\"), predicate)


def with_object(verb, noun):
    return backward(verb, raise_type(noun, verb.category, "/"))


def sentence(word):
    return subject(word("name", "ann"), with_object(word("verb", "see"), word("name", "bob")))


def test_composition_gives_the_meaning_that_application_gives(word):
    left_first = with_object(subject(word("name", "ann"), word("verb", "see")), word("name", "bob"))
    expected = read("(e:event) × see(e) × subj(e,ann) × obj(e,bob)")
    assert compose(left_first) == compose(sentence(word)) == expected


def test_coordination_of_non_constituents(word):
    first = subject(word("name", "ann"), word("verb", "see"))
    second = subject(word("name", "bob"), word("verb", "hear"))
    both = forward(coordinate(first, word("and", "and")), second)
    assert compose(with_object(both, word("every", "dog"))) == read(
        "(x:entity) → dog(x) → (e:event) × see(e) × subj(e,ann) × obj(e,x)"
        " × (d:event) × hear(d) × subj(d,bob) × obj(d,x)"
    )


def test_categories_that_do_not_fit_are_refused(word):
    with pytest.raises(GrammarError, match="does not combine"):
        forward(word("verb", "see"), word("and", "and"))
    with pytest.raises(GrammarError, match="not a sentence"):
        compose(word("verb", "see"))


def test_one_name_with_two_types_is_refused(word):
    clash = subject(word("name", "see"), with_object(word("verb", "see"), word("name", "bob")))
    with pytest.raises(GrammarError, match="two different types"):
        compose(clash)


def faithful(derivation, meaning=None, text=None, content=()):
    spelt = "".join(each.text for each in derivation.leaves())
    check_faithful(meaning or compose(derivation), derivation, text or spelt, content)


def test_unfaithful_meanings_are_refused(word):
    plain = sentence(word)
    faithful(plain, content=["see"])
    with pytest.raises(GrammarError, match="dropped: ann"):
        faithful(forward(word("forget", "um"), plain))
    with pytest.raises(GrammarError, match="dropped: often"):
        faithful(plain, content=["often"])
    with pytest.raises(GrammarError, match="does not spell"):
        faithful(plain, text="ann see bob often")
    with pytest.raises(GrammarError, match="dropped: a negation"):
        faithful(forward(word("not", "not"), plain), meaning=compose(plain))
    with pytest.raises(GrammarError, match="not joined"):
        faithful(forward(word("listed", "tree"), plain))
    universal = subject(word("every", "dog"), with_object(word("verb", "see"), word("name", "bob")))
    weakened = read("(x:entity) × dog(x) × (e:event) × see(e) × subj(e,x) × obj(e,bob)")
    with pytest.raises(GrammarError, match="dropped: a quantifier"):
        faithful(universal, meaning=weakened)


def test_categories_round_trip():
    rng = random.Random(0)

    def category(size):
        if size == 0:
            return rng.choice(["S", "N", "NP[が]", "QP[を]"])
        return Functor(category(rng.randrange(size)), rng.choice("/\\"), category(size // 2))

    for _ in range(300):
        made = category(rng.randint(0, 5))
        assert read_category(str(made)) == made
