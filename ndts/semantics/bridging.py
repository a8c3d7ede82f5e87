"""Definites that refer back by other words than those that brought their referent in."""

from collections.abc import Iterator
from itertools import pairwise

from ndts.semantics.drs import DRS, IS, Condition, Referent
from ndts.semantics.readings import supposing
from ndts.semantics.reference import is_person, pronoun_of
from ndts.semantics.sentence import Axioms, Problem, Sentence


def _pairs(problem: Problem) -> Iterator[tuple[Sentence, Referent, Sentence, Referent]]:
    """Each new definite of a premise, with each thing in the premise before that the hypothesis
    speaks of. In a language without articles, any noun may be definite."""
    has_articles = not problem.vocabulary.word_class("dropped role")
    said: set[str] = set()
    for earlier, later in pairwise(problem.premises):
        said.update(earlier.index)
        known = [
            each
            for each in earlier.root.referents
            if not each.is_event and earlier.heads.get(each) in problem.hypothesis.index
        ]
        for definite, noun in later.heads.items() if known else ():
            is_definite = definite.description or not (has_articles or definite.is_event)
            if is_definite and noun not in said and not pronoun_of(definite):
                yield from ((earlier, each, later, definite) for each in known)


def parts(problem: Problem) -> Axioms:
    """After `Kim bought a car`, `the engine` may be that car's."""
    genitive = problem.vocabulary.word("genitive role")
    for earlier, whole, later, part in _pairs(problem) if problem.words_of("part noun") else ():
        noun = later.heads[part]
        is_owned = any(first is part for _, first, _ in (part.description or later.root).links())
        if not later.is_a(noun, "part noun") or is_owned or is_person(earlier, whole, earlier.root):
            continue
        links = [genitive, *problem.vocabulary.word_class("possession role")]
        said = DRS([], [Condition(each, part, whole) for each in links])
        if type_ := supposing([earlier, later], said):
            yield f"the-{noun}-is-of-the-{earlier.heads[whole]}", type_


def redescriptions(problem: Problem) -> Axioms:
    """After `Kim bought a poodle`, `the dog` may be that one, if a poodle is a dog."""
    for earlier, known, later, definite in _pairs(problem):
        if not known.is_indefinite or not (own := definite.description) or own.conditions[1:]:
            continue
        noun, same = later.heads[definite], DRS([], [Condition(IS, definite, known)])
        if type_ := supposing([earlier, later], same, [Condition(noun, known)]):
            yield f"the-{noun}-is-the-{earlier.heads[known]}", type_
