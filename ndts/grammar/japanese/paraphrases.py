"""Axioms that join two ways of saying one thing, where premise and hypothesis differ in them.

Each is about the very words that the two sentences treat differently, and holds on one reading.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ndts.dts.terms import EVENT
from ndts.grammar.japanese.boxes import Individual
from ndts.grammar.japanese.sentence import Sentence
from ndts.grammar.postulates import Axioms, Side, atom, both_ways, implies

_PASSIVE = re.compile("[かがさたなばまらわ]れ[てたるなま、]")
_ALTERNATIONS = {"dative": {"を", "に"}, "posture": {"で", "に"}, "motion": {"で", "を"}}
_PLACE_ROLES = ("で", "に", "を")


class _Link(NamedTuple):
    """A relation, with the word for each of its two individuals, or their names."""

    name: str
    first: Individual
    second: Individual
    head: str
    noun: str

    def says(self, variable: str) -> list[str]:
        """What there is to say of the second individual."""
        return [] if self.second.name else [atom(self.noun, variable)]


class _Wording:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.sentence = sentences[0]
        self.is_passive = any(_PASSIVE.search(each.text) for each in sentences)
        boxes = [box for sentence in sentences for box in sentence.boxes()]
        heads: dict[object, str] = {}
        self.words: set[str] = set()
        for condition in (c for box in boxes for c in box.conditions if len(c.arguments) == 1):
            heads.setdefault(condition.arguments[0], condition.name)
            self.words.add(condition.name)
        links = [
            _Link(link.name, first, second, heads.get(first, ""), second.name or heads[second])
            for box in boxes
            for link, first, second in box.links()
            if (second.name or second in heads) and second.sort is not EVENT
        ]
        self.roles = [link for link in links if link.first.sort is EVENT and link.head]
        self.genitives = [link for link in links if link.name == "の"]
        self.frames = {(link.head, link.name, link.noun) for link in self.roles}

    def beside(self, link: _Link) -> dict[str, _Link]:
        """The roles of the same event."""
        return {each.name: each for each in self.roles if each.first is link.first}


def paraphrases(premises: Sequence[Sentence], hypothesis: Sentence) -> Axioms:
    if not premises:
        return
    wordings = _Wording(premises), _Wording([hypothesis])
    for one, other in wordings, wordings[::-1]:
        for link in one.roles:
            if (link.head, link.name, link.noun) not in other.frames:
                for rule in _RULES:
                    yield from rule(link, one, other)


def _cases(link: _Link, one: _Wording, other: _Wording) -> Axioms:
    """椅子に or で座る; 馬に乗る and 馬が乗られる; a passive's agent with から or に."""
    sentence, verb = one.sentence, link.head
    for rival in other.roles:
        if (rival.head, rival.noun) != (verb, link.noun) or link.name in other.beside(rival):
            continue
        cases = {link.name, rival.name}
        is_same = cases == {"は", "＃関連"} or any(
            cases == pair and sentence.is_a(verb, kind) for kind, pair in _ALTERNATIONS.items()
        )
        if one.is_passive and rival.name == "が" and "が" not in one.beside(link):
            is_giving = sentence.is_a(verb, "ditransitive")
            is_same |= link.name == ("から" if is_giving else "に")
        if is_same:
            shared = Side("ex", [atom(verb, "e"), *link.says("x")])
            sides = [Side("", [atom(case, "e,x")]) for case in sorted(cases)]
            yield from both_ways(f"{link.noun}-{verb}-case", shared, *sides)


def _possessor(link: _Link, one: _Wording, other: _Wording) -> Axioms:
    """花子が自転車を盗まれた is 花子の自転車を盗んだ."""
    thing = one.beside(link).get("を")
    if link.name != "に" or not one.is_passive or not thing:
        return
    is_owned = any((each.head, each.noun) == (thing.noun, link.noun) for each in other.genitives)
    if is_owned and not one.sentence.is_a(link.head, "ditransitive"):
        shared = Side("exy", [atom(link.head, "e"), "を(e,y)", *thing.says("y"), *link.says("x")])
        sides = Side("", ["に(e,x)"]), Side("", ["の(y,x)"])
        yield from both_ways(f"{link.noun}-{thing.noun}-possessor", shared, *sides)


def _light_verb(link: _Link, one: _Wording, other: _Wording) -> Axioms:
    """練習をする is 練習する, and ギターの練習をする is ギターを練習する."""
    verb = link.noun + "する"
    if link.name != "を" or link.head not in ("する", "行う") or verb not in other.words:
        return
    light, plain = [atom(link.head, "e"), "を(e,x)", *link.says("x")], [atom(verb, "e")]
    yield from both_ways(f"{verb}-light", Side("e", []), Side("x", light), Side("", plain))
    for theme in one.genitives:
        if theme.first is link.second and (verb, "を", theme.noun) in other.frames:
            sides = Side("x", [*light, "の(x,y)"]), Side("", [*plain, "を(e,y)"])
            yield from both_ways(f"{theme.noun}-{verb}-light", Side("ey", theme.says("y")), *sides)


