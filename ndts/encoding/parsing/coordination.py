"""Coordination without copies, so that the network writes each word once.

In the formula of "A man and a boy walk", the walking is said twice. Here the second conjunct is
instead a marked child of the first, as in a dependency tree:

    exists x.(man(x) & exists y.(boy(y) & §and0(y)) & exists e.(walk(e) & (subj(e) = x)))

A marked child stands for a sibling of its host. It shares the host's links to outer variables and
the conjuncts that follow it. The mark's number says how many enclosing existentials are copied for
it too: one in "plays a guitar and a piano", which has two events.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod
from typing import NamedTuple

from ndts.encoding.parsing.anchoring import anchor_position
from ndts.logic.formula import (
    And,
    Apply,
    Binder,
    Equal,
    Exists,
    Formula,
    LimitError,
    conjoin,
    free_names,
    map_parts,
    subformulas,
)
from ndts.logic.reordering import is_reordered_copy

MARK = "§and"
MAX_COPIES = 2_000  # of existentials in one formula, as coordinations multiply
_MARKED = re.compile(rf"{MARK}(\d+)")


def share_copies(formula: Formula) -> Formula:
    """The inverse of `restore_copies`, for a nested formula with anchors and distinct variables."""
    shared = _share(formula, frozenset())
    # Joining inside a host can move a conjunct across a mark.
    return shared if shared != formula and _is_same(formula, shared, frozenset()) else formula


def _share(formula: Formula, bound: frozenset[str]) -> Formula:
    if isinstance(formula, Binder):
        bound |= {formula.variable}
    if isinstance(formula, And):
        kept: list[Formula] = []
        for part in reversed(formula.parts):
            for index, later in enumerate(kept):
                if joined := _join(part, later, bound):
                    part = joined
                    del kept[index]
                    break
            kept.insert(0, part)
        formula = conjoin(kept)
        if not isinstance(formula, And):
            return _share(formula, bound)
    return map_parts(lambda part: _share(part, bound), formula)


def _join(one: Formula, other: Formula, bound: frozenset[str]) -> Formula | None:
    """Two existentials as one, if they have a word in common and can be restored."""
    if not (isinstance(one, Exists) and isinstance(other, Exists)):
        return None
    if _places(one).isdisjoint(_places(other)) or not (joined := _merge(one, other, bound, 0)):
        return None
    return joined if _is_same(And((one, other)), joined, bound) else None


def _is_same(one: Formula, other: Formula, bound: frozenset[str]) -> bool:
    try:
        return is_reordered_copy(_restore(one, bound), _restore(other, bound))
    except LimitError:
        return False


def _merge(one: Exists, other: Exists, bound: frozenset[str], level: int) -> Exists | None:
    variable, items = one.variable, _items(one)
    shared, own, theirs = [], [], _items(other)
    for item in items:
        renamed = _rename(item, {variable: other.variable})
        twin = next((each for each in theirs if is_reordered_copy(renamed, each)), None)
        if twin is None:
            own.append(item)
        else:
            shared.append(item)
            theirs.remove(twin)
    if not own or not theirs:
        return None
    if own[0] is not items[0] or isinstance(own[0], Exists):
        # Their heads are the same, so the conjuncts are further in.
        match own, theirs:
            case [Exists() as first], [Exists() as second]:
                second = Exists(second.variable, _rename(second.body, {other.variable: variable}))
                if inner := _merge(first, second, bound | {variable}, level + 1):
                    return Exists(variable, conjoin(inner if it is first else it for it in items))
        return None
    links = [item for item in shared if _is_link(item, bound)]
    mark = Apply(f"{MARK}{level}", (other.variable,))
    child = Exists(other.variable, conjoin([theirs[0], mark, *theirs[1:]]))
    later = [item for item in shared if item not in links]
    return Exists(variable, conjoin([own[0], *links, *own[1:], child, *later]))


def restore_copies(formula: Formula) -> Formula:
    """The formula without marks. No two of its binders may share a variable."""
    return _restore(formula, frozenset())


class _Copy(NamedTuple):
    formula: Formula
    level: int  # how many existentials around it are still to be copied for it


def _restore(formula: Formula, bound: frozenset[str]) -> Formula:
    if isinstance(formula, Exists):
        return conjoin(copy.formula for copy in _copies(formula, bound))
    if _level(formula) is not None:
        return conjoin([])  # A mark with no host says nothing.
    if isinstance(formula, Binder):
        bound |= {formula.variable}
    return map_parts(lambda part: _restore(part, bound), formula)


def _copies(host: Exists, bound: frozenset[str]) -> list[_Copy]:
    """The host without its marked children, and then each sibling that they stand for."""
    items = [item for item in _items(host) if _level(item) is None]
    plain = [item for item in items if _child_level(item) is None]
    inner = bound | {host.variable}
    options = [list(_options(item, inner)) for item in plain]
    _check_size(prod(map(len, options)))
    copies = [
        _Copy(
            Exists(host.variable, conjoin(each.formula for each in choice)),
            max([each.level - 1 for each in choice] + [0]),
        )
        for choice in product(*options)
    ]
    for index, child in enumerate(items):
        if isinstance(child, Exists) and (level := _child_level(child)) is not None:
            links = [item for item in items[:index] if _is_link(item, bound)]
            later = [item for item in items[index:] if _child_level(item) is None]
            body = conjoin([*_items(child)[:1], *links, *_items(child)[1:], *later])
            sibling = Exists(child.variable, _rename(body, {host.variable: child.variable}))
            first, *rest = _copies(sibling, bound)
            copies += [first._replace(level=level), *rest]
    _check_size(sum(isinstance(it, Exists) for copy in copies for it in subformulas(copy.formula)))
    return copies


def _options(item: Formula, bound: frozenset[str]) -> Iterator[_Copy]:
    """What stands for an item in each copy of its host."""
    if not isinstance(item, Exists):
        yield _Copy(_restore(item, bound), 0)
        return
    group, *rest = _copies(item, bound)
    for copy in rest:
        if copy.level:
            yield group
            group = copy
        else:
            group = group._replace(formula=conjoin([group.formula, copy.formula]))
    yield group


def _check_size(existentials: int) -> None:
    if existentials > MAX_COPIES:
        raise LimitError(f"its coordinations multiply to over {MAX_COPIES:,} variables")


def _items(node: Exists) -> list[Formula]:
    return list(node.body.parts) if isinstance(node.body, And) else [node.body]


def _level(formula: Formula) -> int | None:
    match formula:
        case Apply(str(name), _) if found := _MARKED.fullmatch(name):
            return int(found[1])
    return None


def _child_level(formula: Formula) -> int | None:
    levels = map(_level, _items(formula)) if isinstance(formula, Exists) else ()
    return next((level for level in levels if level is not None), None)


def _is_link(item: Formula, outer: frozenset[str]) -> bool:
    return isinstance(item, Apply | Equal) and not outer.isdisjoint(free_names(item))


def _places(formula: Formula) -> set[str]:
    return {name for name in free_names(formula) if anchor_position(name) is not None}


def _rename(formula: Formula, names: Mapping[str, str]) -> Formula:
    if isinstance(formula, str):
        return names.get(formula, formula)
    return map_parts(lambda part: _rename(part, names), formula)
