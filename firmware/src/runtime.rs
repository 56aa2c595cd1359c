//! Stand-ins for some of the compiler's routines. `build.rs` has the linker send calls here.
//!
//! The HAL has such stand-ins too, but only together with others that call the boot ROM.
#![allow(unsafe_code)]

use cortex_m::interrupt;
use rp2040_hal::pac::SIO;

/// Nothing calls them until the link, so link-time optimisation must be told to keep them.
#[used]
static KEPT: (Divide<u32>, Divide<i32>, MoveBytes) = (divide, divide_signed, move_bytes);
type Divide<T> = extern "C" fn(T, T) -> T;
type MoveBytes = unsafe extern "C" fn(*mut u8, *const u8, usize);

/// The chip's divider takes 8 cycles. Dividing in software would take a seventh of each frame.
#[unsafe(export_name = "__wrap___aeabi_uidiv")]
extern "C" fn divide(dividend: u32, divisor: u32) -> u32 {
    // SAFETY: only this function uses the divider, which takes any numbers, and no interrupt can
    // come between the question and the answer.
    interrupt::free(|_| unsafe {
        let sio = &*SIO::PTR;
        sio.div_udividend().write(|w| w.bits(dividend));
        sio.div_udivisor().write(|w| w.bits(divisor));
        while sio.div_csr().read().ready().bit_is_clear() {}
        sio.div_quotient().read().bits()
    })
}

#[unsafe(export_name = "__wrap___aeabi_idiv")]
extern "C" fn divide_signed(dividend: i32, divisor: i32) -> i32 {
    let size = divide(dividend.unsigned_abs(), divisor.unsigned_abs()).cast_signed();
    if (dividend < 0) == (divisor < 0) {
        size
    } else {
        size.wrapping_neg()
    }
}

/// `memmove`, which is seldom called, in 40 bytes of flash instead of 1300.
#[unsafe(export_name = "__wrap___aeabi_memmove4")]
unsafe extern "C" fn move_bytes(to: *mut u8, from: *const u8, count: usize) {
    let is_forward = to.addr() < from.addr();
    for done in 0..count {
        let index = if is_forward { done } else { count - 1 - done };
        // SAFETY: the caller vouches for `count` bytes at both. Volatile, or this loop would be
        // compiled to a call to `memmove`.
        unsafe { to.add(index).write_volatile(from.add(index).read()) };
    }
}
