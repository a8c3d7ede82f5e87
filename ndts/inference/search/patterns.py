"""Types compiled into conditions on the database, once for all their instances."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ndts.dts.terms import (
    BOTTOM,
    ENTITY,
    EVENT,
    NUMBER,
    TOP,
    TYPE,
    UNIT,
    App,
    AtMost,
    Const,
    Lam,
    Less,
    Numeral,
    Pair,
    Pi,
    Side,
    Sigma,
    Sum,
    Term,
    Var,
    constants,
    negation,
    opposite,
    parts,
    predicate,
    predication,
    with_parts,
)
from ndts.inference.blocks import EQUALS, Atom, Block, open_implication, open_type
from ndts.inference.names import is_placeholder, placeholder
from ndts.inference.words import is_word, type_of
from ndts.logic.database import SAME, Condition, Symbol

INDIVIDUAL_SORTS = (ENTITY, EVENT)
# A value of one of these leaves the shape of a type as it is.
SIMPLE_SORTS = (ENTITY, EVENT, NUMBER)
# In place of the sort of a term that mentions a binder outside itself, and so is no value.
UNBOUND = "unbound"


class Function(NamedTuple):
    """The symbol of a constant that is applied, as an argument of something else."""

    name: str
    arity: int


def wanted(predicate: str, place: int) -> str:
    """The relation of the terms that some goal has at this place of this predicate."""
    return f"wanted at {place} of {predicate!r}"


class Compound(NamedTuple):
    """A term with parts. Its `name` is the variable that stands for it in conditions."""

    name: str
    symbol: Symbol
    arguments: tuple[str, ...]
    sort: Any
    term: Term
    variables: frozenset[str]  # those of the block that it mentions
    is_written: bool  # whether it is no new individual, but stands in the problem as it is

    @property
    def condition(self) -> Condition:
        return self.symbol, (*self.arguments, self.name)


def built(symbol: Any, arguments: Sequence[Term]) -> Term:
    """The term that a node's symbol makes of its arguments."""
    if isinstance(symbol, str):
        return Const(symbol)
    if isinstance(symbol, Function):
        return predicate(Const(symbol.name), *arguments)
    return with_parts(symbol[0], arguments)


