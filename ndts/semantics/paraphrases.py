"""Axioms that join two ways of saying one thing, where premise and hypothesis differ in them.

A lexicon writes each as a schema: binders, shared conditions, and then `alike(ONE, OTHER)` or
`gives(ONE, OTHER)`. It is instantiated for the very words that one side puts in the first way and
the other side in the second. A constant in upper case stands for a word:

    N, M, V         the noun or verb of a referent, or its name
    other letters   any word
    POSTURE_VERB    any word of the class `posture verb`
    Nする           the word that `N` has been, with an ending

A negated condition only rules a match out, and is no part of the axiom.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from ndts.dts import Term
from ndts.semantics.drs import DRS, IF, NOT, Argument, Condition, Property, Referent, copied, nested
from ndts.semantics.sentence import Axioms, Problem, Sentence
from ndts.semantics.translation import HigherOrderError, Reader, to_type

_is_variable = cache(re.compile("[A-Z][A-Z_]*").fullmatch)
_derived = cache(re.compile("([A-Z])([^\\x00-\\x7f]+)").fullmatch)
_HEADS = ("N", "M", "V")
_NAMED = "\0"  # before a name that stands in the place of a noun

Words = dict[str, str]  # the word for each variable
Places = dict[Referent, Argument]  # the sentence's argument for each of the schema's referents


class Schema:
    """Raises `ValueError` for a term that is not laid out as one."""

    def __init__(self, term: Term) -> None:
        try:
            conditions = Reader().drs(term).conditions
        except HigherOrderError:
            conditions = []
        match conditions:
            case [Condition(arguments=[DRS() as shared, DRS(conditions=[last])]) as rule] if (
                rule.name == IF and last.name in ("alike", "gives") and len(last.clauses()) == 2
            ):
                self.shared, self.sides = shared, last.clauses()
            case _:
                raise ValueError("a paraphrase ends in alike(ONE,OTHER) or gives(ONE,OTHER)")
        self.is_symmetric = last.name == "alike"
        self.patterns = [_Pattern([*side.conditions, *shared.conditions]) for side in self.sides]
        self.instances = lru_cache(maxsize=4096)(self._instances)

    def matches(self, one: Sequence[Sentence], other: Sequence[Sentence]) -> Iterator[Words]:
        """The words that `one` puts in the first way, and `other` in the second."""
        (first, one), (second, other) = zip(self.patterns, (one, other), strict=True)
        if second.selectivity > first.selectivity:
            first, one, second, other = second, other, first, one
        if not (sentences := [each for each in one if first.fits(each)]):
            return
        others = [each for each in other if second.fits(each)]
        for sentence in sentences if others else ():
            for words in first.matches(sentence, {}):
                for each in others:
                    yield from second.matches(each, words)

    def _instances(self, words: tuple[tuple[str, str], ...]) -> list[Term]:
        found = []
        for known, wanted in (self.sides, self.sides[::-1])[: 1 + self.is_symmetric]:
            referents = [*self.shared.referents, *known.referents]
            given = DRS(referents, [*known.conditions, *self.shared.conditions])
            rule = copied(DRS([], [Condition(IF, given, wanted)]))
            _fill(rule, dict(words))
            found.append(to_type(rule))
        return found


def _spelt(name: str, words: Words) -> str:
    if derived := _derived(name):
        return words.get(derived[1], "") + derived[2]
    return words.get(name, name)


def _fill(rule: DRS, words: Words) -> None:
    for drs in nested(rule):
        drs.conditions = [each for each in drs.conditions if each.name != NOT]
        for each in drs.conditions:
            each.name = _spelt(each.name, words)
            for at, argument in enumerate(each.arguments):
                if isinstance(argument, Referent) and argument.name in words:
                    each.arguments[at] = Referent(name=words[argument.name])
        drs.conditions = [each for each in drs.conditions if not each.name.startswith(_NAMED)]


class _Pattern:
    def __init__(self, conditions: Sequence[Condition]) -> None:
        self.guards = [_Pattern(c.clauses()[0].conditions) for c in conditions if c.name == NOT]
        waiting = [each for each in conditions if each.name != NOT]
        names = {each.name for each in waiting if not _derived(each.name)}
        self.constants = {name for name in names if not _is_variable(name)}
        self.classes = {n: n.lower().replace("_", " ") for n in names - self.constants if n[1:]}
        # A pattern that needs the word of another can't be matched first.
        self.selectivity = (
            len(names) == len({c.name for c in waiting}),
            len(self.constants),
            len(waiting),
        )
        # The most selective atom comes first, and then always one that is joined to those before.
        self.atoms: list[Condition] = []
        while waiting:
            seen = [argument for each in self.atoms for argument in each.arguments]
            best = min(
                waiting,
                key=lambda each: (
                    each.name in _HEADS and each.subject not in seen,
                    not any(argument in seen for argument in each.arguments),
                    each.name not in self.classes,
                    each.name not in self.constants,
                ),
            )
            waiting.remove(best)
            self.atoms.append(best)

    def fits(self, sentence: Sentence) -> bool:
        return self.constants <= sentence.index.keys() and sentence.final_classes.issuperset(
            self.classes.values()
        )

    def matches(self, sentence: Sentence, words: Words) -> Iterator[Words]:
        for found, places in self._extend(sentence, self.atoms, words, {}):
            if not any(any(g._extend(sentence, g.atoms, found, places)) for g in self.guards):
                yield found

    def _extend(
        self, sentence: Sentence, atoms: Sequence[Condition], words: Words, places: Places
    ) -> Iterator[tuple[Words, Places]]:
        if not atoms:
            yield words, places
            return
        atom = atoms[0]
        subject = places.get(atom.subject)
        for fact in self._candidates(sentence, atom, words, places):
            if subject is not None and fact.arguments[0] is not subject:
                continue
            new_words, new_places = dict(words), dict(places)
            if _unify(atom, fact, new_words, new_places):
                yield from self._extend(sentence, atoms[1:], new_words, new_places)

    def _candidates(
        self, sentence: Sentence, atom: Condition, words: Words, places: Places
    ) -> Sequence[Condition]:
        if atom.name in _HEADS:
            known = places.get(atom.subject)
            heads = [known] if isinstance(known, Referent) else list(sentence.heads)
            named = [(_NAMED + e.name if e.name else sentence.heads.get(e), e) for e in heads]
            return [Condition(word, each) for word, each in named if word]
        if atom.name in words or not _is_variable(atom.name):
            return sentence.index.get(_spelt(atom.name, words), ())
        facts = sentence.by_arity.get(len(atom.arguments), [])
        kind = self.classes.get(atom.name)
        return [each for each in facts if sentence.is_a(each.name, kind)] if kind else facts


def _unify(atom: Condition, fact: Condition, words: Words, places: Places) -> bool:
    """Extends `words` and `places`. Two referents of a schema are never one of the sentence."""
    if len(atom.arguments) != len(fact.arguments) or not _same_word(atom.name, fact.name, words):
        return False
    for pattern, argument in zip(atom.arguments, fact.arguments, strict=True):
        if isinstance(pattern, Referent) and isinstance(argument, Referent):
            if pattern.name:
                fits = bool(argument.name) and _same_word(pattern.name, argument.name, words)
            elif pattern in places:
                fits = places[pattern] is argument
            else:
                fits = pattern.sort is argument.sort and argument not in places.values()
                places[pattern] = argument
        elif isinstance(pattern, Property) and isinstance(argument, Property):
            places[pattern.referent] = argument.referent
            pairs = zip(pattern.body.conditions, argument.body.conditions, strict=False)
            fits = len(pattern.body.conditions) == len(argument.body.conditions) and all(
                _unify(*pair, words, places) for pair in pairs
            )
        else:
            fits = False
        if not fits:
            return False
    return True


def _same_word(pattern: str, word: str, words: Words) -> bool:
    if _is_variable(pattern):
        return words.setdefault(pattern, word) == word
    return _spelt(pattern, words) == word


def instances(name: str, schema: Schema, problem: Problem) -> Axioms:
    sides = problem.premises, [problem.hypothesis]
    for one, other in sides, sides[::-1]:
        for words in schema.matches(one, other):
            label = "-".join([name, *(word.lstrip(_NAMED) for _, word in sorted(words.items()))])
            types = schema.instances(tuple(sorted(words.items())))
            yield from zip((label, f"{label}-converse"), types, strict=False)
