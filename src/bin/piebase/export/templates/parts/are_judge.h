
static long long wins;

static void solve(void) { wins = (long long)count_wins(opponent_starts, most_plies, hands); }

static void judge_answer(void) {
  long long found = next_number("the count", LLONG_MAX);
  int is_unreduced = (found % MODULUS + MODULUS) % MODULUS == wins;
  const char *hint = is_unreduced ? "; reduce it modulo 1,000,000,007" : "";
  if (found != wins) fault(WRONG, "the count is %lld, not %lld%s", wins, found, hint);
}
