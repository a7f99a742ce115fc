//! Renju in a search: Black's forbidden points, and the fours by which White forces one.
//!
//! A cell's force ignores the rule, and is at least a double three wherever Black may not play. Only
//! those few *suspects* are tested.

use super::{CellSet, Force, Pattern, Position, pattern::FOUL};

pub const BLACK: usize = 0;
pub const WHITE: usize = 1;

impl Position {
    /// `cells` without those that `side` may not play.
    #[inline]
    pub fn allowed(&self, side: usize, cells: CellSet) -> CellSet {
        if side == BLACK && self.has_suspects() { cells - self.forbidden_among(cells) } else { cells }
    }

    /// `cells` without those that the side to move may not play.
    #[inline]
    pub fn legal(&self, cells: CellSet) -> CellSet {
        self.allowed(self.mover(), cells)
    }

    /// Whether `side` may not play on the empty `cell`.
    #[inline]
    pub fn is_forbidden(&self, side: usize, cell: usize) -> bool {
        self.shape.is_renju()
            && side == BLACK
            && self.reaches(BLACK, cell, Force::DoubleThree)
            && Trial::on(self).is_foul(cell)
    }

    /// Whether the side to move has nowhere to play.
    #[inline]
    pub fn is_stuck(&self) -> bool {
        let is_barred = || self.empty.iter().all(|cell| self.is_forbidden(self.mover(), cell));
        self.empty.is_empty() || (self.has_suspects() && is_barred())
    }

    /// The cells where `side` makes a four whose only block is forbidden.
    #[inline]
    pub fn forcing_fouls(&self, side: usize) -> CellSet {
        if side == WHITE && self.has_suspects() && self.has_at_least(WHITE, Force::Four) {
            self.find_forcing_fouls()
        } else {
            CellSet::default()
        }
    }

    /// The moves that make the block of the waiter's four on `cell` legal, or that four itself forbidden.
    /// Whether a three counts can turn on a stone anywhere, so every cell is tried.
    pub(super) fn parries_by_rule(&self, cell: usize, wins: CellSet) -> CellSet {
        let board = Trial::on(self);
        let others = (self.empty - wins - CellSet::of(cell)).iter();
        match wins.first() {
            Some(block) if self.mover() == BLACK && wins == CellSet::of(block) => {
                let four = board.with(WHITE, cell);
                others.filter(|&other| !four.with(BLACK, other).is_foul(block)).collect()
            }
            _ if self.mover() == WHITE && threes(board.codes(cell)).count() > 1 => {
                others.filter(|&other| board.with(WHITE, other).is_foul(cell)).collect()
            }
            _ => CellSet::default(),
        }
    }

    /// Black's `patterns` at `cell` as the rule counts them: none on a forbidden point, and a three that
    /// may not become an open four is a closed one.
    pub(super) fn counted(&self, cell: usize, mut patterns: [Pattern; 4]) -> [Pattern; 4] {
        let board = Trial::on(self);
        if board.is_foul(cell) {
            return [Pattern::Dead; 4];
        }
        for direction in threes(board.codes(cell)) {
            if !board.with(BLACK, cell).is_real_three(cell, direction) {
                patterns[direction] = Pattern::Three;
            }
        }
        patterns
    }

    /// Whether any point may be forbidden.
    #[inline]
    pub fn has_suspects(&self) -> bool {
        self.shape.is_renju()
            && (self.has(BLACK, Force::DoubleThree)
                || self.has(BLACK, Force::FourThree)
                || self.has(BLACK, Force::DoubleFour))
    }

    fn forbidden_among(&self, cells: CellSet) -> CellSet {
        let suspects = self.at_least(BLACK, Force::DoubleThree) & cells;
        suspects.iter().filter(|&cell| self.is_suspect(cell) && Trial::on(self).is_foul(cell)).collect()
    }

    /// Whether Black's lines at `cell` are enough for a foul, if every three counts.
    #[inline]
    fn is_suspect(&self, cell: usize) -> bool {
        let codes = self.codes(BLACK, cell);
        is_plain_foul(codes) || threes(codes).count() > 1
    }

