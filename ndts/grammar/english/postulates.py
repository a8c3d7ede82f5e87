"""The axioms that one English problem's own words call for.

They order its numerals, pair its opposite adjectives, and say who counts as somebody. Those that
depend on how premise and hypothesis differ are in `paraphrases`.
"""

from collections.abc import Iterator

from ndts.dts import Term
from ndts.dts.printer import show_name
from ndts.dts.terms import Sigma
from ndts.grammar.english.numbers import value_of
from ndts.grammar.english.referents import IS, Referents
from ndts.grammar.posing import Posed
from ndts.grammar.postulates import Axioms, Count, opposites, order_counts, read_axioms
from ndts.semantics.vocabulary import Vocabulary

VAGUE_COUNTS = ("few", "several", "many")
_ARGUMENTS = {("subj", 1), ("obj", 1)}


def postulates(problem: Posed, lexicon: Vocabulary, has_somebody: bool) -> dict[str, Term]:
    referents = Referents(*problem.premises, problem.hypothesis)
    axioms = [
        *order_counts(list(_counts(referents)), referents.predicates),
        *opposites(lexicon.pairs("scales"), referents.predicates),
        *_portions(referents, lexicon),
        *_names(problem, referents),
        *(_persons(referents, lexicon) if has_somebody else ()),
    ]
    return read_axioms(axioms)


def _counts(referents: Referents) -> Iterator[Count]:
    for word in sorted(referents.predicates):
        bound = 2 if word in VAGUE_COUNTS else value_of(word)
        bearers = [each for each in referents.bound.values() if word in each.words]
        if bound and bearers:
            is_exact = any(word == each.head or not each.places & _ARGUMENTS for each in bearers)
            yield Count(word, show_name(word) + "({})", bound, is_exact, word == "many")
    for word, referent in referents.named.items():
        for relation, step in ("at_least", 0), ("more_than", 1):
            if (relation, 1) in referent.places and (bound := value_of(word)) is not None:
                numeral = show_name(word + "'")
                yield Count(f"{relation}-{word}", f"{relation}({{}},{numeral})", bound + step)


def _portions(referents: Referents, lexicon: Vocabulary) -> Axioms:
    """Number is not represented, so any goats are `a group of goats`."""
    for thing in referents.things:
        for relation, whole in thing.links:
            if relation == IS and whole.head and thing.head in lexicon.word_class("portion"):
                axiom = f"(x:entity) → {show_name(whole.head)}(x) → {thing.head}(x)"
                yield f"{thing.head}-of-{whole.head}", axiom


def _names(problem: Posed, referents: Referents) -> Axioms:
    """A name that opens a sentence can be taken for a bare noun: `Bill runs`, as `Water runs`."""
    for meaning in *problem.premises, problem.hypothesis:
        if isinstance(meaning, Sigma) and len((first := referents.bound[id(meaning)]).words) == 1:
            named = referents.named.get(first.head)
            if named and not first.is_event and (named.words or named.places - {("nn", 1)}):
                noun, name = show_name(first.head), show_name(first.head + "'")
                axiom = f"{noun}({name}) × ((x:entity) → {noun}(x) → x = {name})"
                yield f"{first.head}-is-a-name", axiom


def _persons(referents: Referents, lexicon: Vocabulary) -> Axioms:
    """`somebody` is a matter of grammar, so it must not wait for WordNet."""
    for noun in sorted(referents.predicates & lexicon.word_class("human")):
        yield f"{noun}-is-somebody", f"(x:entity) → {show_name(noun)}(x) → person(x)"
    for name, referent in referents.named.items():
        if referent.words or referent.places & {*_ARGUMENTS, ("to", 1), (IS, 0), (IS, 1)}:
            yield f"{name}-is-somebody", f"person({show_name(name)})"
