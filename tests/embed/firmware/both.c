/* Puts every query of both headers to some seeded positions, and sums the answers up. */
#include "chip.h"
#include "chomp.h"
#include "chopsticks.h"

static uint32_t digest = FIRST_DIGEST;

static int below(unsigned bound) {
  static uint16_t random = 936;
  random = random * 25173u + 13849;
  return (random >> 8) * bound >> 8;
}

static void note(int value) { digest = mix(digest, value); }

static void ask_chomp(void) {
  int rows[PIEBASE_ROWS], cells = PIEBASE_COLUMNS;
  piebase_move moves[PIEBASE_ROWS];
  for (int row = 0; row < PIEBASE_ROWS; row++) {
    rows[row] = cells;
    if (cells > 1) cells -= below(3);
  }
  note(piebase_is_losing(rows, PIEBASE_ROWS));
  int count = piebase_winning_moves(rows, PIEBASE_ROWS, moves);
  for (int i = 0; i < count; i++) note(moves[i].row), note(moves[i].column);
  note(piebase_choose_move(rows, PIEBASE_ROWS, moves));
  note(moves->row), note(moves->column);
}

static void ask_chopsticks(void) {
  int hands[4], after[PIEBASE_CHOPSTICKS_MOVES][4];
  for (int hand = 0; hand < 4; hand++) hands[hand] = below(5);
  int count = piebase_chopsticks_moves(hands, after);
  for (int row = 0; row < count; row++)
    for (int hand = 0; hand < 4; hand++) note(after[row][hand]);
  note(piebase_chopsticks_reply(hands));
  for (int hand = 0; hand < 4; hand++) note(hands[hand]);
}

int main(void) {
  int positions = 0;
  for (; positions < 12; positions++) ask_chomp(), ask_chopsticks();
  finish(positions, digest, 0, 0);
  return 0;
}
