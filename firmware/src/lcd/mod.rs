//! An ST7789 colour LCD on SPI.

mod link;

use core::convert::Infallible;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::OutputPin;
use embedded_hal::spi::MODE_0;
use hanoi_core::Renderer;
use mipidsi::Builder;
use mipidsi::models::ST7789;
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use rp2040_hal::fugit::HertzU32;
use rp2040_hal::spi::{Spi, SpiDevice, ValidSpiPinout};

use crate::buttons::Buttons;
use crate::defaults::FLIPPED;
use crate::pico::{Pico, SYSTEM_CLOCK};
use crate::run::run;
use link::Link;

const RESET_PULSE_MICROS: u32 = 10;
/// How long the controller ignores commands after that pulse. mipidsi adds the wait before waking.
const RESET_MICROS: u32 = 5000;

const LANDSCAPE: Rotation = if FLIPPED {
    Rotation::Deg270
} else {
    Rotation::Deg90
};

/// An LCD board's pins and panel.
pub struct Lcd<Bus, MosiSck, Cs, Dc, Reset, Backlight> {
    /// The SPI controller.
    pub bus: Bus,
    /// Its data and clock pins.
    pub mosi_sck: MosiSck,
    /// The fastest clock that the board takes.
    pub kilohertz: u32,
    /// Chip select.
    pub cs: Cs,
    /// Data or command.
    pub dc: Dc,
    /// Reset, or [`NO_RESET`].
    pub reset: Option<Reset>,
    /// The backlight, which is lit when high.
    pub backlight: Backlight,
    /// The glass's width and height, upright on the controller's 240x320 memory.
    pub size: (u16, u16),
    /// The glass's first column and row in that memory.
    pub offset: (u16, u16),
}

/// For a board whose LCD is reset by command.
pub const NO_RESET: Option<mipidsi::NoResetPin> = None;

impl<Bus, MosiSck, Cs, Dc, Reset, Backlight> Lcd<Bus, MosiSck, Cs, Dc, Reset, Backlight>
where
    Bus: SpiDevice,
    MosiSck: ValidSpiPinout<Bus>,
    Cs: OutputPin<Error = Infallible>,
    Dc: OutputPin<Error = Infallible>,
    Reset: OutputPin<Error = Infallible>,
    Backlight: OutputPin<Error = Infallible>,
{
    /// Starts the panel and runs the game on it.
    ///
    /// # Panics
    ///
    /// If the glass does not lie within the controller's memory.
    pub fn run(mut self, mut pico: Pico, buttons: Buttons) -> ! {
        if let Some(reset) = &mut self.reset {
            let Ok(()) = reset.set_low();
            pico.clock.delay_us(RESET_PULSE_MICROS);
            let Ok(()) = reset.set_high();
            pico.clock.delay_us(RESET_MICROS);
        }
        let rate = HertzU32::kHz(self.kilohertz);
        let spi = Spi::<_, _, _, 8>::new(self.bus, self.mosi_sck);
        let (bus, _) = spi
            .init(&mut pico.resets, SYSTEM_CLOCK, rate, MODE_0)
            .free();
        let builder = Builder::new(ST7789, Link::new(bus, self.cs, self.dc))
            .display_size(self.size.0, self.size.1)
            .display_offset(self.offset.0, self.offset.1)
            .orientation(Orientation::new().rotate(LANDSCAPE))
            .invert_colors(ColorInversion::Inverted);
        let Ok(display) = &mut builder.init(&mut pico.clock) else {
            panic!("the glass lies outside the controller's memory")
        };
        let mut renderer = Renderer::color();
        run(pico.clock, pico.watchdog, buttons.fixed_to_panel(), |app| {
            let Ok(()) = renderer.draw(app, display);
            // Lit only now, so that nobody sees the noise that the panel powers up with.
            let Ok(()) = self.backlight.set_high();
            true
        })
    }
}
