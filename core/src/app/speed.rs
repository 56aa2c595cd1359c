use core::fmt;
use core::str::FromStr;

/// How fast the disks move by themselves: from one move in 4 s to 2^59 moves a second, at which
/// 64 disks take 32 s. It is kept to the nearest quarter of a move a second.
///
/// It parses from moves a second, such as `2` or `0.5`, or from `max`.
///
/// ```
/// use hanoi_core::Speed;
///
/// assert_eq!("0.25".parse(), Ok(Speed::MIN));
/// assert_eq!(Speed::new(1, 4), Some(Speed::MIN));
/// assert_eq!(Speed::new(1, 5), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Speed {
    /// Quarters of a move a second.
    quarters: u64,
}

impl Speed {
    /// One move in 4 s.
    pub const MIN: Self = Self { quarters: 1 };
    /// 2^59 moves a second.
    pub const MAX: Self = Self::per_second(1 << 59);

    /// `moves` moves in `seconds` seconds, if that is between [`Self::MIN`] and [`Self::MAX`].
    pub const fn new(moves: u64, seconds: u64) -> Option<Self> {
        let (quarters, seconds) = (moves as u128 * 4, seconds as u128);
        if seconds == 0 || quarters < seconds || quarters > seconds * Self::MAX.quarters as u128 {
            return None;
        }
        let quarters = ((quarters + seconds / 2) / seconds) as u64;
        Some(Self { quarters })
    }

    pub(super) const fn per_second(moves: u64) -> Self {
        Self {
            quarters: moves * 4,
        }
    }

    /// Whole moves a second, and the quarters left over.
    pub(crate) const fn whole_and_quarters(self) -> (u64, u64) {
        (self.quarters / 4, self.quarters % 4)
    }

    /// The next power of two up or down, within the limits.
    pub(super) fn doubled_or_halved(self, faster: bool) -> Self {
        let mut quarters = Self::MIN.quarters;
        let bound = match faster {
            true => self.quarters + 1,
            false => self.quarters.div_ceil(2),
        };
        while quarters < bound.min(Self::MAX.quarters) {
            quarters *= 2;
        }
        Self { quarters }
    }

    /// Whether a move lasts a frame or more, so that its flight can be shown.
    pub(super) fn shows_flight(self) -> bool {
        self <= Self::per_second(60)
    }
}

/// How far one move has got. No time is lost to rounding, so a clock made of it keeps time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Phase(u32);

impl Phase {
    /// The microseconds that a move takes at [`Speed::MIN`].
    const WHOLE: u32 = 4_000_000;
    pub(super) const START: Self = Self(0);
    pub(super) const ALMOST_DONE: Self = Self(Self::WHOLE - 1);

    /// Goes on for `micros`, and returns how many moves ended meanwhile.
    #[inline(never)] // Copies cost flash.
    pub(super) fn advance(&mut self, speed: Speed, micros: u32) -> u64 {
        let (whole, micros) = (u64::from(Self::WHOLE), u64::from(micros));
        let total = u64::from(self.0) + speed.quarters % whole * micros;
        self.0 = (total % whole) as u32;
        (speed.quarters / whole)
            .saturating_mul(micros)
            .saturating_add(total / whole)
    }

    /// The same moment, seen by the move that takes this one back.
    pub(super) fn reversed(self) -> Self {
        Self(Self::ALMOST_DONE.0 - self.0)
    }

    pub(super) fn per_mille(self) -> i32 {
        (self.0 / (Self::WHOLE / 1000)) as i32
    }
}

/// The text is not a [`Speed`]. Give moves a second, from `0.25` to 2^59, or `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseSpeedError;

impl fmt::Display for ParseSpeedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = Speed::MAX.whole_and_quarters().0;
        write!(f, "a speed is moves a second, from 0.25 to {most}, or max")
    }
}

impl core::error::Error for ParseSpeedError {}

impl FromStr for Speed {
    type Err = ParseSpeedError;

    fn from_str(text: &str) -> Result<Self, ParseSpeedError> {
        if text == "max" {
            return Ok(Self::MAX);
        }
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let fraction = fraction.trim_end_matches('0');
        let moves = whole
            .chars()
            .chain(fraction.chars())
            .try_fold(0, |sum: u64, digit| {
                sum.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())
            });
        let seconds = fraction
            .chars()
            .try_fold(1, |unit: u64, _| unit.checked_mul(10));
        moves
            .zip(seconds)
            .and_then(|(moves, seconds)| Self::new(moves, seconds))
            .ok_or(ParseSpeedError)
    }
}
