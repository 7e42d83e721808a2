#include <stdio.h>
#include <stdlib.h>

static void need(int ok) {
  if (!ok) fputs("bad input or output\n", stderr), exit(2);
}
/* export: if files */

static void start_input(void) { need(freopen(EXPORT_INPUT, "r", stdin) != NULL); }
static void start_output(void) { need(freopen(EXPORT_OUTPUT, "w", stdout) != NULL); }
/* export: end */
