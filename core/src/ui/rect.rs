/// Pixels from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rect {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Rect {
    pub(super) const EMPTY: Self = Self::new(0, 0, 0, 0);

    pub(super) const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self {
            left,
            top,
            right,
            bottom,
        }
    }

    /// `reach` columns either side of column `x`.
    pub(super) const fn around(x: i32, reach: i32, top: i32, bottom: i32) -> Self {
        Self::new(x - reach, top, x + reach + 1, bottom)
    }

    pub(super) const fn width(&self) -> i32 {
        self.right - self.left
    }

    pub(super) const fn height(&self) -> i32 {
        self.bottom - self.top
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    pub(super) const fn has_row(&self, y: i32) -> bool {
        self.top <= y && y < self.bottom
    }

    pub(super) const fn contains(&self, x: i32, y: i32) -> bool {
        self.has_row(y) && self.left <= x && x < self.right
    }

    pub(super) const fn with_rows(self, top: i32, bottom: i32) -> Self {
        Self::new(self.left, top, self.right, bottom)
    }

    pub(super) const fn with_columns(self, left: i32, right: i32) -> Self {
        Self::new(left, self.top, right, self.bottom)
    }

    pub(super) const fn shrunk(self, by: i32) -> Self {
        Self::new(
            self.left + by,
            self.top + by,
            self.right - by,
            self.bottom - by,
        )
    }

    /// Removes up to `height` rows from the top, and returns them.
    pub(super) fn cut_top(&mut self, height: i32) -> Self {
        let cut = self.with_rows(self.top, self.bottom.min(self.top + height));
        self.top = cut.bottom;
        cut
    }

    /// Removes up to `height` rows from the bottom, and returns them.
    pub(super) fn cut_bottom(&mut self, height: i32) -> Self {
        let cut = self.with_rows(self.top.max(self.bottom - height), self.bottom);
        self.bottom = cut.top;
        cut
    }

    /// Grows to take in `other` too.
    #[inline(never)] // Copies cost flash.
    pub(super) fn include(&mut self, other: &Self) {
        if self.is_empty() {
            *self = *other;
        } else if !other.is_empty() {
            (self.left, self.top) = (self.left.min(other.left), self.top.min(other.top));
            (self.right, self.bottom) =
                (self.right.max(other.right), self.bottom.max(other.bottom));
        }
    }

    pub(super) fn clipped_to(&self, other: &Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self::new(
            left,
            top,
            self.right.min(other.right),
            self.bottom.min(other.bottom),
        )
    }
}

/// `a / b`, or 0 where either is not positive: sizes can shrink to nothing, and must not panic.
#[inline(never)] // Copies cost flash.
pub(super) fn quotient(a: i32, b: i32) -> i32 {
    (a.max(0) as u32).checked_div(b.max(0) as u32).unwrap_or(0) as i32
}
