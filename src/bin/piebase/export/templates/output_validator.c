/* EXPORT_STAMP */
/* validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT exits 42 if it is right. */
#include "parts/judge.h" /* export: include */

static const char *feedback_folder;

/* 42 accepts and 43 rejects. Any other code is an error of the judge's. */
static void conclude(void) {
  char path[FILENAME_MAX];
  int size = snprintf(path, sizeof path, "%s/judgemessage.txt", feedback_folder);
  FILE *message = size < (int)sizeof path ? fopen(path, "w") : NULL;
  fprintf(message ? message : stderr, "%s\n", reason);
  exit(verdict == ACCEPTED ? 42 : verdict == FAILED ? 1 : 43);
}

int main(int count, char **words) {
  if (count < 4)
    return fputs("usage: validator INPUT ANSWER FEEDBACK_FOLDER < OUTPUT\n", stderr), 1;
  feedback_folder = words[3];
  prepare(words[1], words[2]);
  judge_file(stdin, "the output");
  conclude();
}
