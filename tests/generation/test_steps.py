import re
from itertools import pairwise, product

import lemminflect
import pytest
import torch

from ndts.corpora import starter
from ndts.corpora.formula_pairs import parse_pairs
from ndts.encoding.generation.copying import CopyEncoder, learn_copying
from ndts.encoding.generation.inflection import TAGS, Inflector
from ndts.encoding.generation.realisers import polish
from ndts.encoding.generation.wording import GenerationPair
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula
from ndts.models.beam_search import Candidates, beam_search, top
from ndts.models.generation.consensus import consensus
from ndts.models.generation.copy_generator import CopyGenerator, _Decoder
from ndts.models.generation.lstm_seq2seq import LstmSeq2Seq

ROWS = list(parse_pairs(starter.sentence_table(), "starter"))[:150]
PAIRS = [GenerationPair(row.sentence, show_formula(row.formula), row.place) for row in ROWS] + [
    GenerationPair(sentence, formula, "odd")
    for sentence, formula in [
        ("Mice don't see him, (really)!", "-exists x y.(_mouse(x) & _see(x,y) & _he(y))"),
        ("An NBA fan's T-shirt", "exists x y.(_nba(x) & _fan(x) & Rel(y,x) & _t_dash_shirt(y))"),
        ("Bob sat in front of an hourglass.", "exists x.(_hourglass(x) & _in_front_of(Bob,x))"),
        ("Al isn't his.", "-exists x y.(he(x) & belongs(y,x) & (y = al))"),
        ("Al waits for it.", "exists x e.(it(x) & wait_for(e) & subj(e,al) & comp(e,obj(e,x)))"),
        ("A dog owner's dog toy", "exists x y.(owner(x) & nn(x,dog) & toy(y) & nn(y,dog))"),
        ("Words that the formula lacks.", "rain"),
    ]
]


def test_steps_spell_their_sentence_again():
    encoder = CopyEncoder(learn_copying(PAIRS))
    for pair in PAIRS:
        source, steps = encoder.example(pair)
        assert encoder.sentence(source, steps.tolist()) == pair.sentence
    written = " ".join(action.before for action in encoder.actions).split()
    assert not {
        "mice",
        "him",
        "front",
        "child",
        "children",
        "sold",
        "his",
        "waits",
        "dog",
        "t",
    } & set(written)


def test_of_two_like_words_the_nearer_is_copied():
    formula = "exists x y.(_dog(x) & _dog(y) & _big(y) & _small(x) & _see(y,x))"
    pair = GenerationPair("A big dog sees a small dog.", formula, "")
    _, steps = CopyEncoder(learn_copying([pair])).example(pair)
    assert list(dict.fromkeys(steps[:, 0].tolist())) == [3, 2, 5, 4, 1, 0]


def test_conventions_of_spelling_make_no_difference():
    encoder = CopyEncoder(learn_copying(PAIRS))
    first, *others = (
        encoder.source(read_formula(formula))
        for formula in [
            "exists x y e.(_man(x) & _map(y) & _hold(e) & (subj(e) = x) & (obj(e) = y))",
            "exists x.(Man(x) & True & exists y e.(Map(y) & hold(e) & x = Subj(e) & Acc(e) = y))",
            "∃x ∃y ∃e[man(x) ∧ map(y) ∧ hold(e) ∧ subj(e,x) ∧ obj(e,y)]",
        ]
    )
    for other in others:
        assert other.nodes == first.nodes
        assert (other.pairs == first.pairs).all()


def test_marks_describe_words_and_are_none():
    plain = "exists x e.(dog(x) & big(x) & run(e) & subj(e,x))"
    marked = plain.replace("dog(x)", "Definite(x) & Past(e) & dog(x) & Plural(x)")
    encoder = CopyEncoder(learn_copying(PAIRS))
    one, other = (encoder.source(read_formula(it)) for it in (plain, marked))
    assert [node.marks for node in other.nodes] == [("Plural", "Definite")] * 2 + [("Past",)]
    # These pairs have no marks, so their model reads both formulas alike.
    assert (one.labels == other.labels).all() and (one.pairs == other.pairs).all()
    [gift] = encoder.source(read_formula("exists x.Present(x)")).nodes
    assert gift.lemma == "present"


