"""Phrases that share the verb of their own sentence, and so stand for a second clause."""

from ndts.semantics.discourse.antecedents import under
from ndts.semantics.discourse.persons import is_person
from ndts.semantics.discourse.readings import either
from ndts.semantics.drs import DRS, IF, Condition, Referent, connected, copied
from ndts.semantics.scope import path_to, with_descriptions
from ndts.semantics.sentence import Rewrite, Sentence


def _gapping(sentence: Sentence, drs: DRS, remnant: Condition) -> bool:
    """Build the second clause of a gapping:

    In 太郎はパリに、花子はローマに行くつもりだ, 太郎 means to go too.
    """
    event, roles, root = remnant.subject, sentence.vocabulary.table("remnant role"), sentence.root
    remnants = [each for each in drs.about(event) if each.name in roles]
    about = [each for each in drs.about(event) if each not in remnants]
    replaced, path = {roles[each.name] for each in remnants}, path_to(root, drs)
    if len(replaced) != len(remnants) or not replaced <= {each.name for each in about}:
        return False
    if (drs is not root and not path) or any(c.name == IF or c.subject.is_event for _, c in path):
        return False
    drs.replace(remnants)
    own = [Condition(roles[each.name], *each.arguments) for each in remnants]
    clause = DRS([event], [*_shared(sentence, about, replaced), *own])
    # A remnant stands before the operators of the clause, but is under them as its counterpart is.
    for role, _, bearer in DRS([], own).links() if path else ():
        if bearer.is_indefinite and not sentence.is_a(role.name, "subject role"):
            nouns = sentence.extract(root, connected(root.conditions, bearer))
            nouns.conjoin(clause)
            clause = nouns
    for outer, operator in reversed(path):
        plain = [each for each in drs.conditions if each.subject is not event and not each.inner()]
        said = with_descriptions(DRS(drs.referents, plain), clause.conditions, [])
        said.referents += [each for each in clause.referents if each not in said.referents]
        clause, drs = under(operator, drs, said, []), outer
    root.conjoin(copied(clause))
    return True


def _shared(sentence: Sentence, about: list[Condition], replaced: set[str]) -> list[Condition]:
    """The verb, its arguments, and the adjuncts that come after the last remnant's counterpart.

    A verb's own slots come first, and then its other phrases from the nearest outwards.
    """
    outer = (c for c in about if c.name in replaced and not sentence.is_a(c.name, "slot role"))
    nearer = about[: about.index(next(outer, about[1]))]
    return [
        each
        for each in about
        if each.name not in replaced
        if each in nearer or sentence.is_a(each.name, "argument role")
    ]


def _phrasal(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Expand `before Lee` to `before Lee did`.

    `Kim arrived before Lee` is before Lee did. `Kim saw Ada before Lee` has two readings.
    """
    event, rival = link.subject, link.arguments[-1]
    if not event.is_event or not isinstance(rival, Referent) or not is_person(sentence, rival, drs):
        return False
    verb, *phrases = drs.about(event)
    core = [verb, *[each for each in phrases if sentence.is_a(each.name, "argument role")]]
    nouns = DRS(drs.referents, [each for each in drs.conditions if each.subject is not event])
    readings: dict[str, DRS] = {}
    for role, _, old in DRS([], core).links():
        if is_person(sentence, old, drs) and (drs is sentence.root or not readings):
            clause = copied(with_descriptions(nouns, core, [old]), {old: rival})
            readings[role.name] = DRS([], [Condition(link.name, event, clause)])
    if readings:
        drs.replace([link], *either(sentence, readings).conditions)
    return bool(readings)


REWRITES = (
    Rewrite("gapping", ("remnant role",), _gapping),
    Rewrite("gapping", ("phrasal link",), _phrasal),
)