class Pattern:
    """A block whose atoms have names for arguments: of variables, constants or compounds."""

    def __init__(self, block: Block) -> None:
        self.block = block
        self.variables = block.variables
        self.compounds: list[Compound] = []  # each after its parts
        self.atoms: list[Condition] = [
            (
                SAME if atom.predicate == EQUALS else atom.predicate,
                tuple([a.name if type(a) is Const else self._name(a) for a in atom.arguments]),
            )
            for atom in block.atoms
        ]
        self.others = [(name, Type(type_)) for name, type_ in block.others]

    def _name(self, term: Term) -> str:
        return self._flatten(term)[0]

    def _flatten(self, term: Term) -> tuple[str, int, frozenset[str]]:
        """Its name, how many binders around it it needs, and the variables that it mentions."""
        match term:
            case Const(name) | Lam(App(Const(name), Var(0))):
                return name, 0, frozenset([name] if name in self.variables else ())
        head, arguments = predication(term)
        symbol: Symbol
        if isinstance(head, Const):
            symbol, sort = Function(head.name, len(arguments)), _sort(head.name, len(arguments))
        elif isinstance(term, Numeral):
            symbol, sort = (term,), NUMBER
        else:
            arguments = list(parts(term))
            symbol, sort = (with_parts(term, [UNIT] * len(arguments)),), None
        flat = [self._flatten(argument) for argument in arguments]
        reaches = [reach for _, reach, _ in flat]
        if isinstance(term, Sigma | Pi | Lam):
            reaches[-1] -= 1
        reach = max([term.index + 1 if isinstance(term, Var) else 0, *reaches])
        variables = frozenset[str]().union(*[each for *_, each in flat])
        if isinstance(head, Const) and head.name in self.variables:
            variables |= {head.name}
        names, name = tuple([each for each, *_ in flat]), placeholder().name
        is_written = sort is None or not any(map(is_placeholder, constants(term)))
        self.compounds.append(
            Compound(name, symbol, names, UNBOUND if reach else sort, term, variables, is_written)
        )
        return name, reach, variables

    @cached_property
    def names(self) -> list[str]:
        """The variables and constants that are arguments, here or in a compound."""
        rows = [row for _, row in self.atoms] + [each.arguments for each in self.compounds]
        compounds = {each.name for each in self.compounds}
        return [name for name in dict.fromkeys(n for r in rows for n in r) if name not in compounds]

    @cached_property
    def proofs(self) -> set[str]:
        """The names of the block's atoms and other parts."""
        return {*[atom.name for atom in self.block.atoms], *[name for name, _ in self.others]}

    @cached_property
    def constants(self) -> list[str]:
        """The arguments that come from outside the block."""
        return [n for n in self.names if n not in self.variables and n not in self.proofs]

    @cached_property
    def mentioned_proofs(self) -> list[str]:
        """The parts on whose proofs a later part's type depends."""
        names = self.names + [name for _, type_ in self.others for name in type_.free]
        return [name for name in names if name in self.proofs]

    @cached_property
    def open_compounds(self) -> list[Compound]:
        """The compounds that mention a variable or a proof of the block."""
        unknown = set(self.mentioned_proofs)
        for each in self.compounds:
            if each.variables or unknown.intersection(each.arguments):
                unknown.add(each.name)
        return [each for each in self.compounds if each.name in unknown]

    @cached_property
    def ground_compounds(self) -> list[Compound]:
        unknown = {each.name for each in self.open_compounds}
        return [each for each in self.compounds if each.name not in unknown]

    @cached_property
    def unguarded(self) -> list[str]:
        """The variables that no fact restricts, and which so range over their whole sort."""
        known = {name for symbol, row in self.atoms if symbol is not SAME for name in row}
        known.update(self.constants, [each.name for each in self.ground_compounds])
        for each in reversed(self.open_compounds):
            if each.name in known:
                known.update(each.arguments)
        for symbol, row in self.atoms:
            if symbol is SAME and not known.isdisjoint(row):
                known.update(row)
        return [name for name in self.variables if name not in known]

    @cached_property
    def conditions(self) -> list[Condition]:
        """What a binding has to satisfy, but for the parts that need a proof of their own."""
        sorts = [(self.variables[name], (name,)) for name in self.unguarded]
        return [*self.atoms, *[each.condition for each in self.open_compounds], *sorts]

    @cached_property
    def frontier(self) -> list[str]:
        """The names on which the parts that are no atoms depend."""
        return list(dict.fromkeys(name for _, type_ in self.others for name in type_.free))

    @cached_property
    def only_compares(self) -> bool:
        """Whether it has parts that are no atoms, and all of them are inequalities."""
        return bool(self.others) and all(type_.is_inequality for _, type_ in self.others)

    @cached_property
    def equates_terms(self) -> bool:
        """Whether an equation could hold of function terms that nothing has mentioned yet."""
        unknown = {each.name for each in self.open_compounds}
        return any(symbol is SAME and unknown.issuperset(row) for symbol, row in self.atoms)

    @cached_property
    def invents(self) -> bool:
        """Whether assuming it may add individuals."""
        return bool(self.variables) or not all(each.is_written for each in self.compounds)

    @cached_property
    def projections(self) -> dict[object, tuple[object, Side]]:
        """For each part and each pair, the pair that holds it. The nth type's proof is `n`."""
        found: dict[object, tuple[object, Side]] = {}
        pending: list[tuple[Term, object]] = [
            (shape, key) for shape, key in zip(self.block.shapes, self.keys, strict=True)
        ]
        for shape, key in pending:
            if type(shape) is Pair:
                sides: tuple[tuple[Side, Term], ...] = (1, shape.first), (2, shape.second)
                for side, part in sides:
                    inner = part.name if type(part) is Const else -1 - len(found)
                    found[inner] = key, side
                    pending.append((part, inner))
        return found

    @cached_property
    def keys(self) -> list[object]:
        """What `projections` calls the proof of each of the block's types."""
        shapes = enumerate(self.block.shapes)
        return [shape.name if type(shape) is Const else number for number, shape in shapes]


def _sort(function: str, arity: int) -> Term | None:
    """That of an applied constant, if it is an individual."""
    type_ = type_of(function) if is_word(function) else TYPE
    for _ in range(arity):
        type_ = type_.body if isinstance(type_, Pi) else TYPE
    return type_ if type_ in INDIVIDUAL_SORTS else None


