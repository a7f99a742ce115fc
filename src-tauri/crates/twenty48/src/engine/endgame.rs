//! Crowded endgames, solved exactly.
//!
//! With nine large tiles on 4×4, the only way on is to build a second one like the smallest, and join
//! the two. While the seven largest stay where they are, few enough boards can come up to value them all.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::Joining;
use crate::{
    Board,
    network::memory::zeroed_table,
    packed::{Grid, Packed, TOP_RANK},
    recent::Recent,
};

const LARGE: usize = 9;
const STILL: usize = 7;
const FREE: usize = 16 - STILL;
/// The tile to join is 32, 64 or 128. With a smaller one the network knows better, since the large tiles
/// can often be moved and put back. A larger one has too many boards.
const JOINED_RANKS: std::ops::RangeInclusive<u8> = 5..=7;
/// A chance is a whole number of steps, in the low bits of its slot.
const STEPS: f32 = u16::MAX as f32;
/// 32 MiB.
const SLOT_BITS: u32 = 22;

/// What the boards of one endgame share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Formation {
    /// The tiles that stay, with larger ones than a word holds cut down.
    still: Packed,
    /// The rank of the eighth tile, which may move.
    eighth: u8,
    /// The rank of the ninth, which is to be joined.
    joined: u8,
}

impl Formation {
    pub fn of(board: &Board) -> Option<Self> {
        if board.side() != 4 || usize::from(board.top_rank()) + 1 < LARGE + usize::from(*JOINED_RANKS.start())
        {
            return None;
        }
        let mut ranks = board.ranks;
        ranks.sort_unstable_by(|a, b| b.cmp(a));
        let (eighth, joined) = (ranks[STILL], ranks[LARGE - 1]);
        let is_crowded =
            JOINED_RANKS.contains(&joined) && ranks[..LARGE].is_sorted_by(|a, b| a > b) && eighth < TOP_RANK;
        let still = Packed::clamped(board).ranks().map(|rank| if rank > eighth { rank } else { 0 });
        is_crowded.then(|| Self { still: Packed::from_ranks(still), eighth, joined })
    }

    /// Whether both tiles of the join are on the board.
    pub fn has_pair(self, board: &Board) -> bool {
        board.cells().iter().filter(|&&rank| rank == self.joined).count() > 1
    }

    /// The rank that the join makes, with the eighth tile if that is next in size.
    pub fn made(self) -> u8 {
        self.joined + 1 + u8::from(self.eighth == self.joined + 1)
    }
}

/// Chances are worked out as they are asked for, and kept. Threads share them without locks, since each
/// would find the same.
pub(super) struct Endgame {
    pub formation: Formation,
    four_in: u32,
    grid: &'static Grid,
    still_cells: u64,
    /// Where each of the other cells is in the word.
    free_shifts: [u32; FREE],
    /// For boards before their new tile: the ranks in the free cells, and the chance.
    slots: Vec<AtomicU64>,
}

impl Endgame {
    pub fn shared(formation: Formation, grid: &'static Grid, four_in: u32) -> Arc<Self> {
        static ENDGAMES: Recent<(Formation, u32), Endgame> = Recent::new();
        ENDGAMES.get((formation, four_in), || Self::new(formation, grid, four_in))
    }

    fn new(formation: Formation, grid: &'static Grid, four_in: u32) -> Self {
        let ranks = formation.still.ranks();
        let free = Vec::from_iter((0..16).filter(|&cell| ranks[cell] == 0));
        Self {
            formation,
            four_in,
            grid,
            still_cells: !free.iter().map(|cell| 15 << (4 * cell)).sum::<u64>(),
            free_shifts: std::array::from_fn(|index| 4 * free[index] as u32),
            slots: zeroed_table(1 << SLOT_BITS),
        }
    }

    /// `board` is of this formation. `None` if cancelled.
    pub fn joining(&self, board: &Board, cancel: &AtomicBool) -> Option<Joining> {
        let (board, mut chances) = (Packed::clamped(board), [None; 4]);
        for (chance, (slid, _)) in chances.iter_mut().zip(self.grid.slides(board)) {
            if self.is_allowed(board, slid) {
                *chance = Some(self.chance(slid, cancel)?);
            }
        }
        let Formation { eighth, joined, .. } = self.formation;
        Some(Joining { tile: 1 << joined, beside: (eighth == joined + 1).then_some(1 << eighth), chances })
    }

    #[inline(always)]
    fn is_allowed(&self, board: Packed, slid: Packed) -> bool {
        slid != board && slid.0 & self.still_cells == self.formation.still.0
    }

