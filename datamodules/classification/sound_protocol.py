"""The default protocol, in which only knowledge of the words tells a fact from a negative.

Facts are named, as in を(飲む,水), and each counts once however many sentences state it. Two facts
of the same split and role give two negatives by exchanging their nouns. So a noun is drawn by its
frequency in the role, and every word is exactly as frequent in a held-out split's negatives as in
its positives. Drawing from all splits would leak: a noun unknown to training would mark a positive.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from random import Random

from ndts.corpora.fact_files import Statements
from ndts.corpora.thesaurus import Thesaurus
from ndts.datamodules.classification.fact_index import FactIndex, is_role_fact
from ndts.datamodules.classification.split import LabelledFacts, Split, require_facts, word_origins
from ndts.encoding.classification.facts import Atom, named_atoms
from ndts.errors import InputError

# How often a fact is offered a partner, and in training then a noun, before it is given up.
_PARTNERS = 12
_NOUNS = 1000


class SoundProtocol:
    def __init__(
        self,
        statements: Statements,
        thesaurus: Thesaurus,
        synonyms: int,
        val_share: float,
        test_share: float,
    ) -> None:
        self.sentences = [named_atoms(facts, statements.roles) for facts in statements.sentences]
        self.stated_in: dict[Atom, list[int]] = {}
        for number, atoms in enumerate(self.sentences):
            for atom in atoms:
                self.stated_in.setdefault(atom, []).append(number)
        self.atoms = list(self.stated_in)
        self.val_share, self.test_share = val_share, test_share
        self.roles = frozenset(a[0] for a in self.atoms if statements.roles and len(a) == 3)
        self.verbs = {
            entity.name
            for facts in statements.sentences
            for fact in facts
            for entity in fact.arguments
            if entity.is_event
        }
        heads = {self.words(atom)[0] for atom in self.atoms}
        self.synonyms = {head: thesaurus.synonyms(head, synonyms) for head in heads}
        self.related = thesaurus.relate(set().union(*self.atoms, *self.synonyms.values()))
        self.positives = self._index(self.atoms)

    def words(self, atom: Atom) -> Atom:
        """A fact without its role. The first word is its verb or other head, the last its noun."""
        return atom[1:] if is_role_fact(atom, self.roles) else atom

    def slot(self, atom: Atom) -> Hashable:
        """Facts exchange nouns within a slot: a role or else an arity, with verbs kept apart."""
        return atom[0] if is_role_fact(atom, self.roles) else len(atom), atom[-1] in self.verbs

    def split(self, random: Random, refit: bool = False) -> Split:
        """With `refit`, training also has the positives of the other two splits."""
        test = self._hold_out(self.atoms, self.test_share, self._index([]), random)
        near_test = self._index(test.atoms)
        rest = [atom for atom in self.atoms if atom not in near_test]
        val = self._hold_out(rest, self.val_share, near_test, random)
        require_facts(testing=test.positives, validation=val.positives)
        # Held-out negatives are kept from training exactly as held-out positives are. Otherwise a
        # model could tell the positives by never having met them as negatives.
        hidden = [] if refit else test.positives + val.positives
        held_out = self._index(hidden and test.atoms + val.atoms)
        sentences = self._training_sentences(hidden, held_out)
        original = dict.fromkeys(atom for atoms in sentences for atom in atoms)
        require_facts(training=list(original))
        variants = dict.fromkeys(variant for atom in original for variant in self._variants(atom))
        added = [atom for atom in variants if atom not in original and atom not in held_out]
        train = [*original, *added]
        reserved = self._index(self.atoms + test.negatives + val.negatives)
        return Split(
            train=train,
            added=len(added),
            train_negatives=partial(_train_negatives, self._by_slot(train), reserved),
            val=val,
            test=test,
            words=self.words,
            origins=word_origins(sentences, self.words),
            slot=self.slot,
            reserved=reserved.lasts,
        )

    def _hold_out(
        self, atoms: list[Atom], share: float, reserved: FactIndex, random: Random
    ) -> LabelledFacts:
        """Hold out at most one fact of each sentence, and only facts that get a negative."""
        wanted = round(len(self.atoms) * share)
        chosen: list[Atom] = []
        used: set[int] = set()
        for atom in random.sample(atoms, len(atoms)):
            if len(chosen) == wanted:
                break
            if used.isdisjoint(self.stated_in[atom]):
                used.update(self.stated_in[atom])
                chosen.append(atom)
        negatives: dict[Atom, None] = {}

        def accept(*pair: Atom) -> bool:
            if any(a in negatives or a in self.positives or a in reserved for a in pair):
                return False
            negatives.update(dict.fromkeys(pair))
            return True

        single = {a for group in self._by_slot(chosen) for a in _exchange(group, accept, random)}
        return LabelledFacts([atom for atom in chosen if atom not in single], list(negatives))

    def _training_sentences(self, positives: list[Atom], held_out: FactIndex) -> list[list[Atom]]:
        """The sentences' facts, without those about the noun of a held-out fact of the same
        sentence.

        Training would otherwise see the verb and the noun together in that very sentence.
        """
        hidden: dict[int, set[str]] = {}
        for atom in positives:
            for number in self.stated_in[atom]:
                hidden.setdefault(number, set()).add(atom[-1])
        nothing: set[str] = set()
        return [
            [a for a in atoms if hidden.get(number, nothing).isdisjoint(a) and a not in held_out]
            for number, atoms in enumerate(self.sentences)
        ]

    def _variants(self, atom: Atom) -> list[Atom]:
        head = len(atom) - len(self.words(atom))
        return [(*atom[:head], word, *atom[head + 1 :]) for word in self.synonyms[atom[head]]]

    def _by_slot(self, atoms: list[Atom]) -> list[list[Atom]]:
        groups: dict[Hashable, list[Atom]] = {}
        for atom in atoms:
            groups.setdefault(self.slot(atom), []).append(atom)
        return list(groups.values())

    def _index(self, atoms: Iterable[Atom]) -> FactIndex:
        return FactIndex(atoms, self.related, self.roles)


def _exchange(
    atoms: list[Atom], accept: Callable[[Atom, Atom], bool], random: Random
) -> list[Atom]:
    """Swap the nouns of random pairs of facts, if `accept` agrees. Returns the unpaired facts."""
    single = list(atoms)
    for _ in range(_PARTNERS):
        random.shuffle(single)
        waiting, single = single, single[len(single) // 2 * 2 :]
        for first, second in zip(waiting[::2], waiting[1::2], strict=False):
            if not accept(first[:-1] + second[-1:], second[:-1] + first[-1:]):
                single += first, second
    return single


def _train_negatives(groups: list[list[Atom]], reserved: FactIndex, random: Random) -> list[Atom]:
    """Make a negative for each fact. An unpaired one takes a noun of any role, so none is lost."""
    negatives: list[Atom] = []

    def accept(first: Atom, second: Atom) -> bool:
        if accepted := first not in reserved and second not in reserved:
            negatives.extend((first, second))
        return accepted

    single = [atom for group in groups for atom in _exchange(group, accept, random)]
    nouns = [atom[-1] for group in groups for atom in group] if single else []
    for atom in single:
        candidates = ((*atom[:-1], random.choice(nouns)) for _ in range(_NOUNS))
        if (found := next((new for new in candidates if new not in reserved), None)) is None:
            raise InputError(f"{' '.join(atom[:-1])} holds of all nouns, so it has no negatives")
        negatives.append(found)
    return negatives
