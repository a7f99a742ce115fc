//! Tiles larger than a network knows are halved, with all others above a rank that the board
//! lacks: 65536, 32768 and 256 play just like 8192, 4096 and 256.

use crate::Board;

/// Closing a gap below this rank would change what the new tiles merge with.
const LOWEST_GAP: u8 = 3;

/// The ranks to give [`close_gap`], in order.
pub(crate) fn gaps_to_close(board: &Board) -> Vec<u8> {
    let (mut shrunk, mut gaps) = (*board, Vec::new());
    while let Some(gap) = next_gap(&shrunk) {
        shrunk = close_gap(shrunk, gap);
        gaps.push(gap);
    }
    gaps
}

pub(super) fn close_gap(mut board: Board, gap: u8) -> Board {
    board.ranks.iter_mut().for_each(|rank| *rank -= u8::from(*rank > gap));
    board
}

fn next_gap(board: &Board) -> Option<u8> {
    let has = |rank: u8| board.cells().contains(&rank);
    let gap_below = |limit: u8| (LOWEST_GAP..limit).rev().find(|&rank| !has(rank));
    match (board.side(), board.top_rank()) {
        // From 1024 beside 16384, 8192 and 4096, the late stage knows the board as it is.
        (4, 14) if has(13) && has(12) && (has(11) || has(10)) => None,
        // On the way there, the gaps among the large tiles stay open. Or else the network would
        // expect merges that are not there, and break up its row to make them.
        (4, 14) if has(13) && !has(12) && has(11) => {
            // Just before 4096 is made, only gaps among the small tiles are left, which is worse.
            gap_below(11).filter(|&gap| gap >= 7).or(Some(12))
        }
        (4, 14) if has(13) && !has(12) && has(10) => gap_below(10).or(Some(12)),
        (3, top @ 11..) | (4, top @ 14..) => gap_below(top),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gaps(top_rows: &str) -> Vec<u8> {
        gaps_to_close(&format!("{top_rows}/0 0 0 0/0 0 0 2").parse().unwrap())
    }

    #[test]
    fn boards_that_a_stage_knows_are_left_alone() {
        assert!(gaps("8192 4096 2048 1024/0 0 0 0").is_empty());
        assert!(gaps("16384 8192 4096 1024/0 0 0 0").is_empty());
    }

    #[test]
    fn the_gap_at_4096_stays_open_until_4096_is_nearly_made() {
        assert_eq!(gaps("16384 8192 2048 1024/0 0 0 512"), [8]);
        assert_eq!(gaps("16384 8192 2048 1024/0 128 256 512"), [12]);
    }
}
