/* EXPORT_STAMP */
#include "parts/marks.h" /* export: if sample */
#pragma GCC diagnostic ignored "-Wunused-function" /* export: if sample */
#include "parts/wins.h"
#include "parts/height.h"
#include "parts/io.h"

#include "parts/reading.h"
int main(void) {
  need(freopen(EXPORT_INPUT, "r", stdin) != NULL); /* export: if files */
  unpack();
  /* export: put PROGRAM */
  need(!fflush(stdout));
}