@pytest.mark.parametrize(
    ("lemma", "tag", "form"),
    [
        ("surgeon", "NNS", "surgeons"),
        ("goose", "NNS", "geese"),
        ("swim", "VBG", "swimming"),
        ("throw", "VBN", "thrown"),
        ("walk", "VBN", "walked"),
        ("rock-climb", "VBZ", "rock-climbs"),
        ("blicket", "NNS", "blickets"),
        ("wait for", "VBG", "waiting for"),
        ("vlog", "VBD", "vlogged"),
        ("zorbify", "VBZ", "zorbifies"),
        ("glorbe", "VBG", "glorbing"),
        ("犬", "NNS", "犬"),
        ("∀", "BASE", "every"),
    ],
)
def test_inflection(lemma, tag, form):
    assert Inflector().inflect(lemma, tag) == form


def test_listed_forms_are_those_that_the_library_gives():
    text = starter.sentence_table().lower() + " abdomen bless can could good well sheep lie"
    checked = 0
    for word in sorted(set(re.findall("[a-z]+", text)) - {"can", "be"}):
        forms = Inflector().entry(word).forms
        for tag, spellings in lemminflect.getAllInflections(word).items():
            others = [it for it in spellings if it != word]
            if tag in TAGS and others and "NNS" in forms:
                assert forms[tag] == others[0]
                checked += 1
    assert checked > 200


def test_a_negation_is_always_said_though_without_says_two_words():
    formula = "exists x.(man(x) & {}exists y.(hat(y) & with(x,y)))"
    pairs = [GenerationPair("A man without a hat.", formula.format("-"), "")] * 10
    pairs += [GenerationPair("A man with a hat.", formula.format(""), "")] * 90
    encoder = CopyEncoder(learn_copying(pairs))
    for pair, needed in (pairs[0], ["man", "not", "hat"]), (pairs[-1], ["man", "hat", "with"]):
        source = encoder.source(read_formula(pair.formula))
        said = zip(source.nodes, source.lemmas[1:], strict=True)
        assert [node.lemma for node, sign in said if sign > 0] == needed


def test_articles_follow_the_sound():
    text = "a hour, a uniform, a umbrella, a 8 and a hat in a data area"
    assert polish(text, True) == "An hour, a uniform, an umbrella, an 8 and a hat in a data area"


class Chain:
    """Each of three symbols has probabilities that depend on all before it; 0 ends."""

    def __init__(self, items, width):
        self.width, self.rows = width, [(item,) for item in range(items)]

    @staticmethod
    def scores(row):
        generator = torch.Generator().manual_seed(int("".join(map(str, (1, *row)))))
        return (2 * torch.randn(3, generator=generator) - torch.tensor([2, 0, 0])).log_softmax(0)

    def candidates(self):
        scores, choices = top(torch.stack(list(map(self.scores, self.rows))), self.width)
        return Candidates(scores, choices, choices == 0)

    def advance(self, rows, choices):
        self.rows = [(*self.rows[row], int(it)) for row, it in zip(rows, choices, strict=True)]


def test_a_wide_beam_finds_what_brute_force_finds():
    def score(item, choices):
        return sum(Chain.scores((item, *choices[:i]))[it] for i, it in enumerate(choices))

    limits = [4, 3, 4, 1, 4, 2, 4, 4]
    wide = beam_search(Chain(8, 40), torch.tensor(limits), 40)
    greedy = beam_search(Chain(8, 1), torch.tensor(limits), 1)
    for item, limit in enumerate(limits):
        every = [[*start, 0] for size in range(limit) for start in product([1, 2], repeat=size)]
        every.sort(key=lambda choices: -score(item, choices))
        assert [found.choices for found in wide[item]] == every
        [found] = greedy[item]
        assert found.cut == (found.choices[-1] != 0)
        assert len(found.choices) == limit or not found.cut
    assert any(one[0].choices != other[0].choices for one, other in zip(wide, greedy, strict=True))


