"""What a sentence takes for granted. It becomes an `@` term, which the prover then projects."""

from ndts.semantics.axioms import axiom
from ndts.semantics.clauses.operators import TAKES_CLAUSE, operation
from ndts.semantics.discourse.persons import is_person
from ndts.semantics.discourse.readings import supposing
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    NOT,
    OR,
    Condition,
    Referent,
    connected,
    copied,
    denial,
    free_variables,
    is_closed,
    mentions,
    nested,
)
from ndts.semantics.number import PLURAL
from ndts.semantics.quantities.counts import AT_LEAST, MORE_THAN, OUTNUMBER, RELATIONS, quantity
from ndts.semantics.scope import in_scope, path_to
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.features import PAST
from ndts.semantics.translation import to_type
from ndts.semantics.vocabulary import NUMERAL

_OF_EXISTENCE = ("existential verb", "verb of coming to be")


def presuppose(sentence: Sentence, drs: DRS, clause: DRS) -> None:
    """Add a presupposition as `(f:entity) × f = π1(@((y:entity) × clause))`.

    Any entity will do for `y`. What is presupposed in a dream or a report stays in it.
    """
    reports = [
        each for each in sentence.conditions() if sentence.is_a(each.name, "complement role")
    ]
    if any(drs in nested(said) for each in reports for said in each.clauses()):
        drs.conjoin(copied(clause))
        return
    # An `@` that mentions a variable of the sentence can't be accommodated above that variable.
    variables, path = free_variables(clause), path_to(sentence.root, drs)
    if (path or drs is sentence.root) and not variables <= in_scope(path, drs):
        return
    while variables and path and variables.isdisjoint(drs.referents):
        outer, operator = path[-1]
        if operator.name in (IF, OR) or not variables <= in_scope(path[:-1], outer):
            break
        path, drs = path[:-1], outer
    drs.referents.append(Referent(description=copied(clause, _as_anaphors(clause, drs))))


def _as_anaphors(clause: DRS, drs: DRS) -> dict[Referent, Referent]:
    """For each definite that a clause mentions, its `@` in place of its variable."""
    inside = {each for inner in nested(clause) for each in inner.referents}
    definites = [
        each
        for each in mentions(clause.conditions) - inside
        if each.description and drs not in nested(each.description)
        if not free_variables(DRS([], [Condition("", each)]))
    ]
    anaphors: dict[Referent, Referent] = {}
    copied(DRS(definites), anaphors)
    return anaphors


