//! Pimoroni Pico Display Pack: 240x135.
#![no_std]
#![no_main]

use hanoi_firmware::{Buttons, Lcd, NO_RESET, Pico};
use rp2040_hal::gpio::{FunctionSpi, PinState::High};

#[cortex_m_rt::entry]
fn main() -> ! {
    let (pico, pins, buses) = Pico::start();
    // The RGB LED glows unless its pins are high.
    pins.gpio6.into_push_pull_output_in_state(High);
    pins.gpio7.into_push_pull_output_in_state(High);
    pins.gpio8.into_push_pull_output_in_state(High);
    let lcd = Lcd {
        bus: buses.spi0,
        mosi_sck: (
            pins.gpio19.into_function::<FunctionSpi>(),
            pins.gpio18.into_function::<FunctionSpi>(),
        ),
        kilohertz: 62_500,
        cs: pins.gpio17.into_push_pull_output_in_state(High),
        dc: pins.gpio16.into_push_pull_output(),
        reset: NO_RESET,
        backlight: pins.gpio20.into_push_pull_output(),
        size: (135, 240),
        offset: (52, 40),
    };
    let buttons = Buttons::new()
        .left(pins.gpio13)
        .right(pins.gpio15)
        .ok(pins.gpio14)
        .menu(pins.gpio12);
    lcd.run(pico, buttons)
}
