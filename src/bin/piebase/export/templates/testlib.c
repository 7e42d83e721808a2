/* EXPORT_STAMP */
/* checker INPUT OUTPUT [ANSWER [REPORT [-appes]]], with testlib's exit codes.
   For ejudge, build it with -DEJUDGE, and for CMS with -DCMS. */
#include "parts/judge.h" /* export: include */

static void judge_paths(const char *input_path, const char *output_path, const char *answer_path) {
  prepare(input_path, answer_path);
  judge_file(fopen(output_path, "rb"), "the output");
  conclude();
}

#if defined EJUDGE
/* The files that it names after ANSWER are its own. */
static void conclude(void) {
  static const int codes[] = {0, 5, 4, 6};
  fprintf(stderr, "%s\n", reason);
  exit(codes[verdict]);
}

int main(int count, char **words) {
  if (count < 3) fault(FAILED, "usage: checker INPUT OUTPUT [ANSWER]");
  judge_paths(words[1], words[2], words[3]);
}

#elif defined CMS
/* It takes a score and a message. Any exit code but 0 is the jury's fault. */
static void conclude(void) {
  if (verdict != FAILED) puts(verdict == ACCEPTED ? "1.0" : "0.0");
  fprintf(stderr, "%s\n", reason);
  exit(verdict == FAILED ? FAILED : 0);
}

int main(int count, char **words) {
  if (count < 4) fault(FAILED, "usage: checker INPUT ANSWER OUTPUT");
  judge_paths(words[1], words[3], words[2]);
}

#else
static const char *report_path;
static int is_xml;

static int write_report(void) {
  static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  FILE *report = fopen(report_path, "w");
  if (!report) return 0;
  if (is_xml) fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>", report);
  if (is_xml) fprintf(report, "<result outcome = \"%s\">", outcomes[verdict]);
  for (const char *c = reason; *c; c++) {
    if (!is_xml || !strchr("&<>", *c)) putc(*c, report);
    else fputs(*c == '&' ? "&amp;" : *c == '<' ? "&lt;" : "&gt;", report);
  }
  fputs(is_xml ? "</result>\n" : "\n", report);
  return !fclose(report);
}

static void conclude(void) {
  static const char *const labels[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
  if (report_path && !write_report()) verdict = FAILED, strcpy(reason, "cannot write the report");
  fprintf(stderr, "%s %s\n", labels[verdict], reason);
  exit(verdict);
}

int main(int count, char **words) {
  const char *paths[4] = {NULL, NULL, NULL, NULL};
  int given = 0, is_usage_bad = 0;
  for (int i = 1; i < count; i++) {
    if (!strcmp(words[i], "--testset") || !strcmp(words[i], "--group"))
      is_usage_bad |= ++i == count;
    else if (!strcmp(words[i], "-appes") || !strcmp(words[i], "-APPES")) is_xml = 1;
    else if (given == 4 || !strncmp(words[i], "--", 2)) is_usage_bad = 1;
    else paths[given++] = words[i];
  }
  for (int i = 0; i < 3 && paths[3]; i++) is_usage_bad |= !strcmp(paths[i], paths[3]);
  if (is_usage_bad || given < 2)
    fault(FAILED, "usage: checker INPUT OUTPUT [ANSWER [REPORT [-appes]]]");
  report_path = paths[3];
  judge_paths(paths[0], paths[1], paths[2]);
}
#endif
