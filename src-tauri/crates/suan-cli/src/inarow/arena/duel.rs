//! A match on the 15×15 board against any Piskvork engine.

use std::{env, path::PathBuf, process::Command, time::Duration};

use anyhow::Result;
use clap::Args;
use inarow::{Board, Side};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{Rule, openings, process::Process, sequential::Test, tally::Tally};
use crate::output::{Answer, Output, Status};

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
    /// Have `row brain` search this many nodes a move, whatever the clock says
    #[arg(long, conflicts_with = "ours")]
    nodes: Option<u64>,
    /// Stop once it is clear whether the other engine is this many Elo stronger, or not at all
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..))]
    test: Option<u16>,
    /// A list of moves on each line [default: random stones that our engine finds even]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Chooses the random openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rule: Rule,
}

impl Duel {
    pub fn run(self, output: Output) -> Result<Status> {
        let shape = self.rule.shape();
        let listed = self.openings.as_deref().map(|path| openings::read(path, shape)).transpose()?;
        // A test must not count an opening twice.
        let fresh = listed.as_ref().filter(|_| self.test.is_some()).map(|listed| 2 * listed.len());
        let (mut listed, mut engines) = (listed.iter().flatten().cycle(), self.spawn()?);
        let mut test = self.test.map(|elo| Test::new(elo.into()));
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let (mut tally, bar) = (Tally::default(), ProgressBar::new(self.games.into()));
        let (mut opening, mut points_before) = (Board::new(shape), 0.0);
        for (game, side) in (1..=self.games)
            .zip([Side::First, Side::Second].into_iter().cycle())
            .take(fresh.unwrap_or(usize::MAX))
        {
            if side == Side::First {
                opening =
                    listed.next().cloned().map_or_else(|| openings::balanced_opening(shape, &mut rng), Ok)?;
                points_before = tally.points();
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
            if let Some(test) = test.as_mut().filter(|_| side == Side::Second) {
                test.add(1.0 - (tally.points() - points_before) / 2.0);
                if test.verdict().is_some() {
                    break;
                }
            }
        }
        bar.finish_and_clear();
        output.print(&summary(&tally, &engines, test.as_ref()))
    }

    fn spawn(&self) -> Result<[Process; 2]> {
        let mut ours = Command::new(self.ours.clone().map_or_else(env::current_exe, Ok)?);
        if self.ours.is_none() {
            ours.args(["row", "brain"]).args(self.nodes.map(|nodes| format!("--nodes={nodes}")));
        }
        let mut theirs = Command::new(&self.engine);
        theirs.args(&self.arguments);
        let [turn, pause] = [self.millis.into(), self.pause.into()].map(Duration::from_millis);
        Ok([Process::spawn(ours, turn, Duration::ZERO)?, Process::spawn(theirs, turn, pause)?])
    }
}

fn play(engines: &mut [Process; 2], mut board: Board, our_side: Side) -> Result<Board> {
    engines.iter_mut().try_for_each(|engine| engine.start(board.shape()))?;
    while board.ending().is_none() {
        board = engines[usize::from(board.to_move() != our_side)].play(&board)?;
    }
    Ok(board)
}

fn summary(tally: &Tally, engines: &[Process; 2], test: Option<&Test>) -> Answer {
    let [ours, theirs] = engines.each_ref().map(|Process { times, .. }| {
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        (mean.as_millis(), times.iter().max().map_or(0, Duration::as_millis))
    });
    let mut json = tally.json();
    json["mean_millis"] = json!([ours.0, theirs.0]);
    json["longest_millis"] = json!([ours.1, theirs.1]);
    let pace = |(mean, longest)| format!("{mean} ms on average and {longest} ms at most");
    let mut plain = format!("{tally}\nOur moves took {}; theirs took {}", pace(ours), pace(theirs));
    if let Some(verdict) = test.map(Test::verdict) {
        json["other_is_stronger"] = json!(verdict);
        plain += match verdict {
            Some(true) => "\nThe other engine is stronger",
            Some(false) => "\nThe other engine is not that much stronger",
            None => "\nThe test needs more games",
        };
    }
    Answer { plain, json, status: Status::Done }
}
