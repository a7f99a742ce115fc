//! The engine and the coach on 3×3, next to perfect play.

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressIterator;
use serde_json::json;
use twenty48::{
    Board, Coach, Direction, Effort, Engine, FOUR_IN, Grade, PerfectPlay,
    person::{Person, Pupil},
};

use crate::{
    output::{Answer, Status},
    statistics::Estimate,
    twenty48::solve::solution,
};

#[derive(Args)]
pub struct Options {
    /// Games at hint strength, and as many by the model pupil for the coach to judge
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

pub fn measure(&Options { games }: &Options) -> Result<Answer> {
    let perfect = solution()?;
    let (boards, best) = (perfect.boards(), f64::from(perfect.mean_score()));
    let share = share_of_perfect(&perfect, games)?;
    let [alike, faults, blunders] = agreement(&perfect, games)?;
    let plain = format!(
        "{boards} boards; perfect play expects {best:.2}\n% of that at hint strength: {}\n\
         % of moves with the exact grade: {}\n% of faulted moves that are at fault: {}\n\
         % of true blunders that are faulted: {}",
        share.plain(2),
        alike.plain(1),
        faults.plain(1),
        blunders.plain(1)
    );
    let json = json!({
        "boards": boards, "perfect_score": best, "percent_of_perfect": share.json(),
        "percent_graded_alike": alike.json(), "percent_of_faults_true": faults.json(),
        "percent_of_blunders_faulted": blunders.json(),
    });
    Ok(Answer { plain, json, status: Status::Done })
}

/// A player's mean score is perfect play's, less the mean of what its moves give away. That has no luck in it
/// to speak of, where scores would need a hundred thousand games.
fn share_of_perfect(perfect: &PerfectPlay, games: u64) -> Result<Estimate> {
    let (engine, mut shares) = (Engine::new(3, FOUR_IN)?.on_one_thread(), Vec::new());
    for seed in (1..games as usize + 1).progress() {
        let mut given_away = 0.0;
        engine.play(seed as u64, Effort::Hint, |board, way| {
            given_away += best_points(perfect, board) - perfect.points(board, way).unwrap_or(0.0);
        })?;
        shares.push(100.0 * f64::from(1.0 - given_away / perfect.mean_score()));
    }
    Ok(Estimate::mean(&shares))
}

/// How often the grade is the exact one, a faulted move is truly at fault, and a true blunder is faulted.
fn agreement(perfect: &PerfectPlay, games: u64) -> Result<[Estimate; 3]> {
    let (coach, mut grades) = (Coach::new(3, FOUR_IN)?, Vec::new());
    for seed in (1..games as usize + 1).progress() {
        for (board, played) in
            Pupil::new(Person::typical(), 1.0).play(&Board::empty(3)?, FOUR_IN, seed as u64).moves
        {
            let points = perfect.points(&board, played).context("a board is missing from the solution")?;
            let exact = Grade::suspected(coach.loss_between(best_points(perfect, &board), points));
            grades.push((coach.judge(&board, played)?.grade, exact));
        }
    }
    let percent = |among: fn(Grade, Grade) -> bool, holds: fn(Grade, Grade) -> bool| {
        let cases = grades.iter().filter(|&&(given, exact)| among(given, exact));
        Estimate::percent(cases.clone().filter(|&&(given, exact)| holds(given, exact)).count(), cases.count())
    };
    Ok([
        percent(|_, _| true, |given, exact| given == exact),
        percent(|given, _| given != Grade::Fine, |_, exact| exact != Grade::Fine),
        percent(|_, exact| exact == Grade::Blunder, |given, _| given != Grade::Fine),
    ])
}

fn best_points(perfect: &PerfectPlay, board: &Board) -> f32 {
    Direction::ALL.into_iter().filter_map(|way| perfect.points(board, way)).fold(0.0, f32::max)
}
