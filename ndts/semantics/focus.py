"""Focus: what `only`, `also`, `even` and a cleft say or take for granted of the alternatives."""

from collections.abc import Iterator

from ndts.semantics.antecedents import Path, path_to, walk, with_descriptions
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
    mentions,
)
from ndts.semantics.number import PLURAL
from ndts.semantics.presupposition import presuppose
from ndts.semantics.quantity import MORE_THAN
from ndts.semantics.readings import free_variables, supposing
from ndts.semantics.reference import is_person
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence

ALSO, EVEN, CLEFT = "Also", "Even", "Cleft"


def _alternative(sentence: Sentence, drs: DRS, focus: Referent, said: DRS) -> DRS:
    """That another is as `said` says the focus is. The alternatives to a person are persons."""
    other = Referent()
    clause = copied(said, {focus: other})
    kinds = ["person word"] * is_person(sentence, focus, drs) + ["other word"] * sentence.is_premise
    words = [Condition(word, other) for kind in kinds if (word := sentence.vocabulary.word(kind))]
    apart = denial(DRS([], [Condition(IS, other, focus)]))
    is_denied = sentence.is_denied(drs) and focus not in drs.referents
    clause = DRS([], [denial(clause)]) if is_denied else clause
    return DRS([other, *clause.referents], [*words, apart, *clause.conditions])


def _additive_phrase(sentence: Sentence, drs: DRS, marker: Condition) -> bool:
    """`Kim, too, left`, 太郎も来た and `even Kim left` take it that somebody else did."""
    focus = marker.subject
    if focus.is_event:
        return False
    later = drs.conditions[drs.conditions.index(marker) + 1 :]
    outer = mentions(drs.before(marker).conditions)
    first = next((each for each in later if focus in mentions([each])), None)
    drs.replace([marker], *[marker] * (marker.name == EVEN))
    path = path_to(sentence.root, drs)
    if not first or any(each.name == IF and marker.name == EVEN for _, each in path):
        return True
    scope = connected(later, first.subject, [focus, *outer]) if first.subject.is_event else [first]
    said = with_descriptions(DRS(drs.referents, later), scope, [focus, *outer])
    _take_for_granted(sentence, drs, focus, said)
    return True


def _scalar_particle(sentence: Sentence, drs: DRS, particle: Condition) -> bool:
    """太郎さえ来た is 太郎も来た, of the least likely one. 金さえ出せば adds nothing."""
    focus, clause = particle.subject, particle.arguments[-1]
    if not isinstance(clause, DRS):
        return False
    drs.replace([particle], Condition(EVEN, focus))
    if not any(each.name == IF for _, each in path_to(sentence.root, drs)):
        _take_for_granted(sentence, drs, focus, clause)
    return True


def _take_for_granted(sentence: Sentence, drs: DRS, focus: Referent, said: DRS) -> None:
    """No hypothesis asks it of a noun, since nothing shows that two nouns are of two things."""
    if focus.name or (sentence.is_premise and not focus.is_indefinite):
        presuppose(sentence, drs, _alternative(sentence, drs, focus, said))
    elif sentence.is_premise and focus in sentence.root.referents:
        drs.conjoin(_alternative(sentence, drs, focus, said))


def _additive_clause(sentence: Sentence, drs: DRS, marker: Condition) -> bool:
    """`Kim also sings` does not show its focus, so it presupposes nothing in particular."""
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
            yield role.name, _alternative(sentence, drs, focus, said)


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


def _projects(sentence: Sentence, path: Path, drs: DRS) -> bool:
    """What `only` is about is not taken for granted in a rule: `you can only vote once`."""
    inner = [*[outer for outer, _ in path[1:]], drs]
    return all(
        each.name == NOT
        or (each.name == IF and (each.arguments[0] is clause or _is_quantifier(each)))
        or sentence.is_a(each.name, "transparent operator")
        for (_, each), clause in zip(path, inner, strict=False)
    )


def _is_quantifier(rule: Condition) -> bool:
    """What is presupposed of its variable stays under it."""
    given, then = rule.clauses()
    return not free_variables(then).isdisjoint(given.referents)


def _exclusive_adverb(sentence: Sentence, drs: DRS, adverb: Condition) -> bool:
    """`Kim only sings` takes it that Kim sings. `Kim only sings if asked` does not."""
    clause = adverb.arguments[-1]
    if not isinstance(clause, DRS) or len(adverb.arguments) > 1:
        return False
    if any(each.name == IF and each.clauses()[0].events() for each in clause.conditions):
        return False
    path = path_to(sentence.root, drs)
    if path and sentence.is_a(adverb.name, "projecting adverb") and _projects(sentence, path, drs):
        prejacent = copied(clause)
        for event in prejacent.events():  # under a modal it has no tense of its own
            event.features |= set() if event.features & {"Past", "Perfect"} else {"Present"}
        presuppose(sentence, drs, prejacent)
    else:
        drs.conjoin(copied(clause))
    return True


