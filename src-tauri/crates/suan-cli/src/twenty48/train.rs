use std::{
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;
use twenty48::train::{Settings, Trainer};

use crate::output::{Answer, Output, Status};

const MILLION: u64 = 1_000_000;
const MILLIONS_A_BATCH: u64 = 10;

#[derive(Args)]
pub struct Options {
    /// Where training is saved; it resumes from there if the file exists
    checkpoint: PathBuf,
    /// The board's side, 3 or 4
    #[arg(long, default_value_t = 4)]
    size: usize,
    /// Stop at this many million moves, those before a resume included
    #[arg(long)]
    millions: u32,
    /// Save after this many million moves
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    save_every: u32,
    /// How large the updates are, from 0 to 1
    #[arg(long, default_value_t = 1.0)]
    rate: f32,
    /// On 4×4, the share of the moves that go to the network for 4096 and up
    #[arg(long, default_value_t = 0.55)]
    late_share: f64,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

pub fn run(options: &Options, output: Output) -> Result<Status> {
    let &Options { rate, late_share, .. } = options;
    ensure!((0.0..=1.0).contains(&rate), "--rate is from 0 to 1");
    ensure!((0.0..=1.0).contains(&late_share), "--late-share is from 0 to 1");
    let settings = Settings { rate, late_share, threads: options.threads.into() };
    let mut trainer = Trainer::new(options.size).context("only sizes 3 and 4 have a network")?;
    match File::open(&options.checkpoint) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        file => file.and_then(|mut file| trainer.resume(&mut file)),
    }
    .with_context(|| format!("cannot resume from {}", options.checkpoint.display()))?;

    let goal = u64::from(options.millions) * MILLION;
    let bar = ProgressBar::new(goal).with_position(trainer.moves());
    while trainer.moves() < goal {
        let next_save = goal.min(trainer.moves() + u64::from(options.save_every) * MILLION);
        while trainer.moves() < next_save {
            trainer.train((next_save - trainer.moves()).min(MILLIONS_A_BATCH * MILLION), settings);
            bar.set_position(trainer.moves());
        }
        save(&trainer, &options.checkpoint)
            .with_context(|| format!("cannot save {}", options.checkpoint.display()))?;
        bar.suspend(|| output.print(&progress(&trainer, options.size)))?;
    }
    bar.finish_and_clear();
    Ok(Status::Done)
}

/// Replaces the checkpoint in one step, so that a cut leaves the last one whole.
fn save(trainer: &Trainer, path: &Path) -> Result<()> {
    let draft = path.with_added_extension("part");
    trainer.save(&mut File::create(&draft)?)?;
    Ok(fs::rename(draft, path)?)
}

fn progress(trainer: &Trainer, size: usize) -> Answer {
    let [early, late] = trainer.survival();
    let mut plain = format!("{} million moves", trainer.moves() / MILLION);
    if size == 4 {
        plain +=
            &format!(": {:.1}% reach 16384, {:.1}% survive the run-up to 32768", early * 100.0, late * 100.0);
    }
    let json = json!({
        "moves": trainer.moves(), "to_16384": early, "to_32768": late, "loss_rates": trainer.loss_rates(),
    });
    Answer { plain, json, status: Status::Done }
}
