/* Answers one position a line through the exported header. */
#include "chomp.h"
#include <stdio.h>

int main(void) {
  char line[1024];
  while (fgets(line, sizeof line, stdin)) {
    int rows[512], count = 0, used;
    piebase_move moves[PIEBASE_ROWS];
    for (char *at = line; sscanf(at, "%d%n", &rows[count], &used) == 1; at += used) count++;
    int losing = piebase_is_losing(rows, count), wins = piebase_winning_moves(rows, count, moves);
    if (losing == -1 && wins == -1) {
      puts("invalid");
      continue;
    }
    printf("%c %d", losing ? 'L' : 'W', wins);
    for (int i = 0; i < wins; i++) printf(" %d %d", moves[i].row, moves[i].column);
    puts("");
  }
}
