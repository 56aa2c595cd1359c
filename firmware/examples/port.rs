//! The whole game on any colour display, four buttons and a microsecond counter.
#![no_std]

use core::time::Duration;
use embedded_hal::digital::InputPin;
use hanoi_core::embedded_graphics::{pixelcolor::Rgb565, prelude::DrawTarget};
use hanoi_core::{App, Button, Input, Renderer};

/// `pins` are Left, Right, OK and Menu, low while pressed. `micros` may wrap.
pub fn run<D>(display: &mut D, mut pins: [impl InputPin; 4], micros: impl Fn() -> u32) -> !
where
    D: DrawTarget<Color = Rgb565>,
{
    let mut app = App::default();
    let mut renderer = Renderer::color();
    let mut buttons = [Input::Left, Input::Right, Input::Ok, Input::Menu].map(Button::new);
    let mut before = micros();
    loop {
        let now = micros();
        let elapsed = Duration::from_micros(now.wrapping_sub(before).into());
        before = now;
        app.advance(elapsed);
        for (button, pin) in buttons.iter_mut().zip(&mut pins) {
            if let Some(input) = button.update(pin.is_low().unwrap_or(false), elapsed) {
                app.handle(input);
            }
        }
        // After an error, the next call repaints everything.
        let _ = renderer.draw(&app, display);
    }
}
