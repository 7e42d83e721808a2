
#include <limits.h>
#include <stdarg.h>
#include <string.h>
#define OUTPUT_LIMIT EXPORT_LIMIT

/* These are testlib's exit codes. */
enum { ACCEPTED, WRONG, UNREADABLE, FAILED };
static int verdict;
static char reason[1024] = "the answer is right";

/* Keeps the first fault of the gravest kind. */
static void fault(int kind, const char *format, ...) {
  char text[sizeof reason];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  if (kind > verdict) verdict = kind, strcpy(reason, text);
}

/* The output, what is left of it, and the start of its last word, made safe to show. */
static unsigned char output[OUTPUT_LIMIT + 1], *rest, *output_end;
static char shown[128];

static int is_blank(int c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

/* Moves `rest` past a word and returns its start, or NULL if none is left. */
static unsigned char *next_word(void) {
  char *out = shown;
  while (rest < output_end && is_blank(*rest)) rest++;
  unsigned char *word = rest;
  for (; rest < output_end && !is_blank(*rest); rest++) {
    if (rest - word < 30) out += snprintf(out, 5, isprint(*rest) ? "%c" : "\\x%02x", *rest);
    if (rest - word == 30) strcpy(out, "...");
  }
  return rest > word ? word : NULL;
}

/* The next number, from -most - 1 to most. As in testlib, it cannot be +5, 05 or -0. */
static long long next_number(const char *name, unsigned long long most) {
  unsigned char *word = next_word();
  if (!word) return fault(UNREADABLE, "the output ends before %s", name), 0;
  int is_negative = *word == '-', is_huge = 0;
  unsigned char *first = word + (is_negative || *word == '+'), *c;
  unsigned long long size = 0;
  for (c = first; c < rest && isdigit(*c); c++) {
    is_huge |= size > (most + is_negative - (*c - '0')) / 10;
    size = 10 * size + (*c - '0');
  }
  const char *flaw = NULL;
  if (c == first || c < rest) flaw = "not a whole number";
  else if (is_huge) flaw = "which is out of range";
  else if (*word == '+' || (*first == '0' && rest - word > 1))
    flaw = "with a needless sign or zero";
  if (flaw) return fault(UNREADABLE, "%s is `%s`, %s", name, shown, flaw), 0;
  return is_negative ? -(long long)(size - 1) - 1 : (long long)size;
}

static void solve(void);
static void judge_answer(void);

static void judge_file(FILE *file, const char *name) {
  size_t size = file ? fread(output, 1, sizeof output, file) : 0;
  rest = output + (size >= 3 && !memcmp(output, "\xEF\xBB\xBF", 3) ? 3 : 0);
  output_end = output + size;
  if (!file || ferror(file)) fault(UNREADABLE, "cannot read %s", name);
  else if (size > OUTPUT_LIMIT) fault(UNREADABLE, "%s is over 1 MiB", name);
  else judge_answer();
  if (!verdict && next_word()) fault(UNREADABLE, "extra output after the answer: `%s`", shown);
}

/* Reports the verdict, and exits. */
static void conclude(void);

static void refuse(const char *what) {
  fault(FAILED, "the input breaks the format or the limits at %s", what);
  conclude();
}

/* The jury's answer is not needed, but it must be right if it is given. */
static void prepare(const char *input_path, const char *answer_path) {
  input = fopen(input_path, "rb");
  if (!input) fault(FAILED, "cannot read the input"), conclude();
  read_input();
  solve();
  if (answer_path) judge_file(fopen(answer_path, "rb"), "the file");
  if (verdict) fault(FAILED, "the jury's answer is wrong: %s", reason), conclude();
}
