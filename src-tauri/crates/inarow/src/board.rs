use std::iter::successors;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Forbidden, Point, Shape, Value, shape::DIRECTIONS};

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
    /// Black played a forbidden point, and White wins.
    Fouled(Forbidden),
    Drawn,
}

impl Ending {
    pub fn winner(&self) -> Option<Side> {
        match self {
            Self::Won { by, .. } => Some(*by),
            Self::Fouled(_) => Some(Side::Second),
            Self::Drawn => None,
        }
    }

    pub fn value_for(&self, side: Side) -> Value {
        self.winner().map_or(Value::Draw, |winner| if winner == side { Value::Win } else { Value::Loss })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("it is off the board")]
    OffBoard,
    #[error("that cell is taken")]
    Taken,
    #[error("the game is already over")]
    Over,
    #[error("Renju forbids Black to make {0}")]
    Forbidden(Forbidden),
}

/// A position reached by moves, from an empty board or from stones that were set up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    shape: Shape,
    cells: Vec<Option<Side>>,
    moves: Vec<Point>,
    ending: Option<Ending>,
    /// The first of `moves` is White's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    white_starts: bool,
}

impl Board {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            cells: vec![None; shape.cell_count()],
            moves: Vec::new(),
            ending: None,
            white_starts: false,
        }
    }

    /// Any stones, in no order of play. The game is over if they hold a winning line.
    pub fn set_up(shape: Shape, black: &[Point], white: &[Point], to_move: Side) -> Result<Self, MoveError> {
        let mut board = Self { white_starts: to_move == Side::Second, ..Self::new(shape) };
        for (side, points) in [(Side::First, black), (Side::Second, white)] {
            for &point in points {
                let cell = board.free_cell(point)?;
                board.cells[cell] = Some(side);
            }
        }
        let won = |by| {
            let line = board.stones(by).find_map(|point| board.winning_line(point, by))?;
            Some(Ending::Won { by, line })
        };
        board.ending = won(to_move.other()).or_else(|| won(to_move)).or_else(|| board.dead_end());
        Ok(board)
    }

    /// The board before [`Self::moves`].
    pub fn start(&self) -> Self {
        let ending = self.ending.clone().filter(|_| self.moves.is_empty());
        let mut start = Self { cells: self.cells.clone(), moves: Vec::new(), ending, ..*self };
        self.played_cells().for_each(|cell| start.cells[cell] = None);
        start
    }

    /// The same stones as a set-up, with the other side to move.
    pub fn passed(&self) -> Self {
        let white_starts = self.to_move() == Side::First;
        let mut passed = Self { moves: Vec::new(), white_starts, ..self.clone() };
        passed.ending = passed.ending.take().or_else(|| passed.dead_end());
        passed
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Who holds each cell, row by row.
    pub fn cells(&self) -> &[Option<Side>] {
        &self.cells
    }

    /// The points that `side` holds, row by row.
    pub fn stones(&self, side: Side) -> impl Iterator<Item = Point> + '_ {
        self.shape.points().zip(&self.cells).filter(move |(_, held)| **held == Some(side)).map(|(at, _)| at)
    }

    /// What was played after any stones that were set up.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn to_move(&self) -> Side {
        if self.moves.len().is_multiple_of(2) != self.white_starts { Side::First } else { Side::Second }
    }

    /// The cell of each move, in the order played.
    pub(crate) fn played_cells(&self) -> impl Iterator<Item = usize> + '_ {
        self.moves.iter().filter_map(|&point| self.shape.index(point))
    }

    /// The cells of all stones, played or set up.
    pub(crate) fn held_cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_some())
    }

    pub fn stone_count(&self) -> usize {
        self.held_cells().count()
    }

    /// The empty cells, while the game goes on.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&cell| self.ending.is_none() && self.cells[cell].is_none())
    }

    /// Every legal move with the position it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Point, Self)> + '_ {
        self.shape.points().filter_map(|point| Some((point, self.after(point).ok()?)))
    }

    pub fn after(&self, point: Point) -> Result<Self, MoveError> {
        let next = self.after_recorded(point)?;
        match next.ending {
            Some(Ending::Fouled(kind)) => Err(MoveError::Forbidden(kind)),
            _ => Ok(next),
        }
    }

    /// Like [`Self::after`], but a forbidden point is played and loses, as it does in a game's record.
    pub fn after_recorded(&self, point: Point) -> Result<Self, MoveError> {
        if self.ending.is_some() {
            return Err(MoveError::Over);
        }
        let (cell, side) = (self.free_cell(point)?, self.to_move());
        let foul = if side == Side::First { self.forbidden(point) } else { None };
        let mut next = self.clone();
        next.cells[cell] = Some(side);
        next.moves.push(point);
        next.ending = match (self.winning_line(point, side), foul) {
            (Some(line), _) => Some(Ending::Won { by: side, line }),
            (None, Some(foul)) => Some(Ending::Fouled(foul.kind)),
            (None, None) => next.dead_end(),
        };
        Ok(next)
    }

    fn free_cell(&self, point: Point) -> Result<usize, MoveError> {
        let cell = self.shape.index(point).ok_or(MoveError::OffBoard)?;
        if self.cells[cell].is_some() { Err(MoveError::Taken) } else { Ok(cell) }
    }

    /// The ending if the side to move has nowhere to play. That is a draw, unless Black is left with only
    /// forbidden points and White can make five on one.
    fn dead_end(&self) -> Option<Ending> {
        let free = || self.shape.points().filter(|&point| self.free_cell(point).is_ok());
        if free().any(|point| self.to_move() == Side::Second || self.forbidden(point).is_none()) {
            return None;
        }
        let line = free().find_map(|point| self.winning_line(point, Side::Second));
        Some(line.map_or(Ending::Drawn, |line| Ending::Won { by: Side::Second, line }))
    }

    /// The line that `side` would win with by taking `point`.
    pub(crate) fn winning_line(&self, point: Point, side: Side) -> Option<Vec<Point>> {
        DIRECTIONS.into_iter().find_map(|(dx, dy)| {
            let start = self.run(point, side, -dx, -dy).last()?;
            let length = self.run(point, side, -dx, -dy).count() + self.run(point, side, dx, dy).count() - 1;
            self.shape.wins_with(side, length).then(|| ray(start, dx, dy).take(length).collect())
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
