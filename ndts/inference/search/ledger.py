"""The steps of a search as named proofs, which are written out only if a proof uses them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from ndts.dts.reader import MAX_DEPTH
from ndts.dts.terms import (
    TOP,
    UNIT,
    App,
    Const,
    Lam,
    Linear,
    Pair,
    Pi,
    Primitive,
    Proj,
    Refl,
    Sigma,
    Term,
    Transport,
    Var,
    parts,
    with_parts,
)
from ndts.inference.names import is_placeholder, placeholder
from ndts.inference.search.patterns import Pattern
from ndts.logic.database import BudgetSpentError

MAX_PROOF_SIZE = 200_000
# A step that is used once stands where it is used, unless steps would then nest deeper than this.
_MAX_INLINED = 12


class Step:
    """A proof of a pattern's block, which `prove` writes. Without that, the block is supposed."""

    __slots__ = ("names", "pattern", "prove")

    def __init__(self, pattern: Pattern, prove: Callable[[], Term] | None) -> None:
        self.pattern, self.prove = pattern, prove
        self.names: dict[object, Const] = {}  # those of its parts that have one so far


class Ledger:
    """What each placeholder of one problem's proofs stands for."""

    def __init__(self) -> None:
        self.sorts: dict[str, Term] = {}  # of the individuals
        self.definitions: dict[str, Term] = {}
        self.types: dict[str, Callable[[], Term]] = {}
        self._parts: dict[str, tuple[Step, object]] = {}  # not yet defined
        self._suppositions: set[str] = set()
        self._needs: dict[str, frozenset[str]] = {}

    def part(self, step: Step, key: object, name: Const | None = None) -> Const:
        """The name of the proof of one of a step's variables, atoms or other parts."""
        if (known := step.names.get(key)) is None:
            step.names[key] = known = name or placeholder()
            if step.prove is None and key in step.pattern.keys:
                self._suppositions.add(known.name)
            else:
                self._parts[known.name] = step, key
        return known

    def lemma(self, proof: Term, type_: Callable[[], Term] | None = None) -> Const:
        """A name for a proof. It needs its `type_` if that can't be inferred, as of a λ."""
        self.definitions[(name := placeholder()).name] = proof
        if type_:
            self.types[name.name] = type_
        return name

    def supposition(self) -> Const:
        self._suppositions.add((name := placeholder()).name)
        return name

    def discharge(self, supposition: Const, proof: Term) -> None:
        """Let what was supposed be proved after all."""
        self._suppositions.remove(supposition.name)
        self.definitions[supposition.name] = proof

    def definition(self, name: str) -> Term | None:
        """The proof behind a name. Ask while its branch is open, as it may use its equations."""
        if name in self._parts:
            step, key = self._parts.pop(name)
            if key in step.pattern.keys and step.prove:
                self.definitions[name] = step.prove()
            else:
                pair, side = step.pattern.projections[key]
                self.definitions[name] = Proj(side, self.part(step, pair))
        return self.definitions.get(name)

    def needs(self, term: Term) -> frozenset[str]:
        """The suppositions on which a proof rests."""
        return self._needs_of(term, self._needs)

    def _needs_of(self, term: Term, memo: dict[str, frozenset[str]]) -> frozenset[str]:
        def joined(used: list[str], bound: list[str]) -> frozenset[str]:
            found = {name for name in used if name in self._suppositions}
            found.update(*[memo[name] for name in used if name in memo])
            for discharged in found - self._suppositions:
                found.remove(discharged)
                found |= self._needs_of(Const(discharged), memo)
            return frozenset(found.difference(bound))

        used, bound = _mentions(term)
        for name, mentions in self._in_order(used, memo):
            memo[name] = joined(*mentions)
        return joined(used, bound)

    def _in_order(
        self, names: Iterable[str], done: Iterable[str]
    ) -> Iterator[tuple[str, tuple[list[str], list[str]]]]:
        """The steps behind these names, each after those that it uses. Chains may be long."""
        opened: dict[str, tuple[list[str], list[str]]] = {}
        pending = [(name, False) for name in reversed(list(names))]
        while pending:
            name, is_ready = pending.pop()
            if is_ready:
                yield name, opened[name]
            elif name not in opened and name not in done and (term := self.definition(name)):
                opened[name] = _mentions(term)
                pending.append((name, True))
                pending += [(each, False) for each in reversed(opened[name][0])]

    def support(self, term: Term) -> set[str]:
        """Every placeholder on which a proof rests, such as those of premises and assumptions."""
        used = _mentions(term)[0]
        return set(used).union(*[mentions[0] for _, mentions in self._in_order(used, ())])

    def written(self, term: Term, name: Callable[[Const], Term], shares: bool = True) -> Term:
        """A term of the kernel, whose constants `name` gives.

        If it `shares`, a step that is used twice is bound by a `let`, inside the last supposition
        that it needs. So the term is as large as the search's own proof.
        """
        lemmas = self._lemmas(term) if shares else {}
        # A type has been read once already, and only a proof can have become too deep.
        return _Writing(self, lemmas, name).body(term, "", {}, 0, 0 if shares else -2 * MAX_DEPTH)

    def _lemmas(self, term: Term) -> dict[str, list[str]]:
        used = _mentions(term)[0]
        steps = {name: mentions[0] for name, mentions in self._in_order(used, ())}
        uses = Counter(used)
        for name in reversed(steps):
            is_alias = type(self.definitions[name]) is Const
            for each in steps[name]:
                uses[each] += uses[name] if is_alias else 1
        lemmas: dict[str, list[str]] = {}
        heights: dict[str, int] = {}
        for name, mentioned in steps.items():
            heights[name] = 1 + max([heights.get(each, 0) for each in mentioned], default=0)
            is_alias = type(self.definitions[name]) is Const
            if not is_alias and (uses[name] > 1 or heights[name] > _MAX_INLINED):
                heights[name] = 0
                stated = Pair(Const(name), self.types[name]() if name in self.types else UNIT)
                home = max(self.needs(stated), key=lambda n: (len(n), n), default="")
                lemmas.setdefault(home, []).append(name)
        return lemmas


