"""A CKY parser over competing readings of the words. It finds each constituent's least cost."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import TypeAlias

from ndts.grammar.ccg.category import Category
from ndts.grammar.ccg.derivation import Derivation
from ndts.grammar.ccg.lattice import Lattice, Reading
from ndts.grammar.errors import GrammarError

Rule: TypeAlias = Callable[[Derivation, Derivation], Derivation]
RulesFor: TypeAlias = Callable[[Category, Category], Iterable[tuple[Rule, float]]]
Cell: TypeAlias = dict[int, float]  # by the number of the category

# An item dearer than the best of its span by this much is never worth building on.
_BEAM = 14.0


class Chart:
    """`rules_for` names the rules, with their costs, that are worth trying on two categories.

    Categories are numbered, and the rules between two are looked up once, when both have occurred.
    """

    def __init__(self, rules_for: RulesFor, silent_words: Sequence[Reading]) -> None:
        self.rules_for = rules_for
        self.categories: list[Category] = []
        self.names: list[str] = []
        self.numbers: dict[Category, int] = {}
        self._occurred: set[int] = set()
        # From the left and then the right category to each result and its cost.
        self._binary: list[dict[int, list[tuple[int, float]]]] = []
        self._unary: list[list[tuple[int, float]]] = []
        # The same rules from their result, for reading derivations off the cells.
        self.made_of_two: list[dict[int, list[tuple[int, float, Rule]]]] = []
        self.made_of_one: list[list[tuple[int, Reading]]] = []
        for word in silent_words:
            argument, result = self.sides(word)
            self._unary[argument].append((result, word.cost))
            self.made_of_one[result].append((argument, word))

    def fill(self, lattice: Lattice) -> list[list[Cell]]:
        """The cell of each start and end."""
        size, span_cost, arc_cost = len(lattice.words), lattice.span_cost, lattice.arc_cost
        cells: list[list[Cell]] = [[{} for _ in range(size + 1)] for _ in range(size)]
        for reading in lattice.readings:
            cell, number = cells[reading.start][reading.end], self.number(reading.category)
            if reading.cost < cell.get(number, inf):
                cell[number] = reading.cost
        binary, categories = self._binary, self.categories
        # For each start, the ends of its cells that have an item.
        ends: list[list[int]] = [[] for _ in range(size)]
        for width in range(1, size + 1):
            for start in range(size - width + 1):
                end, row = start + width, cells[start]
                cell = row[end]
                splits = [split for split in ends[start] if cells[split][end]]
                outer = span_cost(start, end) if splits and span_cost else 0.0
                for split in splits if outer < inf else ():
                    right = cells[split][end]
                    seconds = right.keys()
                    for first, left_cost in row[split].items():
                        partners = binary[first]
                        for second in partners.keys() & seconds:
                            parts_cost = left_cost + right[second] + outer
                            if arc_cost:
                                sides = categories[first], categories[second]
                                parts_cost += arc_cost(start, split, end, *sides)
                            for result, rule_cost in partners[second]:
                                if (cost := parts_cost + rule_cost) < cell.get(result, inf):
                                    cell[result] = cost
                if cell:
                    row[end] = self._closed(cell, lattice.silent.get((start, end), ()))
                    ends[start].append(end)
        return cells

    def number(self, category: Category) -> int:
        if (number := self.numbers.get(category)) is None:
            number = self.numbers[category] = len(self.categories)
            self.categories.append(category)
            self.names.append(str(category))
            self._binary.append({})
            self._unary.append([])
            self.made_of_two.append({})
            self.made_of_one.append([])
        return number

    def sides(self, silent_word: Reading) -> tuple[int, int]:
        """The category that a silent word follows, and the one that it makes."""
        assert not isinstance(silent_word.category, str)
        return self.number(silent_word.category.argument), self.number(silent_word.category.result)

    def _closed(self, cell: Cell, silent_words: Sequence[Reading]) -> Cell:
        """The cell with what silent words make of its items, and without the dearest."""
        own: dict[int, list[tuple[int, float]]] = {}
        for word in silent_words:
            argument, result = self.sides(word)
            own.setdefault(argument, []).append((result, word.cost))
        pending, sources = list(cell), {}
        for number in pending:
            if number not in self._occurred:
                self._add_rules(number)
            outcomes = self._unary[number]
            for result, word_cost in outcomes + own[number] if number in own else outcomes:
                if (cost := cell[number] + word_cost) < cell.get(result, inf):
                    cell[result], sources[result] = cost, number
                    pending.append(result)
            if len(pending) > 100 * len(cell):
                raise GrammarError("no derivation: silent words of the lexicon apply without end")
        limit = min(cell.values()) + _BEAM
        kept = [number for number, cost in cell.items() if cost < limit]
        # A silent word of negative cost can make a cheap item of a dear one, which must then stay.
        for number in kept if len(kept) < len(cell) else ():
            if number in sources and sources[number] not in kept:
                kept.append(sources[number])
        return {number: cell[number] for number in kept}

    def _add_rules(self, new: int) -> None:
        self._occurred.add(new)
        for other in self._occurred:
            for first, second in {(new, other), (other, new)}:
                left, right = self.categories[first], self.categories[second]
                for rule, cost in self.rules_for(left, right):
                    try:
                        result = self.number(rule(Derivation(left), Derivation(right)).category)
                    except GrammarError:
                        continue
                    self._binary[first].setdefault(second, []).append((result, cost))
                    self.made_of_two[result].setdefault(first, []).append((second, cost, rule))
