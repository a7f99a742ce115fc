//! Fits the network to games of self-play.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use inarow::{
    Network,
    tune::{Game, Trainer},
};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::{
    file::read,
    output::{Answer, Output, Status},
};

/// One game in this many, up to a limit, is kept out of the fit to measure it. They are the last ones.
const HELD_OUT: usize = 20;
const MOST_HELD_OUT: usize = 1000;

#[derive(Args)]
pub struct Train {
    /// Where to write the network
    out: PathBuf,
    /// Files from `row self-play`, the newest last
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// A network to go on from [default: a random one]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many positions to learn from, counting repeats
    #[arg(long, default_value_t = 2.0)]
    millions: f32,
    /// The learning rate, which falls from this to 0
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Train {
    pub fn run(self, output: Output) -> Result<Status> {
        let rng = &mut ChaCha8Rng::seed_from_u64(self.seed);
        let mut trainer = match &self.from {
            Some(path) => Trainer::resume(&read(path)?).with_context(|| holds_no_network(path))?,
            None => Trainer::new(rng),
        };
        let mut games: Vec<Game> = Vec::new();
        for path in &self.games {
            for game in serde_json::Deserializer::from_slice(&read(path)?).into_iter() {
                games.push(game.with_context(|| format!("{} is not a file of self-play", path.display()))?);
            }
        }
        let (taught, held_out) =
            games.split_at(games.len() - games.len().div_ceil(HELD_OUT).min(MOST_HELD_OUT));
        let positions: usize = taught.iter().map(Game::positions).sum();
        ensure!(positions > 0, "the games have no position to learn from");
        let wanted = (self.millions * 1e6) as u64;
        let bar = ProgressBar::new(wanted);
        while bar.position() < wanted {
            let rate = self.rate * (1.0 - bar.position() as f32 / wanted as f32);
            bar.inc(trainer.learn(taught, rate, rng).max(1) as u64);
        }
        bar.finish_and_clear();
        fs::write(&self.out, trainer.to_bytes())
            .with_context(|| format!("cannot write {}", self.out.display()))?;
        let losses = trainer.losses(held_out);
        let (chance_loss, move_loss) = (losses.mean_of_chance(), losses.mean_of_move());
        output.print(&Answer {
            plain: format!("{positions} positions, losses {chance_loss:.4} and {move_loss:.4}"),
            json: json!({ "positions": positions, "chance_loss": chance_loss, "move_loss": move_loss }),
            status: Status::Done,
        })
    }
}

pub fn read_network(path: &Path) -> Result<Arc<Network>> {
    Network::from_bytes(&read(path)?).map(Arc::new).with_context(|| holds_no_network(path))
}

fn holds_no_network(path: &Path) -> String {
    format!("{} holds no network", path.display())
}
