"""Answers one position a line through the exported module."""

import sys

import chomp

for line in sys.stdin:
    rows = [int(word) for word in line.split()]
    try:
        verdict = "L" if chomp.is_losing(rows) else "W"
    except ValueError:
        try:
            chomp.winning_moves(rows)
        except ValueError:
            print("invalid")
        continue
    moves = chomp.winning_moves(rows)
    print(verdict, len(moves), *(number for move in moves for number in move))
