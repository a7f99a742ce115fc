//! How the time and the memory that opening a file takes grow with its number of games.

use std::{fmt::Write, fs, time::Duration};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use cpu_time::ProcessTime;
use inarow::{
    Board, Shape,
    record::{Collection, MOST_GAMES, Record},
};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::output::{Answer, Output, Status};

const MOVES: usize = 40;
const DISTINCT_GAMES: usize = 100;
const ROUNDS: usize = 5;

#[derive(Args)]
pub struct ReadBench {
    format: Format,
    /// In the larger file. The smaller has a tenth as many
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(10..=MOST_GAMES as i64))]
    games: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Sgf,
    Psq,
    Rif,
}

struct Cost {
    open: Duration,
    read: Duration,
    /// What the process's peak has gained, with the file's own bytes.
    megabytes: Option<f64>,
}

impl ReadBench {
    pub fn run(self, output: Output) -> Result<Status> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let texts: Vec<_> = (0..DISTINCT_GAMES).map(|_| self.text(&game(&mut rng))).collect::<Result<_>>()?;
        let (idle, mut baseline) = (peak_megabytes(), None);
        // The smaller comes first, because a peak never falls.
        for games in [self.games as usize / 10, self.games as usize] {
            let file = String::from_iter(texts.iter().cycle().take(games).map(String::as_str));
            let Cost { open, read, megabytes } = measure(file.as_bytes(), games, idle)?;
            let figures = [Some(open.as_secs_f64() * 1e3), Some(read.as_secs_f64() * 1e3), megabytes];
            let (size, smaller) = (file.len() as f64 / f64::from(1 << 20), *baseline.get_or_insert(figures));
            let mut plain = format!("{games} games, {size:.1} MB");
            let mut json = json!({ "games": games, "file_mb": size });
            let names = [("open", "ms"), ("read_all", "ms"), ("memory", "MB")];
            for ((name, unit), (figure, smaller)) in names.into_iter().zip(figures.into_iter().zip(smaller)) {
                let Some((figure, smaller)) = figure.zip(smaller) else { continue };
                write!(plain, "; {name} {figure:.1} {unit} ({:.1}x)", figure / smaller)?;
                json[name] = json!({ "value": figure, "unit": unit, "ratio": figure / smaller });
            }
            output.print(&Answer { plain, json, status: Status::Done })?;
        }
        Ok(Status::Done)
    }

    fn text(&self, board: &Board) -> Result<String> {
        Ok(match self.format {
            Format::Sgf => Record::of(board).to_sgf(),
            Format::Psq => Record::of(board).to_psq()?,
            Format::Rif => format!("<game bresult=\"0.5\">\n<move>{}</move>\n</game>\n", board.move_list()),
        })
    }
}

/// In processor time. Opening is quick, so it is the least of several rounds.
fn measure(file: &[u8], count: usize, idle: Option<f64>) -> Result<Cost> {
    let start = ProcessTime::now();
    let games = Collection::read(file, None)?;
    let mut open = start.elapsed();
    let moves = (0..games.len()).map(|index| Ok(games.record(index)?.main_line().len() - 1));
    ensure!(moves.sum::<Result<usize>>()? == count * MOVES, "the file was misread");
    let (read, megabytes) = (start.elapsed(), peak_megabytes().zip(idle).map(|(peak, idle)| peak - idle));
    drop(games);
    for _ in 1..ROUNDS {
        let start = ProcessTime::now();
        Collection::read(file, None)?;
        open = open.min(start.elapsed());
    }
    Ok(Cost { open, read, megabytes })
}

fn game(rng: &mut ChaCha8Rng) -> Board {
    let mut board = Board::new(Shape::RENJU);
    for _ in 0..MOVES {
        let going_on = board.successors().map(|(_, next)| next).filter(|next| next.ending().is_none());
        board = going_on.choose(rng).unwrap_or(board);
    }
    board
}

/// Only on Linux.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}
