"""The assumption that premises and hypothesis speak of the same things.

犬は走っている and 犬は走っていない contradict each other only if they are about one dog, which a
language without articles leaves unsaid, and which the convention `same_scene` takes for granted.
"""

from collections.abc import Iterable, Iterator, Sequence

from ndts.dts.terms import ENTITY, Const, Pi
from ndts.inference.blocks import Block
from ndts.inference.knowledge.statements import corefer
from ndts.inference.knowledge.wordnet import WordNetOracle
from ndts.inference.oracle import CONVENTION, REFERENCE, Assumption, Gap

SAME_SCENE = "same_scene"


class ReferenceOracle:
    """It helps only to refute. Unless `by_default`, it offers nothing without `same_scene`.

    In one scene, a noun that WordNet relates also refers back.
    """

    source = REFERENCE

    def __init__(self, wordnet: WordNetOracle | None = None, by_default: bool = True) -> None:
        self.wordnet, self.by_default = wordnet, by_default

    def offer(self, gap: Gap) -> Iterator[Assumption]:
        if not (gap.refuting and gap.problem.may_corefer):
            return
        earlier, later = _nouns(gap.premises), _nouns([gap.hypothesis])
        sole = [noun for noun in later if later.count(noun) == 1]
        blocks = [*gap.premises, gap.hypothesis]
        denies = any(isinstance(type_, Pi) for block in blocks for _, type_ in block.others)
        if SAME_SCENE in gap.problem.enabled:
            for other in sole:
                for one in self._partners(other, earlier):
                    if earlier.count(one) == 1:
                        score = 1.0 if one == other else 0.9
                        yield Assumption(corefer(one, other), CONVENTION, score, SAME_SCENE)
        elif self.by_default and denies:
            shared = [noun for noun in sole if earlier.count(noun) == 1]
            yield from (Assumption(corefer(noun, noun), REFERENCE, 1.0) for noun in shared)

    def _partners(self, word: str, words: Sequence[str]) -> list[str]:
        if word in words or not self.wordnet:
            return [word]
        implies = self.wordnet.implication
        return [each for each in words if implies(each, word) or implies(word, each)][:1]


def _nouns(blocks: Iterable[Block]) -> list[str]:
    """For each entity that the sentences introduce, the first word that describes it."""
    heads: dict[str, str] = {}
    for block in blocks:
        for atom in block.atoms:
            match atom.arguments:
                case (Const(name),) if block.variables.get(name) is ENTITY:
                    heads.setdefault(name, atom.predicate)
    return list(heads.values())
