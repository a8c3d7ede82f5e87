"""Which referents are persons, and of which gender."""

from itertools import product

from ndts.semantics import gender
from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IS, Referent
from ndts.semantics.sentence import Axioms, Problem, Sentence


def pronoun_of(referent: Referent) -> str:
    """Its word, if it is a pronoun of the third person."""
    word = referent.description.head(referent) if referent.description else ""
    return word if gender.of_pronoun(word) else ""


def gender_of(sentence: Sentence, referent: Referent, drs: DRS) -> str | None:
    """`male`, `female`, `person`, or what else its name or its noun in that DRS tells."""
    if name := referent.name:
        is_personal = any(sentence.is_a(each, "personal name") for each in gender.name_parts(name))
        return gender.of_name(name) or ("person" if is_personal else None)
    noun = (referent.description or drs).head(referent) or sentence.noun(referent)
    is_human = sentence.is_a(noun, "human noun", "person word")
    return gender.of_noun(noun) or ("person" if is_human else None)


def is_person(sentence: Sentence, referent: Referent, drs: DRS) -> bool:
    return gender_of(sentence, referent, drs) in gender.PERSONS


def postulates(problem: Problem) -> Axioms:
    """That human nouns and personal names are persons, so that `somebody` needs no WordNet."""
    person = problem.vocabulary.word("person word")
    if not problem.has(person):
        return
    for noun in problem.words_of("human noun"):
        if noun != person and problem.has(noun):
            yield f"{noun}-is-somebody", axiom("(x:entity) → {}(x) → {}(x)", noun, person)
    classes_of = problem.vocabulary.classes_of
    things = _named_things(problem)
    for name in problem.names:
        is_personal = "personal name" in classes_of(name.split("_")[0]) or gender.of_name(name)
        if is_personal and name not in things:
            yield f"{name}-is-somebody", axiom("{}({})", person, name)


def _named_things(problem: Problem) -> set[str]:
    """The names that a premise gives to a dog, a ship or the like."""
    names = set()
    for premise in problem.premises:
        facts = premise.root.conditions
        things = [each.subject for each in facts if premise.is_a(each.name, "nonhuman noun")]
        equals = [pair for _, *pair in premise.root.links([IS]) if not set(pair).isdisjoint(things)]
        names |= {each.name for each in [*things, *[one for pair in equals for one in pair]]}
    return names


def genders(problem: Problem) -> Axioms:
    """That one with a woman's name is female where the text says `she`, and likewise for `he`."""
    spoken_of = {gender.of_pronoun(word) for each in problem.premises for word in each.index}
    for kind in spoken_of.intersection(["male", "female"]):
        for word, name in product(problem.words_of(f"{kind} word"), problem.names):
            if gender.of_name(name) == kind and word in problem.hypothesis.index:
                yield f"{name}-is-{word}", axiom("{}({})", word, name)
