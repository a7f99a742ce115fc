//! Trains the late network in rounds: while some laps are played, it learns from those played before.

mod course;
mod formation;
mod learner;
mod run;

use std::{
    io::{self, Read, Write},
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use bytemuck::{cast_slice, cast_slice_mut};
use course::Course;
use learner::Learner;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use run::{Run, Runner};

use super::Settings;
use crate::{
    late::{
        LateNetwork,
        lap::{Lap, STAGES},
    },
    packed::{Grid, Packed},
};

const CHECKPOINT_MARK: &[u8; 9] = b"suan-late";
/// The laps from 16384, 8192 and 4096 to 32768.
const RUN_UP: std::ops::Range<u8> = 112..128;
const RUNS_A_ROUND: usize = 64;
/// Samples are drawn from this many of the latest, since those of one run are too alike to learn in a row.
const SAMPLES_KEPT: usize = 1 << 18;
/// At first a large tile out of order costs this share at a lap's end, which spares a long search for
/// good formations. The cost fades as the network learns the true one, to half by so many samples.
const FIRST_STRAY_COST: f32 = 0.2;
const STRAY_COST_HALVED: f32 = 30e6;
/// A row used by fewer samples is mostly noise, and is not shipped.
const LEAST_SAMPLES: u32 = 20;

#[derive(Clone, Copy)]
struct Sample {
    board: Packed,
    share: f32,
}

pub(super) struct LateTrainer {
    grid: &'static Grid,
    network: LateNetwork,
    learner: Learner,
    course: Course,
    samples: Vec<Sample>,
    /// How many samples have been made since the start or the resume, and how many of them in the last round.
    made: usize,
    new: usize,
    rng: SmallRng,
}

impl LateTrainer {
    pub fn new(grid: &'static Grid) -> Self {
        let mut rng = SmallRng::seed_from_u64(0);
        let (mut learner, mut network) = (Learner::new(&mut rng), LateNetwork::zeroed());
        network.good_shares = [0.9; STAGES];
        learner.publish(&mut network);
        Self { grid, network, learner, course: Course::new(), samples: Vec::new(), made: 0, new: 0, rng }
    }

    /// Lately, without search: the chance of surviving the run-up to 32768.
    pub fn survival(&self) -> f32 {
        RUN_UP.map(|lap| 1.0 - self.course.loss_rates[Lap(lap).kind()]).product()
    }

    pub fn train(&mut self, moves: u64, settings: Settings) {
        let goal = self.learner.samples + moves;
        while self.learner.samples < goal {
            self.round(settings);
        }
    }

    /// Each run has its own seed and sees the same network, so threads do not change what is learnt.
    fn round(&mut self, Settings { rate, threads, .. }: Settings) {
        let Self { grid, network, learner, course, samples, rng, .. } = self;
        let starts =
            Vec::from_iter((0..RUNS_A_ROUND).map(|_| (course.next_start(network, rng), rng.random())));
        let drawn = Vec::from_iter((0..self.new).filter_map(|_| samples.choose(rng).copied()));
        let after_a_stray = 1.0 - FIRST_STRAY_COST / (1.0 + learner.samples as f32 / STRAY_COST_HALVED);
        let runner = Runner { grid, network, ceilings: &network.ceilings(), after_a_stray };
        let (runs, next) = ([const { OnceLock::<Run>::new() }; RUNS_A_ROUND], AtomicUsize::new(0));
        let play = || {
            while let index @ ..RUNS_A_ROUND = next.fetch_add(1, Relaxed) {
                runs[index].get_or_init(|| runner.run(starts[index].0.board, starts[index].1));
            }
        };
        thread::scope(|scope| {
            (1..threads).for_each(|_| drop(scope.spawn(play)));
            learner.learn(&drawn, rate);
            play();
        });
        learner.publish(network);

        let made_before = self.made;
        for ((start, _), run) in starts.into_iter().zip(runs.into_iter().filter_map(OnceLock::into_inner)) {
            course.finish(start, run.end, network, rng);
            for sample in run.samples {
                match samples.get_mut(self.made % SAMPLES_KEPT) {
                    Some(oldest) => *oldest = sample,
                    None => samples.push(sample),
                }
                self.made += 1;
            }
        }
        self.new = self.made - made_before;
    }

    pub fn export(&self, writer: &mut impl Write) -> io::Result<()> {
        self.network.write(writer, |row| self.learner.samples_of(row) >= LEAST_SAMPLES)
    }

    pub fn write(&self, writer: &mut impl Write) -> io::Result<()> {
        writer.write_all(CHECKPOINT_MARK)?;
        writer.write_all(cast_slice(&self.network.good_shares))?;
        self.course.write(writer)?;
        self.learner.write(writer)
    }

    pub fn read(&mut self, reader: &mut impl Read) -> io::Result<()> {
        let mut mark = [0; CHECKPOINT_MARK.len()];
        reader.read_exact(&mut mark)?;
        if mark != *CHECKPOINT_MARK {
            return Err(io::Error::other("the checkpoint has no late network, so train a new one"));
        }
        reader.read_exact(cast_slice_mut(&mut self.network.good_shares))?;
        self.course.read(reader)?;
        self.learner.read(reader)?;
        self.learner.publish(&mut self.network);
        self.rng = SmallRng::seed_from_u64(self.learner.samples);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trained(moves: u64, threads: usize) -> LateTrainer {
        let mut trainer = LateTrainer::new(Grid::of(4).unwrap());
        trainer.train(moves, Settings { rate: 1.0, late_share: 1.0, threads });
        trainer
    }

    fn exported(trainer: &LateTrainer) -> Vec<u8> {
        let mut bytes = Vec::new();
        trainer.export(&mut bytes).unwrap();
        bytes
    }

    #[test]
    fn it_learns_that_a_jammed_board_is_worse_and_ships_what_it_learnt() {
        let network = LateNetwork::read(&mut &exported(&trained(500_000, 2))[..]).unwrap();
        let share = |board: &str| network.share(Packed::clamped(&board.parse().unwrap()));
        let jammed = share("2 16 4 2/8 64 32 8/4 128 16 4/2 8 32 0");
        let open = share("128 128 32 16/16 8 2 0/2 0 0 0/0 0 0 0");
        assert!(jammed < open - 0.2, "{jammed} {open}");
    }

    #[test]
    fn neither_threads_nor_a_checkpoint_change_the_network() {
        let (trainer, mut checkpoint) = (trained(30_000, 1), Vec::new());
        assert!(exported(&trainer) == exported(&trained(30_000, 3)));

        trainer.write(&mut checkpoint).unwrap();
        let mut resumed = LateTrainer::new(trainer.grid);
        resumed.read(&mut &checkpoint[..]).unwrap();
        assert!(exported(&trainer) == exported(&resumed));
        assert!(
            trainer.course.starts[1..] == resumed.course.starts[1..] && !resumed.course.starts[1].is_empty()
        );
        assert!(resumed.read(&mut &checkpoint[1..]).is_err());
    }
}
