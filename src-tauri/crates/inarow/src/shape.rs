use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Side;

const SIDES: RangeInclusive<u8> = 3..=Shape::LONGEST_SIDE;
/// The exact solver holds a board in one 32-bit word, and is quick up to this size.
const MOST_SOLVABLE_CELLS: usize = 30;

pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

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
    /// Black wins only with exactly five, and has forbidden points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    renju: bool,
}

/// One place where a winning line fits.
pub(crate) struct Window {
    pub cells: Vec<usize>,
    /// The cells just beyond it, where a stone of the same side would make the line too long.
    pub flanks: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("a board is 3 to {} cells on each side", Shape::LONGEST_SIDE)]
    Size,
    #[error("the winning line must be at least 3 long and fit on the board")]
    Line,
    #[error("Renju is played to five in a row")]
    Renju,
    #[error("{0:?} is not a move: write x,y, counting from 0")]
    Point(String),
}

impl Shape {
    /// Piskvork's usual board.
    pub const LONGEST_SIDE: u8 = 20;
    pub const TIC_TAC_TOE: Self = Self { width: 3, height: 3, line: 3, exact: false, renju: false };
    /// Freestyle: five or more on 15×15.
    pub const FIVE_IN_A_ROW: Self = Self { width: 15, height: 15, line: 5, exact: false, renju: false };
    pub const EXACTLY_FIVE: Self = Self { exact: true, ..Self::FIVE_IN_A_ROW };
    pub const RENJU: Self = Self { renju: true, ..Self::FIVE_IN_A_ROW };

    pub fn new(width: u8, height: u8, line: u8, exact: bool) -> Result<Self, ShapeError> {
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(ShapeError::Size);
        }
        if !(3..=width.max(height)).contains(&line) {
            return Err(ShapeError::Line);
        }
        Ok(Self { width, height, line, exact, renju: false })
    }

    /// The same board under Renju's rule, which replaces any other.
    pub fn renju(self) -> Result<Self, ShapeError> {
        (self.line == 5).then_some(Self { exact: false, renju: true, ..self }).ok_or(ShapeError::Renju)
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    /// How many in a row win.
    pub fn line(self) -> u8 {
        self.line
    }

    /// Whether a longer line fails to win for both sides.
    pub fn is_exact(self) -> bool {
        self.exact
    }

    pub fn is_renju(self) -> bool {
        self.renju
    }

    /// Whether a longer line fails to win for `side`.
    pub(crate) fn is_exact_for(self, side: Side) -> bool {
        self.exact || (self.renju && side == Side::First)
    }

    /// Whether every position is solved exactly in about a second at most.
    pub fn is_solvable(self) -> bool {
        // Four in a row on 7×4 is a long draw, which takes ten times the work of any other.
        let is_slow = (self.width.max(self.height), self.width.min(self.height), self.line) == (7, 4, 4);
        self.cell_count() <= MOST_SOLVABLE_CELLS && !is_slow && !self.renju
    }

    /// Whether it is played and taught like tic-tac-toe, with wins, blocks and forks, and not like five in a row.
    pub fn is_small(self) -> bool {
        !self.renju && (self.line < 5 || self.cell_count() <= MOST_SOLVABLE_CELLS)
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

    /// The inverse of [`Self::index`].
    pub fn point(self, cell: usize) -> Option<Point> {
        let width = usize::from(self.width);
        (cell < self.cell_count()).then(|| Point { x: (cell % width) as u8, y: (cell / width) as u8 })
    }

    /// The cell `steps` away from `from`, if that is on the board.
    pub(crate) fn step(self, from: Point, (dx, dy): (i8, i8), steps: i8) -> Option<usize> {
        self.index(Point {
            x: from.x.checked_add_signed(dx * steps)?,
            y: from.y.checked_add_signed(dy * steps)?,
        })
    }

    pub(crate) fn windows(self, side: Side) -> impl Iterator<Item = Window> {
        let line = self.line as i8;
        self.points().flat_map(move |start| {
            DIRECTIONS.into_iter().filter_map(move |direction| {
                let at = |steps| self.step(start, direction, steps);
                Some(Window {
                    cells: (0..line).map(at).collect::<Option<_>>()?,
                    flanks: [-1, line]
                        .into_iter()
                        .filter(|_| self.is_exact_for(side))
                        .filter_map(at)
                        .collect(),
                })
            })
        })
    }

    pub(crate) fn centre(self) -> Point {
        Point { x: self.width / 2, y: self.height / 2 }
    }

    pub(crate) fn wins_with(self, side: Side, length: usize) -> bool {
        let line = usize::from(self.line);
        length == line || (length > line && !self.is_exact_for(side))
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
