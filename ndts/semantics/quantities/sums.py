"""Groups taken together: three cats and two dogs are five animals, and all are more than half."""

from ndts.dts import Term
from ndts.semantics.drs import DRS, IF, Condition, Referent, copied, nested
from ndts.semantics.number import PLURAL
from ndts.semantics.quantities.counts import RELATIONS
from ndts.semantics.quantities.magnitudes import (
    COUNT,
    SHARE,
    Multiple,
    measured,
    mentions_function,
    ordered,
    so_many,
)
from ndts.semantics.quantities.shares import whole_name
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.translation import rule_type, to_type


def conjoined_groups(problem: Problem) -> Axioms:
    """That a premise's counted conjuncts do not overlap, so that their counts add up."""
    counts = [each for name in RELATIONS for each in problem.hypothesis.index.get(name, ())]
    if len(counts) != 1:
        return
    whole, said = (
        counts[0].subject,
        [c for c in problem.hypothesis.conditions() if c is not counts[0]],
    )
    home = next((d for d in nested(problem.hypothesis.root) if whole in d.referents), None)
    if not home or not whole.is_indefinite:
        return
    events = [each for each in home.events() if any(whole in c.arguments for c in home.about(each))]
    clause = [
        c for c in said if c in home.conditions and not {whole, *events}.isdisjoint(c.arguments)
    ]
    if any(each.inner() for each in clause) or not _is_distributive(
        problem.hypothesis, home, events
    ):
        return
    for premise in problem.premises:
        for nouns in _conjuncts(premise):
            if home.head(whole) not in nouns:
                yield "-and-".join(nouns) + "-add-up", _sum(whole, events, clause, nouns)


def _is_distributive(sentence: Sentence, drs: DRS, events: list[Referent]) -> bool:
    kinds = "collective verb", "collective adverb", "measure verb"
    words = [word for event in events for word in drs.words(event)]
    return not any(sentence.is_a(word, *kinds) for word in words)


def _conjuncts(premise: Sentence) -> list[list[str]]:
    """The nouns of indefinites that have the same role with the same verb, if one is counted."""
    root, found = premise.root, dict[tuple[tuple[str, str], ...], list[Referent]]()
    counted = {each.subject for name in RELATIONS for each in premise.index.get(name, ())}
    for referent in root.referents if counted else ():
        if referent.is_indefinite and not referent.is_event and root.head(referent):
            links = [
                (c.name, root.head(first)) for c, first, last in root.links() if last is referent
            ]
            found.setdefault(tuple(links), []).append(referent)
    return [
        nouns
        for group in found.values()
        if 1 < len(set(nouns := [root.head(each) for each in group])) == len(group)
        if not counted.isdisjoint(group)
    ]


def _sum(
    whole: Referent, events: list[Referent], clause: list[Condition], nouns: list[str]
) -> Term:
    own = [whole, *events]
    others = {
        a: Referent(a.sort)
        for each in clause
        for a in each.arguments
        if isinstance(a, Referent) and a not in own and not a.name
    }
    given, size = DRS(list(others.values())), list[Multiple]()
    for noun in nouns:
        part = copied(DRS(own, [each for each in clause if each.name != PLURAL]), dict(others))
        part.conditions.insert(0, Condition(noun, part.referents[0]))
        size += measured(COUNT, part.referents[0])
        given.conjoin(part)
    then = copied(DRS(own, clause), dict(others))
    then.conditions.append(ordered(size, measured(COUNT, then.referents[0])))
    then.conditions += [ordered(so_many(1), [each]) for each in size]
    return rule_type(given, then)


def wholes(problem: Problem) -> Axioms:
    """That all the students are a group too, so that what every student does, most do."""
    if not any(IF in each.index for each in problem.premises):
        return
    hypothesis = problem.hypothesis
    for share in [each for each in hypothesis.conditions() if mentions_function(each, SHARE)]:
        noun, label = hypothesis.heads.get(share.subject, ""), share.arguments[1]
        if isinstance(label, Referent) and label.name == whole_name(noun):
            one, group = Referent(), Referent()
            said = [Condition(word, group) for word in (noun, *share.subject.features & {PLURAL})]
            then = DRS([group], [*said, ordered(so_many(1), measured(SHARE, group, label))])
            rule = Condition(IF, DRS([one], [Condition(noun, one)]), then)
            yield f"all-of-{noun}", to_type(DRS([], [rule]))
