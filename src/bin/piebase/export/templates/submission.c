/* EXPORT_STAMP */
#include "parts/marks.h" /* export: if sample */
#pragma GCC diagnostic ignored "-Wunused-function" /* export: if sample */
#include "parts/wins.h"

#include "parts/io.h"

#include "parts/stream.h" /* export: unless lookahead */
/* In its place, "parts/buffer.h". */ /* export: if lookahead */

/* export: if expect */
static void expect(const char *text) {
  while (*text) need(byte() == (unsigned char)*text++);
}

/* export: end */
/* export: if digit */
static int digit(void) {
  int n = byte() - '0';
  need(0 <= n && n <= 9);
  return n;
}

/* export: end */
/* export: if grid */
/* The next character, with the bytes of its UTF-8 in one number. */
static unsigned long letter(void) {
  unsigned long c = byte();
  for (int bytes = (c >= 0xC0) + (c >= 0xE0) + (c >= 0xF0); bytes--;) c = c << 8 | byte();
  return c;
}

/* The number of cells in one line of a grid. With no hole, they reach no further than that. */
static int grid_row(int n, int is_poisoned) {
  const unsigned long looks[] = {EXPORT_CELL, EXPORT_POISON};
  int cells = 0, reach = 0;
  for (int place = 0; place < n; place++) {
    int j = place;
    j = n - 1 - place; /* export: if mirrored */
    unsigned long c = letter();
    if (c == EXPORT_EATEN) continue;
    need(c == looks[is_poisoned && !j]);
    cells++;
    if (reach <= j) reach = j + 1;
  }
  need(cells == reach);
  return cells;
}

/* export: end */
int main(void) {
  start_input(); /* export: if files */
  /* export: put PROGRAM */
  need(!fflush(stdout));
  return 0;
}
