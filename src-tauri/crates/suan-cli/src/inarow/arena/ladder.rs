//! Each level against the one below, from the empty board as in the app.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use clap::Args;
use inarow::{Board, Point, Shape, Side, Strength};
use indicatif::ProgressBar;
use itertools::Itertools;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::{Rule, tally::Tally};
use crate::output::{Answer, Output, Status};

#[derive(Args)]
pub struct Ladder {
    /// The levels to measure; level 1 meets a script that extends its longest line and blocks fours
    #[arg(value_parser = clap::value_parser!(u8).range(1..=7), default_values_t = [1, 2, 3, 4, 5, 6])]
    levels: Vec<u8>,
    /// Games for each level, which starts every other one
    #[arg(long, default_value_t = 100)]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rule: Rule,
}

impl Ladder {
    pub fn run(self, output: Output) -> Result<Status> {
        let bar = ProgressBar::new(self.levels.len() as u64 * u64::from(self.games));
        for level in self.levels {
            let (mut rng, mut tally) = (ChaCha8Rng::seed_from_u64(self.seed), Tally::default());
            for (_, side) in (0..self.games).zip([Side::First, Side::Second].into_iter().cycle()) {
                tally.add(&play(self.rule.shape(), level, side, &mut rng)?, side);
                bar.inc(1);
            }
            let below = if level == 1 { "the script".to_owned() } else { format!("level {}", level - 1) };
            let mut json = tally.json();
            json["level"] = json!(level);
            let plain = format!("level {level} against {below}: {tally}");
            bar.suspend(|| output.print(&Answer { plain, json, status: Status::Done }))?;
        }
        bar.finish_and_clear();
        Ok(Status::Done)
    }
}

fn play(shape: Shape, level: u8, side: Side, rng: &mut impl Rng) -> Result<Board> {
    let mut board = Board::new(shape);
    while board.ending().is_none() {
        let point = match Strength::new(level - u8::from(board.to_move() != side)) {
            Some(strength) => strength.choose(&board, rng, &AtomicBool::new(false)),
            None => scripted_move(&board, rng),
        };
        board = board.after(point.context("a level found no move")?)?;
    }
    Ok(board)
}

/// Wins if it can, else blocks a four, else makes the longest unbroken line that it can.
fn scripted_move(board: &Board, rng: &mut impl Rng) -> Option<Point> {
    let (shape, me) = (board.shape(), board.to_move());
    let holder = |point: Point| shape.index(point).map(|cell| board.cells()[cell]);
    let longest = |point: Point, side: Side| {
        let run = |dx: i8, dy: i8| {
            let step = |n| {
                Some(Point { x: point.x.checked_add_signed(dx * n)?, y: point.y.checked_add_signed(dy * n)? })
            };
            (1..5).map_while(step).take_while(|&next| holder(next) == Some(Some(side))).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().map(|(dx, dy)| 1 + run(dx, dy) + run(-dx, -dy)).max()
    };
    let is_central = |point: Point| point.x.abs_diff(7).max(point.y.abs_diff(7)) <= 2;
    let best = board.successors().map(|(point, _)| point).max_set_by_key(|&point| {
        let own = longest(point, me);
        (own >= Some(5), longest(point, me.other()) >= Some(5), own, own == Some(1) && is_central(point))
    });
    best.choose(rng).copied()
}
