//! Where a player keeps the big tiles. The rest of this module sees each board turned so that they run along
//! the top row from the left, and so serves every corner alike.

use crate::{Board, Direction};

/// What a tile counts for in finding the home, by its distance from the wall and from the corner.
const BY_ROW: [u64; 5] = [81, 27, 9, 3, 1];
const BY_COLUMN: [u64; 5] = [16, 12, 9, 7, 5];

/// A corner, and one of the two walls that meet there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Home {
    /// The move towards the wall along which the big tiles lie.
    pub wall: Direction,
    /// The move along that wall towards the corner.
    pub end: Direction,
}

impl Home {
    const ALL: [Self; 8] = {
        use Direction::*;
        [
            Self { wall: Up, end: Left },
            Self { wall: Up, end: Right },
            Self { wall: Left, end: Up },
            Self { wall: Left, end: Down },
            Self { wall: Down, end: Left },
            Self { wall: Down, end: Right },
            Self { wall: Right, end: Up },
            Self { wall: Right, end: Down },
        ]
    };

    pub fn of(board: &Board) -> Self {
        let (side, mut weights) = (board.side(), [0; 8]);
        for row in 0..side {
            for column in 0..side {
                let tile = board.tile(row * side + column);
                // In the order of `Direction::ALL`.
                let distance = [column, side - 1 - column, row, side - 1 - row];
                for (weight, home) in weights.iter_mut().zip(Self::ALL) {
                    *weight +=
                        tile * BY_ROW[distance[home.wall as usize]] * BY_COLUMN[distance[home.end as usize]];
                }
            }
        }
        Self::ALL[(0..8).rev().max_by_key(|&home| weights[home]).unwrap_or(0)]
    }

    /// The real cell that is shown in `row` and `column` of the turned board.
    pub fn cell(self, side: usize, row: usize, column: usize) -> usize {
        let offset = |wall, distance| match wall {
            Direction::Left => distance,
            Direction::Right => side - 1 - distance,
            Direction::Up => distance * side,
            Direction::Down => (side - 1 - distance) * side,
        };
        offset(self.wall, row) + offset(self.end, column)
    }

    pub fn turn(self, board: &Board) -> Board {
        let (side, mut turned) = (board.side(), *board);
        for row in 0..side {
            for column in 0..side {
                turned.ranks[row * side + column] = board.ranks[self.cell(side, row, column)];
            }
        }
        turned
    }

    /// What a real move is on the turned board.
    pub fn turned(self, real: Direction) -> Direction {
        let is_across = |direction| matches!(direction, Direction::Left | Direction::Right);
        match real {
            _ if real == self.wall => Direction::Up,
            _ if real == self.end => Direction::Left,
            _ if is_across(real) == is_across(self.wall) => Direction::Down,
            _ => Direction::Right,
        }
    }
}
