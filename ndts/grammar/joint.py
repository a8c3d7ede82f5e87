"""Parse a problem's sentences together, so that the same words get the same analysis.

This only chooses among readings that are nearly as good as the best (Yoshikawa et al. 2018), and
it knows nothing of what would be provable.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial

from ndts.dts import Term, read
from ndts.grammar.corpus import Meaning, parse_corpus
from ndts.grammar.dependencies import Dependency
from ndts.grammar.parser import Parser

# Each language has its own scale of costs. These stay below those that keep a scope safe.
MARGINS = {"en": 2.0, "ja": 1.0}
_READINGS = 6
# What a unit of cost counts for, beside one relation that two sentences share.
_COST_WEIGHT = 0.45


class Candidate:
    """A reading, or the reason that a sentence has none."""

    def __init__(self, meaning: Meaning) -> None:
        self.meaning, self.dependencies = meaning, meaning.dependencies

    @cached_property
    def type(self) -> Term | None:
        """Only the chosen readings are read back, since this process works alone."""
        return read(self.meaning.type) if self.meaning.type else None


def parse_together(
    problems: Sequence[Sequence[str]],
    lang: str,
    lexicon: str | None = None,
    conventions: Iterable[str] = (),
) -> list[dict[str, Candidate]]:
    """For each problem, the reading of each of its sentences."""
    options = lang, lexicon, tuple(conventions)
    texts = list(dict.fromkeys(text for problem in problems for text in problem))
    best = {each.text: Candidate(each) for each in parse_corpus(texts, *options)} if texts else {}
    chosen = [{text: best[text] for text in problem} for problem in problems]
    disputed = [_disputed(readings) for readings in chosen]
    again = list(dict.fromkeys(text for each in disputed for text in each))
    parser = Parser(*options)
    rivals = {
        each.text: _as_complete(best[each.text], map(Candidate, each.others), parser)
        for each in (parse_corpus(again, *options, _READINGS, MARGINS[lang]) if again else ())
    }
    return [
        _most_alike(readings, {text: rivals[text] for text in each if len(rivals[text]) > 1})
        for readings, each in zip(chosen, disputed, strict=True)
    ]


def _as_complete(best: Candidate, others: Iterable[Candidate], parser: Parser) -> list[Candidate]:
    """The best reading, and the others that take no verb's subject and no number's bound away.

    Such a reading is cheap to agree with, since it says less.
    """
    classes_of = parser.lexicon.vocabulary.classes_of

    def heads(reading: Candidate, kind: str) -> set[str]:
        return {each.head for each in reading.dependencies if kind in classes_of(each.relation)}

    def is_complete(other: Candidate) -> bool:
        verbs = {each.head for each in other.dependencies if each.relation == "event"}
        lost = with_subject & verbs - heads(other, "subject role")
        return not lost and own_bounds <= bounds(other)

    def bounds(reading: Candidate) -> set[str]:
        relations = {each.relation for each in reading.dependencies}
        return {each for each in relations if "bound relation" in classes_of(each)}

    with_subject, own_bounds = heads(best, "subject role"), bounds(best)
    return [best, *filter(is_complete, others)]


def _disputed(readings: Mapping[str, Candidate]) -> list[str]:
    """The sentences that have two words of another's, and don't relate them as it does."""
    with_word: dict[str, set[str]] = {}
    with_dependency: dict[Dependency, set[str]] = {}
    for text, reading in readings.items() if len(readings) > 1 else ():
        for each in reading.dependencies:
            with_dependency.setdefault(each, set()).add(text)
            for word in each.head, each.dependent:
                with_word.setdefault(word, set()).add(text)
    disputed: set[str] = set()
    for each, texts in with_dependency.items():
        both = with_word[each.head] & with_word[each.dependent]
        if len(both) > len(texts):
            disputed |= both
    return [text for text in readings if text in disputed]


def _most_alike(
    best: dict[str, Candidate], rivals: Mapping[str, Sequence[Candidate]]
) -> dict[str, Candidate]:
    """Try each reading of the last sentence, and let each other one agree with the rest in turn."""
    if not rivals:
        return best
    *earlier, last = rivals
    outcomes = []
    for reading in rivals[last]:
        chosen = best | {last: reading}
        uses = Counter(each for one in chosen.values() for each in one.dependencies)
        for text in earlier:
            uses.subtract(chosen[text].dependencies)
            chosen[text] = max(rivals[text], key=partial(_agreement, uses))
            uses.update(chosen[text].dependencies)
        shared = sum(count - 1 for count in uses.values() if count)
        cost = sum(one.meaning.cost for one in chosen.values())
        outcomes.append((shared - _COST_WEIGHT * cost, chosen))
    return max(outcomes, key=lambda outcome: outcome[0])[1]


def _agreement(uses: Mapping[Dependency, int], reading: Candidate) -> float:
    shared = sum(uses[each] > 0 for each in reading.dependencies)
    return shared - _COST_WEIGHT * reading.meaning.cost
