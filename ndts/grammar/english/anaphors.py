"""Readings for number, focus and presupposition. Their templates are in `reference.yaml`."""

from collections.abc import Iterator

from ndts.grammar.english.ellipsis import elided_offers, gapped_offers
from ndts.grammar.english.inversion import asked_offers, with_do_support
from ndts.grammar.english.offers import Offer
from ndts.grammar.english.sentence import BREAKS, COORDINATORS, DETERMINERS, FINITE, NOUNS, Sentence
from ndts.grammar.english.words import COMMA
from ndts.semantics import gender

_SURE = ("elided", "also-phrase")
_RIVALS = ("preverbal-connective", "postverbal-connective", "also-clause")
_COUNTED = {"every": "every-of", "no": "none-of"}
_OF_TWO = ("both", "neither")
_OF_A_NUMBER = (
    "all",
    "all_the",
    "all_of_the",
    "all_these",
    "all_those",
    "each_of_the",
    "none_of_the",
)
_ADDITIVES = ("too", "as_well", "either")
_QUESTIONS = {"free-subject-relative": "who-subject", "free-object-relative": "who-object"}
_DEMONSTRATIVES = {"this": "Near", "these": "Near", "that": "Far", "those": "Far"}
_COPULAS = ("is", "was", "'s")
_PERFECT_OR_BARE_BE = (["have", "been"], ["be"])
_DISTRIBUTION_COST = 3.0  # of `each of them`, where the predicate needs a group
_LONGEST_FOCUS = 8  # words


def with_reference(s: Sentence, offers: list[Offer]) -> list[Offer]:
    """Add the offers for focus, ellipsis and presupposition. Captions get no focus."""
    own = [offer for at in range(s.size) for offer in (*_clefts(s, at), *elided_offers(s, at))]
    if not s.is_caption:
        offers = [_presupposing(s, offer) for offer in with_do_support(s, offers)]
        own += [
            offer
            for at in range(s.size)
            for offer in (*_focus(s, at), *_groups(s, at), *asked_offers(s, at))
        ]
        own += gapped_offers(s)
    return [_with_number(s, offer) for offer in (*_beside(s, offers, own), *own)]


def _beside(s: Sentence, offers: list[Offer], own: list[Offer]) -> Iterator[Offer]:
    """The other offers, without those that an ellipsis, a cleft or a group rules out."""
    taken = {each.start for each in own if each.template in _SURE and each.cost <= 0}
    groups = {each.start for each in (*offers, *own) if each.template == "group-and"}
    clefts = [each.end for each in own if each.template.endswith("cleft")]
    relatives = {s.find(("who", "that"), end + 1) for end in clefts}
    for offer in offers:
        at, template = offer.start, offer.template
        if at in relatives and (s.keys[at], template) == ("who", "subject-relative"):
            yield offer._replace(template="who-relative")
        elif at in groups and template in ("and", "comma"):
            yield offer._replace(cost=offer.cost + _DISTRIBUTION_COST)
        elif at not in taken or (offer.expression and template not in _RIVALS):
            yield offer


def _with_number(s: Sentence, offer: Offer) -> Offer:
    last = offer.end - 1
    if offer.template != "noun" or s.has(last, "plural only") or not s.can_be(last, "NNS", "NNPS"):
        return offer
    is_inflected = not offer.name.endswith(s.keys[last])
    # `sheep` has one form, and so has `people` as a lemma of its own.
    is_tagged = s.tags[last] == "NNS" and not s.keys[last].endswith("s")
    return offer._replace(template="plural-noun") if is_inflected or is_tagged else offer


def _presupposing(s: Sentence, offer: Offer) -> Offer:
    """The template that also says what the words take for granted."""
    start, end, template, _, _, expression, *_ = offer
    if template in _COUNTED:
        if s.keys[start] in _OF_TWO:
            return offer._replace(template=_COUNTED[template], name="two")
        is_counted = s.tags[end] == "CD" and s.tags[s.phrase_end(end) - 1] in NOUNS
        if is_counted and expression in _OF_A_NUMBER:
            return offer._replace(end=end + 1, template=_COUNTED[template], name=s.keys[end])
    elif template == "counted-of":
        return offer._replace(template="some-of-counted")
    elif template == "some" and expression == "some_of_the":
        return offer._replace(template="some-of")
    elif template == "postverbal-connective" and "_".join(s.keys[start:end]) in _ADDITIVES:
        verbs = [at for at in range(s.start_of(start), start) if s.tags[at][:2] == "VB"]
        has_event = bool(verbs) and (
            not s.has(verbs[-1], "be") or s.before_adverbs(start) == verbs[-1]
        )
        return offer._replace(template="also-clause") if has_event else offer
    elif template == "the" and expression in _DEMONSTRATIVES:
        return offer._replace(template="demonstrative", name=_DEMONSTRATIVES[expression])
    elif template in _QUESTIONS and s.keys[start] != "what":
        return offer._replace(template=_QUESTIONS[template], name="somebody")
    return offer


