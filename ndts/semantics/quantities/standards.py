"""Adjectives that hold only by the standard of their noun, as `for_a(x,A,N)`."""

from ndts.semantics.discourse.presupposition import presuppose
from ndts.semantics.drs import (
    DRS,
    Condition,
    Property,
    Referent,
    connected,
    copied,
    mentions,
    property_of,
)
from ndts.semantics.nouns.plurals import genitive
from ndts.semantics.quantities.counts import bare_count
from ndts.semantics.quantities.scales import FOR_A, domain_of, state_property
from ndts.semantics.quantities.units import scales_of
from ndts.semantics.sentence import Rewrite, Sentence


def is_gradable(sentence: Sentence, word: str) -> bool:
    is_adjective = not sentence.is_a(word, "scale noun") and scales_of(sentence.vocabulary, word)
    return bool(is_adjective) or sentence.is_a(word, "relative adjective")


def _bearer(sentence: Sentence, drs: DRS, adjective: Condition) -> tuple[Referent, Property] | None:
    """What an adjective is said of, and the property that it gives it."""
    state = adjective.subject
    if len(adjective.arguments) != 1:
        return None
    if not state.is_event:
        return state, property_of(adjective.name)
    bearer, about = sentence.role(drs, state, "subject role"), drs.about(state)
    if not bearer or about[0] is not adjective or len(sentence.uses(state)) != len(about):
        return None
    return bearer, state_property(adjective.name, sentence.vocabulary)


def _restate(drs: DRS, adjective: Condition, *new: Condition) -> None:
    """Replace an adjective with new conditions. Its state is kept only if it has modifiers."""
    about = drs.about(adjective.subject)
    is_bare = adjective.subject.is_event and len(about) == 2
    drs.replace(about if is_bare else [adjective], *new)


def _named_class(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Read 政治家にしては若い as a politician who is young for one."""
    state, kind = link.subject, link.arguments[-1]
    bearer = sentence.role(drs, state, "subject role")
    if not bearer or not isinstance(kind, Referent) or kind not in drs.referents:
        return False
    frame = [link]
    if sentence.is_a(link.name, "domain role"):  # 政治家の中では若い
        if not (domain := domain_of(sentence, drs, link)) or len(sentence.uses(domain[1])) != 2:
            return False
        frame, kind = domain
    noun, adjective = drs.head(kind), drs.about(state)[0]
    if sentence.is_a(adjective.name, "copula verb"):
        ranks = [c for c in drs.about(bearer) if sentence.is_a(c.name, "relative adjective")]
        sides = [c for c in drs.about(bearer) if sentence.is_a(c.name, "side noun")]
        states = [drs.about(e)[0] for _, e, other in drs.links() if other is bearer and e.is_event]
        if sides and len(drs.about(state)) == 3:  # 若い方だ
            ranks = [each for each in states if sentence.is_a(each.name, "adjective word")]
            frame = [*dict.fromkeys([*sides, *frame, *drs.about(state)])]
        if not ranks:
            return False
        adjective = ranks[-1]
    elif not sentence.is_a(adjective.name, "adjective word"):
        return False
    if not noun or not kind.is_indefinite or len(sentence.uses(state)) != len(drs.about(state)):
        return False
    if not (found := _bearer(sentence, drs, adjective)):
        return False
    drs.replace(frame)
    described = connected(drs.conditions, kind, [bearer])
    own = [each for each in drs.referents if each in mentions(described) - {kind, bearer}]
    members = copied(DRS(own, described), {kind: (member := Referent())})
    _restate(drs, adjective, Condition(FOR_A, *found, Property(member, members)))
    sentence.merge(kind, bearer)
    if sentence.is_denied(drs) and bearer.name and len(described) == 1:
        drs.replace(described)
        presuppose(sentence, drs, DRS([], described))
    return True


def _rank(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Read 一流の指揮者 as first-rate for a conductor."""
    if not (pair := genitive(drs, link)):
        return False
    bearer, rank = pair
    word, nouns = drs.head(rank), drs.before(link).words(bearer)
    if not nouns or not sentence.is_a(word, "relative adjective") or len(sentence.uses(rank)) != 2:
        return False
    ranked = Condition(FOR_A, bearer, property_of(word), property_of(nouns[-1]))
    drs.replace([*drs.about(rank)[:1], link], ranked)
    return True


def _standard_noun(sentence: Sentence, drs: DRS, adjective: Condition, bearer: Referent) -> str:
    """The noun by whose standard an adjective holds, if it is one that needs a standard."""
    said = [each for each in drs.before(adjective).about(bearer) if len(each.arguments) == 1]
    words = [each.name for each in said if not bare_count(sentence, each)]
    nouns = [word for word in words if not sentence.is_a(word, "plain adjective")]
    is_as_such = sentence.is_a(adjective.name, "role adjective") and any(
        sentence.is_a(noun, "role noun") for noun in nouns[:1]
    )
    if not nouns or not (is_as_such or sentence.is_a(adjective.name, "relative adjective")):
        return ""
    if adjective.subject.is_event:  # a state follows the noun that it modifies
        attributes = ("colour noun", "attribute noun", "nationality noun")
        plain = [n for n in nouns if not sentence.is_a(n, *attributes)]
        nouns = plain[-1:] or nouns
    is_noun = not is_gradable(sentence, nouns[0]) and (
        bearer in drs.referents or drs is bearer.description or adjective.subject.is_event
    )
    is_predicate = bearer.description and drs is not bearer.description
    if not is_noun or (is_predicate and not adjective.subject.is_event):
        return ""
    return "" if sentence.is_a(nouns[0], "plain noun") else nouns[0]


def _relative_adjective(sentence: Sentence, drs: DRS, adjective: Condition) -> bool:
    """Read `a small elephant` as small for an elephant."""
    if not (found := _bearer(sentence, drs, adjective)):
        return False
    noun = _standard_noun(sentence, drs, adjective, found[0])
    if not noun or sentence.uses_convention("absolute_adjectives"):
        return False
    _restate(drs, adjective, Condition(FOR_A, *found, property_of(noun)))
    return True


NAMED_CLASS = Rewrite("comparison-class", ("comparison class role", "domain role"), _named_class)
RANK = Rewrite("rank", ("genitive role",), _rank)
RELATIVE_ADJECTIVE = Rewrite(
    "relative-adjective", ("relative adjective", "role adjective"), _relative_adjective
)
