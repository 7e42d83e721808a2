/* An AVR would copy plain constants to RAM. The loads reach only 64 KB, so in a
   larger flash we name a section that is linked first. */
#ifndef PIEBASE_FLASH
#ifdef __AVR__
#include <avr/pgmspace.h>
#ifdef __AVR_HAVE_ELPM__
#define PIEBASE_FLASH __attribute__((section(".progmem.gcc_piebase")))
#else
#define PIEBASE_FLASH PROGMEM
#endif
#define PIEBASE_LOAD(at) (sizeof *(at) == 1 ? pgm_read_byte(at) : pgm_read_word(at))
#else
#define PIEBASE_FLASH
#define PIEBASE_LOAD(at) (*(at))
#endif
#endif
