//! Where training games start and stop.
//!
//! Whole games would spend nearly all their moves where nothing is at stake. So a game is cut into
//! laps by the sum of its tiles, each lap starts from a board on which the lap before ended, and
//! the laps that are lost most often are practised most.

use std::ops::Range;

use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};

use super::FOUR_IN;
use crate::{
    WeakPlayer,
    network::layout::is_late,
    packed::{Grid, Packed},
};

const LAP_SUM: u32 = 512;
/// Laps end a little after a round sum, once the merges that it sets off are done.
const LAP_OVERHANG: u32 = 96;
/// Up to the first 16384.
const EARLY_LAPS: Range<usize> = 0..32;
/// From 16384, 8192 and 4096 up to 32768. The engine plays the laps between as early ones, with
/// their large tiles halved.
const LATE_LAPS: Range<usize> = 56..64;
const STARTS_KEPT: usize = 4096;
const UNTIDY_MOVES: usize = 24;

/// A stretch of play to learn from.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub board: Packed,
    /// `None` for a start from an untidy board.
    lap: Option<usize>,
    pub most_moves: usize,
}

#[derive(Clone, Default)]
struct Lap {
    starts: Vec<Packed>,
    /// A moving average.
    loss_rate: f32,
}

pub(super) struct Course {
    grid: &'static Grid,
    /// A 3×3 game is short enough to be one run.
    has_laps: bool,
    laps: Vec<Lap>,
    beginner: (WeakPlayer, Packed),
}

impl Course {
    pub fn new(grid: &'static Grid, has_laps: bool) -> Self {
        let laps = vec![Lap::default(); LATE_LAPS.end];
        Self { grid, has_laps, laps, beginner: (WeakPlayer::Random, Packed(0)) }
    }

    pub fn next_run(&mut self, late_share: f64, rng: &mut SmallRng) -> Run {
        let late = (rng.random::<f64>() < late_share).then(|| self.pick_lap(LATE_LAPS, rng)).flatten();
        if late.is_none() && rng.random_ratio(1, 2) {
            return Run { board: self.untidy_board(rng), lap: None, most_moves: UNTIDY_MOVES };
        }
        let lap = late.or_else(|| self.pick_lap(EARLY_LAPS, rng)).unwrap_or(0);
        let board = self.start_of(lap, rng);
        let is_last = !self.has_laps || [EARLY_LAPS.end, LATE_LAPS.end].contains(&(lap + 1));
        let sum_to_go = ((lap as u32 + 1) * LAP_SUM + LAP_OVERHANG).saturating_sub(board.tile_sum());
        // A new tile is worth 2.2 on average.
        let most_moves = if is_last { usize::MAX } else { (sum_to_go as usize * 5 / 11).max(1) };
        Run { board, lap: Some(lap), most_moves }
    }

    /// Whether a slide has made the tile that ends its stage: a first 16384, or 32768.
    pub fn ends_stage(slid: Packed) -> bool {
        let [_, from_16384, from_32768] = slid.giants();
        from_32768 != 0 || (from_16384 != 0 && !is_late(slid))
    }

    /// Takes note of a run that has stopped on `run.board`.
    pub fn finish(&mut self, run: Run, lost: bool, rng: &mut SmallRng) {
        let Some(lap) = run.lap else { return };
        let loss_rate = &mut self.laps[lap].loss_rate;
        *loss_rate += (f32::from(lost) - *loss_rate) / 512.0;
        if lost || run.most_moves == usize::MAX || Self::ends_stage(run.board) {
            return;
        }
        self.keep(lap + 1, run.board, rng);
        if lap + 1 == LATE_LAPS.start / 2 {
            let doubled = Packed::from_ranks(run.board.ranks().map(|rank| rank + u8::from(rank >= 11)));
            if (12..=14).all(|rank| doubled.ranks().contains(&rank)) {
                self.keep(LATE_LAPS.start, doubled, rng);
            }
        }
    }

    /// The chance of getting through each stage: to 16384, and from the first late lap to 32768.
    pub fn survival(&self) -> [f32; 2] {
        [EARLY_LAPS, LATE_LAPS].map(|laps| {
            let survival = |lap: usize| f32::from(self.is_open(lap)) * (1.0 - self.laps[lap].loss_rate);
            laps.map(survival).product()
        })
    }

    pub fn loss_rates(&self) -> Vec<f32> {
        self.laps.iter().map(|lap| lap.loss_rate).collect()
    }

    fn is_open(&self, lap: usize) -> bool {
        lap == 0 || !self.laps[lap].starts.is_empty()
    }

    fn pick_lap(&self, laps: Range<usize>, rng: &mut SmallRng) -> Option<usize> {
        let open: Vec<usize> = laps.filter(|&lap| self.is_open(lap)).collect();
        open.choose_weighted(rng, |&lap| 0.03 + self.laps[lap].loss_rate.sqrt()).ok().copied()
    }

    fn start_of(&self, lap: usize, rng: &mut SmallRng) -> Packed {
        self.laps[lap].starts.choose(rng).copied().unwrap_or_else(|| self.grid.opening(FOUR_IN, rng))
    }

    fn keep(&mut self, lap: usize, board: Packed, rng: &mut SmallRng) {
        let starts = &mut self.laps[lap].starts;
        match starts.len() {
            STARTS_KEPT => starts[rng.random_range(0..STARTS_KEPT)] = board,
            _ => starts.push(board),
        }
    }

    /// Lets a weak player go on for a few moves. When it loses, another takes over, from a new
    /// game or from a tidy board, which it soon spoils.
    fn untidy_board(&mut self, rng: &mut SmallRng) -> Packed {
        for _ in 0..rng.random_range(1..16) {
            let (player, board) = self.beginner;
            self.beginner = match player.slide(self.grid, board, rng) {
                Some((_, slid)) if !Self::ends_stage(slid) => (player, self.grid.deal(slid, FOUR_IN, rng)),
                _ => {
                    let laps = [1, 1, 8, EARLY_LAPS.end][rng.random_range(0..4)];
                    let board = self.start_of(rng.random_range(0..laps), rng);
                    (WeakPlayer::ALL[rng.random_range(0..WeakPlayer::ALL.len())], board)
                }
            };
        }
        self.beginner.1
    }
}
