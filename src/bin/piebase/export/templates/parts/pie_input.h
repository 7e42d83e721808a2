
static int height, lengths[EXPORT_ROWS];

static void read_input(void) {
  height = (int)field("M", 1, EXPORT_ROWS, ' ');
  int most = (int)field("N", 1, EXPORT_COLUMNS, '\n');
  for (int i = 0; i < height; i++)
    lengths[i] = most = (int)field("a row", 0, most, i + 1 < height ? ' ' : '\n');
  end_input();
}
