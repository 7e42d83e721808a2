//! A Cortex-M0 program that answers every position, and reports through semihosting.
//!
//! Without the feature `query` it is the same program less the library, to weigh that against.

#![no_std]
#![no_main]

#[cfg_attr(not(feature = "query"), allow(dead_code))]
mod digest;

use core::{arch::asm, hint::black_box};

const PRINT_CHARACTER: usize = 0x03;
const EXIT: usize = 0x18;
const FINISHED: usize = 0x2_0026;

/// Fills the free stack before a query, to show afterwards how deep that went.
const PAINT: usize = 0xA5C3_5A3C;
const PAINTED_WORDS: usize = 256;

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    #[cfg(feature = "query")]
    let query = digest::query;
    #[cfg(not(feature = "query"))]
    let query = |_: &_, _: &mut dyn FnMut(_)| {};
    let query: fn(&[u16; 9], &mut dyn FnMut(_)) = black_box(query);

    let mut deepest = 0;
    let (positions, digest) = digest::digest(|rows, take| {
        let top: *mut usize;
        // SAFETY: nothing lives below the stack pointer, and no interrupt is enabled.
        let untouched = unsafe {
            asm!("mov {}, sp", out(reg) top);
            let bottom = top.sub(PAINTED_WORDS);
            (0..PAINTED_WORDS).for_each(|word| bottom.add(word).write_volatile(PAINT));
            query(rows, take);
            let mut word = 0;
            while word < PAINTED_WORDS && bottom.add(word).read_volatile() == PAINT {
                word += 1;
            }
            word
        };
        deepest = deepest.max(4 * (PAINTED_WORDS - untouched) as u32);
    });
    for (name, value) in [("stack 0x", deepest), ("positions 0x", positions), ("digest 0x", digest)]
    {
        let digits =
            (0..8).rev().map(|digit| b"0123456789abcdef"[(value >> (4 * digit)) as usize % 16]);
        name.bytes().for_each(print);
        digits.for_each(print);
        print(b'\n');
    }
    loop {
        call_host(EXIT, FINISHED);
    }
}

fn print(byte: u8) {
    call_host(PRINT_CHARACTER, &raw const byte as usize);
}

fn call_host(operation: usize, argument: usize) {
    // SAFETY: the host reads at most the one byte that the argument points to.
    unsafe { asm!("bkpt 0xAB", inout("r0") operation => _, in("r1") argument) }
}

/// The program links only if the optimizer has shown that nothing in it can panic.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_possible() -> !;
    }
    a_panic_is_possible()
}
