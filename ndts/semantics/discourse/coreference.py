"""Whether two sentences without articles may be about the same things."""

from collections.abc import Iterable, Sequence

from ndts.semantics.discourse.reference import SIDES
from ndts.semantics.drs import NOT, Condition, Referent
from ndts.semantics.quantities.counts import AT_LEAST, EXACTLY, OUTNUMBER
from ndts.semantics.quantities.maximality import Excess
from ndts.semantics.sentence import Problem, Sentence


def may_corefer(problem: Problem, texts: Sequence[str], in_one_scene: bool) -> bool:
    """Whether the bare nouns of a problem may be read as definite.

    Then 犬は走る can contradict 犬は走らない. A type does not show every word for `some` or
    `another`, so the texts are searched too.
    """
    vocabulary = problem.vocabulary
    if not in_one_scene and not any(map(vocabulary.pattern("topic pattern").search, texts)):
        return False
    if len(texts) != len(problem.sentences) or not {OUTNUMBER, *SIDES}.isdisjoint(problem.index):
        return False
    for sentence, text in zip(problem.sentences, texts, strict=True):
        if _sets_apart(sentence, problem) or vocabulary.pattern("contrast pattern").search(text):
            return False
        if vocabulary.pattern("indefinite pattern").search(text):
            scene = in_one_scene and vocabulary.pattern("scene pattern").fullmatch(text.strip())
            if not scene or not all(each.strip().startswith(scene[1]) for each in texts):
                return False
    return True


def _descriptions(conditions: Iterable[Condition]) -> list[str]:
    """The words and numerals that some conditions say of their subjects."""
    return [
        last.name if len(each.arguments) == 2 else each.name
        for each in conditions
        if isinstance(last := each.arguments[-1], Referent)
        if len(each.arguments) == 1 or (each.name in (AT_LEAST, EXACTLY) and last.name.isdecimal())
    ]


def _sets_apart(sentence: Sentence, problem: Problem) -> bool:
    """Whether a denial picks out its own subject: 帽子をかぶっていない男, 髭の男は座っていない."""
    conditions = [each for each in sentence.root.conditions if not isinstance(each, Excess)]
    if all(each.name != NOT for each in conditions):
        return False
    if conditions[-1].name != NOT:
        return True
    for word in _descriptions(conditions)[1:]:
        found = problem.index.get(word) or [
            (other, each)
            for relation in (AT_LEAST, EXACTLY)
            for other, each in problem.index.get(relation, ())
            if _descriptions([each]) == [word]
        ]
        if all(other is sentence for other, _ in found):
            return True
    return False
