//! The last merges before 32768: two equal large tiles, with one of each larger size waiting. The network
//! knows this only for its own snake, so a rule of thumb takes over: merge, and keep each tile near the next.

use super::model::Model;
use crate::{
    Board,
    packed::{Grid, Packed},
};

/// The pair is at least 128s, and the tiles above it go up to 16384.
const LOWEST_PAIR: u8 = 7;
const LAST_LINK: u8 = 14;
/// Further apart, the game may go on for long, and the rule of thumb plays the small tiles poorly.
const FURTHEST_PAIR: u32 = 1;
/// The share of the chance that is left by each merge still to make, and by each step between two tiles that must meet.
const A_MERGE: f32 = 0.96;
const A_STEP: f32 = 0.96;
/// By the number of empty cells.
const SAFETY: [f32; 8] = [0.5, 0.7, 0.85, 0.93, 0.97, 0.99, 0.997, 1.0];

/// Its values are chances of finishing, roughly.
pub(super) struct Cascade {
    grid: &'static Grid,
    pub pair: u8,
}

impl Cascade {
    pub fn of(board: &Board) -> Option<Self> {
        if board.top_rank() < LAST_LINK {
            return None;
        }
        let count = |rank: u8| board.cells().iter().filter(|&&cell| cell == rank).count();
        let pair =
            (LOWEST_PAIR..=LAST_LINK).rev().find(|&rank| count(rank) != 1).filter(|&rank| count(rank) > 1)?;
        let grid = Grid::of(board.side()).filter(|_| board.side() == 4)?;
        (steps_apart(Packed::clamped(board).cells_of_rank(pair)) <= FURTHEST_PAIR)
            .then_some(Self { grid, pair })
    }

    fn chance(&self, slid: Packed) -> f32 {
        let (mut merges, mut steps, mut above) = (0, 0, None);
        for rank in (self.pair..=LAST_LINK).rev() {
            let cells = slid.cells_of_rank(rank);
            if cells == 0 {
                break;
            }
            let (one, other) = (cells.trailing_zeros() / 4, cells.ilog2() / 4);
            merges += 1;
            steps += above.map_or(0, |above| steps_between(one, above).min(steps_between(other, above)));
            if one != other {
                steps += 2 * steps_between(one, other);
                break;
            }
            above = Some(one);
        }
        let room = self.grid.empty_cells(slid).count_ones() as usize;
        A_MERGE.powi(merges) * A_STEP.powi(steps as i32) * SAFETY[room.min(SAFETY.len() - 1)]
    }
}

/// Of the first and the last of some cells from [`Packed::cells_of_rank`], which are at least two.
pub(super) fn steps_apart(cells: u64) -> u32 {
    steps_between(cells.trailing_zeros() / 4, cells.ilog2() / 4)
}

/// Before two cells are neighbours.
fn steps_between(one: u32, other: u32) -> u32 {
    (one / 4).abs_diff(other / 4) + (one % 4).abs_diff(other % 4) - 1
}

impl Model for Cascade {
    type Position = Packed;

    fn position(&self, _root: &Board, slid: &Board) -> Packed {
        Packed::clamped(slid)
    }

    #[inline(always)]
    fn slides(&self, board: Packed) -> [(Packed, f32); 4] {
        self.grid.slides(board).map(|(slid, _)| (slid, 0.0))
    }

    fn points(&self, _gained: u64) -> f32 {
        0.0
    }

    #[inline(always)]
    fn new_tiles(&self, slid: Packed) -> impl Iterator<Item = [Packed; 2]> {
        self.grid.new_tiles(slid)
    }

    #[inline(always)]
    fn key(board: Packed) -> u64 {
        board.0
    }

    fn evaluate(&self, slid: &[Packed], values: &mut Vec<f32>) {
        values.extend(slid.iter().map(|&slid| self.chance(slid)));
    }
}
