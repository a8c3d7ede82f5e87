"""The assumption that premises and hypothesis speak of the same things.

犬は走っている and 犬は走っていない contradict each other only if they are about one dog, which a
language without articles leaves unsaid, and which some corpora take for granted.
"""

from collections.abc import Iterable, Iterator, Sequence

from ndts.dts.terms import Const, Pi
from ndts.inference.blocks import Block
from ndts.inference.knowledge.statements import corefer
from ndts.inference.knowledge.wordnet import WordNetOracle
from ndts.inference.oracle import CONVENTION, REFERENCE, Assumption, Gap
from ndts.inference.words import OF_ENTITIES, kind

SAME_SCENE, SAME_SUBJECT = "same_scene", "same_subject"


class ReferenceOracle:
    """It helps only to refute. Unless `by_default`, it offers nothing without a convention.

    With one, verbs and the nouns that WordNet relates also refer back. Only `same_scene` takes
    two sentences to be about the same things where neither denies anything.
    """

    def __init__(self, wordnet: WordNetOracle | None = None, by_default: bool = True) -> None:
        self.wordnet, self.by_default = wordnet, by_default
        self.source = REFERENCE if by_default else CONVENTION

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        if not (gap.refuting and gap.problem.may_corefer):
            return
        convention = next((c for c in (SAME_SCENE, SAME_SUBJECT) if c in gap.problem.enabled), "")
        blocks = [*gap.premises, gap.hypothesis]
        denies = any(isinstance(type_, Pi) for block in blocks for _, type_ in block.others)
        if not denies and convention != SAME_SCENE:
            return
        earlier, later = _heads(gap.premises), _heads([gap.hypothesis])
        for other in later:
            for one in self._partners(other, earlier) if convention else [other]:
                if not earlier.count(one) == later.count(other) == 1:
                    continue
                if convention:
                    score = 1.0 if one == other else 0.9
                    yield Assumption(corefer(one, other), CONVENTION, score, convention)
                elif self.by_default and kind(one) == OF_ENTITIES:
                    yield Assumption(corefer(one, other), REFERENCE, 1.0)

    def _partners(self, word: str, words: Sequence[str]) -> list[str]:
        if word in words or not self.wordnet:
            return [word]
        implies = self.wordnet.implication
        return [each for each in words if implies(each, word) or implies(word, each)][:1]


def _heads(blocks: Iterable[Block]) -> list[str]:
    """For each individual that the sentences introduce, the first word that describes it."""
    heads: dict[str, str] = {}
    for block in blocks:
        for atom in block.atoms:
            match atom.arguments:
                case (Const(name),) if name in block.variables:
                    heads.setdefault(name, atom.predicate)
    return list(heads.values())
