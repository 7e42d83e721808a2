#include <ctype.h>
#include <string.h> /* export: if Measure */

/* Skips blanks. Ctrl-Z ends the input. */
static int more(void) {
  while (isspace(next)) take();
  return next != EOF && next != 26;
}

/* export: if Number */
static EXPORT_NUMBER number(EXPORT_NUMBER least, EXPORT_NUMBER most) {
  EXPORT_NUMBER n = 0;
  if (more() && next == '+') take(); /* export: if Apart */
  more(); /* export: unless Apart */
  do {
    need(isdigit(next) && n <= most / 10);
    need(10 * n + (next - '0') >= 10 * n); /* export: if Are */
    n = 10 * n + (take() - '0');
  } while (isdigit(next));
  need(least <= n && n <= most && next <= ' '); /* export: if Apart */
  need(least <= n && n <= most); /* export: unless Apart */
  return n;
}

/* export: end */
/* export: if Expect */
static void expect(const char *text) {
  while (*text) need(more() && take() == (unsigned char)*text++);
}

/* export: end */
/* export: if Digit */
static int digit(void) {
  need(more() && isdigit(next));
  return take() - '0';
}

/* export: end */
/* export: if Takes */
/* Takes a text if it comes next. A space in it stands for the end of a word. */
static int takes(const char *text) {
  int at = 0;
  for (more(); *text; text++) {
    if (*text == ' ' ? peek(at) > ' ' : peek(at++) != (unsigned char)*text) return 0;
    while (*text == ' ' && text[1] && isspace(peek(at))) at++;
  }
  while (at--) take();
  return 1;
}

/* export: end */
/* export: if GridRow */
/* The cells in a grid's line of n letters. With no hole, they reach no further than their number. */
static int grid_row(int n, int is_mirrored, const char *first, const char *cell, const char *eaten) {
  int cells = 0, reach = 0;
  for (int place = 0; place < n; place++) {
    int j = is_mirrored ? n - 1 - place : place;
    if (takes(eaten)) continue;
    need(takes(j ? cell : first));
    cells++;
    if (reach <= j) reach = j + 1;
  }
  need(cells == reach);
  return cells;
}

/* export: end */
/* export: if Measure */
/* What may stand before a letter: nothing, blanks or a line end. It starts one of these. */
enum { LETTER, WORD, LINE };

/* Looks ahead at a position of these letters, which gives its own size. Counts the letters or the
   words up to the end of the line, or the lines up to a blank one. Before that, only `enders` may
   end an input's position. An output's has none, and ends at any other letter. */
static int measure(int unit, const char *letters, const char *enders, int least, int most) {
  int count = 0, gap = unit, at = 0;
  for (more();;) {
    char c[5] = {(char)peek(at++)};
    if (*c == '\n' || (*c == '\r' && enders && peek(at) != '\n')) {
      if (unit != LINE || gap == LINE) break;
      gap = LINE;
    } else if (isspace((unsigned char)*c)) {
      if (gap == LETTER) gap = WORD;
    /* export: if Commas */
    } else if (*c == ',' && unit == WORD && strchr(letters, ',')) {
      gap = WORD;
    /* export: end */
    } else {
      if (peek(at - 1) == EOF || *c == 26) break;
      for (int size = 1; size < 4 && (peek(at) & 0xC0) == 0x80; size++) c[size] = (char)peek(at++);
      if (!*c || !strstr(unit == WORD && gap == LETTER ? "0123456789" : letters, c)) {
        need(!enders || (*c && strstr(enders, c)));
        break;
      }
      count += gap >= unit;
      gap = LETTER;
    }
  }
  need(least <= count && count <= most);
  return count;
}

/* export: end */
