"""How words become predicates: `riding` is `_ride`. The habits are learned from training pairs."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from math import exp
from typing import NamedTuple, Protocol

from ndts.encoding.parsing.lemmas import chosen_lemma, learn_lemma_choices, lemmas
from ndts.logic.formula import Formula, free_names
from ndts.script import JAPANESE

_DASH = "_dash_"  # ccg2lambda's hyphen
_LONGEST_ENDING = 5
_SURE_STEM = 3
# Set by cross-validation on the train and trial splits of sick_formulas.
_SMOOTHING = 3
_IN_LEXICON, _UNCHANGED, _UNATTESTED = 0.2, 0.01, 0.003  # a stem from training has credit 1
_COMMON_FINAL = 0.001
_SHARPNESS, _USUAL_SIMILARITY = 8, 0.6

# For each word, the names that it has stood for, most frequent first.
Spellings = Mapping[str, Sequence[str]]


def _bare(name: str) -> str:
    return name.removeprefix("_").replace(_DASH, "-").lower()


def _shared(word: str, name: str) -> int:
    """The length of the common beginning."""
    return len(list(takewhile(bool, map(str.__eq__, word.lower(), _bare(name)))))


def learn_spellings(pairs: Sequence[tuple[list[str], Formula]]) -> dict[str, list[str]]:
    """Map each word to the predicate name that begins like it and usually occurs with it."""
    rows = [(sorted(set(words)), sorted(free_names(formula))) for words, formula in pairs]
    word_counts = Counter(word for words, _ in rows for word in words)
    name_counts = Counter(name for _, names in rows for name in names)
    together = Counter(
        (word, name)
        for words, names in rows
        for word in words
        for name in names
        if word.lower()[0] == _bare(name)[:1]
    )
    found: Counter[tuple[str, str]] = Counter()
    for words, names in rows:
        best = {}
        for word in words:
            likely = [
                name
                for name in names
                if 2 * together[word, name] >= word_counts[word] or word.lower() == _bare(name)
            ]
            if likely:
                best[word] = max(likely, key=lambda name: (_shared(word, name), -len(name)))
        sure = {w: n for w, n in best.items() if _shared(w, n) >= min(_SURE_STEM, len(w))}
        found.update(
            pair for pair in best.items() if pair[0] in sure or pair[1] not in sure.values()
        )
    copies: Counter[str] = Counter()
    for (_, name), count in found.items():
        copies[name] += count
    spellings = defaultdict(list)
    for (word, name), _ in found.most_common():
        # A role such as `subj` is in formulas whatever the words are.
        if 2 * copies[name] >= name_counts[name]:
            spellings[word].append(name)
    return dict(spellings)


def lemma_spellings(words: Sequence[str], formula: Formula) -> dict[str, list[str]]:
    """The spellings of one pair, by the dictionary alone."""
    names = {_bare(name): name for name in sorted(free_names(formula))}
    return {
        word: [names[lemma] for lemma in dict.fromkeys(lemmas(word).values()) if lemma in names]
        for word in words
    }


def lemma_choices(spellings: Spellings) -> dict[str, str]:
    return learn_lemma_choices({word: _bare(names[0]) for word, names in spellings.items()})


class _Edit(NamedTuple):
    cut: str = ""
    added: str = ""
    undoubles: bool = False  # `running` loses an `n` with its ending
    capital: bool = False

    @classmethod
    def between(cls, word: str, name: str) -> "_Edit":
        word, stem = word.lower(), _shared(word, name)
        undoubles = stem > 0 and word[stem : stem + 1] == word[stem - 1]
        capital = name.lstrip("_")[:1].isupper()
        return cls(word[stem + undoubles :], _bare(name)[stem:], undoubles, capital)

    def apply(self, word: str) -> str | None:
        stem = word.removesuffix(self.cut)
        if not word.endswith(self.cut) or (self.undoubles and stem[-1:] != stem[-2:-1]):
            return None
        result = stem[: len(stem) - self.undoubles] + self.added
        return result if result == word or len(result) >= _SURE_STEM else None


def _endings(word: str) -> list[tuple[bool, str]]:
    """A word's suffixes, shortest first. Case is kept, as ccg2lambda leaves `Dogs` plural."""
    lengths = range(min(len(word), _LONGEST_ENDING) + 1)
    return [(word.istitle(), word[len(word) - length :].lower()) for length in lengths]


class KnownWords(Protocol):
    """The words that a pretrained encoder knows."""

    @property
    def words(self) -> Collection[str]: ...

    def similarity(self, one: str, other: str) -> float: ...


class Speller:
    """Makes a new word's predicate from the lemma that `choices` picks in the dictionary, or else
    by analogy with known words that have the same ending.
    """

    def __init__(
        self,
        spellings: Spellings,
        lexicon: KnownWords | None = None,
        choices: Mapping[str, str] | None = None,
    ) -> None:
        self.spellings = spellings
        self.choices = choices or {}
        self.lexicon = lexicon
        names = [names[0] for names in spellings.values()]
        self.stems = set(map(_bare, names))
        self.words = lexicon.words if lexicon else self.stems
        self.finals = Counter(word[-_SURE_STEM:] for word in self.words if word.isalpha())
        self.mark = "_" if 2 * sum(name[0] == "_" for name in names) > len(names) else ""
        self.dash = _DASH if any(_DASH in name for name in names) else "-"
        self.edits: defaultdict[tuple[bool, str], Counter[_Edit]] = defaultdict(Counter)
        for word, name in zip(spellings, names, strict=True):
            edit = _Edit.between(word, name)
            for ending in _endings(word):
                self.edits[ending][edit] += 1
        self._guess = lru_cache(maxsize=2**16)(self._spell_new)

    def __call__(self, word: str) -> str:
        return self.spellings[word][0] if word in self.spellings else self._guess(word)

    def _spell_new(self, word: str) -> str:
        if JAPANESE.search(word):  # It is in its dictionary form already.
            return self.mark + word
        chances = {_Edit(): 1.0}
        for counts in filter(None, map(self.edits.get, _endings(word))):
            # Witten-Bell: a longer ending counts for more, the fewer kinds of edit it has.
            weight, total = _SMOOTHING * len(counts), counts.total()
            chances = {
                edit: (counts[edit] + weight * chances.get(edit, 0)) / (total + weight)
                for edit in {**chances, **counts}
            }
        if stem := chosen_lemma(word, self.choices):
            edit = max(chances, key=chances.__getitem__)
        else:
            word = word.lower()
            stems = {edit: stem for edit in chances if (stem := edit.apply(word))}
            edit = max(stems, key=lambda each: chances[each] * self._credit(word, stems[each]))
            stem = stems[edit]
        name = stem.capitalize() if edit.capital else stem
        return self.mark + name.replace("-", self.dash)

    def _credit(self, word: str, stem: str) -> float:
        if stem == word:
            return _UNCHANGED / (_IN_LEXICON if stem in self.stems else 1)
        word, stem = word.rpartition("-")[2], stem.rpartition("-")[2]
        if stem not in self.stems and stem not in self.words:
            # No word ends like `dangl`, and many like `dangle`.
            common = _COMMON_FINAL * len(self.words)
            return _UNATTESTED * min(1, (self.finals[stem[-_SURE_STEM:]] + 0.1) / (common or 1))
        credit = 1 if stem in self.stems else _IN_LEXICON
        if self.lexicon:
            # `staring` is closer to `stare` than to `star`.
            credit *= exp(_SHARPNESS * (self.lexicon.similarity(word, stem) - _USUAL_SIMILARITY))
        return credit
