"""Anaphors whose antecedent is no one individual at hand. The prover resolves all others."""

from collections.abc import Iterator

from ndts.semantics import gender
from ndts.semantics.antecedents import main_clauses, predications, walk, with_descriptions
from ndts.semantics.drs import (
    DRS,
    IF,
    IS,
    Condition,
    Referent,
    connected,
    copied,
    mentions,
    nested,
)
from ndts.semantics.groups import MEMBER, members
from ndts.semantics.number import FEATURES, PLURAL
from ndts.semantics.presupposition import is_count
from ndts.semantics.readings import either, free_variables, supposing
from ndts.semantics.reference import is_person, pronoun_of
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.vocabulary import NUMERAL

_TOGETHER = (
    "reciprocal verb",
    "plural verb",
    "reciprocal word",
    "reciprocal noun",
    "collective adverb",
    "reciprocal adjective",
    "collective word",
)


def _before(sentence: Sentence, anaphor: Referent) -> tuple[DRS, list[Condition]]:
    """The text before an anaphor's clause, and the conditions of that clause."""
    root = sentence.root
    uses = [each for each in root.conditions if anaphor in mentions([each])]
    clause = {
        c
        for each in uses
        for c in (connected(root.conditions, each.subject) if each.subject.is_event else [each])
    }
    clause |= {
        c
        for each in mentions(clause)
        if each.is_indefinite and not each.is_event
        for c in root.about(each)
    }
    said = [each for each in root.conditions if each in clause]
    earlier = root.before(said[0]) if said else DRS()
    if predications(sentence, earlier, None):
        return earlier, said
    return sentence.context[-1] if sentence.context else DRS(), said


def _coordinated(sentence: Sentence, text: DRS) -> list[Referent]:
    """Those who did the same thing, or else those to whom the same was done."""
    for _, _, group in text.links([MEMBER]):
        return members(text, group)
    bearers: dict[tuple[bool, str, str], dict[Referent, None]] = {}
    for each in main_clauses(predications(sentence, text, None), ()):
        roles = [(role.name, x) for role, x in each.roles()] if each.event else [("", each.subject)]
        verb = text.head(each.head.arguments[-1]) if each.head.name == IS else each.head.name
        for role, bearer in roles if not each.path else ():
            if bearer:
                bearers.setdefault((bearer is not each.subject, role, verb), {})[bearer] = None
    found = (list(each) for _, each in sorted(bearers.items(), key=lambda item: item[0][0]))
    return next(
        (
            each
            for each in found
            if len({x.name or (x.description or text).head(x) for x in each}) > 1
        ),
        [],
    )


def _participants(sentence: Sentence, text: DRS) -> list[Referent]:
    """After `Kim met Lee`, `they` are both, unless there is a plural."""
    clauses = [each for each in main_clauses(predications(sentence, text, None), ()) if not each.path]
    if not clauses or _plurals(sentence, text):
        return []
    return [x for _, x in clauses[-1].roles() if is_person(sentence, x, text)]


def _plurals(sentence: Sentence, text: DRS) -> list[Referent]:
    found = {x: None for c in text.conditions for x in c.arguments if isinstance(x, Referent)}
    counted = {
        each.subject for each in text.conditions if sentence.is_a(each.name, "count relation")
    }
    return [
        x
        for x in found
        if PLURAL in x.features or x in counted or sentence.is_a(pronoun_of(x), "plural pronoun")
    ]


def _again(sentence: Sentence, referent: Referent, text: DRS) -> Referent:
    """An indefinite of another sentence is referred to by its words."""
    if not referent.is_indefinite or referent in sentence.root.referents:
        return referent
    definite = Referent(features=referent.features)
    definite.description = DRS([], [Condition(word, definite) for word in text.words(referent)[:1]])
    return definite


def _own(sentence: Sentence, said: list[Condition]) -> DRS:
    rest = mentions([each for each in sentence.root.conditions if each not in said])
    return DRS([x for x in sentence.root.referents if x in mentions(said) - rest], said)


def _substitute(sentence: Sentence, said: list[Condition], new: DRS) -> None:
    root, old = sentence.root, _own(sentence, said).referents
    root.referents = [each for each in root.referents if each not in old] + new.referents
    root.replace(said, *new.conditions)


