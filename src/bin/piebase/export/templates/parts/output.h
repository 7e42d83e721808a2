#include <limits.h>

/* These are testlib's exit codes. */
enum { ACCEPTED, WRONG, UNREADABLE, FAILED };
static int verdict;
static char reason[512] = "the answer is right";

static contents output;
static int is_jurys, case_number;
/* For messages: the true outcome, and which move of how many is being read. */
static const char *outcome;
static long long place, listed;
/* export: if Rivals */
/* Once an answer has started as another outcome's does, a misfit is a wrong answer. */
static int has_rival;
/* export: end */

/* Reports the verdict, and exits. */
static void conclude(void);

/* Keeps the first fault of the gravest kind. A wrong answer is read on, in case it is unreadable. */
static void fault(int kind, const char *format, ...) {
  need(kind != UNREADABLE || !has_rival); /* export: if Rivals */
  if (kind <= verdict) return;
  int size = sprintf(reason, "%s", is_jurys && kind != FAILED ? "the jury's answer is wrong: " : "");
  if (case_number) size += sprintf(reason + size, "case %d: ", case_number);
  va_list values;
  va_start(values, format);
  vsnprintf(reason + size, sizeof reason - size, format, values);
  va_end(values);
  verdict = is_jurys ? FAILED : kind;
  if (verdict > WRONG) conclude();
}

static void refuse(void) {
  if (file == &input) fault(FAILED, "the input breaks the format or the limits");
  fault(WRONG, "the position is %s, but the output is not that of one", outcome);
  conclude();
}

/* Turns from the input to the output, if there is one. Only one of many cases has a number. */
static int begin_answer(int number) {
  case_number = number, place = 0, listed = -1;
  if (output.start) file = &output;
  return file == &output;
}

static void end_answer(void) {
  if (verdict) conclude();
  file = &input;
}

static int is_blank(int c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

/* Skips blanks, and says whether a word is left. */
static int begin_word(void) {
  while (is_blank(next)) take();
  return next != EOF;
}

static const unsigned char *word_end(void) {
  const unsigned char *end = output.rest;
  while (end < output.end && !is_blank(*end)) end++;
  return end;
}

/* The start of what is left of the output up to `end`, made safe to show. */
static const char *quote(const unsigned char *end) {
  static char shown[128];
  char *out = shown;
  const unsigned char *c = output.rest;
  for (; c < end && c < output.rest + 30; c++) out += sprintf(out, isprint(*c) ? "%c" : "\\x%02x", *c);
  strcpy(out, c < end ? "..." : "");
  return shown;
}

/* export: if Rivals */
/* In `text` a line end stands for a number. One of `letters` must follow, if there are any. */
static void rival(const char *text, const char *letters) {
  for (int at = 0;; text++) {
    while (is_blank(peek(at))) at++;
    if (!*text) has_rival |= !*letters || strchr(letters, peek(at));
    if (*text == '\n') at += peek(at) == '-';
    if (!*text || (*text == '\n' ? !isdigit(peek(at)) : peek(at++) != (unsigned char)*text)) return;
    while (*text == '\n' && isdigit(peek(at))) at++;
  }
}

/* export: end */
/* export: if Character */
static int character(const char *name, int offset, int least, int most) {
  if (!begin_word() || next < offset + least || next > offset + most)
    fault(UNREADABLE, "the %s is `%s`, not one of %c to %c", name, quote(word_end()), offset + least, offset + most);
  return take() - offset;
}

/* export: end */
/* export: if Shown */
/* The next number, from -most - 1 to most. As in testlib, it cannot be +5, 05 or -0. */
static long long shown(const char *name, int ends_word, unsigned long long most) {
  begin_word();
  int is_negative = next == '-', sign = is_negative || next == '+', length = sign, is_huge = 0;
  unsigned long long size = 0;
  for (; isdigit(peek(length)); length++) {
    is_huge |= size > (most + is_negative - (peek(length) - '0')) / 10;
    size = 10 * size + (peek(length) - '0');
  }
  const unsigned char *end = ends_word || !length ? word_end() : output.rest + length;
  const char *flaw = NULL;
  if (length == sign || output.rest + length < end) flaw = "not a whole number";
  else if (is_huge) flaw = "which is out of range";
  else if (next == '+' || (peek(sign) == '0' && length > 1)) flaw = "with a needless sign or zero";
  if (flaw) {
    char of_what[64] = "";
    if (place) sprintf(of_what, listed < 0 ? " of move %lld" : " of move %lld of %lld", place, listed);
    if (next == EOF) fault(UNREADABLE, "the output ends before the %s%s", name, of_what);
    fault(UNREADABLE, "the %s%s is `%s`, %s", name, of_what, quote(end), flaw);
  }
  output.rest += length;
  return is_negative ? -(long long)(size - 1) - 1 : (long long)size;
}

/* export: end */
