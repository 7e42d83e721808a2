/* EXPORT_STAMP */
/* Exits 42 if standard input is in just the statement's format, and else 43. */
#define STRICT 1
#include "parts/input.h"

static void refuse(const char *what) {
  fprintf(stderr, "the input breaks the format or the limits at %s\n", what);
  exit(43);
}

int main(void) {
  input = stdin;
  read_input();
  return 42;
}
