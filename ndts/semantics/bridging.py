"""Definites that belong to something in the sentence before: `a car … the engine`."""

from itertools import pairwise, product

from ndts.semantics.drs import DRS, Condition, Referent
from ndts.semantics.readings import supposing
from ndts.semantics.reference import is_person
from ndts.semantics.sentence import Axioms, Problem, Sentence


def parts(problem: Problem) -> Axioms:
    vocabulary, said = problem.vocabulary, set[str]()
    links = [vocabulary.word("genitive role"), *vocabulary.word_class("possession role")]
    for earlier, later in pairwise(problem.premises) if problem.words_of("part noun") else ():
        said.update(earlier.index)
        wholes = [
            each
            for each in earlier.root.referents
            if not each.is_event and earlier.heads.get(each) in problem.hypothesis.index
            if not is_person(earlier, each, earlier.root)
        ]
        new = [x for x, noun in later.heads.items() if noun not in said and _is_a_part(later, x)]
        for part, whole in product(new, wholes):
            belongs = DRS([], [Condition(each, part, whole) for each in links])
            if type_ := supposing([earlier, later], belongs):
                yield f"the-{later.heads[part]}-is-of-the-{earlier.heads[whole]}", type_


def _is_a_part(sentence: Sentence, referent: Referent) -> bool:
    """A definite that does not say what it is part of. With no articles, any noun may be one."""
    is_definite = referent.description or not sentence.vocabulary.word_class("definite article")
    is_owned = any(x is referent for _, x, _ in (referent.description or sentence.root).links())
    return (
        bool(is_definite) and not is_owned and sentence.is_a(sentence.heads[referent], "part noun")
    )
