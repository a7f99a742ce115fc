//! Checks the coach's verdicts against play-outs, which count survivals and use no estimate.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressIterator;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use twenty48::{Board, Coach, Direction, Engine, Grade, Record, WeakPlayer};

use super::FOUR_IN;
use crate::output::{Answer, Status};
use crate::statistics::Estimate;

pub const TRIES: usize = 1000;
/// A real blunder lowers the chance of survival by this much.
const REAL_DROP: f64 = 0.1;
/// A move that is not flagged gets this many first, and `TRIES` more only if it looks suspect.
const SCREENING_TRIES: usize = 100;
const SUSPECT_DROP: f64 = 0.03;
/// By then a board has been tidied or lost.
pub const HORIZON: usize = 60;
/// A weak player loses most games soon whatever the move, so its play-outs are shorter.
const WEAK_HORIZON: usize = 20;
/// One-sided, at 95%.
const Z: f64 = 1.645;

#[derive(Args)]
pub struct Options {
    /// Games for each of the four weak players, on seeds from 1
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How many of the moves graded fine to play out; every other move is
    #[arg(long, default_value_t = 2000)]
    fine_sample: usize,
}

struct Case {
    player: WeakPlayer,
    board: Board,
    played: Direction,
    grade: Grade,
}

struct Referee {
    coach: Coach,
    engine: Engine,
    rng: ChaCha8Rng,
}

pub fn check(options: &Options) -> Result<Answer> {
    let (coach, engine) = (Coach::new(4, FOUR_IN)?, Engine::new(4, FOUR_IN)?);
    let mut referee = Referee { coach, engine, rng: ChaCha8Rng::seed_from_u64(1) };
    let cases = referee.graded_moves(options.games)?;
    let graded = |grade: Grade| cases.iter().filter(|case| case.grade == grade).collect::<Vec<_>>();

    let flagged = graded(Grade::Blunder);
    let (mut confirmed, mut real, mut confirmed_by_player) = (0, 0, 0);
    for case in flagged.iter().progress() {
        let better = referee.coach.judge(&case.board, case.played)?.better.unwrap_or(case.played);
        let [better_rate, played_rate] = referee.survival(case, [better, case.played], None, TRIES)?;
        confirmed += usize::from(is_surely_higher(better_rate, played_rate));
        real += usize::from(better_rate - played_rate >= REAL_DROP);
        let [better_rate, played_rate] =
            referee.survival(case, [better, case.played], Some(case.player), TRIES)?;
        confirmed_by_player += usize::from(is_surely_higher(better_rate, played_rate));
    }
    let [confirmed_percent, by_player] =
        [confirmed, confirmed_by_player].map(|count| Estimate::percent(count, flagged.len()));
    let mut plain = format!(
        "{} moves, {} flagged as blunders\n% confirmed: {}\n% confirmed when the weak player plays on: {}\n\
         real blunders among the flagged: {real}",
        cases.len(),
        flagged.len(),
        confirmed_percent.plain(1),
        by_player.plain(1)
    );

    let mut unflagged = Vec::new();
    for grade in [Grade::Mistake, Grade::Fine] {
        let all = graded(grade);
        let wanted = if grade == Grade::Fine { options.fine_sample } else { all.len() };
        let sample: Vec<&Case> = all.sample(&mut referee.rng, wanted).copied().collect();
        let mut real = 0;
        for case in sample.iter().progress() {
            real += usize::from(referee.is_real_blunder(case)?);
        }
        plain += &format!(
            "\nreal blunders graded {grade:?}: {real} in {} checked, of {}",
            sample.len(),
            all.len()
        );
        unflagged.push(json!({ "grade": grade, "moves": all.len(), "checked": sample.len(), "real": real }));
    }
    let json = json!({
        "moves": cases.len(), "flagged": flagged.len(), "percent_confirmed": confirmed_percent.json(),
        "percent_confirmed_by_player": by_player.json(), "real_flagged": real, "unflagged": unflagged,
    });
    Ok(Answer { plain, json, status: Status::Done })
}

impl Referee {
    fn graded_moves(&self, games: u64) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for player in WeakPlayer::ALL.into_iter().progress() {
            for (moves, last) in (1..=games).map(|seed| player.play(seed)) {
                let game = Record::new(moves, last);
                let review = self.coach.review(&game, |_, _| {}, &AtomicBool::new(false))?;
                for ((board, played), reviewed) in
                    game.moves.into_iter().zip(review.moves.into_iter().flatten())
                {
                    cases.push(Case { player, board, played, grade: reviewed.verdict.grade });
                }
            }
        }
        Ok(cases)
    }

    /// Whether any other move, the coach's or not, survives more often by `REAL_DROP`.
    fn is_real_blunder(&mut self, case: &Case) -> Result<bool> {
        let [played] = self.survival(case, [case.played], None, SCREENING_TRIES)?;
        if played > 1.0 - SUSPECT_DROP {
            return Ok(false);
        }
        let [played] = self.survival(case, [case.played], None, TRIES)?;
        let needed = played + REAL_DROP;
        for other in Direction::ALL {
            let is_rival = other != case.played && case.board.slide(other).board != case.board;
            if is_rival && needed <= 1.0 && self.survival(case, [other], None, TRIES)?[0] >= needed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn survival<const N: usize>(
        &mut self,
        case: &Case,
        moves: [Direction; N],
        player: Option<WeakPlayer>,
        tries: usize,
    ) -> Result<[f64; N]> {
        let horizon = if player.is_some() { WEAK_HORIZON } else { HORIZON };
        let mut rates = [0.0; N];
        for (rate, first) in rates.iter_mut().zip(moves) {
            let count =
                self.engine.count_survivals((&case.board, first), player, tries, horizon, &mut self.rng)?;
            *rate = count as f64 / tries as f64;
        }
        Ok(rates)
    }
}

pub fn is_surely_higher(rate: f64, other: f64) -> bool {
    rate - other > Z * ((rate * (1.0 - rate) + other * (1.0 - other)) / TRIES as f64).sqrt()
}
