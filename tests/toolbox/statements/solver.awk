# Chomp by plain search, with nothing of piebase. A position is its rows with spaces between.

function bite(position, row, column,    rows, count, i, left) {
  count = split(position, rows, " ")
  for (i = 1; i <= count; i++)
    left = left (i > 1 ? " " : "") (i >= row && rows[i] >= column ? column - 1 : rows[i])
  return left
}

# The last winning move as "row column", or "" if there is none.
function win(position,    rows, count, i, j, found) {
  if (position in memo) return memo[position]
  count = split(position, rows, " ")
  for (i = 1; i <= count; i++)
    for (j = 1; j <= rows[i]; j++)
      if (i + j > 2 && win(bite(position, i, j)) == "") found = i " " j
  return memo[position] = found
}

function full(m, n,    position) {
  for (position = n; --m > 0;) position = position " " n
  return position
}
