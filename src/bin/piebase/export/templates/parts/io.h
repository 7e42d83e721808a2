#include <stdio.h>
#include <stdlib.h>

static void need(int ok) {
  if (!ok) fputs("bad input or output\n", stderr), exit(2);
}

/* export: if Files */
static void start_output(void) { need(freopen(EXPORT_OUTPUT, "w", stdout) != NULL); }

/* export: end */
/* export: if Lookahead */
/* A ring of the bytes that have come and are not yet taken. The input ends with Ctrl-Z. */
static unsigned char ahead[1 << 21];
static unsigned taken, come;
#define next peek(0)

static int peek(unsigned at) {
  need(at < sizeof ahead);
  while (come - taken <= at) {
    int c = getchar();
    ahead[come++ % sizeof ahead] = c == EOF ? 26 : c;
  }
  return ahead[(taken + at) % sizeof ahead];
}

static int take(void) {
  int c = next;
  taken++;
  return c;
}
/* export: end */
#ifndef next /* export: if Sample */
/* export: unless Lookahead */
static int next = ' ';

static int take(void) {
  int c = next;
  next = getchar();
  return c;
}
/* export: end */
#endif /* export: if Sample */
