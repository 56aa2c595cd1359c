//! A 128x64 SSD1306 OLED module on I2C, with four optional buttons.
#![no_std]
#![no_main]

use hanoi_firmware::{Buttons, Oled, Pico};

#[cortex_m_rt::entry]
fn main() -> ! {
    let (pico, pins, buses) = Pico::start();
    let oled = Oled {
        bus: buses.i2c0,
        sda: pins.gpio4.reconfigure(),
        scl: pins.gpio5.reconfigure(),
        led: pins.gpio25.into_push_pull_output(),
    };
    let buttons = Buttons::new()
        .left(pins.gpio13)
        .right(pins.gpio15)
        .ok(pins.gpio14)
        .menu(pins.gpio12);
    oled.run(pico, buttons)
}