def _split(sentence: Sentence, own: DRS, word: Condition) -> bool:
    """After `Kim and Lee came`, `they sang` is that each of them did."""
    pronoun = word.subject
    if own is not pronoun.description or "captions" in sentence.conventions:
        return False
    text, said = _before(sentence, pronoun)
    if not said or any(pronoun in mentions([c]) for c in said if c.name == IF):
        return False
    if not text.conditions:
        sentence.looks_back_for.add("")
    listed = _coordinated(sentence, text) or _participants(sentence, text)
    if len(listed) < 2 or _has_two_roles(said, pronoun):
        return False
    # In `Kim saw them`, Kim is none of them.
    names = {each.name for c in said for each in c.arguments if isinstance(each, Referent)}
    if any(each.name in names for each in listed if each.name):
        return False
    clause, parts = _own(sentence, said), [_again(sentence, each, text) for each in listed]
    words = {c.name for drs in nested(clause) for c in drs.conditions}
    together = DRS()
    if any(sentence.is_a(each, kind) for each in words for kind in _TOGETHER):
        group = Referent(features=frozenset([PLURAL]))
        together = DRS([group], [Condition(MEMBER, each, group) for each in parts])
        parts = [group]
    for each in parts:
        together.conjoin(copied(clause, {pronoun: each}))
    readings = {"about-them-all": together}
    for rival in [each for each in _plurals(sentence, text) if each not in listed][-1:]:
        readings["about-the-plural"] = copied(clause, {pronoun: _again(sentence, rival, text)})
    _substitute(sentence, said, either(sentence, readings))
    return True


def _has_two_roles(said: list[Condition], pronoun: Referent) -> bool:
    """`They saw them` has one term for both."""
    events = [each.subject for each in said if each.arguments[1:] == [pronoun]]
    return len(set(events)) < len(events)


def _telescoped(sentence: Sentence, own: DRS, word: Condition) -> bool:
    """After `Every team has a coach`, `they pay him` goes on under that quantifier."""
    pronoun = word.subject
    if own is not pronoun.description or pronoun not in {
        x for c in sentence.root.conditions for x in c.arguments
    }:
        return False
    text, said = _before(sentence, pronoun)
    if not text.conditions:
        sentence.looks_back_for.add(IF)
    if not text.conditions or (rule := text.conditions[-1]).name != IF:
        return False
    given, then = rule.clauses()
    if (
        not given.referents
        or not given.head(variable := given.referents[0])
        or not variable.is_indefinite
    ):
        return False
    is_plural = sentence.is_a(word.name, "plural pronoun")
    individuals = {
        x
        for _, _, c in walk(text)
        for x in c.arguments
        if isinstance(x, Referent) and not x.is_event and not x.is_indefinite
    }
    if _plurals(sentence, text) if is_plural else individuals or text.referents:
        return False
    if free_variables(DRS([], [rule])) or any(each.name == IS for each in then.conditions):
        return False
    dependent = next((x for x in then.referents if x.is_indefinite and not x.is_event), None)
    readings = {}
    for name, clause in _under_quantifier(
        sentence, _own(sentence, said), pronoun, variable, dependent, given.head(variable), then
    ):
        readings[name] = (
            clause
            if not name
            else copied(
                DRS(
                    [],
                    [
                        Condition(
                            IF,
                            given,
                            DRS(
                                [*then.referents, *clause.referents],
                                [*then.conditions, *clause.conditions],
                            ),
                        )
                    ],
                )
            )
        )
    if readings:
        _substitute(sentence, said, either(sentence, readings))
    return bool(readings)


def _under_quantifier(
    sentence: Sentence,
    clause: DRS,
    pronoun: Referent,
    variable: Referent,
    dependent: Referent | None,
    noun: str,
    then: DRS,
) -> Iterator[tuple[str, DRS]]:
    """The clause with the quantifier's variable, and what depends on that, for its pronouns."""
    roles = [role for role, event, _ in clause.links() if event.is_event]
    subject = next((c.arguments[-1] for c in roles if sentence.is_a(c.name, "subject role")), None)
    first = roles[0].arguments[-1] if roles and not subject else subject
    is_plural = sentence.is_a(pronoun_of(pronoun), "plural pronoun")
    others = [x for x in mentions(clause.conditions) if pronoun_of(x) and x is not pronoun]
    if isinstance(first, Referent) and first is not pronoun and not pronoun_of(first):
        # `The sales team pays him` is about the coach that that team has.
        if dependent and first.description and first.description.head(first) == noun:
            bridged = Referent()
            own = copied(
                DRS([x for x in then.referents if x is not dependent], then.conditions),
                {variable: first, dependent: bridged},
            )
            bridged.description = own
            yield "", copied(clause, {pronoun: bridged})
        elif roles and roles[0].arguments[-1] is not pronoun and not is_plural:
            return
        elif roles and roles[0].arguments[-1] is not pronoun:
            yield "about-each", copied(clause, {pronoun: variable})
            if dependent:
                yield "about-each-one's", copied(clause, {pronoun: dependent})
        if not roles or roles[0].arguments[-1] is not pronoun:
            return
    if is_plural and dependent and _has_two_roles(clause.conditions, pronoun):
        both = copied(clause, {pronoun: dependent})
        for role in both.conditions:
            if role.arguments[1:] == [dependent] and sentence.is_a(role.name, "subject role"):
                role.arguments[-1] = variable
        yield "about-each", both
        return
    if is_plural:
        yield (
            "about-each",
            copied(clause, {pronoun: variable, **dict.fromkeys(others, dependent or variable)}),
        )
    if (
        dependent
        and not (is_plural and others)
        and gender.of_pronoun(pronoun_of(pronoun)) != "reflexive"
    ):
        yield (
            "about-each-one's",
            copied(clause, {pronoun: dependent, **dict.fromkeys(others, variable)}),
        )


