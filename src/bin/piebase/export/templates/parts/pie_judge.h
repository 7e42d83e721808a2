
static piebase_move winning[PIEBASE_LINES];
static int winning_count;

static void solve(void) { winning_count = piebase_winning_moves(lengths, height, winning); }

static void judge_answer(void) {
  int is_listed[PIEBASE_LINES] = {0}, i;
  long long count = next_number("the count", INT_MAX), cell[2];
  if (count < 0) fault(WRONG, "the count is %lld; it cannot be negative", count);
  for (long long move = 1; move <= count && verdict != UNREADABLE; move++) {
    for (i = 0; i < 2; i++) {
      char name[80];
      snprintf(name, sizeof name, "the %s of move %lld of %lld", i ? "column" : "row", move, count);
      cell[i] = next_number(name, INT_MAX);
    }
    long long row = cell[0], column = cell[1];
    const char *why = "extra: it does not win";
    if (row == 1 && column == 1) why = "extra: it eats the poison";
    if (row < 1 || row > height || column < 1 || column > lengths[row - 1])
      why = "illegal: there is no such cell";
    for (i = 0; i < winning_count; i++)
      if (winning[i].row == row && winning[i].column == column)
        why = is_listed[i]++ ? "repeated" : NULL;
    if (why) fault(WRONG, "the move %lld %lld is %s", row, column, why);
  }
  for (i = 0; i < winning_count; i++)
    if (!is_listed[i])
      fault(WRONG, "the winning move %d %d is missing", winning[i].row, winning[i].column);
}
