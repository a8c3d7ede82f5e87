import json

import nltk
import pytest

from ndts.cli.main import main
from ndts.inference import infer

OFF = ["--knowledge", "none"]


def test_a_table_gets_one_item_a_row_and_a_page(tmp_path, capsys):
    table, page = tmp_path / "pairs.csv", tmp_path / "proofs.html"
    rows = ["p(a) & q(a);q(a);ENTAILMENT", "p(a);exists x.(;neutral", "p(a);-p(a);contradiction"]
    table.write_text("\r\n".join(["\ufeffPremise;Hypothesis;Label", *rows]))
    assert main(["infer", str(table), *OFF, "--json", "--html", str(page)]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["accuracy"], result["knowledge"]) == (1, [])
    assert [item["status"] for item in result["items"]] == ["proved", "parse_failed", "proved"]
    assert result["items"][0]["proof"] == "π2(premise1)"
    assert result["items"][1]["error"].startswith("hypothesis: ")
    assert "ΣE" in page.read_text()
    assert main(["infer", str(table), *OFF]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split("\t")[0] for line in lines[:3]] == ["entailment", "neutral", "contradiction"]


def test_it_says_which_knowledge_it_uses(public_data, capsys):
    assert main(["infer", "-p", "poodle(rex)", "-H", "dog(rex)"]) == 0
    output = capsys.readouterr()
    assert "Knowledge: wordnet" in output.err
    assert output.out.startswith(
        "entailment (assumed)\nwordnet1 : (x0:entity) → poodle(x0) → dog(x0)"
    )


def test_missing_wordnet_says_how_to_get_it_or_do_without(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(nltk.data, "path", [])
    monkeypatch.delenv("NDTS_DATA", raising=False)
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    (tmp_path / "corpora").mkdir()
    (tmp_path / "corpora/wordnet.zip").write_text("<html>")
    assert main(["infer", "-p", "p(a)", "-H", "p(a)"]) == 2
    error = capsys.readouterr().err
    assert "ndts fetch" in error
    assert main(["infer", "-p", "p(a)", "-H", "p(a)", *error.split("add ")[-1].split()]) == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-p", "p(a)"], "-H"),
        (["file.tsv", "-H", "p(a)"], "either"),
        (["-H", "p(a)", "--knowledge", "wikipedia"], "no knowledge 'wikipedia'"),
        (["-H", "p(a)", "--threshold", "0.5"], "needs a classifier"),
        (["-H", "p(a)", "--budget", "0"], "budget"),
        (["-H", "p(a)", *OFF, "--axioms", "missing.txt"], "missing.txt"),
    ],
)
def test_mistakes_exit_2(options, cause, capsys):
    assert main(["infer", *options]) == 2
    assert cause in capsys.readouterr().err


def test_a_neural_parser_takes_the_place_of_the_grammar():
    formulas = {"A b": "exists x.(_a(x) & exists e.(_b(e) & (subj(e) = x)))", "B": "exists e._b(e)"}

    def parser(sentences):
        return [{"result": formulas[s]} if s in formulas else {"error": "cut"} for s in sentences]

    assert infer(["A b"], "B", parser=parser, knowledge=()).label == "entailment"
    assert infer(["A b"], "C", parser=parser, knowledge=()).error == "hypothesis: cut"
