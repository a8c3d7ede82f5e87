"""A large table of ground facts, of which a search is given only the rows that it asks for."""

from collections.abc import Container, Iterable, Iterator, Sequence

from ndts.dts.terms import Const, Term, predicate

# A predicate and its arguments, all words.
Row = tuple[str, ...]
# Of a name's facts with one predicate, the most that are offered without being asked for.
_MAX_ABOUT = 20


class FactTable:
    def __init__(self, rows: Iterable[Row]) -> None:
        self._by_predicate: dict[str, list[Row]] = {}
        self._by_argument: dict[str, dict[str, list[Row]]] = {}
        for row in dict.fromkeys(rows):
            self._by_predicate.setdefault(row[0], []).append(row)
            for name in dict.fromkeys(row[1:]):
                self._by_argument.setdefault(name, {}).setdefault(row[0], []).append(row)

    @property
    def predicates(self) -> list[str]:
        return list(self._by_predicate)

    def facts(self, name: str, arguments: Sequence[str | None]) -> Iterator[Term]:
        """Those of a predicate that have the arguments that are given."""
        known = [(place, each) for place, each in enumerate(arguments, 1) if each]
        indexed = [self._by_argument.get(each, {}).get(name, []) for _, each in known]
        for row in min(indexed, key=len, default=self._by_predicate.get(name, [])):
            if all(row[place] == each for place, each in known):
                yield fact(row)

    def about(self, names: Iterable[str], predicates: Container[str]) -> Iterator[Term]:
        """The facts of these predicates about these names, unless a name has a great many."""
        for name in names:
            for word, rows in self._by_argument.get(name, {}).items():
                if word in predicates and len(rows) <= _MAX_ABOUT:
                    yield from map(fact, rows)


def fact(row: Row) -> Term:
    return predicate(*map(Const, row))
