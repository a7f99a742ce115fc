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
        let mut slide = Slide { board: *self, gained: 0, motions: Vec::new() };
        let ranks = &mut slide.board.ranks;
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
                if ranks[to] == rank {
                    ranks[to] += 1;
                    slide.gained += 1 << ranks[to];
                    open += 1;
                } else {
                    ranks[to] = rank;
                }
                slide.motions.push(Motion { from: from as u8, to: to as u8 });
            }
        }
        slide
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
