"""Rules about a kind, such as `whales breathe air`."""

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import IF
from ndts.semantics.sentence import Axioms, Problem, Sentence


def instances(problem: Problem) -> Axioms:
    """That the kind of a rule in the premises has members, if the hypothesis asks for one.

    A hypothesis that may be a rule or about one thing says both that some do and that all do.
    """
    root = problem.hypothesis.root
    for noun in _kinds(problem.hypothesis):
        is_instanced = any(root.head(each) == noun for each in root.referents)
        if is_instanced and any(noun in _kinds(each) for each in problem.premises):
            yield f"the-kind-{noun}-has-members", axiom("(x:entity) × {}(x)", noun)


def _kinds(sentence: Sentence) -> list[str]:
    """The nouns that its rules range over."""
    rules = [each.clauses()[0] for each in sentence.root.conditions if each.name == IF]
    return [
        given.conditions[0].name
        for given in rules
        if len(given.referents) == len(given.conditions) == 1
        if given.head(given.referents[0]) and not given.referents[0].is_event
    ]
