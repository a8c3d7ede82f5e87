"""Which Japanese morphemes make one predicate, as 調理+する do, learned from pairs."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from ndts.encoding.japanese import Morpheme

_MOST_MORPHEMES = 8
_PRIOR = 0.5  # the weight of a coarser description's chance, in examples

# For each description of a boundary, how often it was inside a predicate and how often it was seen.
Joins = Mapping[str, Sequence[int]]


def learn_joins(pairs: Iterable[tuple[list[Morpheme], Collection[str]]]) -> dict[str, list[int]]:
    """`pairs` are sentences with the names of their predicates."""
    # Each different boundary has one vote on the coarser descriptions, as they are for new words.
    seen: defaultdict[tuple[str, ...], Counter[bool]] = defaultdict(Counter)
    for parts, names in pairs:
        inside = _inside_names(parts, names)
        for place, pair in enumerate(pairwise(parts)):
            seen[tuple(_descriptions(*pair))][place in inside] += 1
    joins: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0])
    for descriptions, counts in seen.items():
        for description in descriptions:
            joins[description][0] += counts[True] > counts[False]
            joins[description][1] += 1
    # A description that never joins needs no entry, unless a coarser one sometimes does.
    needed = {it for each in seen if joins[each[0]][0] for it in each}
    return {description: counts for description, counts in joins.items() if description in needed}


def join(parts: Sequence[Morpheme], joins: Joins) -> list[Morpheme]:
    """The morphemes with each compound as one, which has the tags of its last part."""
    words = list(parts[:1])
    for left, right in pairwise(parts):
        chance = 0.0
        for description in _descriptions(left, right):
            joined, total = joins.get(description, (0, 0))
            chance = (joined + _PRIOR * chance) / (total + _PRIOR)
        if chance > 0.5:
            start = words.pop().text
            right = right._replace(text=start + right.text, lemma=start + right.lemma)
        words.append(right)
    return words


def _inside_names(parts: Sequence[Morpheme], names: Collection[str]) -> set[int]:
    """The morphemes that a name continues after."""
    inside: set[int] = set()
    for start in range(len(parts)):
        text = ""
        for end, last in enumerate(parts[start : start + _MOST_MORPHEMES], start):
            # The な of a name such as 静かな is the copula, which stays a word of its own.
            endings = () if last.text == "な" else (last.lemma, last.text, f"{last.text}な")
            if any((text + ending).lower() in names for ending in endings):
                inside.update(range(start, end))
            text += last.text
    return inside


def _descriptions(left: Morpheme, right: Morpheme) -> Iterator[str]:
    """From the coarsest to the finest."""
    tags = f"{left.tag} {left.form}", right.tag
    classes = left.tag.partition("-")[0], right.tag.partition("-")[0]
    yield " + ".join(classes)
    for one, other in classes, tags:
        yield f"{one} {_shape(left)} + {other} {_shape(right)}"
    yield f"{left.text} + {tags[1]}"
    yield f"{tags[0]} + {right.lemma}"
    yield f"{left.text} + {right.lemma}"


def _shape(morpheme: Morpheme) -> str:
    """Its script, and whether it is a single letter."""
    script = unicodedata.name(morpheme.lemma[0], "").partition(" ")[0]
    return f"{script}{min(len(morpheme.lemma), 2)}"
