"""Definites that belong to something in the sentence before: `a car … the engine`."""

from itertools import pairwise, product

from ndts.semantics.discourse.persons import is_person
from ndts.semantics.discourse.readings import supposing
from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.scope import arguments
from ndts.semantics.sentence import Axioms, Problem, Sentence


def parts(problem: Problem) -> Axioms:
    vocabulary, said = problem.vocabulary, set[str]()
    links = [vocabulary.word("genitive role"), *vocabulary.word_class("possession role")]
    if not problem.words_of("part noun"):
        return
    asked = {each.name for each in arguments(problem.hypothesis.conditions())} - {""}
    for earlier, later in pairwise(problem.premises):
        # What a rule says of every cover introduces none.
        said.update(earlier.heads.get(x, "") for x in arguments(earlier.root.conditions))
        wholes = {
            each: noun
            for each in arguments(earlier.root.conditions)
            if not each.is_event and (noun := earlier.root.head(each) or earlier.heads.get(each))
            if noun in problem.hypothesis.index or each.name in asked
            if not is_person(earlier, each, earlier.root)
        }
        new = [x for x, noun in later.heads.items() if noun not in said and _is_a_part(later, x)]
        for part, whole in product(new, wholes):
            belongs = DRS([], [Condition(each, part, whole) for each in links])
            if type_ := supposing([earlier, later], belongs):
                yield f"the-{later.heads[part]}-is-of-the-{wholes[whole]}", type_


def _is_a_part(sentence: Sentence, referent: Referent) -> bool:
    """Whether it is a part noun with no owner, and definite if the language has articles."""
    is_definite = referent.description or not sentence.vocabulary.word_class("definite article")
    is_owned = any(x is referent for _, x, _ in (referent.description or sentence.root).links())
    return (
        bool(is_definite) and not is_owned and sentence.is_a(sentence.heads[referent], "part noun")
    )
