"""Nouns that are left out: `a blue one`, `Lee has two`, 青いの."""

from ndts.semantics.discourse.persons import pronoun_of
from ndts.semantics.drs import DRS, Condition, Referent, nested
from ndts.semantics.scope import walk
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.vocabulary import NUMERAL


def _noun_left_out(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """Supply the last noun with the same role. A bare `one` or number needs the same verb too."""
    referent, is_a = word.subject, sentence.is_a
    is_thing = word.arguments == [referent] and not referent.is_event and not referent.name
    if not is_thing or "captions" in sentence.conventions:
        return False
    first, *modifiers = drs.about(referent)
    # One of the dogs has its noun, and 来たの is a clause.
    clauses = [each for each in modifiers if each.inner()]
    has_noun = any(is_a(each.name, "genitive role") for each in modifiers)
    has_noun |= not all(_is_adjective(sentence, each) for each in clauses)
    if first is not word or has_noun:
        return False
    roles = [
        (each, verb)
        for _, home, each in walk(sentence.root)
        if each.arguments[1:] == [referent] and each.subject.is_event
        if not is_a(verb := home.head(each.subject), "adjective word")
    ]
    if not roles:
        return False
    role, verb = roles[-1]
    for text in sentence.root, *reversed(sentence.context):
        if noun := _last_noun(sentence, text, role, "" if modifiers and not clauses else verb):
            counts = [] if is_a(word.name, "pro-noun word") else [word]
            drs.replace([word], Condition(noun, referent), *counts)
            for each in clauses:
                (state,), (adjective,) = each.inner()[0].referents, each.inner()[0].conditions
                bearer = Condition(sentence.vocabulary.word("subject role"), state, referent)
                drs.referents.append(state)
                drs.replace([each], adjective, bearer)
            return True
    sentence.looks_back_for.add("")
    return False


def _is_adjective(sentence: Sentence, content: Condition) -> bool:
    """Whether a clause under の is a bare adjective, as the grammar may read 速いの."""
    clause = content.inner()[0]
    is_word = len(clause.referents) == len(clause.conditions) == 1
    return is_word and sentence.is_a(clause.conditions[0].name, "adjective word")


def _last_noun(sentence: Sentence, text: DRS, role: Condition, verb: str) -> str:
    found = ""
    for _, drs, each in walk(text):
        if each is role:
            break
        other = each.arguments[-1]
        if each.name != role.name or not isinstance(other, Referent) or pronoun_of(other):
            continue
        noun = next((word for inner in nested(text) for word in inner.words(other)), "")
        is_noun = not any(sentence.is_a(noun, kind) for kind in (NUMERAL, "pro-noun word"))
        if noun and is_noun and verb in ("", drs.head(each.subject)):
            found = noun
    return found


NOUN = Rewrite("noun-left-out", ("pro-noun word", NUMERAL), _noun_left_out)
