"""The pieces of a hypothesis that the premises leave unproved, and which a network may supply."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    UNIT,
    Const,
    Pi,
    Sigma,
    Sum,
    Term,
    constants,
    parts,
    predicate,
)
from ndts.inference.blocks import Block, is_sort
from ndts.inference.knowledge.alignment import Edge, Miss, is_mark, pieces
from ndts.inference.knowledge.identities import fits_only
from ndts.inference.names import close, is_placeholder, rename, substitute
from ndts.inference.oracle import Gap
from ndts.inference.words import (
    OF_ENTITIES,
    OF_EVENTS,
    Survey,
    argument_sorts,
    is_word,
    kind,
    lemma,
)
from ndts.semantics.quantities.magnitudes import DEGREE

MAX_WORDS = 3
SUBJECTS, OBJECTS = ("subj", "が"), ("obj", "iobj", "を", "に")
# The relations that the grammars write for no word. Any other that is no word is the theory's.
_SILENT = ("nn", "of", "belongs", "の")


class Piece(NamedTuple):
    """Edges that tie `new` individuals and words to `anchors`, which the premises speak of."""

    edges: list[Edge]
    new: dict[str, Term]  # with their sorts
    anchors: list[str]
    context: list[Edge]  # what the hypothesis and the premises agree on about the anchors
    called: str = ""  # the hypothesis's noun for the anchor, if the two share none
    others: Sequence[Term] = ()  # marks of tense and number, and atoms with a clause as argument

    def assertion(self) -> Term:
        *atoms, last = self._atoms()
        return self._bound(Sigma, atoms, last)

    def assertion_of(self, block: Block) -> Term:
        """That it holds wherever all is as the block says, from which the anchors are."""
        type_ = self.assertion()
        for condition in reversed(_types(block)):
            type_ = Pi(condition, type_)
        for name, sort in reversed(block.variables.items()):
            type_ = Pi(sort, type_, name)
        return close(type_)

    def denial(self) -> Term:
        return self._bound(Pi, self._atoms(), BOTTOM)

    def _atoms(self) -> list[Term]:
        return [predicate(*map(Const, edge)) for edge in self.edges] + list(self.others)

    def _bound(self, binder: type[Sigma | Pi], atoms: list[Term], type_: Term) -> Term:
        for atom in reversed(atoms):
            type_ = binder(atom, type_)
        for name, sort in reversed(self.new.items()):
            type_ = binder(sort, type_, name)
        return close(type_)


class Missing:
    """A goal's variable stands for an individual of the premises only if its noun or verb fits.

    Otherwise the piece says that there is such a thing, which claims less. That won't do for one
    that a clause mentions, since no piece can say the clause of it anew.
    """

    def __init__(self, gap: Gap, miss: Miss) -> None:
        self.text = gap.texts[-1].lower()
        self.facts = [edge for edge in miss.facts if not is_mark(edge[0])]
        wanted = [edge for edge in miss.goal if not is_mark(edge[0])]
        self.given = set(Survey(*gap.problem.premises).words)
        # How many content words of the premises the hypothesis leaves out.
        self.dropped = sum(
            map(_is_content, self.given.difference(Survey(gap.problem.hypothesis).words))
        )
        if any(lemma(each) == DEGREE for each in self.given):
            # A comparison leaves only its scale in the type, but logic has had its adjective.
            said = set(re.findall(r"\w+", " ".join(gap.texts[:-1]).lower()))
            self.given |= {edge[0] for edge in wanted if lemma(edge[0]) in said}
        self.at_hand = self.given.union(*[block.variables for block in gap.premises])
        facts, heads = set(miss.facts), _heads(wanted)
        sorts = gap.hypothesis.variables
        embedded = {name for each in miss.nested for name in constants(each)}

        def is_state(event: str) -> bool:
            """Whether a verbless event is one of the premises', and its edges tell which."""
            own = [tuple([miss.values.get(n, n) for n in edge]) for edge in wanted if event in edge]
            proved, value = [edge for edge in own if edge in facts], miss.values[event]
            is_told = bool(proved) and fits_only(value, proved, facts)
            return is_told and value not in _heads(self.facts)

        values = {
            name: value
            for name, value in miss.values.items()
            if (heads.get(name), value) in facts
            or name in embedded
            or (name not in heads and (sorts[name] is not EVENT or is_state(name)))
        }
        placed = [tuple([values.get(name, name) for name in edge]) for edge in miss.goal]
        self.goal = goal = [edge for edge in placed if not is_mark(edge[0])]
        self.marks = [edge for edge in placed if is_mark(edge[0]) and edge not in facts]
        self.variables = {name: sort for name, sort in sorts.items() if name not in values}
        self.proved = [edge for edge in goal if edge in facts]
        needed = list(dict.fromkeys(edge for edge in goal if edge not in facts))
        fixed = {name for edge in needed for name in edge[1:]} - set(self.variables)
        self.needed, self.parts = needed, pieces(needed, fixed)
        # What is no edge is left to the prover if a premise has its like.
        stated = {_shape(type_) for block in gap.premises for type_ in _types(block)}
        found = {name: Const(value) for name, value in values.items()}
        self.nested = [
            substitute(each, found) for each in miss.nested if _shape(each) not in stated
        ]
        self.needs_logic = any(_shape(each) not in stated for _, each in gap.hypothesis.others)
        # What a piece brings in has only the tense and number that something in the premises has.
        given = {edge[0] for edge in facts}
        self.needs_logic |= any(m not in given or it not in self.variables for m, it in self.marks)

    @cached_property
    def is_small(self) -> bool:
        """Whether all that is missing has no more words than one piece may have."""
        inner = filter(_is_content, Survey(*self.nested).words)
        return len({*self._words(self.needed), *inner}) <= MAX_WORDS

    def whole(self) -> Piece | None:
        """All that is missing as one piece to deny, if it is small and has a new word."""
        inside = Survey(*self.nested)
        names = [name for edge in self.needed for name in edge[1:]]
        names += sorted(n for each in self.nested for n in constants(each) if is_placeholder(n))
        words = [*self._words(self.needed), *inside.words]
        words += [name for name, *_ in self.needed if _is_preposition(name)]
        if self.needs_logic or inside.has_negation or self._swaps_roles(self.needed):
            return None
        if not (self.proved and self.is_small and all(map(self._is_plain, self.needed))):
            return None
        if self.given.issuperset(words):
            return None
        return self._anchored(self.needed, names, self.nested)

    def to_prove(self) -> list[Piece]:
        """All the pieces, or none if a network may not supply one of them."""
        if self.needs_logic or (self.nested and not self.is_small):
            return []
        found = [self._piece(edges) for edges in self.parts if all(map(self._is_plain, edges))]
        found += map(self._graded, self.nested)
        is_complete = len(found) == len(self.parts) + len(self.nested) and all(found)
        return [*filter(None, found)] if is_complete else []

    def _graded(self, atom: Term) -> Piece | None:
        """A new word for something at hand under a degree or a copula, as in `very(glad(x))`."""
        words = Survey(atom).words
        names = sorted(filter(is_placeholder, constants(atom)))
        is_simple = all(kind(each) == OF_ENTITIES for each in words if each not in self.given)
        if _is_logical(atom) or self.given.issuperset(words) or not (is_simple and self.proved):
            return None
        return self._anchored([], names, [atom]) if self.at_hand.issuperset(names) else None

    def to_refute(self) -> list[Piece]:
        """To exclude a part of a piece is to exclude it, so a long one is cut short."""
        found = [*filter(None, (self._piece(list(self._start(edges))) for edges in self.parts))]
        return found if self.proved else found or list(self._other_subject())

    def _other_subject(self) -> Iterator[Piece]:
        """Sentences of one scene that share nothing are taken to begin with the same thing."""
        nouns = [e for edges in self.parts for e in edges if kind(e[0]) == OF_ENTITIES]
        wanted = min(nouns, key=self.goal.index, default=None)
        given = next((edge for edge in self.facts if kind(edge[0]) == OF_ENTITIES), None)
        is_new = wanted and wanted[0] not in self.given and wanted[1] in self.variables
        if wanted and given and is_new and given[1] in self.at_hand and self._is_plain(wanted):
            yield Piece([(wanted[0], given[1])], {}, [given[1]], [given], wanted[0])

    def _piece(self, edges: list[Edge]) -> Piece | None:
        is_whole = not self.proved and len(self.parts) == 1
        if is_whole or len(self._words(edges)) > MAX_WORDS:
            return None
        if not self._is_lexical(edges) or self._swaps_roles(edges):
            return None
        return self._anchored(edges, [name for edge in edges for name in edge[1:]])

    def _anchored(
        self, edges: list[Edge], names: Sequence[str], nested: Sequence[Term] = ()
    ) -> Piece | None:
        anchors = [name for name in dict.fromkeys(names) if name in self.at_hand]
        new = {name: self.variables[name] for name in names if name in self.variables}
        if anchors and all(name in new or name in anchors or is_word(name) for name in names):
            marks = [predicate(*map(Const, edge)) for edge in self.marks if edge[1] in new]
            return Piece(edges, new, anchors, self._context(anchors), others=[*nested, *marks])
        return None

    def _words(self, edges: Sequence[Edge]) -> list[str]:
        names = [n for edge in edges for n in edge[1:] if is_word(n) and n not in self.given]
        return [edge[0] for edge in edges if len(edge) == 2] + names

    def _is_plain(self, edge: Edge) -> bool:
        """Whether it says what a word of the sentence says, and nothing of counts or degrees."""
        name = lemma(edge[0])
        if len(edge) == 2:
            return name.replace("_", "").replace("-", "").isalpha()
        is_spelt = name.replace("_", " ") in self.text
        return len(edge) == 3 and (is_spelt or _is_role(edge[0]))

    def _is_lexical(self, edges: Sequence[Edge]) -> bool:
        """Logic has had its say on the premises' own words: on their roles, order and scope."""
        words, stated = self._words(edges), {edge[0] for edge in self.facts}
        # A word of the premises that is in no fact stands under a negation or another operator.
        embedded = [n for n, *_ in edges if n in self.given and n not in stated and not _is_role(n)]
        if embedded or any(kind(each) == OF_EVENTS and each in self.given for each in words):
            return False
        if words:
            return any(each not in self.given and not self._is_pronoun(each) for each in words)
        return any(_is_preposition(name) for name, *_ in edges)

    def _is_pronoun(self, word: str) -> bool:
        """`somebody` leaves `person` in the type. An encoder reads over it as over `something`."""
        return lemma(word) == "person" and not re.search("person|people", self.text)

    def _swaps_roles(self, edges: Sequence[Edge]) -> bool:
        """Whether it gives two individuals each other's places, or one the role of another."""
        stated, relations = _acting(self.facts), [edge for edge in self.facts if len(edge) == 3]
        taken, related = {edge[:2] for edge in relations}, {edge[1:] for edge in relations}
        return any((b, a) in stated and (a, b) not in stated for a, b in _acting(edges)) or any(
            (edge[:2] in taken and edge[1:] in related) or (edge[0], *edge[:0:-1]) in relations
            for edge in edges
        )

    def _start(self, edges: Sequence[Edge]) -> Iterator[Edge]:
        """The edges nearest to the anchors, with nouns and verbs before their modifiers."""
        edges = list(filter(self._is_plain, edges))
        heads, left = _heads(edges), MAX_WORDS
        reached = [n for edge in edges for n in edge[1:] if n in self.at_hand]
        taken: dict[Edge, None] = {}
        for name in reached:
            for edge in [each for each in edges if len(each) == 3 and name in each[1:]]:
                others = [other for other in edge[1:] if other not in reached]
                more = [edge, *[(heads[other], other) for other in others if other in heads]]
                if edge not in taken and (cost := len(self._words(more))) <= left:
                    taken |= dict.fromkeys(more)
                    reached += others
                    left -= cost
        spare = [e for e in edges if len(e) == 2 and e not in taken and e[1] in reached][:left]
        return (edge for edge in edges if edge in taken or edge in spare)

    def _context(self, anchors: Sequence[str]) -> list[Edge]:
        """The anchors' words, and for an event also its subject and its proved objects."""
        roles = [e for e in self.proved if e[1] in anchors and lemma(e[0]) in (*SUBJECTS, *OBJECTS)]
        for anchor in anchors:
            if not any(edge[1] == anchor and lemma(edge[0]) in SUBJECTS for edge in roles):
                roles += [e for e in self.facts if e[1] == anchor and lemma(e[0]) in SUBJECTS][:1]
        heads, edges = _heads(self.facts), list(roles)
        for name in dict.fromkeys([*anchors, *[edge[-1] for edge in roles]]):
            own = [edge for edge in self.proved if edge[1:] == (name,)]
            edges += own or ([(heads[name], name)] if name in heads and not is_word(name) else [])
        return edges


