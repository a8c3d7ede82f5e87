"""Comparison, and adjectives that hold only by the standard of their noun.

Both languages end with `more(x,y,A)`, `as_much(x,y,A)` and `for_a(x,A,N)`, whose axioms are in
`axioms.yaml`. An adjective is a predicate of a thing, or of a state whose subject is that thing.
"""

from ndts.semantics.drs import (
    DRS,
    NOT,
    Condition,
    Property,
    Referent,
    copied,
    mentions,
    property_of,
)
from ndts.semantics.plurals import genitive
from ndts.semantics.quantity import bare_count
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.translation import to_type
from ndts.semantics.vocabulary import Vocabulary

MORE, AS_MUCH, FOR_A, DEGREE = "more", "as_much", "for_a", "degree_of"


def _state_property(word: str, vocabulary: Vocabulary) -> Property:
    bearer, state = Referent(), Referent.event()
    subject = Condition(vocabulary.word("subject role"), state, bearer)
    return Property(bearer, DRS([state], [Condition(word, state), subject]))


def _is_gradable(sentence: Sentence, word: str) -> bool:
    opposites = sentence.vocabulary.word_class("opposite adjectives")
    is_listed = any(word in each.split("/") for each in opposites)
    return is_listed or sentence.is_a(word, "relative adjective")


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
    return bearer, _state_property(adjective.name, sentence.vocabulary)


def _restate(drs: DRS, adjective: Condition, *new: Condition) -> None:
    """A state that has modifiers is kept for them, without its adjective."""
    about = drs.about(adjective.subject)
    is_bare = adjective.subject.is_event and len(about) == 2
    drs.replace(about if is_bare else [adjective], *new)


