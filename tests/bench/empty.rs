//! The least that a process can do on x86-64 Linux: the floor for the time of `pie`.

#![no_std]
#![no_main]

core::arch::global_asm!(".globl _start", "_start: mov eax, 60", "xor edi, edi", "syscall");

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
