"""Links against Python's sets."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ndts.datamodules.classification.links import Links

pairs = st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5)))


def links(found):
    return Links.of([b for a, b in found if a == source] for source in range(6))


def as_set(found):
    return set(zip(found.sources.tolist(), found.targets.tolist(), strict=True))


@given(pairs, pairs)
def test_the_algebra(one, other):
    assert as_set(links(one) | links(other)) == one | other
    assert as_set(links(one).reversed()) == {(b, a) for a, b in one}
    assert as_set(links(one) @ links(other)) == {(a, d) for a, b in one for c, d in other if b == c}
    asked = [(a, b) for a in range(-1, 8) for b in range(-1, 8)]
    assert links(one).has(*np.array(asked).T).tolist() == [pair in one for pair in asked]


@given(pairs, st.booleans())
def test_draws_reach_every_link_and_nothing_else(found, weighted):
    sources = np.arange(-1, 8).repeat(200)
    weights = np.ones(len(found)) if weighted else None
    drawn = links(found).draw(sources, np.random.default_rng(0), weights)
    lonely = {(source, -1) for source in range(-1, 8) if all(a != source for a, _ in found)}
    assert set(zip(sources.tolist(), drawn.tolist(), strict=True)) == found | lonely


def test_draws_follow_their_weights():
    weights = np.array([50.0, 1, 3])
    drawn = Links.of([[7], [0, 1]]).draw(np.ones(9999, int), np.random.default_rng(0), weights)
    assert drawn.mean() == pytest.approx(0.75, abs=0.02)
