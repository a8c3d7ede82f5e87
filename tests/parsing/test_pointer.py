"""`model=pointer_parser` and `ndts predict`, through the commands."""

import json
import shutil
import string
from pathlib import Path
from random import Random

import pytest
import torch
import transformers

from ndts.cli.main import main
from ndts.corpora.formula_pairs import parse_pairs
from ndts.corpora.starter import formula_table
from ndts.encoding.parsing.examples import ParsingExample
from ndts.encoding.parsing.pointer import KIND
from ndts.logic.formula import free_variables
from ndts.logic.judge import judge
from ndts.logic.normal_forms import canonical_variables, prenex
from ndts.logic.printer import show_formula
from ndts.logic.reader import read_formula
from ndts.models.forking import forking
from ndts.models.parsing.pointer_network import Read
from ndts.models.parsing.pointer_parser import PointerParser
from ndts.runs.loading import load_predictor

SMALL = "model=pointer_parser", "model.network.hidden_dim=32", "model.network.layers=1"


@pytest.fixture(scope="module")
def starter(run):
    return run("model=pointer_parser", "trainer.max_epochs=8")


def test_it_learns_the_starter_pairs(starter):
    assert starter.metrics["test/equivalent_unseen"] > 0.75
    assert starter.metrics["baseline/lookup"] == starter.metrics["test/ill_formed"] == 0


def test_it_copies_words_that_it_never_saw(starter):
    [item] = load_predictor(starter.folder).predict(["The wombats are not kicking a zither."])
    gold = "-exists x y e.(_wombat(x) & _zither(y) & _kick(e) & (subj(e) = x) & (obj(e) = y))"
    assert judge(gold, item["result"]).verdict == "equivalent"


def test_the_checkpoint_holds_no_sentence(starter):
    stored = repr(torch.load(starter.folder / "checkpoints/draw_0.ckpt", weights_only=True))
    assert not [it for it in parse_pairs(formula_table(), "") if it.sentence[:-1] in stored]


def test_a_checkpoint_of_format_1_still_parses():
    predictor = load_predictor(Path(__file__).with_name("pointer_format_1.ckpt"))
    results = [item["result"] for item in predictor.predict(["a cat runs", "no yak naps"])]
    assert results == ["exists x1.(cat(x1) & run(x1))", "-exists x1.(yak(x1) & nap(x1))"]


def test_a_parse_does_not_depend_on_its_batch(starter):
    predictor = load_predictor(starter.folder)
    predictor.network.batch_size, threads = 1, torch.get_num_threads()
    torch.set_num_threads(2)  # so that two processes decode
    with forking():
        items = predictor.predict([row["input"] for row in starter.predictions])
    torch.set_num_threads(threads)
    outputs = [it.get("result") or it["output"] for it in items]
    assert outputs == [row["result"] for row in starter.predictions]