def exclusives(problem: Problem) -> Axioms:
    """The focus of `Kim only invited Lee` may be taken to be its last phrase."""
    for word in problem.words_of("exclusive adverb"):
        for premise, adverb in problem.index[word]:
            clause = adverb.arguments[-1]
            if not (premise.is_premise and adverb in premise.root.conditions):
                continue
            if not isinstance(clause, DRS) or not (
                roles := [each for each in clause.links() if each[1].is_event][1:]
            ):
                continue
            focus, other = roles[-1][2], Referent()
            own = (
                connected([c for c in clause.conditions if not c.subject.is_event], focus)
                if focus.is_indefinite
                else []
            )
            kept = [each for each in clause.referents if each is not focus]
            given = copied(
                DRS(kept, [c for c in clause.conditions if c not in own]), {focus: other}
            )
            given.referents.insert(0, other)
            kind = [Condition(each, other) for each in clause.words(focus) if each != PLURAL][:1]
            then = DRS([], kind if focus.is_indefinite else [Condition(IS, other, focus)])
            rule = DRS([], [Condition(IF, given, then)])
            if then.conditions and not focus.is_event and (type_ := supposing([premise], rule)):
                yield f"{word}-is-about-{roles[-1][0].name}", type_


def _exclusive_phrase(sentence: Sentence, drs: DRS, rule: Condition) -> bool:
    """`Only Kim left` is that Kim left and that whoever left is Kim. The first is presupposed."""
    given, then = rule.clauses()
    if not given.referents or not then.conditions:
        return False
    last, other = then.conditions[-1], given.referents[0]
    if last.name != IS or last.arguments[-1] is not other:
        return False
    earlier = {each.name for _, _, each in walk(drs.before(rule))}
    path = path_to(sentence.root, drs)
    if not {each.name for each in given.conditions} <= earlier or not _projects(
        sentence, path, drs
    ):
        return False
    focus, person = last.subject, sentence.vocabulary.word("person word")
    is_personal = sentence.is_premise and bool(focus.name) and is_person(sentence, focus, drs)
    if not path:
        # There are others to exclude, so where only Kim stayed away, somebody came.
        if is_personal := is_personal and any(each.name == NOT for each in given.conditions):
            drs.conjoin(_alternative(sentence, drs, focus, DRS()))
        return is_personal
    if is_personal and sentence.is_denied(drs):
        given.conditions.insert(0, Condition(person, other))
    prejacent = DRS([*given.referents, *then.referents], [*given.conditions, *then.conditions])
    # Beside the words that assert it, it would be satisfied where it stands.
    if is_closed := free_variables(prejacent).issubset(sentence.root.referents):
        presuppose(sentence, sentence.root, prejacent)
    return is_closed or is_personal


def _cleft(sentence: Sentence, own: DRS, marker: Condition) -> bool:
    """`It was Kim who left` takes it that just one person left."""
    definite = marker.subject
    own.replace([marker])
    if own is not definite.description:
        return True
    said = DRS(list(own.referents), list(own.conditions))
    equations = [
        (drs, each, focus)
        for _, drs, each in walk(sentence.root)
        if each.name == IS and each.arguments[0] is definite
        if isinstance(focus := each.arguments[1], Referent)
    ]
    person = sentence.vocabulary.word("person word")
    if (
        equations
        and person not in own.words(definite)
        and all(is_person(sentence, focus, drs) for drs, _, focus in equations)
    ):
        own.conditions.insert(0, Condition(person, definite))
    if len({focus for _, _, focus in equations}) > 1:
        definite.features |= {PLURAL} if sentence.is_premise else set()
        for drs, equation, focus in equations:
            clause = copied(said, {definite: focus})
            drs.referents += clause.referents
            drs.replace([equation], *clause.conditions)
        return True

    def of_another() -> tuple[Referent, DRS]:
        clause = copied(said, {definite: (other := Referent())})
        return other, DRS([other, *clause.referents], clause.conditions)

    other, given = of_another()
    own.conditions.append(Condition(IF, given, DRS([], [Condition(IS, other, definite)])))
    if sentence.is_premise and equations and _is_single(sentence, equations[0][2]):
        other, several = of_another()
        several.conditions.append(Condition(MORE_THAN, other, Referent(name="1")))
        own.conditions.append(denial(several))
    return True


def _is_single(sentence: Sentence, focus: Referent) -> bool:
    """A language that has no singular shows it of names alone."""
    kinds = "plural pronoun", "collective noun"
    is_plural = PLURAL in focus.features or any(
        sentence.is_a(sentence.noun(focus), k) for k in kinds
    )
    is_marked = not sentence.vocabulary.word_class("dropped role")
    return not is_plural and (bool(focus.name) or is_marked)


def _besides(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """太郎の他に来た人がいる: one who came is not 太郎."""
    event, excluded = link.subject, link.arguments[-1]
    existing = {x for _, e, x in drs.links() if sentence.is_a(drs.head(e), "existential verb")}
    bearers = (x for _, e, x in drs.links() if e is event and x in existing and x is not excluded)
    subject = next(bearers, None)
    if not subject or not subject.is_indefinite or not isinstance(excluded, Referent):
        return False
    drs.replace([link], denial(DRS([], [Condition(IS, subject, excluded)])))
    return True


REWRITES = (
    Rewrite("cleft", (CLEFT,), _cleft),
    Rewrite("presupposed-alternative", (ALSO, EVEN), _additive_phrase),
    Rewrite("presupposed-alternative", ("scalar particle",), _scalar_particle),
    Rewrite("additive-adverb", (ALSO, "additive adverb"), _additive_clause),
    Rewrite("presupposed-prejacent", (IF,), _exclusive_phrase),
    Rewrite("presupposed-prejacent", ("exclusive adverb",), _exclusive_adverb),
    Rewrite("besides", ("besides role",), _besides),
)
