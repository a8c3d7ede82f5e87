"""What a proof may assume about names: which are of one individual, and which of two."""

from itertools import product

from ndts.semantics import gender
from ndts.semantics.axioms import axiom
from ndts.semantics.drs import IF, IS, Condition, Referent, mentions
from ndts.semantics.sentence import Axioms, Problem


def names_as_nouns(problem: Problem) -> Axioms:
    """That a word which is a name here and a bare noun there stands for one individual."""
    for name in problem.names:
        if problem.has(name):
            text = "{0}({1}) × ((x:entity) → {0}(x) → x = {1})"
            yield f"{name}-is-a-name", axiom(text, name, name + "'")


def short_names(problem: Problem) -> Axioms:
    """That `Okafor` or `Ada` is the `Ada Okafor` of the text, if no other has that name."""
    if not any(gender.name_parts(name)[1:] for name in problem.names):
        return
    first: dict[str, int] = {}  # the sentence in which each name first occurs
    for at, sentence in reversed([*enumerate(problem.sentences)]):
        first |= {name: at for each in sentence.conditions() for name in _names_in(each)}
    for short in first:
        longer = [each for each in first if each != short and _is_short_for(problem, short, each)]
        if len(longer) == 1 and first[longer[0]] <= max(first[short], len(problem.premises) - 1):
            yield f"{short}-is-{longer[0]}", axiom("{} = {}", short, longer[0])


def _names_in(condition: Condition) -> list[str]:
    return [each.name for each in condition.arguments if isinstance(each, Referent) and each.name]


def _is_short_for(problem: Problem, short: str, name: str) -> bool:
    """Whether it is the first or last part of a person's name. York is not New York."""
    parts, own = gender.name_parts(name), gender.name_parts(short)
    classes_of = problem.vocabulary.classes_of
    if len(own) > 1 and "name title" in classes_of(own[0]):  # Ms Okafor
        is_possible = gender.of_name(name) not in gender.CLASHES.get(
            gender.of_name(short) or "", ()
        )
        return is_possible and own[1:] == parts[-1:] and "name title" not in classes_of(parts[0])
    is_personal = gender.of_name(name) or not {"personal name", "name title"}.isdisjoint(
        classes_of(parts[0])
    )
    has_pronoun = any(gender.of_pronoun(word) in ("male", "female") for word in problem.index)
    is_personal = is_personal or "・" in name or (has_pronoun and len(parts) == 2)
    is_plain = 1 < len(parts) < 4 and not any(
        "place name part" in classes_of(each) for each in parts
    )
    return bool(is_personal) and is_plain and short in (parts[0], parts[-1])


def distinct_names(problem: Problem) -> Axioms:
    """That two names are of two individuals, where the problem turns on their identity."""
    compared = {
        name
        for sentence, each in problem.index.get(IS, ())
        if each not in sentence.root.conditions or not sentence.is_premise or _is_focus(each)
        for name in _names_in(each)
    }
    compared |= {
        name
        for word in problem.words_of("exclusive adverb")
        for c in problem.conditions(word)
        for x in mentions([c])
        if (name := x.name) in problem.names
    }
    for one, other in product(sorted(compared), problem.names):
        is_apart = set(gender.name_parts(one)).isdisjoint(gender.name_parts(other))
        if is_apart and (other not in compared or one < other):
            yield f"{one}-is-not-{other}", axiom("¬({} = {})", one, other)


def _is_focus(equation: Condition) -> bool:
    """The subject of a cleft is the only one of its kind."""
    own = equation.subject.description
    return own is not None and any(each.name == IF for each in own.conditions)
