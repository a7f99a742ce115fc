//! Games for the network to learn from.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::Args;
use inarow::{Engine, Weights, tune::self_play};
use indicatif::ProgressBar;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::train::read_network;
use crate::output::{Answer, Output, Status};

const RENJU_SHARE: f64 = 0.2;

#[derive(Args)]
pub struct SelfPlay {
    /// Where to write the games, one to a line
    out: PathBuf,
    /// The network to play with [default: the patterns' weights]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 1000)]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl SelfPlay {
    pub fn run(self, output: Output) -> Result<Status> {
        let network = self.network.as_deref().map(read_network).transpose()?;
        let engine =
            &mut Engine::sized_for(Weights::shipped(), 16 * u64::from(self.nodes)).with_network(network);
        let failure = || format!("cannot write {}", self.out.display());
        let mut file = BufWriter::new(File::create(&self.out).with_context(failure)?);
        let (rng, bar) = (&mut ChaCha8Rng::seed_from_u64(self.seed), ProgressBar::new(self.games.into()));
        let mut positions = 0;
        for _ in bar.wrap_iter(0..self.games) {
            let game = self_play(engine, rng.random_bool(RENJU_SHARE), self.nodes.into(), rng);
            positions += game.positions();
            writeln!(file, "{}", serde_json::to_string(&game)?).with_context(failure)?;
        }
        file.flush().with_context(failure)?;
        bar.finish_and_clear();
        let plain = format!("{} games, with {positions} positions", self.games);
        output.print(&Answer {
            plain,
            json: json!({ "games": self.games, "positions": positions }),
            status: Status::Done,
        })
    }
}
