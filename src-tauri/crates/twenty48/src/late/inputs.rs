//! Which rows of the late network a board uses.
//!
//! The board is turned so that its weight lies at the top left, and its large tiles lose their sizes. So
//! what is learnt beside 4096 and 1024 serves beside 32768 and 8192 too.

use std::hint::select_unpredictable;

use super::lap::{LAP_SUM, Lap, STAGES};
use crate::packed::{Packed, TOP_RANK};

/// Tiles from 1024 up are large.
pub(crate) const LARGE_RANK: u8 = 10;
/// A cell reads as its rank below that, or as the large tile to merge first, the next, or any other.
const SYMBOLS: u64 = 13;
/// Four rows, four columns, and each square of four but the corner's.
const GROUPS: usize = 16;
const GROUP_ROWS: u32 = (SYMBOLS as u32).pow(4);
/// A cell, or 16 for none.
const PLACES: u32 = 17;
/// From 0 to 8 tiles in a lap's number.
const TILE_COUNTS: u32 = 9;
/// From 0 to 16 empty cells.
const EMPTY_COUNTS: u32 = 17;
/// How many rows each fact about the whole board has.
const FACT_ROWS: [u32; 5] =
    [PLACES.pow(3), PLACES.pow(3), STAGES as u32, TILE_COUNTS * LAP_SUM / 2, TILE_COUNTS * EMPTY_COUNTS];

pub(crate) const INPUTS: usize = GROUPS + FACT_ROWS.len();
pub(crate) const ROWS: usize = STARTS[INPUTS] as usize;
/// The input that names the stage.
pub(crate) const STAGE_ROWS: std::ops::Range<usize> =
    STARTS[GROUPS + 2] as usize..STARTS[GROUPS + 3] as usize;

const STARTS: [u32; INPUTS + 1] = {
    let (mut starts, mut input) = ([0; INPUTS + 1], 0);
    while input < INPUTS {
        starts[input + 1] =
            starts[input] + if input < GROUPS { GROUP_ROWS } else { FACT_ROWS[input - GROUPS] };
        input += 1;
    }
    starts
};

/// For each byte of a board, how far its tiles pull to the right, and in the high half how far down.
static PULLS: [[i64; 256]; 8] = {
    let (mut pulls, mut cell) = ([[0; 256]; 8], 0);
    while cell < 16 {
        let (right, down, mut byte) = (2 * (cell as i64 % 4) - 3, 2 * (cell as i64 / 4) - 3, 0);
        while byte < 256 {
            let rank = (byte >> (cell % 2 * 4)) as u8 & 15;
            let weight = (1 << if rank < LARGE_RANK { rank } else { LARGE_RANK }) & !1;
            pulls[cell / 2][byte] += weight * (right + (down << 32));
            byte += 1;
        }
        cell += 1;
    }
    pulls
};

/// Each is below [`ROWS`].
pub(crate) type Inputs = [u32; INPUTS];

#[inline(always)]
pub(crate) fn inputs(board: Packed) -> Inputs {
    let board = upright(board);
    let (symbols, [a, b, c, d, e]) = without_sizes(board);
    let (lap, progress) = Lap::with_progress(board);
    let mut inputs = [0; INPUTS];
    inputs[..GROUPS].copy_from_slice(&groups(symbols));
    inputs[GROUPS..].copy_from_slice(&[
        (a * PLACES + b) * PLACES + c,
        (c * PLACES + d) * PLACES + e,
        lap.stage() as u32,
        progress / 2 * TILE_COUNTS + lap.0.count_ones(),
        board.cells_of_rank(0).count_ones() * TILE_COUNTS + lap.0.count_ones(),
    ]);
    std::array::from_fn(|input| STARTS[input] + inputs[input])
}

