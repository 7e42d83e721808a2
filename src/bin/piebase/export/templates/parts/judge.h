/* export: unless Are */
#include "parts/wins.h" /* export: include */
/* export: end */
/* export: if Are */
#include "parts/count.h" /* export: include */
/* export: end */
#include "parts/file.h" /* export: include */
#include "parts/reading.h" /* export: include */
#include "parts/height.h" /* export: include */
#include "parts/output.h" /* export: include */
/* export: unless Are */
#include "parts/answer.h" /* export: include */
/* export: end */
/* Reads the input, and judges each case's answer if there is an output. */
static void read_cases(void) {
  input.rest = input.start;
  /* export: unless Are */
  /* export: put PROGRAM */
  /* export: end */
  /* export: if Are */
#include "parts/are_input.h" /* export: include */
  if (!begin_answer(0)) return;
  static long long wins = -1; /* It can be counted only once. */
  if (wins < 0) wins = (long long)count_wins(second, plies, ((i * 5 + j) * 5 + x) * 5 + y);
  long long found = shown("count", 1, LLONG_MAX);
  int is_unreduced = (found % MODULUS + MODULUS) % MODULUS == wins;
  const char *hint = is_unreduced ? "; reduce it modulo 1,000,000,007" : "";
  if (found != wins) fault(WRONG, "the count should be %lld, not %lld%s", wins, found, hint);
  end_answer();
  /* export: end */
}

static void judge_file(FILE *from, const char *name) {
  case_number = 0;
  has_rival = 0; /* export: if Rivals */
  if (!load(&output, from, EXPORT_OUTPUT_LIMIT)) fault(UNREADABLE, "cannot read %s", name);
  if (output.end - output.start > EXPORT_OUTPUT_LIMIT) fault(UNREADABLE, "%s is over EXPORT_OUTPUT_SIZE", name);
  if (output.end - output.start >= 3 && !memcmp(output.start, "\xEF\xBB\xBF", 3)) output.rest += 3;
  read_cases();
  file = &output;
  if (begin_word()) fault(UNREADABLE, "extra output after the answer: `%s`", quote(word_end()));
  file = &input;
}

/* The input is read first, so that a fault in it is never the contestant's. The jury's answer is
   not needed, but it must be right if it is given. */
static void prepare(const char *input_path, const char *answer_path) {
  if (!load(&input, fopen(input_path, "rb"), EXPORT_INPUT_LIMIT)) fault(FAILED, "cannot read the input");
  need(input.end - input.start <= EXPORT_INPUT_LIMIT);
  unpack(); /* export: unless Are */
  is_jurys = 1;
  if (answer_path) judge_file(fopen(answer_path, "rb"), "the file");
  else read_cases();
  is_jurys = 0;
}
