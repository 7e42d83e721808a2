#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reports that what is being read does not fit, and exits. */
static void refuse(void);

static void need(int ok) {
  if (!ok) refuse();
}

/* A whole file, and what is left of it. */
typedef struct { unsigned char *start, *rest, *end; } contents;
static contents input, *file = &input;
#define next peek(0)

static int peek(int at) { return at < file->end - file->rest ? file->rest[at] : EOF; }
static int take(void) { return *file->rest++; }

/* Returns 0 if it cannot, and stops once it has over `most` bytes. */
static int load(contents *into, FILE *from, size_t most) {
  size_t size = 0, room = 1 << 15;
  do {
    room = room > most / 2 ? most + 1 : 2 * room;
    if (!from || !(into->start = (unsigned char *)realloc(into->start, room))) return 0;
    size += fread(into->start + size, 1, room - size, from);
  } while (size == room && size <= most);
  into->rest = into->start, into->end = into->start + size;
  return !ferror(from);
}

