"""Beam search over a batch, for any decoder. With a width of 1 it is greedy."""

from typing import NamedTuple, Protocol

import torch
from torch import Tensor
from torch.nn.functional import pad


class Candidates(NamedTuple):
    """The best next choices of each row of a beam. Every tensor has shape (rows, width)."""

    scores: Tensor  # log probabilities
    choices: Tensor
    is_last: Tensor


class Decoder(Protocol):
    """What beam search needs of a network. Each item has `width` adjacent rows."""

    def candidates(self) -> Candidates:
        """The best next choices of each row."""

    def advance(self, rows: Tensor, choices: Tensor) -> None:
        """Continue each row from the earlier row that `rows` names, with its new choice."""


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
    return pad(best, missing, value=-torch.inf), pad(places, missing)


def beam_search(decoder: Decoder, limits: Tensor, width: int) -> list[list[Found]]:
    """Each item's finished sequences, likeliest first, or its cut ones if none ended in time."""
    count, device = len(limits), limits.device
    only_first = torch.full((width,), -torch.inf, device=device)
    only_first[0] = 0
    scores, offsets = only_first.repeat(count), torch.arange(count, device=device)[:, None] * width
    limits = limits.repeat_interleave(width)
    ended = torch.zeros(count * width, dtype=torch.bool, device=device)
    waiting, history = ended, torch.empty(count * width, 0, dtype=torch.long, device=device)
    while True:
        added, choices, is_last = decoder.candidates()
        totals = scores[:, None] + torch.where(waiting[:, None], only_first, added)
        scores, best = totals.view(count, -1).topk(width)
        scores, best = scores.flatten(), (best + offsets * width).flatten()
        rows, chosen = best // width, choices.flatten()[best]
        history = torch.cat([history[rows], chosen.masked_fill(waiting[rows], -1)[:, None]], 1)
        ended = torch.where(waiting[rows], ended[rows], is_last.flatten()[best])
        waiting = ended | (history.shape[1] >= limits) | ~scores.isfinite()
        if waiting.all():
            break
        decoder.advance(rows, chosen)
    found = [
        Found([choice for choice in row if choice >= 0], not whole or score == -torch.inf, score)
        for row, whole, score in zip(history.tolist(), ended.tolist(), scores.tolist(), strict=True)
    ]
    beams = [found[start : start + width] for start in range(0, len(found), width)]
    return [[each for each in beam if not each.cut] or beam[:1] for beam in beams]
