//! A board for searching: patterns, threats and the evaluation follow each move and each undo.
//! Sides are 0 and 1 here, the first player being 0.

mod cell_set;
mod census;
mod crossing;
mod fouls;
mod geometry;
mod judgement;
mod pattern;
#[cfg(test)]
mod renju_tests;
mod sight;
mod tactics;
#[cfg(test)]
mod tests;
mod weights;

use std::sync::Arc;

pub use self::weights::Weights;
pub(crate) use self::{
    cell_set::CellSet,
    crossing::{Crossing, Force},
    fouls::{BLACK, WHITE},
    judgement::{MOST_SCORE, SCORE_UNIT, chance},
    pattern::Pattern,
    sight::WINDOW_REACH,
    tactics::Win,
    weights::Role,
};
use self::{
    census::Census,
    geometry::{LINES, Place, strides},
    pattern::Reader,
};
use crate::{Board, Shape, Side, table::scramble};

/// What each side would make by moving to a cell. All dead once it is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Prospect {
    /// Four bits to a direction.
    patterns: [u16; 2],
    crossings: [Crossing; 2],
}

/// More than the cells of any board, and a power of two, which makes bounds checks free.
pub(crate) const SLOTS: usize = 512;

/// Every cell's prospect.
#[derive(Clone)]
struct Prospects {
    cells: [Prospect; SLOTS],
    /// For each side, the cells' forces again as bytes, which can be scanned in bulk.
    ranks: [[u8; SLOTS]; 2],
}

impl Prospects {
    #[inline(always)]
    fn set(&mut self, cell: usize, prospect: Prospect) {
        self.cells[cell % SLOTS] = prospect;
        self.ranks[0][cell % SLOTS] = prospect.crossings[0].rank() as u8;
        self.ranks[1][cell % SLOTS] = prospect.crossings[1].rank() as u8;
    }
}

/// What an undo puts back.
#[derive(Clone)]
struct Frame {
    /// `None` for a pass.
    cell: Option<usize>,
    changes: usize,
    census: [Census; 2],
    near: CellSet,
    key: u64,
}

