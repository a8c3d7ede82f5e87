"""What the prover saw of a problem, and why it answered as it did."""

from contextlib import suppress
from functools import cache
from typing import Any

from ndts.dts import Term, show
from ndts.dts.terms import ENTITY, Const
from ndts.inference.anaphora import Anaphor
from ndts.inference.explanation.countermodel import countermodel
from ndts.inference.explanation.individuals import FEATURES, Individuals
from ndts.inference.explanation.steps import proof_steps
from ndts.inference.explanation.unproved import Shortfall, shortfall, unproved
from ndts.inference.knowledge.alignment import individuals, is_mark
from ndts.inference.proof import Given
from ndts.inference.prover import Decision, Question
from ndts.inference.reading import Text
from ndts.inference.search.context import Context
from ndts.inference.search.strategy import FIRST_TRY
from ndts.inference.situation import Situation
from ndts.inference.words import PlainNames, is_word, lemma, spelling, type_of
from ndts.logic.database import BudgetSpentError, Node


def explain(texts: list[Text], decision: Decision, question: Question | None) -> dict[str, Any]:
    """Without a question, some text had no meaning, and the others have the grammar's."""
    if not question:
        types = [None if isinstance(each.meaning, str) else show(each.meaning) for each in texts]
        meanings: list[Any] = [{"type": each, "statement": each, "resolved": []} for each in types]
        return {"meanings": meanings, "postulates": [], "rewrites": []}
    proof, situation = decision.proof, question.situation
    postulates = proof.postulates if proof else [each.name for each in situation.postulates]
    # The same things are given as in the proof, so their individuals get the same names.
    written = _Written(situation, [e for e in situation.postulates if e.name in postulates])
    found = {
        "meanings": written.meanings(),
        "postulates": [*postulates, *question.problem.rewrites],
        "rewrites": list(question.problem.rewrites),
    }
    if proof:
        return found | {"steps": proof_steps(proof)}
    return found | _why_not(question, written, texts[-1].text, decision.status == "exhausted")


class _Written:
    """A situation's types with plain names, in which `premise1` proves the first premise."""

    def __init__(self, situation: Situation, postulates: list[Given]) -> None:
        self.situation, self.names = situation, PlainNames()
        for each in situation.postulates:
            self.names.declare(each.proof.name, each.name, each.type)
        for number, each in enumerate(situation.premises, 1):
            self.names.declare(each.proof.name, f"premise{number}", each.type)
        given = [(self.names.name(e.proof).name, self.term(e.type)) for e in postulates]
        self.types = [self.term(each.type) for each in situation.sentences]
        self.premises = [self.names.name(each.proof).name for each in situation.premises]
        given += zip(self.premises, self.types, strict=False)
        self.individuals = Individuals(given, self.names.signature)

    def term(self, term: Term) -> Term:
        return self.situation.ledger.written(term, self.names.name, shares=False)

    def meanings(self) -> list[dict[str, Any]]:
        rows = zip([*self.premises, ""], self.types, self.situation.sentences, strict=True)
        return [
            {
                "type": show(type_),
                "statement": self.individuals.show_given(name, type_),
                "resolved": list(map(_resolved, sentence.anaphors)),
            }
            for name, type_, sentence in rows
        ]

    def premise_individuals(self) -> dict[str, str]:
        """The name of each, by its placeholder."""
        return {
            variable: value.name
            for block in self.situation.premise_blocks
            for variable in block.variables
            if isinstance(value := self.individuals.evaluate(self.term(Const(variable))), Const)
        }


def _resolved(anaphor: Anaphor) -> dict[str, Any]:
    words = dict.fromkeys(each for each in anaphor.words.split() if each not in FEATURES)
    return {"expression": " ".join(words), "referent": anaphor.referent, "premise": anaphor.premise}


def _why_not(
    question: Question, written: _Written, hypothesis: str, is_exhausted: bool
) -> dict[str, Any]:
    """Search for the hypothesis once more, and look at the branch on which that ends."""
    goal, situation = question.goals[0], question.situation
    names = written.premise_individuals()
    missed: Shortfall | None = None
    model: dict[str, Any] | None = None

    def observe(context: Context) -> None:
        nonlocal missed, model
        if context is not situation.context:
            return
        context.declare_words()
        known = {word: spelling(word) for word in context.words if type_of(word) is ENTITY}
        roots = {context.facts.constant(k).root(): v for k, v in [*names.items(), *known.items()]}

        @cache
        def called(node: Node) -> str:
            sort = node.sort or ENTITY
            return roots.get(node) or written.individuals.new_name(_first_word(node), sort)

        if missed := shortfall(context):
            needed = [name for edge in missed.miss.needed for name in individuals(edge)]
            for each in [*needed, *missed.miss.values.values()]:
                if each in missed.miss.shared:
                    names[each] = called(context.facts.constant(each).root())
        if is_exhausted and not question.prover.table:
            true = [*situation.postulates, *situation.premises, *goal.axioms]
            model = countermodel(context, [each.type for each in true], goal.type, called)

    for share in (FIRST_TRY, 1.0) if is_exhausted else (FIRST_TRY,):
        with suppress(BudgetSpentError):
            goal.new_search(observe).prove_forwards(goal.type, share)
            break
    found = {"unproved": unproved(goal, missed, hypothesis, written.individuals, names)}
    return found | {"countermodel": model} if model else found


def _first_word(node: Node) -> str:
    for word, facts in node.index.items():
        if isinstance(word, str) and is_word(word) and not is_mark(word) and len(facts[0].row) == 1:
            return lemma(word)
    return ""
