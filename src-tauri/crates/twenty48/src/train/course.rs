//! Where training games start and stop.
//!
//! Whole games would spend nearly all their moves where nothing is at stake. So a game is cut into
//! laps by the sum of its tiles, each lap starts from a board on which the lap before ended, and
//! the laps that are lost most often are practised most.

use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};

use super::FOUR_IN;
use crate::{
    WeakPlayer,
    packed::{Grid, Packed},
};

const LAP_SUM: u32 = 512;
/// Laps end a little after a round sum, once the merges that it sets off are done.
const LAP_OVERHANG: u32 = 96;
/// Up to the first 16384.
const LAPS: usize = 32;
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
        let laps = vec![Lap::default(); LAPS];
        Self { grid, has_laps, laps, beginner: (WeakPlayer::Random, Packed(0)) }
    }

    pub fn next_run(&mut self, rng: &mut SmallRng) -> Run {
        if rng.random_ratio(1, 2) {
            return Run { board: self.untidy_board(rng), lap: None, most_moves: UNTIDY_MOVES };
        }
        let lap = self.pick_lap(rng);
        let board = self.start_of(lap, rng);
        let is_last = !self.has_laps || lap + 1 == LAPS;
        let sum_to_go = ((lap as u32 + 1) * LAP_SUM + LAP_OVERHANG).saturating_sub(board.tile_sum());
        // A new tile is worth 2.2 on average.
        let most_moves = if is_last { usize::MAX } else { (sum_to_go as usize * 5 / 11).max(1) };
        Run { board, lap: Some(lap), most_moves }
    }

    /// Takes note of a run that has stopped on `run.board`.
    pub fn finish(&mut self, run: Run, lost: bool, rng: &mut SmallRng) {
        let Some(lap) = run.lap else { return };
        let loss_rate = &mut self.laps[lap].loss_rate;
        *loss_rate += (f32::from(lost) - *loss_rate) / 512.0;
        if lost || run.most_moves == usize::MAX || run.board.has_16384() {
            return;
        }
        self.keep(lap + 1, run.board, rng);
    }

    /// The chance of getting through every lap.
    pub fn survival(&self) -> f32 {
        (0..LAPS).map(|lap| f32::from(self.is_open(lap)) * (1.0 - self.laps[lap].loss_rate)).product()
    }

    pub fn loss_rates(&self) -> Vec<f32> {
        self.laps.iter().map(|lap| lap.loss_rate).collect()
    }

    fn is_open(&self, lap: usize) -> bool {
        lap == 0 || !self.laps[lap].starts.is_empty()
    }

    fn pick_lap(&self, rng: &mut SmallRng) -> usize {
        let open: Vec<usize> = (0..LAPS).filter(|&lap| self.is_open(lap)).collect();
        open.choose_weighted(rng, |&lap| 0.03 + self.laps[lap].loss_rate.sqrt()).copied().unwrap_or(0)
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
                Some((_, slid)) if !slid.has_16384() => (player, self.grid.deal(slid, FOUR_IN, rng)),
                _ => {
                    let laps = [1, 1, 8, LAPS][rng.random_range(0..4)];
                    let board = self.start_of(rng.random_range(0..laps), rng);
                    (WeakPlayer::ALL[rng.random_range(0..WeakPlayer::ALL.len())], board)
                }
            };
        }
        self.beginner.1
    }
}
