#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static FILE *input;
static void refuse(const char *what);

/* The next number of the input. If STRICT, it has no leading zero, and just `end` follows it. */
static unsigned long long field(const char *name, unsigned least, unsigned long long most,
                                int end) {
  unsigned long long value = 0;
  int c = getc(input), digits = 0;
  while (!STRICT && isspace(c)) c = getc(input);
  for (; isdigit(c); c = getc(input), digits++) {
    unsigned digit = c - '0';
    if (digit > most || value > (most - digit) / 10 || (STRICT && digits && !value)) refuse(name);
    value = 10 * value + digit;
  }
  if (!digits || value < least || (STRICT ? c != end : c != EOF && !isspace(c))) refuse(name);
  return value;
}

static void end_input(void) {
  int c = getc(input);
  while (!STRICT && isspace(c)) c = getc(input);
  if (c != EOF) refuse("its end");
}
