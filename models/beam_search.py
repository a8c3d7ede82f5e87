"""Beam search over a batch, for any decoder. With a width of 1 it is greedy."""

from math import inf
from typing import NamedTuple, Protocol

import torch
from torch import Tensor
from torch.nn.functional import pad


class Candidates(NamedTuple):
    """The best next choices of each row. Every tensor has shape (rows, width)."""

    scores: Tensor  # log probabilities
    choices: Tensor
    is_last: Tensor


class Decoder(Protocol):
    """What beam search needs of a network. A row is an unfinished sequence; each item starts with
    one.
    """

    def candidates(self) -> Candidates:
        """The best next choices of each row."""

    def advance(self, rows: Tensor, choices: Tensor) -> None:
        """Make a new row for each choice, from the earlier row that `rows` names."""


class Found(NamedTuple):
    choices: list[int]
    cut: bool
    score: float


def top(scores: Tensor, width: int) -> tuple[Tensor, Tensor]:
    """The best of each row and their places. A row that is too short is filled with -∞."""
    if width == 1:
        return scores.max(-1, keepdim=True)
    missing = 0, max(0, width - scores.shape[-1])
    best, places = scores.topk(width - missing[1])
    return pad(best, missing, value=-inf), pad(places, missing)


def beam_search(
    decoder: Decoder, limits: Tensor, width: int, margin: float = inf
) -> list[list[Found]]:
    """Each item's finished sequences, likeliest first, or its best cut one if none ended in time.

    A sequence is dropped once its log probability is more than `margin` below its item's best.
    """
    count, device = len(limits), limits.device
    # Each item has `width` adjacent slots, and the decoder's rows are the live ones.
    only_first = torch.full((width,), -inf, device=device)
    only_first[0] = 0
    scores, offsets = only_first.repeat(count), torch.arange(count, device=device)[:, None] * width
    limits = limits.repeat_interleave(width)
    live, ended = scores == 0, torch.zeros(count * width, dtype=torch.bool, device=device)
    history = torch.empty(count * width, 0, dtype=torch.long, device=device)
    while True:
        added, choices, is_last = decoder.candidates()
        row = (live.cumsum(0) - 1).clamp(min=0)
        totals = scores[:, None] + torch.where(live[:, None], added[row], only_first)
        scores, best = totals.view(count, -1).topk(width)
        scores = scores.masked_fill(scores < scores[:, :1] - margin, -inf).flatten()
        slots, rank = (best // width + offsets).flatten(), best.flatten() % width
        rows, goes_on = row[slots], live[slots]
        chosen = choices[rows, rank].masked_fill(~goes_on, -1)
        history = torch.cat([history[slots], chosen[:, None]], 1)
        ended = torch.where(goes_on, is_last[rows, rank], ended[slots])
        live = ~ended & (history.shape[1] < limits) & (scores > -inf)
        if not live.any():
            break
        decoder.advance(rows[live], chosen[live])
    whole = ended & (scores > -inf)
    kept = whole.index_fill(0, offsets[~whole.view(count, -1).any(1), 0], True).nonzero()[:, 0]
    beams: list[list[Found]] = [[] for _ in range(count)]
    for slot, steps, is_whole, score in zip(
        kept.tolist(), *(each[kept].tolist() for each in (history, whole, scores)), strict=True
    ):
        beams[slot // width].append(Found([it for it in steps if it >= 0], not is_whole, score))
    return beams
