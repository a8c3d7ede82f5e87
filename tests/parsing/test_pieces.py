"""Formulas to the pointer parser's steps and back, against finite models and the data set."""

from random import Random

import pytest
from logic.formula_oracles import World, random_formula, text

from ndts.corpora.formula_pairs import parse_pairs, sick_files
from ndts.encoding.parsing.pieces import OPENED, OPENING, WORD, fill_names, to_steps, write_piece
from ndts.encoding.parsing.spelling import Speller, learn_spellings
from ndts.encoding.parsing.words import split_words
from ndts.logic.equivalence import Verdict, compare
from ndts.logic.formula import free_variables
from ndts.logic.normal_forms import is_renamed_copy, prenex
from ndts.logic.prefix import extend
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula as read


def round_trip(words, formula, spellings):
    steps, prefix, written = to_steps(words, formula, spellings), OPENED, OPENING
    for step in steps:
        written += (piece := write_piece(prefix, step.piece))
        prefix = extend(prefix, piece)
    assert prefix.is_formula
    names = [spellings[words[step.word]][0] for step in steps if WORD in step.piece]
    return read(fill_names(written, names))


def test_steps_keep_the_meaning_of_any_closed_formula():
    random, checked = Random(0), 0
    words = ["dog", "see", "john", "dog", "mary", "run"]
    for _ in range(500):
        formula = read(text(random_formula(random, 5)))
        if not free_variables(formula):
            random.shuffle(words)
            again = round_trip(words, formula, {word: [word] for word in words})
            for world in [World(random) for _ in range(5)]:
                assert world.holds(again) == world.holds(formula), show_formula(formula)
            checked += 1
    assert checked > 100


@pytest.mark.parametrize(
    "written",
    [
        "exists e.(try(e) & objI(e,exists e2.(jump(e2) & (subj(e2) = subj(e)))))",
        "most(\\x.try(x),\\F.F(jump))",
        'exists x.say(x,(try(x) & -"a {0}"(x)))',
    ],
)
def test_a_higher_order_formula_stays_as_it_is_written(written):
    again = round_trip(["try", "jump"], read(written), {"try": ["try"], "jump": ["jump"]})
    assert is_renamed_copy(again, read(written))


def test_training_formulas_survive_and_raw_and_prenex_give_the_same_steps(public_data):
    file = sick_files("raw")[0]
    pairs = [(split_words(it.sentence), it.formula) for it in parse_pairs(file.text(), "")][::4]
    spellings = learn_spellings(pairs)
    assert not {"subj", "obj"} & {name for names in spellings.values() for name in names}
    for words, formula in pairs:
        if all(len(spellings.get(word, "")) < 2 for word in words):
            assert compare(formula, round_trip(words, formula, spellings)) is Verdict.EQUIVALENT
    same = [to_steps(w, f, spellings) == to_steps(w, prenex(f), spellings) for w, f in pairs]
    assert sum(same) > 0.97 * len(pairs)


def test_a_repeated_word_is_copied_from_the_right_place():
    words = ["man", "in", "hat", "in", "park"]
    formula = read("exists x y z.(man(x) & hat(y) & park(z) & in(y,z) & in(x,y))")
    steps = to_steps(words, formula, {word: [word] for word in words})
    assert [step.word for step in steps if WORD in step.piece] == [0, 2, 1, 4, 3]


def test_a_copied_word_is_never_a_variable_or_a_keyword():
    formula = fill_names("(exists x1.(_§(x1) & (x1 = _§) & _§(x1,_§)))", ["x1", "y", "all", ")"])
    assert formula == 'exists x1.(_x1(x1) & (x1 = _y) & "all"(x1,")"))'


def test_new_words_are_spelled_like_known_ones():
    known = {"running": "run", "sitting": "sit", "riding": "ride", "hiding": "hide", "cat": "cat"}
    known |= {"eating": "eat", "dogs": "dog", "hats": "hat", "t-shirt": "t_dash_shirt"}
    known |= {"hop": "hop", "slice": "slice", "leap": "leap"}
    spell = Speller({word: [f"_{name}"] for word, name in known.items()})
    words = ["hopping", "slicing", "leaping", "cats", "go-kart", "ring"]
    assert list(map(spell, words)) == ["_hop", "_slice", "_leap", "_cat", "_go_dash_kart", "_ring"]
