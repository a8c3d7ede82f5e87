"""What holds on one reading of a sentence. A proof may assume it, and then says so."""

from collections.abc import Sequence

from ndts.dts import Term
from ndts.semantics.axioms import axiom
from ndts.semantics.discourse.persons import pronoun_of
from ndts.semantics.drs import (
    DRS,
    IF,
    OR,
    Condition,
    Defined,
    Property,
    Referent,
    copied,
    free_variables,
    mentions,
    nested,
)
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.translation import to_type

_READING = "Reading"


def either(sentence: Sentence, readings: dict[str, DRS]) -> DRS:
    """The disjunction of a clause's readings. A proof may assume one that has a name."""
    (_, last), *others = reversed(readings.items())
    for _, each in others:
        last = DRS([], [Condition(OR, each, last)])
    if others:
        sentence.ambiguities.append((last.conditions[0], readings))
    return last


def on_reading(name: str, clause: DRS) -> Condition:
    """That the clause holds if its sentence has the named reading, which a proof may assume."""
    return Condition(IF, DRS([], [Condition(_READING, Referent(name=name))]), clause)


def of_ambiguities(problem: Problem) -> Axioms:
    for name in dict.fromkeys(each.subject.name for each in problem.conditions(_READING)):
        yield name, axiom("{}({})", _READING, name)
    for number, premise in enumerate(problem.premises, 1):
        for at, (choice, readings) in enumerate(premise.ambiguities):
            for name, reading in readings.items() if choice in premise.root.conditions else ():
                if name and (type_ := supposing([premise], reading)):
                    yield f"premise-{number}-{name}" + "'" * at, type_


def supposing(
    sentences: Sequence[Sentence], consequence: DRS, facts: Sequence[Condition] = ()
) -> Term | None:
    """That the consequence holds of the individuals that the sentences speak of.

    An assumption has no `@`, so it is a rule about whatever is as the sentences say.
    """
    stated = [*facts, *[c for each in sentences for c in each.root.conditions if _is_plain(c)]]
    rule = DRS([], [Condition(IF, DRS([], stated), consequence)])
    everywhere = nested(rule)
    arguments = [a for drs in everywhere for c in drs.conditions for a in c.arguments]
    used = {a: None for a in arguments if isinstance(a, Referent) and not a.name}
    local = {each for drs in everywhere for each in drs.referents if each.is_indefinite}
    local |= {each.referent for each in arguments if isinstance(each, Property)}
    variables = {each: Referent(each.sort) for each in used if each not in local}
    given = DRS([], list(stated))
    for each in variables:
        own = each.description or DRS()
        if not local.isdisjoint(free_variables(own)):
            return None
        described = [c for c in own.conditions if not isinstance(c.name, Defined)]
        given.conjoin(DRS() if pronoun_of(each) else DRS(own.referents, described))
    if not mentions(given.conditions).issuperset(variables):
        return None
    condition = Condition(IF, _unbinding(given, variables), _unbinding(consequence, variables))
    rule = copied(DRS([], [condition]), dict(variables))
    given, then = rule.conditions[0].clauses()
    given.referents[:0] = variables.values()
    return to_type(rule if given.conditions else then)


def _is_plain(condition: Condition) -> bool:
    return not condition.inner() and not isinstance(condition.name, Defined)


def _unbinding(drs: DRS, variables: dict[Referent, Referent]) -> DRS:
    """The DRS without the binders of definites, which are bound further out or only presuppose."""

    def argument(each: Referent | DRS | Property) -> Referent | DRS | Property:
        if isinstance(each, Property):
            return Property(each.referent, _unbinding(each.body, variables))
        return _unbinding(each, variables) if isinstance(each, DRS) else each

    conditions = [Condition(each.name, *map(argument, each.arguments)) for each in drs.conditions]
    return DRS([each for each in drs.referents if each.is_indefinite], conditions)


def accommodate(drs: DRS, definite: Referent) -> None:
    """Assert in this DRS what a definite presupposes."""
    own, definite.description = definite.description or DRS(), None
    drs.referents += [each for each in (definite, *own.referents) if each not in drs.referents]
    drs.conditions[:0] = own.conditions
