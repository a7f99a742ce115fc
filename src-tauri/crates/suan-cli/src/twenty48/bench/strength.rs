use anyhow::Result;
use cpu_time::ProcessTime;
use serde_json::{Map, Value, json};

use crate::statistics::Estimate;
use crate::{
    output::{Answer, Status},
    twenty48::play,
};

pub fn measure(options: &play::Options) -> Result<Answer> {
    let start = ProcessTime::try_now()?;
    let mut games = Vec::new();
    play::each_game(options, |_, outcome| {
        games.push(outcome);
        Ok(())
    })?;
    let moves: u64 = games.iter().map(|game| game.moves).sum();
    let cpu_ms = start.try_elapsed()?.as_secs_f64() * 1000.0 / moves as f64;
    let scores: Vec<f64> = games.iter().map(|game| game.score as f64).collect();
    let (mean, median) = (Estimate::mean(&scores), Estimate::median(&scores));

    let largest = games.iter().map(|game| game.board.best_tile()).max().unwrap_or(0);
    let reached = [largest / 4, largest / 2, largest].map(|tile| {
        let count = games.iter().filter(|game| game.board.best_tile() >= tile).count();
        (tile, Estimate::percent(count, games.len()))
    });
    let lines = reached.map(|(tile, percent)| format!("% reaching {tile}: {}", percent.plain(1))).join("\n");
    let reached: Map<String, Value> =
        reached.iter().map(|(tile, percent)| (tile.to_string(), percent.json())).collect();
    Ok(Answer {
        plain: format!(
            "{} games, {cpu_ms:.3} ms of CPU a move\nmean: {}\nmedian: {}\n{lines}",
            games.len(),
            mean.plain(0),
            median.plain(0)
        ),
        json: json!({
            "games": games.len(), "cpu_ms_a_move": cpu_ms, "mean": mean.json(), "median": median.json(),
            "percent_reaching": reached,
        }),
        status: Status::Done,
    })
}
