/* export: if number */
static int number(int least, int most) {
  int n;
  need(scanf("%9d", &n) == 1 && least <= n && n <= most);
  return n;
}

/* export: end */
/* export: if letter */
static int byte(void) {
  char c;
  need(scanf(" %c", &c) == 1);
  return (unsigned char)c;
}

/* export: end */
static int more(void) { return scanf(" ") != EOF && !feof(stdin); }
