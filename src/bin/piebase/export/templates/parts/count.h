/* Round by round, a start's counts are the coefficients of P(x) / Q(x). Q is the
   same for every start. P follows from the first terms, and the method of Bostan
   and Mori halves the wanted index at each step. */
#include <string.h>
#define MODULUS 1000000007
#define TERMS EXPORT_TERMS

typedef unsigned long long wide;

/* The coefficients of Q, lowest first, in base 26. A small letter ends a number. */
static const char *const table[] = {
  EXPORT_LETTERS
};

/* A state is the mover's two hands and then the other's, as digits in base 5. */
static int to[625][8], moves[625], finishes[625];

static void add(int state, int a, int b, int c, int d) {
  to[state][moves[state]++] = ((a * 5 + b) * 5 + c) * 5 + d;
  finishes[state] |= a + b == 0;
}

static void list_moves(int s) {
  int a = s / 125, b = s / 25 % 5, c = s / 5 % 5, d = s % 5;
  if (a + b == 0 || c + d == 0) return;
  for (int hand = 0; hand < 2; hand++) {
    int blow = hand ? b : a;
    if (blow && c) add(s, (c + blow) % 5, d, a, b);
    if (blow && d) add(s, c, (d + blow) % 5, a, b);
  }
  for (int split = 1; split < 25; split++) {
    int l = split / 5, r = split % 5;
    if ((l + r == a + b || l + r + 5 == a + b) && l != a && l != b) add(s, c, d, l, r);
  }
}

/* Allows the player one more move. The opponent wins at once if it can, and
   allows an immediate win only if every move does. */
static void advance(wide *player, wide *opponent) {
  for (int s = 25; s < 625; s++) {
    player[s] = 0;
    for (int m = 0; m < moves[s]; m++) player[s] += to[s][m] < 25 ? 1 : opponent[to[s][m]];
    player[s] %= MODULUS;
  }
  for (int s = 25; s < 625; s++) {
    wide sums[2] = {0, 0};
    int is_cornered = 1;
    for (int m = 0; m < moves[s]; m++) {
      sums[finishes[to[s][m]]] += player[to[s][m]];
      is_cornered &= finishes[to[s][m]];
    }
    opponent[s] = finishes[s] ? 0 : sums[is_cornered] % MODULUS;
  }
}

/* Replaces a with the coefficients first, first + step, ... of a times b. */
static void multiply(wide *a, const wide *b, int first, int step) {
  wide product[TERMS] = {0};
  for (int n = 0, power = first; n < TERMS; n++, power += step)
    for (int i = power < TERMS ? 0 : power - TERMS + 1; i <= power && i < TERMS; i++)
      product[n] = (product[n] + a[i] * b[power - i]) % MODULUS;
  memcpy(a, product, sizeof product);
}

/* The answer for the hands `start`, as a state with the player's first. Call it once. */
static wide count_wins(int second, wide plies, int start) {
  static wide player[625], opponent[625], p[TERMS], q[TERMS], mirrored[TERMS];
  for (size_t line = 0, n = 0; line < sizeof table / sizeof *table; line++)
    for (const char *c = table[line]; *c; n += *c++ >= 'a') q[n] = 26 * q[n] + *c % 32 - 1;
  for (int s = 0; s < 625; s++) list_moves(s);
  for (int n = 0; n < TERMS; n++, advance(player, opponent))
    p[n] = second ? opponent[start % 25 * 25 + start / 25] : player[start];

  multiply(p, q, 0, 1);
  for (wide index = plies / 2 + (plies % 2 && !second); index; index /= 2) {
    for (int n = 0; n < TERMS; n++) mirrored[n] = n % 2 ? MODULUS - q[n] : q[n];
    multiply(p, mirrored, index % 2, 2);
    multiply(q, mirrored, 0, 2);
  }
  return p[0];
}
