#define PIEBASE_ROWS EXPORT_ROWS
#define PIEBASE_COLUMNS EXPORT_COLUMNS
#define PIEBASE_LINES EXPORT_LINES

typedef struct { int row, column; } piebase_move; /* export: if moves */
typedef unsigned long long piebase_rank;

/* Each line is a losing rank and the gaps to the next ones, in base 26. A small
   letter ends a number. Ranks run along the board's long side, and a square has
   only the smaller of its two. */
static const char *const piebase_table[] = {
  EXPORT_LETTERS
};

static piebase_rank piebase_read(const char **text) {
  piebase_rank n = 0;
  while (**text < 'a') n = 26 * (n + (*(*text)++ - 'A'));
  return n + (*(*text)++ - 'a');
}

/* Looks up the position with its lines from `cut` on cut to `most` cells. */
static int piebase_find(const int *lines, int cut, int most) {
  piebase_rank rank = 0, found;
  long low = 0, high = sizeof piebase_table / sizeof *piebase_table;
  const char *text;
  for (int i = 0; i < PIEBASE_LINES; i++) {
    long a = PIEBASE_LINES - i, b = (i >= cut && lines[i] > most ? most : lines[i]) - 1;
    piebase_rank choose = b >= 0; /* C(a + b, a) */
    for (long k = 1; k <= a && k <= b; k++) choose = choose * (a + b + 1 - k) / k;
    rank += choose;
  }
  while (high - low > 1) {
    long middle = (low + high) / 2;
    text = piebase_table[middle];
    if (piebase_read(&text) <= rank) low = middle; else high = middle;
  }
  text = piebase_table[low];
  for (found = piebase_read(&text); *text && found < rank;) found += piebase_read(&text);
  return found == rank;
}

/* export: if moves */
/* Stores the winning moves of valid rows, and returns their number. */
static int piebase_winning_moves(const int *rows, int count, piebase_move *moves) {
  int n = 0, plain[PIEBASE_LINES] = {0}, turned[PIEBASE_LINES] = {0};
  for (int i = 0; i < count; i++) {
    if (i < PIEBASE_LINES) plain[i] = rows[i];
    for (int j = 0; j < rows[i] && j < PIEBASE_LINES; j++) turned[j]++;
  }
  for (int i = 0; i < count; i++)
    for (int j = 0; j < rows[i]; j++)
      if ((PIEBASE_ROWS <= PIEBASE_COLUMNS && piebase_find(plain, i, j)) ||
          (PIEBASE_ROWS >= PIEBASE_COLUMNS && piebase_find(turned, j, i)))
        moves[n].row = i + 1, moves[n++].column = j + 1;
  return n;
}
/* export: end */
/* export: if outcome */
/* Whether the player to move loses valid rows. */
static int piebase_is_losing(const int *rows, int count) {
  int plain[PIEBASE_LINES] = {0}, turned[PIEBASE_LINES] = {0};
  for (int i = 0; i < count; i++) {
    if (i < PIEBASE_LINES) plain[i] = rows[i];
    for (int j = 0; j < rows[i] && j < PIEBASE_LINES; j++) turned[j]++;
  }
  return (PIEBASE_ROWS <= PIEBASE_COLUMNS && piebase_find(plain, PIEBASE_LINES, 0)) ||
         (PIEBASE_ROWS >= PIEBASE_COLUMNS && piebase_find(turned, PIEBASE_LINES, 0));
}
/* export: end */
