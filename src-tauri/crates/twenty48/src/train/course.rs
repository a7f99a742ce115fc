//! Where training games start and stop.
//!
//! Whole games would spend nearly all their moves where nothing is at stake. So a game is cut into
//! stretches by the sum of its tiles, each stretch starts from a board on which the stretch before ended, and
//! the stretches that are lost most often are practised most.

use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};

use super::FOUR_IN;
use crate::{
    WeakPlayer,
    packed::{Grid, Packed},
};

const STRETCH_SUM: u32 = 512;
/// Stretches end a little after a round sum, once the merges that it sets off are done.
const STRETCH_OVERHANG: u32 = 96;
/// Up to the first 16384.
const STRETCHES: usize = 32;
const STARTS_KEPT: usize = 4096;
const UNTIDY_MOVES: usize = 24;

/// A stretch of play to learn from.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub board: Packed,
    /// `None` for a start from an untidy board.
    stretch: Option<usize>,
    pub most_moves: usize,
}

#[derive(Clone, Default)]
struct Stretch {
    starts: Vec<Packed>,
    /// A moving average.
    loss_rate: f32,
}

pub(super) struct Course {
    grid: &'static Grid,
    /// A 3×3 game is short enough to be one run.
    has_stretches: bool,
    stretches: Vec<Stretch>,
    beginner: (WeakPlayer, Packed),
}

impl Course {
    pub fn new(grid: &'static Grid, has_stretches: bool) -> Self {
        let stretches = vec![Stretch::default(); STRETCHES];
        Self { grid, has_stretches, stretches, beginner: (WeakPlayer::Random, Packed(0)) }
    }

    pub fn next_run(&mut self, rng: &mut SmallRng) -> Run {
        if rng.random_ratio(1, 2) {
            return Run { board: self.untidy_board(rng), stretch: None, most_moves: UNTIDY_MOVES };
        }
        let stretch = self.pick_stretch(rng);
        let board = self.start_of(stretch, rng);
        let is_last = !self.has_stretches || stretch + 1 == STRETCHES;
        let sum_to_go =
            ((stretch as u32 + 1) * STRETCH_SUM + STRETCH_OVERHANG).saturating_sub(board.tile_sum());
        // A new tile is worth 2.2 on average.
        let most_moves = if is_last { usize::MAX } else { (sum_to_go as usize * 5 / 11).max(1) };
        Run { board, stretch: Some(stretch), most_moves }
    }

    /// Takes note of a run that has stopped on `run.board`.
    pub fn finish(&mut self, run: Run, lost: bool, rng: &mut SmallRng) {
        let Some(stretch) = run.stretch else { return };
        let loss_rate = &mut self.stretches[stretch].loss_rate;
        *loss_rate += (f32::from(lost) - *loss_rate) / 512.0;
        if lost || run.most_moves == usize::MAX || run.board.has_16384() {
            return;
        }
        self.keep(stretch + 1, run.board, rng);
    }

    /// The chance of getting through every stretch.
    pub fn survival(&self) -> f32 {
        (0..STRETCHES)
            .map(|stretch| f32::from(self.is_open(stretch)) * (1.0 - self.stretches[stretch].loss_rate))
            .product()
    }

    pub fn loss_rates(&self) -> Vec<f32> {
        self.stretches.iter().map(|stretch| stretch.loss_rate).collect()
    }

    fn is_open(&self, stretch: usize) -> bool {
        stretch == 0 || !self.stretches[stretch].starts.is_empty()
    }

    fn pick_stretch(&self, rng: &mut SmallRng) -> usize {
        let open: Vec<usize> = (0..STRETCHES).filter(|&stretch| self.is_open(stretch)).collect();
        open.choose_weighted(rng, |&stretch| 0.03 + self.stretches[stretch].loss_rate.sqrt())
            .copied()
            .unwrap_or(0)
    }

    fn start_of(&self, stretch: usize, rng: &mut SmallRng) -> Packed {
        self.stretches[stretch].starts.choose(rng).copied().unwrap_or_else(|| self.grid.opening(FOUR_IN, rng))
    }

    fn keep(&mut self, stretch: usize, board: Packed, rng: &mut SmallRng) {
        let starts = &mut self.stretches[stretch].starts;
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
                    let stretches = [1, 1, 8, STRETCHES][rng.random_range(0..4)];
                    let board = self.start_of(rng.random_range(0..stretches), rng);
                    (WeakPlayer::ALL[rng.random_range(0..WeakPlayer::ALL.len())], board)
                }
            };
        }
        self.beginner.1
    }
}
