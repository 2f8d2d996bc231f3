//! A rectangle as measured: "150 x 100 mm", "6 in x 7.62 cm", or "25 mm" for a square or a round base.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::length::{BadLength, Length, Measured, TICKS_PER_MM};
use crate::words;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    /// For a base, its frontage.
    length: Length,
    width: Length,
}

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", content = "detail", rename_all = "snake_case")]
pub enum BadSize {
    #[error(transparent)]
    BadLength(#[from] BadLength),
    #[error("“{0}” is not a size. Give a length and a width, such as 150 x 100 mm.")]
    NotASize(String),
    #[error("{0} is absurd for a model: a length must be from 1 mm to 3 m.")]
    AbsurdSize(String),
}

impl Size {
    /// The length and the width, in ticks.
    pub fn sides(self) -> [u128; 2] {
        [self.length.ticks(), self.width.ticks()]
    }

    pub fn area(self) -> u128 {
        self.sides().iter().product()
    }

    /// Either way round.
    pub fn holds(self, base: Size) -> bool {
        let ([length, width], [front, depth]) = (self.sides(), base.sides());
        length.max(width) >= front.max(depth) && length.min(width) >= front.min(depth)
    }
}

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Size, BadSize> {
        let plain = text.to_lowercase().replace("by", "x");
        let (length, width) = match plain.split(['x', '×', '*']).map(str::trim).collect::<Vec<_>>()[..] {
            [side] if !side.is_empty() => (side, side),
            [length, width] if !length.is_empty() && !width.is_empty() => (length, width),
            _ => return Err(BadSize::NotASize(words::excerpt(text))),
        };
        // One unit serves for both.
        let like = [width.parse::<Measured>()?, length.parse()?].into_iter().find(|it| it.unit().is_some());
        let side = |text: &str| match Length::read(text, like)? {
            side if (TICKS_PER_MM..=3000 * TICKS_PER_MM).contains(&side.ticks()) => Ok(side),
            side => Err(BadSize::AbsurdSize(side.to_string())),
        };
        Ok(Size { length: side(length)?, width: side(width)? })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.length == self.width {
            self.length.fmt(f)
        } else {
            write!(f, "{} × {}", self.length, self.width)
        }
    }
}

crate::scenario::written_as_text!(Size, "base");
