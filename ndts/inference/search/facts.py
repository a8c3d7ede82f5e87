"""The database as patterns see it: their terms as nodes, and their atoms as facts."""

from collections.abc import Iterable, Iterator

from ndts.dts.terms import TOP, UNIT, Eq
from ndts.inference.search.demands import Demand
from ndts.inference.search.evidence import Match
from ndts.inference.search.ledger import Ledger, Step
from ndts.inference.search.patterns import INDIVIDUAL_SORTS, Compound, Function, Pattern, Type
from ndts.inference.words import is_word, type_of
from ndts.logic.database import SAME, Binding, Database, Node

# Stands for the proof of such a merge. The search for a finite model never returns a proof.
_NOTHING = Type(TOP).pattern


class Facts(Database):
    def __init__(self, ledger: Ledger) -> None:
        super().__init__()
        self.ledger = ledger
        self.deepest = 0  # the highest generation that there has been
        # Where a finite model is sought: the one deep individual of each variable and function.
        self.reused: dict[object, Node] | None = None

    def _bounded(self, node: Node, maker: object) -> Node:
        """When a finite model is sought, merge all deep individuals that have one `maker`."""
        if node.generation > 1 and node.sort in INDIVIDUAL_SORTS:
            self.deepest = max(self.deepest, node.generation)
            if self.reused is not None and maker in self.reused:
                self.merge(self.reused[maker], node, (Step(_NOTHING, lambda: UNIT), 0, node.sort))
            elif self.reused is not None:
                self.put(self.reused, maker, node)
        return node

    def constant(self, name: str, generation: int = 0) -> Node:
        sort = type_of(name) if is_word(name) else self.ledger.sorts.get(name)
        return self.term(name, (), sort, generation)

    def state(self, step: Step, binding: Binding, generation: int) -> Binding:
        """Add the individuals and atoms of a step, and give the binding that has them."""
        pattern, ledger = step.pattern, self.ledger
        binding = binding.copy()
        for variable, sort in pattern.variables.items():
            ledger.sorts[name := ledger.part(step, variable).name] = sort
            binding[variable] = self._bounded(self.term(name, (), sort, generation), variable)
        if not pattern.atoms and not pattern.others:
            return binding
        for proof in pattern.mentioned_proofs:
            binding[proof] = self.constant(ledger.part(step, proof).name)
        nodes = self._with_terms(pattern, pattern.compounds, binding)
        for atom, (symbol, names) in zip(pattern.block.atoms, pattern.atoms, strict=True):
            row = tuple([nodes[name] for name in names])
            if isinstance(atom.type, Eq):
                self.merge(row[0], row[1], (step, atom.name, atom.type.type))
            else:
                self.add(symbol, row, (step, atom.name))
        return binding

    def grounded(self, pattern: Pattern, binding: Binding) -> Binding:
        """The binding with a node for each term of the pattern that has none of its variables."""
        return self._with_terms(pattern, pattern.ground_compounds, binding)

    def _with_terms(
        self, pattern: Pattern, compounds: Iterable[Compound], binding: Binding
    ) -> Binding:
        nodes = binding.copy()
        for name in pattern.constants:
            if name not in nodes:
                nodes[name] = self.constant(name)
        for each in compounds:
            nodes[each.name] = self._compound(each, nodes)
        return nodes

    def _compound(self, compound: Compound, nodes: Binding) -> Node:
        symbol = compound.symbol
        if isinstance(symbol, Function) and symbol.name in nodes:
            symbol = symbol._replace(name=nodes[symbol.name].symbol)
        arguments = tuple([nodes[name] for name in compound.arguments])
        generation = 0 if compound.is_written else 1 + max(n.generation for n in arguments)
        return self._bounded(self.term(symbol, arguments, compound.sort, generation), symbol)

    def solutions(self, pattern: Pattern, binding: Binding) -> Iterator[Binding]:
        """The bindings that make the pattern's atoms facts."""
        for symbol, _ in pattern.atoms:
            if symbol is not SAME and symbol not in self.relations:
                return iter(())
        return self.matches(pattern.conditions, self.at_roots(self.grounded(pattern, binding)))

    def match(self, pattern: Pattern, binding: Binding) -> Match:
        """Record the facts that a solution uses. Later facts may rest on its own conclusion."""
        for each in pattern.open_compounds if self.merged else ():
            binding[each.name] = self._compound(each, binding)
        facts = [
            self.find(symbol, tuple([binding[name] for name in row]))
            for symbol, row in pattern.atoms
        ]
        return Match(pattern, binding, facts)

    def name_proofs(self, match: Match, names: Iterable[str]) -> bool:
        """Bind the names that stand for proofs of atoms. False if one stands for another proof."""
        pattern, binding, facts = match
        for name in names:
            if name in pattern.proofs and name not in binding:
                by_name = dict(zip([a.name for a in pattern.block.atoms], facts, strict=True))
                if (fact := by_name.get(name)) is None:
                    return False
                binding[name] = self.constant(self.ledger.part(*fact.reason).name)
        return True

    def want(self, demand: Demand, binding: Binding) -> None:
        nodes = self._with_terms(demand.source, demand.compounds, binding)
        if demand.wanted:
            self.add(demand.wanted, (nodes[demand.name],))
