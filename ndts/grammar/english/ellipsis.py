"""Clauses that leave something out. The theory fills it in from the clause before."""

from collections.abc import Iterator

from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import BREAKS, COORDINATORS, FINITE, NOUNS, Sentence
from ndts.grammar.english.words import COMMA

_ENDS = (*BREAKS, *COORDINATORS, "too", "either", "then", "yet", "already")
_MODALS = ("modal", "negated-modal", "modal-of-negation")
_ADJUNCTS = ("at", "on", "in", "before", "after", "when", "because", "if", "yesterday", "today")
_QUESTIONS = ("why", "how", "where", "when")
_ASKED = {"who": "somebody", "whom": "somebody", "what": "anything", "which": "anything"}
_PREPOSITIONS = ("IN", "TO")
_BONUS = -6.0  # over reading the remnants as a part of the clause before


def elided_offers(s: Sentence, at: int) -> Iterator[Offer]:
    key = s.keys[at]
    if key in ("so", "neither", "nor"):
        yield from _inverted(s, at)
    elif key == "to":
        yield from _infinitive(s, at)
    elif key in _QUESTIONS or key in _ASKED:
        yield from _sluice(s, at)
    elif key == "do" and s.keys[at + 1] == "so" and s.keys[at + 2] in (*_ENDS, *_ADJUNCTS):
        yield Offer(at, at + 2, "elided-bare", expression="do_so")
    if s.tags[at] in FINITE or (s.lists(at, "do") and s.tags[at - 1] in (*NOUNS, "PRP", "RB")):
        yield from _auxiliary(s, at)


def _pro_verb(s: Sentence, at: int) -> str:
    return next((f"{each}_so" for each in ("do", "be", "have") if s.lists(at, each)), "")


def _auxiliary(s: Sentence, at: int) -> Iterator[Offer]:
    """Offers for an auxiliary with no verb: `…, but Ada does not`, `Ada has`, `Ada will too`."""
    is_negated = s.keys[at + 1] == "not"
    end = at + 1 + is_negated
    is_so = s.lists(at, "do") and s.keys[end] == "so" and s.tags[end + 1] not in ("JJ", "RB")
    end += is_so
    is_doing = s.lists(at, "do") and s.keys[end] in _ADJUNCTS
    if not (is_so or is_doing or s.keys[end] in _ENDS or s.keys[end : end + 2] == ["as", "well"]):
        return
    if s.keys[end] in ("either", "yet", "already", "then", "too") and s.keys[end + 1] not in _ENDS:
        return
    expression, cost = (
        "_".join(s.keys[at:end]),
        -3.0 * is_so + 3.0 * (s.keys[end] == COMMA or _has_gap(s, at)),
    )
    if name := _pro_verb(s, at):
        yield Offer(at, end, "elided-not" if is_negated else "elided", name, cost, expression)
    for template in _MODALS:
        if modal := s.lexicon.words[template].get(expression):
            yield Offer(at, end, f"elided-{template}", modal, 0.0, expression)


def _has_gap(s: Sentence, verb: int) -> bool:
    """Whether `do` or `have` is a main verb with a gap, as in `what Kim did`."""
    first = s.segment_start(verb)
    is_contact = s.tags[verb - 1] in ("PRP", "NNP") and s.tags[verb - 2] in ("NN", "NNS", "DT")
    openers = ("what", "that", "which", "who", "where", "than", "as", "how", "all")
    return is_contact or s.occurs(openers, max(first, verb - 4), verb)