def test_predict_keeps_every_line_in_its_place(starter, tmp_path, capsys):
    lines = ["A nurse is waiting.", "", "word " * 201, "  A nurse  is waiting"]
    (tmp_path / "in.txt").write_bytes("\ufeff".encode() + "\r\n".join(lines).encode())
    assert main(["predict", str(starter.folder), str(tmp_path / "in.txt")]) == 0
    formula = "exists x1.(_nurse(x1) & exists e2.(_wait(e2) & (subj(e2) = x1)))"
    too_long = "# error: the sentence has 201 words, and this parser takes 200"
    assert capsys.readouterr().out.splitlines() == [
        formula,
        "# error: empty line",
        too_long,
        formula,
    ]
    (tmp_path / "in.csv").write_text("id;Text\n7;A nurse is waiting.\n")
    assert main(["predict", str(starter.folder), str(tmp_path / "in.csv"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["items"] == [{"input": lines[0], "result": formula}]


@pytest.mark.parametrize("seed", range(3))
def test_with_random_weights_any_text_gives_a_closed_formula(seed):
    train = [
        ParsingExample(it.sentence, show_formula(it.formula), "", True)
        for it in list(parse_pairs(formula_table(), ""))[:60]
    ]
    train.append(
        ParsingExample("john loves mary", "love(john,mary) | say(john,exists x.P(x))", "", True)
    )
    encoding = PointerParser.learn_encoding(
        {"train": train, "held_out": [], "prenex": False}, None, 0
    )
    torch.manual_seed(seed)
    parser, random = PointerParser(encoding, None, 0, 2, 8, 1, 0, 0).eval(), Random(seed)
    words = [*'x()&.\\"-犬∃', "x1", "all", "exists", "not", "nurse", "{0}", "_§", "True", "isn't"]
    sentences = [" ".join(random.choices(words, k=random.randint(1, 8))) for _ in range(60)]
    sentences = [f"{each} nurse" if "犬" in each else each for each in sentences]
    with torch.no_grad():
        for parse in parser.parse(sentences):
            formula = read_formula(parse.text)
            assert not free_variables(formula) and formula == canonical_variables(formula)


class Scripted(torch.nn.Module):
    """In place of a network: it shares its chances among some formulas of one sentence."""

    def __init__(self, encoder, words, chances):
        super().__init__()
        self.counts = torch.zeros(1)
        kinds, places = (each.tolist() for each in encoder.choices(len(words) + 1))
        self.choices = list(zip(kinds, places, strict=True))
        self.paths = {
            tuple(map(tuple, encoder.steps(words, read_formula(it), False)[:, KIND:].tolist())): p
            for it, p in chances.items()
        }
        self.histories = []

    def read(self, sentences, vectors):
        return Read(sentences, sentences)

    def forward(self, read, context, places, memory):
        histories = [()] * len(context)
        if memory:
            earlier = memory[0].flatten().tolist()
            steps = map(tuple, context[:, 0, :2].tolist())
            histories = [(*self.histories[n], it) for n, it in zip(earlier, steps, strict=True)]
        self.histories = histories
        chances = torch.full((len(histories), 1, len(self.choices)), 1e-9)
        for row, history in enumerate(histories):
            for path, chance in self.paths.items():
                if path[: len(history)] == history:
                    chances[row, 0, self.choices.index(path[len(history)])] += chance
        numbers = torch.arange(len(histories))[None]
        return chances.log(), (numbers, numbers)


WHOLE, SHORT = "exists x1.(cat(x1) & big(x1) & nap(x1))", "exists x1.(cat(x1) & big(x1))"
DENIED = "-exists x1.(cat(x1) & big(x1) & nap(x1))"


@pytest.mark.parametrize(
    ("chances", "wanted"),
    [
        ({WHOLE: 0.3, SHORT: 0.3, DENIED: 0.4}, DENIED),  # the likeliest first step is a trap
        ({WHOLE: 0.3, SHORT: 0.7}, WHOLE),  # `naps` is always said
        ({WHOLE: 0.07, SHORT: 0.93}, SHORT),  # but the network may be sure
    ],
)
def test_the_likeliest_formula_wins_unless_it_drops_a_word(chances, wanted, monkeypatch):
    rows = {"a cat big naps": WHOLE, "no cat big naps": DENIED, "a cat big": SHORT}
    train = [ParsingExample(*row, "", True) for row in rows.items()]
    encoding = PointerParser.learn_encoding(
        {"train": train, "held_out": [], "prenex": False}, None, 0
    )
    assert encoding["silent"] == ["a", "no"]
    parser = PointerParser(encoding, None, 0, 1, 8, 1, 0, 0)
    member = Scripted(parser.encoder, train[0].sentence.split(), chances)
    monkeypatch.setattr(PointerParser, "_members", [member])
    assert parser.parse([train[0].sentence])[0].text == wanted


def test_the_seed_decides_the_weights(run, table, animals):
    runs = [run(*SMALL, *table(animals), "trainer.max_epochs=2", f"seed={n}") for n in (0, 0, 1)]
    first, again, other = (
        torch.load(each.folder / "checkpoints/draw_0.ckpt")["state_dict"] for each in runs
    )
    assert all(first[key].equal(again[key]) and not first[key].equal(other[key]) for key in first)
    assert runs[0].metrics == runs[1].metrics and runs[0].predictions == runs[1].predictions


def test_prenex_targets_give_prenex_output(run):
    found = run(*SMALL, "data.target=prenex", "trainer.max_epochs=3", "model.lr=0.01")
    assert found.metrics["test/f1"] > 0.5
    for row in found.predictions:
        assert "_" not in row["gold"] + row["result"]
        assert read_formula(row["result"]) == prenex(read_formula(row["result"]))


def test_a_pretrained_encoder_is_frozen_and_stored(run, table, animals, tmp_path):
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    pieces += [mark + letter for mark in ("", "##") for letter in string.ascii_lowercase]
    folder = tmp_path / "bert"
    transformers.BertTokenizer(dict(zip(pieces, range(99), strict=False))).save_pretrained(folder)
    sizes = {"hidden_size": 8, "num_attention_heads": 2, "intermediate_size": 8}
    bert = transformers.BertModel(transformers.BertConfig(vocab_size=len(pieces), **sizes))
    bert.save_pretrained(folder)
    found = run(
        *SMALL,
        *table(animals),
        f"model.network.pretrained={folder}",
        *["model.network.members=2", "model.lr=0.02", "data.batch_size=4", "trainer.max_epochs=12"],
    )
    assert found.metrics["test/equivalent"] == 1
    shutil.rmtree(folder)
    predictor = load_predictor(found.folder)
    kept = predictor.network.features.model.state_dict()
    assert len(kept) < len(bert.state_dict()) and all(
        kept[k].equal(bert.state_dict()[k]) for k in kept
    )
    known, long = predictor.predict(["a cat runs", "cat " * 199])
    assert known["result"] == "exists x1.(cat(x1) & run(x1))" and "more tokens" in long["error"]


def test_an_open_training_formula_is_refused(refusal, table, animals):
    rows = [*animals, ("it runs", "run(x)", "train")]
    assert "line 50: this parser writes only closed" in refusal(*SMALL, *table(rows))


@pytest.mark.hub
def test_parsing_best_passes_the_baseline_in_two_epochs(run, public_data):
    found = run(
        "experiment=parsing_best",
        "trainer.max_epochs=2",
        "data.pretraining_epochs=1",
        "data.pretraining_size=50",
        "model.network.members=1",
        "data.test_sample=1",
    )
    assert found.metrics["val/equivalent"] > 0.45
