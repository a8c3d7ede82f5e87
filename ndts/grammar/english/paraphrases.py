"""Axioms that join two ways of saying one thing, where premise and hypothesis differ in them.

The grammar picks one attachment for a phrase and one category for a word, sentence by sentence.
Each axiom is about the very words that the two sentences treat differently, and no others.
"""

from collections.abc import Iterator

from ndts.dts.printer import show_name
from ndts.grammar.english.referents import Referent, Referents
from ndts.grammar.postulates import Axioms, Side, atom, both_ways, implies
from ndts.semantics.vocabulary import Vocabulary

_ROLES = ("subj", "obj")


def paraphrases(premises: Referents, hypothesis: Referents, lexicon: Vocabulary) -> Axioms:
    for one, other in (premises, hypothesis), (hypothesis, premises):
        yield from _attachments(one, other, lexicon)
        yield from _compounds(one, other)
        yield from _verbs(one, other)


def _phrases(referents: Referents) -> Iterator[tuple[Referent, str, Referent]]:
    """Each prepositional phrase as its event, its preposition and its object."""
    for event in referents.events:
        for relation, thing in event.links:
            if relation not in _ROLES and thing.head and not thing.is_event:
                yield event, relation, thing


def _modified_noun(event: Referent, preposition: str) -> Referent | None:
    """The noun that a phrase modifies, if its event is only the state that the phrase names."""
    others = [(relation, thing) for relation, thing in event.links if relation != preposition]
    is_own = not event.words and [relation for relation, _ in others] == ["subj"]
    return others[0][1] if is_own and others[0][1].head else None


def _attachments(one: Referents, other: Referents, lexicon: Vocabulary) -> Axioms:
    """`cuts the tape on a box`: the phrase can go with the noun or with what the noun is in."""
    for event, preposition, thing in _phrases(one):
        rivals = [
            rival
            for rival, relation, other_thing in _phrases(other)
            if (relation, other_thing.head) == (preposition, thing.head)
        ]
        noun, name = _modified_noun(event, preposition), f"{preposition}-{thing.head}"
        # Two nouns are no rivals for a phrase: `a nurse in a hat feeds a goat`.
        rivals = [rival for rival in rivals if not (noun and _modified_noun(rival, preposition))]
        if not rivals or (not noun and event.head in [rival.head for rival in rivals]):
            continue
        of_event = Side("", [atom(preposition, "e,y")])
        of_noun = Side("d", [atom(preposition, "d,y"), "subj(d,x)"])
        place = atom(thing.head, "y")
        for relation, position in sorted(noun.places) if noun else ():
            if noun and position == 1 and relation in one.event_relations - {"subj"}:
                shared = Side("exy", [place, atom(noun.head, "x"), atom(relation, "e,x")])
                yield from both_ways(f"{name}-attachment-{relation}", shared, of_noun, of_event)
        # Whatever one does, one does where one is.
        if preposition in lexicon.classes.get("places", ()):
            shared = Side("exy", [place, "subj(e,x)"])
            yield f"{name}-is-where-it-happens", implies(shared, of_noun, of_event)


def _compounds(one: Referents, other: Referents) -> Axioms:
    """`a stone wall` is `a wall of stone`, and `a dog bowl` is `a bowl made for dogs`.

    The first noun of a compound may also have been taken for an adjective.
    """
    any_thing = Side("x", [])
    others = list(_modifiers(other))
    for word, way, side in _modifiers(one):
        for other_word, other_way, other_side in others:
            if word == other_word and way in ("adjective", "compound") and way < other_way:
                yield from both_ways(f"{word}-{way}-is-{other_way}", any_thing, side, other_side)


def _modifiers(referents: Referents) -> Iterator[tuple[str, str, Side]]:
    for thing in referents.things:
        for word in thing.words[1:]:
            yield word, "adjective", Side("", [atom(word, "x")])
        for relation, linked in thing.links:
            if relation == "nn":
                noun = show_name(linked.name + "'")
                yield linked.name, "compound", Side("", [f"nn(x,{noun})"])
            elif relation == "of" and linked.head:
                yield linked.head, "of", Side("y", [atom(linked.head, "y"), "of(x,y)"])
    for event, relation, thing in _phrases(referents):
        roles = [role for role, _ in event.links if role in _ROLES]
        if relation in ("made_of", "for") and roles == ["obj" if event.head else "subj"]:
            verb = [atom(event.head + "'", "e")] if event.head else []
            atoms = [atom(thing.head, "y"), atom(relation, "e,y"), atom(roles[0], "e,x"), *verb]
            yield thing.head, relation, Side("ey", atoms)


def _verbs(one: Referents, other: Referents) -> Axioms:
    participles = {(word, thing.head) for thing in other.things for word in thing.words[1:]}
    phrases = {(relation, thing.head) for _, relation, thing in _phrases(other)}
    for event in one.events:
        for role, thing in event.links:
            noun = Side("x", [atom(thing.head, "x")])
            if role in _ROLES and (event.head, thing.head) in participles:  # a burning car
                clause = Side("e", [atom(event.head + "'", "e"), atom(role, "e,x")])
                participle = Side("", [atom(event.head, "x")])
                yield from both_ways(f"{event.head}-{thing.head}", noun, clause, participle)
            if role != "obj":
                continue
            for particle in event.words[1:]:  # a goat is looked at
                if (particle, thing.head) in phrases:
                    stranded = Side("", [atom(particle + "'", "e"), "obj(e,x)"])
                    phrase, shared = Side("", [atom(particle, "e,x")]), Side("ex", noun.atoms)
                    yield from both_ways(f"{particle}-{thing.head}", shared, stranded, phrase)
            for preposition in {"wear": ("in", "with"), "have": ("with",)}.get(event.head, ()):
                if (preposition, thing.head) in phrases:
                    clause = Side("e", [atom(event.head, "e"), "obj(e,x)", "subj(e,y)"])
                    phrase = Side("d", [atom(preposition, "d,x"), "subj(d,y)"])
                    name = f"{event.head}-is-{preposition}-{thing.head}"
                    yield from both_ways(name, Side("xy", noun.atoms), clause, phrase)
