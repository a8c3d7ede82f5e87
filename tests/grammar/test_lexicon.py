"""A user's lexicon: what it adds to the shipped one, its faults, and the migration of format 1."""

import pytest

from ndts.errors import InputError
from ndts.grammar.layers import load
from ndts.grammar.lexicon import Lexicon

SHIPPED = r"""
templates:
  name: {category: QP, meaning: NAME}
  verb: {category: S\NP, meaning: "λx.λk.(e:event) × WORD(e) × subj(e,x) × k(e)", cost: 1}
  and: {category: CONJ, meaning: AND}
words: {and: and but}
classes: {animate: dog cat}
signatures: {open upward: may must}
conventions:
  captions:
    templates: {verb: {cost: 2}, name: {meaning: "λP.(x:entity) × WORD(x) × P(x)"}}
    words: {and: with}
"""


def layered(own="", conventions=()):
    return Lexicon(
        [("shipped", load("shipped", SHIPPED))], [("own", load("own", own))], conventions
    )


def test_a_layer_adds_changes_and_removes():
    lexicon = layered(
        """
        templates: {verb: {cost: 3}}
        words: {and: {and: plus}}
        classes: {animate: goat}
        signatures: {entailed nonmonotone: must}
        remove: {words: {and: but}, classes: {animate: cat unknown}, signatures: may}
        """
    )
    assert lexicon.cost("verb") == 3 and str(lexicon.entry("verb").category) == r"S\NP"
    assert lexicon.words["and"] == {"and": "and", "plus": "and"}
    assert lexicon.classes["animate"] == {"dog", "goat"}
    assert lexicon.vocabulary.signatures == {"must": ("entailed", "nonmonotone")}


def test_a_convention_holds_only_when_it_is_on_and_yields_to_the_user():
    assert layered().cost("verb") == 1 and "with" not in layered().listed
    lexicon = layered("templates: {and: {cost: 4}}", ["captions"])
    assert (lexicon.cost("verb"), lexicon.cost("and")) == (2, 4)
    owed = [("name", ""), ("and", "with"), ("and", "but"), ("verb", "")]
    assert [lexicon.convention_of(*each) for each in owed] == ["captions", "captions", None, None]
    assert layered("templates: {verb: {cost: 5}}", ["captions"]).cost("verb") == 5


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ("templates: {name: {meaning: λP.P}}", "own, templates 'name': .*expected type"),
        ("templates: {name: {meaning: λP.P(WORD}}", "own, templates 'name': column 10"),
        ("templates: {name: {meaning: 'AND(λx.x(x))((λx.x(x))(λx.x(x)))'}}", "no normal form"),
        ("templates: {and: {category: VP}}", "VP is not a category"),
        ("templates: {or: {meaning: OR}}", "templates 'or': 'category' is missing"),
        ("templates: {and: {price: 1}}", "there is no field 'price'"),
        ("templates: {and: {fallback: or}}", "no template 'or' to fall back on"),
        ("format: 9", "format 9 is not known"),
        ("template: {}", "there is no section 'template'"),
        ("words: {or: or}", "words 'or': there is no template"),
        ("words: {and: {a: x, b: x}}", "x is both a and b"),
        ("words: [", "line"),
        ("- a list", "not laid out as a lexicon"),
        ("classes: {animate: [dog]}", "classes 'animate': not laid out"),
        ("signatures: {upward: may}", "a signature is one of entailed"),
        ("conventions: {caption: {}}", "there is no convention 'caption'"),
        ("axioms: {odd: λx.x}", "axioms 'odd': no type can be inferred"),
        ("axioms: {odd: 'subj(a,b)'}", "axioms 'odd': no template gives"),
    ],
)
def test_a_faulty_lexicon_is_refused_as_it_is_read(own, message):
    with pytest.raises(InputError, match=message):
        layered(own)
