"""Rules are learned once for each set of training pairs, and kept in the cache."""

import hashlib
import json
from pathlib import Path

from ndts.cache import cached
from ndts.corpora.problems import read_problems
from ndts.dts import read, show
from ndts.errors import InputError
from ndts.inference.knowledge.learning import Example, learn_rules
from ndts.inference.notation import guess_language
from ndts.inference.oracle import RULE, Assumption
from ndts.inference.prover import Prover
from ndts.inference.reading import Reader


def learned_rules(source: str | Path, reader: Reader, prover: Prover) -> list[Assumption]:
    """The rules that the labelled pairs of `source` teach, beyond what the prover knows."""
    problems, lang = read_problems(source)
    problems = [problem for problem in problems if problem.label]
    if not problems:
        raise InputError(f"{source}: rules are learned from labelled pairs, and it has none")
    rows = [(*problem.premises, problem.hypothesis) for problem in problems]
    if (lang := lang or guess_language(text for row in rows for text in row)) != reader.lang:
        raise InputError(f"{source}: its pairs are in '{lang}', not in '{reader.lang}'")

    def learn() -> bytes:
        examples = [
            Example(typed, str(problem.label))
            for problem, typed in zip(problems, reader.read(rows), strict=True)
            if not isinstance(typed, str)
        ]
        rules = learn_rules(examples, prover)
        return json.dumps([(show(rule.type), rule.score) for rule in rules]).encode()

    code = hashlib.sha256(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.*")))))
    sources = [oracle.source for oracle in prover.oracles]
    key = [problems, reader.version(rows), sources, code.hexdigest()]
    stored = json.loads(cached("rules-v1", key, learn))
    return [Assumption(read(text), RULE, score) for text, score in stored]
