//! What a second thread gains on the analysis board.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Instant,
};

use anyhow::Result;
use clap::Args;
use inarow::{Board, Shape, lines_on};
use indicatif::ProgressIterator;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::arena::balanced_opening;
use crate::{
    output::{Answer, Output, Status},
    statistics::Estimate,
};

const ROUNDS: usize = 4;

#[derive(Args)]
pub struct Threads {
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(2..))]
    positions: u32,
}

impl Threads {
    pub fn run(self, output: Output) -> Result<Status> {
        let (rng, mut gains) = (&mut ChaCha8Rng::seed_from_u64(1), [Vec::new(), Vec::new()]);
        for _ in (0..self.positions).progress() {
            let board = balanced_opening(Shape::FIVE_IN_A_ROW, rng)?;
            let [one, two] = [0, 1].map(|helpers| analyse(&board, NonZeroUsize::MIN.saturating_add(helpers)));
            gains[0].push(one.0 / two.0);
            gains[1].push(two.1 - one.1);
        }
        let [speed, depth] = gains.map(|gains| Estimate::mean(&gains));
        output.print(&Answer {
            plain: format!(
                "two threads are {} times as fast, and {} plies deeper",
                speed.plain(2),
                depth.plain(1)
            ),
            json: json!({ "times_as_fast": speed.json(), "plies_deeper": depth.json() }),
            status: Status::Done,
        })
    }
}

/// The seconds that the first rounds take, and their depth.
fn analyse(board: &Board, threads: NonZeroUsize) -> (f64, f64) {
    let (start, cancel, mut depths) = (Instant::now(), AtomicBool::new(false), Vec::new());
    let hear = |lines: &inarow::Lines| {
        depths.push(lines.depth);
        cancel.store(depths.len() == ROUNDS, Relaxed);
    };
    lines_on(threads, board, hear, &cancel);
    (start.elapsed().as_secs_f64(), depths.last().map_or(0.0, |&depth| depth.into()))
}
