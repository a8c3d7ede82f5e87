"""Problems written one a line, as `premise | premise ⇒ hypothesis`, under `[section]` headings."""

import re
from pathlib import Path

from ndts.corpora.problems import Problem

LABELS = {"⇒": "entailment", "⊥": "contradiction", "?": "neutral"}


def problem(line):
    premises, relation, hypothesis = re.split(" ([⇒⊥?]) ", line)
    return Problem(line, tuple(premises.split(" | ")), hypothesis, LABELS[relation])


def rows(name):
    section = None
    for line in (Path(__file__).parent / "semantics" / name).read_text("utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith("#"):
            yield section, problem(line)
