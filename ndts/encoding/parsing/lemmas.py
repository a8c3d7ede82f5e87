"""English lemmas from LemmInflect's dictionary, and which of them a corpus names predicates by."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from ndts.encoding.word_tables import rows

_CLASSES = ("noun", "verb"), ("adj", "adv")
_ENOUGH = 2  # training words, for a choice to count as the corpus's habit


def lemmas(word: str) -> dict[str, str]:
    """The word in lower case, and its lemmas as a noun and a verb, or else as a modifier.

    >>> lemmas("Leaves")
    {'word': 'leaves', 'noun': 'leaf', 'verb': 'leave'}
    """
    word = word.lower()
    start, dash, last = word.rpartition("-")
    found = {name: each.partition("/")[0] for name, each in rows("lemma_lu.csv.gz", last)}
    classes = next((each for each in _CLASSES if not found.keys().isdisjoint(each)), ())
    return {"word": word} | {name: start + dash + found[name] for name in classes if name in found}


def _shape(word: str) -> str | None:
    """Whether the word has a capital or a dash, and whether its lemmas differ from it."""
    found = lemmas(word)
    if len(found) == 1:
        return None
    changes = [f"{name}={lemma == word.lower()}" for name, lemma in found.items() if name != "word"]
    return " ".join([f"capital={word.istitle()}", f"dash={'-' in word}", *changes])


def learn_lemma_choices(stems: Mapping[str, str]) -> dict[str, str]:
    """For each shape of word, the key of `lemmas` that most often gives the word's known stem."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word, stem in stems.items():
        if shape := _shape(word):
            counts[shape].update(name for name, lemma in lemmas(word).items() if lemma == stem)
    best = {shape: each.most_common(1) for shape, each in counts.items()}
    return {shape: top[0][0] for shape, top in best.items() if top and top[0][1] >= _ENOUGH}


def chosen_lemma(word: str, choices: Mapping[str, str]) -> str | None:
    choice = choices and choices.get(_shape(word) or "")
    return lemmas(word)[choice] if choice else None
