"""A question with a question word takes for granted that it has an answer."""

from ndts.semantics.discourse.presupposition import presuppose
from ndts.semantics.discourse.readings import supposing
from ndts.semantics.drs import DRS, Condition, Property, copied
from ndts.semantics.scope import path_to, walk
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence


def _asked(sentence: Sentence, drs: DRS, question: Condition) -> bool:
    """Presuppose that a question has an answer:

    `Who left?`, `Why did Kim leave?`, 誰が来たか知らない.
    """
    if not isinstance(asked := question.arguments[-1], DRS):
        return False
    is_a, path = sentence.is_a, path_to(sentence.root, drs)
    nouns, clause = sentence.vocabulary.table("question noun"), copied(asked)
    is_open = bool(path) and is_a(path[-1][1].name, "question adverb")
    path = path[: len(path) - is_open]
    for _, inner, each in list(walk(clause)):
        if is_a(each.name, "question adverb") and each.clauses():
            inner.referents += each.clauses()[-1].referents
            inner.replace([each], *each.clauses()[-1].conditions)
            is_open = True
        elif each.name in nouns and len(each.arguments) == 1 and inner is clause:
            each.name, is_open = nouns[each.name], True
            clause.conditions = [c for c in clause.conditions if c.name]
    # One who wonders or says who left need not be right that anybody did.
    verbs = [outer.head(each.subject) for outer, each in path if is_a(each.name, "complement role")]
    is_rhetorical = any(is_a(each.name, "rhetorical operator") for _, _, each in walk(clause))
    if not is_open or is_rhetorical or not all(is_a(verb, "responsive verb") for verb in verbs):
        return False
    if path and not verbs:
        return False
    presuppose(sentence, path[-1][0] if path else sentence.root, clause)
    return True


def _embedded(sentence: Sentence, drs: DRS, question: Condition) -> bool:
    """The same for an embedded question: `Kim does not know which dog barked`."""
    if not isinstance(asked := question.arguments[-1], Property):
        return False
    if not sentence.is_a(question.name, "embedded question"):
        return False
    presuppose(sentence, drs, DRS([asked.referent, *asked.body.referents], asked.body.conditions))
    return True


def asking(problem: Problem) -> Axioms:
    """That saying a question is asking it. It may be an offer, so this is an assumption."""
    verbs = problem.words_of("saying verb")
    asked = [each for each in problem.words_of("asking verb") if each in problem.hypothesis.index]
    for premise in problem.premises if verbs and asked else ():
        for said in premise.root.conditions:
            event, last = said.subject, [c for each in said.clauses() for c in each.conditions][-1:]
            is_question = bool(last) and premise.is_a(last[0].name, "question operator")
            if not is_question or premise.root.head(event) not in verbs:
                continue
            if type_ := supposing([premise], DRS([], [Condition(asked[0], event)])):
                yield f"a-question-is-{asked[0]}", type_


REWRITES = (
    Rewrite("presupposed-answer", ("question operator",), _asked),
    Rewrite("presupposed-answer", ("embedded question",), _embedded),
)
