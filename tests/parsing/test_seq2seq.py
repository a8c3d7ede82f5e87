"""`model=byt5` and `model=t5` on small models built from a config, and on the hub's."""

import shutil
import string

import pytest
import torch
import transformers
from tokenizers import pre_tokenizers

from ndts.encoding.parsing.examples import ParsingExample
from ndts.encoding.parsing.tokens import Draft, Tokens
from ndts.logic.formula import free_variables
from ndts.logic.reader import read_formula
from ndts.models.parsing.seq2seq_parser import Seq2SeqParser
from ndts.models.quick_dropout import QuickDropout
from ndts.runs.loading import load_predictor
from ndts.runs.trainer import make_trainer

SENTENCES = ["a cat runs", "no owl digs a hole in the yard", "hens sit"]


def save_t5(folder, tokenizer):
    """With an output layer of its own, as ByT5 has."""
    torch.manual_seed(0)
    sizes = {"d_model": 64, "d_kv": 16, "d_ff": 64, "num_layers": 2, "num_heads": 4}
    config = transformers.T5Config(
        vocab_size=len(tokenizer), decoder_start_token_id=0, dropout_rate=0.0, **sizes
    )
    model = transformers.T5ForConditionalGeneration(config)
    model.lm_head.weight = torch.nn.Parameter(torch.randn_like(model.lm_head.weight))
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def byt5(tmp_path_factory):
    return save_t5(tmp_path_factory.mktemp("byt5"), transformers.ByT5Tokenizer())


@pytest.fixture(scope="module")
def t5(tmp_path_factory):
    """Like T5's, its vocabulary has no `<` and no backslash."""
    pieces = ["<pad>", "</s>", "<unk>", "▁exists", *string.ascii_lowercase, *"▁12().,&->"]
    tokenizer = transformers.T5Tokenizer([(piece, -1.0) for piece in pieces], extra_ids=0)
    return save_t5(tmp_path_factory.mktemp("t5"), tokenizer)


