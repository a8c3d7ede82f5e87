"""That there are no more. Exactly three sing if three do, and no larger group does."""

from collections.abc import Sequence

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    NOT,
    Condition,
    Referent,
    connected,
    copied,
    mentions,
)
from ndts.semantics.quantities.magnitudes import AMOUNT, COUNT, SHARE, mentions_function
from ndts.semantics.scope import is_asserted
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence

# Each stands for a denial until the rest of its clause, which that copies, has been rewritten.
_NO_GROUP, _NO_EVENT = "no such group", "no such event"
# A premise may be about one of several occasions, so that it is about all is an assumption.
IN_QUESTION = "InQuestion"
BOUNDED = "Bounded"  # the feature of a group whose count has a stated bound


class Excess(Condition):
    """The denial that there are more, which is not what its sentence is about."""

    __slots__ = ()


def no_group_with(excess: Condition, groups: Sequence[Referent]) -> Condition:
    """The denial that what is said of these groups also holds with the excess."""
    return Condition(_NO_GROUP, *groups, DRS([], [excess]))


def no_event_with(excess: list[Condition], referents: Sequence[Referent]) -> Condition:
    """The same of measures and their events. The other participants stay who they are."""
    return Condition(_NO_EVENT, *referents, DRS([], excess))


def _deny_excess(sentence: Sentence, drs: DRS, marker: Condition) -> bool:
    varied = [each for each in marker.arguments if isinstance(each, Referent)]
    place = min(map(drs.referents.index, varied))
    events = [e for _, e, bearer in drs.links() if bearer in varied and e in drs.events()]
    own = varied if marker.name == _NO_EVENT else [*events, *drs.referents[place:]]
    candidates = [
        each
        for each in drs.conditions
        if each.name not in (_NO_GROUP, _NO_EVENT) and not isinstance(each, Excess)
        if not (each.subject in varied and mentions_function(each, COUNT, AMOUNT, SHARE))
    ]
    fixed = [each for each in mentions(candidates) if each not in own]
    said = {each for referent in varied for each in connected(candidates, referent, fixed)}
    excess = DRS([], [each for each in candidates if each in said] + marker.clauses()[0].conditions)
    mentioned = mentions(excess.conditions)
    excess.referents = [e for e in drs.referents if e in own and e in mentioned and e.is_indefinite]
    drs.replace([marker])
    drs.conditions.append(Excess(NOT, copied(excess)))
    return True


def _at_most_one(sentence: Sentence, drs: DRS, denied: Condition) -> bool:
    """State `at most one` as an identity: any two cats that Kim has are the same."""
    clause = denied.clauses()[0]
    counts = [c for c in clause.conditions if mentions_function(c, COUNT) and len(c.arguments) == 2]
    match counts:
        case [Condition(arguments=[Referent() as one, Referent(name="2")]) as count]:
            said = [each for each in clause.conditions if each is not count]
        case _:
            return False
    if BOUNDED not in one.features or one not in clause.referents or not is_asserted(sentence, drs):
        return False
    renamed: dict[Referent, Referent] = {}
    own = [one, *clause.events()]
    given = DRS(list(clause.referents), list(said))
    given.conjoin(copied(DRS(own, [c for c in said if mentions([c]) & set(own)]), renamed))
    rule = Condition(IF, given, DRS([], [Condition(IS, one, renamed[one])]))
    drs.conjoin(copied(DRS([], [rule])))
    return True


def one_occasion(problem: Problem) -> Axioms:
    """That there is one occasion, offered only to a hypothesis that sets an upper limit.

    One who ran 5 km ran less than 10 then, but may have run 10 km another day.
    """
    if IN_QUESTION not in problem.index:
        return
    rules = [c for name in (NOT, IF) for c in problem.hypothesis.index.get(name, ())]
    inner = [each for rule in rules for drs in rule.clauses() for each in drs.conditions]
    if any(mentions_function(each, AMOUNT) for each in inner):
        for sentence, each in problem.index[IN_QUESTION]:
            if verb := sentence.heads.get(each.subject):
                yield f"one-occasion-of-{verb}", axiom("(e:event) → {}(e) → InQuestion(e)", verb)


AT_MOST_ONE = Rewrite("at-most-one", (NOT,), _at_most_one)
MAXIMALITY = Rewrite("no-more", (_NO_GROUP, _NO_EVENT), _deny_excess)
