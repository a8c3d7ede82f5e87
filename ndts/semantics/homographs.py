"""Words that are a noun and an adjective with two meanings: a cold drink is no cold."""

from ndts.semantics.drs import DRS, Condition
from ndts.semantics.sentence import Rewrite, Sentence


def _noun(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """The first word for a thing is its noun, which then has a predicate of its own."""
    thing = word.subject
    is_own = thing in drs.referents or thing.description is drs
    if not is_own or thing.is_event or drs.about(thing)[0] is not word or len(word.arguments) > 1:
        return False
    if thing.description not in (None, drs):
        return False
    word.name = f"_{word.name}"  # WordNet still finds it, as it does a formula's predicates
    return True


NOUN = Rewrite("noun-is-no-adjective", ("adjective homograph",), _noun)
