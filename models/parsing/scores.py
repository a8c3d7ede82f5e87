"""A parser's output under the judge: each item's result, and the scores of the whole."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from ndts.encoding.parsing.examples import Parse, ParsingExample
from ndts.errors import InputError
from ndts.logic.equivalence import Verdict
from ndts.logic.formula import Not, subformulas
from ndts.logic.judge import Judgement, judge_all
from ndts.logic.reader import read_formula
from ndts.logic.summary import Outcome, scores

# By the most clauses that the gold formula may have.
_SIZES = {5: "size_01_05", 10: "size_06_10", 15: "size_11_15"}
_LARGEST = "size_16_up"


def score_parses(
    examples: Sequence[ParsingExample], parses: Sequence[Parse]
) -> tuple[dict[str, float], list[dict[str, Any]]]:
    """The scores of all parses, and each one's result.

    A sentence with no answer counts only in `failed`. A group with no items has no score.
    """
    answered = [index for index, parse in enumerate(parses) if parse.error is None]
    if not answered:
        raise InputError(f"no sentence got an answer: {parses[0].error}")
    judgements = list(
        judge_all([examples[i].formula for i in answered], [parses[i].text for i in answered])
    )
    results: list[dict[str, Any]] = [{"error": parse.error} for parse in parses]
    groups = defaultdict(list)
    for index, judgement in zip(answered, judgements, strict=True):
        results[index] = {
            "result": parses[index].text,
            "verdict": judgement.verdict.value,
            "f1": judgement.match.f1,
            "errors": list(judgement.errors),
            "cut": parses[index].cut,
        }
        for group in _groups(examples[index], judgement):
            groups[group].append(judgement.verdict is Verdict.EQUIVALENT)
    return {
        **scores(Outcome.of(each.verdict, each.match) for each in judgements),
        **{f"equivalent_{group}": fmean(groups[group]) for group in sorted(groups)},
        "open": fmean(bool(each.free_variables) for each in judgements),
        "cut": fmean(parses[index].cut for index in answered),
        "failed": 1 - len(answered) / len(parses),
    }, results


def _groups(example: ParsingExample, judgement: Judgement) -> Iterator[str]:
    yield "seen" if example.seen else "unseen"
    negated = any(isinstance(part, Not) for part in subformulas(read_formula(example.formula)))
    yield "negated" if negated else "affirmative"
    clauses = judgement.match.gold_clauses
    yield next((name for most, name in _SIZES.items() if clauses <= most), _LARGEST)
