"""The evidence that a noun belongs to a class, none of which is the noun's own place in WordNet.

A witness is one source of evidence: the noun's nearest neighbours in the space of word vectors,
its last part, or its definition in a dictionary.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ndts.corpora.nouns import Shares, mixture, normalised, sense_shares
from ndts.corpora.wordnet import WordNet
from ndts.encoding.vocabulary import Numbers, numbered
from ndts.encoding.word_parts import spelling_class
from ndts.models.classification.definitions import Definition, Dictionary
from ndts.models.word_vectors import require_same_sources, source, word_vectors

Floats = NDArray[np.float32]

VOTERS = 20
# Each witness spreads one vote over WordNet's senses, so classes compete. The first is the plain
# vote of the nearest neighbours, and those from `FIRST_DEFINED` on come from the dictionary.
WITNESSES, FIRST_DEFINED = 11, 5
MEASURES = 5  # of each witness's vote
GENERAL = 4  # features that belong to no witness
_CLASS_SENSES = 8
_LIKELY = 0.5  # beside a name's likeliest sense
_FETCHED = 60  # neighbours, of which many may be variants of the word or of each other
_CHUNK = 512
_NO_DEFINITION = Definition({}, {}, {}, [])


class _Votes(NamedTuple):
    """What the witnesses say of one noun. A vote for a sense counts for all that are above it."""

    senses: Numbers  # sorted offsets, the first of which is 0 and has no votes
    votes: Floats  # (senses, WITNESSES)
    nearness: float  # the cosine of the nearest neighbour

    def of(self, senses: Numbers) -> Floats:
        places = self.senses.searchsorted(senses).clip(max=len(self.senses) - 1)
        votes: Floats = self.votes[places * (self.senses[places] == senses)]
        return votes


class _Class(NamedTuple):
    """The senses that a class's name may have, padded with 0 to `_CLASS_SENSES`."""

    senses: Numbers  # (2, senses): each, and its parent
    weights: Floats  # (2, senses): how likely each is, and its depth


