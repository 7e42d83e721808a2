/* EXPORT_STAMP */
/* Exits 42 if standard input is in just the statement's format, and else 43. */
typedef unsigned long long wide; /* export: if Are */
#include "parts/file.h" /* export: include */
#include "parts/reading.h" /* export: include */
#include "parts/height.h" /* export: include */
#include "parts/printing.h" /* export: include */
static void compare(int c) {
  if (printed == input.end || *printed != c) input.rest = printed, refuse();
  printed++;
}

static void refuse(void) {
  int line = 1;
  for (const unsigned char *c = input.start; c < input.rest; c++) line += *c == '\n';
  fprintf(stderr, "the input breaks the format or the limits on line %d\n", line);
  exit(43);
}

int main(void) {
  need(load(&input, stdin, EXPORT_INPUT_LIMIT));
  printed = input.start;
/* export: if Are */
#include "parts/are_input.h" /* export: include */
  print("%d %d %d %d %d %d\n", second, plies, i, j, x, y);
/* export: end */
  /* export: unless Are */
  /* export: put PROGRAM */
  /* export: end */
  need(printed == input.end);
  return 42;
}
