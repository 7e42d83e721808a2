typedef unsigned long long rank;
typedef struct { int row, column; } move; /* export: if Moves */

/* The gaps between the losing ranks, in base 26. A small letter ends a number. */
static const char *const table[] = {
  EXPORT_LETTERS
};
static unsigned char losing[EXPORT_SET_BYTES];
/* export: if Folded */
/* There is no room for a bit each, so ranks share them, and this list has the last word. */
static unsigned ranks[EXPORT_KEYS], known;
/* export: end */
static unsigned choose[EXPORT_LINES + 1][EXPORT_LONG_SIDE + 1];

static void unpack(void) {
  unsigned r = 0, gap = 0;
  for (unsigned line = 0; line < sizeof table / sizeof *table; line++)
    for (const char *c = table[line]; *c; c++) {
      gap = 26 * gap + *c % 32 - 1;
      if (*c >= 'a') r += gap, gap = 0, losing[r / 8] |= 1 << r % 8; /* export: unless Folded */
      /* export: if Folded */
      if (*c >= 'a') ranks[known++] = r += gap, gap = 0, losing[r / 8 % sizeof losing] |= 1 << r % 8;
      /* export: end */
    }
  for (int i = EXPORT_LINES; i >= 0; i--)
    for (int j = 0; j <= EXPORT_LONG_SIDE; j++)
      choose[i][j] = i < EXPORT_LINES && j ? choose[i + 1][j] + choose[i][j - 1] : 1;
}

/* A rank, or place in dictionary order, is a sum over cells. This is a rectangle's. */
/* export: if Square */
/* Its transpose's goes beside it, since the table has only the smaller. */
/* export: end */
static rank area(int i, int j) {
  return choose[0][j] - choose[i][j]; /* export: if Wide */
  return choose[0][i] - choose[j][i]; /* export: if Tall */
  return (rank)(choose[0][j] - choose[i][j]) << 32 | (choose[0][i] - choose[j][i]); /* export: if Square */
}

static int loses(rank r) {
  r = r >> 32 < (unsigned)r ? r >> 32 : (unsigned)r; /* export: if Square */
  return losing[r / 8] >> r % 8 & 1; /* export: unless Folded */
  /* export: if Folded */
  if (!(losing[r / 8 % sizeof losing] >> r % 8 & 1)) return 0;
  unsigned at = 0;
  for (unsigned step = 1 << 20; step; step /= 2)
    if (at + step < known && ranks[at + step] <= r) at += step;
  return ranks[at] == r;
  /* export: end */
}

/* export: if Moves */
/* A move leaves the rows above and the columns to the left, less their overlap. */
static int winning_moves(const int *rows, int m, move *moves) {
  static rank left[EXPORT_COLUMNS + 1];
  rank above = 0;
  int count = 0, end = rows[0];
  for (int i = m, j = 0; j < end; j++) {
    while (rows[i - 1] <= j) i--;
    left[j + 1] = left[j] + area(i, j + 1) - area(i, j);
  }
  for (int i = 0; i < m && rows[i]; i++) {
    for (int j = 0; j < rows[i] && j < end; j++)
      if (loses(above + left[j] - area(i, j))) {
        moves[count].row = i + 1, moves[count++].column = j + 1;
        end = j; /* Any other win is further left. */ /* export: unless FirstMove */
        return count; /* The first will do. */ /* export: if FirstMove */
      }
    above += area(i + 1, rows[i]) - area(i, rows[i]);
  }
  return count;
}

/* export: end */
/* export: if Outcome */
static int is_losing(const int *rows, int m) {
  rank r = 0;
  for (int i = 0; i < m && rows[i]; i++) r += area(i + 1, rows[i]) - area(i, rows[i]);
  return loses(r);
}

/* export: end */
