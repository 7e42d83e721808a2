# export: if Sample
import sys
from collections import deque


def need(ok: bool) -> None: ...


# export: end
# What has come and is not yet taken. Past its end, it is Ctrl-Z.
ahead: "deque[str]" = deque()


def peek(at: int) -> str:
    while len(ahead) <= at:
        ahead.extend(sys.stdin.readline() or "\x1a")
    return ahead[at]


def more() -> bool:
    """Skips blanks."""
    while peek(0).isspace():
        ahead.popleft()
    return ahead[0] != "\x1a"


# export: if Number
def number(least: int, most: int) -> int:
    # export: if Apart
    if more() and ahead[0] == "+":
        ahead.popleft()
    # export: end
    more()  # export: unless Apart
    digits = []
    while "0" <= peek(0) <= "9":
        digits.append(ahead.popleft())
    n = int("".join(digits))
    need(least <= n <= most and ahead[0] <= " ")  # export: if Apart
    need(least <= n <= most)  # export: unless Apart
    return n


# export: end
# export: if Expect
def expect(text: str) -> None:
    need(all(more() and ahead.popleft() == wanted for wanted in text))


# export: end
# export: if Digit
def digit() -> int:
    need(more() and "0" <= ahead[0] <= "9")
    return int(ahead.popleft())


# export: end
# export: if Takes
def takes(text: str) -> bool:
    """Takes a text if it comes next. A space in it stands for the end of a word."""
    more()
    at, is_new_word = 0, False
    for wanted in text:
        while is_new_word and peek(at).isspace():
            at += 1
        is_new_word = wanted == " "
        if max(peek(at), " ") != wanted:
            return False
        at += not is_new_word
    for _ in range(at):
        ahead.popleft()
    return True


# export: end
# export: if GridRow
def grid_row(n: int, is_mirrored: bool, first: str, cell: str, eaten: str) -> int:
    """The cells in a grid's line of n letters."""
    letters = [ahead.popleft() for _ in range(n) if more()]
    line = "".join(reversed(letters) if is_mirrored else letters)
    cells = n - line.count(eaten)
    need(line == (first + cell * n)[:cells] + eaten * (n - cells))
    return cells


# export: end
# export: if Measure
# What may stand before a letter: nothing, blanks or a line end. It starts one of these.
LETTER, WORD, LINE = range(3)


def measure(unit: int, letters: str, enders: str, least: int, most: int) -> int:
    """Looks ahead at a position of these letters, which gives its own size. Counts the
    letters or the words up to the end of the line, or the lines up to a blank one.
    Before that, only `enders` may end it."""
    more()
    count, gap, seen = 0, unit, []
    while True:
        c = peek(0)
        if c == "\n" and unit == LINE and gap != LINE:
            gap = LINE
        elif c != "\n" and c.isspace():
            gap = max(gap, WORD)
        # export: if Commas
        elif c == "," and unit == WORD and c in letters:
            gap = WORD
        # export: end
        elif c in letters or (unit, gap, c) == (WORD, LETTER, "0"):
            count, gap = count + (gap >= unit), LETTER
        else:
            need(c in enders + "\n\x1a")
            break
        seen.append(ahead.popleft())
    ahead.extendleft(reversed(seen))
    need(least <= count <= most)
    return count


# export: end
