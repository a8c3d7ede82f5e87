"""The weights of the convention `captions`, for text that says who does what in a picture."""

from collections.abc import Iterator
from itertools import product

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import Sentence

IMPLAUSIBLE_COST = 5.0
STRAY_COST = 0.7
_IN_NOUN_PHRASE = ("NN", "JJ", "DT", "CD", "PR")
_COLOUR_DISCOUNT = 2.0  # a girl in pink
_MISPLACED_GERUND_COST = 8.0


def weighed(s: Sentence, offer: Offer) -> Offer:
    at = offer.start
    if offer.template == "adjective-alone" and _is_colour_worn(s, at):
        return offer._replace(cost=offer.cost - _COLOUR_DISCOUNT)
    is_nominal = offer.template in ("noun", "compound", "participle")
    if is_nominal and at and s.can_be(at, "VBG") and not s.has(at, "nouns in -ing"):
        return offer._replace(cost=offer.cost + _gerund_cost(s, at))
    return offer


def implausible_spans(s: Sentence) -> set[tuple[int, int]]:
    """The spans that would make a bench read, or join a man with a shirt."""
    spans: set[tuple[int, int]] = set()
    for at in range(1, s.size):
        if (s.keys[at] == "and" or s.keys[at].endswith("ing")) and _is_thing(s, at - 1):
            if _is_participle(s, at) and s.lemmas[at] not in s.word_class("done by things"):
                spans.update(_participle_on_thing(s, at))
            elif s.keys[at] == "and":
                spans.update(_unlike_conjuncts(s, at))
    return spans


def _is_colour_worn(s: Sentence, at: int) -> bool:
    is_before_noun = s.tags[at + 1][:2] == "NN" and not s.keys[at + 1].endswith("ing")
    return s.keys[at - 1] == "in" and not is_before_noun


def _gerund_cost(s: Sentence, at: int) -> float:
    """An -ing word is seldom nominal in `plays a guitar and singing` or `at a table eating`."""
    if s.keys[at - 1] in ("and", "or") or s.lemmas[at - 1] in s.word_class("animate"):
        return _MISPLACED_GERUND_COST
    if s.tags[at - 1] not in ("NN", "NNS"):
        return 0.0
    return 4.5 if s.keys[0] == "there" else 2.0


def _is_animate(s: Sentence, at: int) -> bool:
    lemma = s.lemmas[at]
    is_doer = s.tags[at][:2] == "NN" and lemma.endswith(tuple(s.word_class("endings of doers")))
    return lemma in s.word_class("animate") or (
        is_doer and lemma not in s.word_class("not animate")
    )


def _is_thing(s: Sentence, at: int) -> bool:
    return s.tags[at] in ("NN", "NNS") and not _is_animate(s, at)


def _is_participle(s: Sentence, at: int) -> bool:
    """Whether it is a participle, which after `there is` the tagger often takes for a noun."""
    may_be = s.keys[at].endswith("ing") and not s.has(at, "nouns in -ing")
    return s.tags[at] == "VBG" or (may_be and s.tags[at + 1] != "NN" and s.keys[0] == "there")


def _participle_on_thing(s: Sentence, participle: int) -> Iterator[tuple[int, int]]:
    """The spans that give the bench the participle in `a man on a bench reading`."""
    start = participle - 1
    while start and s.tags[start - 1].startswith(_IN_NOUN_PHRASE):
        start -= 1
    if any(_is_animate(s, at) for at in range(start)):
        yield from product(range(start, participle), range(participle + 1, s.size + 1))


def _unlike_conjuncts(s: Sentence, conjunction: int) -> Iterator[tuple[int, int]]:
    """The spans that join a person with a thing, as in `a man in a hat and a boy`."""
    head = conjunction
    while s.tags[head + 1].startswith(_IN_NOUN_PHRASE):
        head += 1
    people = [at for at in range(conjunction) if _is_animate(s, at)]
    if people and (_is_thing(s, head) or _is_animate(s, head)):
        border = people[-1] + 1
        starts = range(border) if _is_thing(s, head) else range(border, conjunction)
        yield from ((start, conjunction + 1) for start in starts)
