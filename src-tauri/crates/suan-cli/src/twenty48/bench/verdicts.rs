//! Whether blunders are confirmed by playing them out, on every board and with every chance of a 4 that the app offers.

use anyhow::Result;
use clap::Args;
use indicatif::ProgressIterator;
use itertools::{Itertools, iproduct};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use twenty48::{
    Board, CHANCES_OF_A_FOUR, Coach, Direction, Engine, Grade,
    person::{Person, Pupil},
};

use super::blunders::{HORIZON, TRIES, is_surely_higher};
use crate::{
    output::{Answer, Status},
    statistics::Estimate,
};

const LATE_STARTS: [&str; 5] = [
    "16384 2048 256 2/0 0 0 0/0 0 2 0/0 0 0 0",
    "16384 8192 1024 512/0 0 0 2/0 0 2 0/0 0 0 0",
    "16384 8192 4096 2048/0 256 512 1024/0 0 2 0/0 0 0 2",
    "16384 8192 4096 2/2048 1024 512 0/256 128 64 2/4 2 2 8",
    "32768 4096 1024 2/0 0 0 0/0 0 2 0/0 0 0 0",
];
/// Blunders come where the board is crowded, so only a game's last moves are judged. One is taken from each game.
const LAST_MOVES: usize = 40;
/// Gives up on a kind of game where this many times as many games have not shown enough blunders.
const PATIENCE: u64 = 10;

#[derive(Args)]
pub struct Options {
    /// How many flagged blunders to play out for each kind of game
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    blunders: u64,
}

pub fn check(options: &Options) -> Result<Answer> {
    let late = LATE_STARTS.into_iter().map(str::parse).try_collect()?;
    let mut kinds: Vec<(String, Vec<Board>)> = vec![("4×4 from 16384".to_owned(), late)];
    for side in 3..=5 {
        kinds.push((format!("{side}×{side}"), vec![Board::empty(side)?]));
    }
    let (mut lines, mut results) = (Vec::new(), Vec::new());
    for ((name, starts), four_in) in iproduct!(&kinds, CHANCES_OF_A_FOUR).collect_vec().into_iter().progress()
    {
        let checks = play_out_blunders(starts, four_in, options.blunders)?;
        let confirmed = Estimate::percent(checks.iter().filter(|&&holds| holds).count(), checks.len());
        let result = if checks.is_empty() {
            "none".to_owned()
        } else {
            format!("{}, % confirmed: {}", checks.len(), confirmed.plain(0))
        };
        lines.push(format!("{name}, one 4 in {four_in}: {result}"));
        results.push(json!({ "board": name, "four_in": four_in, "flagged": checks.len(), "percent_confirmed": confirmed.json() }));
    }
    Ok(Answer { plain: lines.join("\n"), json: json!({ "kinds": results }), status: Status::Done })
}

/// For each blunder that the coach flags in the model pupil's games, whether the better move survives more often.
fn play_out_blunders(starts: &[Board], four_in: u32, wanted: u64) -> Result<Vec<bool>> {
    let (coach, engine) = (Coach::new(starts[0].side(), four_in)?, Engine::new(starts[0].side(), four_in)?);
    let (rng, mut checks) = (&mut ChaCha8Rng::seed_from_u64(1), Vec::new());
    for seed in 0..wanted * PATIENCE {
        // The games from one start follow each other, so that its endgame is solved once.
        let Some(start) = starts.get(checks.len() * starts.len() / wanted as usize) else { break };
        let moves = Pupil::new(Person::typical(), 1.0).play(start, four_in, seed).moves;
        let last = &moves[moves.len().saturating_sub(LAST_MOVES)..];
        let Some((board, ways)) = first_blunder(&coach, last.sample(rng, LAST_MOVES))? else { continue };
        let mut rate = |first| {
            let count = engine.count_survivals((&board, first), None, TRIES, HORIZON, rng)?;
            anyhow::Ok(count as f64 / TRIES as f64)
        };
        checks.push(is_surely_higher(rate(ways[0])?, rate(ways[1])?));
    }
    Ok(checks)
}

/// With the better move and the blunder, which need not be the move that was played.
fn first_blunder<'a>(
    coach: &Coach,
    moves: impl Iterator<Item = &'a (Board, Direction)>,
) -> Result<Option<(Board, [Direction; 2])>> {
    for (board, _) in moves {
        for worse in coach.suspected_blunders(board)? {
            let verdict = coach.judge(board, worse)?;
            if let Some(better) = verdict.better.filter(|_| verdict.grade == Grade::Blunder) {
                return Ok(Some((*board, [better, worse])));
            }
        }
    }
    Ok(None)
}