    fn find_forcing_fouls(&self) -> CellSet {
        let in_reach = self.at_least(BLACK, Force::DoubleThree) & self.at_least(WHITE, Force::Three);
        let targets: CellSet = in_reach.iter().filter(|&cell| self.is_suspect(cell)).collect();
        if targets.is_empty() {
            return targets;
        }
        // White's own stone may break one of Black's lines, so the block is judged with it in place.
        let forces = |&cell: &usize| {
            let blocks = self.wins_after(WHITE, cell) & targets;
            blocks.first().is_some_and(|block| Trial::on(self).with(WHITE, cell).is_foul(block))
        };
        (self.at_least(WHITE, Force::Four) - self.at_least(WHITE, Force::DoubleFour))
            .iter()
            .filter(forces)
            .collect()
    }
}

/// A position with a few more stones, which cost nothing to add or to drop.
#[derive(Clone, Copy)]
struct Trial<'a> {
    position: &'a Position,
    /// The newest stone's side and cell, and the trial before it.
    last: Option<(usize, usize, &'a Trial<'a>)>,
}

impl<'a> Trial<'a> {
    fn on(position: &'a Position) -> Self {
        Self { position, last: None }
    }

    fn with(&'a self, side: usize, cell: usize) -> Self {
        Self { last: Some((side, cell, self)), ..*self }
    }

    fn is_foul(&self, cell: usize) -> bool {
        let codes = self.codes(cell);
        !codes.contains(&(Pattern::Five as u8)) && self.offends(cell, codes)
    }

    /// For a stone that makes no five.
    fn offends(&self, cell: usize, codes: [u8; 4]) -> bool {
        let placed = self.with(BLACK, cell);
        is_plain_foul(codes)
            || (threes(codes).count() > 1
                && threes(codes).filter(|&direction| placed.is_real_three(cell, direction)).nth(1).is_some())
    }

    /// Whether the three through the stone on `cell` may be made an open four, by a stone that makes no five.
    fn is_real_three(&self, cell: usize, direction: usize) -> bool {
        let ([black, white], sight) = (self.neighbourhood(cell, direction), self.position.reader.sight);
        let own = black & !white;
        let ends = [sight - (own << (63 - sight)).leading_ones(), sight + (own >> sight).trailing_ones()];
        ends.into_iter().filter(|end| white >> end & 1 == 0).any(|end| {
            let gap =
                cell.wrapping_add_signed((end as isize - sight as isize) * self.position.strides[direction]);
            let codes = self.codes(gap);
            codes[direction] == Pattern::OpenFour as u8
                && !codes.contains(&(Pattern::Five as u8))
                && !self.offends(gap, codes)
        })
    }

    /// What Black would make on the empty `cell`, by direction.
    fn codes(&self, cell: usize) -> [u8; 4] {
        if self.last.is_none() {
            return self.position.codes(BLACK, cell);
        }
        std::array::from_fn(|direction| {
            let [black, white] = self.neighbourhood(cell, direction);
            self.position.reader.read(black, white) & 15
        })
    }

    fn neighbourhood(&self, cell: usize, direction: usize) -> [u64; 2] {
        let Position { places, lines, reader, .. } = self.position;
        let (line, bit) = places[cell].lines[direction];
        let (mut stones, mut trial) = (lines[usize::from(line)], self);
        while let Some((side, added, before)) = trial.last {
            let (its_line, its_bit) = places[added].lines[direction];
            stones[side] |= u64::from(its_line == line) << its_bit;
            trial = before;
        }
        stones.map(|stones| stones >> (u32::from(bit) - reader.sight) & reader.mask())
    }
}

/// An overline or two fours, which need no further look.
#[inline]
fn is_plain_foul(codes: [u8; 4]) -> bool {
    let is_four = |&&code: &&u8| code == Pattern::Four as u8 || code == Pattern::OpenFour as u8;
    codes.contains(&FOUL) || codes.iter().filter(is_four).count() > 1
}

/// The directions that hold an open three, real or not.
#[inline]
fn threes(codes: [u8; 4]) -> impl Iterator<Item = usize> {
    (0..4).filter(move |&at| codes[at] == Pattern::OpenThree as u8 || codes[at] == Pattern::WideThree as u8)
}
