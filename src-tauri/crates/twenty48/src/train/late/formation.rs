//! Ways to lay out the large tiles, so that the late network meets more of them than its own.

use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};

use crate::{
    late::{inputs::LARGE_RANK, lap::Lap},
    packed::{Packed, TOP_RANK},
};

/// Tiles from 256 up last through a lap, so their order matters.
const LASTING: u8 = 8;
/// Those from 64 up are laid out in order.
const PLACED: u8 = 6;
const CORNERS: u64 = 0x1001_0000_0000_1001;
const FIRST_THREE_COLUMNS: u64 = 0x0111_0111_0111_0111;

/// How many lasting tiles are out of order: a twin, or one that touches no larger tile. The largest
/// belongs in a corner.
pub(super) fn strays(board: Packed) -> u32 {
    let (mut larger, mut strays) = (0, 0);
    for rank in (LASTING..=TOP_RANK).rev() {
        let cells = board.cells_of_rank(rank);
        let beside = (larger & FIRST_THREE_COLUMNS) << 4 | larger >> 4 & FIRST_THREE_COLUMNS;
        let homes = if larger == 0 { CORNERS } else { beside | larger << 16 | larger >> 16 };
        strays += (cells & !homes).count_ones() + cells.count_ones().saturating_sub(1);
        larger |= cells;
    }
    strays
}

/// The same board with other large tiles in the same order, so that it stands for any lap of its kind.
pub(super) fn resized(board: Packed, rng: &mut SmallRng) -> Packed {
    let sizes = |bits: u8| (LARGE_RANK..=TOP_RANK).filter(move |rank| bits >> (rank - LARGE_RANK) & 1 == 1);
    let (old, ranks) = (Lap::of(board).large_tiles(), board.ranks());
    let count = old.count_ones();
    let is_merged = sizes(old).all(|rank| ranks.contains(&rank))
        && ranks.iter().filter(|&&rank| rank >= LARGE_RANK).count() == count as usize;
    if !is_merged {
        return board;
    }
    // Every game that gets far has the five tiles that make 32768.
    let mut new = if count == 5 && rng.random() { 0b11111 } else { rng.random_range(0..64u8) };
    while new.count_ones() != count {
        new = rng.random_range(0..64);
    }
    let resize = |rank| sizes(old).zip(sizes(new)).find(|&(old, _)| old == rank).map_or(rank, |(_, new)| new);
    Packed::from_ranks(ranks.map(resize))
}

/// The same tiles as someone else might keep them: in a snake or a block, two to four cells wide.
pub(super) fn rearranged(board: Packed, rng: &mut SmallRng) -> Packed {
    let mut tiles = board.ranks();
    tiles.sort_unstable_by(|a, b| b.cmp(a));
    for index in (1..tiles.len()).rev() {
        if tiles[index] == tiles[index - 1] && (LASTING..TOP_RANK).contains(&tiles[index]) {
            (tiles[index - 1], tiles[index]) = (tiles[index] + 1, 0);
        }
    }
    let (width, style) = ([2, 3, 3, 4, 4][rng.random_range(0..5)], rng.random_range(0..4));
    let (mut ranks, mut last) = ([0; 16], 0usize);
    for (index, tile) in tiles.into_iter().filter(|&tile| tile != 0).enumerate() {
        let free = (0..16).filter(|&cell| ranks[cell] == 0);
        let (row, column) = (index / width, index % width);
        let is_in_block = |cell: usize| {
            cell % 4 < width
                && (cell < 4 || ranks[cell - 4] != 0)
                && (cell.is_multiple_of(4) || ranks[cell - 1] != 0)
        };
        let touches_last = |cell: usize| (cell / 4).abs_diff(last / 4) + (cell % 4).abs_diff(last % 4) == 1;
        let chained = rng.random();
        let suits = |&cell: &usize| match style {
            _ if tile < PLACED => true,
            0 => cell == row * 4 + column,
            1 => cell == row * 4 + if row % 2 == 0 { column } else { width - 1 - column },
            _ => is_in_block(cell),
        };
        let suited = Vec::from_iter(free.clone().filter(suits));
        let near = Vec::from_iter(suited.iter().copied().filter(|&cell| chained && touches_last(cell)));
        last =
            [near, suited, free.collect()].iter().find_map(|cells| cells.choose(rng).copied()).unwrap_or(0);
        ranks[last] = tile;
    }
    Packed::from_ranks(ranks)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn packed(board: &str) -> Packed {
        Packed::clamped(&board.parse().unwrap())
    }

    #[test]
    fn snakes_and_blocks_are_in_order_and_twins_and_loose_tiles_are_not() {
        assert_eq!(strays(packed("16384 8192 4096 2048/2 256 512 1024/0 0 0 0/0 0 0 2")), 0);
        assert_eq!(strays(packed("16384 8192 4096 2/2048 1024 512 0/256 0 0 0/0 0 0 2")), 0);
        assert_eq!(strays(packed("4096 256 256 2/0 0 0 0/0 0 0 0/0 0 0 2")), 2);
        assert_eq!(strays(packed("2 0 0 4096/512 0 0 0/0 0 0 0/0 0 0 2")), 1);
    }

    #[test]
    fn other_formations_and_sizes_stay_in_a_lap_of_the_same_kind() {
        let (board, rng) =
            (packed("8192 4096 256 256/1024 64 8 4/2 2 0 0/0 0 0 0"), &mut SmallRng::seed_from_u64(1));
        let others = Vec::from_iter((0..200).map(|_| rearranged(board, rng)));
        assert!(others.iter().all(|other| other.tile_sum() == board.tile_sum() && strays(*other) == 0));
        assert!(others.iter().any(|other| other.ranks()[..4] == [13, 12, 10, 9]));

        let others = Vec::from_iter((0..200).map(|_| resized(board, rng)));
        assert!(others.iter().all(|other| Lap::of(*other).kind() == Lap::of(board).kind()));
        assert!(others.iter().any(|other| other.ranks()[..2] == [15, 14]));
    }
}
