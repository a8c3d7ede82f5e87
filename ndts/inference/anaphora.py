"""Put a proof in the place of each underspecified term.

What a sentence means depends on the text before it alone. The hypothesis is read last.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from ndts.dts import normalise
from ndts.dts.terms import (
    ENTITY,
    Const,
    Eq,
    Lam,
    Pair,
    Pi,
    Proj,
    Sigma,
    Sum,
    Term,
    Underspecified,
    parts,
    with_parts,
)
from ndts.inference.agreement import (
    Mention,
    antecedents,
    describe,
    has_feature,
    is_named,
    names_in,
    pronoun_class,
)
from ndts.inference.blocks import Block, instantiate
from ndts.inference.clauses import (
    Clause,
    beside_anaphor,
    has_anaphor,
    is_inside_a_phrase,
    named_subject,
    possessed_noun,
)
from ndts.inference.names import close
from ndts.inference.search.ledger import Step
from ndts.inference.search.patterns import Type, compiled
from ndts.inference.search.strategy import Search
from ndts.inference.words import is_word, lemma
from ndts.logic.database import BudgetSpentError, Node
from ndts.semantics import gender
from ndts.semantics.number import PARTIAL, PLURAL


class Anaphor(NamedTuple):
    """What one `@` was resolved to: `words` describe it, and `referent` its antecedent."""

    words: str
    is_pronoun: bool
    referent: str | None = None  # None if it was accommodated
    rivals: Sequence[str] = ()  # the antecedents that would have done as well
    premise: int | None = None  # that which introduced the antecedent, if not the same sentence


class Sentence(NamedTuple):
    type: Term
    anaphors: Sequence[Anaphor] = ()
    referents: Sequence[tuple[Term, str]] = ()  # for a presupposition, its individual's name


@dataclass
class Discourse:
    """The sentences so far, in a search's context, with the individuals that each mentions."""

    search: Search
    saturate: Callable[[], None]
    mentions: list[list[Mention]] = field(default_factory=list)
    introduced: dict[str, int] = field(default_factory=dict)  # the premise of each individual
    referents: dict[Term, str] = field(default_factory=dict)  # the latest of each presupposition
    _said: dict[Term, Sentence] = field(default_factory=dict)

    def say(self, unresolved: Term, sentence: Sentence, block: Block) -> None:
        """Note a premise that `resolve` has given, and that the context has assumed as `block`."""
        self._said[unresolved] = sentence
        # What was accommodated comes first in the block, in the order of `referents`.
        variables, earlier = list(block.variables), []
        for presupposition, name in sentence.referents:
            self.referents[presupposition] = variables[int(name)] if name.isdigit() else name
            earlier += [] if name.isdigit() else [name]
        names = names_in(sentence.type)
        self.mentions.append([Mention(name) for name in [*names, *earlier, *variables]])
        for name in *names, *variables:
            self.introduced.setdefault(name, len(self.mentions))

    def resolve(self, type_: Term, is_hypothesis: bool = False) -> Sentence:
        """The sentence with each `@A` replaced by a proof of `A` that the search finds.

        Where there is none, `A` is accommodated: asserted before the sentence, or, if it mentions
        a variable of the sentence, before the predication that needs it.
        """
        if not has_anaphor(type_):
            return Sentence(type_)
        if is_hypothesis and type_ in self._said:
            return self._said[type_]
        self.saturate()
        with self.search.context.branch():
            return _Resolution(self, is_hypothesis).sentence(type_)


class _Unproved(Exception):
    """A presupposition that mentions a variable of the sentence has no proof."""

    def __init__(self, presupposition: Term) -> None:
        self.presupposition = presupposition


class _Supposed(NamedTuple):
    type: Term
    binder: Const
    block: Block
    step: Step


def _first(block: Block) -> str | None:
    """The name of what `π1` gives of the block's proof, if that is no pair."""
    shape = block.shapes[0]
    return shape.first.name if isinstance(shape, Pair) and isinstance(shape.first, Const) else None


