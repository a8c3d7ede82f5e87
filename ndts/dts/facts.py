"""The facts that follow from a type by Σ-elimination alone, and two views of them.

Nothing under a Π, a negation or a sum is a fact, nor anything inside an argument that is itself a
proposition. A fact about `π1(@A)` brings the facts of `A` with it, as `π2(@A)` proves them.
Facts are tenseless.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from ndts.dts.normalise import Applied, Formed, Quantified, Value, evaluate, project, quote
from ndts.dts.printer import show_name
from ndts.dts.terms import ENTITY, EVENT, Const, Eq, Pair, Proj, Sigma, Term, Underspecified

# For each grammar, the roles that become positions, in the order of those positions.
_FRAMES = (("が", "を", "に"), ("subj", "obj", "iobj"))
CORE_ROLES = frozenset(role for frame in _FRAMES for role in frame)
# lightblue writes a word with its reading, and a verb also with its cases: 食べる/たべる/ガヲ.
_LIGHTBLUE_WORD = re.compile("[^/]+/[ぁ-ヿ]")
_LIGHTBLUE_VERB = re.compile(".+/[ガヲニトヨ]+$")
_LIGHTBLUE_PAST = "＃タ"
# Tense and aspect, which are no facts. The first are said of an event, and the others of a
# predication that has none, as in `PastState(ill(kim))`. `Continuous` is Japanese ている.
EVENT_MARKS = ("Past", "Present", "Perfect", "Progressive", "Continuous", "Resultative", "Habitual")
STATE_MARKS = ("PastState", "PerfectState")
TENSE_MARKS = frozenset(EVENT_MARKS + STATE_MARKS)
# Number, definiteness and focus are no facts either.
_MARKS = TENSE_MARKS | {"Plural", "Partial", "Definite", "Cleft", "Also", "Even", "Near", "Far"}


class Entity(NamedTuple):
    """An individual or an event.

    A constant has only a `name`. Anything else belongs to one sentence, in which `variable` (such
    as `x0` or `e1`) tells it apart, and is named by the noun or verb that describes it, if any.
    """

    variable: str | None
    name: str | None

    @property
    def is_event(self) -> bool:
        return self.variable is not None and self.variable.startswith("e")

    def __str__(self) -> str:
        return self.variable or show_name(self.name or "")


class Fact(NamedTuple):
    predicate: str
    arguments: tuple[Entity, ...]

    def __str__(self) -> str:
        arguments = f"({','.join(map(str, self.arguments))})" if self.arguments else ""
        return show_name(self.predicate) + arguments


def extract_facts(meaning: Term) -> list[Fact]:
    """The atomic facts of a closed, well-typed meaning, in order and without repeats.

    Entities that the meaning equates are one. The first one-place fact about an entity names it.
    lightblue's nouns take a state before their entity, so a two-place fact whose first argument
    stands in no other fact names its second argument likewise, where nothing else does.
    Of several in one noun phrase, the last is its head. lightblue's events have no name.
    """
    return _Extraction(meaning).facts()


def names_its_entity(fact: Fact) -> bool:
    """Whether the fact says no more than what its last argument is called."""
    if not fact.arguments:
        return False
    *states, entity = fact.arguments
    unnamed_state = len(states) == 1 and states[0].name is None
    return bool(entity.variable and entity.name == fact.predicate and (not states or unnamed_state))


def positional_facts(facts: Sequence[Fact]) -> list[Fact]:
    """Fold each event's core roles into its verb: 歌う(e) and が(e,太郎) become 歌う(e,太郎).

    Positions are filled from the left. A role after an omitted one, or one with two bearers, stays
    a fact of its own, so that a position always means the same role.
    """
    return reduce(_fold_roles, _FRAMES, list(facts))


def _fold_roles(facts: list[Fact], core_roles: Sequence[str]) -> list[Fact]:
    bearers: dict[tuple[str, Entity], list[Entity]] = {}
    for predicate, arguments in facts:
        if predicate in core_roles and len(arguments) == 2:
            bearers.setdefault((predicate, arguments[0]), []).append(arguments[1])
    folded: dict[Fact, Fact | None] = {}
    for fact in facts:
        if len(fact.arguments) != 1 or not names_its_entity(fact):
            continue
        event, *_ = positions = list(fact.arguments)
        for role in core_roles:
            if not event.is_event or len(found := bearers.get((role, event), [])) != 1:
                break
            positions += found
            folded[Fact(role, (event, found[0]))] = None
        folded[fact] = Fact(fact.predicate, tuple(positions))
    return [kept for fact in facts if (kept := folded.get(fact, fact))]


def show_facts(facts: Iterable[Fact]) -> str:
    return " ".join(map(str, facts))


_Atom = tuple[str, tuple[str, ...]]


class _Extraction:
    """Opens Σ types. Each bound individual becomes a constant, which `self.variables` lists."""

    def __init__(self, meaning: Term) -> None:
        self.variables: dict[str, str] = {}
        self.counts = {"x": 0, "e": 0}
        self.presupposed: dict[Term, Value] = {}
        self.atoms: list[_Atom] = []
        self.merged: dict[str, str] = {}
        self.restrictors: dict[str, list[_Atom]] = {}
        self._assume(evaluate(meaning))

    def _assume(self, type_: Value) -> Value:
        """Record what a proof of `type_` gives, and return such a proof."""
        if type_ is ENTITY or type_ is EVENT:
            letter = "x" if type_ is ENTITY else "e"
            variable = f"{letter}{self.counts[letter]}"
            self.counts[letter] += 1
            self.variables[f"\0{variable}"] = variable
            return Const(f"\0{variable}")
        if isinstance(type_, Quantified) and type_.former is Sigma:
            first = self._assume_phrase(type_.domain)
            return Formed(Pair, (first, self._assume(type_.body(first))))
        if isinstance(type_, Formed) and type_.former is Eq:
            self._equate(type_.parts[1:])
        elif isinstance(type_, Applied) and (mark := _mark(type_)):
            if mark in STATE_MARKS:
                self._assume(type_.argument)
        elif isinstance(type_, Applied | Const):
            self._record(type_)
        return _PROOF

    def _assume_phrase(self, type_: Value) -> Value:
        """As `_assume`, for a type that may be a noun phrase: an entity with its restrictor."""
        start = len(self.atoms)
        proof = self._assume(type_)
        if isinstance(proof, Formed) and isinstance(proof.parts[0], Const):
            self.restrictors[proof.parts[0].name] = self.atoms[start:]
        return proof

    def _record(self, atom: Value) -> None:
        arguments = []
        while isinstance(atom, Applied):
            arguments.append(self._individual(atom.argument))
            atom = atom.function
        if isinstance(atom, Const) and atom is not _PROOF and all(arguments):
            self.atoms.append((atom.name, tuple(arguments)))

    def _equate(self, sides: Sequence[Value]) -> None:
        left, right = (self._representative(self._individual(side)) for side in sides)
        if left and right and left != right:
            if right in self.variables:
                self.merged[right] = left
            elif left in self.variables:
                self.merged[left] = right

    def _representative(self, name: str) -> str:
        while name in self.merged:
            name = self.merged[name]
        return name

    def _individual(self, argument: Value) -> str:
        """The constant that an argument stands for; empty for a proposition or a proof."""
        resolved = self._resolve(argument)
        return resolved.name if isinstance(resolved, Const) else ""

    def _resolve(self, value: Value) -> Value:
        if isinstance(value, Formed) and value.former is Proj and value.side:
            return project(value.side, self._resolve(value.parts[0]))
        if isinstance(value, Formed) and value.former is Underspecified:
            key = quote(value)
            # A bare `@entity` says nothing that would make two of them the same.
            if key not in self.presupposed or value.parts[0] is ENTITY:
                self.presupposed[key] = self._assume_phrase(value.parts[0])
            return self.presupposed[key]
        return value

    def facts(self) -> list[Fact]:
        atoms = dict.fromkeys(
            (predicate, tuple(map(self._representative, arguments)))
            for predicate, arguments in self.atoms
        )
        names = _descriptions(list(atoms), self.restrictors)

        def entity(key: str) -> Entity:
            variable = self.variables.get(key)
            return Entity(variable, names.get(key) if variable else key)

        return [Fact(predicate, tuple(map(entity, keys))) for predicate, keys in atoms]


_PROOF = Const("")


def _mark(atom: Applied) -> str:
    head = atom.function
    return head.name if isinstance(head, Const) and head.name in _MARKS else ""


def _descriptions(atoms: Sequence[_Atom], restrictors: Mapping[str, list[_Atom]]) -> dict[str, str]:
    """The name of each entity that has one."""
    events = {
        keys[0]
        for predicate, keys in atoms
        if keys
        and (predicate == _LIGHTBLUE_PAST or (keys[1:] and _LIGHTBLUE_WORD.match(predicate)))
    }
    names = {keys[0]: predicate for predicate, keys in reversed(atoms) if len(keys) == 1}
    for entity, noun in _nouns_with_states(atoms, restrictors).items():
        # A feature such as ＃男 names an entity only if no noun does.
        if entity not in names or (names[entity][:1] == "＃" and _LIGHTBLUE_WORD.match(noun)):
            names[entity] = noun
    return {key: name for key, name in names.items() if key not in events}


def _nouns_with_states(
    atoms: Sequence[_Atom], restrictors: Mapping[str, list[_Atom]]
) -> dict[str, str]:
    mentions = Counter(key for _, keys in atoms for key in keys)
    nouns: dict[str, str] = {}
    for predicate, keys in atoms:
        has_state = len(keys) == 2 and keys[0].startswith("\0") and mentions[keys[0]] == 1
        is_noun = has_state and not _LIGHTBLUE_VERB.match(predicate)
        if is_noun and (keys[1] not in nouns or (predicate, keys) in restrictors.get(keys[1], ())):
            nouns[keys[1]] = predicate
    return nouns
