"""Who counts as somebody, and whether two sentences may speak of the same things."""

from collections.abc import Iterable, Sequence

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IF, IS, NOT, Condition, Referent, nested
from ndts.semantics.quantity import AT_LEAST, EXACTLY, OUTNUMBER
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence


def _reflexive(sentence: Sentence, drs: DRS, link: Condition) -> bool:
    """In `Kim took a picture of himself`, the reflexive is the subject of the verb."""
    reflexive, holder = link.arguments[-1], link.subject
    if not isinstance(reflexive, Referent) or not (own := reflexive.description):
        return False
    if reflexive is holder or not sentence.is_a(own.head(reflexive), "reflexive word"):
        return False
    # In a reported clause it may be the reporter.
    reports = [each for each in sentence.conditions() if each.name not in (NOT, IF)]
    if any(drs in nested(clause) for each in reports for clause in each.clauses()):
        return False
    events = [event for _, event, bearer in drs.links() if bearer is holder and event.is_event]
    subjects = {sentence.role(drs, event, "subject role") for event in events}
    if len(subjects) != 1 or not (subject := subjects.pop()) or subject in (holder, reflexive):
        return False
    link.arguments[-1] = subject
    return True


def postulates(problem: Problem) -> Axioms:
    """`somebody` is a matter of grammar, so it must not wait for WordNet."""
    person = problem.vocabulary.word("person word")
    if not problem.has(person):
        return
    for noun in problem.words_of("human noun"):
        if noun != person and problem.has(noun):
            yield f"{noun}-is-somebody", axiom("(x:entity) → {}(x) → {}(x)", noun, person)
    classes_of = problem.vocabulary.classes_of
    things = _named_things(problem)
    for name in problem.names:
        if "personal name" in classes_of(name.split("_")[0]) and name not in things:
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


def names_as_nouns(problem: Problem) -> Axioms:
    """A word may be taken for a name in one sentence and for a bare noun in another."""
    for name in problem.names:
        if problem.has(name):
            text = "{0}({1}) × ((x:entity) → {0}(x) → x = {1})"
            yield f"{name}-is-a-name", axiom(text, name, name + "'")


def may_corefer(problem: Problem, texts: Sequence[str], in_one_scene: bool) -> bool:
    """Without articles a bare noun may mean `the`, so 犬は走る can contradict 犬は走らない.

    A type does not show every word for `some` or `another`, so the texts are needed.
    """
    vocabulary = problem.vocabulary
    if not in_one_scene and not any(map(vocabulary.pattern("topic pattern").search, texts)):
        return False
    if len(texts) != len(problem.sentences) or OUTNUMBER in problem.index:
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
    """Their words, and their numbers."""
    return [
        last.name if len(each.arguments) == 2 else each.name
        for each in conditions
        if isinstance(last := each.arguments[-1], Referent)
        if len(each.arguments) == 1 or (each.name in (AT_LEAST, EXACTLY) and last.name.isdecimal())
    ]


def _sets_apart(sentence: Sentence, problem: Problem) -> bool:
    """Whether a denial picks out its own subject: 帽子をかぶっていない男, 髭の男は座っていない."""
    conditions = sentence.root.conditions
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


REFLEXIVE = Rewrite("reflexive-possessor", ("genitive role",), _reflexive)
