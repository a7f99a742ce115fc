//! Tiles larger than a network knows are halved, with all others above a rank that the board
//! lacks: 65536, 32768 and 256 play just like 8192, 4096 and 256.

use crate::Board;

/// Closing a gap below this rank would change what the new tiles merge with.
const LOWEST_GAP: u8 = 3;
/// A gap below this rank fills within a few moves, which misleads more than a gap high up.
const LOWEST_CALM_GAP: u8 = 7;

/// The ranks to give [`close_gap`], in order.
pub(super) fn gaps_to_close(board: &Board) -> Vec<u8> {
    let (mut shrunk, mut gaps) = (*board, Vec::new());
    loop {
        let next = next_gaps(&shrunk);
        if next.is_empty() {
            return gaps;
        }
        shrunk = next.iter().copied().fold(shrunk, close_gap);
        gaps.extend(next);
    }
}

pub(super) fn close_gap(mut board: Board, gap: u8) -> Board {
    board.ranks.iter_mut().for_each(|rank| *rank -= u8::from(*rank > gap));
    board
}

fn next_gaps(board: &Board) -> Vec<u8> {
    let has = |rank: u8| board.cells().contains(&rank);
    let gap_below = |limit: u8| (LOWEST_GAP..limit).rev().find(|&rank| !has(rank));
    let third = [11, 10].into_iter().find(|&rank| has(rank));
    match (board.side(), board.top_rank(), third) {
        // From 1024 beside 16384, 8192 and 4096, the late stage knows the board as it is.
        (4, 14, Some(_)) if has(13) && has(12) => Vec::new(),
        // On the way there, the gaps among the large tiles stay open while they can. Or else the
        // network would expect merges that are not there, and break up its row to make them.
        (4, 14, Some(third)) if has(13) => match gap_below(third) {
            Some(gap @ LOWEST_CALM_GAP..) => vec![gap],
            _ => (third + 1..14).rev().filter(|&rank| !has(rank)).collect(),
        },
        (3, top @ 11.., _) | (4, top @ 14.., _) => Vec::from_iter(gap_below(top)),
        _ => Vec::new(),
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
