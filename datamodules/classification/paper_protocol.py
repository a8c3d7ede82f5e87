"""The learning algorithm of Iinuma and Bekki, sections 3.2 and 4.1, leak included.

Most entities belong to one sentence and negatives pair entities at random, so a negative can be
told by its arguments coming from two sentences.
"""

from random import Random

from ndts.corpora.fact_files import Statements
from ndts.corpora.thesaurus import Thesaurus
from ndts.datamodules.classification.fact_index import is_role_fact
from ndts.datamodules.classification.split import LabelledFacts, Split, require_facts, word_origins
from ndts.encoding.classification.facts import Atom, located_atoms
from ndts.errors import InputError


class PaperProtocol:
    """Holds out one test fact from every sentence, and `val_share` of the rest for validation."""

    def __init__(
        self, statements: Statements, thesaurus: Thesaurus, synonyms: int, val_share: float
    ) -> None:
        self.sentences = [
            located_atoms(facts, number) for number, facts in enumerate(statements.sentences)
        ]
        self.atoms = list(dict.fromkeys(atom for atoms in self.sentences for atom in atoms))
        self.val_share = val_share
        self.origins = word_origins(self.sentences, _entities)
        # What the positional view leaves of the roles stays a role, and takes no synonyms.
        self.roles = frozenset(
            fact.predicate
            for facts in statements.sentences
            for fact in facts
            if statements.roles and len(fact.arguments) == 2
        )
        self.synonyms = {
            atom[0]: thesaurus.synonyms(atom[0], 0 if is_role_fact(atom, self.roles) else synonyms)
            for atom in self.atoms
        }

    def split(self, random: Random) -> Split:
        test = dict.fromkeys(random.choice(atoms) for atoms in self.sentences if atoms)
        rest = [atom for atom in self.atoms if atom not in test]
        random.shuffle(rest)
        cut = round(len(rest) * self.val_share)
        val, original = rest[:cut], rest[cut:]
        require_facts(testing=list(test), training=original, validation=val)
        taken = set(self.atoms)
        variants = ((word, *atom[1:]) for atom in original for word in self.synonyms[atom[0]])
        train = original + [atom for atom in dict.fromkeys(variants) if atom not in taken]
        taken.update(train)
        # Held-out negatives use no added predicate, which would give them away.
        test_negatives = self._negatives(len(test), self.atoms, taken, random)
        val_negatives = self._negatives(len(val), self.atoms, taken, random)
        train_negatives = self._negatives(len(train), self.atoms + train, taken, random)
        return Split(
            train=train,
            added=len(train) - len(original),
            train_negatives=lambda _: train_negatives,
            val=LabelledFacts(val, val_negatives),
            test=LabelledFacts(list(test), test_negatives),
            words=_entities,
            origins=self.origins,
            slot=len,
        )

    def _negatives(
        self, count: int, positives: list[Atom], taken: set[Atom], random: Random
    ) -> list[Atom]:
        """Draw negatives uniformly from the dictionaries. Skip and extend those in `taken`."""
        predicates = list(dict.fromkeys(atom[0] for atom in positives))
        entities = list(self.origins)
        negatives: list[Atom] = []
        for _ in range(100 * count):
            atom = (random.choice(predicates), random.choice(entities), random.choice(entities))
            if atom not in taken:
                taken.add(atom)
                negatives.append(atom)
                if len(negatives) == count:
                    return negatives
        raise InputError("nearly all combinations of words are facts, which leaves no negatives")


def _entities(atom: Atom) -> Atom:
    return atom[1:]
