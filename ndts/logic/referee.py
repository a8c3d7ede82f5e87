"""Whether clauses form a proper DRS, by the conditions of Referee (van Noord et al. 2018).

Each name has one sort, each referent is introduced in a box that is accessible from where it is
used, accessibility has no cycle, and the boxes hang together.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ndts.logic.clauses import Clause
from ndts.logic.matching import is_constant

MAX_BOXES = 500
_SENSE = re.compile(r'"[nvar]\.\d\d"')
_BOX, _REFERENT, _TERM = "box", "referent", "term"
_INTRODUCERS = ("REF", "LAM", "IOTA")
# The sorts of the arguments of each operator that puts boxes inside its own.
_EMBEDDERS = {
    **dict.fromkeys(["NOT", "POS", "NEC", "DRS"], (_BOX,)),
    **dict.fromkeys(["IMP", "DUP", "DIS", "IFF"], (_BOX, _BOX)),
    **dict.fromkeys(["PRP", "Proposition"], (_REFERENT, _BOX)),
}
_SECOND_SEES_FIRST = ("IMP", "DUP")


class _ImproperError(Exception):
    pass


def has_senses(clauses: Iterable[Clause]) -> bool:
    """Whether it is in the style of the Parallel Meaning Bank, and not made from a formula."""
    return any(map(_is_concept, clauses))


def improperness(clauses: Sequence[Clause], senses: bool) -> str | None:
    """Why the clauses are no proper DRS, if so.

    With `senses`, a condition is a concept with its sense or has two arguments, as in the PMB.
    """
    try:
        _Structure(clauses, senses).check()
    except _ImproperError as error:
        return str(error)
    return None


def _is_concept(clause: Clause) -> bool:
    return len(clause) == 4 and _SENSE.fullmatch(clause[2]) is not None


class _Structure:
    def __init__(self, clauses: Sequence[Clause], senses: bool) -> None:
        self.senses = senses
        self.sorts: dict[str, str] = {}
        self.homes: dict[str, set[str]] = defaultdict(set)  # the boxes that introduce a referent
        self.uses: list[tuple[str, str]] = []
        self.nested: list[tuple[str, str]] = []  # a box, and one that is a part of it
        self.sees: dict[str, set[str]] = defaultdict(set)  # the boxes accessible from each
        for clause in clauses:
            self._add(clause)

    def _add(self, clause: Clause) -> None:
        box, symbol, *arguments = clause
        sorts = self._argument_sorts(clause)
        if len(sorts) != len(arguments):
            raise _ImproperError(f"{' '.join(clause)} has the wrong number of arguments")
        for name, sort in zip([box, *arguments], [_BOX, *sorts], strict=True):
            self._declare(name, sort)
        boxes = [name for name in arguments if self.sorts.get(name) == _BOX]
        referents = [name for name in arguments if self.sorts.get(name) == _REFERENT]
        if symbol in _INTRODUCERS:
            self.homes[referents[0]].add(box)
            return
        self.uses += [(box, referent) for referent in referents]
        for other in boxes:
            self.sees[other].add(box)
        if symbol in _EMBEDDERS:
            self.nested += [(box, inner) for inner in boxes]
        if symbol in _SECOND_SEES_FIRST:
            self.nested.append((boxes[0], boxes[1]))
        if len(boxes) == 2 and (symbol in _SECOND_SEES_FIRST or symbol not in _EMBEDDERS):
            self.sees[boxes[1]].add(boxes[0])

    def _argument_sorts(self, clause: Clause) -> Sequence[str]:
        _, symbol, *arguments = clause
        if _is_concept(clause):
            return _TERM, _TERM
        if symbol in _INTRODUCERS:
            return (_REFERENT,)
        if symbol in _EMBEDDERS:
            return _EMBEDDERS[symbol]
        if not self.senses:
            return [_TERM] * len(arguments)
        if symbol.isupper() and len(symbol) != 3:
            # A discourse relation. Before release 3 it had two boxes beside its own.
            return [_BOX] * (2 if len(arguments) == 2 else 1)
        if not symbol[0].isupper():
            raise _ImproperError(f"{' '.join(clause)} has no sense and is no role")
        return _TERM, _TERM

    def _declare(self, name: str, sort: str) -> None:
        if is_constant(name):
            if sort != _TERM:
                raise _ImproperError(f"the constant {name} stands for a {sort}")
            return
        sort = _REFERENT if sort == _TERM else sort
        if self.sorts.setdefault(name, sort) != sort:
            raise _ImproperError(f"{name} is both a box and a referent")

    def check(self) -> None:
        for box, referent in self.uses:
            if not (homes := self.homes.get(referent)):
                raise _ImproperError(f"no REF introduces {referent}")
            if box not in homes:
                self.sees[box] |= homes
        boxes = [name for name, sort in self.sorts.items() if sort == _BOX]
        if len(boxes) > MAX_BOXES:
            raise _ImproperError(f"it has more than {MAX_BOXES} boxes, too many to check")
        self._close(boxes)
        if cyclic := [box for box in boxes if box in self.sees[box]]:
            raise _ImproperError(f"accessibility has a cycle through {cyclic[0]}")
        # Referee lets boxes pass if none at all is related to another.
        if any(self.sees.values()) and (apart := self._apart(boxes)):
            raise _ImproperError(f"{apart[0]} is not connected to {boxes[0]}")

    def _close(self, boxes: Sequence[str]) -> None:
        """Accessibility is transitive, and what reaches into a box from outside passes its host."""
        sees = self.sees
        while True:
            for middle in boxes:
                for box in boxes:
                    if middle in sees[box]:
                        sees[box] |= sees[middle]
            passing = [
                (host, seen)
                for host, inner in self.nested
                for seen in sees[inner] - sees[host] - {host}
                if host not in sees[seen]
            ]
            if not passing:
                return
            for host, seen in passing:
                sees[host].add(seen)

    def _apart(self, boxes: Sequence[str]) -> list[str]:
        reached = [boxes[0]]
        apart = list(boxes[1:])
        for box in reached:
            near = [other for other in apart if other in self.sees[box] or box in self.sees[other]]
            reached += near
            apart = [other for other in apart if other not in near]
        return apart
