"""Comparisons that a language states with a role, as より, put as `more(x,y,A)` and its kin."""

from ndts.semantics.discourse.presupposition import presuppose
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    Condition,
    Property,
    Referent,
    connected,
    copied,
    denial,
    is_closed,
    property_of,
)
from ndts.semantics.quantities import amounts
from ndts.semantics.quantities.degree import for_noun
from ndts.semantics.quantities.scales import (
    AS_MUCH,
    MORE,
    MORE_BY,
    SUPERLATIVE,
    TIMES_AS_MUCH,
    applied,
    domain_of,
    state_property,
)
from ndts.semantics.quantities.standards import is_gradable
from ndts.semantics.quantities.units import scales_of
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.features import PAST
from ndts.semantics.temporal.states import STATE

_MASKED = "has_degree"


def _dimension(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Join a dimension to its adjective: In 太郎は背が高い, 背が高い is one adjective."""
    state, owner = link.subject, link.arguments[-1]
    part, about = sentence.role(drs, state, "subject role"), drs.about(state)
    if not part or not drs.introduces(part):
        return False
    subject = sentence.vocabulary.word("subject role")
    scale = f"{drs.head(part)}{subject}{about[0].name}"
    kinds = "comparative role", "equative role", "superlative adverb"
    is_compared = any(sentence.is_a(each.name, *kinds) for each in about)
    measure = sentence.role(drs, part, "genitive role")
    if is_compared and measure and amounts.stated(sentence, drs, measure):  # 3センチ背が高い
        link_ = next(each for each, *pair in drs.links() if pair == [part, measure])
        drs.replace([link_], Condition(sentence.vocabulary.word("floating role"), state, measure))
    if not sentence.is_a(about[0].name, "adjective word") or len(sentence.uses(part)) != 2:
        return False
    if not is_compared and not is_gradable(sentence, scale):
        return False
    about[0].name = scale
    drs.replace([*sentence.uses(part), link], Condition(subject, state, owner))
    return True


def _side(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Drop 方 from a comparison: 太郎の方が花子より速い is about 太郎."""
    side, roles = noun.subject, sentence.vocabulary.word_class("comparative role")
    owner, uses = sentence.role(drs, side, "genitive role"), sentence.uses(side)
    if not owner or side not in drs.referents or not drs.links(roles) or len(drs.about(side)) != 2:
        return False
    if not any(each.subject.is_event for each in uses):
        return False
    drs.replace(drs.about(side))
    sentence.merge(side, owner)
    return True


def _anyone(sentence: Sentence, drs: DRS, rival: Referent, said: Condition) -> Condition:
    """Make the rival of 誰よりも a quantifier over everyone else."""
    if rival not in drs.referents or not sentence.is_a(drs.head(rival), "anyone word"):
        return said
    drs.replace(drs.about(rival)[:1])
    drs.referents.remove(rival)
    is_other = denial(DRS([], [Condition(IS, rival, said.subject)]))
    given = DRS([rival], [Condition(sentence.vocabulary.word("person word"), rival), is_other])
    return Condition(IF, given, DRS([], [said]))


def _difference(sentence: Sentence, drs: DRS, state: Referent) -> Condition | None:
    """The role of the measure by which one thing exceeds the other."""
    roles = sentence.vocabulary.word_class("floating role")
    links = [(c, measure) for c, first, measure in drs.links(roles) if first is state]
    return next((c for c, measure in links if amounts.stated(sentence, drs, measure)), None)


def _relation(
    sentence: Sentence,
    standard: Condition,
    bearer: Referent,
    scale: Property,
    gap: Condition | None,
) -> Condition:
    rival = standard.arguments[-1]
    if not sentence.is_a(standard.name, "comparative role"):
        return Condition(AS_MUCH, bearer, rival, scale)
    if gap:
        return Condition(MORE_BY, bearer, rival, gap.arguments[-1], scale)
    return Condition(MORE, bearer, rival, scale)


def _comparison(sentence: Sentence, drs: DRS, standard: Condition) -> bool:
    """Replace an adjective and its standard with a comparison: what is faster need not be fast."""
    event, rival, is_a = standard.subject, standard.arguments[-1], sentence.is_a
    gap = _difference(sentence, drs, event) if is_a(standard.name, "comparative role") else None
    own = [standard, *filter(None, [gap])]
    about = [each for each in drs.about(event) if each not in own]
    bearer = sentence.role(drs, event, "subject role")
    if not event.is_event or not about:
        return False
    words = [each for each in about if len(each.arguments) == 1]
    kinds = "adjective word", "partial adjective"
    adjectives = [each for each in words if is_a(each.name, *kinds)]
    if not adjectives or not bearer or not isinstance(rival, Referent):
        return _mask_degrees(sentence, drs, event) or _nominal(sentence, drs, standard, gap)
    if len(sentence.uses(event)) != len(about) + len(own):
        return _mask_degrees(sentence, drs, event)
    adjective, anyone = adjectives[0 if adjectives[0] is about[0] else -1], Referent()
    kept = [each for each in about if each not in words or each in (about[0], adjective)]
    # The subject comes last, as it does in the property of a plain adjective.
    kept[1:] = sorted(kept[1:], key=lambda c: (len(c.arguments), c.arguments[-1] is bearer, c.name))
    scale = Property(anyone, copied(DRS([event], kept), {bearer: anyone}))
    nouns = drs.before(adjective).words(bearer) if adjective is about[0] else []
    is_attributive = bool(nouns) and bearer not in drs.referents
    if is_a(standard.name, "evaluative role"):
        known = applied(scale, rival)
        known.conditions[:0] = [Condition(noun, rival) for noun in nouns if is_attributive]
        _take_for_granted(sentence, drs, known)
    if is_attributive:
        scale = for_noun(sentence, scale, nouns[0])
    said = _anyone(sentence, drs, rival, _relation(sentence, standard, bearer, scale, gap))
    is_bare = adjective is about[0] and len(words) == 1
    drs.replace([*about, *own] if is_bare else [adjective, *own], said)
    if is_bare:
        _keep_tense(sentence, drs, event, said)
    return True


def _keep_tense(sentence: Sentence, drs: DRS, state: Referent, said: Condition) -> None:
    """Keep a past comparison in the past, since it need not hold now."""
    if PAST in state.features and state in drs.referents:
        measures = [a for a in said.arguments[1:] if isinstance(a, Referent) and not a.name]
        own = [c for a in measures if amounts.stated(sentence, drs, a) for c in drs.about(a)]
        drs.replace([*own, said])
        referents = [each for each in drs.referents if any(c.subject is each for c in own)]
        drs.referents = [each for each in drs.referents if each not in referents]
        drs.conditions.append(Condition(PAST + STATE, DRS(referents, [*own, said])))


def _take_for_granted(sentence: Sentence, drs: DRS, clause: DRS) -> None:
    """Presuppose a closed clause of a premise.

    花子ほど速くない and 花子ぐらい速い say that 花子 is fast, even under a hedge.
    """
    if is_closed(clause) and sentence.is_premise:
        presuppose(sentence, drs, clause)


def _excess(sentence: Sentence, drs: DRS, standard: Condition) -> bool:
    """Read A以上に速い as Aより速い, and add that both are fast."""
    state, rival = standard.subject, standard.arguments[-1]
    bearer, word = sentence.role(drs, state, "subject role"), drs.head(state)
    if not bearer or not isinstance(rival, Referent):
        return False
    if sentence.is_a(word, "adjective word"):
        scale = state_property(word, sentence.vocabulary)
    elif sentence.is_a(word, "copula verb") and bearer.name and drs.words(bearer):
        scale = property_of(drs.words(bearer)[-1])
    else:
        return False
    drs.replace([standard], Condition(MORE, bearer, rival, scale))
    if drs is not sentence.root and is_closed(known := applied(scale, rival)):
        presuppose(sentence, drs, known)
    else:
        drs.conjoin(applied(scale, rival))
    return True


def _degree_noun(
    sentence: Sentence, drs: DRS, bearer: Referent
) -> tuple[Condition, Property] | None:
    """The noun of Aは…の速さだ, and its scale."""
    nouns = [each for each in drs.about(bearer) if sentence.is_a(each.name, "scale noun")]
    if not nouns or (drs.head(bearer) == nouns[0].name and bearer in drs.referents):
        return None
    return nouns[0], property_of(nouns[0].name)


def _equal_degree(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Read Aと同じくらいの速さだ as Aと同じくらい速い, also with 少なくとも inside it."""
    rival = link.arguments[-1]
    if isinstance(rival, DRS):
        words = [each.name for each in rival.conditions if len(each.arguments) == 1]
        if not words or not all(sentence.is_a(word, "sameness word") for word in words):
            return False
        if len(links := rival.links()) != 1 or links[0][2] in rival.referents:
            return False
        rival = links[0][2]
    if not (found := _degree_noun(sentence, drs, link.subject)):
        return False
    drs.replace([found[0], link], Condition(AS_MUCH, link.subject, rival, found[1]))
    return True


def _multiple(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Read a multiple of a degree: Aの2倍長い, Aの2倍の長さだ."""
    factor = noun.subject
    rival, number = (
        sentence.role(drs, factor, "genitive role"),
        amounts.stated(sentence, drs, factor),
    )
    links = [each for each, _, other in drs.links() if other is factor]
    if not rival or not number or len(links) != 1 or len(own := drs.about(factor)) != 3:
        return False
    head = links[0].subject
    if head.is_event:
        bearer, about = sentence.role(drs, head, "subject role"), drs.about(head)
        if not bearer or len(about) != 3 or not sentence.is_a(about[0].name, "adjective word"):
            return False
        scale = property_of(about[0].name)
    elif found := _degree_noun(sentence, drs, head):
        bearer, about, scale = head, [found[0], *links], found[1]
    else:
        return False
    word = Referent(name=amounts.amount_word(sentence, number[0]))
    drs.replace([*own, *about], Condition(TIMES_AS_MUCH, bearer, rival, word, scale))
    return True


def _nominal(sentence: Sentence, drs: DRS, standard: Condition, gap: Condition | None) -> bool:
    """Read a comparison by a noun: 太郎は花子より早起きだ."""
    state, rival = standard.subject, standard.arguments[-1]
    bearer = sentence.role(drs, state, "subject role")
    if not bearer or not sentence.is_a(drs.head(state), "copula verb"):
        return False
    nouns = [each for each in drs.before(standard).about(bearer) if len(each.arguments) == 1]
    if not nouns or not isinstance(rival, Referent) or (bearer in drs.referents and not nouns[1:]):
        return False
    if not gap and scales_of(sentence.vocabulary, nouns[-1].name):  # 2歳の年上
        links = sentence.links(drs, "genitive role")
        gaps = (c for c, x, y in links if x is bearer and amounts.stated(sentence, drs, y))
        gap = next(gaps, None)
    said = _relation(sentence, standard, bearer, property_of(nouns[-1].name), gap)
    rest = [each for each in drs.about(state) if each not in (standard, gap)]
    is_bare = len(rest) == 2 and PAST not in state.features
    drs.replace([nouns[-1], *rest * is_bare, *filter(None, [gap]), standard], said)
    return True


def _mask_degrees(sentence: Sentence, drs: DRS, event: Referent) -> bool:
    """Hide the adjectives of a comparison that was not understood, so that none is entailed."""
    thing = sentence.role(drs, event, "object role")
    subjects = sentence.links(drs, "subject role")
    states = [event, *[state for _, state, bearer in subjects if bearer is thing]]
    adjectives = [
        each
        for state in states
        for each in drs.about(state)
        if len(each.arguments) == 1 and sentence.is_a(each.name, "adjective word")
    ]
    for each in adjectives:
        drs.replace([each], Condition(_MASKED, each.subject, Referent(name=each.name)))
    return bool(adjectives)


def _ranked(sentence: Sentence, drs: DRS, rank: Condition) -> bool:
    """Read 最も高い山 as higher than any other mountain."""
    bearer, kind = rank.subject, rank.arguments[-1]
    if not isinstance(kind, Property) or not (found := _superlative_state(sentence, kind.body)):
        return False
    if not (own := _superlative_state(sentence, drs)) or own[0].name != found[0].name:
        return False
    body = DRS(kind.body.referents, [each for each in kind.body.conditions if each not in found])
    if not _is_bare_word(sentence, found[1].name) or len(found) != 3 or len(own) != 3:
        return False
    body.referents = [each for each in body.referents if each is not found[0].subject]
    scale = state_property(found[0].name, sentence.vocabulary)
    drs.replace([*own, rank], Condition(SUPERLATIVE, bearer, scale, Property(kind.referent, body)))
    return True


def _is_bare_word(sentence: Sentence, adverb: str) -> bool:
    """Whether the adverb stands alone. The grammar puts any word before it into its name."""
    return adverb in sentence.vocabulary.word_class("superlative adverb ending")


def _superlative_state(sentence: Sentence, drs: DRS) -> list[Condition]:
    """Its adjective, its adverb, and its roles."""
    for adverb in [c for c in drs.conditions if sentence.is_a(c.name, "superlative adverb")]:
        about = drs.about(adverb.subject)
        if sentence.is_a(about[0].name, "adjective word") and adverb.subject in drs.referents:
            return [about[0], adverb, *[each for each in about[1:] if each is not adverb]]
    return []


def _among(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Read 学生の中で一番速い as a student who is faster than any other."""
    state = _superlative_state(sentence, drs)
    bearer = sentence.role(drs, link.subject, "subject role")
    if len(state) != 4 or link not in state or not bearer:
        return False
    if not (domain := domain_of(sentence, drs, link)):
        return False
    frame, member = domain
    rest = [each for each in drs.conditions if each not in (*frame, *state)]
    noun = connected(rest, member, [bearer])
    drs.replace([*frame, *state])
    members = sentence.extract(drs, noun)
    members.referents = [each for each in members.referents if each is not member]
    kind, scale = Property(member, members), state_property(state[0].name, sentence.vocabulary)
    drs.conjoin(applied(kind, bearer))
    drs.conditions.append(Condition(SUPERLATIVE, bearer, scale, kind))
    return True


SIDE = Rewrite("comparison", ("side noun",), _side)
DIMENSION = Rewrite("dimension-adjective", ("possessor role",), _dimension)
EXCESS = Rewrite("excess", ("excess role",), _excess)
EQUAL_DEGREE = Rewrite("equal-degree", ("equative genitive",), _equal_degree)
MULTIPLE = Rewrite("multiple", ("multiple noun",), _multiple)
RANKED = Rewrite("superlative", ("rank relation",), _ranked)
AMONG = Rewrite("superlative", ("domain role",), _among)
COMPARISON = Rewrite("comparison", ("comparative role", "equative role"), _comparison)
