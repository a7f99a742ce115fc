use std::{collections::HashSet, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use inarow::bank::{self, Goal};
use indicatif::ProgressBar;
use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::output::{Answer, Output, Status};

#[derive(Subcommand)]
pub enum Bank {
    /// Generate a bank, in the form of the app's file
    Make {
        out: PathBuf,
        /// Its size, as a share of the app's
        #[arg(long, default_value_t = 100)]
        percent: u16,
        /// Stop after this many games, even if rare kinds of puzzle are lacking
        #[arg(long, default_value_t = 30_000)]
        games: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Prove every puzzle in the app's bank again, and count them by idea
    Prove,
}

impl Bank {
    pub fn run(self, output: Output) -> Result<Status> {
        match self {
            Self::Make { out, percent, games, seed } => {
                let write = |bytes: &[u8]| fs::write(&out, bytes).with_context(|| out.display().to_string());
                write(&[])?;
                let bar = ProgressBar::new(bank::planned(percent.into()) as u64);
                let rng = &mut ChaCha8Rng::seed_from_u64(seed);
                let exercises = bank::generate(percent.into(), games, rng, || bar.inc(1));
                bar.finish_and_clear();
                write(&bank::to_bytes(&exercises))?;
                let (plain, json) =
                    (format!("{} puzzles", exercises.len()), json!({ "puzzles": exercises.len() }));
                output.print(&Answer { plain, json, status: Status::Done })?;
            }
            Self::Prove => prove(output)?,
        }
        Ok(Status::Done)
    }
}

fn prove(output: Output) -> Result<()> {
    let (exercises, mut seen) = (bank::exercises(), HashSet::new());
    let bar = ProgressBar::new(exercises.len() as u64);
    for exercise in bar.wrap_iter(exercises.iter()) {
        let moves = exercise.board().move_list();
        ensure!(exercise.prove().is_some(), "no proof of {moves}");
        ensure!(seen.insert(exercise.fingerprint()), "{moves} is there twice");
    }
    bar.finish_and_clear();
    let by_idea = exercises.iter().into_group_map_by(|exercise| exercise.idea.id());
    let all = ("all", exercises.iter().collect());
    for (idea, exercises) in by_idea.into_iter().sorted_by_key(|(_, all)| all[0].idea).chain([all]) {
        let defences = exercises.iter().filter(|exercise| exercise.goal == Goal::Defend).count();
        let wins = exercises.len() - defences;
        let plain = format!("{idea}: {wins} wins and {defences} defences proven");
        let json = json!({ "idea": idea, "wins": wins, "defences": defences });
        output.print(&Answer { plain, json, status: Status::Done })?;
    }
    Ok(())
}