def _interior(link: _Link, one: _Wording, other: _Wording) -> Axioms:
    """公園の中で is 公園で."""
    if link.name not in _PLACE_ROLES or not one.sentence.is_a(link.noun, "interior"):
        return
    for place in one.genitives:
        is_bare = any(each.noun == place.noun and each.name in _PLACE_ROLES for each in other.roles)
        is_path = link.name != "を" or one.sentence.is_a(link.head, "motion")
        if place.first is link.second and is_bare and is_path:
            inside = Side("y", [atom(link.name, "e,y"), *link.says("y"), "の(y,x)"])
            sides = inside, Side("", [atom(link.name, "e,x")])
            name = f"{place.noun}の{link.noun}{link.name}"
            yield from both_ways(name, Side("ex", place.says("x")), *sides)


def _genitive(link: _Link, one: _Wording, other: _Wording) -> Axioms:
    """庭にある木 is 庭の木, 石で造った家 is 石の家, and 青く染めた布 is 青い布."""
    sentence, roles = one.sentence, one.beside(link)
    is_place = link.name == "に" and sentence.is_a(link.head, "existential")
    is_stuff = link.name in ("で", "に") and sentence.is_a(link.head, "producing")
    is_colour = link.name in ("で", "に") and bool(sentence.colour(link.noun))
    # In 犬は茶色で、走っている the で may have been taken for a case.
    thing = roles.get("を" if is_stuff else "が")
    if not thing or not (is_place or is_stuff or (is_colour and link.name == "で")):
        return
    clause = [atom(link.name, "e,y"), *link.says("y"), atom(thing.name, "e,x")]
    name, shared = f"{link.noun}の{thing.noun}", Side("x", thing.says("x"))
    if is_colour and link.noun in other.words:
        colour = Side("", link.says("x"))
        if is_stuff:
            yield name, implies(shared, Side("ey", [atom(link.head, "e"), *clause]), colour)
        else:
            shared = Side("ex", [atom(link.head, "e"), clause[2], *thing.says("x")])
            yield from both_ways(name, shared, Side("y", clause[:2]), colour)
    elif any((each.head, each.noun) == (thing.noun, link.noun) for each in other.genitives):
        shared = Side("xy", [*thing.says("x"), *link.says("y")])
        full, short = Side("e", [atom(link.head, "e"), clause[0], clause[2]]), Side("", ["の(x,y)"])
        yield from both_ways(name, shared, full, short)


def _omitted(link: _Link, one: _Wording, other: _Wording) -> Axioms:
    """In 卵を割って入れる, the second verb may have the first one's object, agent or place."""
    if link.name not in ("が", *_PLACE_ROLES):
        return
    joint = "を" if link.name == "が" else "が"
    for bare in other.roles:
        if (bare.head, bare.name) != (link.head, joint) or link.name in other.beside(bare):
            continue
        for earlier in other.roles[: other.roles.index(bare)]:
            if earlier.second is not bare.second or earlier.name != joint:
                continue
            is_there = link.name == "で" and one.sentence.is_a(earlier.head, "existential")
            given = other.beside(earlier).get("に" if is_there else link.name)
            if given and given.noun == link.noun and earlier.first is not bare.first:
                atoms = [atom(earlier.head, "d"), atom(given.name, "d,x"), *link.says("x")]
                atoms += [atom(joint, "d,y"), atom(link.head, "e"), atom(joint, "e,y")]
                wanted = Side("", [atom(link.name, "e,x")])
                axiom = implies(Side("dexy", atoms), Side("", []), wanted)
                yield f"{link.noun}{link.name}{link.head}", axiom


def _relative_clause(link: _Link, one: _Wording, other: _Wording) -> Axioms:
    """In 走っている白い服を着た人, it may be the person who runs."""
    sentence = one.sentence
    if link.name != "が" or link.second.name or sentence.is_agent(link.noun):
        return
    for owner, variables, between in _owners(link, one):
        if (link.head, "が", owner) in other.frames and sentence.is_agent(owner):
            atoms = [atom(link.head, "e"), *link.says("y"), *between, atom(owner, "x")]
            sides = Side("", ["が(e,y)"]), Side("", ["が(e,x)"])
            yield from both_ways(f"{link.head}-{owner}", Side("exy" + variables, atoms), *sides)


def _owners(link: _Link, wording: _Wording) -> Iterator[tuple[str, str, list[str]]]:
    """Whom the link's noun describes in turn, and the variables and atoms that say how."""
    for genitive in wording.genitives:
        if genitive.second is link.second and genitive.head:
            yield genitive.head, "", ["の(x,y)"]
    for worn, wearer in product(wording.roles[wording.roles.index(link) + 1 :], wording.roles):
        is_worn = worn.second is link.second and wording.sentence.is_a(worn.head, "wearing")
        if is_worn and wearer is not worn and wearer.first is worn.first is not link.first:
            atoms = [atom(worn.head, "d"), atom(worn.name, "d,y"), atom(wearer.name, "d,x")]
            yield wearer.noun, "d", atoms


_RULES = _cases, _possessor, _light_verb, _interior, _genitive, _omitted, _relative_clause
