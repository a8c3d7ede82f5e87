"""A definite plural or a plural pronoun may be taken to be about every one of its kind."""

from collections.abc import Sequence

from ndts.semantics.axioms import axiom
from ndts.semantics.discourse.persons import pronoun_of
from ndts.semantics.discourse.presupposition import is_count
from ndts.semantics.discourse.readings import supposing
from ndts.semantics.drs import DRS, IF, Condition, Defined, Referent, connected, copied, mentions
from ndts.semantics.nouns.groups import is_collective
from ndts.semantics.number import FEATURES, PLURAL
from ndts.semantics.scope import arguments, with_descriptions
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.temporal.features import MARKS, PRESENT


def every_one(problem: Problem) -> Axioms:
    """That what is said of a definite plural or plural pronoun holds of each of its kind.

    Examples are `Kim signed the forms`, and `Lee feeds them` after `Kim owns some goats` (Evans
    1980).
    """
    hypothesis = problem.hypothesis
    if IF not in hypothesis.index or "captions" in hypothesis.conventions:
        return
    for number, premise in enumerate(problem.premises):
        texts = problem.premises[max(number - 1, 0) : number + 1]
        for plural in arguments(premise.root.conditions):
            member = Referent()
            given = _kind(texts, plural, member) if plural.description else None
            if not given or (noun := given.head(member)) not in hypothesis.index:
                continue
            if not (said := _distributed(premise, plural)):
                continue
            rule = Condition(IF, given, copied(said, {plural: member}))
            if type_ := supposing(texts, DRS([], [rule])):
                yield f"premise-{number + 1}-is-about-every-{noun}", type_


def owned(problem: Problem) -> Axioms:
    """That a possessive means owning, where the text has that verb: `all its computers`."""
    hypothesis, word = problem.hypothesis, problem.vocabulary.word
    if PRESENT not in hypothesis.index:
        return
    for verb in problem.words_of("owning verb"):
        for rule in hypothesis.index.get(IF, ()):
            given = rule.clauses()[0]
            for link, thing, _ in given.links(problem.vocabulary.word_class("possession role")):
                if thing in given.referents and (noun := given.head(thing)):
                    text = (
                        "(x:entity) → (y:entity) → {}(x) → {}(x,y)"
                        " → (e:event) × {}(e) × {}(e,y) × {}(e,x) × {}(e)"
                    )
                    roles = word("subject role"), word("object role")
                    yield f"owns-the-{noun}", axiom(text, noun, link.name, verb, *roles, PRESENT)


def _kind(texts: Sequence[Sentence], plural: Referent, member: Referent) -> DRS | None:
    """That `member` is one of those that the last sentence's definite or pronoun is about."""
    own = plural.description or DRS()
    if texts[1:] and texts[-1].is_a(pronoun_of(plural), "plural pronoun"):
        root = texts[0].root
        counted = {each.subject for each in root.conditions if is_count(each)}
        found = [x for x in root.referents if PLURAL in x.features or x in counted]
        if len(found) != 1 or not found[0].is_indefinite:
            return None
        plural, said = found[0], connected(root.conditions, found[0])
        others = {each for each in mentions(said) if each.is_indefinite} - {plural}
        own = DRS([each for each in root.referents if each in others], said)
    elif PLURAL not in plural.features:
        return None
    numbers = [c for c in own.about(plural) if isinstance(c.name, Defined) or c.name in FEATURES]
    kept = [each for each in own.conditions if each not in numbers]
    given = copied(DRS(own.referents, kept), {plural: member})
    return DRS([member, *given.referents], given.conditions)


def _distributed(premise: Sentence, plural: Referent) -> DRS | None:
    """What is said of a plural, or None if it is collective or has a count that may be a total."""
    root, said = premise.root, list[Condition]()
    for use in [each for each in root.conditions if plural in each.arguments]:
        if use.subject.is_event and _is_described(plural, root, use):
            continue
        said += root.about(use.subject) if use.subject.is_event else [use]
    subjects = [x for _, _, x in DRS([], said).links(premise.vocabulary.word_class("subject role"))]
    # A group gets the credit for what some of it do: `the voters chose Kim`.
    if not pronoun_of(plural) and (plural in subjects or not subjects):
        return None
    if is_collective(premise, root) or any(map(is_count, root.conditions)):
        return None
    rest = [each for each in root.conditions if not each.subject.is_event]
    clause = with_descriptions(DRS(root.referents, rest), said, [plural, *subjects])
    return DRS([each for each in clause.referents if each.is_indefinite], clause.conditions)


def _is_described(plural: Referent, root: DRS, use: Condition) -> bool:
    """Whether the state of this role only repeats a phrase of the description."""
    own = {each.name for each in (plural.description or DRS()).conditions}
    return own.union(MARKS).issuperset(each.name for each in root.about(use.subject))
