"""DeBERTa-v3's sequence classifier (He et al. 2021), three times as quick as transformers' own.

That one scores each token against all 512 relative positions, and takes seconds to import. This one
scores only the distances that occur. The layers have transformers' names, so either loads the
other's weights.
"""

from collections.abc import Mapping
from math import log
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, scaled_dot_product_attention

from ndts.models.quick_dropout import QuickDropout

_V3 = {
    "model_type": "deberta-v2",
    "hidden_act": "gelu",
    "pooler_hidden_act": "gelu",
    "norm_rel_ebd": "layer_norm",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "max_relative_positions": -1,
    "position_buckets": 256,
    "type_vocab_size": 0,
}


def is_deberta_v3(config: Mapping[str, Any]) -> bool:
    return (
        all(config.get(key) == value for key, value in _V3.items())
        and config.get("pos_att_type") in (["p2c", "c2p"], ["c2p", "p2c"])
        and not config.get("conv_kernel_size")
        and config.get("embedding_size", config["hidden_size"]) == config["hidden_size"]
    )


class Deberta(nn.Module):
    """Its weights are unset until a state is loaded."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__()
        width, inner = config["hidden_size"], config["intermediate_size"]
        self.heads: int = config["num_attention_heads"]
        self.buckets: int = config["position_buckets"]
        self.longest: int = config["max_position_embeddings"]

        def table(rows: int) -> Any:
            return nn.Embedding.from_pretrained(torch.empty(rows, width), freeze=False)

        def dense(inputs: int = width, outputs: int = width) -> Any:
            return nn.utils.skip_init(nn.Linear, inputs, outputs, device=torch.get_default_device())

        def normed(**parts: nn.Module) -> nn.Module:
            return nn.ModuleDict(
                parts | {"LayerNorm": nn.LayerNorm(width, config["layer_norm_eps"])}
            )

        def layer() -> nn.Module:
            attention = nn.ModuleDict({f"{it}_proj": dense() for it in ("query", "key", "value")})
            parts = {
                "attention": nn.ModuleDict({"self": attention, "output": normed(dense=dense())}),
                "intermediate": nn.ModuleDict({"dense": dense(width, inner)}),
                "output": normed(dense=dense(inner)),
            }
            return nn.ModuleDict(parts)

        layers = nn.ModuleList(layer() for _ in range(config["num_hidden_layers"]))
        embeddings = normed(word_embeddings=table(config["vocab_size"]))
        encoder = normed(layer=layers, rel_embeddings=table(2 * self.buckets))
        self.deberta: Any = nn.ModuleDict({"embeddings": embeddings, "encoder": encoder})
        self.pooler: Any = nn.ModuleDict({"dense": dense()})
        self.classifier = dense(width, len(config["id2label"]))
        self.dropout = QuickDropout(config["hidden_dropout_prob"])

    @property
    def base_model(self) -> nn.Module:
        base: nn.Module = self.deberta
        return base

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        """A row of logits for each text. Only attention sees the padding, where `mask` is false."""
        embeddings, encoder = self.deberta.embeddings, self.deberta.encoder
        states = self.dropout(embeddings.LayerNorm(embeddings.word_embeddings(ids[mask]).float()))
        distances = encoder.LayerNorm(encoder.rel_embeddings(self._buckets(ids.shape[1], ids)))
        for layer in encoder.layer:
            mixed = self._attend(layer.attention["self"], states, distances, mask)
            if layer is encoder.layer[-1]:  # Only each text's first token is classified.
                first = mask.nonzero()[:, 1] == 0
                states, mixed = states[first], mixed[first]
            merged, output = layer.attention.output, layer.output
            states = merged.LayerNorm(states + self.dropout(merged.dense(mixed)))
            widened = gelu(layer.intermediate.dense(states))
            states = output.LayerNorm(states + self.dropout(output.dense(widened)))
        logits: Tensor = self.classifier(self.dropout(gelu(self.pooler.dense(states))))
        return logits

    def _attend(self, projections: Any, states: Tensor, distances: Tensor, mask: Tensor) -> Tensor:
        """Token i's score for j is (qᵢ·kⱼ + qᵢ·k(i-j) + kⱼ·q(i-j)) / √(3d)."""
        count, length = mask.shape

        def by_head(tokens: Tensor) -> Tensor:
            padded = tokens.new_zeros(count, length, tokens.shape[1]).index_put_((mask,), tokens)
            return padded.view(count, length, self.heads, -1).transpose(1, 2)

        def by_distance(tokens: Tensor, projection: nn.Module, columns: Tensor) -> Tensor:
            projected = projection(distances).unflatten(1, (self.heads, -1))
            scores = torch.einsum("bhtd,phd->bhtp", tokens, projected)
            return scores.gather(3, columns.expand(count, self.heads, -1, -1))

        query, key, value = (by_head(projection(states)) for projection in projections.values())
        places = torch.arange(length, device=mask.device)
        columns, scale = places[:, None] - places + length - 1, (3 * query.shape[3]) ** -0.5
        bias = by_distance(query, projections.key_proj, columns)
        bias = (bias + by_distance(key, projections.query_proj, columns.T).mT) * scale
        bias = bias.masked_fill(~mask[:, None, None], -torch.inf)
        mixed = scaled_dot_product_attention(query, key, value, bias, scale=scale)
        tokens: Tensor = mixed.transpose(1, 2)[mask].flatten(1)
        return tokens

    def _buckets(self, length: int, like: Tensor) -> Tensor:
        """The row for each distance from 1 - length to length - 1. Far ones share rows, by logs."""
        distance, near = torch.arange(1 - length, length, device=like.device), self.buckets // 2
        share = (distance.abs().clamp(min=near) / near).log() / log((self.longest - 1) / near)
        far = ((share * (near - 1)).ceil().long() + near) * distance.sign()
        bucket = distance.where(distance.abs() <= near, far)
        return (bucket + self.buckets).clamp(0, 2 * self.buckets - 1)
