"""What passes between the data, the networks and the predictor of the parsing task."""

from typing import NamedTuple


class ParsingExample(NamedTuple):
    sentence: str
    formula: str
    place: str  # the file and the line, for messages
    seen: bool  # whether the training split has the sentence
    is_pretraining: bool = False  # the formula is our grammar's, whose conventions may differ


class Parse(NamedTuple):
    """What a network wrote for a sentence, which need not be a formula, or why it wrote nothing."""

    text: str = ""
    cut: bool = False  # it reached the length limit
    error: str | None = None