def _focus(s: Sentence, at: int) -> Iterator[Offer]:
    key, following = s.keys[at], s.keys[at + 1]
    is_subject = s.starts_clause(at) and s.starts_noun_phrase(at + 1)
    if key == "even" and (is_subject or s.tags[at + 1] in ("NNP", "PRP", *DETERMINERS)):
        yield Offer(at, at + 1, "even-phrase", expression=key)
    elif (key, following) == ("not", "only") and s.starts_sentence(at):
        if s.starts_noun_phrase(at + 2) and not s.occurs(("but",), at):
            yield Offer(at, at + 2, "not-only", expression="not_only")
    elif key == "too":
        noun, verb = at - 1 - (s.keys[at - 1] == COMMA), at + 1 + (following == COMMA)
        if s.tags[noun] in (*NOUNS, "PRP") and (s.tags[verb] in FINITE or _is_remnant(s, noun)):
            yield Offer(at, at + 1, "also-phrase", expression=key)
    elif s.lists(at - 1, "somebody") or s.keys[at - 1] == "something" or s.tags[at - 1] in NOUNS:
        is_exception = not s.is_plain(s.start_of(at), at)
        if (key, following) == ("other", "than") and not is_exception:
            yield Offer(at, at + 2, "other-than", expression="other_than")
        elif key == "besides" and s.tags[at - 1] != "NNP" and not is_exception:
            yield Offer(at, at + 1, "other-than", expression=key)


def _is_remnant(s: Sentence, noun: int) -> bool:
    first = min(s.phrase_start(noun), noun)
    return s.keys[first - 1 - (s.tags[first - 1] in DETERMINERS)] in ("", ".", "and")


def _clefts(s: Sentence, at: int) -> Iterator[Offer]:
    """Offers for `it was Kim who left`, also with a negation or a modal, or as a question."""
    is_inverted = s.keys[at + 1] == "it" or s.keys[at + 1 : at + 3] == ["not", "it"]
    if s.keys[at] != "it" and not (s.is_question and is_inverted):
        return
    auxiliary, end = at + (s.keys[at] == "it"), at + 2
    is_negated = "not" in s.keys[at + 1 : at + 3]
    end += is_negated
    template, name = "negated-cleft" if is_negated else "cleft", ""
    if modal := s.lexicon.words["modal"].get(s.keys[auxiliary]):
        be = next(
            (each for each in _PERFECT_OR_BARE_BE if s.keys[end : end + len(each)] == each), []
        )
        if not be:
            return
        template, name, end = "modal-cleft", modal + "_not" * is_negated, end + len(be)
    elif s.keys[auxiliary] not in _COPULAS:
        return
    if _is_focus(s, end):
        yield Offer(at, end, template, name, expression="_".join(s.keys[at:end]))


def _is_focus(s: Sentence, start: int) -> bool:
    """Whether a cleft's focus starts here, unlike `a pity that …` or `a book that costs little`."""
    relative = s.find(("who", "whom", "that"), start + 1, start + _LONGEST_FOCUS)
    if relative is None or any(tag in (*FINITE, ",", "TO") for tag in s.tags[start:relative]):
        return False
    is_name = s.words[relative - 1].is_capitalised or s.tags[relative - 1] in ("NNP", "PRP")
    if s.tags[relative - 1] not in NOUNS and not is_name:
        return False
    if s.keys[relative] != "that" or (is_name and s.tags[start] != "IN"):
        return True
    is_known = s.is_definite(start) or _is_human(s, relative - 1)
    is_thing = s.has_lemma(relative - 1, "nouns with that")
    lacks_subject = s.may_be(s.after_adverbs(relative + 1), *FINITE)
    return is_known and not is_thing and (lacks_subject or s.is_definite(start))


def _is_human(s: Sentence, at: int) -> bool:
    return s.has_lemma(at, "human noun") or gender.of_noun(s.lemmas[at]) in gender.PERSONS


def _groups(s: Sentence, at: int) -> Iterator[Offer]:
    """Offers for a subject that is one group: `Kim and Lee met`, `Kim and Ada are friends`."""
    if s.keys[at] not in ("and", COMMA) or s.tags[at - 1] not in (*NOUNS, "PRP"):
        return
    last = s.find(("and",), at)
    if last is None or any(tag in FINITE for tag in s.tags[s.segment_start(at) : last]):
        return
    verb = s.argument_end(last + 1)
    if s.keys[at + 1] != "and" and verb > last + 1 and _is_collective(s, verb):
        yield Offer(at, at + 1, "group-and", expression=s.keys[at])


def _is_collective(s: Sentence, at: int) -> bool:
    is_copular = False
    while s.tags[at] in ("MD", "RB") or any(s.lists(at, each) for each in ("do", "have", "be")):
        is_copular |= s.has(at, "be")
        at += 1
    if s.has_lemma(at, "get", "VB"):
        at, is_copular = at + 1, True
    if is_copular and s.tags[at] != "VBG":
        at = max(at, s.phrase_end(at) - 1) if s.keys[at] not in ("a", "an") else s.size
        is_listed = s.has(at, "collective adjectives") or s.has_lemma(at, "collective nouns", "NNS")
    else:
        is_listed = s.has_lemma(at, "collective verbs", "VB")
        if s.has_lemma(at, "plural verb") and s.keys[at + 1] == "to" and s.tags[at + 2] == "VB":
            return True
    following = s.keys[at + 1]
    has_party = following in ("with", "to", "of", "from", "against", "that", "for", "than")
    is_alone = following in (*BREAKS, *COORDINATORS) or s.tags[at + 1] in ("IN", "RB", "RP", "WRB")
    is_dated = s.has(at + 1, "noun adverbs") or s.has_lemma(at + 2, "time nouns")
    return is_listed and not has_party and (is_alone or is_dated)
