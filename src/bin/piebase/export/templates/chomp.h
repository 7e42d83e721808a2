/* EXPORT_STAMP */
/* A position is `count` row lengths, poisoned row first. A move is a row and a
   column, both from 1 at the poison. The three queries at the end return -1 if
   the rows grow or leave the board. They keep no state, so any thread may call
   them, and they call no library. For an 8051, SDCC needs --model-large. */
#ifndef PIEBASE_H
#define PIEBASE_H
#include "parts/marks.h" /* export: if Sample */
#define PIEBASE_ROWS EXPORT_ROWS
#define PIEBASE_COLUMNS EXPORT_COLUMNS

typedef struct { int row, column; } piebase_move;
typedef unsigned long long piebase_rank;

#include "parts/flash.h" /* export: include */

/* A key is a position's place in dictionary order, laid as lines along the long
   side of the board. A tall board is turned; a square is asked both ways, and
   keeps the smaller key. */
#define PIEBASE_LINES EXPORT_LINES
typedef EXPORT_KEY piebase_key;
#ifdef __AVR__
typedef EXPORT_LENGTH piebase_size;
#else
typedef unsigned piebase_size;
#endif

/* The losing keys, in pages of 2^PIEBASE_BITS keys. From just before its page, a
   byte below 224 steps that far to a losing key, and 224 + n skips 2^n keys. So
   2,232,7 are keys 1 and 264. A last skip leaves the page. */
#define PIEBASE_BITS EXPORT_BITS
/* export: if Huge */
#ifdef __AVR__
#error "this board's table is over 32,767 bytes, the most for an AVR; pick a smaller board"
#endif
/* export: end */
static const unsigned char piebase_table[] PIEBASE_FLASH = {
EXPORT_BYTES
};
/* export: if Paged */
/* Where each page starts. */
static const EXPORT_START piebase_pages[] PIEBASE_FLASH = {
EXPORT_PAGES
};
/* export: end */

static int piebase_holds(piebase_key key) {
  const unsigned char *at = piebase_table;
  EXPORT_OFFSET rest = key & ((1UL << PIEBASE_BITS) - 1), step;
  unsigned char byte;
  at += PIEBASE_LOAD(piebase_pages + (key >> PIEBASE_BITS)); /* export: if Paged */
  do {
    step = byte = PIEBASE_LOAD(at);
    if (byte >= 224) step = (EXPORT_OFFSET)1 << (byte & 31); /* export: if Skips */
    rest -= step, at++;
  } while (rest >= 0);
  return rest == -1 && byte < 224;
}

/* Looks up what each move leaves, or with no `bites` the position itself. A key
   sums a weight for each cell: Pascal's triangle, from the last line's start. */
static int piebase_walk(const int *rows, int count, int bites, piebase_move *moves) {
  struct { piebase_key weight; piebase_size cells; } lines[PIEBASE_LINES], *line, *at;
  piebase_size n = 0;
  for (int turned = PIEBASE_ROWS > PIEBASE_LINES; turned <= (PIEBASE_COLUMNS == PIEBASE_LINES);
       turned++) {
    piebase_size most = PIEBASE_COLUMNS, unturned = n, i, j;
    piebase_key below = 0;
    for (i = 0; i < PIEBASE_LINES; i++) lines[i].cells = 0;
    for (int row = 0; row < count; row++) {
      if ((unsigned)rows[row] > (row < PIEBASE_ROWS ? most : 0)) return -1;
      most = (piebase_size)rows[row];
      if (turned) for (j = 0; j < most; j++) lines[j].cells++;
      else if (most) lines[row].cells = most;
    }
    for (i = 0, line = lines; i < (bites ? PIEBASE_LINES : 1); i++, line++) {
      piebase_key key = below;
      for (j = 0; j < line->cells; j++) {
        piebase_key weight = 0;
        if (bites && piebase_holds(key)) {
          int row = (int)(turned ? j : i) + 1, column = (int)(turned ? i : j) + 1;
          /* Turned, the moves come last row first, down to those already found. */
          if (unturned && moves[unturned - 1].row == row) return (int)n;
          for (piebase_size k = unturned; turned && k < n; k++) {
            piebase_move next; /* Apart, for SDCC. */
            next = moves[k];
            moves[k].row = row, moves[k].column = column;
            row = next.row, column = next.column;
          }
          moves[n].row = row, moves[n++].column = column;
        }
        at = lines + PIEBASE_LINES;
        do {
          at--;
          at->weight = weight = j ? weight + at->weight : 1;
          if (j < at->cells) key += weight;
        } while (at != line);
        below += weight;
      }
      if (!bites && piebase_holds(key)) return 1;
    }
  }
  return count < 0 ? -1 : (int)n;
}

/* 1 if the player to move loses, else 0. */
static inline int piebase_is_losing(const int *rows, int count) {
  return piebase_walk(rows, count, 0, 0);
}

/* Stores the winning moves, PIEBASE_ROWS at most, and returns their number. */
static inline int piebase_winning_moves(const int *rows, int count, piebase_move *moves) {
  return piebase_walk(rows, count, 1, moves);
}

/* Stores the first winning move, or else the last cell of the last row, and
   returns 1. Returns 0 on the empty board. */
static inline int piebase_choose_move(const int *rows, int count, piebase_move *move) {
  piebase_move wins[PIEBASE_LINES];
  int n = piebase_winning_moves(rows, count, wins);
  if (n < 0) return -1;
  while (count && !rows[count - 1]) count--;
  if (!count) return 0;
  move->row = n ? wins->row : count;
  move->column = n ? wins->column : rows[count - 1];
  return 1;
}

#elif PIEBASE_ROWS != EXPORT_ROWS || PIEBASE_COLUMNS != EXPORT_COLUMNS
#error "another board's header came first; include one in each source file"
#endif
