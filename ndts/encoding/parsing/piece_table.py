"""The rule of constrained decoding, as tables over the pointer parser's pieces."""

from collections.abc import Sequence

import torch
from torch import Tensor

from ndts.encoding.parsing.pieces import OPENED, write_piece
from ndts.logic.prefix import Prefix, extend

FORBIDDEN = -1
FINISHED = 0
FIRST = 1
_NO_MOVE = "", FORBIDDEN


class PieceTable:
    """Numbers the prefixes that decoding meets. A corpus meets a few hundred."""

    def __init__(self, pieces: Sequence[str]) -> None:
        self.pieces = pieces
        self._prefixes = [OPENED, OPENED]
        self._numbers = {OPENED: FIRST}
        self._moves = {(FINISHED, piece): _NO_MOVE for piece in range(len(pieces))}
        self._tensors: dict[int, Tensor] = {}
        self.depths = [0, 0]  # for each state, the number of variables in scope

    def move(self, state: int, piece: int) -> tuple[str, int]:
        """The text that the piece adds, and the next state."""
        if (state, piece) not in self._moves:
            prefix = self._prefixes[state]
            text = write_piece(prefix, self.pieces[piece])
            move = (text, self._number(extend(prefix, text))) if text else _NO_MOVE
            self._moves[state, piece] = move
        return self._moves[state, piece]

    def moves(self, states: Tensor) -> Tensor:
        """For each state and piece, the next state or `FORBIDDEN`."""
        distinct, inverse = states.unique(return_inverse=True)
        return torch.stack(list(map(self._tensor, distinct.tolist()))).to(states.device)[inverse]

    def _tensor(self, state: int) -> Tensor:
        if state not in self._tensors:
            after = [self.move(state, piece)[1] for piece in range(len(self.pieces))]
            self._tensors[state] = torch.tensor(after)
        return self._tensors[state]

    def _number(self, prefix: Prefix | None) -> int:
        if prefix is None:
            return FORBIDDEN
        if prefix.is_formula:
            return FINISHED
        if prefix not in self._numbers:
            self._numbers[prefix] = len(self._prefixes)
            self._prefixes.append(prefix)
            self.depths.append(len(prefix.scope))
        return self._numbers[prefix]
