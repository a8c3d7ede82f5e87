"""Facts as words, which is what a classifier sees, and those words as tensors."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ndts.dts.facts import Entity, Fact, names_its_entity, positional_facts
from ndts.encoding.vocabulary import Vocabulary
from ndts.errors import InputError
from ndts.width import fold_width

# A predicate and then its arguments: ("を", "飲む", "水").
Atom = tuple[str, ...]
# The relation of class membership and subsumption: whatever is the first is the second.
IS_A = "is_a"


class Facts(NamedTuple):
    """Indices of shape (batch,) and (batch, arity). Index -n stands for the nth `new` word."""

    predicates: Tensor
    arguments: Tensor
    new: Sequence[str] = ()

    def to(self, device: torch.device) -> "Facts":
        return Facts(self.predicates.to(device), self.arguments.to(device), self.new)


class FactBatch(NamedTuple):
    """Facts with their `labels`, and perhaps with `rivals` for their last arguments.

    `rivals` has shape (groups, r). The facts fall into that many runs of equal length, and each is
    tried with every rival of its run. `false`, of shape (batch, r), marks the tries that count as
    negatives. `encoder` holds the dictionaries that the indices refer to.
    """

    facts: Facts
    labels: Tensor
    rivals: Tensor | None = None
    false: Tensor | None = None
    encoder: "FactEncoder | None" = None

    def to(self, device: torch.device) -> "FactBatch":
        if device == self.labels.device:
            return self
        rivals, false = (it if it is None else it.to(device) for it in (self.rivals, self.false))
        return FactBatch(self.facts.to(device), self.labels.to(device), rivals, false, self.encoder)


def as_fact(atom: Atom) -> Fact:
    return Fact(atom[0], tuple(Entity(None, name) for name in atom[1:]))


def named_atoms(facts: Sequence[Fact], roles: bool) -> list[Atom]:
    """Facts with each entity called by its noun or verb: を(e0,x0) becomes を(飲む,水).

    Left out are a fact that only names its entity, and one about an entity with no name. Where
    verbs take their arguments by position and not through `roles`, as in lightblue, the nameless
    event that starts a fact is dropped from it: 飲む(e,太郎,x) becomes 飲む(太郎,水).
    """
    atoms = []
    for fact in facts:
        names = [entity.name for entity in fact.arguments]
        if not roles and len(names) > 1 and names[0] is None:
            del names[0]
        if names and None not in names and not names_its_entity(fact):
            atoms.append((fact.predicate, *map(str, names)))
    return list(dict.fromkeys(atoms))


def located_atoms(facts: Sequence[Fact], sentence: int) -> list[Atom]:
    """The paper's two-place facts, in which an entity belongs to its sentence: 歌う(S7/e0,太郎)."""
    return [
        (
            fact.predicate,
            *(
                f"S{sentence}/{it.variable}" if it.variable else str(it.name)
                for it in fact.arguments
            ),
        )
        for fact in positional_facts(facts)
        if len(fact.arguments) == 2
    ]


class FactEncoder:
    """The dictionaries of predicates and of entities.

    Arguments are aligned to the right, so the last one is always in the last column. Index 0 stands
    for an absent argument.
    """

    def __init__(self, encoding: Mapping[str, Any]) -> None:
        self.predicates = Vocabulary(encoding["predicates"])
        self.entities = Vocabulary(encoding["entities"])
        self.arity: int = encoding["arity"]
        self._words: tuple[list[str], list[str]] = encoding["predicates"], encoding["entities"]
        self._equal: FactEncoder = self
        # Text is read with one width for each character, but an older dictionary may have both.
        for vocabulary in (self.predicates, self.entities):
            vocabulary.add_spellings(fold_width)

    @staticmethod
    def dictionaries(atoms: Sequence[Atom]) -> dict[str, Any]:
        """The dictionaries of some training facts, with the most frequent words first."""
        predicates = Counter(atom[0] for atom in atoms)
        entities = Counter(name for atom in atoms for name in atom[1:])
        return {
            "predicates": [word for word, _ in predicates.most_common()],
            "entities": [word for word, _ in entities.most_common()],
        }

    def encode(self, atoms: Sequence[Atom]) -> Facts:
        new: dict[str, int] = {}
        padding = (None,) * self.arity
        names = [name for atom in atoms for name in (padding + atom[1:])[-self.arity :]]
        predicates = _indices(self.predicates, [atom[0] for atom in atoms], new)
        return Facts(
            predicates, _indices(self.entities, names, new).view(-1, self.arity), tuple(new)
        )

    def translate(self, batch: FactBatch) -> FactBatch:
        """The same facts and rivals, numbered by these dictionaries in place of their data's."""
        source = batch.encoder
        if source is None or source is self._equal:
            return batch
        if (source._words, source.arity) == (self._words, self.arity):
            self._equal = source
            return batch
        new: dict[str, int] = {}

        def renumbered(indices: Tensor, words: list[str], vocabulary: Vocabulary) -> Tensor:
            found = [
                words[index - 1] if index > 0 else batch.facts.new[-1 - index] if index else None
                for index in indices.flatten().tolist()
            ]
            return _indices(vocabulary, found, new).view(indices.shape).to(indices.device)

        if (extra := source.arity - self.arity) > 0 and batch.facts.arguments[:, :extra].any():
            raise InputError(f"this model takes facts of up to {self.arity} arguments")
        predicate_words, entity_words = source._words
        aligned = torch.nn.functional.pad(batch.facts.arguments, (-extra, 0))
        predicates = renumbered(batch.facts.predicates, predicate_words, self.predicates)
        arguments = renumbered(aligned, entity_words, self.entities)
        rivals = batch.rivals
        if rivals is not None:
            rivals = renumbered(rivals, entity_words, self.entities)
        facts = Facts(predicates, arguments, tuple(new))
        return FactBatch(facts, batch.labels, rivals, batch.false, self)

    def unknown(self, atom: Atom) -> list[str]:
        entities = [name for name in dict.fromkeys(atom[1:]) if name not in self.entities]
        return entities if atom[0] in self.predicates else [atom[0], *entities]


def _indices(vocabulary: Vocabulary, words: Sequence[str | None], new: dict[str, int]) -> Tensor:
    """A word that the vocabulary lacks gets a negative index, which is noted in `new`."""
    found = vocabulary.indices(words)
    places = found.numpy()
    for place in (places == 0).nonzero()[0].tolist():
        if (word := words[place]) is not None:
            places[place] = new.setdefault(word, -1 - len(new))
    return found
