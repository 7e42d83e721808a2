/* EXPORT_STAMP */
#ifndef PIEBASE_CHOPSTICKS_H
#define PIEBASE_CHOPSTICKS_H

#include "parts/marks.h" /* export: if Sample */
#define PIEBASE_CHOPSTICKS_RULES EXPORT_RULES
#define PIEBASE_CHOPSTICKS_MOVES 8

#include "parts/flash.h" /* export: include */

/* A row for each pair of hands that the mover may have, and a column for each of
   the other player's: 0 1, 1 1, 0 2, 1 2, 2 2, 0 3 ... 4 4. A byte's two digits
   replace the other player's smaller and larger hand, or the mover's if 0x80 is
   added. So 0x20 takes 2 4 to 2 0, and 0x91 is the split to 1 1. */
static const unsigned char piebase_chopsticks_table[14 * 14] PIEBASE_FLASH = {
  EXPORT_REPLIES
};

/* The hands are the mover's two, then the other player's. Changes them by a best
   move, keeping that order, and returns 0. Returns -1, and changes nothing, if a
   hand is not 0 to 4 or a player is out. It keeps no state and calls no library. */
static inline int piebase_chopsticks_reply(int hands[4]) {
  unsigned char index = 0, reply;
  int *pair = hands, larger;
  for (unsigned char side = 0; side < 2; side++, pair += 2) {
    unsigned fewer = (unsigned)pair[0], more = (unsigned)pair[1];
    if (fewer > more) fewer = more, more = (unsigned)pair[0];
    if (more < 1 || more > 4) return -1;
    index = (unsigned char)(14 * index + fewer - 1);
    while (more) index = (unsigned char)(index + more--);
  }
  reply = (unsigned char)PIEBASE_LOAD(piebase_chopsticks_table + index);
  pair = reply & 0x80 ? hands : hands + 2;
  larger = pair[0] <= pair[1];
  pair[!larger] = reply >> 4 & 7;
  pair[larger] = reply & 7;
  return 0;
}

/* SDCC compiles a static inline function even if nothing calls it. */
#ifdef __SDCC
#define PIEBASE_IF_CALLED inline
#else
#define PIEBASE_IF_CALLED static inline
#endif

/* A compiler would turn a loop into a call of memcpy. */
PIEBASE_IF_CALLED void piebase_chopsticks_copy(int to[4], const int from[4]) {
  to[0] = from[0], to[1] = from[1], to[2] = from[2], to[3] = from[3];
}

/* What a move that leaves these hands is worth to its player, found by playing
   on with best replies. A win is above 0, and higher the sooner it comes. A loss
   is below 0, and lower the sooner. What outlasts the longest game is a draw. */
PIEBASE_IF_CALLED int piebase_chopsticks_worth(const int moved[4]) {
  const int longest = EXPORT_LONGEST;
  int hands[4], sign = 1;
  piebase_chopsticks_copy(hands, moved);
  for (int to_spare = longest + 1; to_spare > 0; to_spare--, sign = -sign) {
    for (int i = 0; i < 2; i++) { /* The turn passes. */
      int fingers = hands[i];
      hands[i] = hands[i + 2], hands[i + 2] = fingers;
    }
    if (piebase_chopsticks_reply(hands)) return sign * to_spare;
  }
  return 0;
}

/* Makes a move if it is legal, and returns whether it was. Moves 0 to 3 are left
   hits left, left hits right, right hits left and right hits right. Move
   4 + 5 * l + r is the split to l r. */
PIEBASE_IF_CALLED int piebase_chopsticks_play(int hands[4], int move) {
  if (move < 4) {
    int blow = hands[move >> 1], *target = hands + 2 + (move & 1);
    if (!blow || !*target) return 0;
    *target += blow;
    if (*target > 4) *target -= 5; /* export: if Rollover */
    if (*target > 4) *target = 0; /* export: if Cutoff */
    return 1;
  }
  /* export: if Splits */
  int left = 0, right = move - 4;
  while (right > 4) left++, right -= 5;
  int dropped = hands[0] + hands[1] - left - right;
  if (left + right == 0 || left == hands[0] || left == hands[1]) return 0;
  if (dropped && dropped != 5) return 0; /* export: if Wrap */
  if (dropped) return 0; /* export: if Free */
  if (dropped || !left || !right) return 0; /* export: if Live */
  if (dropped || left != right || (hands[0] && hands[1])) return 0; /* export: if Even */
  hands[0] = left, hands[1] = right;
  return 1;
  /* export: end */
  return 0; /* export: if NoSplits */
}

/* Stores the hands that each legal move leaves, still the mover's first, and
   returns their number: PIEBASE_CHOPSTICKS_MOVES at most. The best come first,
   as `piebase chopsticks` lists them. Returns -1 where a reply would. `hands`
   may be a row of `after`. */
PIEBASE_IF_CALLED int piebase_chopsticks_moves(const int hands[4], int after[][4]) {
  int before[4], next[4], worths[PIEBASE_CHOPSTICKS_MOVES], count = 0;
  piebase_chopsticks_copy(before, hands);
  piebase_chopsticks_copy(next, hands);
  if (piebase_chopsticks_reply(next)) return -1;
  for (int move = 0; move < 4 + 5 * 5; move++) {
    piebase_chopsticks_copy(next, before);
    if (!piebase_chopsticks_play(next, move)) continue;
    int worth = piebase_chopsticks_worth(next), place = count++;
    for (; place > 0 && worths[place - 1] < worth; place--) {
      worths[place] = worths[place - 1];
      piebase_chopsticks_copy(after[place], after[place - 1]);
    }
    worths[place] = worth;
    piebase_chopsticks_copy(after[place], next);
  }
  return count;
}

#elif PIEBASE_CHOPSTICKS_RULES != EXPORT_RULES
#error "another rule set's header came first; include one in each source file"
#endif
