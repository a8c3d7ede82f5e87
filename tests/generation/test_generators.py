import json
import re
from pathlib import Path

import pytest
import sacrebleu

from ndts.cli.main import main
from ndts.encoding.generation.wording import GenerationPair
from ndts.runs.loading import load_predictor

SURGEONS = (
    "exists x y e.(_surgeon(x) & _two(x) & _goose(y) & _stop(e) & (subj(e) = x) & (obj(e) = y))"
)
SMALL = "model.network.hidden_dim=64", "data.batch_size=16"


@pytest.fixture(scope="module")
def copying(runs):
    options = "model.network.pretrained=spacy:en_core_web_md", "model.lr=8e-3"
    return runs("model=copy_generator", "trainer.max_epochs=6", *options, *SMALL)[0]


def predict(run, path, capsys):
    capsys.readouterr()
    assert main(["predict", str(run.folder), str(path), "--json"]) == 0
    return json.loads(capsys.readouterr().out)["items"]


def test_it_learns_and_its_scores_are_sacrebleus(copying):
    metrics, rows = copying.metrics, copying.predictions
    references = [[row["gold"] for row in rows]]
    for key, field in ("test/bleu", "result"), ("test/bleu_shuffled", "shuffled_result"):
        wanted = sacrebleu.corpus_bleu([row[field] for row in rows], references)
        assert metrics[key] == pytest.approx(wanted.score, abs=1e-4)
    assert metrics["test/bleu"] > 80 > 50 > metrics["baseline/nearest"] > metrics["baseline/lemmas"]
    verdicts = [row["round_trip"] == "equivalent" for row in rows]
    assert metrics["test/round_trip"] == pytest.approx(sum(verdicts) / len(rows))
    assert metrics["test/round_trip"] > 0.7 > 0.2 > metrics["baseline/lemmas_round_trip"]


def test_prediction_agrees_with_the_test_whatever_the_names_and_the_batch(copying):
    predictor = load_predictor(copying.folder)
    formulas = [row["input"] for row in copying.predictions]
    wanted = [row["result"] for row in copying.predictions]
    renamed = [re.sub(r"\b[xe](\d+)", lambda it: f"e{50 - int(it[1])}", each) for each in formulas]
    assert [item["result"] for item in predictor.predict(renamed)] == wanted
    assert [predictor.predict([each])[0]["result"] for each in formulas[:8]] == wanted[:8]


def test_new_words_are_copied_and_inflected_and_bad_lines_marked(copying, tmp_path, capsys):
    crowd = " & ".join(f"p{n}x(x)" for n in range(401))
    lines = ["exists x.(", SURGEONS, "", "# error: no derivation", "True", crowd, "-" * 500 + "a"]
    (tmp_path / "f.txt").write_text("\n".join(lines))
    items = predict(copying, tmp_path / "f.txt", capsys)
    assert [item["input"] for item in items] == lines
    surgeons = items.pop(1)
    assert surgeons["result"] == "Two surgeons are stopping a goose."
    assert surgeons["unknown"] == ["goose", "stop", "surgeon"]
    causes = ["ill-formed: column 11", "empty", "no derivation", "no predicate", "too large", "400"]
    assert all(cause in item["error"] for cause, item in zip(causes, items, strict=True))


def test_what_ndts_parse_prints_comes_back(copying, tmp_path, capsys):
    sentences = ["An ostrich is sleeping.", "No nurse is carrying a heavy trombone."]
    (tmp_path / "s.txt").write_text("\n".join(sentences))
    assert main(["parse", str(tmp_path / "s.txt"), "--lang", "en", "--to", "fol"]) == 0
    (tmp_path / "f.txt").write_text(capsys.readouterr().out)
    assert [item["result"] for item in predict(copying, tmp_path / "f.txt", capsys)] == sentences


def test_tables_and_ccg2lambdas_files_as_input(copying, public_data, tmp_path, capsys):
    (tmp_path / "f.csv").write_text(f'id,Formula\n1,"{SURGEONS}"\n')
    assert predict(copying, tmp_path / "f.csv", capsys)[0]["result"].startswith("Two surgeons")
    items = predict(copying, next((public_data / "ccg2lambda").glob("*_001_*")), capsys)
    assert len(items) == 2
    assert all("tenor" in item["result"].lower() for item in items)


