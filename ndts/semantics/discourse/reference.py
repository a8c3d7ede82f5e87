"""Who counts as somebody, and whether two sentences may speak of the same things."""

from collections.abc import Iterable, Sequence
from itertools import product

from ndts.semantics import gender
from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, IF, IS, NOT, Condition, Referent, mentions, nested
from ndts.semantics.number import PLURAL
from ndts.semantics.quantities.counts import AT_LEAST, EXACTLY, OUTNUMBER, quantity
from ndts.semantics.quantities.maximality import Excess
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.translation import to_type

# The markers of `this` and `that`.
SIDES = frozenset(["Near", "Far"])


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
    is_human = sentence.is_a(noun, "human noun") or sentence.is_a(noun, "person word")
    return gender.of_noun(noun) or ("person" if is_human else None)


def is_person(sentence: Sentence, referent: Referent, drs: DRS) -> bool:
    return gender_of(sentence, referent, drs) in gender.PERSONS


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


def _dummy_noun(sentence: Sentence, drs: DRS, noun: Condition) -> bool:
    """Who loves 花子のこと loves 花子."""
    thing, about = noun.subject, drs.about(noun.subject)
    owner = sentence.role(drs, thing, "genitive role")
    if not owner or not owner.name or any(each.inner() for each in about):
        return False
    verbs = [sentence.noun(each.subject) for each in sentence.uses(thing) if each.subject.is_event]
    if not verbs or not all(sentence.is_a(each, "emotion verb") for each in verbs):
        return False
    drs.replace(about[:2])
    sentence.merge(thing, owner)
    return True


def _own(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """`Her own car` is her car."""
    if word.subject.is_event or word.arguments[1:] or not drs.about(word.subject)[2:]:
        return False
    drs.replace([word])
    return True


def _demonstrative(sentence: Sentence, own: DRS, marker: Condition) -> bool:
    """`That book` is another than `this book`. Where it comes first, it is just the book."""
    definite = marker.subject
    definite.features |= {marker.name}
    sentence.demonstratives.add(marker.name)
    sentence.looks_back_for.update(SIDES - {marker.name})
    noun = own.head(definite)
    sides = (
        side
        for text in (*sentence.context, sentence.root)
        for drs in nested(text)
        for each in drs.conditions
        if each.name == noun
        for side in SIDES & each.subject.features
    )
    if next(sides, marker.name) == marker.name:
        own.replace([marker])
    return True


def postulates(problem: Problem) -> Axioms:
    yield from _persons(problem)
    yield from _counted_plurals(problem)


def _counted_plurals(problem: Problem) -> Axioms:
    """三人の学生 are 学生たち, though nothing marks them as plural."""
    hypothesis = problem.hypothesis
    if not hypothesis.vocabulary.word_class("count relation"):
        return
    for each, noun in hypothesis.heads.items():
        if PLURAL in each.features and any(noun in premise.index for premise in problem.premises):
            counted = Referent()
            given = DRS([counted], [Condition(noun, counted), quantity(AT_LEAST, counted, 2)])
            rule = Condition(IF, given, DRS([], [Condition(PLURAL, counted)]))
            yield f"two-of-{noun}-are-plural", to_type(DRS([], [rule]))


def _persons(problem: Problem) -> Axioms:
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


def names_as_nouns(problem: Problem) -> Axioms:
    """A word may be taken for a name in one sentence and for a bare noun in another."""
    for name in problem.names:
        if problem.has(name):
            text = "{0}({1}) × ((x:entity) → {0}(x) → x = {1})"
            yield f"{name}-is-a-name", axiom(text, name, name + "'")


def genders(problem: Problem) -> Axioms:
    """Where a text says `she`, the one in it with a woman's name may be taken to be female."""
    spoken_of = {gender.of_pronoun(word) for each in problem.premises for word in each.index}
    for kind in spoken_of.intersection(["male", "female"]):
        for word, name in product(problem.words_of(f"{kind} word"), problem.names):
            if gender.of_name(name) == kind and word in problem.hypothesis.index:
                yield f"{name}-is-{word}", axiom("{}({})", word, name)


def short_names(problem: Problem) -> Axioms:
    """After `Ada Okafor`, `Okafor` and `Ada` are she, unless the text has another of that name."""
    first = (
        {
            name: at
            for at, each in reversed([*enumerate(problem.sentences)])
            for c in each.conditions()
            for name in _names_in(c)
        }
        if _has_long_name(problem)
        else {}
    )
    for short in first:
        longer = [each for each in first if each != short and _is_short_for(problem, short, each)]
        if len(longer) == 1 and first[longer[0]] <= max(first[short], len(problem.premises) - 1):
            yield f"{short}-is-{longer[0]}", axiom("{} = {}", short, longer[0])


def _has_long_name(problem: Problem) -> bool:
    return any(gender.name_parts(name)[1:] for name in problem.names)


def _names_in(condition: Condition) -> list[str]:
    return [each.name for each in condition.arguments if isinstance(each, Referent) and each.name]


def _is_short_for(problem: Problem, short: str, name: str) -> bool:
    """York is not New York, so the long name must be a person's."""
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
    """That Kim is not Ada is an assumption, offered where it matters whether they are one."""
    equations = [(sentence, each) for sentence, each in problem.index.get(IS, ())]
    compared = {
        name
        for sentence, each in equations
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


def may_corefer(problem: Problem, texts: Sequence[str], in_one_scene: bool) -> bool:
    """Without articles a bare noun may mean `the`, so 犬は走る can contradict 犬は走らない.

    A type does not show every word for `some` or `another`, so the texts are needed.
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
    """Their words, and their numbers."""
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


REFLEXIVE = Rewrite("reflexive-possessor", ("genitive role",), _reflexive)
OWN = Rewrite("emphatic-possessive", ("emphatic possessive",), _own)
DEMONSTRATIVE = Rewrite("demonstrative", tuple(SIDES), _demonstrative)
DUMMY_NOUN = Rewrite("dummy-noun", ("dummy noun",), _dummy_noun)
