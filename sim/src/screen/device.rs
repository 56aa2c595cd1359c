//! A simulated panel with the core's renderer on it.

use embedded_graphics_simulator::{OutputSettings, OutputSettingsBuilder, SimulatorDisplay};
use hanoi_core::embedded_graphics::pixelcolor::Rgb565;
use hanoi_core::{App, Renderer};

use super::panel::Panel;

/// The pale blue on black of a small OLED.
const OLED_ON: Rgb565 = Rgb565::new(22, 58, 31);
const OLED_OFF: Rgb565 = Rgb565::new(0, 2, 2);

/// It has the boards' colour depth, so that it shows the very pixels that they do.
#[derive(Debug)]
pub struct Device {
    pub display: SimulatorDisplay<Rgb565>,
    pub renderer: Renderer<Rgb565>,
    pub output: OutputSettings,
}

impl Device {
    pub fn new(panel: Panel, scale: u32) -> Self {
        Self {
            display: SimulatorDisplay::new(panel.size),
            renderer: if panel.mono {
                Renderer::mono(OLED_ON, OLED_OFF)
            } else {
                Renderer::color()
            },
            output: OutputSettingsBuilder::new().scale(scale).build(),
        }
    }

    pub fn draw(&mut self, app: &App) {
        let Ok(()) = self.renderer.draw(app, &mut self.display);
    }
}
