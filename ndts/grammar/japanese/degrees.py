"""Adjectives that compare, or that hold only by the standard of their noun."""

from collections.abc import Sequence
from typing import NamedTuple

from ndts.grammar.japanese.boxes import NOT, Box, Condition, Individual, Property
from ndts.grammar.japanese.sentence import Sentence, is_adjective

_STANDARDS = {
    **dict.fromkeys(["より", "よりも", "に比べて", "と比べて"], "more"),
    **dict.fromkeys(["と同じくらい", "ほど"], "as_much"),
}
_CLASSES = ("として", "としては", "にしては", "の割には", "の割に", "のわりには")


class _State(NamedTuple):
    """That something has a gradable property. Its `conditions` say that and no more."""

    sentence: Sentence
    box: Box
    event: Individual
    bearer: Individual
    scale: str
    conditions: list[Condition]
    noun: str  # the one that it modifies
    has_class: bool = False  # whether the sentence names that noun as its standard


def construe_degrees(sentences: Sequence[Sentence]) -> None:
    lexicon = sentences[0].lexicon
    triggers = {*_STANDARDS, *_CLASSES, "以上", "と同じくらいの"}
    if not any(s.spelt & triggers or s.spelt & lexicon.word_class("subsective") for s in sentences):
        return
    for sentence in sentences:
        _rank_nouns(sentence)
    states = [
        _judge_by_class(state)
        for sentence in sentences
        for box in sentence.boxes()
        for event in box.events()
        if (state := _state(sentence, box, event))
    ]
    relative = {(state.scale, state.noun) for state in states if _is_relative(state)}
    scales = {state.scale for state in states if _standard(state)}
    for sentence in sentences:
        scales |= _equal_amounts(sentence)
    scales |= {b for pair in lexicon.pairs("scales") for a, b in (pair, pair[::-1]) if a in scales}
    for state in states:
        is_relative = (state.scale, state.noun) in relative
        if standard := _standard(state):
            _compare(state, *standard, is_relative)
        elif is_relative:
            _restate(state, "for_a", state.bearer, Property(state.scale), Property(state.noun))
        elif state.scale in scales:
            _restate(state, state.scale, state.bearer)
    for sentence in sentences:
        _falls_short(sentence)
        _other_comparatives(sentence)


def _state(sentence: Sentence, box: Box, event: Individual) -> _State | None:
    about, bearer = box.about(event), box.role(event, "が")
    if not bearer or not (is_adjective(about[0].name) or about[0].name == "だ"):
        return None
    conditions = [about[0], next(each for each in about if each.name == "が")]
    before = Box([], box.conditions[: box.conditions.index(about[0])])
    nouns = _nouns(sentence, before, bearer)
    scale, owner = about[0].name, box.role(event, "は", "＃関連")
    if scale == "だ":  # 早起きだ
        if not nouns:
            return None
        return _State(sentence, box, event, bearer, nouns[-1].name, [nouns[-1], *conditions], "")
    if owner and nouns and len(sentence.uses(bearer)) == 2:  # 背が高い
        conditions += [nouns[0], *[each for each in about if each.arguments[-1] is owner]]
        return _State(sentence, box, event, owner, f"{nouns[0].name}が{scale}", conditions, "")
    return _State(sentence, box, event, bearer, scale, conditions, nouns[-1].name if nouns else "")


def _nouns(sentence: Sentence, box: Box, bearer: Individual) -> list[Condition]:
    words = [each for each in box.about(bearer) if len(each.arguments) == 1]
    return [each for each in words if not sentence.is_attribute(each.name)]


def _rank_nouns(sentence: Sentence) -> None:
    """一流の指揮者 is first-rate as a conductor."""
    for box in sentence.boxes_with(sentence.lexicon.word_class("subsective")):
        for link, bearer, rank in box.links("の"):
            before = Box([], box.conditions[: box.conditions.index(link)])
            nouns, word = _nouns(sentence, before, bearer), box.head(rank)
            if nouns and sentence.is_a(word, "subsective") and len(sentence.uses(rank)) == 2:
                ranked = Condition("for_a", bearer, Property(word), Property(nouns[-1].name))
                box.replace([*box.about(rank)[:1], link], ranked)


