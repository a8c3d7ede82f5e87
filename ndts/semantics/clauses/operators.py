"""What an operator's signature licenses. One that has none is opaque."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, OR, Condition, Property, Referent, copied, denial, mentions
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.temporal.features import PAST
from ndts.semantics.vocabulary import OPERATOR, Signature

TAKES_CLAUSE = (OPERATOR, "complement role")


class Operation(NamedTuple):
    """An operator with its clause: `word(…, clause)`, or a verb's `comp(e, clause)`."""

    word: str
    signature: Signature
    clause: DRS


def operation(sentence: Sentence, condition: Condition) -> Operation | None:
    clause, word = condition.arguments[-1], condition.name
    if not isinstance(clause, DRS):
        return None
    if sentence.is_a(word, "complement role") and condition.subject.is_event:
        word = sentence.noun(condition.subject)
    signature = sentence.vocabulary.signatures.get(word)
    return signature and Operation(word, signature, clause)


def postulates(problem: Problem) -> Axioms:
    uses = Counter[tuple[str, str, tuple[str, ...]]]()
    for sentence in problem.sentences:
        for condition in sentence.operations:
            found = operation(sentence, condition)
            sorts = sorts_of(condition)
            uses[found.word if found else condition.name, condition.name, sorts] += 1
    relations, names = Counter[object](), Counter[str]()
    for (_, relation, sorts), count in uses.items():
        relations[relation, sorts] += count
    for word, relation, sorts in uses:
        signature = problem.vocabulary.signatures.get(word) if sorts[-1] == "type" else None
        is_frequency = "frequency adverb" in problem.vocabulary.classes_of(word)
        if "occasion operator" in problem.vocabulary.classes_of(word) and sorts == ("type",):
            yield f"what-holds-gives-{word}", axiom("(A:type) → A → {}(A)", word)
        is_repeated = relations[relation, sorts] > 1
        for law, text in _laws(signature, sorts, relation != word, is_repeated):
            if not (is_frequency and law == "is-veridical"):
                names[name := f"{word}-{law}"] += 1
                yield name + "'" * (names[name] - 1), axiom(text, relation, word)


def _laws(
    signature: Signature | None, sorts: tuple[str, ...], is_verb: bool, is_repeated: bool
) -> Iterator[tuple[str, str]]:
    """The names and texts of a signature's laws, where `{0}` is the relation and `{1}` its verb."""
    argument, monotonicity = signature or ("open", "nonmonotone")
    variables = [f"v{at}" for at in range(len(sorts))]
    binders = "".join(f"({each}:{sort}) → " for each, sort in zip(variables, sorts, strict=True))
    verb, clause = "{1}(v0) → " if is_verb else "", variables[-1]

    def said(replaced: str = "") -> str:
        return f"{{0}}({','.join('B' if each == replaced else each for each in variables)})"

    if argument == "entailed":
        yield "is-veridical", f"{binders}{verb}{said()} → {clause}"
    if argument == "denied":
        yield "denies", f"{binders}{verb}{said()} → ¬{clause}"
    # Even an opaque operator can't tell two orders of the same conjuncts apart.
    for each, sort in zip(variables, sorts, strict=True):
        if is_repeated and sort == "type":
            forth, back = f"({each} → B) → ", f"(B → {each}) → "
            direction = monotonicity if each == clause else "nonmonotone"
            steps = {"upward": forth, "downward": back}.get(direction, forth + back)
            law = "respects-equivalence" if steps == forth + back else f"is-{direction}-monotone"
            yield law, f"{binders}(B:type) → {verb}{said()} → {steps}{said(each)}"


def sorts_of(condition: Condition) -> tuple[str, ...]:
    return tuple(map(_sort, condition.arguments))


def _sort(argument: Referent | DRS | Property) -> str:
    if isinstance(argument, Referent):
        return "event" if argument.is_event else "entity"
    return "type" if isinstance(argument, DRS) else "entity → type"


def _frequency(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Assert the positive part of a clause under `sometimes`, `often` and the like.

    A denial is not asserted: what sometimes does not happen may happen at other times.
    """
    found = operation(sentence, condition)
    if not found or found.signature.argument != "entailed":
        return False
    positive = [each for each in found.clause.conditions if _is_positive(sentence, each)]
    mentioned = mentions(positive)
    referents = [each for each in found.clause.referents if each in mentioned]
    drs.conjoin(copied(DRS(referents, positive)))
    return bool(positive)


def _experience(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Reduce `there has been an occasion when A` to the past clause `A`."""
    clause = condition.arguments[-1]
    if not isinstance(clause, DRS) or not any(PAST in each.features for each in clause.events()):
        return False
    if not all(_is_positive(sentence, each) for each in clause.conditions):
        return False
    drs.splice(condition, clause)
    return True


def _denial(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Assert the denial of what was failed at, so that it can contradict another clause."""
    if not isinstance(clause := condition.arguments[-1], DRS):
        return False
    drs.conditions.append(denial(copied(clause)))
    return True


def _is_positive(sentence: Sentence, condition: Condition) -> bool:
    """Whether it stays true however much more happens."""
    if not (inner := condition.inner()):
        return True
    found = operation(sentence, condition)
    if found and found.signature.argument == "denied":
        return False
    if condition.name != OR and not found:
        return condition.name not in "¬→"
    return all(_is_positive(sentence, each) for drs in inner for each in drs.conditions)


def _implicative(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Resolve a denied implicative: `didn't manage to win` denies, `didn't fail to win` asserts."""
    clause = condition.arguments[-1]
    if not isinstance(clause, DRS) or not sentence.is_denied(drs):
        return False
    if sentence.is_a(condition.name, "two-way implicative"):
        drs.splice(condition, clause)
    else:
        drs.replace([condition], denial(clause))
    return True


FREQUENCY = Rewrite("frequency-gives-its-clause", ("frequency adverb",), _frequency)
EXPERIENCE = Rewrite("past-occasion", ("occasion operator",), _experience)
FAILURE = Rewrite("failure-denies", ("failure operator",), _denial)
IMPLICATIVE = Rewrite(
    "denied-implicative",
    ("two-way implicative", "two-way negative implicative"),
    _implicative,
)
