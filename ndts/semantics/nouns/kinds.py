"""Noun phrases that name a quantity or a kind, of which a modifier makes another one.

Youth unemployment is no unemployment that rose, so a proof must not drop the modifier.
"""

from ndts.semantics.drs import DRS, IF, Condition, Referent, connected, mentions, nested
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.vocabulary import NUMERAL


def _whole_description(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Add a predicate that is named by all of the argument's words, in any order."""
    event = verb.subject
    if not event.is_event or len(verb.arguments) > 1 or "captions" in sentence.conventions:
        return False
    has_applied = False
    for link, first, thing in sentence.links(drs, "argument role"):
        if first is not event or not _takes_whole(sentence, drs, verb, link, thing):
            continue
        words = _words(sentence, thing, event)
        # `The price` alone may be any price that was mentioned.
        if len(words) > (thing.description is not None):
            drs.replace([link], link, Condition(f"just:{'+'.join(words)}", thing))
            has_applied = True
    return has_applied


def _takes_whole(
    sentence: Sentence, drs: DRS, verb: Condition, link: Condition, thing: Referent
) -> bool:
    if sentence.is_a(sentence.noun(thing), "quantity noun"):
        return sentence.is_a(verb.name, "verb of a scale")
    target = sentence.role(drs, verb.subject, "object role")
    is_listed = f"{verb.name}/{link.name}" in sentence.vocabulary.word_class("predicate of a kind")
    return is_listed and target in (None, thing) and thing.is_indefinite


def _words(sentence: Sentence, thing: Referent, event: Referent) -> list[str]:
    """The content words and names that describe it. A name or a universal has none."""
    if thing.description:
        said = thing.description.conditions
    else:
        universal = [each.arguments[0] for each in sentence.conditions() if each.name == IF]
        homes = [drs for drs in nested(sentence.root) if thing in drs.referents]
        if not homes or homes[0] in universal:
            return []
        others = [each for each in homes[0].conditions if event not in mentions([each])]
        said = connected(others, thing)
    conditions = [each for drs in nested(DRS([], said)) for each in drs.conditions]
    words = {each.name for each in conditions if len(each.arguments) == 1}
    words |= {each.name for each in mentions(said) if each.name}
    kinds = "verb of a scale", "empty noun", "pronoun word", NUMERAL
    return sorted(
        word
        for word in words
        if not (word[0].isupper() or word.startswith("just:") or sentence.is_a(word, *kinds))
    )


WHOLE = Rewrite("quantity-or-kind", ("verb of a scale", "predicate of a kind"), _whole_description)
