"""Our DeBERTa gives what transformers' does."""

import pytest
import torch
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification, DebertaV2Tokenizer

from ndts.errors import InputError
from ndts.models.inference.deberta import Deberta
from ndts.models.inference.nli_network import load_network

WORDS = ["a", "cat", "dog", "sleeps", "runs"]
V3 = {
    "norm_rel_ebd": "layer_norm",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "position_buckets": 256,
    "pos_att_type": ["p2c", "c2p"],
}


def saved(folder, **changes):
    pieces = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", "[MASK]", *[f"▁{word}" for word in WORDS]]
    tokenizer = DebertaV2Tokenizer([(piece, -1.0) for piece in pieces])
    sizes = {"hidden_size": 16, "pooler_hidden_size": 16, "intermediate_size": 24}
    sizes |= {"num_attention_heads": 2, "num_hidden_layers": 2, "initializer_range": 0.5}
    labels = dict(enumerate(["neutral", "entailment", "contradiction"]))
    torch.manual_seed(0)
    model = DebertaV2ForSequenceClassification(
        DebertaV2Config(vocab_size=len(pieces), id2label=labels, **sizes, **V3 | changes)
    )
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return model.eval(), tokenizer


@pytest.mark.parametrize("changes", [{}, {"share_att_key": False}, {"conv_kernel_size": 3}])
def test_logits_are_those_of_transformers_at_every_length(tmp_path, changes):
    theirs, tokenizer = saved(tmp_path, **changes)
    torch.manual_seed(1)
    # Distances over 128 share their rows, and a text over 512 tokens is cut.
    queries = [
        (" ".join(WORDS[at] for at in torch.randint(5, [length])), "a dog runs")
        for length in (1, 7, 140, 400, 600)
    ]
    ours = load_network(str(tmp_path))
    assert isinstance(ours.model, Deberta) == (not changes)
    for query, found in zip(queries, ours(queries), strict=True):
        inputs = tokenizer(*query, truncation=True, max_length=512, return_tensors="pt")
        torch.testing.assert_close(found, theirs(**inputs).logits[0, [1, 2, 0]], atol=1e-4, rtol=0)


def test_each_loads_the_weights_of_the_other(tmp_path):
    theirs, _ = saved(tmp_path)
    assert Deberta(theirs.config.to_dict()).state_dict().keys() == theirs.state_dict().keys()


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_damaged_file_is_a_mistake_in_the_input(tmp_path, name):
    saved(tmp_path)
    (tmp_path / name).write_text("{")
    with pytest.raises(InputError, match="can't load it"):
        load_network(str(tmp_path))
