//! Time. A tick interrupt samples the buttons and paces the frames; in between, the chip sleeps.

use core::sync::atomic::{AtomicBool, Ordering};
use core::time::Duration;

use cortex_m::asm::wfe;
use cortex_m::peripheral::{SYST, syst::SystClkSource};
use cortex_m_rt::exception;
use embedded_hal::delay::DelayNs;
use rp2040_hal::Timer;

use crate::buttons;
use crate::pico::SYSTEM_CLOCK;

pub const FRAMES_A_SECOND: u32 = 60;
const TICKS_A_FRAME: u32 = 8;
const TICKS_A_SECOND: u32 = FRAMES_A_SECOND * TICKS_A_FRAME;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_A_SECOND as u64);

static FRAME_IS_DUE: AtomicBool = AtomicBool::new(false);

#[exception]
fn SysTick() {
    static mut TICKS: u32 = 0;

    buttons::sample(TICK);
    *TICKS = (*TICKS + 1) % TICKS_A_FRAME;
    if *TICKS == 0 {
        FRAME_IS_DUE.store(true, Ordering::Relaxed);
    }
}

/// The microsecond timer. Its count wraps every 71 minutes, so only differences are ever used,
/// and the watchdog sees to it that none is more than seconds long.
#[derive(Clone, Copy)]
pub struct Clock(Timer);

impl Clock {
    pub fn start(timer: Timer, mut tick: SYST) -> Self {
        tick.set_clock_source(SystClkSource::Core);
        tick.set_reload(SYSTEM_CLOCK.to_Hz() / TICKS_A_SECOND - 1);
        tick.clear_current();
        tick.enable_interrupt();
        tick.enable_counter();
        Self(timer)
    }

    pub fn now(self) -> u32 {
        self.0.get_counter_low()
    }

    pub fn micros_since(self, earlier: u32) -> u32 {
        self.now().wrapping_sub(earlier)
    }

    /// Returns at once if the last frame ran late.
    pub fn sleep_until_next_frame(self) {
        // Unlike WFI, WFE does not sleep through a tick that came just after the check.
        while !FRAME_IS_DUE.load(Ordering::Relaxed) {
            wfe();
        }
        FRAME_IS_DUE.store(false, Ordering::Relaxed);
    }
}

/// Sleeps, so a delay runs on to the next tick.
impl DelayNs for Clock {
    fn delay_ns(&mut self, nanos: u32) {
        self.delay_us(nanos.div_ceil(1000));
    }

    fn delay_us(&mut self, micros: u32) {
        let start = self.now();
        while self.micros_since(start) <= micros {
            wfe();
        }
    }
}
