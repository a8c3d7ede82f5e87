"""Additive focus: `too`, `also` and `even` take it that the same holds of another."""

from collections.abc import Iterator

from ndts.semantics.discourse.persons import is_person
from ndts.semantics.discourse.presupposition import presuppose
from ndts.semantics.discourse.readings import supposing
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    OR,
    Condition,
    Referent,
    connected,
    copied,
    denial,
    mentions,
    nested,
)
from ndts.semantics.scope import arguments, path_to, walk, with_descriptions
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence

ALSO, EVEN = "Also", "Even"


def alternative(sentence: Sentence, drs: DRS, focus: Referent, said: DRS) -> DRS:
    """That `said` holds of another than the focus. The alternatives to a person are persons."""
    other = Referent()
    # In a relative clause, the definite that it describes stays who it is.
    heads = [x for x in mentions(said.conditions) if x.description and drs in nested(x.description)]
    clause = copied(said, {focus: other} | {each: each for each in heads})
    kinds = ["person word"] * is_person(sentence, focus, drs) + ["other word"] * sentence.is_premise
    words = [Condition(word, other) for kind in kinds if (word := sentence.vocabulary.word(kind))]
    apart = denial(DRS([], [Condition(IS, other, focus)]))
    is_denied = sentence.is_denied(drs) and focus not in drs.referents
    clause = DRS([], [denial(clause)]) if is_denied else clause
    return DRS([other, *clause.referents], [*words, apart, *clause.conditions])


def _additive_phrase(sentence: Sentence, drs: DRS, marker: Condition) -> bool:
    """Presuppose an alternative:

    `Kim, too, left`, 太郎も来た and `even Kim left` take it that somebody else did.
    """
    focus = marker.subject
    if focus.is_event:
        return False
    later = drs.conditions[drs.conditions.index(marker) + 1 :]
    outer = arguments(each for _, _, each in walk(drs.before(marker)))
    first = next(
        (c for c in later if focus in arguments(x for _, _, x in walk(DRS([], [c])))), None
    )
    drs.replace([marker], *[marker] * (marker.name == EVEN))
    path = path_to(sentence.root, drs)
    if not first or any(each.name == IF and marker.name == EVEN for _, each in path):
        return True
    scope = connected(later, first.subject, [focus, *outer]) if first.subject.is_event else [first]
    said = with_descriptions(DRS(drs.referents, later), scope, [focus, *outer])
    _take_for_granted(sentence, drs, focus, said)
    return True


def _scalar_particle(sentence: Sentence, drs: DRS, particle: Condition) -> bool:
    """Read さえ as `even`, which presupposes an alternative except in a condition."""
    focus, clause = particle.subject, particle.arguments[-1]
    if not isinstance(clause, DRS):
        return False
    drs.replace([particle], Condition(EVEN, focus))
    if not any(each.name == IF for _, each in path_to(sentence.root, drs)):
        _take_for_granted(sentence, drs, focus, clause)
    return True


def _take_for_granted(sentence: Sentence, drs: DRS, focus: Referent, said: DRS) -> None:
    """Add that an alternative to the focus exists.

    A hypothesis asks this only of a name, since nothing shows that two nouns are about two things.
    """
    if focus.name or (sentence.is_premise and not focus.is_indefinite):
        presuppose(sentence, drs, alternative(sentence, drs, focus, said))
    elif sentence.is_premise and focus in sentence.root.referents:
        drs.conjoin(alternative(sentence, drs, focus, said))


def _additive_clause(sentence: Sentence, drs: DRS, marker: Condition) -> bool:
    """Read `Kim also sings`, whose focus is not marked, without a presupposition."""
    event = marker.subject
    if not event.is_event or len(marker.arguments) > 1:
        return False
    drs.replace([marker])
    if sentence.is_premise:
        sentence.additives.append(event)
    if drs is sentence.root:
        choice = DRS([], [Condition(ALSO, event)])
        for _, each in () if sentence.is_premise else _of_participants(sentence, drs, event):
            choice = DRS([], [Condition(OR, choice, each)])
        drs.conjoin(choice)
    return True


def _of_participants(sentence: Sentence, drs: DRS, event: Referent) -> Iterator[tuple[str, DRS]]:
    """For each role that may be the focus, that somebody else has it."""
    about = [each for each in drs.about(event) if each.name != ALSO]
    for role, _, focus in DRS([], about).links():
        is_participant = sentence.is_a(role.name, "participant role")
        if is_participant and (not focus.is_indefinite or sentence.is_premise):
            others = [each for each in drs.conditions if each.subject is not event]
            apart = [focus, sentence.role(drs, event, "subject role")]
            said = with_descriptions(DRS(drs.referents, others), about, apart)
            said.referents = [each for each in said.referents if each.is_indefinite]
            yield role.name, alternative(sentence, drs, focus, said)


def additives(problem: Problem) -> Axioms:
    hypothesis = problem.hypothesis
    if IS not in hypothesis.index and "other word" not in hypothesis.final_classes:
        return
    for number, premise in enumerate(problem.premises, 1):
        for event in premise.additives:
            homes = (drs for _, drs, _ in walk(premise.root) if event in drs.referents)
            for role, each in _of_participants(premise, next(homes, DRS()), event):
                if type_ := supposing([premise], each):
                    yield f"premise-{number}-has-another-{role}", type_


def _besides(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Turn `besides` into an inequality: in 太郎の他に来た人がいる, one who came is not 太郎."""
    event, excluded = link.subject, link.arguments[-1]
    existing = {x for _, e, x in drs.links() if sentence.is_a(drs.head(e), "existential verb")}
    bearers = (x for _, e, x in drs.links() if e is event and x in existing and x is not excluded)
    subject = next(bearers, None)
    if not subject or not subject.is_indefinite or not isinstance(excluded, Referent):
        return False
    drs.replace([link], denial(DRS([], [Condition(IS, subject, excluded)])))
    return True


REWRITES = (
    Rewrite("presupposed-alternative", (ALSO, EVEN), _additive_phrase),
    Rewrite("presupposed-alternative", ("scalar particle",), _scalar_particle),
    Rewrite("additive-adverb", (ALSO, "additive adverb"), _additive_clause),
    Rewrite("besides", ("besides role",), _besides),
)
