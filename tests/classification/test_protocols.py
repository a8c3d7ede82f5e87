"""The two protocols, against brute force on corpora of random sentences."""

from collections import Counter
from random import Random
from unittest.mock import patch

import pytest

from ndts.corpora.fact_files import Statements
from ndts.corpora.thesaurus import Thesaurus
from ndts.datamodules.classification.base import FactData
from ndts.datamodules.classification.baselines import baselines
from ndts.datamodules.classification.paper_protocol import PaperProtocol
from ndts.datamodules.classification.rivals import Rivals
from ndts.datamodules.classification.sound_protocol import SoundProtocol
from ndts.datamodules.classification.split import LabelledFacts, Split
from ndts.dts import extract_facts, read
from ndts.encoding.classification.facts import FactEncoder, located_atoms, named_atoms
from ndts.errors import InputError

VERBS = [f"動{number}" for number in range(60)]
NOUNS = [f"名{number}" for number in range(200)]
# Overlapping synsets, in which being a synonym is not transitive, and some with unused words.
SYNSETS = [
    *(VERBS[start : start + 2] for start in range(20)),
    *(NOUNS[start : start + 2] for start in range(40)),
    *([verb, *(f"{verb}類{number}" for number in range(7))] for verb in VERBS[15:30]),
    ["が", "を", "蛾"],
]
SENSES = {w: {i for i, ws in enumerate(SYNSETS) if w in ws} for words in SYNSETS for w in words}


def facts(verb, subject, thing):
    return extract_facts(
        read(
            f"(x:entity) × {subject}(x) × (y:entity) × {thing}(y) × "
            f"(e:event) × {verb}(e) × が(e,x) × を(e,y)"
        )
    )


@pytest.fixture(scope="module")
def corpus():
    """Words as unevenly frequent as in real text, so that facts repeat and many nouns are rare."""
    random = Random(0)

    def word(words):
        return random.choices(words, [1 / (rank + 3) for rank in range(len(words))])[0]

    return Statements([facts(word(VERBS), word(NOUNS), word(NOUNS)) for _ in range(400)], True)


@pytest.fixture(scope="module", params=[0, 1])
def sound(corpus, request):
    protocol = SoundProtocol(corpus, Thesaurus(SYNSETS), 5, 0.1, 0.1)
    return protocol, protocol.split(Random(request.param))


def synonymous(atoms, others):
    def alike(word, other):
        return word == other or not SENSES.get(word, set()).isdisjoint(SENSES.get(other, ()))

    return [(a, b) for a in atoms for b in others if a[0] == b[0] and all(map(alike, a[1:], b[1:]))]


def test_the_two_views_of_a_sentence():
    drinking = facts("飲む", "猫", "水")
    assert named_atoms(drinking, roles=True) == [("が", "飲む", "猫"), ("を", "飲む", "水")]
    singing = extract_facts(read("(e:event) × 歌う(e) × が(e,太郎) × ¬踊る(e)"))
    assert located_atoms(singing, 7) == [("歌う", "S7/e0", "太郎")]
    nameless = extract_facts(read("(x:entity) × (y:entity) × 本(y) × の(x,y) × 辞書(y)"))
    assert named_atoms(nameless, roles=True) == [("辞書", "本")]


def test_nothing_held_out_nor_a_synonym_of_it_is_trained_on(sound):
    _, split = sound
    trained = split.train + split.train_negatives(Random(0))
    assert len(split.test.positives) > 30 and len(split.val.positives) > 30
    assert not synonymous(split.test.atoms + split.val.atoms, trained)
    assert not synonymous(split.test.atoms, split.val.atoms)


def test_no_negative_is_a_fact_or_a_synonym_of_one(sound):
    protocol, split = sound
    training = split.train_negatives(Random(0))
    assert len(training) == len(split.train)
    assert not set(training) & set(split.train)
    assert not synonymous(training + split.val.negatives + split.test.negatives, protocol.atoms)


def test_held_out_words_are_as_frequent_in_negatives_as_in_positives(sound):
    for positives, negatives in (sound[1].val, sound[1].test):
        assert len(set(negatives)) == len(negatives) == len(positives)
        for place in (1, 2):
            counts = [Counter((a[0], a[place]) for a in side) for side in (positives, negatives)]
            assert counts[0] == counts[1]


def test_a_sentence_gives_at_most_one_test_fact_and_hides_its_noun(sound):
    protocol, split = sound
    for number, atoms in enumerate(protocol.sentences):
        tested = set(atoms) & set(split.test.positives)
        assert len(tested) <= 1
        assert all(number not in split.origins.get(atom[-1], ()) for atom in tested)


