//! Renju's forbidden points, read from the rules step by step. Searches use the faster test in
//! `position/fouls.rs`, which a property test compares with this one.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Point, Shape, Side, shape::DIRECTIONS};

/// What Black may not make, unless the same stone makes exactly five. The first that applies is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowForbidden")]
pub enum Forbidden {
    #[error("six or more in a row")]
    Overline,
    #[error("two fours")]
    DoubleFour,
    #[error("two open threes")]
    DoubleThree,
}

/// A point that Black may not play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "InarowFoul")]
pub struct Foul {
    pub cell: usize,
    pub kind: Forbidden,
    /// The black stones of the lines that make it so.
    pub stones: Vec<usize>,
}

impl Board {
    /// Why Black may not play at `point`, whoever is to move. Only Renju forbids anything.
    pub fn forbidden(&self, point: Point) -> Option<Foul> {
        foul(self.shape(), self.cells(), self.shape().index(point)?)
    }

    pub fn forbidden_points(&self) -> Vec<Foul> {
        self.shape().points().filter_map(|point| self.forbidden(point)).collect()
    }
}

pub(crate) fn foul(shape: Shape, cells: &[Option<Side>], cell: usize) -> Option<Foul> {
    (shape.is_renju() && cells[cell].is_none()).then(|| Trial { shape, cells: cells.to_vec() }.foul(cell))?
}

type Direction = (i8, i8);

/// A board on which black stones are tried and taken back.
struct Trial {
    shape: Shape,
    cells: Vec<Option<Side>>,
}

impl Trial {
    fn foul(&mut self, cell: usize) -> Option<Foul> {
        let (kind, lines) = self.with_stone(cell, |trial| trial.offence(cell))?;
        let mut stones: Vec<usize> = lines.into_iter().flatten().filter(|&stone| stone != cell).collect();
        stones.sort_unstable();
        stones.dedup();
        Some(Foul { cell, kind, stones })
    }

    /// What is wrong with the stone on `cell`, and the lines at fault.
    fn offence(&mut self, cell: usize) -> Option<(Forbidden, Vec<Vec<usize>>)> {
        if self.makes_five(cell) {
            return None;
        }
        let rows = DIRECTIONS.into_iter().map(|direction| self.row(cell, direction));
        let overlines: Vec<_> = rows.filter(|row| row.len() > 5).collect();
        if !overlines.is_empty() {
            return Some((Forbidden::Overline, overlines));
        }
        let mut fours: Vec<_> = DIRECTIONS.into_iter().flat_map(|way| self.fours(cell, way)).collect();
        // An open four is one four, though it has two ways to five.
        fours.dedup();
        if fours.len() > 1 {
            return Some((Forbidden::DoubleFour, fours));
        }
        let growths = DIRECTIONS.map(|direction| self.open_fours(cell, direction));
        if growths.iter().filter(|growths| !growths.is_empty()).count() < 2 {
            return None;
        }
        let threes: Vec<_> = growths.into_iter().filter_map(|growths| self.real_three(growths)).collect();
        (threes.len() > 1).then_some((Forbidden::DoubleThree, threes))
    }

    /// A three counts only if Black may play the stone that makes it an open four, and would not make
    /// five with that stone.
    fn real_three(&mut self, growths: Vec<(usize, Vec<usize>)>) -> Option<Vec<usize>> {
        growths.into_iter().find_map(|(gap, three)| {
            let counts = self.with_stone(gap, |trial| !trial.makes_five(gap) && trial.offence(gap).is_none());
            counts.then_some(three)
        })
    }

    /// Each gap that makes an open four through `cell`, with the other three stones.
    fn open_fours(&mut self, cell: usize, direction: Direction) -> Vec<(usize, Vec<usize>)> {
        let mut growths = self.growths(cell, direction, 4);
        growths.retain(|&(gap, _)| self.with_stone(gap, |trial| trial.fours(cell, direction).len() == 2));
        growths
    }

    /// The four stones of each way to exactly five through `cell`.
    fn fours(&mut self, cell: usize, direction: Direction) -> Vec<Vec<usize>> {
        self.growths(cell, direction, 5).into_iter().map(|(_, four)| four).collect()
    }

    /// Each gap that makes the row through `cell` exactly `length` long, with the row's other stones.
    fn growths(&mut self, cell: usize, direction: Direction, length: usize) -> Vec<(usize, Vec<usize>)> {
        let mut growths = Vec::new();
        for sign in [-1, 1] {
            let end = self.ray(cell, direction, sign).find(|&next| self.cells[next] != Some(Side::First));
            let Some(gap) = end.filter(|&end| self.cells[end].is_none()) else { continue };
            let row = self.with_stone(gap, |trial| trial.row(cell, direction));
            if row.len() == length {
                growths.push((gap, row.into_iter().filter(|&stone| stone != gap).collect()));
            }
        }
        growths
    }

    fn makes_five(&self, cell: usize) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.row(cell, direction).len() == 5)
    }

    /// The unbroken black stones through `cell`.
    fn row(&self, cell: usize, direction: Direction) -> Vec<usize> {
        let run =
            |sign| self.ray(cell, direction, sign).take_while(|&at| self.cells[at] == Some(Side::First));
        let mut row: Vec<usize> = run(-1).chain([cell]).chain(run(1)).collect();
        row.sort_unstable();
        row
    }

    /// The cells beyond `cell`, as far as the edge.
    fn ray(&self, cell: usize, direction: Direction, sign: i8) -> impl Iterator<Item = usize> {
        (1..).map_while(move |steps| self.shape.step(self.shape.point(cell)?, direction, sign * steps))
    }

    fn with_stone<T>(&mut self, cell: usize, look: impl FnOnce(&mut Self) -> T) -> T {
        self.cells[cell] = Some(Side::First);
        let seen = look(self);
        self.cells[cell] = None;
        seen
    }
}
