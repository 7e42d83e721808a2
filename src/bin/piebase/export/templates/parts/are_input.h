
static int opponent_starts, hands;
static unsigned long long most_plies;

static void read_input(void) {
  opponent_starts = (int)field("N", 0, 1, ' ');
  most_plies = field("K", 0, EXPORT_MAX_Kull, ' ');
  for (int i = 0; i < 4; i++) hands = 5 * hands + (int)field("a hand", 0, 4, i < 3 ? ' ' : '\n');
  end_input();
}
