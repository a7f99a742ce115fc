//! A match on the 15×15 board against any Piskvork engine.

use std::{env, path::PathBuf, process::Command, sync::atomic::AtomicBool, time::Duration};

use anyhow::Result;
use clap::Args;
use inarow::{Board, Engine, Limit, Shape, Side, tune::random_opening};
use indicatif::ProgressBar;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{Rule, process::Process, tally::Tally};
use crate::output::{Answer, Output, Status};

/// An opening is balanced if searches of these many nodes all put its chances this close to even.
const BALANCE_TESTS: [(u64, f32); 3] = [(2_000, 0.12), (20_000, 0.1), (150_000, 0.08)];

#[derive(Args)]
pub struct Duel {
    /// The other engine's program, and any arguments for it after "--"
    engine: PathBuf,
    #[arg(last = true)]
    arguments: Vec<String>,
    /// A program to play in place of `row brain`
    #[arg(long, value_name = "ENGINE")]
    ours: Option<PathBuf>,
    /// Each opening is played twice, once from each side
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// Time for each move
    #[arg(long, value_name = "MS", default_value_t = 200)]
    millis: u32,
    /// The least time between an engine's answer and its next command
    #[arg(long, value_name = "MS", default_value_t = 30)]
    pause: u16,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rule: Rule,
}

impl Duel {
    pub fn run(self, output: Output) -> Result<Status> {
        let mut engines = self.spawn()?;
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let (mut tally, bar) = (Tally::default(), ProgressBar::new(self.games.into()));
        let mut opening = Board::new(self.rule.shape());
        for (game, side) in (1..=self.games).zip([Side::First, Side::Second].into_iter().cycle()) {
            if side == Side::First {
                opening = balanced_opening(self.rule.shape(), &mut rng)?;
            }
            let board = play(&mut engines, opening.clone(), side)?;
            let (result, moves) = (tally.add(&board, side), board.move_list());
            let answer = Answer {
                plain: format!("game {game}: {result} in {} stones; {tally}", board.moves().len()),
                json: json!({ "game": game, "side": side, "result": result, "moves": moves }),
                status: Status::Done,
            };
            bar.suspend(|| output.print(&answer))?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        output.print(&summary(&tally, &engines))
    }

    fn spawn(&self) -> Result<[Process; 2]> {
        let mut ours = Command::new(self.ours.clone().map_or_else(env::current_exe, Ok)?);
        if self.ours.is_none() {
            ours.args(["row", "brain"]);
        }
        let mut theirs = Command::new(&self.engine);
        theirs.args(&self.arguments);
        let [turn, pause] = [self.millis.into(), self.pause.into()].map(Duration::from_millis);
        Ok([Process::spawn(ours, turn, Duration::ZERO)?, Process::spawn(theirs, turn, pause)?])
    }
}

fn balanced_opening(shape: Shape, rng: &mut impl Rng) -> Result<Board> {
    let mut engine = Engine::default();
    loop {
        let board =
            random_opening(rng).moves().iter().try_fold(Board::new(shape), |board, &at| board.after(at))?;
        let is_balanced = BALANCE_TESTS.into_iter().all(|(nodes, margin)| {
            let thought = engine.think(&board, Limit::Nodes(nodes), &AtomicBool::new(false));
            thought.and_then(|thought| thought.chance).is_some_and(|chance| (chance - 0.5).abs() <= margin)
        });
        if is_balanced {
            return Ok(board);
        }
    }
}

fn play(engines: &mut [Process; 2], mut board: Board, our_side: Side) -> Result<Board> {
    engines.iter_mut().try_for_each(|engine| engine.start(board.shape()))?;
    while board.ending().is_none() {
        board = engines[usize::from(board.to_move() != our_side)].play(&board)?;
    }
    Ok(board)
}

fn summary(tally: &Tally, engines: &[Process; 2]) -> Answer {
    let [ours, theirs] = engines.each_ref().map(|Process { times, .. }| {
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        (mean.as_millis(), times.iter().max().map_or(0, Duration::as_millis))
    });
    let mut json = tally.json();
    json["mean_millis"] = json!([ours.0, theirs.0]);
    json["longest_millis"] = json!([ours.1, theirs.1]);
    let pace = |(mean, longest)| format!("{mean} ms on average and {longest} ms at most");
    let plain = format!("{tally}\nOur moves took {}; theirs took {}", pace(ours), pace(theirs));
    Answer { plain, json, status: Status::Done }
}
