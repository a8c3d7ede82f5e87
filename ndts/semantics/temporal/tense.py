"""Tense and aspect.

While a sentence is rewritten they are features of its events, which a copy keeps and no rule has to
step over. Then they become conditions again, of which the main ones are:

    Past(e), Present(e)   a perfect is past; Japanese has no future but its present
    Progressive(e)        it is, or was, going on; ている is `Continuous`, which a result is too
    Complete(e)           it is past, and came to its end
"""

from collections.abc import Callable

from ndts.dts.facts import EVENT_MARKS, STATE_MARKS
from ndts.semantics.drs import (
    DRS,
    IF,
    NOT,
    OR,
    Condition,
    Property,
    Referent,
    copied,
    nested,
)
from ndts.semantics.sentence import Sentence
from ndts.semantics.temporal.features import (
    COMPLETE,
    HABITUAL,
    MARKS,
    ONGOING,
    PAST,
    PERFECT,
    PRESENT,
    TENSES,
    UNFINISHED,
    is_process,
)
from ndts.semantics.temporal.states import state_marks

Apply = Callable[[Sentence, DRS, Condition], bool]
_NAME = "tense-and-aspect"
_NONE, _NOW = frozenset[str](), frozenset({PRESENT})


def lift(sentence: Sentence) -> None:
    is_tenseless = "tenseless" in sentence.conventions
    is_scene = True  # whether all of it is going on now, as captions are taken to be
    for drs in nested(sentence.root):
        marks = [each for each in drs.conditions if each.name in EVENT_MARKS]
        states = [each for each in drs.conditions if each.name in STATE_MARKS]
        if marks or states:
            sentence.rewrites[_NAME] = None
            drs.conditions = [each for each in drs.conditions if each not in marks]
        for each in marks:
            each.subject.features |= {each.name}
        if not is_tenseless:
            continue
        for each in states:
            is_scene, clause = False, state_marks(each)[1]
            _unwrap(drs, each, clause)
        for event in {each.subject for each in marks}:
            is_verb = is_process(sentence, drs.head(event))
            is_scene &= event.features <= {PRESENT, *ONGOING}
            is_scene &= not (is_verb and event.features.isdisjoint(ONGOING))
            event.features = _NONE
    if not is_scene:
        sentence.uses_convention("tenseless")


def _unwrap(drs: DRS, condition: Condition, clause: DRS) -> None:
    """Put a clause, less its marks, in the place of a condition."""
    drs.referents += clause.referents
    drs.replace([condition], *[each for each in clause.conditions if each.name not in EVENT_MARKS])


def unless_tenseless(apply: Apply) -> Apply:
    return lambda sentence, *place: (
        "tenseless" not in sentence.conventions and apply(sentence, *place)
    )


def lower(sentence: Sentence) -> None:
    _Lowering(sentence).visit(sentence.root, _NOW, sentence.is_premise)


class _Lowering:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.seen: set[DRS] = set()

    def visit(
        self, drs: DRS, around: frozenset[str], is_given: bool | None, is_rule: bool = False
    ) -> None:
        """Write out the tense of each event. `around` is the tense of what governs the DRS.

        `is_given` tells whether a proof may use what it says or has to show it, and is None under
        an operator, where it does both.
        """
        if drs in self.seen:
            return
        self.seen.add(drs)
        own = _tenses(drs)
        around = own if len(own) == 1 else _NONE if own else around
        if is_given and self.sentence.is_premise:
            _restate_participles(drs)
        marks = {e: self._marks(drs, e, around, is_given, is_rule) for e in drs.events()}
        for referent in drs.referents:
            if referent.description:
                self._describe(referent)
        for condition in drs.conditions:
            self._visit_parts(condition, marks.get(condition.subject, around), around, is_given)
        for event, found in marks.items():
            drs.conditions += [Condition(mark, event) for mark in MARKS if mark in found]
            if found:
                self.sentence.rewrites[_NAME] = None

    def _visit_parts(
        self,
        condition: Condition,
        own: frozenset[str],
        around: frozenset[str],
        is_given: bool | None,
    ) -> None:
        opposite = None if is_given is None else not is_given
        for argument in condition.arguments:
            if isinstance(argument, Referent) and argument.description:
                self._describe(argument)
        if condition.name == IF:
            given, then = condition.clauses()
            main = _tenses(then)
            self.visit(given, main or around, opposite, is_rule=PAST not in main)
            self.visit(then, around, is_given)
        elif condition.name in (NOT, OR):
            for clause in condition.clauses():
                self.visit(clause, around, opposite if condition.name == NOT else is_given)
        else:
            for clause in condition.clauses():
                # What a verb takes is of that verb's time. A modal has a tense of its own.
                is_taken = condition.subject.is_event
                self.visit(clause, (own & TENSES or around) if is_taken else _NOW, None)
            # A scale or a class of comparison is of no time.
            for scale in [each.body for each in condition.arguments if isinstance(each, Property)]:
                for event in scale.events():
                    if not is_process(self.sentence, scale.head(event)):
                        event.features = _NONE
                self.visit(scale, _NONE, False)

    def _describe(self, referent: Referent) -> None:
        """Visit a description without a tense, so that it matches the earlier text in any tense."""
        if referent.description:
            self.visit(referent.description, _NONE, self.sentence.is_premise)

    def _marks(
        self,
        drs: DRS,
        event: Referent,
        around: frozenset[str],
        is_given: bool | None,
        is_rule: bool,
    ) -> frozenset[str]:
        sentence, verb = self.sentence, drs.head(event)
        marks = set(event.features) & {*MARKS, PERFECT}
        if PERFECT in marks:
            marks = marks - {PERFECT, PRESENT} | {PAST}
        # The present tense of a rule, as in `whoever pays gets a receipt`, covers all times.
        is_event = is_process(sentence, verb) and not sentence.is_a(verb, "atelic verb")
        if is_rule and is_event and marks == {PRESENT} and HABITUAL not in event.features:
            marks.clear()
        if marks.isdisjoint(TENSES):
            # A participle or an infinitive is of the time of its clause.
            if is_given is False:
                return frozenset(marks - ONGOING)
            marks |= around
            if is_given and sentence.is_a(verb, "adjective word"):
                marks.add(PRESENT)
        if UNFINISHED in event.features:
            if is_given is not False and not sentence.is_a(verb, "change verb"):
                marks.add(sentence.vocabulary.word("ongoing mark"))
        elif PAST in marks and is_process(sentence, verb) and marks.isdisjoint(ONGOING):
            marks.add(COMPLETE)
        return frozenset(marks)


def _restate_participles(drs: DRS) -> None:
    """Assert a definite's participle, so that it gets a tense: `the man wearing a hat left`."""
    for referent in list(drs.referents):
        own = referent.description
        is_tenseless = own and any(e.features.isdisjoint({PERFECT, *TENSES}) for e in own.events())
        if own and is_tenseless and own.head(referent):
            said = [each for each in own.conditions if each.arguments != [referent]]
            drs.conjoin(copied(DRS(own.referents, said), {referent: referent}))


def _tenses(drs: DRS) -> frozenset[str]:
    """Those of its own events, or else of those under its connectives."""
    own = _NONE.union(*[{PAST} if PERFECT in e.features else e.features for e in drs.events()])
    if own & TENSES:
        return own & TENSES
    parts = [each.clauses()[-1] for each in drs.conditions if each.name in (NOT, IF, OR)]
    return _NONE.union(*map(_tenses, parts))
