"""The axioms that one Japanese problem's own words call for."""

import re
from collections.abc import Iterator, Sequence

from ndts.dts import Term
from ndts.dts.printer import show_name
from ndts.dts.terms import ENTITY
from ndts.grammar.japanese.boxes import IF, Box, Condition, Individual, Property, to_type
from ndts.grammar.japanese.predicates import dictionary_forms
from ndts.grammar.japanese.quantities import PROPORTIONAL
from ndts.grammar.japanese.sentence import COUNT, Sentence
from ndts.grammar.postulates import Axioms, Count, atom, opposites, order_counts, read_axioms

_VAGUE_BOUNDS = {"いくらか": 1, "複数": 2, "多数": 2, "少数": 1, "大半": 1}
_NUMBER = re.compile(r"(\d+)(、\d+)?")


def postulates(sentences: Sequence[Sentence]) -> dict[str, Term]:
    first = sentences[0]
    conditions = [condition for sentence in sentences for condition in sentence.conditions()]
    words = {each.name for each in conditions}
    words |= {a.name for each in conditions for a in each.arguments if isinstance(a, Property)}
    nouns, verbs = set[str](), set[str]()
    for condition in conditions:
        if len(condition.arguments) == 1 and isinstance(one := condition.arguments[0], Individual):
            (nouns if one.sort is ENTITY else verbs).add(condition.name)
    axioms = [
        *order_counts(_counts(conditions), words),
        *opposites(first.lexicon.pairs("scales"), words),
        *_persons(first, nouns),
        *_compound_verbs(first, verbs),
    ]
    return read_axioms(axioms) | dict(_existence(sentences[:-1]))


def _counts(conditions: Sequence[Condition]) -> list[Count]:
    numbers = [each.arguments[1] for each in conditions if each.name == COUNT]
    counts = []
    for name in sorted({each.name for each in numbers if isinstance(each, Individual)}):
        number = _NUMBER.fullmatch(name)
        bound = int(number[1]) if number else _VAGUE_BOUNDS.get(name, 0)
        is_vague = name in PROPORTIONAL
        if bound > is_vague:
            counts.append(Count(name, f"{COUNT}({{}},{show_name(name)})", bound, False, is_vague))
    return counts


def _persons(sentence: Sentence, nouns: set[str]) -> Axioms:
    """誰か is a matter of grammar, so it must not wait for WordNet. A 元大統領 is no president."""
    for noun in sorted(nouns - {"人"}):
        if "人" in nouns and sentence.is_human(noun):
            yield f"{noun}-is-somebody", f"(x:entity) → {atom(noun, 'x')} → 人(x)"
        if noun[0] == "元" and noun[1:] in nouns and sentence.is_human(noun[1:]):
            yield f"{noun}-is-no-longer", f"(x:entity) → {atom(noun, 'x')} → ¬{atom(noun[1:], 'x')}"


def _compound_verbs(sentence: Sentence, verbs: set[str]) -> Axioms:
    """走り回る is 走る, with a direction."""
    for verb in sorted(verbs):
        for cut in range(2, len(verb) - 1):
            if sentence.is_a(verb[cut:], "direction") and not sentence.is_a(verb, "idiom"):
                for plain in verbs.intersection(dictionary_forms(verb[:cut])[:2]):
                    axiom = f"(e:event) → {atom(verb, 'e')} → {atom(plain, 'e')}"
                    yield f"{verb}-is-{plain}", axiom


def _existence(premises: Sequence[Sentence]) -> Iterator[tuple[str, Term]]:
    """すべての学生 presupposes a student. A conditional, which binds nothing, does not."""
    for number, premise in enumerate(premises, 1):
        for condition in premise.root.conditions:
            if condition.name != IF or not condition.boxes()[0].variables:
                continue
            given, then = condition.boxes()
            subject = given.variables[0]
            is_quantifier = subject in Condition("", then).mentions() and given.head(subject)
            if is_quantifier and _is_closed(given) and then.conditions[-1].name != "outnumber":
                yield f"premise-{number}-has-{given.head(subject)}", to_type(given)


def _is_closed(box: Box) -> bool:
    bound = set(box.variables)
    return all(each.name or each in bound for each in Condition("", box).mentions())