class _Resolution:
    """Terms keep their variables, and `scope` says which individual or proof each stands for."""

    def __init__(self, discourse: Discourse, is_hypothesis: bool) -> None:
        self.discourse, self.is_hypothesis = discourse, is_hypothesis
        self.context, self.ledger = discourse.search.context, discourse.search.context.ledger
        self.binders: list[str] = []
        self.local: set[str] = set()  # the same, but for those of what is accommodated before it
        self.own: list[Mention] = []  # the individuals that it has mentioned so far
        self.accommodated: list[_Supposed] = []
        self.anaphors: dict[tuple[Term, str | None], Anaphor] = {}
        self.referents: dict[Term, str] = {}

    def sentence(self, type_: Term) -> Sentence:
        term = self._proposition(type_, [])
        for presupposition, binder, *_ in reversed(self.accommodated):
            term = Sigma(presupposition, term, binder.name)
            self.binders.append(binder.name)
        new = [name for each in self.accommodated for name in each.block.variables]
        referents = [
            (presupposition, str(new.index(name)) if name in new else name)
            for presupposition, name in self.referents.items()
            if name in new or name in self.discourse.introduced
        ]
        return Sentence(self._closed(term, 0), list(self.anaphors.values()), referents)

    def _suppose(self, type_: Term, is_local: bool = True) -> _Supposed:
        pattern = Type(type_).pattern
        step = Step(pattern, None)
        for name in *pattern.variables, *pattern.proofs:
            self.ledger.part(step, name, Const(name))
        binder = self.ledger.part(step, pattern.keys[0])
        if is_local:
            self.binders.append(binder.name)
            self.local.add(binder.name)
        self.context.assume(step, {})
        return _Supposed(type_, binder, pattern.block, step)

    def _closed(self, term: Term, since: int) -> Term:
        """Turn `binders[since:]` into variables. Placeholders from outside remain."""
        own, ledger = set(self.binders[since:]), self.ledger

        def definition(name: str) -> Term | None:
            is_inside = not is_word(name) and not own.isdisjoint(ledger.needs(Const(name)))
            return ledger.definition(name) if is_inside else None

        return normalise(close(term, definition))

    def _resolved(self, term: Term, scope: Sequence[Term], clause: Clause | None = None) -> Term:
        """A part of the sentence as a closed term."""
        term, since = instantiate(term, scope), len(self.binders)
        if not has_anaphor(term):
            self._mention_names(term)
            return term
        term = self._proposition(term, [], clause)
        return self._closed(term, since) if len(self.binders) > since else term

    def _proposition(self, term: Term, scope: list[Term], clause: Clause | None = None) -> Term:
        if not has_anaphor(term):
            return term
        if isinstance(term, Sum):
            return Sum(*[self._proposition(side, scope) for side in parts(term)])
        if isinstance(term, Sigma | Pi):
            return self._quantified(term, scope)
        term, own = instantiate(term, scope), self.own
        # In `x = π1(@A)`, nothing in `A` can refer to the `x` that it defines.
        defined = {each.name for each in parts(term) if isinstance(each, Const)}
        visible = [each for each in own if each.name not in defined or not isinstance(term, Eq)]
        self.own = visible.copy()
        try:
            resolved = self._argument(term, (clause or Clause(term))._replace(atom=term))
        except _Unproved as unproved:
            self.own = own
            return self._accommodated_locally(unproved.presupposition, term, clause)
        self.own = own + self.own[len(visible) :]
        return resolved

    def _accommodated_locally(self, type_: Term, atom: Term, clause: Clause | None) -> Term:
        with self.context.branch():
            self.accommodated.append(supposed := self._suppose(type_))
            try:
                return Sigma(type_, self._proposition(atom, [], clause), supposed.binder.name)
            finally:
                self.accommodated.remove(supposed)

    def _quantified(self, term: Sigma | Pi, scope: list[Term]) -> Term:
        mentioned, count = len(self.own), len(self.accommodated)
        # A name that is the subject is said before *her bike*, though the type has it later.
        if is_inside_a_phrase(term.domain) and (subject := named_subject(term.body)):
            self.own.append(Mention(subject))
        domain = self._resolved(term.domain, scope, Clause(term, term.body, scope))
        with self.context.branch():
            # What the domain has accommodated outlives the branches in which that was done.
            for each in self.accommodated[count:]:
                self.context.assume(each.step, {})
            _, binder, block, _ = self._suppose(domain)
            self.own += [Mention(name, True, isinstance(term, Pi)) for name in block.variables]
            body = self._proposition(term.body, [*scope, block.shapes[0]])
        self.own[mentioned:] = [each for each in self.own[mentioned:] if not each.is_bound]
        return type(term)(domain, body, binder.name)

    def _argument(self, term: Term, clause: Clause) -> Term:
        if not has_anaphor(term):
            self._mention_names(term)
            return term
        if isinstance(term, Underspecified):
            return self._prove(self._resolved(term.type, []), clause)
        if isinstance(term, Proj) and term.side == 1 and isinstance(term.pair, Underspecified):
            proof = self._prove(self._resolved(term.pair.type, []), clause, is_witness=True)
            return proof.first if isinstance(proof, Pair) else Proj(1, proof)
        if isinstance(term, Lam):
            with self.context.branch():
                binder = self._suppose(ENTITY).binder
                return Lam(self._proposition(term.body, [binder]), binder.name)
        if isinstance(term, Sigma | Pi | Sum):
            return self._proposition(term, [])
        # In written order, which is the reverse of the term's.
        inner = [
            self._proposition(each, []) if isinstance(each, Eq) else self._argument(each, clause)
            for each in parts(term)[::-1]
        ]
        return with_parts(term, inner[::-1])

    def _mention_names(self, term: Term) -> None:
        self.own += map(Mention, names_in(term))

    def _prove(self, presupposition: Term, clause: Clause, is_witness: bool = False) -> Term:
        """With `is_witness`, only the first individual is used, and the rest is not written."""
        type_, facts = compiled(presupposition), self.context.facts
        meant = [name for (_, name), each in self.anaphors.items() if name and each.is_pronoun]
        pronouns = {facts.constant(name).root() for name in meant}
        block, beside = type_.pattern.block, beside_anaphor(clause, facts, pronouns)
        is_simple = len(block.atoms) == len(block.variables) == 1 and not block.others
        is_pronoun = is_simple and bool(pronoun_class(block.atoms[0].predicate))
        accommodated = [each.block for each in self.accommodated if each.type == presupposition]
        name: str | None = None
        proof: Term | None = None
        rivals: list[str] = []
        if is_pronoun:
            pronoun = block.atoms[0].predicate
            noun = possessed_noun(clause) if pronoun_class(pronoun) == "thing" else None
            beside[0].update(self._earlier(noun))
            found = self._antecedents(presupposition, pronoun, beside)
            if noun and not found:  # a customer may be a firm
                names = (each.name for each in self.own if is_word(each.name))
                found = [each for each in names if not gender.of_name(lemma(each))][-1:]
            name, rivals = next(iter(found), None), found[1:]
            # Agreement is no proof, but a meaning takes only the π1 of a pronoun.
            proof = Pair(Const(name), Underspecified(presupposition)) if name else None
            # In *He sees him*, each pronoun is accommodated by itself.
            accommodated = [
                each
                for each in accommodated
                if facts.constant(min(each.variables)) not in beside[0]
            ]
        elif not accommodated:
            name, proof = self._satisfied(type_, beside[0], is_witness)
        if not proof and not accommodated and self._is_global(presupposition):
            self.accommodated.append(supposed := self._suppose(presupposition, is_local=False))
            accommodated = [supposed.block]
        words = " ".join(lemma(each.predicate) for each in block.atoms if len(each.arguments) == 1)
        if proof:
            referent = describe(facts.constant(name)) if name else words
            others = [describe(facts.constant(each)) for each in rivals]
            premise = self.discourse.introduced.get(name or "")
            anaphor = Anaphor(words, is_pronoun, referent, others, premise)
        elif accommodated:
            proof, name = accommodated[0].shapes[0], next(iter(accommodated[0].variables), None)
            anaphor = Anaphor(words, is_pronoun)
        else:
            raise _Unproved(presupposition)
        self.anaphors.setdefault((presupposition, name), anaphor)
        if name and self._is_global(Const(name)):
            self.referents.setdefault(presupposition, name)
            self.own += [] if Mention(name) in self.own else [Mention(name)]
        return proof

    def _earlier(self, noun: str | None) -> Iterator[Node]:
        """The last sentence's individuals with this noun: *its computers* are no computer's."""
        for mentions in self.discourse.mentions[-1:] if noun else ():
            nodes = (self.context.facts.constant(each.name) for each in mentions)
            yield from (each.root() for each in nodes if noun and has_feature(each, noun))

    def _is_global(self, term: Term) -> bool:
        return self.local.isdisjoint(self.ledger.needs(term))

    def _antecedents(
        self, presupposition: Term, pronoun: str, beside: tuple[set[Node], set[Node]]
    ) -> list[str]:
        """The chosen antecedent, if any, and then its rivals."""
        discourse, facts = self.discourse, self.context.facts
        excluded, subjects = beside
        if lemma(pronoun) in gender.listed("plural"):
            # Whom the sentence calls *she* is not also *they*.
            excluded = excluded | {
                facts.constant(name).root()
                for (_, name), each in self.anaphors.items()
                if name and gender.of_pronoun(each.words) in gender.PERSONS
            }
        found = antecedents(pronoun, [*discourse.mentions, self.own], facts, excluded, subjects)
        # What a variable only stands for is at hand outside the sentence too.
        if found and (root := facts.constant(found[0]).root()).links:
            named = (each.name for each in self.own if not each.is_bound)
            found[0] = next(
                (name for name in named if facts.constant(name).root() is root), found[0]
            )
        # A hypothesis takes up a premise's pronoun, unless it has an antecedent of its own.
        same = discourse.referents.get(presupposition) if self.is_hypothesis else None
        is_own = pronoun_class(pronoun) == "reflexive" or any(m.name in found[:1] for m in self.own)
        if same and not is_own and facts.constant(same).root() not in beside[0]:
            return [same]
        return found

    def _satisfied(
        self, type_: Type, beside: set[Node], is_witness: bool
    ) -> tuple[str | None, Term | None]:
        """The individual that a description picks, and the proof that it fits.

        One that the sentence itself has introduced comes first, then the one that the same words
        meant before, then the latest, and then one that the text only implies.
        """
        search, facts = self.discourse.search, self.context.facts
        facts.steps = search.budget // 10
        with suppress(BudgetSpentError), self.context.branch():
            self.context.propagate()
            tableau, pattern = search.tableau(), type_.pattern
            if not (variable := next(iter(pattern.variables), None)):
                return None, tableau.prove(type_)
            if next(facts.solutions(pattern, {}), None) is None:
                return None, None
            words = {lemma(each.predicate) for each in pattern.block.atoms}
            is_whole = PARTIAL not in words and not words.isdisjoint([PLURAL, "poss"])
            is_mentioned = False
            for name in self._candidates(type_.term, beside):
                given = {variable: facts.constant(name)}
                if not any(facts.solutions(pattern, given)):
                    continue
                is_mentioned = True
                # Some of the dogs are not the dogs, and my best friend is not my friend.
                if is_whole and has_feature(given[variable], PARTIAL):
                    continue
                if is_witness and not pattern.others and variable == _first(pattern.block):
                    return name, Pair(Const(name), Underspecified(type_.term))
                if proof := tableau.fit(type_, given):
                    return name, proof
            # Bridging: every report has a cover, so there is the cover, if there is one report.
            implied = {
                each[variable].root() for each in facts.solutions(pattern, {}) if variable in each
            }
            is_new = not is_mentioned and not any(map(is_named, implied))
            if is_new and len(implied) == 1 and implied.isdisjoint(beside):
                return None, tableau.fit(type_, {variable: implied.pop()})
        return None, None

    def _candidates(self, presupposition: Term, beside: set[Node]) -> Iterator[str]:
        for name, is_bound, _ in reversed(self.own):
            # A variable that an equation ties to a definite or a name is no new individual.
            node = self.context.facts.constant(name)
            if is_bound and not node.links and node not in beside:
                yield name
        yield from filter(None, [self.discourse.referents.get(presupposition)])
        yield from (each.name for each in reversed(self.own) if not each.is_bound)
        yield from (name for each in self.accommodated for name in each.block.variables)
        for mentions in reversed(self.discourse.mentions):
            yield from (each.name for each in reversed(mentions))
