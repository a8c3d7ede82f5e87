"""Put a proof in the place of each underspecified term."""

from dataclasses import dataclass, field
from itertools import islice

from ndts.dts import normalise
from ndts.dts.normalise import Applied, Formed, Function, Quantified, Value, evaluate, read_back
from ndts.dts.terms import (
    ENTITY,
    Const,
    Lam,
    Pair,
    Sigma,
    Sum,
    Term,
    Underspecified,
    constants,
)
from ndts.inference.agreement import antecedent, pronoun_class
from ndts.inference.blocks import Block, open_type
from ndts.inference.context import Context
from ndts.inference.names import close, placeholder
from ndts.inference.search import Search
from ndts.inference.words import Survey, type_of


class _Unproved(Exception):
    def __init__(self, presupposition: Term) -> None:
        self.presupposition = presupposition


@dataclass
class Discourse:
    """The sentences so far, as a context, with the individuals that each of them mentions."""

    context: Context
    search: Search
    has_anaphors: bool
    mentions: list[list[Term]] = field(default_factory=list)

    def say(self, type_: Term, proof: Term) -> Block:
        """Add a sentence that `resolve` has given."""
        block = open_type(type_)
        self.context.assume_block(block, [proof])
        if self.has_anaphors:
            entities = [Const(name) for name, sort in block.variables.items() if sort is ENTITY]
            self.mentions.append([*_names(type_), *entities])
        return block

    def resolve(self, type_: Term) -> Term:
        """The sentence with each `@A` replaced by a proof of `A` that the search finds.

        Where there is none, `A` is accommodated: asserted before the sentence, or, if it mentions
        a variable of the sentence, before the predication that needs it.
        """
        if not (self.has_anaphors and Survey(type_).is_underspecified):
            return type_
        self.search.saturate(self.context)
        while True:
            try:
                return _Resolution(self, _names(type_)).resolved(evaluate(type_), self.context)
            except _Unproved as unproved:
                type_ = Sigma(unproved.presupposition, type_)


def _names(type_: Term) -> list[Term]:
    return [Const(word) for word in Survey(type_).words if type_of(word) is ENTITY]


@dataclass
class _Resolution:
    discourse: Discourse
    names: list[Term]
    bound: set[str] = field(default_factory=set)
    proofs: dict[Term, Term] = field(default_factory=dict)

    def resolved(self, value: Value, context: Context) -> Term:
        """With its own binders as variables; the placeholders from outside it remain."""
        definitions = context.definitions
        outside = len(definitions)
        term = self._proposition(value, context)
        return normalise(close(term, dict(islice(definitions.items(), outside, None))))

    def _proposition(self, value: Value, context: Context) -> Term:
        if isinstance(value, Quantified):
            domain, binder = self.resolved(value.domain, context), placeholder()
            block, inner = open_type(domain), context.branch()
            inner.assume_block(block, [binder])
            self.bound |= constants(block.shapes[0])
            body = self._proposition(value.body(evaluate(block.shapes[0])), inner)
            return value.former(domain, body, binder.name)
        if isinstance(value, Formed) and value.former is Sum:
            return Sum(*[self._proposition(side, context) for side in value.parts])
        try:
            return self._argument(value, context, [])
        except _Unproved as unproved:
            if not constants(unproved.presupposition) & self.bound:
                raise
            accommodated = Quantified(Sigma, evaluate(unproved.presupposition), lambda _: value)
            return self._proposition(accommodated, context)

    def _argument(self, value: Value, context: Context, beside: list[Term]) -> Term:
        if isinstance(value, Formed) and value.former is Underspecified:
            return self._prove(self.resolved(value.parts[0], context), context, beside)
        if isinstance(value, Function):
            self.bound.add((binder := placeholder()).name)
            return Lam(self._proposition(value.call(binder), context), binder.name)
        if isinstance(value, Quantified) or (isinstance(value, Formed) and value.former is Sum):
            return self._proposition(value, context)
        if not beside:
            beside = _individual_arguments(value)
        return read_back(value, 0, lambda part, _: self._argument(part, context, beside))

    def _prove(self, presupposition: Term, context: Context, beside: list[Term]) -> Term:
        block = open_type(presupposition)
        at_hand = {each for sort in context.individuals.values() for each in sort}
        self.discourse.search.spend(100)
        extended = context.branch()
        self.discourse.search.saturate(extended)
        # A witness that only a rule gives would have no name outside this branch.
        proofs = [
            proof
            for binding, proof in self.discourse.search.solutions(extended, block)
            if all(binding[name] in at_hand for name in block.variables)
        ]
        if proofs:
            # The latest, unless the sentence has used the same words for another.
            if self.proofs.get(presupposition) not in proofs:
                self.proofs[presupposition] = proofs[-1]
            return self.proofs[presupposition]
        if len(block.atoms) == len(block.variables) == 1 and not block.others:
            pronoun = block.atoms[0].predicate
            if pronoun_class(pronoun):
                entities = context.individuals.get(ENTITY, ())
                own = [*self.names, *(e for e in entities if constants(e) & self.bound)]
                if found := antecedent(pronoun, [*self.discourse.mentions, own], context, beside):
                    # Agreement is no proof, but a meaning takes only the π1 of a pronoun.
                    return Pair(found, Underspecified(presupposition))
        raise _Unproved(presupposition)


def _individual_arguments(value: Value) -> list[Term]:
    arguments: list[Term] = []
    while isinstance(value, Applied):
        if isinstance(value.argument, Const):
            arguments.append(value.argument)
        value = value.function
    return arguments
