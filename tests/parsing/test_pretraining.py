"""The general resources of the pointer parser: the grammar, LemmInflect and BERT."""

import lemminflect
import pytest
import torch
import transformers

from ndts.datamodules.parsing.formulas import FormulaDataModule
from ndts.encoding.parsing.lemmas import lemmas
from ndts.encoding.parsing.spelling import Speller, lemma_choices
from ndts.errors import InputError
from ndts.models.parsing.bert import Bert

OTHER = ["A wombat sleeps.", "No yak sings.", "A heron flies."]


@pytest.fixture
def options(table, animals, tmp_path):
    own = [f"{sentence.title()}!" for sentence, _, split in animals if split != "train"]
    (tmp_path / "other.txt").write_text("\n".join([*OTHER, "", *own]))
    path = table(animals)[1].removeprefix("data.path=")
    return {"path": path, "pretraining_path": tmp_path / "other.txt", "pretraining_epochs": 4}


def test_other_text_fades_out_and_has_no_held_out_sentence(options):
    data = FormulaDataModule("table", **options)
    data.setup()
    assert sorted(example.sentence for example in data.extra) == sorted(OTHER)
    for epoch, share in enumerate([1, 0.75, 0.5, 0.25, 0, 0]):
        examples = [example for batch in data.batches(epoch) for example in batch]
        assert len(examples) == len(data.train)
        assert sum(it.is_pretraining for it in examples) == round(share * len(data.train))


def test_pairs_in_other_conventions_do_not_spoil_training(options, run):
    words = [f"data.{key}={value}" for key, value in options.items()]
    small = "model.network.hidden_dim=32", "model.lr=0.02", "data.batch_size=4"
    found = run("model=pointer_parser", "data=formulas", *words, *small, "trainer.max_epochs=12")
    assert found.metrics["test/equivalent"] == 1


def test_text_in_another_language_is_refused(options):
    options["pretraining_path"].write_text("猫が走る。", "utf-8")
    with pytest.raises(InputError, match="the pairs are in English"):
        FormulaDataModule("table", **options).setup()


@pytest.mark.parametrize("word", ["knives", "fed", "leaves", "cutting", "taller", "blickets"])
def test_lemmas_are_lemminflects(word):
    wanted = lemminflect.getAllLemmas(word)
    assert lemmas(word) == {"word": word} | {name.lower(): wanted[name][0] for name in wanted}


def test_an_adjective_is_not_cut_like_a_participle():
    known = {"eaten": "eat", "beaten": "beat", "wood": "wood", "furry": "furry", "tiny": "tiny"}
    spellings = {word: [name] for word, name in known.items()}
    assert Speller(spellings, None, lemma_choices(spellings))("wooden") == "wooden"


def test_new_lemmas_follow_the_corpus():
    known = {"boys": "boy", "girls": "girl", "riding": "ride", "wearing": "wear"}
    new = {"knives": "_knife", "fed": "_feed", "dangling": "_dangle"}
    spellings = {word: [f"_{name}"] for word, name in known.items()}
    assert {it: Speller(spellings, None, lemma_choices(spellings))(it) for it in new} == new
    inflected = {word: [word] for word in known}
    assert [Speller(inflected, None, lemma_choices(inflected))(it) for it in new] == list(new)


def test_our_bert_computes_what_transformers_does():
    torch.manual_seed(0)
    sizes = {"hidden_size": 8, "num_attention_heads": 2, "intermediate_size": 12, "vocab_size": 20}
    config = transformers.BertConfig(num_hidden_layers=2, initializer_range=0.5, **sizes)
    theirs, ours = transformers.BertModel(config).eval(), Bert(config.to_dict())
    ours.load_state_dict(theirs.state_dict())
    ids, mask = torch.randint(20, (3, 7)), torch.arange(7) < torch.tensor([[7], [2], [5]])
    found, wanted = (model(ids, attention_mask=mask)[0][mask] for model in (ours, theirs))
    torch.testing.assert_close(found, wanted)