def _dimension(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """In 太郎は背が高い, 背が高い is one adjective."""
    state, owner = link.subject, link.arguments[-1]
    part, about = sentence.role(drs, state, "subject role"), drs.about(state)
    if not part or part not in drs.referents or not part.is_indefinite:
        return False
    subject = sentence.vocabulary.word("subject role")
    scale = f"{drs.head(part)}{subject}{about[0].name}"
    is_compared = sentence.role(drs, state, "comparative role") or sentence.role(
        drs, state, "equative role"
    )
    if not sentence.is_a(about[0].name, "adjective word") or len(sentence.uses(part)) != 2:
        return False
    if not is_compared and not _is_gradable(sentence, scale):
        return False
    about[0].name = scale
    drs.replace([*sentence.uses(part), link], Condition(subject, state, owner))
    return True


def _comparison(sentence: Sentence, drs: DRS, standard: Condition) -> bool:
    """What is faster need not be fast."""
    event, rival, is_a = standard.subject, standard.arguments[-1], sentence.is_a
    about = [each for each in drs.about(event) if each is not standard]
    bearer = sentence.role(drs, event, "subject role")
    if not event.is_event or not about:
        return False
    words = [each for each in about if len(each.arguments) == 1]
    adjectives = [each for each in words if is_a(each.name, "adjective word")]
    if not adjectives or not bearer or not isinstance(rival, Referent):
        return _mask_degrees(sentence, drs, event) or _nominal(sentence, drs, standard)
    if len(sentence.uses(event)) != len(about) + 1:
        return _mask_degrees(sentence, drs, event)
    relation = MORE if is_a(standard.name, "comparative role") else AS_MUCH
    adjective, anyone = adjectives[0 if adjectives[0] is about[0] else -1], Referent()
    kept = [each for each in about if each not in words or each in (about[0], adjective)]
    # The subject comes last, as it does in the property of a plain adjective.
    kept.sort(key=lambda each: (len(each.arguments), each.arguments[-1] is bearer, each.name))
    scale = Property(anyone, copied(DRS([event], kept), {bearer: anyone}))
    is_attributive = adjective is about[0] and bearer not in drs.referents
    if is_attributive and (noun := _standard_noun(sentence, drs, adjective, bearer)):
        scale.body.conditions.append(Condition(noun, anyone))
    said = Condition(relation, bearer, rival, scale)
    if adjective is about[0] and len(words) == 1:
        drs.replace([*about, standard], said)
    else:
        drs.replace([adjective, standard], said)
    return True


def _excess(sentence: Sentence, drs: DRS, standard: Condition) -> bool:
    """A以上に速い is Aより速い, and says that both are fast."""
    state, rival = standard.subject, standard.arguments[-1]
    bearer, word = sentence.role(drs, state, "subject role"), drs.head(state)
    if not bearer or not isinstance(rival, Referent):
        return False
    if sentence.is_a(word, "adjective word"):
        scale = _state_property(word, sentence.vocabulary)
    elif sentence.is_a(word, "copula verb") and bearer.name and drs.words(bearer):
        scale = property_of(drs.words(bearer)[-1])
    else:
        return False
    drs.replace([standard], Condition(MORE, bearer, rival, scale))
    drs.conjoin(copied(scale.body, {scale.referent: rival}))
    return True


def _equal_degree(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Aと同じくらいの速さだ is Aと同じくらい速い."""
    nouns = [each for each in drs.about(link.subject) if sentence.is_a(each.name, "degree noun")]
    if not nouns or (drs.head(link.subject) == nouns[0].name and link.subject in drs.referents):
        return False
    adjective = sentence.vocabulary.table("degree noun")[nouns[0].name]
    scale = _state_property(adjective, sentence.vocabulary)
    drs.replace([nouns[0], link], Condition(AS_MUCH, *link.arguments, scale))
    return True


def _nominal(sentence: Sentence, drs: DRS, standard: Condition) -> bool:
    """太郎は花子より早起きだ compares by a noun."""
    state, rival = standard.subject, standard.arguments[-1]
    bearer = sentence.role(drs, state, "subject role")
    if not bearer or not sentence.is_a(drs.head(state), "copula verb"):
        return False
    nouns = [each for each in drs.before(standard).about(bearer) if len(each.arguments) == 1]
    if not nouns or not isinstance(rival, Referent) or (bearer in drs.referents and not nouns[1:]):
        return False
    relation = MORE if sentence.is_a(standard.name, "comparative role") else AS_MUCH
    said = Condition(relation, bearer, rival, property_of(nouns[-1].name))
    drs.replace([nouns[-1], standard], said)
    return True


def _mask_degrees(sentence: Sentence, drs: DRS, event: Referent) -> bool:
    """花子より重い箱を持つ need not be heavy, though what is compared is not represented."""
    thing = sentence.role(drs, event, "object role")
    subjects = drs.links(sentence.vocabulary.word_class("subject role"))
    states = [event, *[state for _, state, bearer in subjects if bearer is thing]]
    adjectives = [
        each
        for state in states
        for each in drs.about(state)
        if len(each.arguments) == 1 and sentence.is_a(each.name, "adjective word")
    ]
    for each in adjectives:
        drs.replace([each], Condition(DEGREE, each.subject, Referent(name=each.name)))
    return bool(adjectives)


def _falls_short(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Of two things, the one that is not as fast is the slower."""
    inner = condition.clauses()[0]
    match inner.conditions:
        case [Condition(name="as_much", arguments=[one, other, Property() as scale])]:
            mentioned = mentions(inner.conditions)
            if not any(each.description or each in mentioned for each in inner.referents):
                drs.replace([condition], Condition(MORE, other, one, scale))
                return True
    return False


def _named_class(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """政治家にしては若い: a politician, and young for one."""
    state, kind = link.subject, link.arguments[-1]
    bearer = sentence.role(drs, state, "subject role")
    if not bearer or not isinstance(kind, Referent) or kind not in drs.referents:
        return False
    noun, adjective = drs.head(kind), drs.about(state)[0]
    if sentence.is_a(adjective.name, "copula verb"):
        ranks = [c for c in drs.about(bearer) if sentence.is_a(c.name, "relative adjective")]
        if not ranks:
            return False
        adjective = ranks[-1]
    elif not sentence.is_a(adjective.name, "adjective word"):
        return False
    if not noun or not kind.is_indefinite or len(sentence.uses(state)) != len(drs.about(state)):
        return False
    if not (found := _bearer(sentence, drs, adjective)):
        return False
    drs.replace([link])
    _restate(drs, adjective, Condition(FOR_A, *found, property_of(noun)))
    sentence.merge(kind, bearer)
    return True


def _rank(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """一流の指揮者 is first-rate as a conductor."""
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
        plain = [n for n in nouns if not any(sentence.is_a(n, kind) for kind in attributes)]
        nouns = plain[-1:] or nouns
    is_noun = not _is_gradable(sentence, nouns[0]) and (
        bearer in drs.referents or drs is bearer.description or adjective.subject.is_event
    )
    is_predicate = bearer.description and drs is not bearer.description
    if not is_noun or (is_predicate and not adjective.subject.is_event):
        return ""
    return "" if sentence.is_a(nouns[0], "plain noun") else nouns[0]


def _relative_adjective(sentence: Sentence, drs: DRS, adjective: Condition) -> bool:
    """A small elephant is small for an elephant."""
    if not (found := _bearer(sentence, drs, adjective)):
        return False
    noun = _standard_noun(sentence, drs, adjective, found[0])
    if not noun or sentence.uses_convention("absolute_adjectives"):
        return False
    _restate(drs, adjective, Condition(FOR_A, *found, property_of(noun)))
    return True


def postulates(problem: Problem) -> Axioms:
    """Which of the problem's adjectives are opposites."""
    if problem.index.keys().isdisjoint((MORE, AS_MUCH, FOR_A)):
        return
    vocabulary = problem.vocabulary
    for pair in vocabulary.pairs("opposite adjectives"):
        for of_events in (False, True) if problem.index.keys() >= set(pair) else ():
            if not all(problem.has(word, of_events) for word in pair):
                continue
            for words in pair, pair[::-1]:
                scales = [
                    _state_property(word, vocabulary) if of_events else property_of(word)
                    for word in words
                ]
                opposite = DRS([], [Condition("opposite", *scales)])
                yield "-opposes-".join(words), to_type(opposite)


DIMENSION = Rewrite("dimension-adjective", ("possessor role",), _dimension)
EXCESS = Rewrite("excess", ("excess role",), _excess)
EQUAL_DEGREE = Rewrite("equal-degree", ("equative genitive",), _equal_degree)
COMPARISON = Rewrite("comparison", ("comparative role", "equative role"), _comparison)
FALLS_SHORT = Rewrite("not-as-much-is-less", (NOT,), _falls_short)
NAMED_CLASS = Rewrite("comparison-class", ("comparison class role",), _named_class)
RANK = Rewrite("rank", ("genitive role",), _rank)
RELATIVE_ADJECTIVE = Rewrite(
    "relative-adjective", ("relative adjective", "role adjective"), _relative_adjective
)
