//! How fast the solver, the engine and the coach are.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::Args;
use cpu_time::ProcessTime;
use inarow::{
    Board, Ending, Engine, Limit, Shape, Strength, cell_values, hint, puzzles, review, tune::random_opening,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::output::{Answer, Output, Status};

/// Width, height and line.
const SOLVED: [(u8, u8, u8); 9] =
    [(3, 3, 3), (4, 3, 3), (4, 4, 3), (4, 4, 4), (5, 4, 4), (6, 4, 4), (5, 5, 4), (5, 5, 5), (6, 5, 4)];
const GAME_STONES: usize = 60;
const CONVERSION_TIME: Limit = Limit::Time(Duration::from_millis(100));

static GO_ON: AtomicBool = AtomicBool::new(false);

#[derive(Args)]
pub struct Bench {
    /// Play out these won 15x15 positions in place of the hardest puzzles. A line holds the most plies
    /// that the win may take, a tab, and the moves so far as x,y
    #[arg(long, value_name = "FILE")]
    wins: Option<PathBuf>,
}

impl Bench {
    pub fn run(self, output: Output) -> Result<Status> {
        let wins = self.won_positions()?;
        let report = |name: &str, value: f64, unit: &str| {
            let json = json!({ "name": name, "value": value, "unit": unit });
            output.print(&Answer { plain: format!("{name}: {value:.0} {unit}"), json, status: Status::Done })
        };
        for (width, height, line) in SOLVED {
            let board = Board::new(Shape::new(width, height, line, false)?);
            let (thought, millis) = timed(|| Engine::default().think(&board, Limit::Endless, &GO_ON));
            let value = json!(thought.and_then(|thought| thought.value));
            report(
                &format!("{width}x{height} with {line}, {}", value.as_str().unwrap_or("unknown")),
                millis,
                "ms",
            )?;
        }
        let small = Board::new(Shape::new(6, 5, 4, false)?);
        let slowest =
            small.successors().filter(|(point, _)| point.x < 3 && point.y < 3).map(|(_, board)| board);
        let slowest = slowest.chain([small.clone()]).map(|board| timed(|| cell_values(&board, &GO_ON)).1);
        report("every cell of 6x5 with 4, slowest opening", slowest.fold(0.0, f64::max), "ms")?;

        let game = long_game()?;
        let sample = || game.iter().skip(4).step_by(4);
        let search = |board| Engine::default().think(board, Limit::Nodes(300_000), &GO_ON);
        let (nodes, millis) = timed(|| sample().filter_map(search).map(|thought| thought.nodes).sum::<u64>());
        report("search", nodes as f64 / millis * 1000.0, "nodes a second")?;
        report(
            "slowest hint",
            sample().map(|board| timed(|| hint(board, &GO_ON)).1).fold(0.0, f64::max),
            "ms",
        )?;
        report("review of 60 moves", timed(|| review(&game[GAME_STONES], |_| (), &GO_ON)).1, "ms")?;

        let mut longest = Duration::ZERO;
        let converted = wins.iter().filter(|(board, plies)| converts(board, *plies, &mut longest)).count();
        report("wins converted in time", converted as f64, &format!("of {}", wins.len()))?;
        report("longest move in them, by the clock", longest.as_secs_f64() * 1000.0, "ms")
    }

    fn won_positions(&self) -> Result<Vec<(Board, usize)>> {
        let Some(path) = &self.wins else {
            let hardest = puzzles().iter().rev().take(10);
            return Ok(hardest.map(|puzzle| (puzzle.board(), 2 * usize::from(puzzle.wins_in) - 1)).collect());
        };
        let rows = read_rows(path, |line| {
            let (plies, moves) = line.split_once('\t').context("it has no tab")?;
            Ok((Board::from_text(Shape::FIVE_IN_A_ROW, moves)?, plies.parse()?))
        })?;
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    }
}

/// Each line that is neither blank nor a comment, with its number.
pub fn read_rows<T>(path: &Path, read: impl Fn(&str) -> Result<T>) -> Result<Vec<(usize, T)>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let lines = lines.filter(|(_, line)| !line.starts_with('#') && !line.trim().is_empty());
    lines.map(|(number, line)| Ok((number, read(line).with_context(|| format!("line {number}"))?))).collect()
}

/// In milliseconds of processor time, which other programs disturb less than the clock.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64() * 1000.0)
}

/// The positions of a game at level 5, by their number of stones.
fn long_game() -> Result<Vec<Board>> {
    let (mut rng, level) = (ChaCha8Rng::seed_from_u64(1), Strength::new(5).context("there is no level 5")?);
    loop {
        let opening = random_opening(&mut rng);
        let next = |board: &Board| {
            let scripted = opening.moves().get(board.moves().len()).copied();
            board.after(scripted.or_else(|| level.choose(board, &mut rng, &GO_ON))?).ok()
        };
        let game: Vec<Board> = std::iter::successors(Some(Board::new(opening.shape())), next).collect();
        if game.len() > GAME_STONES {
            return Ok(game[..=GAME_STONES].to_vec());
        }
    }
}

/// Whether the side to move wins within `plies` against a second engine.
fn converts(start: &Board, plies: usize, longest: &mut Duration) -> bool {
    let (mut board, mut engines) = (start.clone(), [Engine::default(), Engine::default()]);
    for ply in 0..plies {
        let asked = Instant::now();
        let Some(thought) = engines[ply % 2].think(&board, CONVERSION_TIME, &GO_ON) else { break };
        *longest = asked.elapsed().max(*longest);
        board = board.after(thought.best).unwrap_or(board);
    }
    matches!(board.ending(), Some(Ending::Won { by, .. }) if *by == start.to_move())
}
