"""The English adapter: from spaCy's tokens to a CCG derivation.

spaCy's tags and tree are evidence, not the answer: the chart takes the cheapest reading that the
grammar allows, so `A man rides a wave` is a sentence even where the tagger saw only nouns.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ndts.dts.normalise import Value, convertible
from ndts.grammar.analysis import Token
from ndts.grammar.chart import Chart, Reading, build
from ndts.grammar.derivation import Derivation, leaf
from ndts.grammar.english.readings import list_readings
from ndts.grammar.english.rules import rules_for
from ndts.grammar.english.spans import SpanCosts
from ndts.grammar.english.words import Word, read_words
from ndts.grammar.errors import GrammarError
from ndts.grammar.lexicon import Lexicon

# The chart takes cubic time.
MAX_WORDS = 100
_WITH_STATE = "-with-state"


def derive(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[tuple[Derivation, list[Token]]]:
    """Derivations with their content words, best first.

    `is happy` has no event. If that loses a modifier, the second derivation gives it a state.
    """
    words = read_words(tokens)
    if len(words) > MAX_WORDS:
        raise GrammarError(f"too large: over {MAX_WORDS} words")
    tree = _chart(lexicon).parse(
        len(words),
        list_readings(words, lexicon),
        SpanCosts(words, lexicon),
        {"S[dcl]", "S[frg]"},
    )
    for ending in ("", _WITH_STATE):
        leaves = _Leaves(words, tokens, lexicon, ending)
        yield build(tree, leaves.make), leaves.content_words


@lru_cache(maxsize=4)
def _chart(lexicon: Lexicon) -> Chart:
    silent_words = [
        Reading(0, 0, lexicon.cost(template), lexicon.entry(template).category, template)
        for template in sorted(lexicon.classes["silent"])
    ]
    return Chart(rules_for, silent_words)


class _Leaves:
    def __init__(
        self, words: Sequence[Word], tokens: Sequence[Token], lexicon: Lexicon, ending: str
    ) -> None:
        self.words, self.tokens, self.lexicon, self.ending = words, tokens, lexicon, ending
        self.types: dict[str, Value] = {}
        self.content_words: list[Token] = []

    def make(self, reading: Reading) -> Derivation:
        words, lexicon = self.words[reading.start : reading.end], self.lexicon
        template, name = reading.template, reading.name
        if lexicon.has_template(template + self.ending):
            template += self.ending
        if words and template.removesuffix(_WITH_STATE) not in lexicon.words:
            self.content_words.append(self.tokens[words[0].tokens[-1]]._replace(lemma=name))
        # The noun and the verb of `dances a dance` have different types, so one is `dance'`.
        while not self._claim(name, dict(lexicon.entry(template, name).signature).get(name)):
            name += "'"
        entry = replace(lexicon.entry(template, name), category=reading.category)
        return leaf(entry, "".join(word.text for word in words).strip())

    def _claim(self, name: str, type_: Value | None) -> bool:
        return type_ is None or convertible(self.types.setdefault(name, type_), type_)
