use std::iter::successors;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Point, Shape, shape::DIRECTIONS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// `line` runs from one end to the other.
    Won {
        by: Side,
        line: Vec<Point>,
    },
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("it is off the board")]
    OffBoard,
    #[error("that cell is taken")]
    Taken,
    #[error("the game is already over")]
    Over,
}

/// A position reached by legal moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    shape: Shape,
    cells: Vec<Option<Side>>,
    moves: Vec<Point>,
    ending: Option<Ending>,
}

impl Board {
    pub fn new(shape: Shape) -> Self {
        Self { shape, cells: vec![None; shape.cell_count()], moves: Vec::new(), ending: None }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Who holds each cell, row by row.
    pub fn cells(&self) -> &[Option<Side>] {
        &self.cells
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn to_move(&self) -> Side {
        if self.moves.len().is_multiple_of(2) { Side::First } else { Side::Second }
    }

    /// The cell of each move, in the order played.
    pub(crate) fn played_cells(&self) -> impl Iterator<Item = usize> + '_ {
        self.moves.iter().filter_map(|&point| self.shape.index(point))
    }

    /// The cells of the legal moves.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&cell| self.ending.is_none() && self.cells[cell].is_none())
    }

    /// Every legal move with the position it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Point, Self)> + '_ {
        self.shape.points().filter_map(|point| Some((point, self.after(point).ok()?)))
    }

    pub fn after(&self, point: Point) -> Result<Self, MoveError> {
        if self.ending.is_some() {
            return Err(MoveError::Over);
        }
        let cell = self.shape.index(point).ok_or(MoveError::OffBoard)?;
        if self.cells[cell].is_some() {
            return Err(MoveError::Taken);
        }
        let side = self.to_move();
        let mut next = self.clone();
        next.cells[cell] = Some(side);
        next.moves.push(point);
        next.ending = match self.winning_line(point, side) {
            Some(line) => Some(Ending::Won { by: side, line }),
            None => (next.moves.len() == self.cells.len()).then_some(Ending::Drawn),
        };
        Ok(next)
    }

    /// The line that `side` would win with by taking `point`.
    pub(crate) fn winning_line(&self, point: Point, side: Side) -> Option<Vec<Point>> {
        DIRECTIONS.into_iter().find_map(|(dx, dy)| {
            let start = self.run(point, side, -dx, -dy).last()?;
            let length = self.run(point, side, -dx, -dy).count() + self.run(point, side, dx, dy).count() - 1;
            self.shape.wins_with(length).then(|| ray(start, dx, dy).take(length).collect())
        })
    }

    /// `from`, then the unbroken stones of `side` beyond it.
    fn run(&self, from: Point, side: Side, dx: i8, dy: i8) -> impl Iterator<Item = Point> + '_ {
        ray(from, dx, dy).take_while(move |&point| {
            point == from || self.shape.index(point).is_some_and(|cell| self.cells[cell] == Some(side))
        })
    }
}

fn ray(from: Point, dx: i8, dy: i8) -> impl Iterator<Item = Point> {
    successors(Some(from), move |point| {
        Some(Point { x: point.x.checked_add_signed(dx)?, y: point.y.checked_add_signed(dy)? })
    })
}