def test_up_to_five_synonyms_join_training_alone(sound):
    protocol, split = sound
    assert set(split.train[: -split.added] + split.val.positives) <= set(protocol.atoms)
    assert set(split.test.positives) <= set(protocol.atoms)
    added = {atom[1] for atom in split.train[-split.added :]}
    assert {word for word in added if word.startswith("動25")} == {f"動25類{n}" for n in range(5)}


def test_the_baselines_find_nothing_in_the_sound_protocol(sound):
    scores = [baselines(sound[0].split(Random(seed))) for seed in range(4)]
    for rule in ("frequency", "same_sentence", "identical_name"):
        assert sum(score[f"baseline/{rule}"] for score in scores) / 4 <= 0.55


@pytest.mark.parametrize(
    ("rule", "positive", "negative"),
    [
        ("frequency", ("が", "鳴く", "猫"), ("が", "鳴く", "石")),
        ("frequency", ("が", "鳴く", "石"), ("が", "鳴く", "猫")),
        ("same_sentence", ("が", "鳴く", "庭"), ("が", "鳴く", "石")),
        ("identical_name", ("が", "石", "石"), ("が", "石", "岩")),
    ],
)
def test_each_baseline_finds_its_leak(rule, positive, negative):
    examples = LabelledFacts([positive], [negative])
    origins = {"鳴く": {0}, "庭": {0}, "石": {1}}
    split = Split(
        [("が", "眠る", "猫")], 0, None, examples, examples, lambda a: a[1:], origins, len
    )
    assert baselines(split)[f"baseline/{rule}"] == 1


def test_the_papers_protocol_and_its_leak():
    sentences = [
        extract_facts(
            read(f"(x:entity) × (y:entity) × (e:event) × {verb}(e) × が(e,x) × で(e,y) × の(x,y)")
        )
        for verb in VERBS
    ]
    protocol = PaperProtocol(Statements(sentences, True), Thesaurus(SYNSETS), 5, 0.1)
    split = protocol.split(Random(0))
    assert [len(set(atoms) & set(split.test.positives)) for atoms in protocol.sentences] == [1] * 60
    parts = [LabelledFacts(split.train, split.train_negatives(Random(0))), split.val, split.test]
    assert all(len(positives) == len(negatives) for positives, negatives in parts)
    everything = [atom for part in parts for atom in part.atoms]
    assert len(set(everything)) == len(everything)
    assert any("類" in atom[0] for atom in split.train)
    assert not any("類" in atom[0] for atom in split.val.atoms + split.test.atoms)
    assert baselines(split)["baseline/same_sentence"] > 0.95


def test_too_few_facts():
    corpus = Statements([facts("飲む", "猫", "水")], True)
    with pytest.raises(InputError, match="too few facts"):
        SoundProtocol(corpus, Thesaurus(), 0, 0.1, 0.1).split(Random(0))
    with pytest.raises(InputError, match="too few facts"):
        PaperProtocol(corpus, Thesaurus(), 0, 0.1).split(Random(0))


@patch.object(FactData, "__abstractmethods__", set())
def test_rivals_keep_the_rules_of_negatives(sound):
    protocol, split = sound
    encoding = FactEncoder.dictionaries(split.train) | {"arity": 2}
    predicates, entities = ([None, *encoding[key]] for key in ("predicates", "entities"))
    data = FactData(batch_size=50, seed=0, draw=0)
    data.seed = 0
    data.set_encoding(encoding)
    loader = Rivals(split.train, FactEncoder(encoding), split.slot, split.reserved).loader(data, 4)
    assert len(list(loader)) == len(loader)
    positives, tries = set(), {}
    for (roles, arguments, _), _, rivals, false, _ in loader:
        for row, (role, (verb, noun)) in enumerate(zip(roles, arguments, strict=True)):
            context = predicates[role], entities[verb]
            positives.add((*context, entities[noun]))
            for rival, counts in zip(rivals[row // 4], false[row], strict=True):
                tries[*context, entities[rival]] = bool(counts)
    assert positives == set(split.train)
    sample = Random(0).sample(sorted(tries), 400)
    reserved = protocol.atoms + split.test.negatives + split.val.negatives
    barred = {atom for atom, _ in synonymous(sample, reserved)}
    assert barred == {atom for atom in sample if not tries[atom]}
    assert 50 < len(barred) < 350
