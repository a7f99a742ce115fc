//! 5×5: there is so much room that a rule of thumb plays well. Keep cells free and lines in order.

use super::model::Model;
use crate::Board;

const SIDE: usize = 5;
/// The value of a tidy, open board. It only sets the scale: no game was played to find it.
const FULL_VALUE: f32 = 1_000_000.0;
/// The disorder at which a board is worth half as much.
const HALVING_DISORDER: f32 = 40_000.0;

type Ranks = [u8; SIDE * SIDE];

#[derive(Clone)]
pub(super) struct Roomy;

impl Model for Roomy {
    type Position = Ranks;

    fn position(&self, _root: &Board, slid: &Board) -> Ranks {
        slid.ranks
    }

    fn slides(&self, ranks: Ranks) -> [(Ranks, f32); 4] {
        [
            slide(ranks, |line, distance| line * SIDE + distance),
            slide(ranks, |line, distance| line * SIDE + SIDE - 1 - distance),
            slide(ranks, |line, distance| distance * SIDE + line),
            slide(ranks, |line, distance| (SIDE - 1 - distance) * SIDE + line),
        ]
    }

    fn new_tiles(&self, slid: Ranks) -> impl Iterator<Item = [Ranks; 2]> {
        (0..slid.len()).filter(move |&cell| slid[cell] == 0).map(move |cell| {
            let mut pair = [slid; 2];
            (pair[0][cell], pair[1][cell]) = (1, 2);
            pair
        })
    }

    fn key(ranks: Ranks) -> u64 {
        ranks.chunks(SIDE).fold(0, |key: u64, row| {
            let row = row.iter().fold(0, |bits, &rank| bits << 8 | u64::from(rank));
            (key.rotate_left(29) ^ row).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }

    fn evaluate(&self, slid: &[Ranks], values: &mut Vec<f32>) {
        values.extend(slid.iter().map(value));
    }
}

fn slide(ranks: Ranks, cell_at: impl Fn(usize, usize) -> usize) -> (Ranks, f32) {
    let (mut slid, mut gained) = (Ranks::default(), 0.0);
    for line in 0..SIDE {
        let tiles = (0..SIDE).map(|distance| ranks[cell_at(line, distance)]);
        let mut tiles = tiles.filter(|&rank| rank != 0).peekable();
        let mut distance = 0;
        while let Some(mut rank) = tiles.next() {
            if tiles.next_if_eq(&rank).is_some() {
                rank += 1;
                gained += (1u64 << rank) as f32;
            }
            slid[cell_at(line, distance)] = rank;
            distance += 1;
        }
    }
    (slid, gained)
}

fn value(ranks: &Ranks) -> f32 {
    let heights = ranks.map(|rank| i32::from(rank).pow(3));
    let (mut disorder, mut pairs) = (0, 0);
    for line in 0..SIDE {
        for (start, stride) in [(line * SIDE, 1), (line, SIDE)] {
            let (mut rises, mut falls) = (0, 0);
            for cell in (0..SIDE - 1).map(|step| start + step * stride) {
                let climb = heights[cell + stride] - heights[cell];
                rises += climb.max(0);
                falls += (-climb).max(0);
                pairs += usize::from(climb == 0 && heights[cell] != 0);
            }
            disorder += rises.min(falls);
        }
    }
    // Without this, putting off a merge could look tidier than making it.
    let clutter = heights.iter().sum::<i32>() / 2;
    let room = (ranks.iter().filter(|&&rank| rank == 0).count() + pairs) as f32;
    let safety = 1.0 - 1.0 / (1.0 + room * room);
    FULL_VALUE * safety / (1.0 + (disorder + clutter) as f32 / HALVING_DISORDER)
}