def _factive(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    found = operation(sentence, condition)
    if not found or found.signature.argument != "presupposed":
        return False
    knower = sentence.role(drs, condition.subject, "subject role")
    is_speaker = knower is not None and sentence.is_a(sentence.noun(knower), "speaker word")
    # `If I discover that …` and `I don't know that …` take nothing for granted (Karttunen 1971).
    if is_speaker and drs is not sentence.root and PAST not in condition.subject.features:
        drs.conjoin(copied(found.clause))
    else:
        presuppose(sentence, drs, found.clause)
    return True


def _total(sentence: Sentence, drs: DRS, marker: Condition) -> bool:
    """Presuppose the number of `both dogs` and `neither dog`: there are just two."""
    member, number = marker.subject, marker.arguments[-1]
    said = connected(drs.before(marker).conditions, member)
    noun = DRS([each for each in drs.referents if each in mentions(said)], said)
    drs.replace([marker])
    if not isinstance(number, Referent) or not noun.conditions:
        return True
    member.features |= {PLURAL}
    some = DRS(noun.referents, [*noun.conditions, Condition(number.name, member)])
    more = DRS(noun.referents, [*noun.conditions, Condition(MORE_THAN, member, number)])
    clause = copied(some)
    clause.conditions.append(denial(copied(more)))
    path = path_to(sentence.root, drs)
    presuppose(sentence, path[-1][0] if path else drs, clause)
    return True


def _possessive(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """Presuppose that the owner has the thing, for a subject such as 太郎の犬."""
    thing, owner = link.subject, link.arguments[-1]
    if drs is sentence.root or not sentence.is_premise or not isinstance(owner, Referent):
        return False
    if thing not in drs.referents or not owner.name or not is_person(sentence, owner, drs):
        return False
    subject_role = sentence.vocabulary.word_class("subject role")
    verbs = [drs.head(event) for _, event, x in drs.links(subject_role) if x is thing]
    if not verbs or any(sentence.is_a(each, *_OF_EXISTENCE) for each in verbs):
        return False
    path = path_to(sentence.root, drs)
    if not path or not all(
        c.name == NOT or sentence.is_a(c.name, "transparent operator") for _, c in path
    ):
        return False
    # Beside the words that assert it, it would be satisfied where it stands.
    presuppose(sentence, sentence.root, DRS([thing], [*drs.about(thing)[:1], link]))
    return True


def _note_total(sentence: Sentence, drs: DRS, count: Condition) -> bool:
    value = sentence.vocabulary.value(count.name)
    if drs is count.subject.description and value is not None and value % 1 == 0:
        sentence.totals[count.subject] = int(value)
    return False


def uniqueness(problem: Problem) -> Axioms:
    """That `the three dogs`, or `the dog that barks`, are all that there are.

    This is not offered for a plain `the dog`, which is just the one at hand.
    """
    hypothesis = problem.hypothesis
    counted = {
        hypothesis.heads.get(x)
        for c in hypothesis.conditions()
        if is_count(c)
        for x in mentions([c])
    }
    for premise in problem.premises if counted else ():
        for definite in [x for drs in nested(premise.root) for x in drs.referents if x.description]:
            own, total = definite.description or DRS(), premise.totals.get(definite)
            is_singular = PLURAL not in definite.features
            is_restricted = bool(own.events()) or any(each.inner() for each in own.conditions)
            if (noun := own.head(definite)) in counted and (
                total or (is_singular and is_restricted)
            ):
                said = [
                    c
                    for c in own.conditions
                    if c.name != PLURAL and not (is_count(c) and definite in c.arguments)
                ]
                rival = Referent()
                more = copied(DRS(own.referents, said), {definite: rival})
                more.referents.insert(0, rival)
                more.conditions.append(quantity(AT_LEAST, rival, (total or 1) + 1))
                if type_ := supposing([], DRS([], [denial(more)]), [Condition(noun, definite)]):
                    yield f"no-further-{noun}", type_


def is_count(condition: Condition) -> bool:
    return condition.name in RELATIONS


def loosen_articles(sentence: Sentence) -> None:
    """Read `the man` as `a man`, unless the sentence has introduced one.

    A premise still presupposes that he exists.
    """
    everywhere = nested(sentence.root)
    if not any(each.description for drs in everywhere for each in drs.referents):
        return
    introduced = [(each, drs.head(each)) for drs in everywhere for each in drs.referents]
    presupposed = DRS()
    for drs in everywhere:
        is_embedded = drs is not sentence.root
        for definite in list(drs.referents):
            if not (own := definite.description):
                continue
            earlier = introduced[: [each for each, _ in introduced].index(definite)]
            noun = own.head(definite)
            is_repeated = bool(noun) and any(word == noun for _, word in earlier)
            if is_repeated and (sentence.is_premise or is_embedded):
                continue
            sentence.uses_convention("loose_articles")
            _accommodate(drs, definite, own)
            existence = DRS([definite, *own.referents], own.conditions)
            if sentence.is_premise and is_embedded and _stands_alone(existence):
                presupposed.conjoin(copied(existence))
    presupposed.conjoin(sentence.root)
    sentence.root.referents, sentence.root.conditions = (
        presupposed.referents,
        presupposed.conditions,
    )


def _accommodate(drs: DRS, definite: Referent, own: DRS) -> None:
    """Assert a definite's description, before all that is said of it or of a later referent."""
    at = drs.referents.index(definite)
    later = drs.referents[at:]
    uses = (i for i, each in enumerate(drs.conditions) if not mentions([each]).isdisjoint(later))
    place = next(uses, len(drs.conditions))
    definite.description = None
    drs.conditions[place:place] = own.conditions
    drs.referents[at + 1 : at + 1] = own.referents
    for inner in own.referents:
        if inner.description:
            _accommodate(drs, inner, inner.description)
    own.conditions = [each for each in drs.conditions if each in own.conditions]


def _stands_alone(drs: DRS) -> bool:
    """Whether it has no free variable, and no `@` that might be bound where it stands."""
    return is_closed(drs) and not any(each.description for each in mentions(drs.conditions))


def _restrictors(problem: Problem) -> list[tuple[int, Sentence, DRS]]:
    """Those of the premises' universal quantifiers. A conditional has none."""
    found = []
    for number, premise in enumerate(problem.premises, 1):
        for condition in premise.root.conditions if IF in premise.index else ():
            if condition.name != IF or not condition.clauses()[0].referents:
                continue
            given, then = condition.clauses()
            subject, said = given.referents[0], [each.name for each in then.conditions]
            is_quantifier = subject.is_indefinite and subject in mentions(then.conditions)
            is_exclusive = said[-1:] == [OUTNUMBER] or (IS in said and given.events())
            if is_quantifier and given.head(subject) and not is_exclusive and _stands_alone(given):
                found.append((number, premise, given))
    return found


def postulates(problem: Problem) -> Axioms:
    """That days and other periods exist, so that what is done every day is done."""
    for _, premise, given in _restrictors(problem):
        if premise.is_a(noun := given.head(given.referents[0]), "period noun"):
            yield f"there-is-a-{noun}", axiom("(x:entity) × {}(x)", noun)


def instances(problem: Problem) -> Axioms:
    """That the noun of `every student` has a member, which a mere rule would not say."""
    for number, _, given in _restrictors(problem):
        yield f"premise-{number}-has-{given.head(given.referents[0])}", to_type(given)


FACTIVE = Rewrite("presupposed-clause", TAKES_CLAUSE, _factive)
TOTAL = Rewrite("presupposed-number", ("OneOf",), _total)
COUNTED_DEFINITE = Rewrite("counted-definite", (NUMERAL,), _note_total)
POSSESSIVE = Rewrite("presupposed-possession", ("prenominal role",), _possessive)
