//! A copy of the panel's memory, which is written eight rows to a byte and cannot be read back.
//!
//! The ssd1306 crate's own buffer sends one box around all that changed. This one keeps a span for
//! each page, so a counter far from the moving disk costs only its own bytes.

use core::convert::Infallible;
use core::mem;

use hanoi_core::embedded_graphics::pixelcolor::BinaryColor;
use hanoi_core::embedded_graphics::prelude::*;

const WIDTH: u8 = 128;
const PAGES: usize = 8;
pub const PAGE_HEIGHT: u8 = 8;

pub struct Pages([Page; PAGES]);

pub struct Page {
    columns: [u8; WIDTH as usize],
    /// The columns that the panel has yet to get are `stale_from..stale_to`.
    stale_from: u8,
    stale_to: u8,
}

impl Pages {
    pub const BLANK: Self = Self([Page::BLANK; PAGES]);

    pub fn mark_all_stale(&mut self) {
        for page in &mut self.0 {
            (page.stale_from, page.stale_to) = (0, WIDTH);
        }
    }

    /// The top left corner and the bytes of each stale span, which then counts as sent.
    pub fn take_stale(&mut self) -> impl Iterator<Item = ((u8, u8), &[u8])> {
        self.0.iter_mut().enumerate().filter_map(|(index, page)| {
            let (from, to) = (page.stale_from, mem::take(&mut page.stale_to));
            let bytes = page.columns.get(from.into()..to.into())?;
            (to > 0).then_some(((from, index as u8 * PAGE_HEIGHT), bytes))
        })
    }

    fn set(&mut self, Pixel(point, color): Pixel<BinaryColor>) -> Option<()> {
        let (x, y) = (point.x as usize, point.y as usize);
        let page = self.0.get_mut(y / usize::from(PAGE_HEIGHT))?;
        let column = page.columns.get_mut(x)?;
        let bit = 1 << (y % usize::from(PAGE_HEIGHT));
        if (*column & bit != 0) != color.is_on() {
            *column ^= bit;
            page.mark_stale(x as u8);
        }
        Some(())
    }
}

impl Page {
    const BLANK: Self = Self {
        columns: [0; WIDTH as usize],
        stale_from: 0,
        stale_to: 0,
    };

    fn mark_stale(&mut self, column: u8) {
        if self.stale_to == 0 || column < self.stale_from {
            self.stale_from = column;
        }
        self.stale_to = self.stale_to.max(column + 1);
    }
}

impl OriginDimensions for Pages {
    fn size(&self) -> Size {
        Size::new(WIDTH.into(), PAGES as u32 * u32::from(PAGE_HEIGHT))
    }
}

impl DrawTarget for Pages {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for pixel in pixels {
            self.set(pixel);
        }
        Ok(())
    }
}
