/* export: if Height */
/* How many of the lengths are over j. */
static int height(const int *lengths, int count, int j) {
  int over = 0;
  for (int i = 0; i < count; i++) over += lengths[i] > j;
  return over;
}

/* export: end */
