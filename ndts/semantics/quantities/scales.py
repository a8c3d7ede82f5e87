"""Degrees. `degree_of(x,S)` is where `x` lies on the scale `S`, which opposite words share."""

from ndts.semantics.drs import DRS, Condition, Property, Referent, copied, property_of
from ndts.semantics.quantities.magnitudes import DEGREE, Magnitude, measured, times
from ndts.semantics.quantities.units import Scale, scales_of
from ndts.semantics.sentence import Sentence
from ndts.semantics.vocabulary import Vocabulary

# What the grammars say, or the rewrites of a language's own constructions on their way.
MORE, AS_MUCH, MORE_BY, TIMES_AS_MUCH = "more", "as_much", "more_by", "times_as_much"
SUPERLATIVE, FOR_A = "superlative", "for_a"
_SPEED = "kph"


def state_property(word: str, vocabulary: Vocabulary) -> Property:
    """An adjective as the property of being the subject of such a state."""
    bearer, state = Referent(), Referent.event()
    subject = Condition(vocabulary.word("subject role"), state, bearer)
    return Property(bearer, DRS([state], [Condition(word, state), subject]))


def adjective_of(vocabulary: Vocabulary, property_: Property) -> str:
    """The word, if the property is only that."""
    match property_.body.conditions:
        case [Condition(arguments=[_]) as only]:
            return only.name
        case [Condition(arguments=[_]) as first, role]:
            return first.name if "subject role" in vocabulary.classes_of(role.name) else ""
    return ""


def scale_of(vocabulary: Vocabulary, word: str, base: str = "") -> Scale:
    """A word's scale. One with several gets a scale of its own, unless the unit picks one."""
    scales = scales_of(vocabulary, word)
    scales = [each for each in scales if base and each.base == base] or scales
    if len(scales) == 1:
        return scales[0]
    return Scale(word, -1 if scales and all(each.sign < 0 for each in scales) else 1)


def applied(property_: Property, referent: Referent) -> DRS:
    return copied(property_.body, {property_.referent: referent})


def renamed(property_: Property, old: str, new: str) -> Property:
    body = applied(property_, bearer := Referent())
    for condition in body.conditions:
        condition.name = new if condition.name == old else condition.name
    return Property(bearer, body)


def graded(vocabulary: Vocabulary, property_: Property, base: str = "") -> tuple[Property, int]:
    """A property's scale and its direction on it. To run slowly is on the scale of running fast."""
    if word := adjective_of(vocabulary, property_):
        scale = scale_of(vocabulary, word, base)
        return property_of(scale.name), scale.sign
    words = [each.name for each in property_.body.conditions if len(each.arguments) == 1]
    for word in reversed(words):
        if scales_of(vocabulary, word) and "scale verb" not in vocabulary.classes_of(word):
            is_motion = any("motion verb" in vocabulary.classes_of(each) for each in words)
            scale = scale_of(vocabulary, word, base or _SPEED * is_motion)
            others = [each for each in scales_of(vocabulary, word) if each.base != _SPEED]
            if len(others) == 1 and not is_motion:  # 遅く起きる
                scale = others[0]
            return renamed(property_, word, scale.name), scale.sign
    return property_, 1


def degree(
    vocabulary: Vocabulary, bearer: Referent, property_: Property, base: str = ""
) -> Magnitude:
    """A thing's degree. It grows with the property, so that of `short` is less than zero."""
    scale, sign = graded(vocabulary, property_, base)
    return times(sign, measured(DEGREE, bearer, scale))


def domain_of(
    sentence: Sentence, drs: DRS, link: Condition
) -> tuple[list[Condition], Referent] | None:
    """In 学生の中で, the conditions that only say `among`, and the students."""
    inside = link.arguments[-1]
    if not isinstance(inside, Referent) or not sentence.is_a(drs.head(inside), "domain noun"):
        return None
    members, about = sentence.role(drs, inside, "genitive role"), drs.about(inside)
    if not members or members not in drs.referents or len(about) != 2:
        return None
    return [*about, link], members
