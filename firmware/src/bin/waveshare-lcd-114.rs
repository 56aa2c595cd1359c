//! Waveshare Pico-LCD-1.14: 240x135, with four keys or with two keys and a stick.
#![no_std]
#![no_main]

use hanoi_firmware::{Buttons, Lcd, Pico};
use rp2040_hal::gpio::{FunctionSpi, PinState::High};

#[cortex_m_rt::entry]
fn main() -> ! {
    let (pico, pins, buses) = Pico::start();
    let lcd = Lcd {
        bus: buses.spi1,
        mosi_sck: (
            pins.gpio11.into_function::<FunctionSpi>(),
            pins.gpio10.into_function::<FunctionSpi>(),
        ),
        kilohertz: 10_000,
        cs: pins.gpio9.into_push_pull_output_in_state(High),
        dc: pins.gpio8.into_push_pull_output(),
        reset: Some(pins.gpio12.into_push_pull_output()),
        backlight: pins.gpio13.into_push_pull_output(),
        size: (135, 240),
        offset: (52, 40),
    };
    let buttons = Buttons::new()
        .left(pins.gpio15)
        .left(pins.gpio16)
        .right(pins.gpio17)
        .right(pins.gpio20)
        .ok(pins.gpio3)
        .menu(pins.gpio2);
    lcd.run(pico, buttons)
}
