"""What an encoder is asked about a gap, and what is assumed if it agrees."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ndts.dts.terms import Const, constants
from ndts.inference.knowledge.alignment import is_mark
from ndts.inference.knowledge.identities import identities, identity
from ndts.inference.knowledge.phrasing import say
from ndts.inference.knowledge.pieces import Missing, Piece
from ndts.inference.knowledge.reference import SAME_SCENE
from ndts.inference.names import is_placeholder
from ndts.inference.oracle import CONVENTION, ENCODER, Assumption, Gap
from ndts.inference.words import Survey

# A premise, and a sentence that says one piece of the hypothesis.
Query = tuple[str, str]
_MAX_PIECES, _MAX_REPLACED = 4, 2


class Doubt(NamedTuple):
    """What is asked about a gap: first the hypothesis, which has the gap in its context.

    The rest of it is proved, so the answer is about a small gap alone. Each piece of a larger gap,
    or of one in what a sentence denies, is also asked about in a sentence of its own.
    """

    in_context: Query
    pieces: tuple[Query, ...]
    size: int  # the number of pieces, whether or not they are asked about
    refutes: bool = False  # whether the hypothesis has to be excluded, and not supported
    denies: bool = False  # the same for the pieces
    is_rival: bool = False  # whether they only replace a word or two of the premises


class Plan(NamedTuple):
    """A doubt, with what to assume for each of its pieces if the encoder agrees."""

    doubt: Doubt
    assumptions: Callable[[int, float], Iterable[Assumption]]


def plan_for(gap: Gap, lang: str) -> Plan | None:
    if not gap.texts:
        return None
    if not gap.refuting:
        return _to_prove(gap, lang)
    if denied := gap.of_denied():
        return _to_prove_denied(denied, (gap.texts[0], gap.texts[1]), lang)
    return _to_exclude(gap, lang) if SAME_SCENE in gap.problem.enabled else None


def _to_prove(gap: Gap, lang: str) -> Plan | None:
    if not (missing := _missing(gap)) or not 0 < len(pieces := missing.to_prove()) <= _MAX_PIECES:
        return None

    def assumptions(number: int, score: float) -> Iterator[Assumption]:
        piece = pieces[number]
        yield Assumption(piece.assertion(), ENCODER, score, reading=_reading(piece, gap, lang))

    return Plan(_doubt(pieces, gap, lang, missing.is_small), assumptions)


def _to_prove_denied(gap: Gap, pair: Query, lang: str) -> Plan | None:
    """The sentence with the negation is no query for support, so each piece is said without it."""
    pieces = missing.to_prove() if (missing := _missing(gap)) and missing.is_small else []
    types = [piece.assertion_of(gap.premises[0]) for piece in pieces]
    # A name that is left belongs to the search that found the gap.
    is_closed = not any(is_placeholder(name) for type_ in types for name in constants(type_))
    if not (pieces and is_closed and all(map(_can_be_said, pieces))):
        return None

    def assumptions(number: int, score: float) -> Iterator[Assumption]:
        said = f"if “{gap.texts[0]}” then {_reading(pieces[number], gap, lang)}"
        yield Assumption(types[number], ENCODER, score, reading=said)

    doubt = _doubt(pieces, gap, lang, False)
    return Plan(doubt._replace(in_context=pair, refutes=True), assumptions)


def _to_exclude(gap: Gap, lang: str) -> Plan | None:
    if not (missing := _missing(gap)):
        return None
    whole = missing.whole()
    if not (pieces := [whole] if whole else missing.to_refute()[:_MAX_PIECES]):
        return None

    def assumptions(number: int, score: float) -> Iterator[Assumption]:
        said = _reading(piece := pieces[number], gap, lang)
        yield Assumption(piece.denial(), ENCODER, score, reading=said and f"not {said}")
        # A denial is about the premises' things, so it refutes only what is said of the same.
        renamed = [identity(piece.anchors[0], piece.context, piece.edges)] if piece.called else []
        for type_ in *identities(missing.goal, set(missing.facts)), *renamed:
            yield Assumption(type_, CONVENTION, 1.0, SAME_SCENE)

    is_rival = bool(whole) and 0 < missing.dropped <= _MAX_REPLACED
    doubt = _doubt(pieces, gap, lang, bool(whole))
    return Plan(doubt._replace(refutes=True, denies=True, is_rival=is_rival), assumptions)


def _missing(gap: Gap) -> Missing | None:
    return Missing(gap, miss) if (miss := gap.miss()) else None


def _doubt(pieces: Sequence[Piece], gap: Gap, lang: str, is_small: bool) -> Doubt:
    premises, hypothesis = _premises(pieces, gap), gap.texts[-1]
    said = [] if is_small else [(premises, say(piece, hypothesis, lang)) for piece in pieces]
    return Doubt((premises, hypothesis), tuple(said), len(pieces))


def _can_be_said(piece: Piece) -> bool:
    """Its words would leave out a clause or a degree."""
    return all(map(is_mark, Survey(*piece.others).words))


def _reading(piece: Piece, gap: Gap, lang: str) -> str:
    return f"“{say(piece, gap.texts[-1], lang)}”" if _can_be_said(piece) else ""


def _premises(pieces: Sequence[Piece], gap: Gap) -> str:
    """Those that speak of the pieces' anchors."""
    anchors, texts = {Const(name) for piece in pieces for name in piece.anchors}, gap.texts[:-1]
    about = [
        text
        for text, block in zip(texts, gap.premises, strict=True)
        if any(not anchors.isdisjoint(atom.arguments) for atom in block.atoms)
    ]
    return " ".join(about or texts)
