"""What an operator's signature licenses. One that has none is opaque."""

from collections import Counter
from typing import NamedTuple

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, OR, Condition, Property, Referent, copied, denial, mentions
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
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
    found = Counter(
        (each.word, each.signature, name, tuple(map(_sort, condition.arguments[:-1])))
        for name in [word for kind in TAKES_CLAUSE for word in problem.words_of(kind)]
        for sentence, condition in problem.index[name]
        if (each := operation(sentence, condition))
    )
    shapes = Counter[str]()
    for (word, signature, relation, sorts), count in found.items():
        shapes[word] += 1
        name = word + "'" * (shapes[word] - 1)
        given = "".join(f"(v{at}:{sort}) → " for at, sort in enumerate(sorts)) + "(A:type) → "
        verb = "{1}(v0) → " if relation != word else ""
        arguments = "".join(f"v{at}," for at in range(len(sorts)))
        of_a, of_b = (f"{{0}}({arguments}{clause})" for clause in "AB")
        is_frequency = "frequency adverb" in problem.vocabulary.classes_of(word)
        if signature.argument == "entailed" and not is_frequency:
            yield f"{name}-is-veridical", axiom(f"{given}{verb}{of_a} → A", relation, word)
        if signature.argument == "denied":
            yield f"{name}-denies", axiom(f"{given}{verb}{of_a} → ¬A", relation, word)
        if signature.monotonicity != "nonmonotone" and (count > 1 or relation != word):
            step = "A → B" if signature.monotonicity == "upward" else "B → A"
            text = f"{given}(B:type) → {verb}{of_a} → ({step}) → {of_b}"
            yield f"{name}-is-{signature.monotonicity}-monotone", axiom(text, relation, word)


def _sort(argument: Referent | DRS | Property) -> str:
    if isinstance(argument, Referent):
        return "event" if argument.is_event else "entity"
    return "type" if isinstance(argument, DRS) else "entity → type"


def _frequency(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """What sometimes happens, happens. What sometimes does not happen may happen all the same."""
    found = operation(sentence, condition)
    if not found or found.signature.argument != "entailed":
        return False
    positive = [each for each in found.clause.conditions if _is_positive(sentence, each)]
    mentioned = mentions(positive)
    referents = [each for each in found.clause.referents if each in mentioned]
    drs.conjoin(copied(DRS(referents, positive)))
    return bool(positive)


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
    """Not to manage to win is not to win, and not to fail to win is to win."""
    clause = condition.arguments[-1]
    if not isinstance(clause, DRS) or not sentence.is_denied(drs):
        return False
    said, word = [condition], condition.name
    if sentence.is_a(word, "complement role"):
        said, word = drs.about(condition.subject), drs.head(condition.subject)
        # Any modifier of the verb would be lost.
        if len(sentence.uses(condition.subject)) != 3:
            return False
    if sentence.is_a(word, "two-way implicative"):
        drs.referents += clause.referents
        drs.replace(said, *clause.conditions)
    elif sentence.is_a(word, "two-way negative implicative"):
        drs.replace(said, denial(clause))
    else:
        return False
    return True


FREQUENCY = Rewrite("frequency-gives-its-clause", ("frequency adverb",), _frequency)
IMPLICATIVE = Rewrite(
    "denied-implicative",
    ("two-way implicative", "two-way negative implicative", "complement role"),
    _implicative,
)
