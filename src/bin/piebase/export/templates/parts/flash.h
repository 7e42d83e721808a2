/* Some chips would copy plain constants to RAM. So PIEBASE_FLASH follows the name
   of each table, and PIEBASE_LOAD(at) reads one of its numbers, of 1, 2 or 4
   bytes. For another such chip, define them before this header. */
#ifdef __AVR__
#if defined PIEBASE_FLASH != defined PIEBASE_LOAD
#error "an AVR reads flash and RAM differently; define both PIEBASE_FLASH and PIEBASE_LOAD"
#elif !defined PIEBASE_FLASH
#include <avr/pgmspace.h>
/* The loads reach only 64 KB, so in a larger flash we name a section that is
   linked first. */
#ifdef __AVR_HAVE_ELPM__
#define PIEBASE_FLASH __attribute__((section(".progmem.gcc_piebase")))
#else
#define PIEBASE_FLASH PROGMEM
#endif
#define PIEBASE_LOAD(at) (sizeof *(at) == 1 ? pgm_read_byte(at) : pgm_read_word(at))
#endif

#elif defined ESP8266
#ifndef PIEBASE_FLASH
#define PIEBASE_FLASH __attribute__((section(".irom.text")))
#endif
#ifndef PIEBASE_LOAD
/* Its flash gives only whole, aligned words. `volatile` keeps the load that wide. */
static inline unsigned piebase_load(const void *at, unsigned bytes) {
  unsigned before = (__UINTPTR_TYPE__)at % 4;
  unsigned word = *(const volatile unsigned *)((__UINTPTR_TYPE__)at - before);
  return word >> 8 * before & ~0u >> 8 * (4 - bytes);
}
#define PIEBASE_LOAD(at) piebase_load(at, sizeof *(at))
#endif
#endif

#ifndef PIEBASE_FLASH
#define PIEBASE_FLASH
#endif
#ifndef PIEBASE_LOAD
#define PIEBASE_LOAD(at) (*(at))
#endif
