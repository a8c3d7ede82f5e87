"""The axioms that one Japanese problem's own words call for."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from ndts.dts import Term, read
from ndts.dts.printer import show_name
from ndts.grammar.english.referents import Referents
from ndts.grammar.lexicon import Lexicon
from ndts.grammar.posing import Posed

_read = lru_cache(maxsize=4096)(read)
_VAGUE_COUNTS = {"複数": 2, "少数": 2, "多数": 2}


def postulates(problem: Posed, lexicon: Lexicon) -> dict[str, Term]:
    referents = Referents(*problem.premises, problem.hypothesis)
    return {
        name: _read(axiom) for name, axiom in [*_counts(referents), *_persons(referents, lexicon)]
    }


def _counts(referents: Referents) -> Iterator[tuple[str, str]]:
    bounds = {
        name: int(name) if name.isdecimal() else _VAGUE_COUNTS.get(name, 0)
        for name, referent in referents.named.items()
        if ("＃数", 1) in referent.places
    }
    if "1" in bounds:
        yield "all-are-1", "(x:entity) → ＃数(x,1)"
    for known, wanted in permutations(bounds, 2):
        if bounds[known] >= bounds[wanted] > 1 and wanted not in ("少数", "多数"):
            yield f"{known}-is-{wanted}", f"(x:entity) → ＃数(x,{known}) → ＃数(x,{wanted})"


def _persons(referents: Referents, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """誰か is a matter of grammar, so it must not wait for WordNet."""
    if "人" in referents.predicates:
        for noun in sorted(referents.predicates & lexicon.classes.get("human", frozenset())):
            yield f"{noun}-is-somebody", f"(x:entity) → {show_name(noun)}(x) → 人(x)"