def _noun_left_out(sentence: Sentence, drs: DRS, word: Condition) -> bool:
    """After `Kim owns a red car`, `Lee owns a blue one` and `Lee owns two` are about cars."""
    referent, is_a = word.subject, sentence.is_a
    if referent.is_event or referent.name or "captions" in sentence.conventions:
        return False
    about = drs.about(referent)
    if about[0] is not word or any(
        each.inner() or is_a(each.name, "genitive role")
        for each in about
        if (each.arguments != [referent] and not is_a(word.name, "pro-noun word")) or each.inner()
    ):
        return False
    uses = [
        (d, c)
        for _, d, c in walk(sentence.root)
        if c.arguments[1:] == [referent] and c.subject.is_event
    ]
    uses = [(d, c) for d, c in uses if not is_a(d.head(c.subject), "adjective word")]
    if not uses or any(
        is_a(c.name, "genitive role") and not is_a(c.name, "prenominal role") for c in about
    ):
        return False
    home, role = uses[-1]
    for text in sentence.root, *reversed(sentence.context):
        nouns = []
        for _, inner, each in walk(text):
            if each is role:
                break
            if each.name == role.name and isinstance(other := each.arguments[-1], Referent):
                is_parallel = inner.head(each.subject) == home.head(role.subject)
                noun = next((w for d in nested(text) for w in d.words(other)), "")
                if (
                    (is_parallel or about[1:])
                    and noun
                    and other is not referent
                    and not pronoun_of(other)
                ):
                    nouns += [] if is_a(noun, NUMERAL) or is_a(noun, "pro-noun word") else [noun]
        if nouns:
            drs.replace(
                [word],
                Condition(nouns[-1], referent),
                *[word] * (not is_a(word.name, "pro-noun word")),
            )
            return True
    sentence.looks_back_for.add("")
    return False


def maximal_plurals(problem: Problem) -> Axioms:
    """`The dogs bark` may be about all dogs, and `they` after `Kim owns some dogs` all of Kim's."""
    if IF not in problem.hypothesis.index or "captions" in problem.hypothesis.conventions:
        return
    for number, premise in enumerate(problem.premises):
        root = premise.root
        if not premise.final_classes.isdisjoint(_TOGETHER) or any(
            is_count(c) for c in root.conditions
        ):
            continue
        for plural in {
            x: None
            for c in root.conditions
            for x in c.arguments
            if isinstance(x, Referent) and x.description
        }:
            member = Referent()
            given = _kind_of(problem, number, plural, member)
            if not given or given.head(member) not in problem.hypothesis.index:
                continue
            uses = [each for each in root.conditions if plural in each.arguments]
            said = [
                c
                for each in uses
                for c in (root.about(each.subject) if each.subject.is_event else [each])
            ]
            subjects = [c.arguments[-1] for c in said if premise.is_a(c.name, "subject role")]
            # A group gets the credit for what some of it do: `the voters chose Kim`.
            if not pronoun_of(plural) and (plural in subjects or not subjects):
                continue
            apart = [plural, *[x for x in subjects if isinstance(x, Referent)]]
            clause = with_descriptions(
                DRS(root.referents, [c for c in root.conditions if plural not in c.arguments]),
                said,
                apart,
            )
            clause.referents = [each for each in clause.referents if each.is_indefinite]
            rule = DRS([], [Condition(IF, given, copied(clause, {plural: member}))])
            if type_ := supposing(problem.premises[max(number - 1, 0) : number + 1], rule):
                yield f"premise-{number + 1}-is-about-every-{given.head(member)}", type_


def _kind_of(problem: Problem, number: int, plural: Referent, member: Referent) -> DRS | None:
    """That `member` is one of those that a definite or a pronoun is about."""
    text, premise = plural.description or DRS(), problem.premises[number]
    if premise.is_a(pronoun_of(plural), "plural pronoun") and number:
        root = problem.premises[number - 1].root
        found = [each for each in root.referents if PLURAL in each.features and each.is_indefinite]
        if len(found) != 1:
            return None
        plural, said = found[0], connected(root.conditions, found[0])
        text = DRS(
            [
                x
                for x in root.referents
                if x in mentions(said) and x.is_indefinite and x is not plural
            ],
            said,
        )
    elif PLURAL not in plural.features:
        return None
    given = copied(
        DRS(text.referents, [c for c in text.conditions if not _is_number_of(c, plural)]),
        {plural: member},
    )
    return DRS([member, *given.referents], given.conditions)


def _is_number_of(condition: Condition, plural: Referent) -> bool:
    return plural in condition.arguments and (is_count(condition) or condition.name in FEATURES)


REWRITES = (
    Rewrite("noun-left-out", ("pro-noun word", NUMERAL), _noun_left_out),
    Rewrite("split-antecedent", ("plural pronoun",), _split),
    Rewrite("quantified-antecedent", ("plural pronoun", "singular pronoun"), _telescoped),
)
