//! How many of a file's won positions the engine proves in time.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use clap::Args;
use inarow::{Board, Engine, Limit, Shape, Value};
use indicatif::ProgressBar;
use serde_json::json;

use super::bench::read_rows;
use crate::output::{Answer, Output, Status};

#[derive(Args)]
pub struct Prove {
    /// Positions on 15x15 that the side to move wins. A line holds, between tabs: any name for its kind,
    /// renju or freestyle, the side to move, Black's stones and White's
    file: PathBuf,
    /// Time for each position
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    millis: u64,
}

/// The positions of one kind.
#[derive(Default)]
struct Count {
    proven: usize,
    /// Of the lines that were not proven.
    missed: Vec<usize>,
    slowest: Duration,
}

impl Prove {
    pub fn run(self, output: Output) -> Result<Status> {
        let rows = read_rows(&self.file, read_position)?;
        let (mut counts, bar) = (BTreeMap::<String, Count>::new(), ProgressBar::new(rows.len() as u64));
        let limit = Limit::Time(Duration::from_millis(self.millis));
        for (number, (kind, board)) in bar.wrap_iter(rows.into_iter()) {
            let (count, started) = (counts.entry(kind).or_default(), Instant::now());
            match Engine::default().think(&board, limit, &AtomicBool::new(false)) {
                Some(thought) if thought.value == Some(Value::Win) => {
                    count.proven += 1;
                    count.slowest = count.slowest.max(started.elapsed());
                }
                _ => count.missed.push(number),
            }
        }
        bar.finish_and_clear();
        for (kind, Count { proven, missed, slowest }) in counts {
            let (all, millis) = (proven + missed.len(), slowest.as_millis());
            output.print(&Answer {
                plain: format!("{kind}: {proven} of {all} proven, the slowest in {millis} ms"),
                json: json!({ "kind": kind, "proven": proven, "missed_lines": missed, "slowest_millis": millis }),
                status: Status::Done,
            })?;
        }
        Ok(Status::Done)
    }
}

fn read_position(line: &str) -> Result<(String, Board)> {
    let columns = Vec::from_iter(line.split('\t').map(str::trim));
    let [kind, rule, side, black, white] =
        *columns.first_chunk().context("it has fewer than five columns")?;
    let shape = match rule {
        "renju" => Shape::RENJU,
        "freestyle" => Shape::FIVE_IN_A_ROW,
        _ => bail!("the rule is renju or freestyle"),
    };
    Ok((kind.to_owned(), Board::from_text(shape, &format!("{black} / {white} / {side}"))?))
}