def _judge_by_class(state: _State) -> _State:
    """政治家にしては若い: a politician, and young for one."""
    box = state.box
    for link, event, kind in box.links(*_CLASSES):
        if event is state.event and kind in box.variables and (noun := box.head(kind)):
            box.replace([link])
            state.sentence.merge(kind, state.bearer)
            return state._replace(noun=noun, has_class=True)
    return state


def _is_relative(state: _State) -> bool:
    """Whether the sentence says of something that it is, for instance, 小さな象."""
    sentence, box = state.sentence, state.box
    if state.has_class:
        return True
    if not sentence.is_a(state.scale, "subsective") or sentence.is_a(state.noun, "plain person"):
        return False
    is_introduced = state.bearer in box.variables or state.bearer.description is box
    return bool(state.noun) and not (is_introduced and box.head(state.bearer) == state.noun)


def _standard(state: _State) -> tuple[str, Individual, list[Condition]] | None:
    """The relation to what it is compared with, that thing, and the conditions that name it."""
    box = state.box
    for link, event, other in box.links("に", *_STANDARDS):
        if event is not state.event:
            continue
        if link.name != "に":
            return _STANDARDS[link.name], other, [link]
        if box.head(other) == "以上" and (rival := box.role(other, "の")):
            return "more", rival, [*box.about(other), link]
    return None


def _compare(
    state: _State, relation: str, rival: Individual, naming: list[Condition], is_relative: bool
) -> None:
    """What is faster need not be fast. With 以上に, though, both are."""
    scale = state.scale + state.noun * is_relative
    if naming[0].name == "以上":
        state.box.conditions += [Condition(scale, rival), Condition(scale, state.bearer)]
    if len(state.box.about(state.event)) == 1 + sum(
        each.arguments[0] is state.event for each in state.conditions
    ):
        state.box.replace(naming)
    _restate(state, relation, state.bearer, rival, Property(scale))


def _restate(state: _State, name: str, *arguments: Individual | Property) -> None:
    """A state that has other modifiers is kept for them, under a name that claims nothing."""
    box, said = state.box, Condition(name, *arguments)
    about = box.about(state.event)
    if all(each in state.conditions for each in state.sentence.uses(state.event)):
        box.replace(sorted(state.conditions, key=box.conditions.index), said)
    else:
        about[0].name = f"＃{about[0].name}"
        box.conditions.append(said)


def _equal_amounts(sentence: Sentence) -> set[str]:
    """Aと同じくらいの速さだ is Aと同じくらい速い. Returns the scales."""
    scales = set()
    adjectives = {word for pair in sentence.lexicon.pairs("scales") for word in pair}
    for box in sentence.boxes_with(["と同じくらいの"]):
        for link, bearer, rival in box.links("と同じくらいの"):
            for noun in box.about(bearer) if bearer not in box.variables else ():
                if (scale := noun.name.removesuffix("さ") + "い") in adjectives:
                    box.replace([noun, link], Condition("as_much", bearer, rival, Property(scale)))
                    scales.add(scale)
                    break
    return scales


def _other_comparatives(sentence: Sentence) -> None:
    """花子より速く走る need not be fast, nor 花子より重い箱を持つ heavy."""
    for box in sentence.boxes_with(_STANDARDS):
        for _, event, _ in box.links(*_STANDARDS):
            thing = box.role(event, "を")
            states = [event, *[state for _, state, bearer in box.links("が") if bearer is thing]]
            for word in (each for state in states for each in box.about(state)):
                if len(word.arguments) == 1 and is_adjective(word.name) and word.name[0] != "＃":
                    word.name = f"＃{word.name}"


def _falls_short(sentence: Sentence) -> None:
    """AはBほど速くない says that B is faster."""
    for box in sentence.boxes_with(["ほど"]):
        for denial in [each for each in box.conditions if each.name == NOT]:
            match denial.boxes()[0].conditions:
                case [Condition(name="as_much", arguments=[one, other, scale])]:
                    if not {one, other} & set(denial.boxes()[0].variables):
                        box.replace([denial], Condition("more", other, one, scale))