#[inline(always)]
fn upright(board: Packed) -> Packed {
    let pull: i64 =
        board.0.to_le_bytes().iter().zip(&PULLS).map(|(&byte, pulls)| pulls[usize::from(byte)]).sum();
    let right = i64::from(pull as i32);
    let down = (pull - right) >> 32;
    let board = select_unpredictable(right > 0, board.mirrored(), board);
    let board = select_unpredictable(down > 0, board.flipped(), board);
    select_unpredictable(right.abs() > down.abs(), board.transposed(), board)
}

/// The board in symbols, and the places of the five smallest sizes of large tile.
#[inline(always)]
fn without_sizes(board: Packed) -> (Packed, [u32; 5]) {
    let (mut places, mut count) = ([16; 8], 0);
    let (mut large, mut sizes, mut twins) = (0, 0u32, 0u32);
    for rank in LARGE_RANK..TOP_RANK + 1 {
        let cells = board.cells_of_rank(rank);
        places[count % 8] = cells.trailing_zeros() / 4;
        count += usize::from(cells != 0);
        large |= cells;
        sizes |= u32::from(cells != 0) << rank;
        twins |= u32::from(cells & cells.wrapping_sub(1) != 0) << rank;
    }
    let first = select_unpredictable(twins == 0, LARGE_RANK.into(), twins.trailing_zeros());
    let next = (sizes & !1 << first).trailing_zeros();
    // With no next tile, the rank asked for is 0, which no large tile has.
    let [first, next] = [first, next % 16].map(|rank| board.cells_of_rank(rank as u8) & large);
    let symbols = (board.0 & !(large * 15)) + large * (SYMBOLS - 1) - 2 * first - next;
    (Packed(symbols), std::array::from_fn(|index| places[index]))
}

/// Reads each group of four cells as a number. A word holds one from each row, in 16 bits.
#[inline(always)]
fn groups(symbols: Packed) -> [u32; GROUPS] {
    let pairs = |symbols: u64| {
        const FIRST_CELLS: u64 = 0x000f_000f_000f_000f;
        (symbols & FIRST_CELLS) + SYMBOLS * (symbols >> 4 & FIRST_CELLS)
    };
    let joined = |first: u64, second: u64| first + SYMBOLS * SYMBOLS * second;
    let lines = |symbols: u64| joined(pairs(symbols), pairs(symbols >> 8));
    let squares =
        |column: u32| joined(pairs(symbols.0 >> (4 * column)), pairs(symbols.0 >> (4 * column + 16)));
    let (left, middle, right) = (squares(0), squares(1), squares(2));
    let first_three = (1 << 48) - 1;
    let words = [
        lines(symbols.0),
        lines(symbols.transposed().0),
        middle & first_three | left >> 16 << 48,
        right & first_three | left >> 32 << 48,
    ];
    std::array::from_fn(|group| u32::from((words[group / 4] >> (group % 4 * 16)) as u16))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;

    fn of(board: &str) -> Inputs {
        inputs(Packed::clamped(&board.parse().unwrap()))
    }

    #[test]
    fn every_input_of_any_board_stays_in_its_own_rows() {
        let mut rng = SmallRng::seed_from_u64(1);
        let random = (0..20_000).map(|_| rng.random::<u64>() >> rng.random_range(0..64));
        for board in random.chain([0, u64::MAX]) {
            for (input, row) in inputs(Packed(board)).into_iter().enumerate() {
                assert!((STARTS[input]..STARTS[input + 1]).contains(&row), "{board:x} {input}");
            }
        }
    }

    #[test]
    fn a_board_reads_the_same_in_any_corner_and_with_other_large_tiles() {
        let board = of("8192 4096 1024 2/512 64 8 0/4 2 0 0/0 0 0 2");
        assert_eq!(board, of("2 0 0 2/0 0 8 1024/0 2 64 4096/0 4 512 8192"));
        assert_eq!(board, of("32768 8192 1024 2/512 64 8 0/4 2 0 0/0 0 0 2"));
        assert_ne!(board, of("4096 8192 1024 2/512 64 8 0/4 2 0 0/0 0 0 2"));
    }
}
