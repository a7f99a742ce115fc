use serde::Serialize;
use ts_rs::TS;

use crate::{Board, Direction};

/// A move's effect, before the new tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub board: Board,
    pub gained: u64,
    /// One for every tile, those that stayed included. Two that share a `to` merged.
    pub motions: Vec<Motion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Motion {
    pub from: u8,
    pub to: u8,
}

impl Board {
    /// Pushes every tile towards one wall. Equal neighbours merge, nearest the wall first, and a
    /// tile merges at most once a move.
    ///
    /// ```
    /// use twenty48::{Board, Direction};
    /// let board: Board = "2 2 2/0 0 0/0 0 0".parse()?;
    /// assert_eq!(board.slide(Direction::Left).board.to_string(), "4 2 0/0 0 0/0 0 0");
    /// # Ok::<(), twenty48::BoardError>(())
    /// ```
    pub fn slide(&self, direction: Direction) -> Slide {
        let (mut gained, mut motions) = (0, Vec::with_capacity(self.cells().len()));
        let board = self.slide_with(direction, |motion, made| {
            gained += made;
            motions.push(motion);
        });
        Slide { board, gained, motions }
    }

    /// The board after a slide, and a bit for each size of tile that it made. It allocates nothing.
    pub(crate) fn slid(&self, direction: Direction) -> (Self, u64) {
        let mut sizes = 0;
        (self.slide_with(direction, |_, made| sizes |= made), sizes)
    }

    /// Whether anything moves, for each of `Direction::ALL`.
    pub(crate) fn legal_moves(&self) -> [bool; 4] {
        let (side, mut legal) = (self.side(), [false; 4]);
        for line in 0..side {
            for step in 0..side - 1 {
                for (axis, cell, stride) in [(0, line * side + step, 1), (2, step * side + line, side)] {
                    let (near, far) = (self.ranks[cell], self.ranks[cell + stride]);
                    legal[axis] |= (far != 0) & ((near == 0) | (near == far));
                    legal[axis + 1] |= (near != 0) & ((far == 0) | (near == far));
                }
            }
        }
        legal
    }

    /// `moved` hears of each tile, with the tile that it made by merging, or 0.
    #[inline(always)]
    fn slide_with(&self, direction: Direction, mut moved: impl FnMut(Motion, u64)) -> Self {
        let mut board = *self;
        let ranks = &mut board.ranks;
        ranks.fill(0);
        for line in 0..self.side() {
            let cell_at = |distance| self.cell_from_wall(direction, line, distance);
            // The place nearest the wall that can still take or merge a tile.
            let mut open = 0;
            for from in (0..self.side()).map(cell_at).filter(|&cell| self.ranks[cell] != 0) {
                let rank = self.ranks[from];
                if ![0, rank].contains(&ranks[cell_at(open)]) {
                    open += 1;
                }
                let to = cell_at(open);
                let merges = ranks[to] == rank;
                ranks[to] = rank + u8::from(merges);
                open += usize::from(merges);
                moved(Motion { from: from as u8, to: to as u8 }, u64::from(merges) << ranks[to]);
            }
        }
        board
    }

    fn cell_from_wall(&self, wall: Direction, line: usize, distance: usize) -> usize {
        let side = self.side();
        let far = side - 1 - distance;
        match wall {
            Direction::Left => line * side + distance,
            Direction::Right => line * side + far,
            Direction::Up => distance * side + line,
            Direction::Down => far * side + line,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_move_is_legal_just_when_its_slide_changes_the_board(side in 3..=5usize, ranks: [u8; 25]) {
            let mut board = Board::empty(side).unwrap();
            (0..side * side).for_each(|cell| board.ranks[cell] = ranks[cell] % 12);
            prop_assert_eq!(board.legal_moves(), Direction::ALL.map(|way| board.slide(way).board != board));
        }
    }
}
