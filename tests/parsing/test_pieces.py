"""Formulas to the pointer parser's steps and back, against finite models and the data set."""

from random import Random

import pytest
from logic.formula_oracles import World, random_formula, text

from ndts.corpora.formula_pairs import parse_pairs, sick_files
from ndts.encoding.parsing.pieces import OPENED, OPENING, WORD, fill_names, to_steps, write_piece
from ndts.encoding.parsing.spelling import Speller, learn_spellings
from ndts.encoding.parsing.words import split_words
from ndts.logic.equivalence import Verdict, compare
from ndts.logic.formula import LimitError, free_variables
from ndts.logic.normal_forms import prenex
from ndts.logic.prefix import extend
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula as read
from ndts.logic.reordering import is_reordered_copy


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
def test_a_higher_order_formula_is_only_reordered(written):
    again = round_trip(["try", "jump"], read(written), {"try": ["try"], "jump": ["jump"]})
    assert is_reordered_copy(again, read(written))


def walking(who):
    return f"exists x.({who}(x) & exists e y.(walk(e) & subj(e,x) & park(y) & in(e,y)))"


def playing(who, what):
    return f"exists x y e.({who}(x) & {what}(y) & play(e) & subj(e,x) & obj(e,y))"


@pytest.mark.parametrize(
    ("sentence", "clauses"),
    [
        ("man boy dog walk in park", map(walking, ["man", "boy", "dog"])),
        ("man boy play drum", [playing("man", "drum"), playing("boy", "drum")]),
        (
            "man play drum harp",
            [
                "exists x.(man(x) & exists e y.(play(e) & drum(y) & subj(e,x) & obj(e,y))"
                " & exists e y.(play(e) & harp(y) & subj(e,x) & obj(e,y)))"
            ],
        ),
    ],
)
def test_a_word_that_coordination_repeats_is_written_once(sentence, clauses):
    words, formula = sentence.split(), read(" & ".join(clauses))
    spellings = {word: [word] for word in words}
    new, old = (
        sorted(it.word for it in to_steps(words, formula, spellings, version) if WORD in it.piece)
        for version in (2, 1)
    )
    assert new == list(range(len(words))) != old
    assert compare(formula, round_trip(words, formula, spellings)) is Verdict.EQUIVALENT


def test_steps_keep_the_meaning_of_random_copies():
    random, words, marked = Random(0), ["dog", "run", "see", "john", "mary"], 0
    spellings = {word: [word] for word in words}
    for _ in range(150):
        shared = text(random_formula(random, 2, ("x",)))
        one, other = random.sample(["dog(x)", "run(x)", "see(x,john)", "dog(x) & run(x)"], 2)
        formula = read(f"all y.(exists x.({one} & ({shared})) & exists x.({other} & ({shared})))")
        random.shuffle(words)
        marked += any("§and" in step.piece for step in to_steps(words, formula, spellings))
        again = round_trip(words, formula, spellings)
        for world in [World(random) for _ in range(5)]:
            assert world.holds(again) == world.holds(formula), show_formula(formula)
    assert marked > 40


def test_a_word_in_both_a_shared_and_an_own_part_keeps_the_meaning():
    hold = "exists e y.(hold(e) & subj(e,x) & {}(y) & obj(e,y))".format
    man, boy = f"man(x) & {hold('hat')} & {hold('cup')}", f"boy(x) & {hold('cup')}"
    formula, words = (
        read(f"exists x.({man}) & exists x.({boy})"),
        ["man", "boy", "hold", "hat", "cup"],
    )
    again = round_trip(words, formula, {word: [word] for word in words})
    assert compare(formula, again) is Verdict.EQUIVALENT


def test_coordinations_that_multiply_are_refused():
    pair = "exists x2.(P(x2) & exists x3.(Q(x3) & §and1(x3)))"
    with pytest.raises(LimitError):
        fill_names(f"exists x1.({' & '.join([pair] * 40)})", [])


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