#[derive(Clone)]
pub(crate) struct Position {
    shape: Shape,
    reader: Reader,
    crossings: &'static [Crossing; 1 << 16],
    /// For each side's patterns.
    weights: [Arc<Weights>; 2],
    places: Vec<Place>,
    strides: [isize; 4],
    /// Each side's stones along every line. Beyond the edge, both are set.
    lines: [[u64; 2]; LINES],
    prospects: Prospects,
    census: [Census; 2],
    contributions: [Arc<[Census; Crossing::INDEXES]>; 2],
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
        let rule = u8::from(shape.is_exact()) + 2 * u8::from(shape.is_renju());
        let rules = [shape.width(), shape.height(), shape.line(), rule];
        let table = Arc::from(Census::table(&weights));
        let (mut contributions, mut weights) = ([Arc::clone(&table), table], [weights.clone(), weights]);
        if shape.is_renju() {
            weights[BLACK] = Arc::new(weights[BLACK].without_fouls());
            contributions[BLACK] = Census::table(&weights[BLACK]).into();
        }
        let mut position = Self {
            shape,
            reader: Reader::new(shape),
            crossings: Crossing::table(),
            contributions,
            weights,
            places: shape.points().map(|point| Place::new(shape, point)).collect(),
            strides: strides(shape),
            lines: [[u64::MAX; 2]; LINES],
            prospects: Prospects { cells: [Prospect::default(); SLOTS], ranks: [[0; SLOTS]; 2] },
            census: Default::default(),
            empty: (0..cells).collect(),
            near: CellSet::default(),
            key: scramble(u32::from_le_bytes(rules).into()),
            frames: Vec::new(),
            changes: Vec::new(),
        };
        position.clear();
        position.set_up(&board.start());
        board.played_cells().for_each(|cell| position.place(cell));
        position
    }

    /// Leaves no move to take back, and none that counts as the last.
    fn set_up(&mut self, start: &Board) {
        for cell in start.held_cells() {
            self.give_turn(start.cells()[cell] == Some(Side::Second));
            self.place(cell);
        }
        self.give_turn(false);
        self.frames.clear();
        self.changes.clear();
        self.give_turn(start.to_move() == Side::Second);
    }

    fn give_turn(&mut self, to_second: bool) {
        if self.mover() != usize::from(to_second) {
            self.pass();
        }
    }

    fn clear(&mut self) {
        for (line, bit) in self.places.iter().flat_map(|place| place.lines) {
            self.lines[usize::from(line)].iter_mut().for_each(|stones| *stones &= !(1 << bit));
        }
        let mut census = self.census;
        for cell in 0..self.places.len() {
            for direction in 0..4 {
                let [first, second] = self.neighbourhood(cell, direction);
                self.set_patterns(cell, direction, self.reader.read(first, second), &mut census);
            }
        }
        self.census = census;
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

    /// The key after a move on `cell`.
    #[inline]
    pub fn key_with(&self, cell: usize) -> u64 {
        !self.key ^ scramble((2 * cell + self.mover()) as u64)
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
        let (side, key) = (self.mover(), self.key_with(cell));
        self.open_frame(Some(cell));
        self.key = key;
        self.empty.toggle(cell);
        self.near = self.near | self.places[cell].near;
        // Copies, which stay in registers through the loop.
        let (mut census, reader) = (self.census, self.reader);
        self.change(cell, Prospect::default(), &mut census);
        let (sight, mask) = (reader.sight, reader.mask());
        for direction in 0..4 {
            let ((line, bit), stride) = (self.places[cell].lines[direction], self.strides[direction]);
            let line = &mut self.lines[usize::from(line)];
            line[side] |= 1 << bit;
            // Bit 0 becomes the furthest cell that the first affected cell can see.
            let [first, second] =
                line.map(|stones| stones.rotate_right((64 + u32::from(bit) - 2 * sight) % 64));
            let start = cell as isize - sight as isize * stride;
            let mut affected = !(first | second) >> sight & mask;
            while affected != 0 {
                let step = affected.trailing_zeros();
                affected &= affected - 1;
                let patterns = reader.read(first.rotate_right(step) & mask, second.rotate_right(step) & mask);
                self.set_patterns(
                    (start + step as isize * stride) as usize,
                    direction,
                    patterns,
                    &mut census,
                );
            }
        }
        self.census = census;
    }

    pub fn pass(&mut self) {
        self.open_frame(None);
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        // No cell changes twice in a move, so the order does not matter.
        for &(cell, prospect) in &self.changes[frame.changes..] {
            self.prospects.set(cell.into(), prospect);
        }
        self.changes.truncate(frame.changes);
        (self.census, self.near, self.key) = (frame.census, frame.near, frame.key);
        if let Some(cell) = frame.cell {
            let side = self.mover();
            self.empty.toggle(cell);
            for (line, bit) in self.places[cell].lines {
                self.lines[usize::from(line)][side] &= !(1 << bit);
            }
        }
    }

    fn open_frame(&mut self, cell: Option<usize>) {
        let Self { census, near, key, .. } = *self;
        self.frames.push(Frame { cell, changes: self.changes.len(), census, near, key });
        self.key = !key;
    }

    fn neighbourhood(&self, cell: usize, direction: usize) -> [u64; 2] {
        let (line, bit) = self.places[cell].lines[direction];
        let shift = u32::from(bit) - self.reader.sight;
        self.lines[usize::from(line)].map(|stones| stones >> shift & self.reader.mask())
    }

    #[inline(always)]
    fn set_patterns(&mut self, cell: usize, direction: usize, both: u8, census: &mut [Census; 2]) {
        let (old, shift) = (self.prospects.cells[cell % SLOTS].patterns, 4 * direction);
        let with = |old: u16, pattern: u8| old & !(15 << shift) | u16::from(pattern) << shift;
        let patterns = [with(old[0], both & 15), with(old[1], both >> 4)];
        let crossings = [self.crossings[usize::from(patterns[0])], self.crossings[usize::from(patterns[1])]];
        self.change(cell, Prospect { patterns, crossings }, census);
    }

    #[inline(always)]
    fn change(&mut self, cell: usize, new: Prospect, census: &mut [Census; 2]) {
        let old = self.prospects.cells[cell % SLOTS];
        self.prospects.set(cell, new);
        self.changes.push((cell as u16, old));
        for (side, census) in census.iter_mut().enumerate() {
            let contribution =
                |prospect: Prospect| self.contributions[side][prospect.crossings[side].index()];
            census.exchange(contribution(old), contribution(new));
        }
    }
}
