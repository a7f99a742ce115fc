//! Crowded endgames played out, with the exact solution and with the network alone.

use std::{sync::atomic::AtomicBool, time::Instant};

use anyhow::Result;
use clap::Args;
use indicatif::ProgressIterator;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use twenty48::{Board, Effort, Engine, FOUR_IN};

use crate::{
    output::{Answer, Status},
    statistics::Estimate,
};

/// A block of three by three, the same in another order, two rows and a step, and a snake.
const FORMATIONS: [&str; 4] = [
    "16384 8192 4096 2/2048 1024 512 0/256 128 64 2/4 2 2 8",
    "16384 8192 4096 2/512 1024 2048 2/256 128 64 2/2 2 2 0",
    "16384 8192 4096 2048/1024 512 256 2/128 64 2 2/2 4 0 0",
    "16384 8192 4096 2048/128 256 512 1024/64 4 2 2/2 0 0 0",
];

#[derive(Args)]
pub struct Options {
    /// Boards to start from
    #[arg(default_values = FORMATIONS)]
    boards: Vec<Board>,
    /// Games from each board
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

pub fn measure(options: &Options) -> Result<Answer> {
    let engine = Engine::new(4, FOUR_IN)?.on_one_thread();
    let (mut lines, mut results) = (Vec::new(), Vec::new());
    for board in options.boards.iter().progress() {
        let start = Instant::now();
        let joining = engine.joining(board, &AtomicBool::new(false))?;
        let millis = start.elapsed().as_millis();
        let chance = joining.and_then(|joining| joining.best()).map(|(_, chance)| 100.0 * chance);
        let solution =
            chance.map_or("no solution".to_owned(), |it| format!("solved in {millis} ms: {it:.1}% to join"));
        let [exact, network] = [Effort::Hint, Effort::Network].map(|effort| {
            let games =
                (1..=options.games).map(|seed| doubles(&engine, *board, effort, seed).map(usize::from));
            games.sum::<Result<usize>>().map(|wins| Estimate::percent(wins, options.games as usize))
        });
        let (exact, network) = (exact?, network?);
        lines.push(format!(
            "{board}\n  {solution}\n  % won: {}, and by the network alone {}",
            exact.plain(0),
            network.plain(0)
        ));
        results.push(json!({
            "board": board, "millis": millis, "percent_joining": chance,
            "percent_won": exact.json(), "percent_won_by_network": network.json(),
        }));
    }
    Ok(Answer { plain: lines.join("\n"), json: json!({ "boards": results }), status: Status::Done })
}

/// Whether the game goes on to a larger tile than it has.
fn doubles(engine: &Engine, mut board: Board, effort: Effort, seed: u64) -> Result<bool> {
    let (largest, rng) = (board.best_tile(), &mut ChaCha8Rng::seed_from_u64(seed));
    while board.best_tile() == largest {
        let Some(direction) = engine.best_move(&board, effort)? else { return Ok(false) };
        board = board.slide(direction).board.dealt(FOUR_IN, rng);
    }
    Ok(true)
}
