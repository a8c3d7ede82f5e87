"""What holds in one corpus and not in the language. Each is off unless it is asked for."""

from collections.abc import Iterable
from typing import NamedTuple

from ndts.errors import InputError


class Convention(NamedTuple):
    description: str
    includes: tuple[str, ...] = ()


CONVENTIONS = {
    "same_scene": Convention("the sentences describe one scene", ("same_subject",)),
    "same_subject": Convention("a denial is about what the other sentence speaks of"),
    "exact_counts": Convention("a bare count is exact"),
    "captions": Convention("the sentences are captions of pictures"),
    "tenseless": Convention("tense and aspect are ignored"),
    "wide_negation": Convention("a negation covers its indefinite subject"),
    "loose_articles": Convention("a definite says no more than an indefinite"),
    "loose_portions": Convention("a group or a piece of something is that thing"),
    "loose_senses": Convention("a word may have any of its senses in WordNet"),
    "absolute_adjectives": Convention("a small dog is small, whatever else it is"),
    "existential_import": Convention("a universal premise has an instance"),
    "personification": Convention("whatever is spoken of is somebody"),
    "ccg2lambda": Convention("formulas are written as ccg2lambda's", ("captions", "wide_negation")),
}
_OF_CAPTIONS = ("captions", "tenseless", "loose_portions", "absolute_adjectives")
OF_CORPUS = {
    "snli": (*_OF_CAPTIONS, "same_scene", "exact_counts", "loose_articles"),
    "sick": (*_OF_CAPTIONS, "wide_negation", "loose_articles", "loose_senses"),
    "jsick": (*_OF_CAPTIONS, "same_subject", "loose_senses"),
    "jnli": (*_OF_CAPTIONS, "same_scene"),
    "fracas": ("existential_import",),
    "jsem": ("existential_import",),
}


def expand(names: Iterable[str] | str) -> tuple[str, ...]:
    """The conventions with those that they include, in a fixed order. Text is split at commas."""
    listed = names.split(",") if isinstance(names, str) else names
    wanted = [name for each in listed if (name := each.strip().lower()) not in ("", "none")]
    for name in wanted:
        if name not in CONVENTIONS:
            raise InputError(
                f"there is no convention '{name}'; choose from {', '.join(CONVENTIONS)}"
            )
        wanted += [each for each in CONVENTIONS[name].includes if each not in wanted]
    return tuple(name for name in CONVENTIONS if name in wanted)