def _is_role(name: str) -> bool:
    return lemma(name) in (*SUBJECTS, *OBJECTS, *_SILENT)


def _is_preposition(name: str) -> bool:
    """A Japanese particle marks a role or a place in too many ways to count as one."""
    return lemma(name).isascii() and not _is_role(name)


def _is_link(name: str) -> bool:
    """Whether it relates two individuals, as a role or a preposition does."""
    sorts = argument_sorts(name)
    return len(sorts) == 2 and all(sort is ENTITY or sort is EVENT for sort in sorts)


def _is_content(name: str) -> bool:
    return not (_is_link(name) or is_mark(name))


def _is_logical(term: Term) -> bool:
    """Whether it has a quantifier, a negation or a disjunction."""
    is_existential = isinstance(term, Sigma) and is_sort(term.domain)
    return is_existential or isinstance(term, Pi | Sum) or any(map(_is_logical, parts(term)))


def _types(block: Block) -> list[Term]:
    return [*[atom.type for atom in block.atoms], *[type_ for _, type_ in block.others]]


def _shape(type_: Term) -> Term:
    """The type, whichever individuals it is about."""
    return rename(type_, lambda each: UNIT if is_placeholder(each.name) else each)


def _heads(edges: Sequence[Edge]) -> Mapping[str, str]:
    """The first word for each individual, which is its noun or verb."""
    return {edge[1]: edge[0] for edge in reversed(edges) if len(edge) == 2}


def _acting(edges: Sequence[Edge]) -> set[tuple[str, str]]:
    """The pairs of a subject and another participant of one event."""
    roles = [edge for edge in edges if len(edge) == 3]
    subjects = {event: who for role, event, who in roles if lemma(role) in SUBJECTS}
    return {(subjects[e], whom) for _, e, whom in roles if subjects.get(e, whom) != whom}
