//! A board for searching: patterns, threats and the evaluation follow each move and each undo.
//! Sides are 0 and 1 here, the first player being 0.

mod cell_set;
mod crossing;
mod geometry;
mod judgement;
mod pattern;
mod tactics;
mod weights;

use std::sync::Arc;

pub use self::weights::Weights;
pub(crate) use self::{
    cell_set::CellSet,
    crossing::{Crossing, Force},
    judgement::{SCORE_UNIT, chance},
    pattern::Pattern,
    tactics::Win,
    weights::Role,
};
use self::{
    geometry::{LINES, Place, strides},
    pattern::Reader,
};
use crate::{Board, Shape, table::scramble};

/// What each side would make by moving to a cell. All dead once it is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Prospect {
    /// Four bits to a direction.
    patterns: [u16; 2],
    crossings: [Crossing; 2],
}

/// What an undo puts back.
struct Frame {
    /// `None` for a pass.
    cell: Option<usize>,
    changes: usize,
    worths: [i32; 2],
    near: CellSet,
    key: u64,
}

pub(crate) struct Position {
    shape: Shape,
    reader: Reader,
    crossings: &'static [Crossing; 1 << 16],
    weights: Arc<Weights>,
    places: Vec<Place>,
    strides: [isize; 4],
    /// Each side's stones along every line. Beyond the edge, both are set.
    lines: [[u64; 2]; LINES],
    prospects: Vec<Prospect>,
    /// For each side and force, the cells of that force and how many they are.
    forces: [[CellSet; 16]; 2],
    counts: [[u16; 16]; 2],
    /// The sum of the cells' worths if that side were to move.
    worths: [i32; 2],
    empty: CellSet,
    near: CellSet,
    key: u64,
    frames: Vec<Frame>,
    changes: Vec<(u16, Prospect)>,
}

impl Position {
    pub fn new(board: &Board) -> Self {
        Self::with_weights(board, Weights::shipped())
    }

    pub fn with_weights(board: &Board, weights: Arc<Weights>) -> Self {
        let shape = board.shape();
        let cells = shape.cell_count();
        let rules = [shape.width(), shape.height(), shape.line(), shape.is_exact().into()];
        let mut position = Self {
            shape,
            reader: Reader::new(shape),
            crossings: Crossing::table(),
            weights,
            places: shape.points().map(|point| Place::new(shape, point)).collect(),
            strides: strides(shape),
            lines: [[u64::MAX; 2]; LINES],
            prospects: vec![Prospect::default(); cells],
            forces: Default::default(),
            counts: Default::default(),
            worths: [0; 2],
            empty: (0..cells).collect(),
            near: CellSet::default(),
            key: scramble(u32::from_le_bytes(rules).into()),
            frames: Vec::new(),
            changes: Vec::new(),
        };
        position.clear();
        board.played_cells().for_each(|cell| position.place(cell));
        position
    }

    fn clear(&mut self) {
        for (line, bit) in self.places.iter().flat_map(|place| place.lines) {
            self.lines[usize::from(line)].iter_mut().for_each(|stones| *stones &= !(1 << bit));
        }
        for side in 0..2 {
            self.forces[side][Force::Quiet as usize] = self.empty;
            self.counts[side][Force::Quiet as usize] = self.places.len() as u16;
        }
        for cell in 0..self.places.len() {
            for direction in 0..4 {
                let [first, second] = self.neighbourhood(cell, direction);
                self.set_patterns(cell, direction, self.reader.read(first, second));
            }
        }
        self.changes.clear();
    }

    pub fn mover(&self) -> usize {
        self.frames.len() % 2
    }

