"""BERT's forward pass, for a frozen encoder. Importing transformers' own takes three seconds.

The layers have transformers' names, so either loads the other's weights.
"""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, scaled_dot_product_attention


def is_plain_bert(config: Mapping[str, Any]) -> bool:
    return (
        config["model_type"] == "bert"
        and config["hidden_act"] == "gelu"
        and not config.get("is_decoder")
        and not config.get("add_cross_attention")
    )


def _named(**parts: nn.Module) -> Any:
    return nn.ModuleDict(parts)


class Bert(nn.Module):
    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__()
        width, inner = config["hidden_size"], config["intermediate_size"]
        self.heads: int = config["num_attention_heads"]

        def table(size: str) -> Any:
            return nn.Embedding.from_pretrained(torch.empty(config[size], width))

        def norm() -> nn.Module:
            return nn.LayerNorm(width, config["layer_norm_eps"])

        def layer() -> nn.Module:
            projections = {name: nn.Linear(width, width) for name in ("query", "key", "value")}
            merged = _named(dense=nn.Linear(width, width), LayerNorm=norm())
            block: nn.Module = _named(
                attention=_named(self=_named(**projections), output=merged),
                intermediate=_named(dense=nn.Linear(width, inner)),
                output=_named(dense=nn.Linear(inner, width), LayerNorm=norm()),
            )
            return block

        self.embeddings = _named(
            word_embeddings=table("vocab_size"),
            position_embeddings=table("max_position_embeddings"),
            token_type_embeddings=table("type_vocab_size"),
            LayerNorm=norm(),
        )
        layers = [layer() for _ in range(config["num_hidden_layers"])]
        self.encoder = _named(layer=nn.ModuleList(layers))
        self.pooler = _named(dense=nn.Linear(width, width))

    def get_input_embeddings(self) -> Any:
        return self.embeddings.word_embeddings

    def forward(self, ids: Tensor, attention_mask: Tensor) -> tuple[Tensor]:
        """The last hidden states. Only attention sees the padding, where the mask is false."""
        rows, places = attention_mask.nonzero().unbind(1)

        def padded(tokens: Tensor) -> Tensor:
            return tokens.new_zeros(*ids.shape, tokens.shape[1]).index_put_((rows, places), tokens)

        tables = self.embeddings
        states = tables.word_embeddings(ids[rows, places]) + tables.token_type_embeddings.weight[0]
        states = tables.LayerNorm(states + tables.position_embeddings(places))
        for layer in self.encoder.layer:
            query, key, value = (
                padded(projection(states)).unflatten(2, (self.heads, -1)).transpose(1, 2)
                for projection in layer.attention["self"].values()
            )
            mixed = scaled_dot_product_attention(query, key, value, attention_mask[:, None, None])
            merged, output = layer.attention.output, layer.output
            states = merged.LayerNorm(states + merged.dense(mixed[rows, :, places].flatten(1)))
            states = output.LayerNorm(states + output.dense(gelu(layer.intermediate.dense(states))))
        return (padded(states),)