class Type:
    """A proposition, which may mention the variables of the blocks around it."""

    def __init__(self, term: Term) -> None:
        self.term = term
        self.is_inequality = type(term) is Less or type(term) is AtMost

    @cached_property
    def free(self) -> list[str]:
        """The placeholders that it mentions, in the order in which they were made."""
        names = filter(is_placeholder, constants(self.term))
        return sorted(names, key=lambda name: (len(name), name))

    @cached_property
    def pattern(self) -> Pattern:
        """The type as a Σ."""
        if isinstance(self.term, Pi | Sum) or self.is_inequality:
            # Opened again, a type that has no Σ to open would hold a copy of itself.
            part = placeholder()
            pattern = Pattern(Block(others=[(part.name, self.term)], shapes=[part]))
            pattern.others = [(part.name, self)]
            return pattern
        return Pattern(open_type(self.term))

    @cached_property
    def operands(self) -> Pattern:
        """For an inequality, one atom whose arguments are its two sides."""
        return Pattern(Block(atoms=[Atom("", self.term, "", parts(self.term))]))

    @cached_property
    def denial(self) -> "Type":
        """For an inequality, the negation of its opposite, which a branch can suppose."""
        assert isinstance(self.term, Less | AtMost)
        return Type(negation(opposite(self.term)))

    @cached_property
    def _implication(self) -> tuple[Block, "Type"]:
        conditions, conclusion = open_implication(self.term)
        return conditions, Type(conclusion)

    @cached_property
    def conditions(self) -> Pattern:
        """The type as a Π. Any other has no conditions, and is its own conclusion."""
        return Pattern(self._implication[0])

    @cached_property
    def conclusion(self) -> "Type":
        return self._implication[1] if isinstance(self.term, Pi) else self

    @cached_property
    def needs(self) -> list[str]:
        """The predicates of its conditions."""
        return predicates(self._implication[0]) + [each.predicate for each in self.heads]

    @cached_property
    def frontier(self) -> list[str]:
        """The names that tell one instance of the rule from another."""
        return list(dict.fromkeys([*self.conditions.frontier, *self.conclusion.free]))

    @cached_property
    def sides(self) -> tuple["Type", "Type"]:
        assert isinstance(self.term, Sum)
        return Type(self.term.left), Type(self.term.right)

    def alternatives(self) -> Iterator[tuple[tuple[Side, ...], "Type"]]:
        """The summands, each with the injections that lead to it, innermost first."""
        if isinstance(self.term, Sum):
            sides: tuple[Side, Side] = 1, 2
            for side, part in zip(sides, self.sides, strict=True):
                yield from (((*path, side), each) for path, each in part.alternatives())
        elif self.term is not BOTTOM:
            yield (), self

    @cached_property
    def heads(self) -> list[Atom]:
        """Where the conclusion has a proposition or a predicate that only a goal can supply."""
        sorts = self._implication[0].variables
        if all(sort in SIMPLE_SORTS for sort in sorts.values()):
            return []
        unknown = {n for n in self.conditions.unguarded if sorts[n] not in SIMPLE_SORTS}
        return [
            Atom("", TOP, wanted(atom.predicate, place), (argument,))
            for atom in (self.conclusion.pattern.block.atoms if unknown else ())
            for place, argument in enumerate(atom.arguments)
            if is_word(atom.predicate) and not unknown.isdisjoint(constants(argument))
        ]

    @cached_property
    def trigger(self) -> Pattern:
        """What makes the rule apply: its conditions, and that its heads are wanted."""
        block = self._implication[0]
        if not self.heads:
            return self.conditions
        return Pattern(replace(block, atoms=[*block.atoms, *self.heads]))

    @cached_property
    def entailments(self) -> set[str]:
        """The conditions that only say that one of the rule's propositions implies another."""
        block = self._implication[0]
        propositions = {name for name, sort in block.variables.items() if sort is TYPE}
        return {
            name
            for name, type_ in (block.others if len(propositions) > 1 else ())
            if isinstance(type_, Pi) and len(propositions & constants(type_)) > 1
        }


def predicates(block: Block) -> list[str]:
    return [atom.predicate for atom in block.atoms if atom.predicate != EQUALS]


# Postulates and assumptions come back in problem after problem.
compiled = lru_cache(maxsize=20_000)(Type)
