//! What a person notices about a move.

use super::{
    lines::Lines,
    push::{Push, cells_of},
};
use crate::{Board, Direction};

pub(super) const COUNT: usize = NAMES.len();
pub(super) type Features = [f32; COUNT];

/// Each is scaled so that a weight of about 1 is a strong liking.
pub(super) const NAMES: [&str; 18] = [
    "points",
    "points_towards_wall",
    "largest_pair",
    "larger_pair_made",
    "disorder",
    "roughness",
    "larger_behind_smaller",
    "largest_in_corner",
    "large_tiles_shifted",
    "home_row_tiles",
    "home_row_shifted",
    "away_from_wall",
    "towards_wall",
    "towards_corner",
    "left",
    "right",
    "up",
    "down",
];
/// People share the likings before this. The rest differ so much that only a player's own moves set them.
pub(super) const SHARED: usize = COUNT - 6;

/// For a move on a board that is turned to its home. `key` is the move as the player sees it.
pub(super) fn of(before: &Board, lines_before: &Lines, push: &Push, key: Direction) -> Features {
    let (after, lines, side) = (&push.board, &push.lines, before.side());
    let (top, last) = (after.top_rank(), side - 1);
    let corners = [0, last, last * side, last * side + last];
    let flag = |is_so: bool| f32::from(u8::from(is_so));
    let points = (push.gained as f32 + 2.0).log2() / 2.0;
    let pair = f32::from(lines.largest_pair);
    [
        points,
        points * flag(push.direction == Direction::Up),
        pair / 2.0,
        pair / 3.0 * flag(lines.largest_pair > lines_before.largest_pair),
        lines.disorder as f32 / 4.0,
        lines.roughness as f32 / 8.0,
        lines.column_rises as f32 / 3.0,
        flag(corners.into_iter().any(|cell| after.ranks[cell] == top)),
        cells_of(push.shifted).map(|cell| f32::from(before.ranks[cell].saturating_sub(3))).sum::<f32>() / 6.0,
        after.ranks[..side].iter().filter(|&&rank| rank != 0).count() as f32,
        flag(push.shifted & ((1 << side) - 1) != 0),
        flag(push.direction == Direction::Down),
        flag(push.direction == Direction::Up),
        flag(push.direction == Direction::Left),
        flag(key == Direction::Left),
        flag(key == Direction::Right),
        flag(key == Direction::Up),
        flag(key == Direction::Down),
    ]
}
