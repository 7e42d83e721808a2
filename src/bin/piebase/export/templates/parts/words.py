# export: if Sample
import sys


def need(ok: bool) -> None: ...


# export: end
words: "list[str]" = []  # What is left of a line, last first.


def more() -> bool:
    while not words:
        line = sys.stdin.readline()
        if not line:
            return False
        words.extend(line.rstrip("\x1a\n ").split()[::-1])
    return True


def number(least: int, most: int) -> int:
    need(more() and not words[-1].strip("+0123456789"))
    n = int(words.pop())
    need(least <= n <= most)
    return n