    pub fn waiter(&self) -> usize {
        1 - self.mover()
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    /// What a move counts for in a budget of nodes.
    pub fn cost(&self) -> u64 {
        self.reader.cost()
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The cell played `plies` before the last one; `None` for a pass.
    pub fn played(&self, plies: usize) -> Option<usize> {
        self.frames.iter().rev().nth(plies)?.cell
    }

    /// The cells that can share a winning line with `cell`.
    pub fn star(&self, cell: usize) -> CellSet {
        self.places[cell].star
    }

    /// `cell` is empty.
    pub fn place(&mut self, cell: usize) {
        let side = self.mover();
        self.open_frame(Some(cell));
        self.key ^= scramble((2 * cell + side) as u64);
        self.empty.toggle(cell);
        self.near = self.near | self.places[cell].near;
        self.change(cell, Prospect::default());
        let (sight, mask) = (self.reader.sight, self.reader.mask());
        for (direction, (line, bit)) in self.places[cell].lines.into_iter().enumerate() {
            let line = &mut self.lines[usize::from(line)];
            line[side] |= 1 << bit;
            let [first, second] = *line;
            let mut affected = !(first | second) & mask << (u32::from(bit) - sight);
            while affected != 0 {
                let other = affected.trailing_zeros();
                affected &= affected - 1;
                let patterns =
                    self.reader.read(first >> (other - sight) & mask, second >> (other - sight) & mask);
                let offset = (other as isize - isize::from(bit)) * self.strides[direction];
                self.set_patterns(cell.wrapping_add_signed(offset), direction, patterns);
            }
        }
    }

    pub fn pass(&mut self) {
        self.open_frame(None);
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        // No cell changes twice in a move, so the order does not matter.
        for index in frame.changes..self.changes.len() {
            let (cell, prospect) = self.changes[index];
            self.replace(cell.into(), prospect);
        }
        self.changes.truncate(frame.changes);
        (self.worths, self.near, self.key) = (frame.worths, frame.near, frame.key);
        if let Some(cell) = frame.cell {
            let side = self.mover();
            self.empty.toggle(cell);
            for (line, bit) in self.places[cell].lines {
                self.lines[usize::from(line)][side] &= !(1 << bit);
            }
        }
    }

    fn open_frame(&mut self, cell: Option<usize>) {
        let Self { worths, near, key, .. } = *self;
        self.frames.push(Frame { cell, changes: self.changes.len(), worths, near, key });
        self.key = !key;
    }

    fn neighbourhood(&self, cell: usize, direction: usize) -> [u64; 2] {
        let (line, bit) = self.places[cell].lines[direction];
        let shift = u32::from(bit) - self.reader.sight;
        self.lines[usize::from(line)].map(|stones| stones >> shift & self.reader.mask())
    }

    #[inline(always)]
    fn set_patterns(&mut self, cell: usize, direction: usize, both: u8) {
        let (old, shift) = (self.prospects[cell].patterns, 4 * direction);
        let with = |old: u16, pattern: u8| old & !(15 << shift) | u16::from(pattern) << shift;
        let patterns = [with(old[0], both & 15), with(old[1], both >> 4)];
        let crossings = [self.crossings[usize::from(patterns[0])], self.crossings[usize::from(patterns[1])]];
        self.change(cell, Prospect { patterns, crossings });
    }

    #[inline(always)]
    fn change(&mut self, cell: usize, new: Prospect) {
        let old = self.replace(cell, new);
        self.changes.push((cell as u16, old));
        for side in 0..2 {
            let worth = |prospect: Prospect, role| {
                self.weights.at(Weights::worth(prospect.crossings[side].index(), role))
            };
            self.worths[side] += worth(new, Role::Mover) - worth(old, Role::Mover);
            self.worths[1 - side] += worth(new, Role::Waiter) - worth(old, Role::Waiter);
        }
    }

    #[inline(always)]
    fn replace(&mut self, cell: usize, new: Prospect) -> Prospect {
        let old = std::mem::replace(&mut self.prospects[cell], new);
        for side in 0..2 {
            let (from, to) = (old.crossings[side].rank(), new.crossings[side].rank());
            if from != to {
                self.forces[side][from].toggle(cell);
                self.forces[side][to].toggle(cell);
                self.counts[side][from] -= 1;
                self.counts[side][to] += 1;
            }
        }
        old
    }
}
