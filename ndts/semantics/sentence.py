"""One sentence as the rewrites see it, with the edits that have to look at all of it."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ndts.dts.terms import ENTITY, Term
from ndts.semantics.drs import (
    DRS,
    IF,
    NOT,
    OR,
    Condition,
    Link,
    Referent,
    mentions,
    nested,
    referents_in,
)
from ndts.semantics.number import FEATURES, lift_features, state_features
from ndts.semantics.translation import HigherOrderError, Reader, to_type
from ndts.semantics.vocabulary import Vocabulary

Axioms = Iterator[tuple[str, Term]]  # each with its name


class Rewrite(NamedTuple):
    """`apply` is tried on each condition of one of the `classes`, and tells whether it applied."""

    name: str
    classes: tuple[str, ...]
    apply: "Callable[[Sentence, DRS, Condition], bool]"
    convention: str = ""  # the one that must be on, if the rewrite is not always true


class Sentence:
    """`context` has the sentences before it, if it needs them, with only their anaphora resolved.

    A type that has no DRS, as from a user's higher-order template, is left as it is.
    """

    def __init__(
        self,
        meaning: Term,
        vocabulary: Vocabulary,
        conventions: frozenset[str],
        is_premise: bool,
        context: Sequence[DRS] = (),
    ) -> None:
        self.vocabulary, self.conventions = vocabulary, conventions
        self.is_premise, self.context, self._meaning = is_premise, context, meaning
        # Something in it wants an antecedent from the sentences before, if they have one of these
        # conditions or demonstratives. The empty name stands for any.
        self.looks_back_for: set[str] = set()
        self.demonstratives: set[str] = set()
        # For what a proof may assume: each choice of readings, the events that `too` is about, and
        # the numbers of definites.
        self.ambiguities: list[tuple[Condition, dict[str, DRS]]] = []
        self.additives: list[Referent] = []
        self.totals: dict[Referent, int] = {}
        self.rewrites: dict[str, None] = {}
        self.conventions_used: dict[str, None] = {}
        reader = Reader(vocabulary.terms_for("definitions", conventions))
        try:
            self.root = reader.drs(meaning)
        except HigherOrderError:
            self.root, reader.unfolded = DRS(), []
        self._markers = len(lift_features(self.root, vocabulary))
        for word in reader.unfolded:
            self._record(f"{word}-unfolded", vocabulary.conventions.get(("definitions", word), ""))

    def unrewritten(self) -> "Sentence":
        arguments = self.vocabulary, self.conventions, self.is_premise, self.context
        return Sentence(self._meaning, *arguments)

    def rewrite(self, rewrites: Sequence[Rewrite]) -> None:
        self.apply(rewrites)
        if (self._markers or self.context) and state_features(self) < self._markers:
            is_loose = "captions" in self.conventions and not self.is_premise
            self._record("inclusive-plural", "captions" if is_loose else "")

    def apply(self, rewrites: Sequence[Rewrite]) -> None:
        classes_of, present = self.vocabulary.classes_of, self.classes()
        for name, classes, apply, convention in rewrites:
            if present.isdisjoint(classes) or (convention and convention not in self.conventions):
                continue
            has_applied = False
            for drs in nested(self.root):
                for each in [
                    c for c in drs.conditions if not classes_of(c.name).isdisjoint(classes)
                ]:
                    if each in drs.conditions and apply(self, drs, each):
                        has_applied = True
            if has_applied:
                self._record(name, convention)
                present = self.classes()
        if self.rewrites or self.conventions_used:
            self._tidy()

    def _record(self, name: str, convention: str) -> None:
        (self.conventions_used if convention else self.rewrites)[convention or name] = None

    def uses_convention(self, name: str) -> bool:
        """Whether it is on. A rewrite asks only where the answer changes the type."""
        if name in self.conventions:
            self.conventions_used[name] = None
        return name in self.conventions

    @cached_property
    def type(self) -> Term:
        """After the rewrites."""
        return to_type(self.root) if self.rewrites or self.conventions_used else self._meaning

    @cached_property
    def index(self) -> dict[str, list[Condition]]:
        """Its conditions by name, after the rewrites."""
        index: dict[str, list[Condition]] = {}
        for condition in self.conditions():
            index.setdefault(condition.name, []).append(condition)
        return index

    @cached_property
    def operations(self) -> list[Condition]:
        """Its predicates that take a clause, after the rewrites."""
        predicates = [each for name, each in self.index.items() if name not in (NOT, IF, OR)]
        return [each for conditions in predicates for each in conditions if each.clauses()]

    @cached_property
    def by_arity(self) -> dict[int, list[Condition]]:
        found: dict[int, list[Condition]] = {}
        for conditions in self.index.values():
            for condition in conditions:
                found.setdefault(len(condition.arguments), []).append(condition)
        return found

    @cached_property
    def final_classes(self) -> set[str]:
        return set().union(*map(self.vocabulary.classes_of, self.index))

    @cached_property
    def heads(self) -> dict[Referent, str]:
        """The noun or verb of each referent that has one, after the rewrites."""
        heads: dict[Referent, str] = {}
        for drs in nested(self.root):
            for referent in drs.referents:
                if word := (referent.description or drs).head(referent):
                    heads[referent] = word
        for condition in self.conditions():
            if len(condition.arguments) == 1 and (inner := condition.subject.description):
                heads.setdefault(condition.subject, inner.head(condition.subject) or condition.name)
        return heads

    def conditions(self) -> list[Condition]:
        return [c for drs in nested(self.root) for c in drs.conditions if c.name not in FEATURES]

    def classes(self) -> set[str]:
        names = {condition.name for drs in nested(self.root) for condition in drs.conditions}
        return set().union(*map(self.vocabulary.classes_of, names))

    def is_a(self, word: str, *kinds: str) -> bool:
        """Whether the word is in any of these classes."""
        return not self.vocabulary.classes_of(word).isdisjoint(kinds)

    def role(self, drs: DRS, event: Referent, kind: str) -> Referent | None:
        return drs.role(event, self.vocabulary.word_class(kind))

    def links(self, drs: DRS, kind: str) -> list[Link]:
        """The relations of a DRS that are of a class, such as `subject role`."""
        return drs.links(self.vocabulary.word_class(kind))

    def words(self, referent: Referent) -> list[str]:
        """Its one-place predicates, wherever they stand. Those of its description come first."""
        own = referent.description.words(referent) if referent.description else []
        others = [drs for drs in nested(self.root) if drs is not referent.description]
        return own + [word for drs in others for word in drs.words(referent)]

    def noun(self, referent: Referent) -> str:
        return next(iter(self.words(referent)), "")

    def uses(self, referent: Referent) -> list[Condition]:
        return [each for each in self.conditions() if referent in each.arguments]

    def is_denied(self, drs: DRS) -> bool:
        """Whether a negation stands right over it."""
        return any(each.name == NOT and each.arguments[0] is drs for each in self.conditions())

    def merge(self, old: Referent, new: Referent) -> None:
        """Put `new` for the variable `old`. It must be bound wherever that is."""
        for drs in nested(self.root):
            drs.referents = [each for each in drs.referents if each is not old]
            for condition in drs.conditions:
                condition.arguments = [new if a is old else a for a in condition.arguments]

    def extract(self, drs: DRS, conditions: Sequence[Condition]) -> DRS:
        """Take conditions out of a DRS, with the indefinites that only they have."""
        drs.conditions = [each for each in drs.conditions if each not in conditions]
        own = mentions(conditions) - referents_in(self.root)
        taken = DRS([each for each in drs.referents if each in own], list(conditions))
        drs.referents = [each for each in drs.referents if each not in own]
        return taken

    def remove(self, conditions: Container[Condition]) -> None:
        """Take conditions out, wherever they stand."""
        for drs in nested(self.root):
            drs.conditions = [each for each in drs.conditions if each not in conditions]

    def deny(self, drs: DRS, conditions: Sequence[Condition]) -> None:
        denied = self.extract(drs, conditions)
        drs.conditions.append(Condition(NOT, denied))

    def _tidy(self) -> None:
        """Drop the variables of which nothing is said any more, and conditions that ask nothing."""
        used = referents_in(self.root)
        for drs in reversed(nested(self.root)):
            drs.referents = [each for each in drs.referents if each in used]
            for condition in [each for each in drs.conditions if each.name == IF]:
                given, then = condition.clauses()
                if not given.conditions and not given.referents:
                    drs.splice(condition, then)


class Problem:
    """Some rewritten sentences, the hypothesis last."""

    def __init__(self, sentences: Sequence[Sentence], texts: Sequence[str] = ()) -> None:
        self.texts = texts if len(texts) == len(sentences) else ()
        self.sentences, self.vocabulary = sentences, sentences[-1].vocabulary
        self.premises, self.hypothesis = sentences[:-1], sentences[-1]
        self.index: dict[str, list[tuple[Sentence, Condition]]] = {}
        for sentence in sentences:
            for name, conditions in sentence.index.items():
                self.index.setdefault(name, []).extend((sentence, each) for each in conditions)

    def words_of(self, kind: str) -> list[str]:
        return [word for word in self.index if kind in self.vocabulary.classes_of(word)]

    def conditions(self, name: str) -> list[Condition]:
        return [condition for _, condition in self.index.get(name, ())]

    def has(self, word: str, of_events: bool = False) -> bool:
        """Whether it is a one-place predicate of the problem."""
        return any(
            len(each.arguments) == 1 and each.subject.is_event == of_events
            for each in self.conditions(word)
        )

    @cached_property
    def names(self) -> dict[str, list[Condition]]:
        """The names of individuals, each with the conditions that it is an argument of."""
        names: dict[str, list[Condition]] = {}
        for relation, found in self.index.items():
            last = -1 if "label relation" in self.vocabulary.classes_of(relation) else None
            for _, condition in found:
                for argument in condition.arguments[:last]:
                    if isinstance(argument, Referent) and argument.name and argument.sort is ENTITY:
                        names.setdefault(argument.name, []).append(condition)
        return names
