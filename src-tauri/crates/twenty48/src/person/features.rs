//! What a person notices about a move.

use super::push::{Push, cells_of};
use crate::{Board, Direction};

pub(super) const COUNT: usize = NAMES.len();
pub(super) type Features = [f32; COUNT];

/// Each is scaled so that a weight of about 1 is a strong liking.
pub(super) const NAMES: [&str; 26] = [
    "points",
    "joins",
    "joins_in_home_row",
    "join_leads_on",
    "largest_pair",
    "pairs_towards_wall",
    "pairs_along_wall",
    "disorder",
    "roughness",
    "larger_behind_smaller",
    "home_row_disorder",
    "largest_in_corner",
    "largest_on_edge",
    "largest_shifted",
    "large_tiles_shifted",
    "tiles_shifted",
    "home_row_tiles",
    "home_row_shifted",
    "towards_wall",
    "towards_corner",
    "away_from_wall",
    "halves_adjacent",
    "left",
    "right",
    "up",
    "down",
];
/// The last four are likings for keys. They differ from person to person, so only a player's own moves set them.
pub(super) const KEYS: usize = COUNT - 4;

/// Sums over a board's rows, or over its columns.
#[derive(Default)]
pub(super) struct Lines {
    /// The ranks of the pairs that one move would join, summed, and the largest of them.
    pub pairs: u32,
    pub largest_pair: u8,
    /// A bit for each cell of those pairs.
    pub paired: u32,
    /// How far the ranks are from only rising or only falling.
    pub disorder: u32,
    /// How much the ranks rise on the way from home, in all and in the first line.
    pub rises: u32,
    pub first_rises: u32,
    pub roughness: u32,
    /// The ranks of tiles that lie beside their double.
    pub halves: u32,
}

impl Lines {
    pub fn rows_and_columns(board: &Board) -> (Self, Self) {
        (Self::of(board, board.side(), 1), Self::of(board, 1, board.side()))
    }

    fn of(board: &Board, across: usize, along: usize) -> Self {
        let mut sums = Self::default();
        for line in 0..board.side() {
            let (mut rises, mut falls, mut last, mut last_cell) = (0, 0, 0, 0);
            for cell in (0..board.side()).map(|distance| line * across + distance * along) {
                let rank = board.ranks[cell];
                if rank == 0 {
                    continue;
                }
                if last != 0 {
                    rises += u32::from(rank.saturating_sub(last));
                    falls += u32::from(last.saturating_sub(rank));
                    sums.halves += if rank.abs_diff(last) == 1 { rank.min(last).into() } else { 0 };
                }
                if rank == last && sums.paired >> last_cell & 1 == 0 {
                    sums.pairs += u32::from(rank);
                    sums.largest_pair = sums.largest_pair.max(rank);
                    sums.paired |= 1 << cell | 1 << last_cell;
                }
                (last, last_cell) = (rank, cell);
            }
            sums.disorder += rises.min(falls);
            sums.roughness += rises + falls;
            sums.rises += rises;
            sums.first_rises += if line == 0 { rises } else { 0 };
        }
        sums
    }
}

/// For a move on a board that is turned to its home. `key` is the move as the player sees it.
pub(super) fn of(before: &Board, push: &Push, key: Direction) -> Features {
    let (after, side) = (&push.board, before.side());
    let (rows, columns) = Lines::rows_and_columns(after);
    let (old_top, top, last) = (before.top_rank(), after.top_rank(), side - 1);
    let is_top = |cell: usize| after.ranks[cell] == top;
    let is_on_edge = |i| is_top(i) || is_top(i * side) || is_top(i * side + last) || is_top(last * side + i);
    let shifted = || cells_of(push.shifted).map(|cell| before.ranks[cell]);
    let home_row = (1 << side) - 1;
    let flag = |is_so: bool| f32::from(u8::from(is_so));
    [
        (push.gained as f32 + 2.0).log2() / 2.0,
        push.joined.count_ones() as f32,
        (push.joined & home_row).count_ones() as f32,
        flag(push.joined & (rows.paired | columns.paired) != 0),
        f32::from(rows.largest_pair.max(columns.largest_pair)) / 2.0,
        columns.pairs as f32 / 3.0,
        rows.pairs as f32 / 3.0,
        (rows.disorder + columns.disorder) as f32 / 4.0,
        (rows.roughness + columns.roughness) as f32 / 6.0,
        columns.rises as f32 / 3.0,
        rows.first_rises as f32 / 3.0,
        flag([0, last, last * side, last * side + last].into_iter().any(is_top)),
        flag((0..side).any(is_on_edge)),
        flag(shifted().any(|rank| rank == old_top)),
        shifted().map(|rank| f32::from(rank.saturating_sub(3))).sum::<f32>() / 6.0,
        push.shifted.count_ones() as f32 / 4.0,
        after.ranks[..side].iter().filter(|&&rank| rank != 0).count() as f32,
        flag(push.shifted & home_row != 0),
        flag(push.direction == Direction::Up),
        flag(push.direction == Direction::Left),
        flag(push.direction == Direction::Down),
        (rows.halves + columns.halves) as f32 / 8.0,
        flag(key == Direction::Left),
        flag(key == Direction::Right),
        flag(key == Direction::Up),
        flag(key == Direction::Down),
    ]
}
