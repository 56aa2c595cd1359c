//! The loop that every board runs.

use core::mem;
use core::time::Duration;

use hanoi_core::App;
use rp2040_hal::Watchdog;

use crate::buttons::{self, Buttons};
use crate::clock::Clock;
use crate::defaults::SETTINGS;

/// Runs the game for ever.
///
/// `show` brings the picture up to date and returns whether anyone can see it. While nobody can,
/// the game waits and presses are dropped.
pub fn run(
    clock: Clock,
    watchdog: Watchdog,
    buttons: Buttons,
    mut show: impl FnMut(&App) -> bool,
) -> ! {
    let mut app = new_app();
    let mut is_seeded = false;
    buttons.listen();
    let mut last_frame = clock.now();
    loop {
        let is_visible = show(&app);
        clock.sleep_until_next_frame();
        watchdog.feed();

        let micros = clock.micros_since(last_frame);
        last_frame = last_frame.wrapping_add(micros);
        if !is_visible {
            while buttons::next_press().is_some() {}
            continue;
        }
        app.advance(Duration::from_micros(micros.into()));
        while let Some(input) = buttons::next_press() {
            // When a person first presses is the only chance in the system.
            if !mem::replace(&mut is_seeded, true) {
                app.reseed(last_frame);
            }
            app.handle(input);
        }
    }
}

/// Not inlined, so that the stack gets back what it takes to build one.
#[inline(never)]
fn new_app() -> App {
    App::new(&SETTINGS).unwrap_or_else(|_| unreachable!("build.rs checks the settings"))
}