class _Writing:
    def __init__(
        self, ledger: Ledger, lemmas: dict[str, list[str]], name: Callable[[Const], Term]
    ) -> None:
        self.ledger, self.lemmas, self.name = ledger, lemmas, name
        self.size = 0

    def body(self, term: Term, binder: str, levels: dict[str, int], level: int, depth: int) -> Term:
        """A term just inside a binder, after the lemmas that belong there."""
        proofs = []
        for lemma in self.lemmas.get(binder, ()):
            proof = self.ledger.definitions[lemma]
            if type_ := self.ledger.types.get(lemma):
                # A `let` has no place for a type, so a transport along `refl` states it.
                proof = Transport(Lam(type_()), Refl(TOP, UNIT), proof)
            proofs.append(self.term(proof, levels, level, depth + 2))
            levels[lemma], level = level, level + 1
        term = self.term(term, levels, level, depth + 1)
        for proof in reversed(proofs):
            term = App(Lam(term), proof)
        return term

    def term(self, term: Term, levels: dict[str, int], level: int, depth: int) -> Term:
        """A proof that the reader would refuse as too deep counts as not found."""
        self.size += 1
        if self.size > MAX_PROOF_SIZE or depth > MAX_DEPTH:
            raise BudgetSpentError
        if type(term) is Const:
            if term.name in levels:
                return Var(level - levels[term.name] - 1)
            definition = self.ledger.definition(term.name)
            return self.term(definition, levels, level, depth) if definition else self.name(term)
        if type(term) is Var or type(term) is Primitive or type(term) is Linear:
            return term
        depth += 1
        if type(term) is App:
            function = self.term(term.function, levels, level, depth)
            return App(function, self.term(term.argument, levels, level, depth))
        if isinstance(term, Sigma | Pi):
            domain = self.term(term.domain, levels, level, depth + 1)
            return type(term)(domain, self.term(term.body, levels, level + 1, depth))
        if isinstance(term, Lam) and is_placeholder(term.hint):
            levels[term.hint] = level
            return Lam(self.body(term.body, term.hint, levels, level + 1, depth))
        level += isinstance(term, Lam)
        return with_parts(term, [self.term(part, levels, level, depth) for part in parts(term)])


def _mentions(term: Term) -> tuple[list[str], list[str]]:
    """The placeholders that a term uses, as often as it does, and those that it binds."""
    used, bound, pending = list[str](), list[str](), [term]
    while pending:
        term = pending.pop()
        if type(term) is App:
            pending += term.argument, term.function
        elif type(term) is Const:
            if is_placeholder(term.name):
                used.append(term.name)
        elif type(term) is not Linear:
            if type(term) is Lam:
                bound.append(term.hint)
            pending += reversed(parts(term))
    return used, bound
