"""Verdicts, kinds of error, provers, statistics and `ndts score`."""

import json
import math
import subprocess
import sys

import pytest

from ndts.cli.main import main
from ndts.logic.equivalence import Verdict
from ndts.logic.judge import judge, judge_all
from ndts.logic.provers import Z3, ProverError, TptpProver
from ndts.logic.summary import Outcome, intervals, paired_test

GOLD = "exists x y e.(_cat(x) & _rat(y) & _see(e) & subj(e) = x & obj(e) = y)"
INFINITE = "all x.exists y.R(x,y) & all x.-R(x,x) & all x y z.((R(x,y) & R(y,z)) -> R(x,z))"
CASES = [
    (GOLD, "∃e.(_see(e) ∧ _rat(obj(e)) ∧ _cat(subj(e)) ∧ TrueP)", "equivalent"),
    (GOLD, "exists x._cat(x)", "gold_entails_pred"),
    (f"-{GOLD}", "-exists x._cat(x)", "pred_entails_gold"),
    ("exists e.run(e)", "exists e x.(run(e) & subj(e) = x)", "equivalent"),
    (
        "exists x y.(f(a) = x & f(a) = y & P(x) & Q(y))",
        "exists x.(P(x) & Q(x))",
        "gold_entails_pred",
    ),
    ("all x.exists y.R(x,y)", "exists y.all x.R(x,y)", "pred_entails_gold"),
    ("dog(x1)", "dog(x2)", "neither"),
    (
        "exists x.(dog(x) & all z.exists y.(dog(y) & exists y.(dog(y) & dog(z))))",
        "exists x.(all z.exists y.(dog(y) & exists y.(-dog(y) & dog(z))) & x = x)",
        "pred_entails_gold",
    ),
    ("dog(rex)", r"(\F.F(rex))(\x.dog(x))", "equivalent"),
    (GOLD, GOLD[:-1], "ill_formed"),
    (GOLD, "", "ill_formed"),
    (GOLD, "-" * 10_000 + GOLD, "unknown"),
    (r"most(\x.dog(x),\x.run(x))", r"most(\y.dog(y),\e.run(e))", "equivalent"),
    (r"most(\x.dog(x),\x.run(x))", r"most(\x.run(x),\x.dog(x))", "unknown"),
]


@pytest.mark.parametrize("prover", [Z3(), TptpProver.named("e")], ids=["z3", "e"])
@pytest.mark.parametrize(("gold", "predicted", "verdict"), CASES, ids=range(len(CASES)))
def test_verdicts(gold, predicted, verdict, prover):
    assert judge(gold, predicted, prover).verdict == verdict


@pytest.mark.parametrize("prover", [Z3(), TptpProver.named("e", 1)], ids=["z3", "e"])
def test_a_spent_budget_is_unknown(prover):
    judgement = judge(INFINITE, "False", prover)
    assert (judgement.verdict, judgement.reason) == ("unknown", "the prover's budget ran out")


@pytest.mark.parametrize(
    ("gold", "predicted", "errors"),
    [
        (GOLD, GOLD.replace("_rat", "_bat"), ["predicate"]),
        (GOLD, GOLD.replace("_rat", "rat"), ["predicate"]),
        (GOLD, GOLD.replace("= x & obj(e) = y", "= y & obj(e) = x"), ["role"]),
        (GOLD, GOLD.replace("obj", "iobj"), ["role"]),
        (GOLD, GOLD.replace("obj(e) = y", "obj(e) = x"), ["binding"]),
        (GOLD, f"-{GOLD}", ["negation"]),
        ("exists x.(cat(x) & -run(x))", "-exists x.(cat(x) & run(x))", ["scope"]),
        ("exists x.(cat(x) & run(x))", "all x.(cat(x) -> run(x))", ["scope"]),
    ],
)
def test_kinds_of_error(gold, predicted, errors):
    assert judge(gold, predicted).errors == errors


def stand_in(output, status=0):
    return TptpProver((sys.executable, "-c", f"print({output!r}); raise SystemExit({status})"))


@pytest.mark.parametrize(
    ("output", "verdict"),
    [
        ("% Refutation found.\n% SZS status Theorem for ", "equivalent"),
        ("% SZS status CounterSatisfiable for ", "neither"),
        ("% SZS status Timeout for ", "unknown"),
        ("% Time limit reached!", "unknown"),
        ("% Refutation not found, incomplete strategy", "unknown"),
    ],
)
def test_vampires_answers_are_understood(output, verdict):
    assert judge("rain", "snow", stand_in(output, verdict == "unknown")).verdict == verdict


