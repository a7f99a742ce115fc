//! Whether the chances that the engine gives come true, and how steady they are in the opening.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use clap::Args;
use inarow::{Board, Engine, Limit, Side, Weights};
use indicatif::ProgressIterator;
use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use super::arena::{Rule, random_opening_on};
use crate::{
    output::{Answer, Output, Status},
    statistics::Estimate,
};

/// Of the chance of the side that is ahead.
const BANDS: [f64; 6] = [0.5, 0.6, 0.7, 0.8, 0.9, 1.0];
const OPENING_STONES: usize = 12;

#[derive(Args)]
pub struct Calibrate {
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Nodes searched for each move
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rule: Rule,
}

/// What one judge said over all the games.
#[derive(Default)]
struct Record {
    /// For each band, and each game that came into it: the first chance given there, and how that side scored.
    bands: [Vec<(f64, f64)>; BANDS.len() - 1],
    /// For each game, how far the chance moved from one opening move to the next, in points.
    swings: Vec<f64>,
}

impl Calibrate {
    pub fn run(self, output: Output) -> Result<Status> {
        let (rng, mut records) = (&mut ChaCha8Rng::seed_from_u64(self.seed), <[Record; 2]>::default());
        let mut engines = [Engine::default(), Engine::new(Weights::shipped())];
        for _ in (0..self.games).progress() {
            let (mut board, mut chances) =
                (random_opening_on(self.rule.shape(), rng)?, [Vec::new(), Vec::new()]);
            while board.ending().is_none() {
                let thoughts = engines
                    .each_mut()
                    .map(|it| it.think(&board, Limit::Nodes(self.nodes), &AtomicBool::new(false)));
                for (thought, chances) in thoughts.iter().zip(&mut chances) {
                    let guess =
                        thought.filter(|thought| thought.value.is_none()).and_then(|thought| thought.chance);
                    chances.extend(guess.map(|chance| (board.stone_count(), for_first(&board, chance))));
                }
                board = board.after(thoughts[0].context("the engine found no move")?.best)?;
            }
            let score = board.ending().map_or(0.5, |ending| ending.value_for(Side::First).chance());
            records.iter_mut().zip(chances).for_each(|(record, chances)| record.add(&chances, score.into()));
        }
        for (judge, record) in ["network", "patterns"].into_iter().zip(records) {
            output.print(&record.answer(judge))?;
        }
        Ok(Status::Done)
    }
}

fn for_first(board: &Board, chance: f32) -> f64 {
    f64::from(if board.to_move() == Side::First { chance } else { 1.0 - chance })
}

impl Record {
    /// `chances` and `score` are the first player's, each chance with the number of stones.
    fn add(&mut self, chances: &[(usize, f64)], score: f64) {
        let of_leader = |&(_, chance): &(usize, f64)| {
            if chance < 0.5 { (1.0 - chance, 1.0 - score) } else { (chance, score) }
        };
        for (band, (&low, &high)) in self.bands.iter_mut().zip(BANDS.iter().tuple_windows()) {
            band.extend(chances.iter().map(of_leader).find(|(chance, _)| (low..high).contains(chance)));
        }
        let opening = chances.iter().take_while(|&&(stones, _)| stones <= OPENING_STONES);
        let swings =
            opening.tuple_windows().map(|(before, after)| 100.0 * (after.1 - before.1).abs()).collect_vec();
        self.swings.extend((!swings.is_empty()).then(|| Estimate::mean(&swings).value));
    }

    fn answer(&self, judge: &str) -> Answer {
        let swing = Estimate::mean(&self.swings);
        let (mut plain, mut bands) =
            (format!("{judge}: {} points of swing a move in the opening", swing.plain(1)), Vec::new());
        for band in self.bands.iter().filter(|band| !band.is_empty()) {
            let games = band.len() as f64;
            let said = 100.0 * band.iter().map(|(chance, _)| chance).sum::<f64>() / games;
            let scored = Estimate::percent_of_points(band.iter().map(|(_, score)| score).sum(), games);
            plain += &format!("\n  said {said:.0}% in {games} games, and scored {}", scored.plain(0));
            bands.push(json!({ "games": band.len(), "said": said, "scored": scored.json() }));
        }
        Answer {
            plain,
            json: json!({ "judge": judge, "swing": swing.json(), "bands": bands }),
            status: Status::Done,
        }
    }
}