def _inverted(s: Sentence, at: int) -> Iterator[Offer]:
    """Offers for `so did Ada` and `neither can Ada`."""
    if s.tags[at + 1] not in FINITE and not s.lists(at + 1, "do"):
        return
    rest = s.tags[at + 2 : s.segment_end(at + 2)]
    is_subject = s.starts_noun_phrase(at + 2) or s.words[min(at + 2, s.size - 1)].is_capitalised
    relative = s.find(("who", "that", "which"), at + 2)
    # `Nor is its price low` leaves nothing out.
    last = s.segment_end(at + 2) - 1
    is_subject &= relative is not None or s.tags[last] in (*NOUNS, "PRP", "DT", "CD")
    is_subject &= not s.lists(at + 1, "be") or s.tags[_phrase_end(s, at + 2)] not in ("DT", "JJ")
    if not is_subject or (relative is None and any(tag[:2] == "VB" for tag in rest[1:])):
        return
    # After a clause, `nor` itself is the conjunction and the negation.
    is_conjunction = s.keys[at] == "nor" or (
        s.keys[at] == "neither" and s.keys[at - 1] in ("and", "but")
    )
    is_conjunction &= not s.starts_sentence(at)
    start, word = (at + 1, "so") if is_conjunction else (at, "so" if s.keys[at] == "so" else "nor")
    expression = "_".join(s.keys[start : at + 2])
    if s.keys[at - 1 : at + 1] == ["and", "so"] and s.segment_end(at) == s.size:
        yield Offer(at - 1, at, "last-and", expression="and")
    if name := _pro_verb(s, at + 1):
        yield Offer(start, at + 2, f"elided-{word}", name, 0.0, expression)
    elif modal := s.lexicon.words["modal"].get(s.keys[at + 1]):
        # `Neither must Ada` forbids, and so does not deny that she must.
        is_outside = s.keys[at + 1] + "_not" in s.lexicon.words["negated-modal"]
        if is_outside or s.keys[at] == "so":
            yield Offer(start, at + 2, f"elided-{word}-modal", modal, 0.0, expression)


def _infinitive(s: Sentence, at: int) -> Iterator[Offer]:
    """Offers for a bare `to`: `Ada wants to`, `Ada is going to`."""
    if s.keys[at + 1] not in (*BREAKS, "too", "either", "but"):
        return
    expression = f"{s.keys[at - 1]}_to"
    if name := s.lexicon.words["about-to"].get(expression):
        yield Offer(at - 1, at + 1, "elided-about-to", name, expression=expression)
    elif name := s.lexicon.words["used-to"].get(expression):
        yield Offer(at - 1, at + 1, "elided-modal", name, -2.0, expression)
    else:
        verb = at - 1 - (s.keys[at - 1] == "not" or s.tags[at - 1] in ("PRP", "NNP"))
        kinds = "subject-control", "object-control", "implicative", "negative-implicative"
        if any(s.has_lemma(verb, kind, "VB") for kind in kinds) or s.lists(verb, "have"):
            yield Offer(at, at + 1, "elided-infinitive", expression="to")


def _sluice(s: Sentence, at: int) -> Iterator[Offer]:
    """Offers for a bare question word: `…, but Ada does not know why`."""
    key, verb = s.keys[at], at - 1 - (s.tags[at - 1] in ("RP", "PRP"))
    if s.keys[at + 1] in BREAKS and s.has_lemma(verb, "asking", "VB"):
        if key in _ASKED:
            yield Offer(at, at + 1, "who-sluice", _ASKED[key], expression=key)
        else:
            yield Offer(at, at + 1, "sluice", s.lexicon.words["question-word"][key], expression=key)


def remnant_offers(s: Sentence) -> list[Offer]:
    """The silent words that make a clause of what has no verb, with the spans that they follow."""
    return [each for each in _remnants(s) if not each.expression]


def gapped_offers(s: Sentence) -> list[Offer]:
    """The prepositions that do so."""
    return [each for each in _remnants(s) if each.expression]


def _remnants(s: Sentence) -> Iterator[Offer]:
    for at in range(s.size) if not s.is_caption else ():
        if s.keys[at - 1] not in ("", ".", "and", "but") or s.keys[at] in ("and", "but"):
            continue
        end = s.end_of(at)
        if s.tags[at] in FINITE or any(_is_verb(s, each) for each in range(at + 1, end)):
            continue
        if s.starts_sentence(at):
            yield from _answer(s, at, end)
        elif (verb := _last_verb(s, at)) is not None:
            yield from _conjunct(s, verb, at, end)


