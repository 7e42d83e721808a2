/* EXPORT_STAMP */
#include "parts/marks.h" /* export: if sample */
#include "parts/count.h"

#include "parts/io.h"

static number read_number(number most) {
  number n = 0;
  char digit[2];
  need(scanf(" %1[0-9]", digit) == 1);
  do {
    number value = *digit - '0';
    need(value <= most && n <= (most - value) / 10);
    n = 10 * n + value;
  } while (scanf("%1[0-9]", digit) == 1);
  return n;
}

int main(void) {
  start_input(); /* export: if files */
  number second = read_number(1), plies = read_number(~0ULL), start = 0;
  for (int hand = 0; hand < 4; hand++) start = 5 * start + read_number(4);
  char extra;
  need(scanf(" %c", &extra) < 1);
  start_output(); /* export: if files */
  printf("%llu\n", count_wins(second, plies, start));
  need(!fflush(stdout));
}
