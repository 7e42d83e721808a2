/* What a test program needs of its chip: a serial line, a clock, its stack and a way to stop. */
#include <stdint.h>

#if defined __AVR__
#include <avr/io.h>
#include <avr/sleep.h>

/* The clock counts microseconds at 16 MHz, for 32 ms. */
static inline void start_clock(void) { TCCR1B = 1 << CS11, TCNT1 = 0, TIFR1 = 1 << TOV1; }
static inline uint32_t read_clock(void) { return TIFR1 & 1 << TOV1 ? UINT32_MAX : TCNT1 / 2; }
static void put(char c) {
  UCSR0B = 1 << TXEN0;
  loop_until_bit_is_set(UCSR0A, UDRE0);
  UDR0 = c;
}
static void stop(void) { sleep_mode(); }
#define STACK_TOP(top) top = (uint8_t *)SP + 1
#define PAINTED 256

#elif defined __thumb__
/* The nRF51's first timer, at 16 MHz. QEMU is told to take 1,024 ns for each instruction, so the
   clock counts instructions. */
#define TIMER(offset) (*(volatile uint32_t *)(0x40008000 + offset))
enum { START = 0x000, CLEAR = 0x00C, CAPTURE = 0x040, WIDTH = 0x508, SCALE = 0x510, READ = 0x540 };
static void start_clock(void) { TIMER(WIDTH) = 3, TIMER(SCALE) = 0, TIMER(START) = TIMER(CLEAR) = 1; }
static uint32_t read_clock(void) { return TIMER(CAPTURE) = 1, (TIMER(READ) >> 4) * 125 >> 7; }

static void call_host(int operation, uintptr_t argument) {
  register int r0 __asm__("r0") = operation;
  register uintptr_t r1 __asm__("r1") = argument;
  __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
}
static void put(char c) { call_host(0x03, (uintptr_t)&c); }
static void stop(void) { call_host(0x18, 0x20026); }
#define STACK_TOP(top) __asm__ volatile("mov %0, sp" : "=r"(top) : : "memory")
#define PAINTED 4096

#else
#ifdef __SDCC
/* uCsim takes commands at the address that it is given: `p` prints a letter, and `s` stops. */
#ifdef __SDCC_mcs51
#define SIMULATOR (*(volatile __xdata char *)0x7FFF)
#else
#define SIMULATOR (*(volatile char *)0x7FFF)
#endif
static void put(char c) { SIMULATOR = 'p', SIMULATOR = c; }
static void stop(void) { SIMULATOR = 's'; }
#elif defined __xtensa__
/* QEMU runs it as a Linux program, for which call 13 is `write` and 118 is `exit`. */
static void call_host(int number, int first, const void *second, int third) {
  register int a2 __asm__("a2") = number, a6 __asm__("a6") = first, a4 __asm__("a4") = third;
  register const void *a3 __asm__("a3") = second;
  __asm__ volatile("syscall" : "+r"(a2) : "r"(a6), "r"(a3), "r"(a4) : "memory");
}
static void put(char c) { call_host(13, 1, &c, 1); }
static void stop(void) { call_host(118, 0, 0, 0); }
#else
#include <stdio.h>
static void put(char c) { putchar(c); }
static void stop(void) {}
#endif
#define start_clock()
#define read_clock() 0
#define STACK_TOP(top) top = 0
#define PAINTED 0
#endif

/* Runs a statement, and raises `time` and `stack` to what it took. Nothing lives below the stack
   pointer, since no interrupt is enabled. */
#define MEASURE(statement, time, stack) do { \
  volatile uint8_t *top; \
  uint32_t depth = PAINTED, taken; \
  STACK_TOP(top); \
  for (int i = PAINTED; i > 0; i--) top[-i] = 0xA5; \
  start_clock(); \
  statement; \
  taken = read_clock(); \
  while (depth && *(top - depth) == 0xA5) depth--; \
  if (taken > time) time = taken; \
  if (depth > stack) stack = depth; \
} while (0)

/* A step of the FNV-1a hash. */
#define FIRST_DIGEST 0x811C9DC5
static uint32_t mix(uint32_t digest, int value) { return (digest ^ (uint8_t)value) * 0x01000193; }

static void print(const char *name, uint32_t value) {
  while (*name) put(*name++);
  for (int shift = 28; shift >= 0; shift -= 4) put("0123456789abcdef"[value >> shift & 15]);
  put('\n');
}

static void finish(uint32_t positions, uint32_t digest, uint32_t time, uint32_t stack) {
  print("positions 0x", positions);
  print("digest 0x", digest);
  print("time 0x", time);
  print("stack 0x", stack);
  stop();
}
