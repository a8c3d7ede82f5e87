"""Which definites have a referent, where that is not simply presupposed."""

from collections.abc import Iterator

from ndts.dts.terms import ENTITY
from ndts.semantics.clauses.operators import operation
from ndts.semantics.drs import (
    DRS,
    IF,
    NOT,
    Condition,
    Referent,
    connected,
    copied,
    denial,
    is_closed,
    mentions,
    nested,
    referents_in,
)
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.translation import to_type


def _unrealised(sentence: Sentence, drs: DRS, verb: Condition) -> bool:
    """Put the object of a verb such as `cancel` inside it, so that it need not exist."""
    event, word = verb.subject, sentence.vocabulary.word
    links = [each for each in drs.links([word("object role")]) if each[1] is event]
    if not event.is_event or not links:
        return False
    link, _, thing = links[0]
    if not _need_not_exist(sentence, drs, verb, thing):
        return False
    own = thing.description or _description(sentence, drs, verb, thing)
    if not own.head(thing) or sentence.is_a(own.head(thing), "pronoun word"):
        return False
    if any(each not in (link, *own.conditions) for each in sentence.uses(thing)):
        return False
    homes = [each for each in nested(sentence.root) if thing in each.referents]
    if not homes or (thing.is_indefinite and homes[0] is not drs):
        return False
    homes[0].referents = [e for e in homes[0].referents if e not in (thing, *own.referents)]
    thing.description = None
    clause = DRS([thing, *own.referents], [*own.conditions, link])
    if (signature := sentence.vocabulary.signatures.get(verb.name)) and signature[0] == "entailed":
        clause = DRS([], [denial(clause)])  # to prevent is to bring about that not
    drs.conditions = [each for each in drs.conditions if each not in own.conditions]
    drs.replace([link], Condition(word("complement role"), event, clause))
    return True


def _description(sentence: Sentence, drs: DRS, verb: Condition, thing: Referent) -> DRS:
    """What is said of an indefinite object before its verb, as in `a tax on sugar`."""
    subject = sentence.role(drs, verb.subject, "subject role")
    said = connected(drs.before(verb).conditions, thing, [subject])
    others = mentions(each for each in drs.conditions if each not in said)
    return DRS([x for x in drs.referents if x in mentions(said) - others - {thing}], said)


def _need_not_exist(sentence: Sentence, drs: DRS, verb: Condition, thing: Referent) -> bool:
    if sentence.is_a(verb.name, "showing verb"):  # the flag shows a dragon
        work = sentence.role(drs, verb.subject, "subject role")
        is_work = work is not None and sentence.is_a(sentence.noun(work), "depicting work")
        return is_work and thing.is_indefinite and "captions" not in sentence.conventions
    is_event = sentence.is_a(sentence.noun(thing), "event noun")
    return is_event or sentence.is_a(verb.name, "forestalling verb")


def _kind(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Reduce `a kind of N` to `N`, so that `no kind of respect` is no respect."""
    kind = noun.subject
    links = [each for each in drs.about(kind) if sentence.is_a(each.name, "genitive role")]
    if not drs.introduces(kind) or len(links) != 1:
        return False
    thing = links[0].arguments[-1]
    if drs.words(kind) != [noun.name] or not isinstance(thing, Referent):
        return False
    if not drs.introduces(thing):
        return False
    if any(
        len(each.arguments) > 1 and each.arguments[-1] not in drs.referents
        for each in drs.about(kind)
        if isinstance(each.arguments[-1], Referent)
    ):
        return False
    drs.conditions = [each for each in drs.conditions if each not in (noun, links[0])]
    sentence.merge(kind, thing)
    return True


def in_restrictions(problem: Problem) -> Axioms:
    """That what a hypothesis presupposes under a negation or a condition exists.

    `Kim can't swim` gives `Kim can't swim in the lake` if there is a lake (von Fintel 1999).
    """
    hypothesis = problem.hypothesis
    has_scope = hypothesis.operations or NOT in hypothesis.index or IF in hypothesis.index
    if not problem.premises or not has_scope:
        return
    said = {word for premise in problem.premises for word in premise.index}
    mentioned = referents_in(hypothesis.root)
    names = {each for each in mentioned if each.name and each.sort is ENTITY}
    for definite in dict.fromkeys(_restricting(hypothesis)):
        assert definite.description
        noun = definite.description.head(definite)
        if noun and noun not in said:
            for number, claim in enumerate(_existence(hypothesis, definite, said, names)):
                if is_closed(claim):
                    yield f"there-is-the-{noun}" + "'" * number, to_type(claim)


def _restricting(sentence: Sentence) -> Iterator[Referent]:
    """The definites and pronouns that stand only where inference runs downward."""
    outside = mentions(each for each in sentence.root.conditions if not each.inner())
    outside.update(sentence.root.referents)
    for condition in sentence.conditions():
        found = operation(sentence, condition)
        if condition.name in (NOT, IF):
            scope = condition.clauses()[0]
        elif found and found.signature.monotonicity == "downward":
            scope = found.clause
        else:
            continue
        for drs in nested(scope):
            for each in *drs.referents, *[a for c in drs.conditions for a in c.arguments]:
                if isinstance(each, Referent) and each.description and each not in outside:
                    yield each


def _existence(
    sentence: Sentence, definite: Referent, said: set[str], names: set[Referent]
) -> Iterator[DRS]:
    """The `his` of `his room` is one whom the premises call so, or one whom the sentence names."""
    owners = [
        each
        for each in referents_in(definite)
        if each.description and each is not definite
        if sentence.is_a(each.description.head(each), "pronoun word")
    ]
    if len(owners) > 1:
        return
    if not owners:
        yield _accommodated(definite, {})
        return
    assert owners[0].description
    owner, pronoun = Referent(), owners[0].description.head(owners[0])
    given, claim = (
        DRS([owner], [Condition(pronoun, owner)]),
        _accommodated(definite, {owners[0]: owner}),
    )
    if pronoun in said:
        yield DRS([], [Condition(IF, given, claim)])
    else:
        given.conjoin(claim)
        yield given
    for name in sorted(names, key=lambda each: each.name):
        yield _accommodated(definite, {owners[0]: name})


def _accommodated(definite: Referent, renamed: dict[Referent, Referent]) -> DRS:
    """That it exists, with the definites in its description."""
    claim = copied(DRS([definite], []), renamed)
    for referent in claim.referents:
        if own := referent.description:
            referent.description = None
            claim.conjoin(own)
    return claim


UNREALISED = Rewrite(
    "unrealised-object", ("forestalling verb", "anticipating verb", "showing verb"), _unrealised
)
KIND = Rewrite("kind-of", ("kind noun",), _kind)
