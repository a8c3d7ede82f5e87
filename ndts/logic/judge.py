"""Judge predicted formulas against gold ones, by entailment and by clause matching."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ndts.display import draw
from ndts.errors import InputError
from ndts.logic.clauses import ClausalForm
from ndts.logic.diagnosis import error_kinds
from ndts.logic.equivalence import Verdict, compare
from ndts.logic.formula import Formula, FormulaError, LimitError, free_variables, is_first_order
from ndts.logic.matching import Match, match_clauses
from ndts.logic.normal_forms import beta_reduce
from ndts.logic.provers import DEFAULT_PROVER, Z3, Prover
from ndts.logic.reader import read_formula

_CHUNK = 100
_LAMBDAS = "\\", "λ"


class Judgement(NamedTuple):
    verdict: Verdict
    match: Match
    errors: Sequence[str] = ()  # of `ndts.logic.diagnosis.KINDS`; none for an equivalent formula
    reason: str | None = None  # why the verdict is `ill_formed` or `unknown`
    free_variables: Sequence[str] = ()  # of the prediction, which are proved as constants
    gold_free_variables: Sequence[str] = ()
    gold: str | Formula = ""  # both as they were given
    predicted: str | Formula = ""

    def _repr_html_(self) -> str:
        return draw("judgements:judgement_fragment", self)


def judge(
    gold: str | Formula, predicted: str | Formula, prover: Prover = DEFAULT_PROVER
) -> Judgement:
    """Judge one pair of texts or formulas. Unreadable gold raises `FormulaError`.

    >>> judge("exists x.(dog(x) & run(x))", "exists y.dog(y)").verdict.value
    'gold_entails_pred'
    """
    gold_formula = _prepare(gold)
    gold_form, gold_free = ClausalForm(gold_formula), tuple(sorted(free_variables(gold_formula)))
    try:
        same_text = isinstance(gold, str) and predicted == gold
        formula = gold_formula if same_text else _prepare(predicted)
    except FormulaError as error:
        verdict = Verdict.UNKNOWN if isinstance(error, LimitError) else Verdict.ILL_FORMED
        match = match_clauses(gold_form.clauses, [])
        return Judgement(verdict, match, (), str(error), (), gold_free, gold, predicted)
    verdict = compare(gold_formula, formula, prover)
    form = gold_form if same_text else ClausalForm(formula)
    match = match_clauses(gold_form.clauses, form.clauses)
    errors, reason = [], None
    if verdict is not Verdict.EQUIVALENT:
        errors = error_kinds(match, gold_form.roles | form.roles)
    if verdict is Verdict.UNKNOWN:
        first_order = is_first_order(gold_formula) and is_first_order(formula)
        reason = "the prover's budget ran out" if first_order else "not first-order"
    elif verdict is not Verdict.EQUIVALENT and not errors:
        # Clauses show neither a name's `_` nor whether it is a function.
        errors = ["predicate"]
    free = tuple(sorted(free_variables(formula)))
    match = match._replace(mapping=None)
    return Judgement(verdict, match, errors, reason, free, gold_free, gold, predicted)


def _prepare(formula: str | Formula) -> Formula:
    if not isinstance(formula, str):
        return beta_reduce(formula)
    read = read_formula(formula)
    return beta_reduce(read) if any(sign in formula for sign in _LAMBDAS) else read


def judge_all(
    gold: Sequence[str | Formula],
    predicted: Sequence[str | Formula],
    prover: Prover = DEFAULT_PROVER,
    jobs: int = 1,
) -> Iterator[Judgement]:
    """Judge aligned lists in order, in `jobs` processes. `InputError` names a bad gold line."""
    if len(gold) != len(predicted):
        raise InputError(f"{len(gold):,} gold formulas but {len(predicted):,} predictions")
    if not isinstance(prover, Z3):
        # An outside prover may take hours, which a bad line near the end would waste.
        for start in range(0, len(gold), _CHUNK):
            _judge_chunk(DEFAULT_PROVER, (start, part := gold[start : start + _CHUNK], part))
    chunks = (
        (start, gold[start : start + _CHUNK], predicted[start : start + _CHUNK])
        for start in range(0, len(gold), _CHUNK)
    )
    judge_chunk = partial(_judge_chunk, prover)
    if jobs == 1 or len(gold) <= _CHUNK:
        for chunk in chunks:
            yield from judge_chunk(chunk)
        return
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs)
    try:
        for judgements in pool.map(judge_chunk, chunks):
            yield from judgements
    finally:
        pool.shutdown(cancel_futures=True)


def _judge_chunk(
    prover: Prover, chunk: tuple[int, Sequence[str | Formula], Sequence[str | Formula]]
) -> list[Judgement]:
    start, golds, predictions = chunk
    judgements = []
    for number, (gold, predicted) in enumerate(zip(golds, predictions, strict=True), start + 1):
        try:
            judgements.append(judge(gold, predicted, prover))
        except FormulaError as error:
            raise InputError(f"line {number}, {error}") from error
    return judgements
