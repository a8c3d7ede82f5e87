"""Verbs and adjectives whose sense depends on their complement.

A proof can drop a role, so such a word gets a predicate or a role of its own where it has one.
Captions use their words literally, and are left as they are.
"""

from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.scope import path_to
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.features import PAST

_RAISED = "raised"  # the role of an object that is only the subject of the verb's clause
_TIMES = ("time unit", "period noun")


def _is_verb(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    is_head = word.subject.is_event and drs.about(word.subject)[0] is word
    return is_head and len(word.arguments) == 1 and "captions" not in sentence.conventions


def _idiom(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Rename the verb of a listed idiom, so that `look after Lee` does not give `look`."""
    if not _is_verb(sentence, drs, verb):
        return False
    idioms = sentence.vocabulary.word_class("idiomatic verb")
    for phrase in drs.about(verb.subject)[1:]:
        last = phrase.arguments[-1]
        is_object = isinstance(last, Referent) and sentence.is_a(phrase.name, "argument role")
        word = sentence.noun(last) if isinstance(last, Referent) and is_object else phrase.name
        if f"{verb.name}/{word}" in idioms and not sentence.is_a(phrase.name, "subject role"):
            verb.name += f"_{word}"
            return True
    return False


def _extent(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """The object of `walked a mile` says how far, and is nothing that is walked."""
    if not _is_verb(sentence, drs, verb):
        return False
    for link, event, thing in sentence.links(drs, "object role"):
        if event is verb.subject and sentence.is_a(
            sentence.noun(thing), "unit noun", "extent noun", *_TIMES
        ):
            link.name = sentence.vocabulary.word("role of an extent")
            return True
    return False


def _transitive(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Rename a verb whose sense changes with an object: `grow tomatoes` does not give `grow`."""
    if not _is_verb(sentence, drs, verb) or not sentence.role(drs, verb.subject, "object role"):
        return False
    if verb.name in sentence.vocabulary.signatures and _has_clause(sentence, drs, verb.subject):
        return False
    verb.name += "_something"
    return True


def _raising(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Mark an object that belongs to a small clause: `find the film boring` finds no film."""
    if not _is_verb(sentence, drs, verb) or not _has_clause(sentence, drs, verb.subject):
        return False
    objects = [each for each in drs.about(verb.subject) if sentence.is_a(each.name, "object role")]
    for link in objects:
        link.name = _RAISED
    if objects and verb.name not in sentence.vocabulary.signatures:
        verb.name += "_so"
    return bool(objects)


def _has_clause(sentence: Sentence, drs: DRS, event: Referent) -> bool:
    return any(sentence.is_a(each.name, "complement role") for each in drs.about(event))


def _qualified(sentence: Sentence, drs: DRS, phrase: Condition) -> bool:
    """Rename an adjective that a phrase restricts: `safe to eat` does not give `safe`.

    Only an adjective of the class `passing adjective` holds without its phrase, and not if that
    names a recurring time: a shop that is open on Sundays need not be open.
    """
    adjective = None if "captions" in sentence.conventions else _adjective(sentence, drs, phrase)
    if not adjective or adjective.name.startswith("qualified_"):
        return False
    last = phrase.arguments[-1]
    word = last.name or sentence.noun(last) if isinstance(last, Referent) else ""
    if sentence.is_a(word, *_TIMES) or sentence.is_a(word.removesuffix("s"), *_TIMES):
        is_state = any(each.name == "PastState" for _, each in path_to(sentence.root, drs))
        holds_alone = is_state or PAST in phrase.subject.features
    else:
        holds_alone = sentence.is_a(adjective.name, "passing adjective")
    if not holds_alone:
        adjective.name = f"qualified_{adjective.name}"
    return not holds_alone


def _adjective(sentence: Sentence, drs: DRS, phrase: Condition) -> Condition | None:
    """The adjective that a phrase depends on, as its complement or as a role of its state."""
    bearer = phrase.subject
    if not bearer.is_event:
        named = {each.name for inner in phrase.inner()[:1] for each in inner.conditions}
        words = [each for each in drs.before(phrase).about(bearer) if len(each.arguments) == 1]
        return next((each for each in reversed(words) if each.name in named), None)
    first = drs.about(bearer)[0]
    if sentence.is_a(first.name, "adjective word"):
        return first
    # A copula's state has no verb. It follows its adjective, and any degree word of that.
    if not sentence.is_a(first.name, "subject role"):
        return None
    said = [each for each in drs.before(first).conditions if not each.inner()][-1:]
    return next((each for each in said if each.arguments == first.arguments[1:]), None)


IDIOM = Rewrite("idiom", ("idiomatic verb",), _idiom)
EXTENT = Rewrite("object-of-extent", ("verb with an extent",), _extent)
RAISING = Rewrite("raised-object", ("raising verb",), _raising)
TRANSITIVE = Rewrite("transitive-sense", ("verb with a transitive sense",), _transitive)
QUALIFIED = Rewrite("qualified-adjective", ("qualifying role",), _qualified)
