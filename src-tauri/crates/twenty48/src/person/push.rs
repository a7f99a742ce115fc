//! The moves that a board allows, worked out without allocating, since pupils play millions of them.

use super::{home::Home, lines::Lines};
use crate::{Board, Direction};

/// A move and what it does, before the new tile.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub direction: Direction,
    pub board: Board,
    pub lines: Lines,
    pub gained: u64,
    /// A bit for each cell of the new board that holds a tile just joined.
    pub joined: u32,
    /// A bit for each cell of the old board whose tile moved without joining.
    pub shifted: u32,
}

/// A board turned to its home, with its moves.
pub(super) struct Position {
    pub board: Board,
    pub lines: Lines,
    /// By the real direction, and `None` where nothing moves.
    pub pushes: [Option<Push>; 4],
}

impl Position {
    pub fn of(real: &Board) -> Self {
        Self::at(Home::of(real), real)
    }

    pub fn at(home: Home, real: &Board) -> Self {
        let board = home.turn(real);
        let pushes = Direction::ALL.map(|direction| board.push(home.turned(direction)));
        Self { board, lines: Lines::of(&board), pushes }
    }
}

impl Board {
    /// As [`Board::slide`]. `None` if nothing moves.
    pub(super) fn push(&self, direction: Direction) -> Option<Push> {
        let side = self.side() as isize;
        let (start, across, along) = match direction {
            Direction::Left => (0, side, 1),
            Direction::Right => (side - 1, side, -1),
            Direction::Up => (0, 1, side),
            Direction::Down => (side * (side - 1), 1, -side),
        };
        let mut push =
            Push { direction, board: *self, lines: Lines::default(), gained: 0, joined: 0, shifted: 0 };
        let ranks = &mut push.board.ranks;
        ranks.fill(0);
        for wall in (0..side).map(|line| start + line * across) {
            // The next free cell, and the rank and the old cell of the tile before it if that may still join.
            let (mut free, mut last, mut last_from) = (wall, 0, 0);
            for from in (0..side).map(|distance| wall + distance * along) {
                let rank = self.ranks[from as usize];
                if rank != 0 && rank == last {
                    ranks[(free - along) as usize] += 1;
                    push.gained += 2 << rank;
                    push.joined |= 1 << (free - along);
                    push.shifted &= !(1 << last_from);
                    last = 0;
                } else if rank != 0 {
                    ranks[free as usize] = rank;
                    push.shifted |= u32::from(free != from) << from;
                    (free, last, last_from) = (free + along, rank, from);
                }
            }
        }
        (push.joined | push.shifted != 0).then(|| Push { lines: Lines::of(&push.board), ..push })
    }
}

/// The cells whose bits are set.
pub(super) fn cells_of(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        cell
    })
}
