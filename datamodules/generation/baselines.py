"""Sentences for formulas without any learning."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ndts.encoding.generation.word_graph import word_graph
from ndts.encoding.generation.wording import GenerationPair
from ndts.logic.reader import read_formula
from ndts.script import is_japanese

_NAME = re.compile(r"\b(?![a-z]\d*\b)\w+")


def lemmas(formula: str) -> str:
    """The formula's words as they stand in it, in English with a capital and a full stop."""
    nodes = word_graph(read_formula(formula)).nodes
    text = " ".join(node.lemma for node in nodes if node.lemma[0].isalnum())
    return text.replace(" ", "") if is_japanese(text) else f"{text.capitalize()}."


def nearest(train: Sequence[GenerationPair], formulas: Sequence[str]) -> list[str]:
    """The training sentence whose formula has the most alike names, by Jaccard's index."""
    names = [set(_NAME.findall(pair.formula)) for pair in train]
    sizes = np.array(list(map(len, names)))
    listed = defaultdict(list)
    for index, each in enumerate(names):
        for name in each:
            listed[name].append(index)
    holders = {name: np.array(indices) for name, indices in listed.items()}
    found = []
    for formula in formulas:
        wanted, shared = set(_NAME.findall(formula)), np.zeros(len(train))
        for name in wanted & holders.keys():
            shared[holders[name]] += 1
        likeness = shared / np.maximum(sizes + len(wanted) - shared, 1)
        found.append(train[int(likeness.argmax())].sentence)
    return found
