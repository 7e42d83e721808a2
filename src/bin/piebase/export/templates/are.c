/* EXPORT_STAMP */
#include "parts/marks.h" /* export: if sample */
#pragma GCC diagnostic ignored "-Wunused-function" /* export: if sample */
#include "parts/count.h"

#include "parts/io.h"

#include "parts/reading.h"
int main(void) {
  need(freopen(EXPORT_INPUT, "r", stdin) != NULL); /* export: if files */
#include "parts/are_input.h"
  start_output(); /* export: if files */
  printf("%llu\n", count_wins(second, plies, ((i * 5 + j) * 5 + x) * 5 + y));
  need(!fflush(stdout));
}