@pytest.mark.parametrize("output", ["", "Segmentation fault", "% SZS status InputError"])
def test_a_broken_prover_stops_the_run(output):
    with pytest.raises(ProverError):
        judge("rain", "rain", stand_in(output, 1))


def test_processes_keep_the_order():
    gold, predicted, _ = zip(*CASES, *CASES[:3] * 80, strict=True)
    assert list(judge_all(gold, predicted, jobs=2)) == list(judge_all(gold, predicted))


RIGHT, WRONG = Outcome(Verdict.EQUIVALENT, 4, 4, 4), Outcome(Verdict.NEITHER, 2, 4, 4)


def test_the_interval_of_a_rate_is_near_the_normal_approximation():
    bounds = intervals([RIGHT] * 300 + [WRONG] * 700, 5000)
    margin = 1.96 * math.sqrt(0.3 * 0.7 / 1000)
    assert bounds["equivalent"] == pytest.approx((0.3 - margin, 0.3 + margin), abs=0.003)
    assert bounds["f1"] == pytest.approx((0.65 - margin / 2, 0.65 + margin / 2), abs=0.002)


def test_the_paired_test_is_near_mcnemars_exact_test():
    first, second = [RIGHT] * 64 + [WRONG] * 6, [RIGHT] * 50 + [WRONG] * 14 + [RIGHT] * 6
    exact = 2 * sum(math.comb(20, wins) for wins in range(7)) / 2**20
    assert paired_test(first, second, 20_000)["equivalent"] == pytest.approx(exact, abs=0.01)
    assert set(paired_test(first, first).values()) == {1}


@pytest.fixture
def files(tmp_path):
    gold = ["dog(a) & run(a)"] * 4
    predicted = ["run(a) & dog(a)", "", "dog(a)", "dog(a) & run(a) & big(x1)"]
    (tmp_path / "gold").write_text("\n".join(gold) + "\n\n \n")
    (tmp_path / "pred").write_bytes("\r\n".join(predicted).encode("utf-8-sig"))
    return str(tmp_path / "gold"), str(tmp_path / "pred")


@pytest.mark.parametrize("prover", ["z3", "e"])
def test_score(files, capsys, prover):
    assert main(["score", *files, "--json", "--prover", prover, "--against", files[0]]) == 0
    result = json.loads(capsys.readouterr().out)
    assert [(item["verdict"], item["f1"]) for item in result["items"]] == [
        ("equivalent", 1),
        ("ill_formed", 0),
        ("gold_entails_pred", 2 / 3),
        ("pred_entails_gold", 0.8),
    ]
    assert result["items"][2]["missing"] == ['b1 run "a"']
    assert result["items"][3]["free_variables"] == ["a", "x1"]
    assert (result["equivalent"], result["forward"], result["gold_entails_pred"]) == (
        0.25,
        0.5,
        0.25,
    )
    assert (result["precision"], result["recall"]) == (5 / 6, 5 / 8)
    assert result["macro_f1"] == pytest.approx((1 + 2 / 3 + 0.8) / 4)
    assert result["against"]["equivalent"] == 1
    assert result["p_values"]["equivalent"] == pytest.approx(0.25, abs=0.05)


def test_score_explains_wrong_items(files, capsys):
    assert main(["score", *files, "--details"]) == 0
    output = capsys.readouterr().out
    assert "item 2: ill_formed, F 0.00, column 1: expected a formula" in output
    assert '  extra   b1 big "x1"' in output and "item 1" not in output


def test_unusable_input_exits_2(files, tmp_path, capsys):
    gold, predicted = files
    (short := tmp_path / "short").write_text("rain\n")
    for arguments, message in [
        ([predicted, gold], "pred, line 2, column 1"),
        ([gold, str(short)], "has 4 lines but"),
        (["-", "-"], "only one file"),
        ([*files, "--prover", "vampire", "--prover-path", str(tmp_path / "none")], "cannot run"),
    ]:
        assert main(["score", *arguments]) == 2
        assert message in capsys.readouterr().err


def test_score_imports_nothing_heavy(files):
    program = "import sys; from ndts.cli.main import main; main(); print(*sys.modules)"
    command = [sys.executable, "-c", program, "score", *files, "--resamples", "0"]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "ndts.logic.chase" in modules
    assert not {"torch", "z3", "nltk", "numpy", "rich", "highspy"} & set(modules)
