use std::{
    fs::{self, File},
    num::NonZeroU16,
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::Args;
use serde_json::json;
use twenty48::train::Trainer;

use crate::output::{Answer, Output, Status};

#[derive(Args)]
pub struct Options {
    /// What `train` saved
    checkpoint: PathBuf,
    /// Where to write the weights
    weights: PathBuf,
    /// The board's side, 3 or 4
    #[arg(long, default_value_t = 4)]
    size: usize,
    /// Round weights to steps of this many points
    #[arg(long, default_value = "32")]
    step: NonZeroU16,
    /// Drop weights whose errors in training sum to fewer points than this
    #[arg(long, default_value_t = 0.0)]
    least_use: f32,
}

pub fn run(options: &Options, output: Output) -> Result<Status> {
    let mut trainer = Trainer::new(options.size).context("only sizes 3 and 4 have a network")?;
    File::open(&options.checkpoint)
        .and_then(|mut file| trainer.resume(&mut file))
        .with_context(|| format!("cannot read {}", options.checkpoint.display()))?;
    let bytes = trainer.export(options.step, options.least_use)?;
    fs::write(&options.weights, &bytes)
        .with_context(|| format!("cannot write {}", options.weights.display()))?;
    output.print(&Answer {
        plain: format!("{} bytes, from {} moves of training", bytes.len(), trainer.moves()),
        json: json!({ "bytes": bytes.len(), "moves": trainer.moves() }),
        status: Status::Done,
    })
}
