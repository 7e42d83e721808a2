"""Answers positions through an export. Each is its number of rows, and then those."""

import sys
from collections.abc import Callable, Sequence
from functools import lru_cache

import chomp

# choose_move asks again what was just asked, and that is most of the work.
vars(chomp)["winning_moves"] = lru_cache(1)(chomp.winning_moves)


def refuses(query: "Callable[[Sequence[int]], object]", rows: "Sequence[int]") -> bool:
    try:
        query(rows)
    except ValueError:
        return True
    return False


def answer(rows: "tuple[int, ...]") -> str:
    try:
        moves = chomp.winning_moves(rows)
    except ValueError:
        assert refuses(chomp.is_losing, rows) and refuses(chomp.choose_move, rows)
        return "invalid"
    wins = "".join(f" {row} {column}" for row, column in moves)
    choice = " ".join(map(str, chomp.choose_move(rows) or ["none"]))
    return f"{len(moves)}{wins}, {chomp.is_losing(list(rows)):d}, {choice}"


print("\n".join(answer(tuple(map(int, line.split()[1:]))) for line in sys.stdin))
