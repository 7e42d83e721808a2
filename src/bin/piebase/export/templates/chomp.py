# EXPORT_STAMP
# export: if Library
"""A position is its row lengths, poisoned row first; a move is a row and a column,
from 1. The queries raise ValueError if the rows grow or leave the board."""

# export: end
# export: unless Library
# export: put IMPORTS
# export: end
from collections.abc import Sequence  # export: if Library
from itertools import accumulate

# export: if Sample
EXPORT_ROWS = EXPORT_COLUMNS = EXPORT_LINES = EXPORT_LONG_SIDE = 1
EXPORT_LETTERS = "b"
EXPORT_LIST = Sequence
# export: end
# export: if Library
ROWS = EXPORT_ROWS
COLUMNS = EXPORT_COLUMNS

# export: end
# The gaps between the losing ranks, in base 26. A small letter ends a number.
_TABLE = [
    EXPORT_LETTERS
]


def _unpack() -> "set[int]":
    gaps = [0]
    for letter in "".join(_TABLE).encode():
        gaps[-1] = 26 * gaps[-1] + letter % 32 - 1
        if letter >= ord("a"):
            gaps.append(0)
    return set(accumulate(gaps))


def _areas() -> "list[list[int]]":
    """A rank, or place in dictionary order, is a sum over cells. These are rectangles'."""
    pascal = [[1] * (EXPORT_LONG_SIDE + 1)]
    for _ in range(EXPORT_LINES):
        pascal.insert(0, list(accumulate(pascal[0])))
    areas = [[a - b for a, b in zip(pascal[0], line)] for line in pascal]
    areas = [list(line) for line in zip(*areas)]  # export: if Tall
    # export: if Square
    # Each transpose's goes beside it, since the table has only the smaller.
    areas = [[a << 32 | b for a, b in zip(*two)] for two in zip(areas, zip(*areas))]
    # export: end
    return areas


_LOSING, _AREA = _unpack(), _areas()


def _loses(rank: int) -> bool:
    return min(divmod(rank, 1 << 32)) in _LOSING  # export: if Square
    return rank in _LOSING  # export: unless Square


# export: if Library
def _check(rows: "Sequence[int]") -> None:
    most = COLUMNS
    for row, cells in enumerate(rows):
        if not 0 <= cells <= (most if row < ROWS else 0):
            raise ValueError(f"row {row + 1} cannot have {cells} cells")
        most = cells


# export: end
# export: if Outcome
def is_losing(rows: "EXPORT_LIST[int]") -> bool:
    """Whether the player to move loses."""
    _check(rows)  # export: if Library
    return _loses(sum(_AREA[i + 1][n] - _AREA[i][n] for i, n in enumerate(rows) if n))


# export: end
# export: if Moves
def winning_moves(rows: "EXPORT_LIST[int]") -> "list[tuple[int, int]]":
    """The winning moves, by row and then column."""  # export: if Library
    _check(rows)  # export: if Library
    # A move leaves the rows above and the columns to the left, less their overlap.
    moves, above, left = [], 0, [0]
    for i in range(len(rows), 0, -1):
        for j in range(len(left) - 1, rows[i - 1]):
            left.append(left[j] + _AREA[i][j + 1] - _AREA[i][j])
    for i, cells in enumerate(n for n in rows if n):
        for j, overlap in enumerate(_AREA[i][:cells]):
            if _loses(above + left[j] - overlap):
                moves.append((i + 1, j + 1))
                break  # export: unless FirstMove
                return moves  # The first will do.  # export: if FirstMove
        above += _AREA[i + 1][cells] - _AREA[i][cells]
    return moves


# export: end
# export: if Library
def choose_move(rows: "Sequence[int]") -> "tuple[int, int] | None":
    """The first winning move, else the last cell of the last row, else None."""
    ends = [(row, cells) for row, cells in enumerate(rows, 1) if cells]
    return next(iter(winning_moves(rows) or ends[-1:]), None)


# export: end
