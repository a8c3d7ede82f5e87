"""What an answer says about itself, and what Coq says about its proof."""

import json
import shutil
import subprocess

import pytest
from inference.random_problems import problem
from logic.formula_oracles import text

from ndts.cli.main import main
from ndts.corpora.problems import Problem
from ndts.dts import read
from ndts.inference import Reasoner, coq_source, infer
from ndts.inference.prover import Prover
from ndts.inference.words import in_words
from ndts.semantics.problem import TypedProblem

needs_coq = pytest.mark.skipif(not shutil.which("coqc"), reason="needs Coq")


@pytest.mark.parametrize(
    ("premises", "hypothesis", "words"),
    [
        (["A man is playing a guitar."], "A man is playing a red guitar.", ["red"]),
        (["A woman met a boy.", "He was slicing an onion."], "The boy cooked.", ["cooked"]),
        (["No dog is running."], "No cat is running.", ["dog"]),
        (["男性が歌っている"], "男性が公園で歌っている", ["公園で"]),
        (["花子がレモンを買った"], "花子が酸っぱいレモンを買った", ["酸っぱい"]),
        (["Kim read a report."], "Kim read a report on a train.", ["on a train"]),
        (["all x.(noodle(x) -> cheap(x))"], "cheap(soba)", ["cheap(soba)"]),
        (["Kim may sing."], "Kim may dance.", ["Kim may dance"]),
    ],
)
def test_a_neutral_answer_names_the_gap_and_its_axiom_closes_it(
    premises, hypothesis, words, tmp_path
):
    unproved = infer(premises, hypothesis, knowledge=()).item()["unproved"]
    assert [part["words"] for part in unproved["parts"]] == words
    (path := tmp_path / "axioms.txt").write_text(unproved["axiom"], encoding="utf-8")
    closed = infer(premises, hypothesis, knowledge=(), axioms=path)
    assert (closed.label, closed.status) == ("entailment", "assumed")


def test_a_missing_count_is_of_the_premises_individual():
    item = infer("Two fans of Kim sang.", "Six fans of Kim sang.", knowledge=()).item()
    [part] = item["unproved"]["parts"]
    assert part == {"words": "Six fans of Kim sang.", "statement": "#6 ≤ count_of(fan₁)"}


def test_a_gap_among_many_premises_still_has_its_axiom():
    premises = [f"exists x.(kind{n}(x) & thing(x))" for n in range(300)]
    item = infer(premises, "exists x.rare(x)", knowledge=()).item()
    assert item["unproved"]["axiom"] == "(x0:entity) × rare(x0)"


def test_every_item_has_meanings_and_postulates():
    item = infer(["A woman met a boy.", "He saw the moon."], "p(a) &", knowledge=()).item()
    assert item["status"] == "parse_failed" and item["postulates"] == []
    assert [each["type"] is None for each in item["meanings"]] == [False, False, True]
    item = infer(["A woman met a boy.", "He saw the moon."], "A boy slept.", knowledge=()).item()
    resolved = {each["expression"]: each for each in item["meanings"][1]["resolved"]}
    assert (resolved["he"]["referent"], resolved["he"]["premise"]) == ("boy", 1)
    assert resolved["moon"]["referent"] is None
    assert "@" not in item["meanings"][1]["type"] and "premise1" in item["meanings"][1]["type"]


def test_a_single_problem_prints_its_steps_or_its_gap(capsys):
    rule = ["infer", "--knowledge", "none", "-p", "all x.(dog(x) -> barks(x))"]
    assert main([*rule, "-p", "exists x.(dog(x) & old(x))", "-H", "exists x.barks(x)"]) == 0
    lines = [line.strip() for line in capsys.readouterr().out.splitlines()]
    assert lines[lines.index("steps:") + 3 :][:2] == [
        "3. dog(dog₁)   [part of 2]",
        "4. barks(dog₁)   [1 applied to 3]",
    ]
    assert main([*rule, "-p", "dog(rex)", "-H", "bites(rex)"]) == 0
    assert "dog(rex) barks(rex)" in capsys.readouterr().out.partition("countermodel")[2]


def typed(premises, hypothesis, **fields):
    return TypedProblem(
        [in_words(read(each)) for each in premises], in_words(read(hypothesis)), **fields
    )


def test_monotonicity_is_proved_without_the_premises():
    axioms = {"may": in_words(read("(A:type) → (B:type) → may(A) → (A → B) → may(B)"))}

    def decide(*texts):
        return Prover().decide(typed(texts[:-1], texts[-1], axioms=axioms))

    assert decide("may(sing(kim) × loud(kim))", "may(sing(kim))").proof.postulates == ["may"]
    assert decide("may(may(p(a) × q(a)))", "(x:entity) × may(may(p(x)))").label == "entailment"
    assert decide("may(sing(kim))", "dance(lee)", "may(dance(lee))").label == "neutral"
    assert decide("may(sing(kim))", "dance(lee) → may(dance(lee))").label == "neutral"


