# The table and its queries come first, from "chomp.py".
# export: if sample
import sys

EXPORT_INPUT, EXPORT_OUTPUT = "pie.in", "pie.out"
EXPORT_CELL, EXPORT_EATEN, EXPORT_POISON = "#", ".", "P"
# export: end
words: list[str] = []  # What is left of the input, last first.


def need(ok: bool) -> None:
    if not ok:
        raise ValueError("it breaks the format or the limits")


# export: if number
def number(least: int, most: int) -> int:
    n = int(words.pop())
    need(least <= n <= most)
    return n


# export: end
# export: if letter
def letter() -> str:
    word = words.pop()
    words.extend(word[:0:-1])
    return word[0]


# export: end
# export: if expect
def expect(text: str) -> None:
    need(all(letter() == wanted for wanted in text))


# export: end
# export: if digit
def digit() -> int:
    return int(letter())


# export: end
# export: if grid
def grid_row(n: int, is_poisoned: bool) -> int:
    """The number of cells in one line of a grid."""
    line = "".join(letter() for _ in range(n))
    line = line[::-1]  # export: if mirrored
    looks = [EXPORT_CELL, EXPORT_POISON]
    cells = n - line.count(EXPORT_EATEN)
    need(line[:cells] == (looks[is_poisoned] + looks[0] * n)[:cells])
    return cells


# export: end
# export: if lookahead
def more(count: int) -> bool:
    """Whether over `count` characters are left, blanks aside."""
    return len("".join(words[: count + 1])) > count


# export: end
def main() -> None:
    with open(EXPORT_INPUT, encoding="utf-8") as source:
        text = source.read()
    # export: if letter
    # A word is now a number, or one other character.
    text = "".join(c if c in "0123456789" else f" {c} " for c in text)
    # export: end
    words.extend(text.split()[::-1])
    out = ""
    # export: put PROGRAM
    with open(EXPORT_OUTPUT, "w", encoding="utf-8") as sink:
        sink.write(out)


if __name__ == "__main__":
    try:
        main()
    except (IndexError, OSError, ValueError) as error:
        print("bad input or output:", error, file=sys.stderr)
        sys.exit(2)