def test_a_margin_drops_only_what_falls_behind():
    limits = torch.full((8,), 4)
    every, near = (beam_search(Chain(8, 40), limits, 40, margin) for margin in (torch.inf, 3))
    for whole, kept in zip(every, near, strict=True):
        assert kept[0].cut or all(found in whole for found in kept)
        assert kept[0].score - kept[-1].score <= 3
    assert 8 < sum(map(len, near)) < sum(map(len, every))


def test_decoding_step_by_step_scores_as_training_does():
    torch.manual_seed(0)
    generator = CopyGenerator(learn_copying(PAIRS), None, 32, 2, 0, 0, 0, False).eval()
    sources = [generator.source(read_formula(pair.formula)) for pair in PAIRS[-12:]]
    with torch.no_grad():
        decoder = _Decoder(generator, generator._graphs(sources), 8)
        beams = beam_search(decoder, torch.full((12,), 30), 8)
        for source, beam in zip(sources, beams, strict=True):
            steps = torch.tensor([divmod(it, decoder.actions) for it in beam[-1].choices]).numpy()
            loss = generator._summed_loss([(source, steps)])
            assert -loss.item() == pytest.approx(beam[-1].score, rel=1e-4)


def test_consensus_may_outvote_the_likeliest():
    beam = ["The dogs bark.", "A dog is barking.", "A dog is barking now.", "The dog is barking."]
    assert consensus(beam, [-1.0, -1.1, -1.2, -1.3]) == beam[1]
    assert consensus(beam, [-1.0, -5.0, -6.0, -7.0]) == beam[0]


def test_no_misspelling_or_stutter_of_the_training_sentences_is_written():
    formula = "exists x.(_dog(x) & _run(x))"
    usual, misspelt = (
        GenerationPair("A dog,,, runs.", formula, ""),
        GenerationPair("A dgo runs.", formula, ""),
    )
    torch.manual_seed(0)
    encoding = learn_copying([misspelt] + [usual] * 4000)
    encoding["actions"] += [[",", "", "lower"]]
    generator = CopyGenerator(encoding, None, 16, 1, 0, 0, 0, False).eval()
    with torch.no_grad():
        graphs = generator._graphs([generator.source(read_formula(formula))])
        [beam] = beam_search(_Decoder(generator, graphs, 100), torch.tensor([12]), 100)
    actions = generator.encoder.actions
    texts = [[actions[choice % len(actions)] for choice in found.choices] for found in beam]
    assert any("dgo" in action.before for action in actions)
    assert not any("dgo" in action.before for text in texts for action in text)
    assert any(not action.form for text in texts for action in text)
    assert all(one != two or one.form for text in texts for one, two in pairwise(text))


def test_padding_changes_neither_the_lstms_state_nor_its_gradient():
    torch.manual_seed(0)
    encoding = LstmSeq2Seq.learn_encoding({"train": PAIRS[:9], "linearisation": "char"}, 1)
    network = LstmSeq2Seq(encoding, 8, 16, 2, 0, True, 1)
    with torch.no_grad():
        network.encoder.weight_hh_l0[32:48] = 6 * torch.eye(16)  # unstable around a state of 0
    short, long = torch.arange(1, 6), torch.arange(400) % 9
    found = []
    for batch in [short], [short, long]:
        state, cell = network._read(batch)
        [gradient] = torch.autograd.grad(state[:, 0].sum(), network.encoder.weight_hh_l0)
        found.append((state[:, 0], cell[:, 0], gradient))
    torch.testing.assert_close(*found)
