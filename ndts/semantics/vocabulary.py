"""What a language tells the theory about its words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ndts.dts import Term

ARGUMENTS = ("entailed", "presupposed", "denied", "open")
MONOTONICITIES = ("upward", "downward", "nonmonotone")


class Signature(NamedTuple):
    """What an operator licenses about the proposition that it takes."""

    argument: str
    monotonicity: str


def read_signature(text: str) -> Signature:
    argument, _, monotonicity = text.partition(" ")
    if argument not in ARGUMENTS or monotonicity not in MONOTONICITIES:
        raise ValueError(
            f"a signature is one of {', '.join(ARGUMENTS)}, then one of {', '.join(MONOTONICITIES)}"
        )
    return Signature(argument, monotonicity)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The parts of a lexicon that bear on finished types."""

    classes: Mapping[str, frozenset[str]]
    signatures: Mapping[str, Signature]
    definitions: Mapping[str, Term]
    axioms: Mapping[str, Term]
    formula: Mapping[str, Term]

    def word_class(self, name: str) -> frozenset[str]:
        """Empty for a class that the language lacks."""
        return self.classes.get(name, frozenset())

    def pairs(self, name: str) -> list[tuple[str, str]]:
        """The members of a class that is written `tall/short fast/slow`."""
        return [member.partition("/")[::2] for member in sorted(self.word_class(name))]
