"""The Japanese grammar: from GiNZA's tokens to a lattice for the shared chart.

GiNZA's tree is evidence, not the answer: its arcs are costs, and a verb's case frame, the scope of
its auxiliaries and the gap of a relative clause are constraints.
"""

from pathlib import Path

from ndts.grammar.japanese.readings import lattice
from ndts.grammar.japanese.rules import rules_for
from ndts.grammar.japanese.tagging import analyse
from ndts.grammar.language import Language
from ndts.script import JAPANESE

LANGUAGE = Language(
    analyse,
    ("ja-ginza", "spacy", "sudachipy", "sudachidict-core"),
    "python -m pip install ginza ja-ginza",
    JAPANESE,
    400,
    Path(__file__).parent,
    lattice,
    rules_for,
    {"S", "S[bare]"},
)
