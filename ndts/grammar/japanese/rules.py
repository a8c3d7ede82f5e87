r"""Which combinatory rules Japanese uses.

A clause keeps the slots that nothing has filled, so modifiers and auxiliaries compose past them.
A modifier's mark is for `arcs.py` alone, and is gone once the modifier has been used.
"""

from collections.abc import Iterator

from ndts.grammar.ccg.category import BACKWARD, FORWARD, Category, Functor, result_of, with_result
from ndts.grammar.ccg.chart import Rule
from ndts.grammar.ccg.derivation import Derivation
from ndts.grammar.japanese.categories import GAPS, OBJECT_SLOT, SUBJECT_SLOT, atom, features, slots

_SLOTS = (SUBJECT_SLOT, OBJECT_SLOT)
# Of two determiners, the quantifier counts.
_STRONGEST = ("N[every]", "N[none]")


def rules_for(left: Category, right: Category) -> Iterator[tuple[Rule, float]]:
    if right == "CONJ":
        if left == "QP" or (_is_clause(left) and len(slots(left)) < 2):
            yield _coordinate, 0.0
    elif isinstance(right, Functor) and right.slash == BACKWARD and right.argument not in _SLOTS:
        if _passed(left, right) is not None:
            yield _suffix, 0.0
    elif isinstance(left, str):
        if atom(left) == "QP" and _is_clause(right) and _slot(left) in slots(right):
            yield _argument, 0.0
    elif left.slash == FORWARD:
        if _modifies(left.argument, right):
            yield _modifier, 0.0
    elif _shares_subject(left, right):
        yield _shared_subject, 0.0


def _is_clause(category: Category) -> bool:
    return atom(result_of(category)) == "S" and all(each in _SLOTS for each in slots(category))


def _slot(phrase: Category) -> str:
    return f"NP[{''.join(features(str(phrase))[:1])}]"


def _passed(host: Category, suffix: Functor) -> list[Category] | None:
    """The slots of the host that the suffix passes on, outermost first; None if it doesn't fit."""
    wanted = suffix.argument
    if not _is_clause(wanted):
        return [] if host == wanted else None
    if not _is_clause(host) or (result_of(wanted), result_of(host)) == ("S[event]", "S[bare]"):
        return None
    has, needs = slots(host), slots(wanted)
    passed = has[: len(has) - len(needs)]
    if has != passed + needs:
        return None
    if _is_clause(suffix.result):
        return None if set(passed) & set(slots(suffix.result)) else passed
    # A link may pass on a subject, which its clause then shares with the main one.
    is_link = atom(result_of(suffix.result)) == "S"
    return passed if not passed or (is_link and passed == [SUBJECT_SLOT]) else None


def _suffix(host: Derivation, suffix: Derivation) -> Derivation:
    assert isinstance(suffix.category, Functor)
    passed = _passed(host.category, suffix.category) or []
    category = suffix.category.result
    if _is_clause(category) and _is_clause(host.category):
        category = with_result(category, result_of(host.category))
    for slot in reversed(passed):
        category = Functor(category, BACKWARD, slot)
    return Derivation(category, "<B" if passed else "<", (host, suffix), len(passed))


def _coordinate(conjunct: Derivation, conjunction: Derivation) -> Derivation:
    kind = atom(result_of(conjunct.category))
    marked, plain = (with_result(conjunct.category, each) for each in (f"{kind}[and]", kind))
    return Derivation(Functor(marked, FORWARD, plain), "Φ", (conjunct, conjunction))


def _argument(phrase: Derivation, clause: Derivation) -> Derivation:
    """Raise the noun phrase, and compose it past any slot outside its own."""
    slot, inner, passed = _slot(phrase.category), clause.category, []
    while isinstance(inner, Functor) and inner.argument != slot:
        passed.append(inner.argument)
        inner = inner.result
    assert isinstance(inner, Functor)
    raised = Derivation(Functor(inner.result, FORWARD, inner), ">T", (phrase,))
    category = inner.result
    for each in reversed(passed):
        category = Functor(category, BACKWARD, each)
    return Derivation(category, ">Bx" if passed else ">", (raised, clause), len(passed))


def _modifies(wanted: Category, head: Category) -> bool:
    if not _is_clause(wanted):
        return head == wanted or atom(head) == wanted == "N"
    has, needs = slots(head), slots(wanted)
    return _is_clause(head) and has[len(has) - len(needs) :] == needs


def _modifier(modifier: Derivation, head: Derivation) -> Derivation:
    assert isinstance(modifier.category, Functor)
    category, result = head.category, result_of(modifier.category)
    is_determiner = atom(result) == "N" and not GAPS.issuperset(features(result))
    if is_determiner and category not in _STRONGEST:
        category = result
    if result == "QP[each]":
        category = "QP"
    degree = len(slots(category)) - len(slots(modifier.category.argument))
    return Derivation(category, ">Bx" if degree else ">", (modifier, head), degree)


def _shares_subject(link: Functor, main: Category) -> bool:
    is_modifier = isinstance(link.result, Functor) and link.result.slash == FORWARD
    is_open = _is_clause(main) and slots(main)[-1:] == [SUBJECT_SLOT]
    return is_modifier and is_open and link.argument == SUBJECT_SLOT


def _shared_subject(link: Derivation, main: Derivation) -> Derivation:
    return Derivation(main.category, ">S", (link, main), len(slots(main.category)) - 1)