def _is_verb(s: Sentence, at: int) -> bool:
    return s.tags[at][:2] in ("VB", "MD") and not s.words[at].is_capitalised


def _last_verb(s: Sentence, at: int) -> int | None:
    verbs = [each for each in range(s.start_of(at), at) if s.tags[each] in FINITE]
    return verbs[0] if verbs else None


def _phrase_end(s: Sentence, at: int) -> int:
    return max(s.argument_end(at), at + 1)


def _is_person(s: Sentence, at: int) -> bool:
    return s.has(at, "personal name") or s.keys[at] in ("he", "she", "i", "we", "they")


def _without_additive(s: Sentence, end: int) -> int:
    """Where the remnant ends before `too` or `as well`."""
    return end - (s.keys[end - 1] == "too") - 2 * (s.keys[end - 2 : end] == ["as", "well"])


def _answer(s: Sentence, at: int, end: int) -> Iterator[Offer]:
    """Offers for a fragment that is a whole sentence: `On Friday.`, `Lee by train.`, `Lee too.`"""
    if s.tags[at] in _PREPOSITIONS and s.lists(at, "preposition"):
        yield Offer(at, at + 1, "stripped-adjunct", s.keys[at], 0.0, s.keys[at])
    elif _is_person(s, at) and s.tags[after := _phrase_end(s, at)] in _PREPOSITIONS:
        if s.keys[after] != "of":
            yield from _gapped(s, after, end, 0.0)
    elif s.keys[at - 1] in ("and", "but") or s.keys[at] == "not" or _without_additive(s, end) < end:
        yield Offer(at, end, "stripped-phrase")


def _conjunct(s: Sentence, verb: int, at: int, end: int) -> Iterator[Offer]:
    """Offers for a conjunct with no verb: `Kim went by car, and Lee by train`, `but not Lee`."""
    after, is_set_off = _phrase_end(s, at), s.keys[at - 2] == COMMA
    has_object = s.tags[verb + 1][:2] != "VB" and s.starts_noun_phrase(verb + 1)
    is_additive = _without_additive(s, end) < end
    if s.keys[at] == "not" or is_additive:
        # After a noun, the two may as well be coordinated.
        if s.tags[at - 2 - is_set_off] not in (*NOUNS, "PRP") or _is_person(
            s, at + (not is_additive)
        ):
            yield Offer(at, end, "stripped-phrase", cost=_BONUS)
        return
    subject = s.start_of(at)
    is_like_subject = _is_person(s, at) and not (has_object and _is_person(s, verb + 1))
    is_alike = s.keys[at] == s.keys[subject] or s.has_lemma(after - 1, "human noun")
    is_like_subject |= is_alike and is_set_off and not has_object
    if not is_like_subject:
        return
    if s.tags[after] in _PREPOSITIONS and s.keys[after] != "of":
        is_parallel = s.occurs((s.keys[after],), verb, at)
        follows_person = _is_person(s, at - 2 - is_set_off)
        if is_parallel + is_set_off + (not follows_person) > 1:
            yield from _gapped(s, after, end, _BONUS)
        elif is_set_off and s.keys[after] in ("to", "with"):
            yield from _gapped(s, after, end, _BONUS / 2)
    elif has_object and _is_person(s, subject) and s.starts_noun_phrase(at + 1):
        for last in range(at + 2, end + 1) if s.tags[at + 1] != "NNP" else ():
            yield Offer(at + 1, last, "gapped-object", cost=_BONUS)


def _gapped(s: Sentence, at: int, end: int, cost: float) -> Iterator[Offer]:
    yield Offer(at, at + 1, "gapped-adjunct", s.keys[at], cost, s.keys[at])
    # Further phrases are remnants too, and not about the noun before them.
    for later in range(at + 2, end):
        if s.lists(later, "preposition"):
            yield Offer(later, later + 1, "preposition", s.keys[later], _BONUS / 2, s.keys[later])
