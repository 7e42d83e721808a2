/* EXPORT_STAMP */
#include "parts/marks.h" /* export: if Sample */
#pragma GCC diagnostic ignored "-Wunused-function" /* export: if Sample */
#include "parts/wins.h" /* export: include */
#include "parts/height.h" /* export: include */
#include "parts/io.h" /* export: include */

#include "parts/reading.h" /* export: include */
int main(void) {
  need(freopen(EXPORT_INPUT, "r", stdin) != NULL); /* export: if Files */
  unpack();
  /* export: put PROGRAM */
  need(!fflush(stdout));
}
