"""Modals as ranges on a scale, from ruled out to necessary.

There is a scale for what is known and one for what is required. One modal gives another whose range
holds its own, and excludes one whose range it does not meet. A clause's negation has the mirrored
range, so what must not happen need not happen, and what is likely not to is unlikely to.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from ndts.semantics.axioms import axiom
from ndts.semantics.drs import DRS, NOT, Condition
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence

_POINTS = frozenset(range(5))
_NECESSARY, _LIKELY, _POSSIBLE = (frozenset(range(least, 5)) for least in (4, 3, 1))
Range = frozenset[int]


def _mirrored(points: Range) -> Range:
    return frozenset(4 - each for each in points)


_RANGES = _NECESSARY, _LIKELY, _POSSIBLE, *map(_mirrored, (_NECESSARY, _LIKELY, _POSSIBLE))
_SCALES = {
    "epistemic": (
        *("certainty", "probability", "possibility"),
        *("impossibility", "improbability", "uncertainty"),
    ),
    "deontic": (
        *("obligation", "advice", "permission"),
        *("prohibition", "discouragement", "exemption"),
    ),
}
_MODALS: dict[str, tuple[str, Range]] = {
    f"{name} modal": (scale, points)
    for scale, names in _SCALES.items()
    for name, points in zip(names, _RANGES, strict=True)
}
# Words for one kind of evidence are interchangeable, and say nothing of how likely the clause is.
_MODALS |= {f"{name} modal": (name, _POSSIBLE) for name in ("hearsay", "appearance")}
_CLASSES = frozenset(_MODALS)


def postulates(problem: Problem) -> Axioms:
    if all(_CLASSES.isdisjoint(each.final_classes) for each in problem.sentences):
        return
    uses = [
        (condition, scale, points)
        for sentence in problem.sentences
        for condition in sentence.operations
        if len(condition.arguments) == 1
        for name in sorted(_CLASSES & problem.vocabulary.classes_of(condition.name))
        for scale, points in [_MODALS[name]]
    ]
    denied = {
        each for denial in problem.conditions(NOT) for each in denial.clauses()[0].conditions[-1:]
    }
    for (one, scale, first), (other, its_scale, second) in product(uses, repeat=2):
        if one is other or scale != its_scale:
            continue
        is_mirrored = scale in _SCALES and _denies(one) != _denies(other)
        for law, text in _laws(first, second, is_mirrored, one in denied and scale in _SCALES):
            if law != "gives" or one.name != other.name:
                name = f"{one.name}-{law}-{other.name}"
                yield name, axiom(f"(A:type) → (B:type) → {text}", one.name, other.name)


def _denies(modal: Condition) -> bool:
    return any(each.name == NOT for clause in modal.clauses() for each in clause.conditions)


@cache
def _laws(first: Range, second: Range, is_mirrored: bool, is_denied: bool) -> list[tuple[str, str]]:
    """What the first modal, said of `A`, tells about the second, said of `B`."""

    def found() -> Iterator[tuple[str, str]]:
        end = "-not" * is_mirrored
        cases = [("", "{0}(A)", first), *[("denied-", "¬{0}(A)", _POINTS - first)] * is_denied]
        for start, said, points in cases:
            points = _mirrored(points) if is_mirrored else points
            if points <= second:
                yield f"{start}gives{end}", f"{said} → ({_step(second, is_mirrored)}) → {{1}}(B)"
            elif points.isdisjoint(second) and not start:
                step = _step(_POINTS - second, is_mirrored)
                yield f"excludes{end}", f"{said} → {{1}}(B) → ({step}) → ⊥"

    return list(found())


def _step(points: Range, is_mirrored: bool) -> str:
    """How `B` must stand to `A`, or to its negation, to stay in a range that this is in."""
    if max(_POINTS) in points:
        return "¬A → B" if is_mirrored else "A → B"
    return "B → ¬A" if is_mirrored else "B → A"


def _concord(sentence: Sentence, drs: DRS, adverb: Condition) -> bool:
    """Merge a modal adverb and an auxiliary of one scale into the weaker of the two."""
    clause = adverb.arguments[-1]
    if not isinstance(clause, DRS) or not clause.conditions:
        return False
    auxiliary = clause.conditions[-1]
    if len(auxiliary.arguments) != 1 or not (inner := auxiliary.clauses()):
        return False
    outer, own = (_ranges(sentence, each.name) for each in (adverb, auxiliary))
    shared = [scale for scale in outer if scale in own and 0 not in outer[scale] | own[scale]]
    if not shared:
        return False
    if outer[shared[0]] > own[shared[0]]:
        auxiliary.name = adverb.name
    if len(clause.conditions) > 1 or clause.referents:
        auxiliary.arguments = [DRS(clause.referents, clause.conditions[:-1])]
        auxiliary.clauses()[0].conjoin(inner[0])
    drs.replace([adverb], auxiliary)
    return True


def _denied_permission(sentence: Sentence, drs: DRS, denied: Condition) -> bool:
    """Turn a denied permission into a prohibition, which `must not` is too."""
    clause, word = denied.clauses()[0], sentence.vocabulary.word("prohibition modal")
    match clause.referents, clause.conditions:
        case [], [modal] if sentence.is_a(modal.name, "plain permission"):
            drs.replace([denied], Condition(word, *modal.arguments))
            return True
    return False


def _ranges(sentence: Sentence, word: str) -> dict[str, Range]:
    return dict(_MODALS[name] for name in sorted(_CLASSES & sentence.vocabulary.classes_of(word)))


CONCORD = Rewrite("modal-concord", ("modal adverb",), _concord)
PROHIBITION = Rewrite("denied-permission", (NOT,), _denied_permission)
