"""A user's lexicon: what it adds to the shipped one, its faults, and the migration of format 1."""

import pytest

from ndts.dts import show
from ndts.errors import InputError
from ndts.grammar import Parser
from ndts.grammar.layers import load
from ndts.grammar.lexicon import Lexicon
from ndts.inference import infer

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


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# mine\nwords:\n  if: iffen\n  nope: x\n", "line 4, words 'nope': there is no template"),
        ("templates:\n\n  odd:\n    category: VP\n    meaning: x\n", "line 3, templates 'odd': "),
        ("words: {if: iffen}\ntemplate: {}\n", "line 2: there is no section 'template'"),
        ("words:\n  if: [a\n  b: c\n", "line 3: not YAML: .* from line 2"),
        ("conventions:\n  captions:\n    words:\n      nope: x\n", "line 4, words 'nope'"),
    ],
)
def test_a_fault_in_a_file_has_its_line(tmp_path, text, message):
    (path := tmp_path / "own.yaml").write_text(text, newline="\r\n")
    with pytest.raises(InputError, match=f"own.yaml, {message}"):
        _ = Parser("en", path, "captions").lexicon


NEW_WORDS = {
    "en": r"""
templates:
  xor: {category: '(S[main]\S)/S[dcl]', meaning: λA.λB.λk.EXCLUSIVE_OR(B(k))(A(λd.⊤))}
words:
  xor: xor
""",
    "ja": r"""
templates:
  all-but: {category: QP\QP, meaning: "λQ.λP.¬Q(P) × ((y:entity) → ¬Q(λx.x = y) → P(y))"}
words:
  all-but: ならぬ皆
""",
}


@pytest.fixture
def own(tmp_path):
    pytest.importorskip("en_core_web_md", reason="spaCy's English pipeline is not installed")

    def write(text):
        (path := tmp_path / "own.yaml").write_text(text, encoding="utf-8-sig", newline="\r\n")
        return str(path)

    return write


@pytest.mark.parametrize(
    ("lang", "premises", "hypothesis", "label"),
    [
        ("en", ["Kim sings xor Lee dances.", "Kim sings."], "Lee dances.", "contradiction"),
        ("en", ["Kim sings xor Lee dances.", "Kim does not sing."], "Lee dances.", "entailment"),
        ("ja", ["太郎ならぬ皆が歌った。"], "太郎が歌った。", "contradiction"),
        ("ja", ["太郎ならぬ皆が歌った。", "花子は太郎ではない。"], "花子が歌った。", "entailment"),
    ],
)
def test_a_new_word_with_a_new_meaning_is_yaml_alone(own, lang, premises, hypothesis, label):
    assert infer(premises, hypothesis, knowledge=()).label != label
    result = infer(premises, hypothesis, knowledge=(), lexicon=own(NEW_WORDS[lang]))
    assert (result.label, result.status) == (label, "proved")


# Parts of the two lexicons of format 1, each with a user's changes.
ENGLISH_1 = r"""
format: 1
templates:
  noun: {category: N, meaning: λx.WORD(x)}
  name: {category: QP, meaning: "λP.(x:entity) × called(x,WORD) × P(x)", cost: 0.3}
  nand: {category: '(S\S)/S[dcl]', meaning: λA.λB.λk.¬(B(k) × A(λd.⊤))}
words:
  nand: {listed: nand}
  if: {listed: if iffen}
  pronoun: {listed: {she: she her}}
classes:
  plural only: shorts pants jeans trousers clothes scissors goggles overalls pajamas tights outdoors
formula:
  poss: λy.λx.Owns(y,x)
  of: λy.λx.x = y
axioms:
  one-subject: (e:event) → (x:entity) → (y:entity) → subj(e,x) → subj(e,y) → x = y
"""
JAPANESE_1 = r"""
format: 1
templates:
  adverb:
    category: S/S
    meaning: λS.λk.S(λe.WORD(e) × k(e))
  about the subject:
    category: (S\NP[が])\S
    meaning: λS.λx.λk.S(λe.主題(e,x) × k(e))
words:
  after noun:
    only: だけ のみ ばかり ばかし
    approximation: くらい ぐらい
  in the middle:
    odd: ほげ
classes: {}
"""


def test_an_english_lexicon_of_format_1_keeps_its_own_entries(own, capsys):
    parser = Parser("en", own(ENGLISH_1), "ccg2lambda")
    meaning = show(parser.parse("A goat sings nand Kim dances.").type)
    assert "¬" in meaning and "called(" in meaning and "nand" not in meaning
    assert "→" in show(parser.parse("A goat sings iffen a cow dances.").type)
    vocabulary = parser.lexicon.vocabulary
    assert "Owns" in show(vocabulary.formula["poss"]) and "one-subject" in vocabulary.axioms
    assert "him" not in parser.lexicon.words["pronoun"] and "she" in parser.lexicon.words["pronoun"]
    assert not capsys.readouterr().err


def test_a_japanese_lexicon_of_format_1_keeps_its_words_and_names_what_it_loses(own, capsys):
    parser = Parser("ja", own(JAPANESE_1))
    assert parser.parse("太郎ばかしが歌った").type == Parser("ja").parse("太郎だけが歌った").type
    said = capsys.readouterr().err
    assert "'ほげ' in words/in the middle/odd" in said and "ばかし" not in said
