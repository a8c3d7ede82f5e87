"""`Only` presupposes that its clause holds of the focus, and denies it of others."""

from ndts.semantics.discourse.focus import alternative
from ndts.semantics.discourse.persons import is_person
from ndts.semantics.discourse.presupposition import presuppose
from ndts.semantics.discourse.readings import supposing
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    NOT,
    Condition,
    Referent,
    connected,
    copied,
    free_variables,
)
from ndts.semantics.scope import Path, path_to, walk
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.features import PAST, PERFECT, PRESENT


def _projects(sentence: Sentence, path: Path, drs: DRS) -> bool:
    """Whether the clause of `only` is presupposed here. In `you can only vote once` it is not."""
    inner = [*[outer for outer, _ in path[1:]], drs]
    return all(
        each.name == NOT
        or (each.name == IF and (each.arguments[0] is clause or _is_quantifier(each)))
        or sentence.is_a(each.name, "transparent operator")
        for (_, each), clause in zip(path, inner, strict=False)
    )


def _is_quantifier(rule: Condition) -> bool:
    """Whether an implication binds a variable of its consequent, unlike a conditional."""
    given, then = rule.clauses()
    return not free_variables(then).isdisjoint(given.referents)


def _exclusive_adverb(sentence: Sentence, drs: DRS, adverb: Condition) -> bool:
    """State the clause of an adverb `only`: `Kim only sings` gives that Kim sings."""
    clause = adverb.arguments[-1]
    if not isinstance(clause, DRS) or len(adverb.arguments) > 1:
        return False
    if any(each.name == IF and each.clauses()[0].events() for each in clause.conditions):
        return False
    path = path_to(sentence.root, drs)
    if path and sentence.is_a(adverb.name, "projecting adverb") and _projects(sentence, path, drs):
        prejacent = copied(clause)
        for event in prejacent.events():  # under a modal it has no tense of its own
            event.features |= set() if event.features & {PAST, PERFECT} else {PRESENT}
        presuppose(sentence, drs, prejacent)
    else:
        drs.conjoin(copied(clause))
    return True


def last_phrases(problem: Problem) -> Axioms:
    """The focus of `Kim only invited Lee` may be taken to be its last phrase."""
    for word in problem.words_of("exclusive adverb"):
        for premise, adverb in problem.index[word]:
            is_asserted = premise.is_premise and adverb in premise.root.conditions
            for clause in adverb.clauses() if is_asserted else ():
                roles = [
                    (role, x) for role, e, x in clause.links() if e.is_event and not x.is_event
                ]
                rule = _no_other(clause, roles[-1][1]) if roles[1:] else None
                if rule and (type_ := supposing([premise], DRS([], [rule]))):
                    yield f"{word}-is-about-{roles[-1][0].name}", type_


def _no_other(clause: DRS, focus: Referent) -> Condition | None:
    """The rule that whatever the clause holds of is the focus, or of the focus's kind."""
    other, nouns = Referent(), [each for each in clause.conditions if not each.subject.is_event]
    own = connected(nouns, focus) if focus.is_indefinite else []
    rest = [each for each in clause.conditions if each not in own]
    given = copied(DRS([x for x in clause.referents if x is not focus], rest), {focus: other})
    given.referents.insert(0, other)
    if not focus.is_indefinite:
        return Condition(IF, given, DRS([], [Condition(IS, other, focus)]))
    noun = clause.head(focus)
    return Condition(IF, given, DRS([], [Condition(noun, other)])) if noun else None


def _exclusive_phrase(sentence: Sentence, drs: DRS, rule: Condition) -> bool:
    """Presuppose that Kim left in `only Kim left`, which asserts that whoever left is Kim."""
    given, then = rule.clauses()
    if not given.referents or not then.conditions:
        return False
    last, other = then.conditions[-1], given.referents[0]
    if last.name != IS or last.arguments[-1] is not other:
        return False
    earlier, path = (
        {each.name for _, _, each in walk(drs.before(rule))},
        path_to(sentence.root, drs),
    )
    if not earlier.issuperset(each.name for each in given.conditions):
        return False
    focus, person = last.subject, sentence.vocabulary.word("person word")
    is_personal = sentence.is_premise and bool(focus.name) and is_person(sentence, focus, drs)
    if not path:
        # There are others to exclude, so where only Kim stayed away, somebody came.
        has_others = is_personal and any(each.name == NOT for each in given.conditions)
        drs.conjoin(alternative(sentence, drs, focus, DRS()) if has_others else DRS())
        return has_others
    prejacent = DRS([*given.referents, *then.referents], [*given.conditions, *then.conditions])
    is_closed = free_variables(prejacent).issubset(sentence.root.referents)
    if not is_closed or not _projects(sentence, path, drs):
        return False
    # Beside the words that assert it, it would be satisfied where it stands.
    presuppose(sentence, sentence.root, prejacent)
    if is_personal and sentence.is_denied(drs):
        given.conditions.insert(0, Condition(person, other))
    return True


REWRITES = (
    Rewrite("presupposed-prejacent", (IF,), _exclusive_phrase),
    Rewrite("presupposed-prejacent", ("exclusive adverb",), _exclusive_adverb),
)
