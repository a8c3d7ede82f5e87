"""Words that are a noun and an adjective with two meanings: a cold drink is no cold."""

from ndts.semantics.drs import DRS, IF, Condition
from ndts.semantics.sentence import Rewrite, Sentence


def _noun(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """The first word for a thing is its noun, which then has a predicate of its own too.

    In `cold things` and `if something is cold`, the first word is no noun.
    """
    thing = word.subject
    is_own = thing.description is drs or (drs.introduces(thing))
    if not is_own or thing.is_event or len(word.arguments) > 1 or drs.about(thing)[0] is not word:
        return False
    empty = sentence.vocabulary.word_class("empty noun")
    if any(f"{each}-unfolded" in sentence.rewrites for each in empty):
        return False
    if any(each.name == IF and each.arguments[0] is drs for each in sentence.conditions()):
        return False
    # WordNet still finds it, as it does a formula's predicates.
    drs.replace([word], word, Condition(f"_{word.name}", thing))
    return True


NOUN = Rewrite("noun-is-no-adjective", ("adjective homograph",), _noun)