class ClassEvidence:
    """`encoding` has the training words as `entities`, and their vectors as `frozen`."""

    def __init__(self, encoding: Mapping[str, Any], has_dictionary: bool) -> None:
        self.encoding, self.has_dictionary = encoding, has_dictionary
        self.words: list[str] = encoding["entities"]
        self._votes: dict[str, _Votes] = {}
        self._stated: dict[str, Shares] = {}
        self._new: dict[str, Tensor] = {}
        self._class = lru_cache(200_000)(self._find_class)
        self._lineage = lru_cache(200_000)(self._find_lineage)
        self._shares = lru_cache(200_000)(lambda word: sense_shares(self.wordnet, word))
        self._spelling = lru_cache(200_000)(spelling_class)

    @cached_property
    def wordnet(self) -> WordNet:
        return WordNet(self.encoding["lang"])

    @cached_property
    def dictionary(self) -> Dictionary:
        return Dictionary(self.encoding["lang"])

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self.words)}

    @cached_property
    def _table(self) -> Tensor:
        table: Tensor = self.encoding["frozen"].cpu().float()
        return table

    @contextmanager
    def knowing(self, members: Sequence[tuple[str, str]]) -> Iterator[None]:
        """Within this, `members` are pairs of a noun and a class that a problem states.

        Where such nouns are near a word, their classes get half of its neighbours' vote. That is
        the paper's idea: soba is a noodle because ramen is.
        """
        votes, self._votes = self._votes, {}
        for noun, name in members:
            senses, weights = (each[0].tolist() for each in self._class(name))
            pairs = zip(senses, weights, strict=True)
            if stated := {f"{sense:08}-n": weight for sense, weight in pairs if sense}:
                self._stated[noun] = self._stated.get(noun, {}) | stated
        try:
            yield
        finally:
            self._votes, self._stated = votes, {}

    def features(self, nouns: Sequence[str], classes: Sequence[str]) -> tuple[Tensor, Tensor]:
        """For each pair, arrays of shape (WITNESSES, MEASURES) and (GENERAL,)."""
        names, places = numbered(classes)
        senses, weights = (
            np.stack(each)[places] for each in zip(*map(self._class, names), strict=True)
        )
        votes = np.empty((*senses.shape, WITNESSES), np.float32)
        voted = np.empty((len(nouns), WITNESSES), np.float32)
        nearness = np.empty(len(nouns), np.float32)
        for rows, said in self._by_noun(nouns):
            votes[rows], voted[rows] = said.of(senses[rows]), said.votes.max(0)
            nearness[rows] = said.nearness
        own, parents = torch.from_numpy(votes).unbind(1)
        likely, depths = torch.from_numpy(weights).unsqueeze(3).unbind(1)
        # The class is taken in the sense that the noun's witnesses favour.
        best = ((own.sum(2, keepdim=True) + 0.01) * likely).argmax(1, keepdim=True)

        def chosen(values: Tensor) -> Tensor:
            return values.take_along_dim(best, 1)[:, 0]

        for_rivals = (chosen(parents) - chosen(own)).clamp(min=0)
        widest = (own * likely).amax(1)
        measures = [
            chosen(own),
            (100 * chosen(own)).log1p() / 4,
            widest,
            for_rivals,
            torch.from_numpy(voted),
        ]
        words, rows = numbered(nouns)
        cosines = (self._vectors(words)[rows] * self._vectors(names)[places]).sum(1)
        general = [*(chosen(it)[:, 0] for it in (likely, depths)), cosines]
        return torch.stack(measures, 2), torch.stack([*general, torch.from_numpy(nearness)], 1)

    def neighbours_vote(self, nouns: Sequence[str], senses: Sequence[str]) -> Tensor:
        """The share of each noun's nearest neighbours that lie below a sense."""
        offsets, shares = np.array(list(map(_offset, senses))), np.empty(len(nouns), np.float32)
        for rows, said in self._by_noun(nouns):
            shares[rows] = said.of(offsets[rows])[:, 0]
        return torch.from_numpy(shares)

    def is_unknown(self, word: str) -> bool:
        [(_, said)] = self._by_noun([word])
        return not (said.votes.any() or self._class(word).senses.any())

    def _by_noun(self, nouns: Sequence[str]) -> Iterator[tuple[Numbers, _Votes]]:
        words, places = numbered(nouns)
        missing = [word for word in words if word not in self._votes]
        for start in range(0, len(missing), _CHUNK):
            chunk = missing[start : start + _CHUNK]
            # Votes are kept for all later batches, so a batch's precision must not change them.
            with torch.autocast("cpu", enabled=False):
                cosines = self._vectors(chunk) @ self._table.T
            nearest = cosines.topk(min(_FETCHED, len(self.words)))
            for word, *found in zip(chunk, *(it.tolist() for it in nearest), strict=True):
                self._votes[word] = self._gather(word, *found)
        groups = np.split(places.argsort(kind="stable"), np.bincount(places).cumsum()[:-1])
        return zip(groups, map(self._votes.__getitem__, words), strict=True)

    def _gather(self, word: str, cosines: list[float], places: list[int]) -> _Votes:
        spelling = self._spelling(word)
        # A pruned table gives many words one vector. Those stand together, and share one vote.
        groups: dict[float, list[Shares]] = {}
        for other, cosine in zip(map(self.words.__getitem__, places), cosines, strict=True):
            shares = self._shares(other)
            if shares and cosine > 0 and self._spelling(other) != spelling:
                groups.setdefault(round(cosine, 5), []).append(shares)
        near = [(cosine, _mean(group)) for cosine, group in islice(groups.items(), VOTERS)]
        witnesses = [
            _mean(list(islice(chain(*groups.values()), VOTERS))),
            _mean([shares for _, shares in near]),
            normalised(mixture((cosine**8, shares) for cosine, shares in near)),
            _mean([shares for _, shares in near[:3]]),
        ]
        if near and (stated := self._stated_near(word, near[-1][0])):
            witnesses = [mixture([(0.5, shares), (0.5, stated)]) for shares in witnesses]
        witnesses.append(self._ending(word))
        defined = self.dictionary.define(word) if self.has_dictionary else _NO_DEFINITION
        plain = self._counted(witnesses[1:2], 0)
        witnesses += [*defined[:3], *(self._disambiguated(each, plain) for each in defined[:2])]
        # A carrot is a vegetable though it is a plant too, so here each meaning has a whole vote.
        witnesses.append(mixture((1, self._disambiguated(it, plain)) for it in defined.usual))
        return self._counted(witnesses, near[0][0] if near else 0)

    def _stated_near(self, word: str, least: float) -> Shares:
        """The classes that a problem gives to nouns that are as near as the word's neighbours."""
        others = [other for other in self._stated if other != word]
        vectors = self._vectors([word, *others]) if others else torch.empty(1, 0)
        cosines = zip(others, vectors[1:] @ vectors[0], strict=True)
        near = [self._stated[other] for other, cosine in cosines if cosine >= least]
        return mixture((1 / len(near), shares) for shares in near)

    def _ending(self, word: str) -> Shares:
        """The head of a compound is last in both languages: 文学賞 is a 賞."""
        if self.encoding["lang"] == "en":
            endings = [word[at + 1 :] for at, letter in enumerate(word) if letter in "_ -"]
        else:
            forms = dict.fromkeys([word, self._spelling(word)])
            endings = [form[at:] for form in forms for at in range(1, len(form))]
        return next((self._shares(each) for each in endings if each in self._places), {})

    def _disambiguated(self, shares: Shares, other: _Votes) -> Shares:
        """Senses count for more, the more of their classes another witness votes for too."""
        support = {sense: other.of(self._lineage(sense)).sum() for sense in shares}
        return normalised({s: share * float(np.exp(support[s])) for s, share in shares.items()})

    def _counted(self, witnesses: Sequence[Shares], nearness: float) -> _Votes:
        cast = [(n, *vote) for n, shares in enumerate(witnesses) for vote in shares.items()]
        lineages = [self._lineage(sense) for _, sense, _ in cast]
        lengths = list(map(len, lineages))
        senses, places = np.unique(np.concatenate([[0], *lineages]), return_inverse=True)
        votes = np.zeros((len(senses), len(witnesses)), np.float32)
        columns = np.repeat(np.array([n for n, _, _ in cast], np.int64), lengths)
        np.add.at(votes, (places[1:], columns), np.repeat([it for _, _, it in cast], lengths))
        return _Votes(senses, votes.clip(max=1), nearness)

    def _find_lineage(self, sense: str) -> Numbers:
        """The sense, and then all above it."""
        return np.array(list(map(_offset, [sense, *self.wordnet.ancestors(sense)])))

    def _find_class(self, name: str) -> _Class:
        """Japanese WordNet often lacks a name's everyday sense, which the dictionary has.

        Such a sense weighs as much as WordNet's own, or training would learn from WordNet's labels
        never to trust one. It is taken only if it is likely, and a sibling or a member of one of
        WordNet's: to that, 哺乳類 is only the taxon.
        """
        own = _scaled(self._shares(name))
        if self.has_dictionary and self.encoding["lang"] == "ja":
            parents = {each for sense in own for each in self.wordnet.hypernyms(sense)}
            members = {each for sense in own for each in self.wordnet.related(sense, "meronym")}
            translations = _scaled(self.dictionary.define(name).translations)
            own |= {
                sense: 1.0
                for sense, weight in translations.items()
                if weight >= _LIKELY
                and (not own or sense in members or parents & set(self.wordnet.hypernyms(sense)))
            }
        lineages = map(self._lineage, own)
        rows = [
            (lineage[0], lineage[:2][-1], weight, len(lineage) / 10)
            for lineage, weight in zip(lineages, own.values(), strict=True)
        ]
        rows = sorted(rows, key=lambda row: -row[2]) + [(0, 0, 0, 0)] * _CLASS_SENSES
        columns = np.array(rows[:_CLASS_SENSES]).T
        return _Class(columns[:2].astype(np.int64), columns[2:].astype(np.float32))

    def _vectors(self, words: Sequence[str]) -> Tensor:
        if new := [word for word in words if word not in self._places and word not in self._new]:
            require_same_sources(self.encoding["sources"], new[0])
            [name] = self.encoding["sources"]
            self._new.update(zip(new, whole_vectors(name, new).float(), strict=True))
        vectors = self._table[[self._places.get(word, 0) for word in words]]
        for row, word in enumerate(words):
            if word in self._new:
                vectors[row] = self._new[word]
        return vectors


def whole_vectors(name: str, words: Sequence[str]) -> Tensor:
    """Without the vector of a word's last part, which is a witness of its own."""
    return word_vectors([name], words)[:, : source(name).width].contiguous()


def _mean(voters: Sequence[Shares]) -> Shares:
    return normalised(mixture((1, shares) for shares in voters))


def _scaled(shares: Shares) -> Shares:
    return {sense: share / max(shares.values()) for sense, share in shares.items()}


def _offset(sense: str) -> int:
    return int(sense[:8])
