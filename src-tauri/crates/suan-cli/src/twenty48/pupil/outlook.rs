//! Fits the chance of reaching the next tile, on games of pupils of many kinds.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Map, Value};
use twenty48::{
    Board, Effort, Engine, Idea, Record,
    person::{Outlook, Person, Pupil, PupilGame, Situation},
};

use crate::output::{Answer, Status};

/// Each side of board, and the share of the games that it gets: a larger board's games last far longer.
pub const SIDES: [(usize, f64); 3] = [(3, 3.0), (4, 1.0), (5, 0.15)];
/// A game is stopped here, so that the best pupils on 5×5 do not take all the time.
const LAST_TILE: u64 = 32768;
/// Far from the seeds that the benchmarks use.
const FIRST_SEED: u64 = 1 << 40;

#[derive(Args)]
pub struct Options {
    /// How many games on 4×4; other sizes get a share of this
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u32).range(10..))]
    games: u32,
}

/// A kind of player.
pub struct PlayerKind {
    pub pupil: Pupil,
    /// The chance that it stops to think, and then plays the engine's move if its own would lose more than
    /// the share `tolerance` of the points still expected. People think hardest when much is at stake.
    pub care: f64,
    pub tolerance: f32,
    pub four_in: u32,
}

impl PlayerKind {
    fn drawn(rng: &mut ChaCha8Rng) -> Self {
        let mut pick = |values: &[f64]| values.choose(rng).copied().unwrap_or_default();
        let sureness = pick(&[0.0, 0.3, 0.6, 1.0, 1.0, 1.5, 2.0, 3.0, 5.0, 8.0]) as f32;
        let learnt = pick(&[0.0, 0.0, 0.0, 0.3, 0.6, 1.0]);
        let care = pick(&[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.4, 0.6, 0.9]);
        let (tolerance, four_in) =
            (pick(&[0.0, 0.005, 0.02]) as f32, pick(&[10.0, 10.0, 10.0, 6.0, 2.0]) as u32);
        let habits = Idea::ALL.into_iter().filter(|_| rng.random_bool(learnt)).collect_vec();
        Self { pupil: Pupil::new(Person::typical(), sureness).taught(&habits), care, tolerance, four_in }
    }

    pub fn play(&self, side: usize, seed: u64) -> Result<Record> {
        let engine = Engine::new(side, self.four_in)?.on_one_thread();
        let game = PupilGame::play(&Board::empty(side)?, self.four_in, seed, |board, rng| {
            let own = self.pupil.choose(board, rng).filter(|_| board.best_tile() < LAST_TILE)?;
            if !rng.random_bool(self.care) {
                return Some(own);
            }
            let values = engine.values(board, Effort::Depth(1), &AtomicBool::new(false)).ok()?;
            let (best, most) = values.best()?;
            Some(if values.of(own)? < most * (1.0 - self.tolerance) { best } else { own })
        });
        Ok(Record::new(game.moves, game.last))
    }
}

pub fn fit(options: &Options) -> Result<Answer> {
    let mut sides = Map::new();
    for (side, share) in SIDES {
        let (mut rng, mut examples) = (ChaCha8Rng::seed_from_u64(side as u64), Vec::new());
        for seed in (FIRST_SEED..).take((f64::from(options.games) * share) as usize) {
            let kind = PlayerKind::drawn(&mut rng);
            let game = kind.play(side, seed)?;
            for ((board, _), situation) in game.moves.iter().zip(Situation::through(&game, kind.four_in)?) {
                let tile = board.best_tile();
                // Neighbouring positions say much the same, so few are taken, and never by what came after.
                if rng.random_bool((tile as f64).sqrt().recip()) {
                    examples.extend(situation.map(|situation| (situation, game.last.best_tile() > tile)));
                }
            }
        }
        let weights = Outlook::fit(&examples).into_iter().map(|weight| (weight * 1000.0).round() / 1000.0);
        sides.insert(side.to_string(), weights.collect());
    }
    let lines = sides.iter().map(|(side, weights)| format!("\"{side}\":{weights}")).join(",\n");
    Ok(Answer { plain: format!("{{\n{lines}\n}}"), json: Value::from(sides), status: Status::Done })
}