def test_one_multirun_gives_the_papers_four_columns(runs, tmp_path):
    nouns, verbs = ["cat", "dog", "fox", "hen"], ["run", "sit", "dig"]
    rows = [(f"A {n} {v}s.", f"exists x.({n}(x) & {v}(x))") for n in nouns for v in verbs]
    (tmp_path / "p.tsv").write_text("\n".join(map("\t".join, [("sentence", "formula"), *rows])))
    data = "data=pairs", f"data.path={tmp_path / 'p.tsv'}", "data.round_trip=false"
    found = runs("-m", "experiment=generation_paper", "trainer.max_epochs=1", *data)
    table = {key: [run.metrics[f"data/{key}"] for run in found] for key in TABLE_1}
    assert table == TABLE_1
    assert all("test/round_trip" not in run.metrics for run in found)


# Counted from `exists x1.(cat(x1) & run(x1))` and "A cat runs.", for char, token, tree and graph.
TABLE_1 = {
    "longest_source": [29, 13, 7, 5],
    "longest_target": [11, 4, 4, 4],
    "source_vocabulary": [21, 12, 10, 10],
    "target_vocabulary": [18, 9, 9, 9],
}


def test_the_plain_lstm_learns_from_the_formula(runs, tmp_path):
    nouns, verbs = ["cat", "dog", "fox", "hen", "owl", "pig"], ["run", "sit", "dig", "nap", "hop"]
    rows = [(f"A {n} {v}s.", f"exists x.({n}(x) & {v}(x))") for n in nouns for v in verbs]
    (tmp_path / "p.tsv").write_text("\n".join(map("\t".join, [("sentence", "formula"), *rows])))
    data = "data=pairs", f"data.path={tmp_path / 'p.tsv'}", "data.round_trip=false"
    options = "trainer.max_epochs=30", "model.lr=0.02", "model.beam=3", "data.batch_size=4"
    [run] = runs("model=lstm_seq2seq", "model.network.hidden_dim=48", *options, *data)
    assert run.metrics["test/exact"] >= 0.75
    [item] = load_predictor(run.folder).predict(["exists y.(yak(y) & run(y))"])
    assert item["unknown"] == ["yak"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("model=lstm_seq2seq data.linearisation=dag", "'char', 'token', 'tree' or 'graph'"),
        ("model=lstm_seq2seq data.linearisation=null", "needs data.linearisation"),
        ("model=copy_generator data.linearisation=tree", "is for model=lstm_seq2seq"),
        ("model=copy_generator data=pairs", "add data.path=FILE"),
        ("model=copy_generator data.max_words=1", "leave none for training"),
        ("model=copy_generator model.beam=0", "model.beam=0"),
    ],
)
def test_mistakes_are_named(words, message, tmp_path, capsys):
    assert (
        main(["train", *words.split(), "data.round_trip=false", f"hydra.run.dir={tmp_path}"]) == 2
    )
    assert message in capsys.readouterr().err


def test_the_manuals_example(copying):
    text = (Path(__file__).parents[2] / "docs" / "generation.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        exec(example.replace("outputs/…", str(copying.folder)), {})


@pytest.mark.parametrize("model", ["copy_generator", "lstm_seq2seq"])
def test_a_checkpoint_of_format_1_still_writes(model):
    predictor = load_predictor(Path(__file__).with_name(f"{model}_format_1.ckpt"))
    [item] = predictor.predict(["exists x e.(_fox(x) & _dig(e) & (subj(e) = x))"])
    assert item["result"] == "A fox digs."


def test_a_checkpoint_without_modifier_nodes_writes_and_trains_as_it_did():
    """The sentence and the loss are those of the release that stored it."""
    predictor = load_predictor(Path(__file__).with_name("copy_generator_format_2.ckpt"))
    toy = "exists x.(toy(x) & nn(x,cat) & red(x))"
    owner = "exists x y.(owner(x) & nn(x,dog) & he(y) & belongs(x,y) & -sad(x))"
    assert predictor.predict([toy])[0]["result"] == "His cat toy is red."
    pairs = [("His dog owner isn't sad.", owner), ("A cat toy is red.", toy)]
    loss = predictor.network.loss([GenerationPair(*pair, "") for pair in pairs])
    assert loss.item() == pytest.approx(0.19748, abs=1e-4)
