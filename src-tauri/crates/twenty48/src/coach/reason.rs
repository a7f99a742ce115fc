//! Why one move is worse than another, found by playing both on.

use serde::Serialize;
use ts_rs::TS;

use super::{
    Grade,
    claim::{Benefit, Claim, SURVEYED_MOVES},
    scene::Scene,
    sign::Remark,
    trial::{CHECK, Line, Method, RECHECK, SURVEYS, Trial, ingredients, turn_after},
};
use crate::{Board, Direction, Engine, engine::Player};

/// Each claim that is checked is one more chance for luck to pass a false one.
const MOST_CHECKS: usize = 6;
/// The first claim whose check comes this near its survey is taken.
const NEAR: f32 = 0.1;
/// Failing that, the nearest is, unless it is this far off.
const FAR: f32 = 0.25;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "Twenty48Reason")]
pub struct Reason {
    #[serde(flatten)]
    pub claim: Claim,
    #[serde(flatten)]
    pub remark: Remark,
}

/// A reason, with a line after the better move that has its benefit and one after the played move that lacks it.
pub(super) struct Evidence {
    pub reason: Reason,
    pub lines: [Line; 2],
}

/// `moves` are the better one and the played one. `None` if no difference can be shown.
pub(super) fn find(engine: &Engine, board: &Board, moves: [Direction; 2], grade: Grade) -> Option<Evidence> {
    let trials = |method: Method| moves.map(|first| Trial::new(board, first, engine.four_in(), method));
    let (claim, check) = engine.with_player(board, |player| {
        let ([mut quick, mut deep], mut check) = (SURVEYS.map(trials), trials(CHECK));
        [&mut quick, &mut deep].into_iter().for_each(|survey| play_on(survey, SURVEYED_MOVES, player));
        if let Some(claim) = confirmed(board, &[&quick, &deep], &mut check, player) {
            return Some((claim, check));
        }
        // One of the players may have missed the point of the better move, so fewer are asked to agree.
        play_on(&mut check, SURVEYED_MOVES, player);
        let mut recheck = trials(RECHECK);
        let mut claim = confirmed(board, &[&check, &deep], &mut recheck, player);
        if grade == Grade::Blunder {
            claim = claim.or_else(|| confirmed(board, &[&check], &mut recheck, player));
        }
        Some((claim?, recheck))
    })?;
    let lines = [typical(&check[0], &claim, true)?, typical(&check[1], &claim, false)?];
    let parts = match claim.benefit {
        Benefit::MakeTile { tile } => ingredients(board, &lines[0], tile),
        _ => Vec::new(),
    };
    let remark = Scene::new(board, moves[0]).against(moves[1], &claim, &parts).or_next_move(&check[0].lines);
    Some(Evidence { reason: Reason { claim, remark }, lines })
}

/// The most telling claim that the surveys suggest and `check` bears out, with the chances of `check`.
fn confirmed(
    board: &Board,
    surveys: &[&[Trial; 2]],
    check: &mut [Trial; 2],
    player: &mut dyn Player,
) -> Option<Claim> {
    let mut nearest: Option<(f32, Claim)> = None;
    for surveyed in Claim::candidates(board, surveys).into_iter().take(MOST_CHECKS) {
        play_on(check, surveyed.within, player);
        let claim = Claim::measure(surveyed.benefit, surveyed.within, check);
        if !claim.is_clear() || claim.is_by_choice(check) {
            continue;
        }
        // Any better player survives more often, so that is no disagreement.
        let distance = if claim.benefit == Benefit::Survive { 0.0 } else { claim.distance(&surveyed) };
        if distance <= NEAR {
            return Some(claim);
        }
        if distance < nearest.map_or(FAR, |(least, _)| least) {
            nearest = Some((distance, claim));
        }
    }
    nearest.map(|(_, claim)| claim)
}

fn play_on(trials: &mut [Trial; 2], moves: usize, player: &mut dyn Player) {
    trials.iter_mut().for_each(|trial| trial.play_on(moves, player));
}

/// Of the lines that end as `holds` says, the middle one by length and room, up to where the claim is settled.
fn typical(trial: &Trial, claim: &Claim, holds: bool) -> Option<Line> {
    let Claim { benefit, within, .. } = *claim;
    let settles = match benefit {
        Benefit::MakeTile { .. } => Some(true),
        Benefit::Survive | Benefit::AvoidFullBoard | Benefit::AvoidForcedMove => Some(false),
        Benefit::HoldCorner { .. } | Benefit::HaveRoom { .. } => None,
    };
    let fitting = trial.lines.iter().filter(|line| benefit.holds(turn_after(line, within)) == holds);
    let mut lines = Vec::from_iter(fitting.map(|line| {
        let settled = line.iter().position(|turn| Some(benefit.holds(turn)) == settles);
        &line[..=settled.unwrap_or(within).min(within).min(line.len() - 1)]
    }));
    lines.sort_by_key(|line| (line.len(), turn_after(line, within).free_cells));
    lines.get(lines.len() / 2).map(|line| line.to_vec())
}
