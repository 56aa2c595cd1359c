//! The only file that knows embedded-graphics.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{DrawTarget, PixelColor, Point, RawData, Size};
use embedded_graphics::primitives::Rectangle;

use super::layout::Screen;
use super::pointing::input_at;
use super::rect::Rect;
use super::repaint::repaint;
use super::theme::Ink;
use crate::app::scene::Scene;
use crate::app::{App, Input, Pointer};

/// The most pixels a side that are drawn on, which keeps the geometry far from overflow.
const LONGEST_SIDE: i32 = 8192;

/// Draws an [`App`] on any [`DrawTarget`], with no framebuffer and no flicker.
///
/// It remembers what it drew, and writes only what has changed since, each pixel at most once.
/// So it must be the only one to draw in its area: call [`invalidate`](Self::invalidate) after
/// anything else has.
///
/// ```
/// use hanoi_core::embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor};
/// use hanoi_core::{App, Renderer};
///
/// let mut display = MockDisplay::new();
/// let mut renderer = Renderer::mono(BinaryColor::On, BinaryColor::Off);
/// let app = App::default();
/// renderer.draw(&app, &mut display)?;
/// // The mock refuses a second write to any pixel: nothing changed, so nothing is written.
/// renderer.draw(&app, &mut display)?;
/// # Ok::<(), core::convert::Infallible>(())
/// ```
#[derive(Clone, Debug)]
pub struct Renderer<C> {
    colors: Colors<C>,
    area: Option<Rectangle>,
    /// What was last drawn, and where.
    shown: Option<(Scene, Rect)>,
    /// Whether all of that is still on the display.
    is_intact: bool,
}

#[derive(Clone, Copy, Debug)]
enum Colors<C> {
    Mono { on: C, off: C },
    Full(fn(Ink) -> C),
}

impl<C: PixelColor> Renderer<C> {
    /// A renderer in full colour, for RGB and grey displays. With one bit a pixel it draws as
    /// [`mono`](Self::mono) does.
    pub const fn color() -> Self
    where
        C: From<Rgb888>,
    {
        Self::with_colors(Colors::Full(|ink| {
            let [red, green, blue] = ink.rgb();
            Rgb888::new(red, green, blue).into()
        }))
    }

    /// A renderer in two colours, of any type: shapes and text are `on`, and the rest is `off`.
    pub const fn mono(on: C, off: C) -> Self {
        Self::with_colors(Colors::Mono { on, off })
    }

    const fn with_colors(colors: Colors<C>) -> Self {
        Self {
            colors,
            area: None,
            shown: None,
            is_intact: false,
        }
    }

    /// Keeps to `area`, or to as much of it as is on the display, instead of taking all of it.
    #[must_use]
    pub const fn with_area(self, area: Rectangle) -> Self {
        let area = Some(area);
        Self { area, ..self }
    }

    /// Makes the next [`draw`](Self::draw) repaint everything.
    pub fn invalidate(&mut self) {
        self.is_intact = false;
    }

    /// Brings the display up to date with `app`, by calls to `fill_contiguous` alone.
    ///
    /// # Errors
    ///
    /// The display's first error. The next call repaints everything.
    pub fn draw<D: DrawTarget<Color = C>>(
        &mut self,
        app: &App,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let bounds = rect_of(display.bounding_box());
        let mut area = self
            .area
            .map_or(bounds, |area| rect_of(area).clipped_to(&bounds));
        area.right = area.right.min(area.left.saturating_add(LONGEST_SIDE));
        area.bottom = area.bottom.min(area.top.saturating_add(LONGEST_SIDE));

        let scene = app.scene();
        let old = self
            .shown
            .as_ref()
            .filter(|shown| self.is_intact && shown.1 == area)
            .map(|shown| &shown.0);
        if area.is_empty() || old == Some(&scene) {
            return Ok(());
        }
        let (colors, mut result) = (self.colors, Ok(()));
        let sent = repaint(self.screen(&area), old, &scene, &mut |window, pixels| {
            let corner = Point::new(area.left + window.left, area.top + window.top);
            let size = Size::new(window.width() as u32, window.height() as u32);
            // Neighbours mostly share an ink, so the last colour is kept.
            let mut last = (Ink::BACKDROP, colors.of(Ink::BACKDROP));
            let pixels = pixels.map(|ink| {
                if ink != last.0 {
                    last = (ink, colors.of(ink));
                }
                last.1
            });
            result = display.fill_contiguous(&Rectangle::new(corner, size), pixels);
            result.as_ref().ok().copied()
        });
        (self.shown, self.is_intact) = (Some((scene, area)), sent.is_some());
        result
    }

    /// The input for a mouse or a finger at `point` of the display, as it was last drawn.
    ///
    /// It is `None` outside the picture and before the first [`draw`](Self::draw).
    pub fn input_at(&self, point: Point, pointer: Pointer) -> Option<Input> {
        let (scene, area) = self
            .shown
            .as_ref()
            .filter(|shown| shown.1.contains(point.x, point.y))?;
        let (x, y) = (point.x - area.left, point.y - area.top);
        input_at(x, y, pointer, scene, self.screen(area))
    }

    fn screen(&self, area: &Rect) -> Screen {
        Screen {
            width: area.width(),
            height: area.height(),
            mono: matches!(self.colors, Colors::Mono { .. }) || C::Raw::BITS_PER_PIXEL == 1,
        }
    }
}

impl<C> Colors<C> {
    fn of(self, ink: Ink) -> C {
        match self {
            Self::Mono { on, .. } if ink.is_lit() => on,
            Self::Mono { off, .. } => off,
            Self::Full(convert) => convert(ink),
        }
    }
}

fn rect_of(Rectangle { top_left, size }: Rectangle) -> Rect {
    let right = top_left.x.saturating_add_unsigned(size.width);
    Rect::new(
        top_left.x,
        top_left.y,
        right,
        top_left.y.saturating_add_unsigned(size.height),
    )
}
