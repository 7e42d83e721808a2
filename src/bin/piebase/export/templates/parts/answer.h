/* Each text of an answer is read loosely, for the move that it means. If that is right, the text is
   printed with it, and the words must be the same. */
#include "parts/printing.h" /* export: include */
static int is_between_words;

static void compare(int c) {
  int found = printed < output.end ? *printed : EOF;
  if (verdict) return;
  need(is_blank(c) ? is_between_words || found == EOF || is_blank(found) : found == c);
  is_between_words = is_blank(c);
  if (!is_between_words) printed++;
  else while (printed < output.end && is_blank(*printed)) printed++;
  output.rest = printed; /* The loose reading may have skipped more than blanks. */
}

/* export: if LooseComma */
/* With or without blanks on either side. */
static void compare_comma(void) {
  for (const char *c = " , "; *c; c++) is_between_words = 1, compare(*c);
}

/* export: end */
/* export: if Claims */
/* The row and the column that the text's fields give, and how many give each. */
static long long claimed[2];
static int claims[2], row, column;

/* export: end */
static void begin_text(void) {
  begin_word();
  printed = output.rest, is_between_words = 1;
  claims[0] = claims[1] = 0; /* export: if Claims */
}

/* export: if Same */
static void same(const char *name, int ends_word, int right) {
  long long found = shown(name, ends_word, INT_MAX);
  if (found != right) fault(WRONG, "the %s should be %d, not %lld", name, right, found);
}

/* export: end */
/* export: if Claims */
/* The axis is 0 for the row and 1 for the column. */
static void claim(int axis, long long value) {
  if (claims[axis]++ && claimed[axis] != value)
    fault(WRONG, "the output gives two different %ss for one move", axis ? "column" : "row");
  claimed[axis] = value;
}

/* The problem's number for the row or column k, counted from 1 at the poison, is start + step * k. */
static int start[2], step[2];

static void number_as(int axis, int zeroth, int first) { start[axis] = zeroth, step[axis] = first - zeroth; }

/* export: if Character */
/* Where that number is one character: its code less the number. */
static int offsets[2];

static const char *spell(int axis, long long k) {
  static char texts[2][24];
  long long n = start[axis] + step[axis] * k;
  if (offsets[axis] && n >= 0 && n <= 26) sprintf(texts[axis], "%c", offsets[axis] + (int)n);
  else sprintf(texts[axis], "%lld", n);
  return texts[axis];
}

/* export: end */
static void move_fault(long long i, long long j, const char *kind, const char *flaw) {
  fault(WRONG, "the %smove EXPORT_MOVE %s", kind, start[0] + step[0] * i, start[1] + step[1] * j, flaw); /* export: unless Character */
  fault(WRONG, "the %smove at row %s and column %s %s", kind, spell(0, i), spell(1, j), flaw); /* export: if Character */
}

/* Sets `row` and `column` if the claimed move is legal. */
static int is_legal(const int *rows, int m) {
  int is_cell = 1 <= claimed[0] && claimed[0] <= m && 1 <= claimed[1] && claimed[1] <= rows[claimed[0] - 1];
  if (is_cell) row = (int)claimed[0], column = (int)claimed[1];
  else move_fault(claimed[0], claimed[1], "", "is illegal: there is no such piece");
  return is_cell;
}

/* export: end */
/* export: if PositionLeft */
/* The only move that could leave these rows or columns shortens the first that differs. */
static void claim_left(int axis, const int *left, int count, int side, const int *rows, int m) {
  int cut = -1, is_left = 1;
  for (int i = 0; i < side; i++) {
    int before = axis ? height(rows, m, i) : rows[i], after = i < count ? left[i] : 0;
    if (cut < 0 && after < before) cut = after, claim(axis, i + 1), claim(!axis, after + 1);
    is_left &= after == (cut < 0 || before < cut ? before : cut);
  }
  if (cut < 0 || !is_left) fault(WRONG, "no one move leaves that position");
}

/* export: end */
/* export: if Wins */
/* Whether the claimed move, which is legal, leaves a loss. */
static int wins(const int *rows, int m) {
  rank r = 0;
  for (int i = 0; i < m && rows[i]; i++) {
    int left = i >= row - 1 && rows[i] >= column ? column - 1 : rows[i];
    r += area(i + 1, left) - area(i, left);
  }
  if (!loses(r)) move_fault(row, column, "", r ? "does not win" : "eats the poison");
  return loses(r);
}

/* export: end */
/* export: if Prefer */
static int is_wanted(move wanted) {
  if (row != wanted.row)
    move_fault(row, column, "", "wins, but is not the one asked for: that in the EXPORT_PREFERRED nearest the poison");
  return row == wanted.row;
}

/* export: end */
/* export: if ListCount */
static void begin_list(int ends_word) {
  listed = shown("count", ends_word, INT_MAX);
  if (listed < 0) fault(WRONG, "the count is %lld; it cannot be negative", listed);
}

/* export: end */
/* export: if List */
/* Ticks the claimed move off, by making its column negative. */
static int tick_off(move *moves, int count) {
  const char *flaw = row + column == 2 ? "is extra: it eats the poison" : "is extra: it does not win";
  for (int at = 0; at < count; at++)
    if (moves[at].row == row && abs(moves[at].column) == column)
      flaw = moves[at].column < 0 ? "is repeated" : NULL, moves[at].column = -column;
  if (flaw) move_fault(row, column, "", flaw);
  return !flaw;
}

static void end_list(const move *moves, int count) {
  for (int at = 0; at < count; at++)
    if (moves[at].column > 0) move_fault(moves[at].row, moves[at].column, "winning ", "is missing");
}

/* export: end */
