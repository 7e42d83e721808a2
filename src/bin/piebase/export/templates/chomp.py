# EXPORT_STAMP
# export: if lib
"""A position is its row lengths, poisoned row first; a move is a row and a column,
from 1. The queries raise ValueError if the rows grow or leave the board."""
# export: end

from __future__ import annotations

# export: unless lib
# export: put IMPORTS
# export: end
from collections.abc import Iterator, Sequence
from math import comb

# export: if sample
EXPORT_ROWS = EXPORT_COLUMNS = 1
EXPORT_LETTERS = "b"
# export: end
ROWS = EXPORT_ROWS
COLUMNS = EXPORT_COLUMNS
_LINES = min(ROWS, COLUMNS)

# Each line is a losing key and the gaps to the next ones, in base 26. A small
# letter ends a number. A key is a position's place in dictionary order on the
# wide board; a square has only the smaller key of a position and its transpose.
_TABLE = [
    EXPORT_LETTERS
]


def _keys(line: str) -> Iterator[int]:
    key = gap = 0
    for letter in line:
        gap = 26 * gap + ord(letter) % 32 - 1
        if letter >= "a":
            key, gap = key + gap, 0
            yield key


_LOSING = frozenset(key for line in _TABLE for key in _keys(line))


def _weight(line: int, cells: int) -> int:
    return comb(_LINES - line - 1 + cells, _LINES - line) if cells else 0


def _turns(rows: Sequence[int]) -> Iterator[tuple[bool, Sequence[int], int]]:
    """Each way to lay the rows on the wide board: if turned, its lines, its key."""
    # export: if lib
    most = COLUMNS
    for row, cells in enumerate(rows):
        if not 0 <= cells <= (most if row < ROWS else 0):
            raise ValueError(f"row {row + 1} cannot have {cells} cells")
        most = cells
    # export: end
    for turned in {ROWS > COLUMNS, ROWS >= COLUMNS}:
        lines = [sum(n > j for n in rows) for j in range(_LINES)] if turned else rows
        yield turned, lines, sum(_weight(*line) for line in enumerate(lines))


# export: if outcome
def is_losing(rows: Sequence[int]) -> bool:
    """Whether the player to move loses."""
    return any(key in _LOSING for _, _, key in _turns(rows))


# export: end
# export: if moves
def winning_moves(rows: Sequence[int]) -> list[tuple[int, int]]:
    """The winning moves, by row and then column."""
    moves = set()
    for turned, lines, key in _turns(rows):
        left = [key] * max(lines, default=0)  # What a move at each j leaves.
        for i in reversed(range(len(lines))):
            whole = _weight(i, lines[i])
            for j in range(lines[i]):
                left[j] -= whole - _weight(i, j)
                if left[j] in _LOSING:
                    moves.add((j + 1, i + 1) if turned else (i + 1, j + 1))
    return sorted(moves)


# export: end
# export: if lib
def choose_move(rows: Sequence[int]) -> tuple[int, int] | None:
    """The first winning move, else the last cell of the last row, else None."""
    ends = [(row, cells) for row, cells in enumerate(rows, 1) if cells]
    return next(iter(winning_moves(rows) or ends[-1:]), None)


# export: end
