//! The panic handler of every probe: one that cannot be linked.
//!
//! It calls a function that does not exist, so a probe builds only if no panic can be reached. No
//! probe has an allocator either, so it builds only if nothing in it uses `alloc`.
#![no_std]
#![allow(unsafe_code)]

#[cfg(feature = "control-alloc")]
extern crate alloc;

use core::hint::black_box;

unsafe extern "C" {
    safe fn a_panic_is_reachable() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    a_panic_is_reachable()
}

/// Makes the compiler work out `value`, though nothing reads it.
pub fn keep<T>(value: T) {
    black_box(&value);
}

/// Ends a probe.
pub fn halt() -> ! {
    loop {
        cortex_m::asm::wfi();
    }
}
