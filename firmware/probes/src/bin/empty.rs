//! A program that does nothing: the baseline for the flash that `solver` takes.
#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    hanoi_probes::halt()
}
