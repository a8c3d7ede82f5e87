"""The user's own axioms."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ndts.corpora.text import read_lines
from ndts.dts import Term
from ndts.errors import InputError
from ndts.inference.blocks import open_implication
from ndts.inference.oracle import AXIOM, Assumption, Gap
from ndts.inference.reading import Reader
from ndts.inference.words import Survey, is_word

_ALWAYS = ""  # stands for the needs of an axiom that has none


class AxiomOracle:
    """Offers the axioms that the problem's words could apply, directly or through one another."""

    source = AXIOM

    def __init__(self, axioms: Sequence[Term]) -> None:
        self._by_need: dict[str, list[tuple[Assumption, list[str], list[str]]]] = {}
        for axiom in axioms:
            atoms = open_implication(axiom).conditions.atoms
            needs = [atom.predicate for atom in atoms if is_word(atom.predicate)]
            entry = Assumption(axiom, AXIOM, 1.0), needs, list(Survey(axiom).words)
            for word in dict.fromkeys(needs or [_ALWAYS]):
                self._by_need.setdefault(word, []).append(entry)

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        reached = [_ALWAYS, *dict.fromkeys([*gap.words, *gap.known])]
        seen = set(reached)
        for word in reached:
            for axiom, needs, words in self._by_need.get(word, ()):
                if seen.issuperset(needs):
                    yield axiom
                    reached += [each for each in words if each not in seen]
                    seen.update(words)


def read_axioms(path: str | Path, reader: Reader) -> list[Term]:
    """One sentence, formula or type a line. Empty lines and those that start with # are skipped."""
    lines = {
        number: text
        for number, line in enumerate(read_lines(path), 1)
        if (text := line.strip()) and not text.startswith("#")
    }
    if not lines:
        raise InputError(f"{path}: there is no axiom in it")
    axioms = []
    for number, typed in zip(lines, reader.read([[text] for text in lines.values()]), strict=True):
        if isinstance(typed, str):
            raise InputError(f"{path}, line {number}: {typed.partition(': ')[2]}")
        if Survey(typed.hypothesis).is_underspecified:
            raise InputError(f"{path}, line {number}: an axiom gives no context to a pronoun or @")
        axioms.append(typed.hypothesis)
    return axioms
