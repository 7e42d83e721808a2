/* EXPORT_STAMP */
#include "parts/marks.h" /* export: if Sample */
#pragma GCC diagnostic ignored "-Wunused-function" /* export: if Sample */
#include "parts/count.h" /* export: include */

#include "parts/io.h" /* export: include */

#include "parts/reading.h" /* export: include */
int main(void) {
  need(freopen(EXPORT_INPUT, "r", stdin) != NULL); /* export: if Files */
#include "parts/are_input.h" /* export: include */
  start_output(); /* export: if Files */
  printf("%llu\n", count_wins(second, plies, ((i * 5 + j) * 5 + x) * 5 + y));
  need(!fflush(stdout));
}
