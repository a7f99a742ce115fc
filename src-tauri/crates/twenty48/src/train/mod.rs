//! Teaches a network the value of boards by temporal-difference learning from its own play.

mod course;
mod late;
mod weights;
mod worker;

use std::{
    io::{self, Read, Write},
    num::NonZeroU16,
    thread,
};

use late::LateTrainer;
use weights::Weights;
use worker::Worker;

use crate::{
    network::{self, layout::Layout},
    packed::Grid,
};

const FOUR_IN: u32 = 10;
const CHECKPOINT_MARK: &[u8; 7] = b"suan-tc";

#[derive(Clone, Copy)]
pub struct Settings {
    /// How large the updates are, from 0 to 1.
    pub rate: f32,
    /// On 4×4, the share of the moves that go to the late network, from 0 to 1.
    pub late_share: f64,
    pub threads: usize,
}

pub struct Trainer {
    side: usize,
    grid: &'static Grid,
    weights: Weights,
    workers: Vec<Worker>,
    late: Option<LateTrainer>,
    moves: u64,
}

impl Trainer {
    /// `None` unless the side is 3 or 4.
    pub fn new(side: usize) -> Option<Self> {
        let weights = Weights::new(Layout::of(side)?);
        let grid = Grid::of(side)?;
        let late = (side == 4).then(|| LateTrainer::new(grid));
        Some(Self { side, grid, weights, workers: Vec::new(), late, moves: 0 })
    }

    /// How many moves it has learnt from.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Lately, without search: the chance of reaching 16384, and of surviving the run-up to 32768.
    pub fn survival(&self) -> [f32; 2] {
        let early = self.workers.first().map_or(0.0, |worker| worker.course.survival());
        [early, self.late.as_ref().map_or(0.0, LateTrainer::survival)]
    }

    /// Lately, the share of the tuples' games lost in each stretch of 512 in the sum of the tiles.
    pub fn loss_rates(&self) -> Vec<f32> {
        self.workers.first().map(|worker| worker.course.loss_rates()).unwrap_or_default()
    }

    pub fn train(&mut self, moves: u64, settings: Settings) {
        let (threads, mut early_moves) = (settings.threads.max(1), moves);
        if let Some(late) = &mut self.late {
            let late_moves = (moves as f64 * settings.late_share) as u64;
            late.train(late_moves, settings);
            early_moves -= late_moves;
        }
        // Games that measure strength use another generator, so none of them is trained on.
        let mut seeds = (self.moves << 8)..;
        self.workers
            .resize_with(threads, || Worker::new(self.grid, self.side == 4, seeds.next().unwrap_or(0)));
        thread::scope(|scope| {
            for worker in &mut self.workers {
                scope.spawn(|| worker.train(&self.weights, settings, early_moves / threads as u64));
            }
        });
        self.moves += moves;
    }

    pub fn save(&self, writer: &mut impl Write) -> io::Result<()> {
        writer.write_all(CHECKPOINT_MARK)?;
        writer.write_all(&[self.side as u8])?;
        writer.write_all(&self.moves.to_le_bytes())?;
        self.weights.write(writer)?;
        self.late.as_ref().map_or(Ok(()), |late| late.write(writer))
    }

    /// The networks as they are shipped. The tuples' weights are rounded to whole steps, and dropped if the errors
    /// they have met sum to less than `least_use` points, since such boards hardly ever come up.
    pub fn export(&self, points_a_step: NonZeroU16, least_use: f32) -> io::Result<Vec<u8>> {
        let step = f32::from(points_a_step.get());
        let rounded =
            |(points, used): (f32, f32)| if used < least_use { 0 } else { (points / step).round() as i16 };
        let weights: Vec<i16> = self.weights.with_use().map(rounded).collect();
        let mut late = Vec::new();
        self.late.iter().try_for_each(|trainer| trainer.export(&mut late))?;
        network::file::write(self.side, points_a_step.get(), &weights, &late)
    }

    /// Goes on from what [`Self::save`] wrote.
    pub fn resume(&mut self, reader: &mut impl Read) -> io::Result<()> {
        let (mut head, mut moves) = ([0; 8], [0; 8]);
        reader.read_exact(&mut head)?;
        if head[..7] != *CHECKPOINT_MARK || usize::from(head[7]) != self.side {
            return Err(io::Error::other(format!("not a checkpoint for a board of side {}", self.side)));
        }
        reader.read_exact(&mut moves)?;
        self.moves = u64::from_le_bytes(moves);
        self.weights.read(reader)?;
        self.late.as_mut().map_or(Ok(()), |late| late.read(reader))
    }
}
