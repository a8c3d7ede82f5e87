"""All that one language adds to the front end."""

import re
from collections.abc import Callable, Container, Sequence
from pathlib import Path
from typing import NamedTuple

from ndts.grammar.analysis import Token
from ndts.grammar.ccg.category import Category
from ndts.grammar.ccg.chart import RulesFor
from ndts.grammar.ccg.lattice import Lattice
from ndts.grammar.lexicon import Lexicon


class Language(NamedTuple):
    analyse: Callable[[Sequence[str]], list[list[Token]]]
    packages: tuple[str, ...]  # the distributions that decide its analyses
    installation: str
    script: re.Pattern[str]
    max_characters: int
    folder: Path  # of its code and its lexicon's files
    lattice: Callable[[Sequence[Token], Lexicon], Lattice]
    rules_for: RulesFor
    goals: Container[Category]  # the categories of a whole sentence
