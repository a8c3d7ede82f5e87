"""The rows of the user's tables, as axioms in the words that a problem has for them."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice, permutations

from ndts.dts.terms import App, Const, Term
from ndts.inference.knowledge.terms import (
    NAME,
    Clause,
    Mentions,
    Noun,
    is_one,
    of_every,
    read_relation,
    term_key,
)
from ndts.inference.oracle import AXIOM, Assumption, Gap
from ndts.inference.reading import Reader
from ndts.inference.words import OF_ENTITIES, OF_EVENTS, kind, word
from ndts.semantics.number import PLURAL

IS_A = "is_a"
_IS_A = {"is_a", "is_an", "isa", "is", "a", "type", "class", "category", "hypernym", "である", "は"}
_IS_A |= {f"{verb}{noun}_of" for verb in ("", "is_a_") for noun in ("kind", "type", "subclass")}
_IS_A |= {"instance_of", "is_an_instance_of", "subclassof", "instanceof"}
# Of the rows that relate two terms, the most that one search is offered, the nearest first.
_MAX_RELATED = 300

Triple = tuple[str, str, str]  # a relation as the table spells it, and the keys of its terms


class RowOracle:
    """A term is a name, and also a noun that is true of what the name stands for.

    `is_a` says that whatever is the first term is the second. Any other row says that whatever is
    the first is so related to the second's name: to some such thing, and not to all.
    """

    source = AXIOM

    def __init__(self, facts: Iterable[tuple[str, ...]], reader: Callable[[str], Reader]) -> None:
        self.spellings: dict[str, str] = {}
        self._above: dict[str, dict[str, None]] = {}
        self._related: dict[str, dict[str, list[Triple]]] = {}
        self._by_last_word: dict[str, list[str]] = {}
        self._reader = reader
        self._clause = cache(self._read_clause)
        key = cache(term_key)
        for relation, *cells in facts:
            if len(cells) == 1:
                relation, cells = IS_A, [cells[0], relation]
            if len(cells) != 2:
                continue
            head, tail = keys = list(map(key, cells))
            self.spellings.update(zip(keys, cells, strict=True))
            if key(relation) in _IS_A:
                self._above.setdefault(head, {})[tail] = None
                continue
            for each in dict.fromkeys(keys):
                rows = self._related.setdefault(relation, {}).setdefault(each, [])
                rows.append((relation, head, tail))
        self._classes = {name for names in self._above.values() for name in names}
        for term in self.spellings:
            self._by_last_word.setdefault(term.rpartition("_")[2], []).append(term)

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        mentions, mentioned = self._mentioned(gap)
        reached = self._with_classes(mentioned)
        related = list(islice(self._nearest(reached, self._relations(gap)), _MAX_RELATED))
        ends = [term for _, *terms in related for term in terms]
        rows = [
            (IS_A, a, b)
            for a in self._with_classes([*reached, *ends])
            for b in self._above.get(a, ())
        ]
        types = [type_ for row in (*rows, *related) for type_ in self._statements(row, mentions)]
        for term in dict.fromkeys([*mentioned, *[tail for _, _, tail in related]]):
            types += [
                is_one(noun, self._name(term, mentions)) for noun in self._nouns(term, mentions)
            ]
        # A term is a kind, so it is as much `bruises` as `a bruise`.
        if (plural := word(PLURAL, OF_ENTITIES)) in gap.words:
            types += [App(Const(plural), self._name(term, mentions)) for term in mentioned]
        return (Assumption(type_, AXIOM, 1.0) for type_ in types)

    def settles(self, member: str, name: str) -> bool:
        """Whether the table gives a word its classes, and has the other word among its terms."""
        return term_key(member) in self._above and term_key(name) in self.spellings

    def unstated(self, gap: Gap) -> Iterator[tuple[tuple[str, ...], list[Term]]]:
        """The rows that a problem's words make and the table lacks, each with what it would say."""
        mentions, mentioned = self._mentioned(gap)
        for relation in self._relations(gap):
            for head, tail in islice(permutations(mentioned, 2), _MAX_RELATED):
                if (row := (relation, head, tail)) not in self._related[relation].get(head, ()):
                    atom = relation, self.spellings[head], self.spellings[tail]
                    yield atom, self._statements(row, mentions)

    def _mentioned(self, gap: Gap) -> tuple[Mentions, list[str]]:
        mentions = Mentions(dict.fromkeys([*gap.words, *gap.lacking]))
        terms = [key for key in mentions.words if key in self.spellings]
        terms += [term for key in mentions.words for term in self._by_last_word.get(key, ())]
        return mentions, [term for term in dict.fromkeys(terms) if any(mentions.readings(term))]

    def _relations(self, gap: Gap) -> list[str]:
        """Those that the problem or its axioms speak of. A formula has no events, nor any `of`."""
        words = {*gap.words, *gap.lacking}
        if not (gap.texts or any(kind(each) == OF_EVENTS for each in words)):
            return []
        clauses = {relation: self._clause(relation) for relation in self._related}
        return [relation for relation, it in clauses.items() if it and _content(it) <= words]

    def _read_clause(self, relation: str) -> Clause | None:
        if not (clause := read_relation(relation, self._reader)):
            print(
                f"The relation '{relation}' holds only in formulas. For sentences, give it a name "
                "that fits between its two terms, as treats, located_in and capital_of do",
                file=sys.stderr,
            )
        return clause

    def _with_classes(self, terms: Iterable[str]) -> list[str]:
        seen = dict.fromkeys(terms)
        reached = list(seen)
        for term in reached:
            new = [name for name in self._above.get(term, ()) if name not in seen]
            seen.update(dict.fromkeys(new))
            reached += new
        return reached

    def _nearest(self, terms: list[str], relations: list[str]) -> Iterator[Triple]:
        """The rows about these terms, then those about the terms of those rows, and so on."""
        seen, given = set(terms), set[Triple]()
        while terms:
            found = (self._related[name].get(term, ()) for term in terms for name in relations)
            rows = [
                row for row in dict.fromkeys(r for each in found for r in each) if row not in given
            ]
            yield from sorted(rows, key=lambda row: (row[1] not in seen, row[2] not in seen))
            given.update(rows)
            ends = self._with_classes(term for _, *both in rows for term in both)
            terms = [term for term in ends if term not in seen]
            seen.update(terms)

    def _statements(self, row: Triple, mentions: Mentions) -> list[Term]:
        relation, head, tail = row
        said: list[Callable[[Term], Term]]
        if relation == IS_A:
            said = [partial(is_one, noun) for noun in self._nouns(tail, mentions)]
        else:
            clause = self._clause(relation)
            said = [partial(clause.between, tail=self._name(tail, mentions))] if clause else []
        nouns = self._nouns(head, mentions)
        is_named = mentions.readings(head).name or not nouns
        return [
            *[statement(self._name(head, mentions)) for statement in said if is_named],
            *[of_every(noun, statement) for statement in said for noun in nouns],
        ]

    def _name(self, term: str, mentions: Mentions) -> Const:
        return Const(mentions.readings(term).name or word(term, NAME))

    def _nouns(self, term: str, mentions: Mentions) -> list[Noun]:
        """A class that the problem does not mention still links the classes above and below it."""
        plain: list[Noun] = [((word(term, OF_ENTITIES),),)] if term in self._classes else []
        return mentions.readings(term).nouns or plain


def _content(clause: Clause) -> set[str]:
    """A passive or a question may lack one of the roles."""
    return {each for each in clause.words if kind(each) in (OF_ENTITIES, OF_EVENTS)}