@pytest.fixture(scope="module")
def bart(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bart")
    pieces = [
        "<s>",
        "<pad>",
        "</s>",
        "<unk>",
        "<mask>",
        *sorted(pre_tokenizers.ByteLevel.alphabet()),
    ]
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    transformers.BartTokenizer(vocabulary, merges=[]).save_pretrained(folder)
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    sizes = {f"{side}_{key}": sizes[key] for side in ("encoder", "decoder") for key in sizes}
    config = transformers.BartConfig(vocab_size=len(pieces), d_model=16, **sizes)
    transformers.BartForConditionalGeneration(config).save_pretrained(folder)
    return folder


def network(pretrained, constrained, limit=40):
    options = str(pretrained), 100, limit, constrained
    encoding = Seq2SeqParser.learn_encoding({"train": [], "held_out": []}, *options)
    made = Seq2SeqParser(encoding, *options)
    made.start()
    return made.eval().requires_grad_(False)


def test_a_small_byt5_learns_and_its_checkpoint_stands_alone(run, table, animals, byt5, tmp_path):
    folder = shutil.copytree(byt5, tmp_path / "byt5")
    found = run(
        *table(animals),
        *f"model=byt5 model.network.pretrained={folder} model.lr=2e-3 data.batch_size=6".split(),
        "trainer.max_epochs=100",
        "data.buckets=false",
        "+trainer.check_val_every_n_epoch=100",
        "model.network.max_target_tokens=60",
    )
    assert found.metrics["test/equivalent_unseen"] >= 0.5 > found.metrics["baseline/lookup"]
    shutil.rmtree(folder)
    predictor, train = load_predictor(found.folder), [row for row in animals if row[2] == "train"]
    items = predictor.predict([row[0] for row in train])
    assert sum(it.get("result") == row[1] for it, row in zip(items, train, strict=True)) >= 33
    items = predictor.predict([it["input"] for it in found.predictions])
    assert [it["result"] for it in items] == [it["result"] for it in found.predictions]
    assert len(items[0]["result"]) > 20  # where `generate` would stop


@pytest.mark.parametrize("name", ["byt5", "t5", "bart"])
def test_with_random_weights_constrained_output_is_still_a_closed_formula(name, request):
    for parse in network(request.getfixturevalue(name), constrained=True).parse(SENTENCES):
        assert not free_variables(read_formula(parse.text))


def agrees_with_transformers(pretrained, sentences, limit):
    ours = network(pretrained, constrained=False, limit=999)
    tokenizer = transformers.AutoTokenizer.from_pretrained(pretrained)
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(pretrained)
    formulas = ["p", " & ".join(["exists x1.dog(x1)"] * 12), "-q"]  # in two groups by length
    batch = tokenizer(sentences, text_target=formulas, padding=True, return_tensors="pt")
    labels = batch.pop("labels")
    loss = model(**batch, labels=labels.masked_fill(labels == tokenizer.pad_token_id, -100)).loss
    examples = [ParsingExample(*pair, "", False) for pair in zip(sentences, formulas, strict=True)]
    assert ours.loss(examples).item() == pytest.approx(loss.item(), rel=1e-4)
    ours.tokens.max_target = limit
    for parse, ids in zip(
        ours.parse(sentences), model.generate(**batch, max_new_tokens=limit), strict=True
    ):
        assert parse.text.split() == tokenizer.decode(ids, skip_special_tokens=True).split()
        assert parse.cut == (tokenizer.eos_token_id not in ids)


def test_loss_and_unconstrained_output_are_those_of_transformers(byt5):
    agrees_with_transformers(byt5, SENTENCES, 30)


@pytest.mark.hub
@pytest.mark.parametrize("name", ["google-t5/t5-small", "google/flan-t5-small"])
def test_the_same_holds_for_real_weights(name):
    agrees_with_transformers(name, [f"translate English to German: {it}" for it in SENTENCES], 30)


@pytest.mark.parametrize("name", ["byt5", "bart"])
def test_the_constraint_follows_characters_of_several_bytes(name, request):
    tokens = Tokens(
        transformers.AutoTokenizer.from_pretrained(request.getfixturevalue(name)), 9, 99
    )
    draft, formula = Draft(), "exists x1.(犬(x1) <-> café(x1))"
    for token in tokens.target(formula)[len(tokens.lead) :]:
        draft = tokens.add(draft, token)
    assert draft.finished and draft.text == formula


def test_a_target_that_the_tokenizer_would_spoil_is_escaped_or_refused(t5, refusal, table, animals):
    tokens = Tokens(transformers.AutoTokenizer.from_pretrained(t5), 99, 99)
    assert read_formula(tokens.decode(tokens.target("(rain <-> wet)"))) == read_formula(
        "rain<->wet"
    )
    words = "model=t5", f"model.network.pretrained={t5}"
    message = refusal(*words, *table([("most", r"most(\x.dog(x))", "test"), *animals]))
    assert "line 2: the tokenizer loses \\" in message
    assert "can't encode 犬" in refusal(*words, *table([("a 犬", "dog", "train"), *animals]))


def test_nothing_is_truncated_silently(byt5, refusal, table, animals):
    words = "model=byt5", f"model.network.pretrained={byt5}", *table(animals)
    assert "line 3: the formula has 31" in refusal(*words, "model.network.max_target_tokens=20")
    assert "the sentence has 12 tokens" in refusal(*words, "model.network.max_source_tokens=5")
    long, short = network(byt5, constrained=True, limit=3).parse(["a" * 100, "a"])
    assert "101 tokens" in long.error and short.cut


def test_a_target_that_the_constraint_bars_is_announced(byt5, capsys):
    rows = {"train": [ParsingExample("it runs", "run(x)", "line 7", True)], "held_out": []}
    Seq2SeqParser.learn_encoding(rows, str(byt5), 99, 99, constrained=True)
    assert "line 7) have a free variable" in capsys.readouterr().err


def test_a_model_that_is_not_there_gets_a_message(refusal, tmp_path):
    assert "can't load it" in refusal("model=t5", f"model.network.pretrained={tmp_path}")


def test_bf16_is_chosen_only_where_it_is_native_and_it_trains(run, table, animals, t5, monkeypatch):
    words = "model=t5", f"model.network.pretrained={t5}", "model.network.max_target_tokens=40"
    for native, precision in ((False, "32-true"), (True, "bf16-mixed")):
        monkeypatch.setattr(torch.cpu, "get_capabilities", {"avx512_bf16": native}.copy)
        assert (
            make_trainer({"precision": "auto", "accelerator": "cpu"}, logger=False).precision
            == precision
        )
    found = run(*words, *table(animals), "trainer.max_epochs=1", "trainer.accelerator=cpu")
    assert found.metrics["test/ill_formed"] == found.metrics["test/open"] == 0


def test_quick_dropout_has_the_rate_and_keeps_the_mean():
    torch.manual_seed(0)
    dropped = QuickDropout(0.1)(torch.ones(100_001, 4))
    assert (dropped == 0).float().mean(0).tolist() == pytest.approx([0.1] * 4, abs=0.005)
    assert dropped.mean().item() == pytest.approx(1, abs=0.005)
