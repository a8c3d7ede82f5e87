"""Function words and adverbs that say the same, or of which one says more than another.

A lexicon lists them in three classes, whose members are words joined by `/`:

    synonym sets        because/since/as       all are read as the first
    word scales         always/often           each gives the later ones
    incompatible words  slightly/extremely     no two hold of the same arguments

A word also stands for its forms with the affixes of the table `word variants`, as `PREFIX/SUFFIX`.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from ndts.semantics.axioms import axiom
from ndts.semantics.clauses.operators import sorts_of
from ndts.semantics.drs import DRS, Condition
from ndts.semantics.sentence import Axioms, Problem, Rewrite, Sentence
from ndts.semantics.vocabulary import SYNONYM, Vocabulary


def _synonym(sentence: Sentence, drs: DRS, condition: Condition) -> bool:
    """Rename a word to the first of its synonyms, unless it is the predicate of its event."""
    if condition.subject.is_event and sentence.noun(condition.subject) == condition.name:
        return False
    condition.name = sentence.vocabulary.synonyms[condition.name]
    return True


@lru_cache(maxsize=16)
def _related(vocabulary: Vocabulary) -> dict[str, list[tuple[str, bool]]]:
    """For each word, the others that it gives, or else excludes."""
    found: dict[str, list[tuple[str, bool]]] = {}
    for name, gives in ("word scales", True), ("incompatible words", False):
        for words in vocabulary.word_lists(name):
            for one, other in combinations([vocabulary.synonyms.get(w, w) for w in words], 2):
                found.setdefault(one, []).append((other, gives))
    return found


def postulates(problem: Problem) -> Axioms:
    related = _related(problem.vocabulary)
    for word in [each for each in problem.index if each in related]:
        for other, gives in related[word]:
            shapes = _shapes(problem, word) & _shapes(problem, other)
            for number, sorts in enumerate(sorted(shapes)):
                name = f"{word}-{'gives' if gives else 'excludes'}-{other}" + "'" * number
                yield name, axiom("".join(_law(sorts, gives)), word, other)


def _shapes(problem: Problem, word: str) -> set[tuple[str, ...]]:
    return set(map(sorts_of, problem.conditions(word)))


def _law(sorts: Sequence[str], gives: bool) -> Iterator[str]:
    """The two words may have their clauses in different but equivalent forms."""
    first = [f"v{at}" for at in range(len(sorts))]
    second = [f"w{at}" if sort == "type" else f"v{at}" for at, sort in enumerate(sorts)]
    for variable, sort in dict(zip([*first, *second], [*sorts, *sorts], strict=True)).items():
        yield f"({variable}:{sort}) → "
    yield f"{{0}}({','.join(first)}) → "
    said = f"{{1}}({','.join(second)})"
    yield "" if gives else f"{said} → "
    for one, other in zip(first, second, strict=True):
        yield f"({one} → {other}) → ({other} → {one}) → " if one != other else ""
    yield said if gives else "⊥"


SYNONYMS = Rewrite("synonym", (SYNONYM,), _synonym)
