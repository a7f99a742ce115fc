use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use clap::Args;
use inarow::{
    Engine, Weights,
    tune::{self, Lesson, fit, self_play},
};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::{
    file::read,
    output::{Answer, Output, Status},
};

#[derive(Args)]
pub struct Tune {
    /// Where to write the weights after each round
    out: PathBuf,
    /// Weights to start from [default: the untuned ones]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 4)]
    rounds: u32,
    /// Games in each round
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 2000)]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Tune {
    pub fn run(self, output: Output) -> Result<Status> {
        let mut weights =
            self.from.as_deref().map_or_else(|| Ok(Arc::new(Weights::untuned())), read_weights)?;
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let bar = ProgressBar::new(u64::from(self.rounds) * u64::from(self.games));
        let mut lessons: Vec<Lesson> = Vec::new();
        for round in 1..=self.rounds {
            // Older games steady the fit, but they came from weaker play.
            lessons.drain(..lessons.len() / 3);
            let engine = &mut Engine::sized_for(weights.clone(), 8 * u64::from(self.nodes));
            for _ in 0..self.games {
                lessons.extend(tune::lessons(&self_play(engine, false, self.nodes.into(), &mut rng)));
                bar.inc(1);
            }
            let fit = fit(&weights, &lessons, &mut rng);
            fs::write(&self.out, fit.weights.to_bytes())
                .with_context(|| format!("cannot write {}", self.out.display()))?;
            let (positions, chance_loss, move_loss) = (lessons.len(), fit.chance_loss, fit.move_loss);
            let answer = Answer {
                plain: format!(
                    "round {round}: {positions} positions, losses {chance_loss:.4} and {move_loss:.4}"
                ),
                json: json!({
                    "round": round, "positions": positions, "chance_loss": chance_loss, "move_loss": move_loss,
                }),
                status: Status::Done,
            };
            bar.suspend(|| output.print(&answer))?;
            weights = Arc::new(fit.weights);
        }
        bar.finish_and_clear();
        Ok(Status::Done)
    }
}

pub fn read_weights(path: &Path) -> Result<Arc<Weights>> {
    let weights =
        Weights::from_bytes(&read(path)?).with_context(|| format!("{} holds no weights", path.display()))?;
    Ok(Arc::new(weights))
}
