"""A proposal to read some words by a template, before the lexicon's category and cost are known."""

from typing import NamedTuple


class Offer(NamedTuple):
    start: int
    end: int
    template: str
    name: str = ""
    cost: float = 0.0  # beside the template's own
    expression: str = ""  # what the lexicon lists it as
    form: str = ""  # the feature that a verb's tag gives its S
