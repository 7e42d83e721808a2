/* What is left of the input, which is read whole so that its last words are seen coming. */
static char *rest;

static void load(void) {
  size_t size = 0;
  do {
    need((rest = (char *)realloc(rest, 2 * size + 4096)) != NULL);
    size += fread(rest + size, 1, size + 4095, stdin);
  } while (!feof(stdin) && !ferror(stdin));
  rest[size] = 0;
}

/* export: if number */
static int number(int least, int most) {
  const char *start = rest;
  long n = strtol(start, &rest, 10);
  need(rest > start && least <= n && n <= most);
  return (int)n;
}

/* export: end */
static int byte(void) {
  while (*rest && (unsigned char)*rest <= ' ') rest++;
  need(*rest);
  return (unsigned char)*rest++;
}

/* Whether over `count` bytes are left, blanks aside. */
static int more_than(int count) {
  for (const char *c = rest; *c; c++)
    if ((unsigned char)*c > ' ' && !count--) return 1;
  return 0;
}

static int more(void) { return more_than(0); }
