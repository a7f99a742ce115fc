use std::{
    collections::BTreeMap,
    iter,
    path::PathBuf,
    sync::{
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use twenty48::{Effort, Engine, Outcome};

use super::Search;
use crate::{
    file::read,
    output::{Answer, Output, Status},
};

#[derive(Args)]
pub struct Options {
    /// The board's side, 3 to 5
    #[arg(long, default_value_t = 4)]
    size: usize,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The first game's seed; the others count on from it
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    search: Search,
    /// How many games to play at once; the results are the same
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// A file from `export`, in place of the weights in the binary
    #[arg(long)]
    weights: Option<PathBuf>,
}

pub fn run(options: &Options, output: Output) -> Result<Status> {
    each_game(options, |seed, outcome| output.print(&answer(seed, &outcome)).map(drop))?;
    Ok(Status::Done)
}

/// Plays the games, and reports each in the order of their seeds.
pub fn each_game(options: &Options, mut report: impl FnMut(u64, Outcome) -> Result<()>) -> Result<()> {
    let engine = engine(options)?.on_one_thread();
    // Weights are tried on their own, with nothing solved for them.
    let effort = match options.search.effort() {
        Effort::Hint if options.weights.is_some() => Effort::Network,
        effort => effort,
    };
    let seed_of = |game: u64| options.seed.wrapping_add(game);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {elapsed}")?;
    let bar =
        ProgressBar::new(options.games).with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
    bar.enable_steady_tick(std::time::Duration::from_secs(1));
    let next_game = AtomicU64::new(0);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in vec![sender; options.threads.into()] {
            let (engine, next_game) = (&engine, &next_game);
            scope.spawn(move || {
                let games = iter::repeat_with(|| next_game.fetch_add(1, Relaxed));
                games
                    .take_while(|&game| game < options.games)
                    .try_for_each(|game| sender.send((game, engine.play(seed_of(game), effort, |_, _| {}))))
            });
        }
        let (mut waiting, mut reported) = (BTreeMap::new(), 0);
        for (game, outcome) in finished {
            waiting.insert(game, outcome?);
            bar.inc(1);
            while let Some(outcome) = waiting.remove(&reported) {
                bar.suspend(|| report(seed_of(reported), outcome))?;
                reported += 1;
            }
        }
        Ok(())
    })
}

fn engine(options: &Options) -> Result<Engine> {
    let Some(path) = &options.weights else { return Ok(Engine::new(options.size, options.search.four_in)?) };
    Ok(Engine::with_weights(options.size, options.search.four_in, &read(path)?)?)
}

fn answer(seed: u64, outcome: &Outcome) -> Answer {
    let (score, max_tile, moves) = (outcome.score, outcome.board.best_tile(), outcome.moves);
    Answer {
        plain: format!("seed {seed}: {score} points, largest tile {max_tile}, {moves} moves"),
        json: json!({ "seed": seed, "score": score, "max_tile": max_tile, "moves": moves }),
        status: Status::Done,
    }
}
