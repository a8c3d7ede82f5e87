"""Nouns whose modifier need not have a referent: a picture of a unicorn, the prevention of fire."""

from ndts.grammar.japanese.phrases import LIGHT_VERB, Phrase
from ndts.grammar.lexicon import Lexicon

_ABOUT = "＃主題"


def settle_depictions(phrases: list[Phrase], lexicon: Lexicon) -> None:
    classes = lexicon.classes
    for place, noun in enumerate(phrases):
        is_depiction = noun.name in classes["depicting noun"]
        is_sought = (
            noun.name in classes["unrealised noun"]
            or noun.name + LIGHT_VERB in classes["intensional"]
        )
        if noun.kind != "noun" or not (is_depiction or is_sought):
            continue
        rules = noun.stem.rules
        rules[:] = [("compound-of-kind" if r == "compound" else r, name) for r, name in rules]
        for at, phrase in enumerate(phrases[:place]):
            is_modifier = phrase.head is noun or at + 1 == place
            # A plan or a fear with a person's name before it is that person's.
            is_kind = phrase.kind == "noun" and not (phrase.is_time or _is_measure(phrase))
            is_kind &= is_depiction or not phrase.is_agent or noun.name in classes["seeking noun"]
            if is_modifier and is_kind and phrase.link and phrase.linked_by == "genitive":
                phrase.link.become("adnominal-of-kind", _ABOUT)


def _is_measure(phrase: Phrase) -> bool:
    is_counted = any(rule.startswith("counted") for rule, _ in phrase.stem.rules)
    return not phrase.is_agent and (is_counted or phrase.stem.text[:1].isnumeric())
