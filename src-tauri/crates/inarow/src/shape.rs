use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

const SIDES: RangeInclusive<u8> = 3..=19;

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

/// A board's size and what wins on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    width: u8,
    height: u8,
    line: u8,
    /// A longer line does not win.
    exact: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("a board is 3 to 19 cells on each side")]
    Size,
    #[error("the winning line must be at least 3 long and fit on the board")]
    Line,
    #[error("{0:?} is not a move: write x,y, counting from 0")]
    Point(String),
}

impl Shape {
    pub const TIC_TAC_TOE: Self = Self { width: 3, height: 3, line: 3, exact: false };

    pub fn new(width: u8, height: u8, line: u8, exact: bool) -> Result<Self, ShapeError> {
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(ShapeError::Size);
        }
        if !(3..=width.max(height)).contains(&line) {
            return Err(ShapeError::Line);
        }
        Ok(Self { width, height, line, exact })
    }

    pub fn cell_count(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Every cell, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point { x, y }))
    }

    /// A cell's place in [`Self::points`], or `None` off the board.
    pub fn index(self, point: Point) -> Option<usize> {
        (point.x < self.width && point.y < self.height)
            .then(|| usize::from(point.y) * usize::from(self.width) + usize::from(point.x))
    }

    pub(crate) fn centre(self) -> Point {
        Point { x: self.width / 2, y: self.height / 2 }
    }

    pub(crate) fn wins_with(self, length: usize) -> bool {
        let line = usize::from(self.line);
        length == line || (length > line && !self.exact)
    }
}

impl FromStr for Point {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let read = || {
            let (x, y) = text.split_once(',')?;
            Some(Self { x: x.parse().ok()?, y: y.parse().ok()? })
        };
        read().ok_or_else(|| ShapeError::Point(text.to_owned()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
