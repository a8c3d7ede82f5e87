"""Rules are learned once for each set of training pairs, and kept in the cache."""

import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ndts.cache import cached, source_checksum
from ndts.corpora.problems import Problem, read_problems
from ndts.dts import read, show
from ndts.errors import InputError
from ndts.inference.knowledge.learning import Example, learn_rules
from ndts.inference.notation import guess_language
from ndts.inference.oracle import RULE, Assumption
from ndts.inference.prover import Prover
from ndts.inference.reading import Reader


class TrainingPairs(NamedTuple):
    problems: list[Problem]
    lang: str


def training_pairs(source: str | Path, encoding: str, labels: str | None) -> TrainingPairs:
    """The labelled problems of `source` that are in the language of most of them."""
    problems, lang = read_problems(source, encoding, labels)
    problems = [problem for problem in problems if problem.label]
    if not problems:
        raise InputError(f"{source}: rules are learned from labelled pairs, and it has none")
    languages = [lang or guess_language([*each.premises, each.hypothesis]) for each in problems]
    lang = Counter(languages).most_common(1)[0][0]
    own = [problem for problem, each in zip(problems, languages, strict=True) if each == lang]
    return TrainingPairs(own, lang)


def learned_rules(pairs: TrainingPairs, reader: Reader, prover: Prover) -> list[Assumption]:
    """The rules that the pairs teach, beyond what the prover knows."""
    problems = pairs.problems
    rows = [(*problem.premises, problem.hypothesis) for problem in problems]

    def learn() -> bytes:
        examples = [
            Example(typed, str(problem.label))
            for problem, typed in zip(problems, reader.read(rows), strict=True)
            if not isinstance(typed, str)
        ]
        rules = learn_rules(examples, prover)
        return json.dumps([(show(rule.type), rule.score) for rule in rules]).encode()

    code = source_checksum("ndts.inference", "ndts.semantics")
    sources = [oracle.source for oracle in prover.oracles]
    key = [problems, reader.version(rows), reader.conventions, sources, code]
    stored = json.loads(cached("rules-v1", key, learn))
    return [Assumption(read(text), RULE, score) for text, score in stored]
