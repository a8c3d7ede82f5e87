"""Where a bare noun phrase is the subject of a rule: `Customers who pay get a receipt`."""

from collections.abc import Iterator
from functools import lru_cache

from ndts.grammar.english.names import names_kind
from ndts.grammar.english.sentence import ADJECTIVES, NOUNS, Sentence
from ndts.grammar.english.words import COMMA

_RELATIVES = ("who", "that", "which", "whose")
_BEFORE_VERB = ("either", "neither", "both", "never", "only", "also", "always")
_RULE_MODALS = ("can", "must", "shall", "should")


@lru_cache(maxsize=1)
def generic_subjects(s: Sentence) -> list[tuple[int, int, str]]:
    """Each start and end that such a subject may have, with its silent determiner."""
    if not s.is_on("generic"):
        return []
    starts = [at for at in range(s.size) if _is_subject_position(s, at)]
    return [found for start in starts for found in _subjects(s, start)]


def _is_subject_position(s: Sentence, at: int) -> bool:
    """Whether a generic subject can start here. After `if`, `people` is any people."""
    previous = s.keys[at - 1]
    if previous == COMMA:
        return s.tags[at - 2] not in (*ADJECTIVES, "NNS") and s.phrase_start(at - 1) > 0
    is_coordinated = previous in ("and", "but") and s.keys[at - 2] == COMMA
    is_embedded = previous == "that" and s.tags[at - 2] not in NOUNS
    return s.starts_sentence(at) or is_coordinated or is_embedded or previous == "then"


def _subjects(s: Sentence, start: int) -> Iterator[tuple[int, int, str]]:
    for head in range(start, s.size):
        is_link = head > start and s.keys[head] in (COMMA, "and", "or")
        if not is_link and not _is_bare_word(s, head):
            return
        if _is_mass_subject(s, head) and (s.tags[start] != "VBG" or head == start):
            yield start, head + 1, "generic-or-some"
            return
        if _is_plural(s, head):
            for end in range(head + 1, s.end_of(head)):
                if template := _determiner(s, head, end):
                    yield start, end, template
            return


def _is_bare_word(s: Sentence, at: int) -> bool:
    is_count = s.tags[at] == "CD" or s.has(at, "vague counts") or s.has(at, "scope takers")
    is_name = s.tags[at] == "NNP" and (
        s.has(at, "personal name") or s.keys[at + 1] in ("and", "or")
    )
    is_content = s.can_be(at, *NOUNS, "JJ", "VBN", "VBG") and s.tags[at] not in ("IN", "VBZ", "MD")
    is_content |= s.has(at, "plain adjectives")
    return is_content and not (is_count or is_name or s.has(at, "closed"))


def _is_plural(s: Sentence, at: int) -> bool:
    return s.may_be(at, "NNS", "NNPS", limit=6 if s.keys[at + 1] == "are" else 2)


def _is_mass_subject(s: Sentence, at: int) -> bool:
    """Whether a mass noun names its kind: `water is a liquid`, not `water is dripping`."""
    if s.tags[at] not in ("NN", "VBG") or s.keys[at + 1] != "is" or not s.words[at].is_known:
        return False
    predicate = s.after_adverbs(at + 2)
    is_lasting = s.tags[predicate] == "JJ" and not s.has(predicate, "passing states")
    return (is_lasting or s.keys[predicate] in ("a", "an")) and not names_kind(s, at)


def _determiner(s: Sentence, head: int, verb: int) -> str | None:
    """The silent determiner of a bare subject.

    Only the simple present and the modals state rules.
    """
    is_described = s.occurs(_RELATIVES, head, verb) or s.lemmas[head] == "thing"
    while s.keys[verb] in _BEFORE_VERB:
        verb += 1
    key, predicate = s.keys[verb], s.after_adverbs(verb + 1)
    kinds = "frequency adverbs", "opaque adverbs", "hedging adverbs"
    if any(s.has(at, kind) for at in range(verb + 1, predicate) for kind in kinds):
        return None
    if s.has(verb, "done by kinds") or (key == "do" and s.has(predicate, "done by kinds")):
        return None
    if key == "are":
        if s.has(predicate, "said of kinds"):
            return None
        is_passing = s.tags[predicate] == "VBG" or s.has(predicate, "passing states")
        if (is_passing or s.tags[predicate] == "IN") and not is_described:
            return None
        return "generic" if is_described or s.tags[predicate] != "VBN" else "generic-or-some"
    if s.has(verb, "modals"):
        return "generic" if is_described or key in _RULE_MODALS else "generic-or-some"
    is_perfect = key == "have" and s.tags[predicate] == "VBN"
    is_report = s.has(verb, "clausal") and (
        s.keys[verb + 1] in ("that", COMMA, "")
        or (s.tags[verb + 1] != "JJ" and s.has_finite_verb(verb + 3))
    )
    is_verb = s.may_be(verb, "VBP") or (s.can_be(verb, "VBP") and "VBD" not in s.tags[head:])
    is_verb &= s.cost(verb, ["VBP"]) <= s.cost(verb, ["VBD"])
    # `Children play in the park` reports a scene.
    is_placed = s.occurs(s.word_class("locative prepositions"), verb, s.segment_end(verb))
    is_report |= is_placed and key not in ("do", "have") and s.keys[verb - 1] not in _BEFORE_VERB
    if not is_verb or ((is_perfect or is_report) and not is_described):
        return None
    return "generic" if is_described else "generic-or-some"
