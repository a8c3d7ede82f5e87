"""Which word of its sentence each name of a formula comes from."""

from collections import defaultdict
from itertools import count, product

from ndts.encoding.parsing.spelling import Spellings
from ndts.logic.formula import Apply, Binder, Equal, Formula, free_names, map_parts, subformulas

_ANCHOR = "\0"  # no name that was read can start so
_MAX_CHOICES = 256
_ROUNDS = 2
_UNUSED_WORD = 100
_NEIGHBOUR = 0.25


def anchor_name(position: int) -> str:
    return f"{_ANCHOR}{position}"


def anchor_position(name: str) -> int | None:
    return int(name[1:]) if name.startswith(_ANCHOR) else None


def anchor(words: list[str], formula: Formula, spellings: Spellings) -> Formula:
    """The formula with an anchor for each copied name. No two binders may share a variable.

    Where a word repeats, all its places are used, and names about one variable stay close.
    """
    candidates = defaultdict(list)
    for position, word in enumerate(words):
        for name in spellings.get(word, ()):
            candidates[name].append(position)
    copied = free_names(formula) & candidates.keys()
    uses: dict[str, list[int]] = defaultdict(list)
    numbers = count()

    def number(part: Formula) -> Formula:
        if not isinstance(part, str):
            return map_parts(number, part)
        if part not in copied:
            return part
        uses[part].append(use := next(numbers))
        return anchor_name(use)

    numbered = number(formula)
    places = {
        use: candidates[name][turn % len(candidates[name])]
        for name in uses
        for turn, use in enumerate(uses[name])
    }
    doubtful = [
        name for name in uses if 1 < len(candidates[name]) ** len(uses[name]) <= _MAX_CHOICES
    ]
    ties = _ties(numbered) if doubtful else {}
    for name in doubtful * _ROUNDS:
        options = [
            places | dict(zip(uses[name], choice, strict=True))
            for choice in product(candidates[name], repeat=len(uses[name]))
        ]
        places = min([places, *options], key=lambda each: _cost(each, ties))

    def place(part: Formula) -> Formula:
        if not isinstance(part, str):
            return map_parts(place, part)
        use = anchor_position(part)
        return part if use is None else anchor_name(places[use])

    return place(numbered)


def _ties(formula: Formula) -> dict[tuple[int, int], float]:
    """How strongly two uses belong together: by a variable, or by two that an atom joins."""
    bound = {part.variable for part in subformulas(formula) if isinstance(part, Binder)}
    atoms = [free_names(part) for part in subformulas(formula) if isinstance(part, Apply | Equal)]
    about = {
        use: names & bound
        for names in atoms
        for use in map(anchor_position, names)
        if use is not None
    }
    ties = {}
    for one, other in product(about, repeat=2):
        if one < other and about[one] & about[other]:
            ties[one, other] = 1.0
        elif one < other and any(names & about[one] and names & about[other] for names in atoms):
            ties[one, other] = _NEIGHBOUR
    return ties


def _cost(places: dict[int, int], ties: dict[tuple[int, int], float]) -> float:
    spread = sum(weight * abs(places[one] - places[other]) for (one, other), weight in ties.items())
    return spread - _UNUSED_WORD * len(set(places.values()))
