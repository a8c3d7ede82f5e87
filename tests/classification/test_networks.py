"""Each network against its equation, written out for one fact at a time."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from ndts.encoding.classification.facts import FactEncoder
from ndts.encoding.classification.threshold import calibrate, choose_threshold, choose_thresholds
from ndts.models.classification.mlp import MLP
from ndts.models.classification.ntn import DingNTN, SocherNTN
from ndts.models.embeddings import LearnedEmbeddings

D, K = 6, 3
ENCODING = {"predicates": list("pqrs"), "entities": list("abc"), "arity": 3}
PAIRS = [tuple(atom) for atom in ("sab", "pba", "rcc", "qac", "pab")]
sigma = torch.sigmoid


@pytest.fixture
def embeddings():
    torch.manual_seed(0)
    return LearnedEmbeddings(ENCODING, D, 5, init_std=1.0, dropout=0.0)


def score(network, embeddings, atoms, arity=3):
    return network(embeddings(*FactEncoder(ENCODING | {"arity": arity}).encode(atoms)))


def vectors(embeddings, atom):
    predicate = embeddings.predicates.weight["pqrs".index(atom[0]) + 1]
    return predicate, *(embeddings.entities.weight["abc".index(name) + 1] for name in atom[1:])


def test_mlp(embeddings):
    network = MLP(ENCODING | {"arity": 2}, D, 5, [7, 4], "sigmoid")
    (w1, b1), (w2, b2), (w3, b3) = [(layer.weight, layer.bias) for layer in network.layers]
    for atom, logit in zip(PAIRS, score(network, embeddings, PAIRS, arity=2), strict=True):
        p, e1, e2 = vectors(embeddings, atom)
        f = sigma(w3 @ sigma(w2 @ sigma(w1 @ torch.cat([e1, e2, p]) + b1) + b2) + b3)
        torch.testing.assert_close(sigma(logit), f[0])


@pytest.mark.parametrize(
    ("tensors", "owners"), [(9, [1, 2, 3, 4]), (2, [1, 2, 0, 0]), (0, [0] * 4)]
)
def test_socher(embeddings, tensors, owners):
    network = SocherNTN(ENCODING, D, 5, K, tensors)
    for atom, logit in zip(PAIRS, score(network, embeddings, PAIRS), strict=True):
        p, e1, e2 = vectors(embeddings, atom)
        w = network.tensors[owners["pqrs".index(atom[0])]]
        v, b, u = network.linear(p).view(K, 2 * D), network.bias(p), network.output(p)
        bilinear = torch.stack([e1 @ w[:, i, :] @ e2 for i in range(K)])
        torch.testing.assert_close(logit, u @ torch.tanh(bilinear + v @ torch.cat([e1, e2]) + b))


def test_ding(embeddings):
    network = DingNTN(D, 5)
    for atom, logit in zip(PAIRS, score(network, embeddings, PAIRS), strict=True):
        p, e1, e2 = vectors(embeddings, atom)
        v, b = network.linear(p), network.bias(p)[0]
        g = sigma(e1 @ network.matrix @ e2 + v @ torch.cat([e1, e2]) + b)
        torch.testing.assert_close(sigma(logit), g)


every_network = pytest.mark.parametrize(
    "make",
    [
        lambda: MLP(ENCODING, D, 5, [7], "relu"),
        lambda: SocherNTN(ENCODING, D, 5, K, 2),
        lambda: DingNTN(D, 5),
    ],
)


@every_network
@pytest.mark.parametrize("groups", [["ab", "ca"], ["c", "a", "b", "b"]])
def test_a_rival_scores_as_the_fact_with_it_in_last_place(embeddings, make, groups):
    network, atoms = make(), [tuple(atom) for atom in ("pa", "qab", "sbca", "pcc")]
    rivals = torch.tensor([["abc".index(name) + 1 for name in group] for group in groups])
    rows = network(embeddings(*FactEncoder(ENCODING).encode(atoms), rivals))
    for number, (atom, row) in enumerate(zip(atoms, rows, strict=True)):
        tries = [(*atom[:-1], name) for name in atom[-1] + groups[number * len(groups) // 4]]
        torch.testing.assert_close(row, score(network, embeddings, tries))


@every_network
def test_every_argument_and_their_order_count_at_any_arity(embeddings, make):
    atoms = [tuple(atom) for atom in ("pa", "pb", "pab", "pba", "pabc", "pbac", "pacb", "pcbc")]
    assert len(score(make(), embeddings, atoms).unique()) == len(atoms)


@given(st.lists(st.tuples(st.integers(-4, 4), st.booleans()), min_size=1))
def test_no_threshold_is_better_than_the_chosen_one(scored):
    def right(threshold):
        return sum((score >= threshold) == label for score, label in scored)

    chosen = choose_threshold(*map(torch.tensor, zip(*scored, strict=True)))
    assert right(chosen) == max(map(right, range(-5, 6)))


def test_each_kind_has_its_threshold_unless_it_is_rare():
    scores = torch.cat([torch.arange(20.0), torch.arange(30.0), torch.tensor([99.0])])
    kinds = torch.tensor([0] * 20 + [2] * 30 + [3])
    labels = scores >= torch.tensor([5, 0, 25, 100])[kinds]
    common = choose_threshold(scores, labels)
    assert choose_thresholds(scores, labels, kinds, 4).tolist() == [4.5, common, 24.5, common]


def test_calibration_recovers_the_law_that_drew_the_labels():
    torch.manual_seed(0)
    scores = 10 * torch.randn(50_000) + 4
    labels = torch.bernoulli(sigma(0.3 * scores - 1))
    assert calibrate(scores, labels).tolist() == pytest.approx([0.3, -1], rel=0.05)


@given(st.lists(st.tuples(st.integers(-400, 400), st.booleans()), min_size=1))
def test_calibration_keeps_the_order_of_any_scores(scored):
    fitted = calibrate(*map(torch.tensor, zip(*scored, strict=True)))
    assert fitted.isfinite().all() and fitted[0] > 0
