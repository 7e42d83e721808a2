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
/* The contestant sees the message, unless the exit code blames the jury. */
static void conclude(void) {
  if (verdict == FAILED) fprintf(stderr, "%s\n", reason), exit(FAILED);
  puts(verdict ? "0.0" : "1.0");
  fputs(verdict ? "translate:wrong\n" : "translate:success\n", stderr);
  exit(0);
}

int main(int count, char **words) {
  if (count < 4) fault(FAILED, "usage: checker INPUT ANSWER OUTPUT");
  judge_paths(words[1], words[3], words[2]);
}

#else
#define TEXT_START "piebase verdict: "
#define XML_START "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \""
static const char *report_path;
static int is_xml;

/* Whether a file holds anything but an earlier report. A pipe or a device has no size. */
static int is_precious(const char *path) {
  char line[4096] = "";
  FILE *old = fopen(path, "a");
  if (!old || fseek(old, 0, SEEK_END) || ftell(old) <= 0) return 0;
  if (!(old = freopen(path, "r", old)) || !fgets(line, sizeof line, old) || getc(old) != EOF) return 1;
  return strstr(line, TEXT_START) != line && strstr(line, XML_START) != line;
}

static int write_report(void) {
  static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  FILE *report = fopen(report_path, "w");
  if (!report) return 0;
  fprintf(report, is_xml ? XML_START "%s\">" : TEXT_START, outcomes[verdict]);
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
  if (verdict == FAILED) puts(reason); /* DMOJ reads this, and shows any other to the contestant. */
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
  if (paths[3] && is_precious(paths[3]))
    fault(FAILED, "the fourth file is the REPORT, but it holds something else");
  report_path = paths[3];
  judge_paths(paths[0], paths[1], paths[2]);
}
#endif
