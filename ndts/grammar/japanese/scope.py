"""Which of a predicate's auxiliaries each kind of dependent stands outside.

This follows Minami's layers of the clause: objects are inside a negation, subjects outside it but
inside an attitude, and conditions outside that.
"""

from ndts.grammar.japanese.phrases import Phrase, Word
from ndts.grammar.lexicon import Lexicon

_INSIDE: frozenset[str] = frozenset()
_OVER_NEGATION = frozenset(["negation"])
_SUBJECT = _OVER_NEGATION | {"modal"}
_CLAUSE = _SUBJECT | {"attitude"}
_ALL = _CLAUSE | {"denial"}
_BY_MARK = {"opaque": _OVER_NEGATION, "hedge": _CLAUSE, "event": _CLAUSE, "clause": _CLAUSE}
_INNER_MARKS = ("manner", "quoted", "inner", "purpose")

# Word order can force a dependent to the wrong side. The cheapest to move is moved.
_INNER_OUTSIDE, _OUTER_INSIDE, _SUBJECT_INSIDE, _UNLICENSED = 1.2, 3.0, 5.0, 9.0


def layer(suffix: Word, lexicon: Lexicon) -> str:
    """The layer of an auxiliary; none if it takes no scope."""
    if suffix.template in ("negation", "denial", "attitude"):
        return suffix.template
    if suffix.template == "question" or suffix.name in lexicon.classes["probability modal"]:
        return "attitude"
    return "modal" if lexicon.templates[suffix.template].is_operator else ""


def scope_cost(
    dependent: Phrase, mark: str, head: Phrase, inner: list[str], outer: list[str], lexicon: Lexicon
) -> float:
    """`inner` are the layers that the head has when the dependent joins it, `outer` the rest."""
    if dependent.needs_negation:
        if "negation" not in outer:
            return _UNLICENSED
        inner = [each for each in inner if each != "negation"]
        outer = outer[outer.index("negation") + 1 :]
    if not inner and not outer:
        return 0.0
    over = _outscopes(dependent, mark, head, lexicon)
    cost = _INNER_OUTSIDE * any(each not in over for each in inner)
    if not over.isdisjoint(outer):
        cost += _SUBJECT_INSIDE if mark in ("subject", "about") else _OUTER_INSIDE
    return cost


def _outscopes(dependent: Phrase, mark: str, head: Phrase, lexicon: Lexicon) -> frozenset[str]:
    if mark in ("subject", "about"):
        is_denied = mark == "subject" and _is_denied(dependent, head, lexicon)
        if is_denied and head.name in lexicon.classes["existential"]:
            return _INSIDE
        return _SUBJECT - _OVER_NEGATION if is_denied else _SUBJECT
    if dependent.outside and dependent.ends_sentence:
        return _SUBJECT
    if dependent.linked_by in ("and-then", "but") or dependent.ends_sentence:
        return _ALL
    is_cause = dependent.link and dependent.link.expression in lexicon.classes["outer cause"]
    if is_cause and dependent.has_comma and mark in ("event", "clause"):
        return _ALL
    if mark == "and":
        return _coordinated(dependent, head)
    if mark in _BY_MARK:
        return _BY_MARK[mark]
    if dependent.is_predicate and mark not in _INNER_MARKS:
        return _CLAUSE
    has_focus = dependent.marker == "some" or dependent.has("only", "focus", "nothing-but")
    return _OVER_NEGATION if has_focus else _INSIDE


def _is_denied(subject: Phrase, head: Phrase, lexicon: Lexicon) -> bool:
    """Whether a bare subject falls under the negation, as in 水が出ない but not 男が歌わない."""
    if subject.stem.expression in lexicon.classes["all of them"]:
        return subject.marker == "topic"  # not all
    if subject.stem.feature or subject.particles or subject.is_determined:
        return False
    is_mass = subject.linked_by == "subject" and not (subject.is_agent or subject.is_modified)
    return is_mass or head.name in lexicon.classes["existential"]


def _coordinated(clause: Phrase, head: Phrase) -> frozenset[str]:
    is_narrated = clause.has_comma and (head.is_past or head.is_ongoing)
    if clause.kind != "verb" or clause.is_ongoing or is_narrated:
        return _SUBJECT
    # Two verbs side by side are one deed, which is denied as a whole.
    is_serial = head.index == clause.index + 1 and not clause.has_comma and not clause.is_negative
    return (
        _INSIDE
        if is_serial and clause.link and clause.link.text and clause.linked_by == "and"
        else _OVER_NEGATION
    )
