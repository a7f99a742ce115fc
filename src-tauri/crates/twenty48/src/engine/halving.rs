//! Tiles larger than a network knows are halved, with all others above a rank that the board
//! lacks: 131072, 65536 and 256 play just like 32768, 16384 and 256.

use crate::{
    Board,
    packed::{Packed, TOP_RANK},
};

/// Closing a gap below this rank would change what the new tiles merge with.
const LOWEST_GAP: u8 = 3;
const TOP_RANK_OF_3X3: u8 = 10;

/// The position that stands for `slid`, a board one slide after `root`.
pub(super) fn shrunk(root: &Board, slid: &Board) -> Packed {
    Packed::clamped(&gaps_to_close(root).fold(*slid, close_gap))
}

/// The ranks that are left out, in order.
pub(super) fn gaps_to_close(board: &Board) -> impl Iterator<Item = u8> + use<> {
    let mut board = *board;
    std::iter::from_fn(move || next_gap(&board).inspect(|&gap| board = close_gap(board, gap)))
}

fn close_gap(mut board: Board, gap: u8) -> Board {
    board.ranks.iter_mut().for_each(|rank| *rank -= u8::from(*rank > gap));
    board
}

fn next_gap(board: &Board) -> Option<u8> {
    let top = board.top_rank();
    let is_too_large = match board.side() {
        3 => top > TOP_RANK_OF_3X3,
        // A word has no room for what these tiles may merge into.
        4 => top >= TOP_RANK && board.tiles().fold(0, u64::saturating_add) >= 2 << TOP_RANK,
        _ => false,
    };
    is_too_large.then(|| (LOWEST_GAP..top).rev().find(|rank| !board.cells().contains(rank)))?
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gaps(top_rows: &str) -> Vec<u8> {
        gaps_to_close(&format!("{top_rows}/0 0 0 0/0 0 0 2").parse().unwrap()).collect()
    }

    #[test]
    fn only_tiles_that_a_word_cannot_hold_or_merge_are_halved() {
        assert!(gaps("32768 16384 4096 1024/0 0 0 0").is_empty());
        assert_eq!(gaps("32768 16384 16384 1024/0 0 0 0"), [13]);
        assert_eq!(gaps("131072 65536 16384 1024/0 0 0 0"), [15, 13]);
    }
}
