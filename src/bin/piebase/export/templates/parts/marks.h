/* A sample for each mark, so that the templates compile as they stand. No export holds this. */
#define EXPORT_ROWS 1
#define EXPORT_COLUMNS 1
#define EXPORT_LINES 1
#define EXPORT_KEY unsigned
#define EXPORT_LENGTH unsigned char
#define EXPORT_LETTERS "b"
#define EXPORT_BYTES 2, 225
#define EXPORT_BITS 1
#define EXPORT_PAGES 0
#define EXPORT_START unsigned char
#define EXPORT_OFFSET int
#define EXPORT_INPUT "pie.in"
#define EXPORT_OUTPUT "pie.out"
#define EXPORT_LONG_SIDE 1
#define EXPORT_SET_BYTES 1
#define EXPORT_KEYS 1
#define EXPORT_NUMBER int
#define EXPORT_MAX_Kull 1
#define EXPORT_TERMS 1
#define EXPORT_REPLIES 0x00
#define EXPORT_RULES 1
#define EXPORT_LONGEST 1