def test_a_convention_is_assumed_only_where_the_proof_needs_it():
    def decide(problem):
        decision = Prover().decide(problem)
        stated = [each.name for each in decision.proof.assumptions]
        return decision.status, [*decision.conventions, *stated]

    changed = {"conventions": ["wide_negation"]}
    needless = typed(["p(a)"], "p(a)", literal=lambda: typed(["p(a) × q(a)"], "p(a)"), **changed)
    assert decide(needless) == ("proved", [])
    needed = typed(["p(a)"], "p(a)", literal=lambda: typed(["q(a)"], "p(a)"), **changed)
    assert decide(needed) == ("assumed", ["wide_negation"])
    offered = {"convention_axioms": {"same_scene": [in_words(read("a = b"))]}}
    assert decide(typed(["p(a)"], "p(b)", **offered)) == ("assumed", ["same_scene"])
    assert decide(typed(["p(a)"], "(x:entity) × p(x)", **offered)) == ("proved", [])


def test_a_known_corpus_turns_on_its_conventions_and_says_so(tmp_path, capsys):
    header = "pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment"
    row = "1\tA man is not singing\tA man is singing\t4\tCONTRADICTION"
    (path := tmp_path / "pairs.txt").write_text(f"{header}\n{row}\n")
    answers = []
    for options in [], ["--conventions", "none"]:
        assert main(["infer", str(path), "--knowledge", "none", "--json", *options]) == 0
        out, err = capsys.readouterr()
        [item] = json.loads(out)["items"]
        sources = {each["source"] for each in item["assumptions"]}
        answers.append((item["label"], sources, "Conventions: " in err))
    assert answers == [("contradiction", {"convention"}, True), ("neutral", set(), False)]


def test_each_problem_has_its_own_language():
    rows = [(("A black dog runs.",), "A dog runs."), (("黒い犬が走る。",), "犬が走る。")]
    results = Reasoner(knowledge=()).infer_all([Problem("1", *row, None, None) for row in rows])
    assert [result.label for result in results] == ["entailment"] * 2


def coq(path):
    return subprocess.run(["coqc", path.name], cwd=path.parent, capture_output=True, text=True)


@needs_coq
def test_coq_accepts_proofs_from_both_languages_and_refuses_a_corrupted_one(tmp_path):
    rows = [
        "Every man who owns a dog pets it\tJohn is a man who owns a dog\tJohn pets a dog",
        "A woman met a boy.\tHe laughed.\tA boy laughed.",
        "Not every student passed.\t\tSome student did not pass.",
        "Kim may sing loudly.\t\tKim may sing.",
        "男が本を買った\t彼はそれを読んだ\t男が本を読んだ",
        "すべての麺類は安い\t蕎麦は麺類である\t蕎麦は安い",
        'big("*) Admitted. (*") × q(a)\tp(a)\tp(a) × q(a)',
    ]
    table, path = tmp_path / "pairs.tsv", tmp_path / "proofs.v"
    table.write_text("\n".join(["premise\tpremise2\thypothesis", *rows]), encoding="utf-8")
    assert main(["infer", str(table), "--knowledge", "none", "--coq", str(path)]) == 0
    source = path.read_text(encoding="utf-8")
    assert source.count("\nDefinition proof_") == len(rows)
    assert coq(path).returncode == 0
    before, _, after = source.rpartition("(pi2 _premise1)")
    path.write_text(f"{before}(pi1 _premise1){after}", encoding="utf-8")
    assert "expected to have type" in " ".join(coq(path).stderr.split())


@needs_coq
def test_coq_accepts_the_proofs_of_random_problems(tmp_path):
    rows = [(tuple(map(text, premises)), text(last)) for premises, last in map(problem, range(80))]
    problems = [Problem("1", *row, None, None) for row in rows]
    source = coq_source(Reasoner(knowledge=(), notation="fol", budget=500).infer_all(problems))
    assert all(f"({former} " in source for former in ("cases", "transport", "False_rect", "let"))
    (path := tmp_path / "random.v").write_text(source, encoding="utf-8")
    assert coq(path).returncode == 0


def test_an_oracle_sees_a_premise_that_is_a_plain_negation():
    seen = []

    class Watcher:
        source = "mine"

        def offer(self, gap):
            seen.extend(type_ for block in gap.premises for _, type_ in block.others)
            return ()

    infer(["-p(a)"], "q(a)", knowledge=(), oracles=[Watcher()])
    assert set(seen) == {in_words(read("¬p(a)"))}
