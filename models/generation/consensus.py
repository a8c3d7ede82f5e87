"""The sentence on which a beam agrees most: minimum Bayes risk, with n-grams as the gain."""

from collections import defaultdict
from collections.abc import Sequence
from math import exp

from ndts.encoding.generation.wording import words

_LONGEST_NGRAM = 4
# An n-gram is worth writing if it is likelier than this, which was chosen on validation data.
_WORTHWHILE = 0.6


def consensus(sentences: Sequence[str], log_probabilities: Sequence[float]) -> str:
    """The first sentence that shares most n-grams with the others, weighted by their scores."""
    if len(sentences) == 1:
        return sentences[0]
    weights = [exp(each - max(log_probabilities)) for each in log_probabilities]
    ngrams = [_ngrams(words(sentence)) for sentence in sentences]
    mass: dict[tuple[str, ...], float] = defaultdict(float)
    for weight, each in zip(weights, ngrams, strict=True):
        for ngram in each:
            mass[ngram] += weight
    price = _WORTHWHILE * sum(weights)
    gains = [sum(map(mass.__getitem__, each)) - price * len(each) for each in ngrams]
    return sentences[gains.index(max(gains))]


def _ngrams(tokens: list[str]) -> dict[tuple[str, ...], None]:
    """A sentence's n-grams, in a fixed order so that sums are the same in every process."""
    shifted = [tokens[start:] for start in range(_LONGEST_NGRAM)]
    sizes = range(1, _LONGEST_NGRAM + 1)
    return dict.fromkeys(it for size in sizes for it in zip(*shifted[:size], strict=False))
