# "chomp.py" has the table and its queries.  # export: include
# export: if Sample
import sys

EXPORT_INPUT, EXPORT_OUTPUT = "pie.in", "pie.out"


# export: end
# export: if Height
def height(lengths: "list[int]", j: int) -> int:
    """How many of the lengths are over j."""
    return len([length for length in lengths if length > j])


# export: end
def need(ok: bool) -> None:
    if not ok:
        raise ValueError("it breaks the format or the limits")


# export: if Words
# "parts/words.py"  # export: include
# export: end
# export: unless Words
# "parts/letters.py"  # export: include
# export: end
def answer() -> str:
    out: list[str] = []
    # export: put PROGRAM
    return "".join(out)


if __name__ == "__main__":
    try:
        with open(EXPORT_INPUT, encoding="utf-8", errors="replace") as sys.stdin:
            output = answer()
        with open(EXPORT_OUTPUT, "w", encoding="utf-8") as sink:
            sink.write(output)
    except (OSError, ValueError) as error:
        print("bad input or output:", error, file=sys.stderr)
        sys.exit(2)
