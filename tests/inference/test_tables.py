"""A table of facts as axioms, and a classifier that fills only its gaps."""

import json

import pytest

from ndts.cli.main import main
from ndts.errors import InputError
from ndts.inference import Reasoner
from ndts.runs.entry import train

DRUGS = """\ufeffOur drugs\r
Head;Relation;Tail\r
Warfarin;is_a;anticoagulant\r
heparin;is a;anticoagulant\r
anticoagulant;is_a;drug\r
morphine;is_a;opioid\r
atenolol;is_a;beta blocker\r
beta blocker;is_a;drug\r
Warfarin;treats;thrombosis\r
anticoagulant;causes;bruises\r
aspirin;interacts_with;Warfarin\r
protamine;antidote_of;heparin\r
morphine;made_from;opium\r
morphine;indication;pain\r
ワルファリン;is_a;抗凝固薬\r
ワルファリン;治療する;血栓症\r
"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "drugs.csv"
    path.write_bytes(DRUGS.encode())
    return path


@pytest.fixture(scope="module")
def reasoner(table):
    return Reasoner(knowledge=(), axioms=table)


@pytest.mark.parametrize(
    ("premises", "hypothesis", "label"),
    [
        ([], "Warfarin is an anticoagulant.", "entailment"),
        ([], "Heparin is a drug.", "entailment"),
        ([], "Morphine is an opioid.", "entailment"),
        ([], "Atenolol is a beta blocker.", "entailment"),
        ([], "Every beta blocker is a drug.", "entailment"),
        ([], "Warfarin treats thrombosis.", "entailment"),
        ([], "Some drug treats thrombosis.", "entailment"),
        ([], "Heparin causes bruises.", "entailment"),
        ([], "Aspirin interacts with an anticoagulant.", "entailment"),
        ([], "Protamine is an antidote of heparin.", "entailment"),
        ([], "Morphine is made from opium.", "entailment"),
        (["Kim takes warfarin."], "Kim takes a drug.", "entailment"),
        (["All anticoagulants are dangerous."], "Warfarin is dangerous.", "entailment"),
        (["Kim takes no drug."], "Kim takes warfarin.", "contradiction"),
        ([], "Warfarin is not an anticoagulant.", "contradiction"),
        ([], "Warfarin is an opioid.", "neutral"),
        ([], "Every drug is an anticoagulant.", "neutral"),
        ([], "Heparin treats thrombosis.", "neutral"),
        ([], "Thrombosis treats warfarin.", "neutral"),
        ([], "Aspirin interacts with heparin.", "neutral"),
        ([], "Every blocker is a drug.", "neutral"),
        (["Kim takes a drug."], "Kim takes warfarin.", "neutral"),
        ([], "drug(heparin) & indication(morphine,pain)", "entailment"),
        ([], "indication(pain,morphine)", "neutral"),
        ([], "ワルファリンは血栓症を治療する", "entailment"),
        (["すべての抗凝固薬は危険だ"], "ワルファリンは危険だ", "entailment"),
        ([], "血栓症はワルファリンを治療する", "neutral"),
    ],
)
def test_rows_hold_of_names_and_of_nouns(reasoner, premises, hypothesis, label):
    result = reasoner.infer(premises, hypothesis)
    assert result.label == label
    assert {each["source"] for each in result.assumptions} == ({"axiom"} if result.proof else set())


class Credulous:
    lang, threshold = None, 0.5

    def __init__(self, *beliefs):
        self.beliefs = beliefs

    def implies(self, pairs):
        return [float(pair in self.beliefs) for pair in pairs]

    holds = implies


def test_a_classifier_fills_only_the_gaps_and_oracles_combine(table):
    classes = Credulous(("Warfarin", "opioid"), ("opioid", "Warfarin"), ("codeine", "opioid"))
    relations = Credulous(("treats", "heparin", "thrombosis"))
    reasoner = Reasoner(knowledge=(), axioms=table, classifier=[classes, relations])
    rule = "All opioids are dangerous."
    assert reasoner.infer(rule, "Warfarin is dangerous.").label == "neutral"
    assert reasoner.infer("all x.(opioid(x) -> bad(x))", "bad(warfarin)").label == "neutral"
    for problem in (rule, "Codeine is dangerous."), ([], "Heparin treats thrombosis."):
        assert "classifier" in {each["source"] for each in reasoner.infer(*problem).assumptions}


def test_files_of_axioms_combine(table, tmp_path, capsys):
    (rules := tmp_path / "rules.txt").write_text("all x.(drug(x) -> regulated(x))\n")
    options = ["--axioms", str(table), "--axioms", str(rules), "--knowledge", "none", "--json"]
    main(["infer", "-H", "regulated(heparin)", *options])
    assert json.loads(capsys.readouterr().out)["items"][0]["label"] == "entailment"


def test_a_large_table_offers_the_rows_at_hand(tmp_path):
    rows = [f"drug{n},treats,ill{n % 7}\ndrug{n},is_a,kind{n % 50}" for n in range(2000)]
    (path := tmp_path / "large.csv").write_text("\n".join(["head,relation,tail", *rows]))
    reasoner = Reasoner(knowledge=(), axioms=path)
    assert reasoner.infer([], "kind3(drug1953) & treats(drug1953,ill0)").label == "entailment"
    assert reasoner.infer([], "kind4(drug1953)").label == "neutral"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("warfarin,is_a,drug\n", "needs the header head,relation,tail"),
        ("head,relation,tail\n", "no axiom"),
        ("head,relation,tail\nwarfarin,is_a,\n", "line 2: tail is empty"),
        ("head,relation,tail,label\nwarfarin,is_a,opioid,false\n", "line 2: label false"),
        ("predicate,role,argument\n飲む,を,水\n", "table of roles"),
    ],
)
def test_a_table_that_could_prove_nothing_is_refused(tmp_path, text, message):
    (path := tmp_path / "facts.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        Reasoner(knowledge=(), axioms=path).infer([], "drug(warfarin)")


def test_a_classifier_can_be_refitted_on_every_row(tmp_path):
    rows = [("is_a", f"drug{n}", f"kind{n % 6}") for n in range(60)]
    lines = ["relation,head,tail", *map(",".join, rows)]
    (path := tmp_path / "drugs.csv").write_text("\n".join(lines))
    words = ["data=facts", f"data.path={path}", "data.refit=true", "draws=1", "model=mlp"]
    [run] = train([*words, "trainer.max_epochs=1", f"hydra.run.dir={tmp_path / 'run'}"])
    metrics = json.loads((run / "metrics.json").read_text())
    assert metrics["data/train_facts"] == len(rows) and "fit/accuracy" in metrics
    assert not [key for key in metrics if key.startswith(("test/", "baseline/"))]
