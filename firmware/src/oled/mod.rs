//! A 128x64 SSD1306 OLED on I2C, which may come and go.

mod link;
mod pages;

use display_interface::DisplayError;
use embedded_hal::digital::{OutputPin, PinState};
use hanoi_core::Renderer;
use hanoi_core::embedded_graphics::pixelcolor::BinaryColor;
use rp2040_hal::gpio::{FunctionI2c, Pin, PinId, PullUp};
use rp2040_hal::i2c::{ValidPinIdScl, ValidPinIdSda};
use rp2040_hal::pac::I2C0;
use ssd1306::Ssd1306;
use ssd1306::command::AddrMode;
use ssd1306::mode::BasicMode;
use ssd1306::prelude::{DisplayRotation, DisplaySize128x64};

use crate::buttons::Buttons;
use crate::clock::FRAMES_A_SECOND;
use crate::defaults::FLIPPED;
use crate::pico::Pico;
use crate::run::run;
use link::Link;
use pages::{PAGE_HEIGHT, Pages};

/// A panel must answer for 100 ms before it is set up: its supply and its plug have then settled.
const SETTLING_FRAMES: u32 = FRAMES_A_SECOND / 10;
/// The LED blinks twice a second.
const BLINK_FRAMES: u32 = FRAMES_A_SECOND / 2;

const ROTATION: DisplayRotation = if FLIPPED {
    DisplayRotation::Rotate180
} else {
    DisplayRotation::Rotate0
};

type Driver = Ssd1306<Link, DisplaySize128x64, BasicMode>;

/// An OLED board's pins.
pub struct Oled<Sda: PinId, Scl: PinId, Led> {
    /// The I2C controller.
    pub bus: I2C0,
    /// Its data pin.
    pub sda: Pin<Sda, FunctionI2c, PullUp>,
    /// Its clock pin.
    pub scl: Pin<Scl, FunctionI2c, PullUp>,
    /// Blinks while no panel answers.
    pub led: Led,
}

impl<Sda, Scl, Led> Oled<Sda, Scl, Led>
where
    Sda: PinId + ValidPinIdSda<I2C0>,
    Scl: PinId + ValidPinIdScl<I2C0>,
    Led: OutputPin<Error = core::convert::Infallible>,
{
    /// Runs the game, on the panel whenever there is one.
    pub fn run(mut self, pico: Pico, buttons: Buttons) -> ! {
        let (sda, scl) = (self.sda.into_dyn_pin(), self.scl.into_dyn_pin());
        let link = Link::new(self.bus, sda, scl, pico.resets, pico.clock);
        let mut driver = Ssd1306::new(link, DisplaySize128x64, ROTATION);
        let mut pages = Pages::BLANK;
        let mut renderer = Renderer::mono(BinaryColor::On, BinaryColor::Off);
        let mut state = State::Missing { frames: 0 };
        run(pico.clock, pico.watchdog, buttons, |app| {
            let Ok(()) = renderer.draw(app, &mut pages);
            state = state.serve(&mut driver, &mut pages);
            let is_lit = matches!(state, State::Missing { frames } if frames >= BLINK_FRAMES / 2);
            let Ok(()) = self.led.set_state(PinState::from(is_lit));
            matches!(state, State::Showing)
        })
    }
}

#[derive(Clone, Copy)]
enum State {
    Missing { frames: u32 },
    Settling { frames: u32 },
    Showing,
}

impl State {
    /// One frame's traffic. There always is some, so that a panel that has gone is missed at once.
    fn serve(self, driver: &mut Driver, pages: &mut Pages) -> Self {
        let next = match self {
            Self::Missing { .. } => settle(driver, 0),
            Self::Settling { frames } if frames < SETTLING_FRAMES => settle(driver, frames + 1),
            Self::Settling { .. } => set_up(driver, pages).and_then(|()| show(driver, pages)),
            Self::Showing => show(driver, pages),
        };
        next.unwrap_or(Self::Missing {
            frames: match self {
                Self::Missing { frames } if frames + 1 < BLINK_FRAMES => frames + 1,
                _ => 0,
            },
        })
    }
}

fn settle(driver: &mut Driver, frames: u32) -> Result<State, DisplayError> {
    driver.set_display_on(false)?;
    Ok(State::Settling { frames })
}

/// Leaves the panel dark, because its memory is noise until it has been painted.
fn set_up(driver: &mut Driver, pages: &mut Pages) -> Result<(), DisplayError> {
    pages.mark_all_stale();
    driver.init_with_addr_mode(AddrMode::Horizontal)?;
    driver.set_display_on(false)
}

fn show(driver: &mut Driver, pages: &mut Pages) -> Result<State, DisplayError> {
    for ((x, y), bytes) in pages.take_stale() {
        driver.set_draw_area((x, y), (x + bytes.len() as u8, y + PAGE_HEIGHT))?;
        driver.draw(bytes)?;
    }
    driver.set_display_on(true)?;
    Ok(State::Showing)
}
