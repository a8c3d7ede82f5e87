"""Whose degree a noun or a verb gives: `the price of the car`, `the car costs`, 重さがある."""

from ndts.semantics.drs import DRS, Condition, Property, Referent, mentions, nested, property_of
from ndts.semantics.quantities import amounts
from ndts.semantics.quantities.amounts import amount_of
from ndts.semantics.quantities.scales import AS_MUCH, MORE, MORE_BY, adjective_of
from ndts.semantics.quantities.units import scales_of
from ndts.semantics.sentence import Rewrite, Sentence
from ndts.semantics.temporal.features import CONTINUOUS, PRESENT

_TIMELESS = frozenset([PRESENT, CONTINUOUS])


def other_than(link: Condition, one: Referent) -> Referent:
    return next((a for a in link.arguments if isinstance(a, Referent) and a is not one), one)


def _is_timeless(event: Referent) -> bool:
    return event.features <= _TIMELESS


def take_owner(sentence: Sentence, drs: DRS, attribute: Referent) -> Referent | None:
    """The thing whose height it is. Nothing else may be said of the height, which then goes."""
    home = attribute.description or drs
    uses = [each for each in sentence.uses(attribute) if not amount_of(sentence, each)]
    state = drs.about(uses[-1].subject) if uses and uses[-1].subject.is_event else []
    is_copula = len(state) == 2 and sentence.is_a(state[0].name, "copula verb")
    if is_copula and len(uses) == 3 and _is_timeless(state[0].subject):  # it says nothing more
        drs.replace(state)
        uses.pop()
    if len(uses) != 2 or not all(each in home.conditions for each in uses):
        return None
    link, event = uses[1], uses[1].subject
    if sentence.is_a(link.name, "owner role") and event is attribute:
        owner = other_than(link, attribute)
        if attribute.description:
            inner = set(home.referents) & mentions([link])
            if len(home.conditions) > 2 or any(each.is_indefinite for each in inner):
                return None
            drs.referents = [e for each in drs.referents for e in _swap(each, attribute, home)]
        home.replace(uses)
        return owner
    about = drs.about(event)
    is_holding = sentence.is_a(drs.head(event), "holding verb") and _is_timeless(event)
    is_with = sentence.is_a(link.name, "accompaniment role") and _is_timeless(event)
    size = 3 if is_holding else 2 if is_with else 0
    if len(about) != size or len(sentence.uses(event)) != size or home is not drs:
        return None
    owners = [other_than(each, event) for each in about[-2:] if each is not link]
    drs.replace([uses[0], *about])
    return owners[0]


def _swap(referent: Referent, attribute: Referent, description: DRS) -> list[Referent]:
    return description.referents if referent is attribute else [referent]


def take_scale_verb(sentence: Sentence, drs: DRS, measure: Referent) -> tuple[Referent, str] | None:
    """The subject and verb of a plain `weighs` or `costs`, whose conditions it takes out."""
    roles = [c for c, event, bearer in drs.links() if bearer is measure and event.is_event]
    if len(roles) != 1 or not _is_timeless(event := roles[0].subject):
        return None
    about, verb = drs.about(event), drs.head(event)
    subject = sentence.role(drs, event, "subject role")
    if len(about) != len(sentence.uses(event)) or not subject or subject is measure:
        return None
    if sentence.is_a(verb, "scale verb") and scales_of(sentence.vocabulary, verb):
        # Of two prices that one sentence gives a thing, neither is its price.
        rivals = [e for _, e, bearer in drs.links() if bearer is subject and drs.head(e) == verb]
        if len(about) == 3 and len(rivals) == 1:
            drs.replace(about)
            return subject, verb
    elif sentence.is_a(verb, "holding verb") and sentence.is_a(drs.head(subject), "scale noun"):
        noun, before = drs.head(subject), drs.conditions  # 重さが3キロある
        drs.replace(roles)
        if owner := take_owner(sentence, drs, subject):
            return owner, noun
        drs.conditions = before
    return None


def _attributes(sentence: Sentence, drs: DRS, comparison: Condition) -> bool:
    """Compare owners: `the price of the car is higher than that of the bike` is about the two."""
    scale, sides = comparison.arguments[-1], comparison.arguments[:2]
    word = adjective_of(sentence.vocabulary, scale) if isinstance(scale, Property) else ""
    sign = sentence.vocabulary.table("magnitude adjective").get(word)
    things = [e for e in sides if isinstance(e, Referent) and not amounts.stated(sentence, drs, e)]
    nouns = {sentence.noun(each) for each in things}
    if not sign or len(nouns) != 1 or not sentence.is_a(noun := nouns.pop(), "scale noun"):
        return False
    saved = [(each, each.referents, each.conditions) for each in nested(sentence.root)]
    drs.replace([comparison])
    owners = {each: take_owner(sentence, drs, each) for each in things}
    if not all(owners.values()):
        for each, referents, conditions in saved:
            each.referents, each.conditions = referents, conditions
        return False
    pair = [owners.get(each) or each if isinstance(each, Referent) else each for each in sides]
    rest = [*comparison.arguments[2:-1], property_of(noun)]
    drs.conditions.append(Condition(comparison.name, *pair[:: int(sign)], *rest))
    return True


ATTRIBUTES = Rewrite("comparison", (MORE, AS_MUCH, MORE_BY), _attributes)
