//! Waveshare Pico-LCD-1.3: 240x240, with four keys and a stick.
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
        size: (240, 240),
        offset: (0, 0),
    };
    let buttons = Buttons::new()
        .left(pins.gpio19)
        .left(pins.gpio16)
        .left(pins.gpio2)
        .right(pins.gpio21)
        .right(pins.gpio20)
        .right(pins.gpio18)
        .ok(pins.gpio15)
        .ok(pins.gpio3)
        .menu(pins.gpio17);
    lcd.run(pico, buttons)
}