    /// Of a board before its new tile.
    #[inline(always)]
    fn chance(&self, slid: Packed, cancel: &AtomicBool) -> Option<f32> {
        let Formation { eighth, joined, .. } = self.formation;
        let made = slid.cells_of_rank(joined + 1);
        if made.count_ones() > u32::from(eighth == joined + 1) {
            // Two of a size are of use only if they can go on to join each other.
            return Some(f32::from(made.is_power_of_two() || are_neighbours(made)));
        }
        let key = self.free_shifts.iter().fold(0, |key, shift| key << 4 | (slid.0 >> shift) & 15);
        let home = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize;
        let bucket = &self.slots.as_chunks::<8>().0[home / 8];
        let steps = match bucket.iter().map(|slot| slot.load(Relaxed)).find(|slot| slot >> 16 == key) {
            Some(slot) => slot as u16,
            None => {
                let steps = (self.mean_over_new_tiles(slid, cancel)? * STEPS + 0.5) as u16;
                let slot = bucket.iter().find(|slot| slot.load(Relaxed) == 0).unwrap_or(&bucket[home % 8]);
                slot.store(key << 16 | u64::from(steps), Relaxed);
                steps
            }
        };
        Some(f32::from(steps) / STEPS)
    }

    fn mean_over_new_tiles(&self, slid: Packed, cancel: &AtomicBool) -> Option<f32> {
        if cancel.load(Relaxed) {
            return None;
        }
        let (four, mut sum, mut cells) = (1.0 / self.four_in as f32, 0.0, 0.0);
        for dealt in self.grid.new_tiles(slid) {
            for (board, share) in dealt.into_iter().zip([1.0 - four, four]) {
                let mut best = 0f32;
                for (next, _) in self.grid.slides(board) {
                    if best < 1.0 && self.is_allowed(board, next) {
                        best = best.max(self.chance(next, cancel)?);
                    }
                }
                sum += share * best;
            }
            cells += 1.0;
        }
        Some(sum / cells)
    }
}

/// Of the first and the last of some cells from [`Packed::cells_of_rank`].
fn are_neighbours(cells: u64) -> bool {
    let (one, other) = (cells.trailing_zeros() / 4, cells.ilog2() / 4);
    (one / 4).abs_diff(other / 4) + (one % 4).abs_diff(other % 4) == 1
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::{Direction, NewTile};

    /// By the plain rules, for joining the 32s beside the 64.
    fn plain_chance(board: &Board, way: Direction, known: &mut HashMap<Board, f64>) -> Option<f64> {
        let slid = Some(board.slide(way).board).filter(|slid| slid != board)?;
        if (0..16).any(|cell| board.ranks[cell] > 6 && slid.ranks[cell] != board.ranks[cell]) {
            return None;
        }
        if let [one, other] = Vec::from_iter((0..16).filter(|&cell| slid.ranks[cell] == 6))[..] {
            return Some(f64::from(slid.neighbours(one).any(|cell| cell == other)));
        }
        if let Some(&chance) = known.get(&slid) {
            return Some(chance);
        }
        let mut sum = 0.0;
        for cell in slid.empty_cells() {
            for (is_four, share) in [(false, 5.0 / 6.0), (true, 1.0 / 6.0)] {
                let dealt = slid.with_tile(NewTile { cell: cell as u8, is_four }).unwrap();
                let chances = Direction::ALL.into_iter().filter_map(|way| plain_chance(&dealt, way, known));
                sum += share * chances.fold(0.0, f64::max);
            }
        }
        known.insert(slid, sum / slid.empty_cells().count() as f64);
        known.get(&slid).copied()
    }

    #[test]
    fn the_chances_are_those_of_a_plain_search_to_the_end() {
        let mut known = HashMap::new();
        for last_rows in ["128 64 32 2/16 8 2 2", "128 64 32 16/2 4 4 0", "128 64 2 32/4 32 0 8"] {
            let board: Board = format!("8192 4096 2048 2/1024 512 256 0/{last_rows}").parse().unwrap();
            let endgame = Endgame::shared(Formation::of(&board).unwrap(), Grid::of(4).unwrap(), 6);
            if known.is_empty() {
                assert_eq!(endgame.joining(&board, &AtomicBool::new(true)), None);
            }
            let chances = endgame.joining(&board, &AtomicBool::new(false)).unwrap().chances;
            for (way, fast) in Direction::ALL.into_iter().zip(chances) {
                let plain = plain_chance(&board, way, &mut known);
                assert_eq!(fast.is_some(), plain.is_some(), "{board} {way:?}");
                assert!(
                    (f64::from(fast.unwrap_or(0.0)) - plain.unwrap_or(0.0)).abs() < 2e-4,
                    "{board} {way:?}"
                );
            }
        }
    }

    #[test]
    fn only_nine_different_large_tiles_make_an_endgame() {
        let joined = |board: &str| Formation::of(&board.parse().unwrap()).map(|it| 1 << it.joined);
        assert_eq!(joined("2 64 128 256/0 512 1024 2048/2 4096 8192 16384/8 2 2 4"), Some(64));
        assert_eq!(joined("131072 65536 4096 2/2048 1024 512 0/256 128 32 32/4 2 2 8"), Some(32));
        assert_eq!(joined("16384 8192 4096 2/2048 1024 512 0/256 128 128 2/4 2 2 8"), None);
        assert_eq!(joined("16384 8192 4096 2/2048 1024 512 0/256 128 16 2/4 2 2 8"), None);
    }
}
