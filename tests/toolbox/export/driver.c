/* Answers positions through an export. Each is its number of rows, and then those. */
#include "chomp.h"
#include <stdio.h>

int main(void) {
  static int rows[1 << 16];
  static piebase_move moves[PIEBASE_ROWS];
  for (int count; scanf("%d", &count) == 1; puts("")) {
    for (int i = 0; i < count; i++)
      if (scanf("%d", &rows[i]) != 1) return 2;
    int wins = piebase_winning_moves(rows, count, moves);
    piebase_move choice;
    int losing = piebase_is_losing(rows, count), chose = piebase_choose_move(rows, count, &choice);
    if (piebase_is_losing(rows, -1) != -1 || piebase_choose_move(rows, -1, &choice) != -1) return 3;
    if (wins == -1 && losing == -1 && chose == -1) {
      printf("invalid");
      continue;
    }
    printf("%d", wins);
    for (int i = 0; i < wins; i++) printf(" %d %d", moves[i].row, moves[i].column);
    if (chose == 1) printf(", %d, %d %d", losing, choice.row, choice.column);
    if (chose == 0) printf(", %d, none", losing);
  }
}
