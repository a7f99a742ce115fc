//! Fills the bank from games between players who do not look ahead, one puzzle from a game at most.

use std::{collections::HashSet, ops::RangeInclusive};

use rand::{Rng, RngExt};

use super::{
    Exercise, Goal, SHAPE,
    proof::{Proof, prove},
};
use crate::{Board, Idea, position::Position, strength::Feel};

/// The search for a puzzle begins after a number of stones in this range, and ends at the last.
const FIRST_STONES: RangeInclusive<usize> = 5..=26;
const MOST_STONES: usize = 44;

const fn win(moves: u8) -> Goal {
    Goal::Win { moves }
}

/// How many puzzles of each kind a whole bank has.
pub(super) const PLAN: [(Idea, Goal, usize); 22] = [
    (Idea::Four, win(1), 120),
    (Idea::OpenFour, win(2), 170),
    (Idea::DoubleFour, win(2), 110),
    (Idea::FourThree, win(3), 220),
    (Idea::DoubleThree, win(3), 170),
    (Idea::ByFours, win(3), 30),
    (Idea::ByFours, win(4), 120),
    (Idea::ByFours, win(5), 80),
    (Idea::ByFours, win(6), 40),
    (Idea::ByFours, win(7), 20),
    (Idea::ByThreats, win(4), 120),
    (Idea::ByThreats, win(5), 90),
    (Idea::ByThreats, win(6), 50),
    (Idea::ByThreats, win(7), 20),
    (Idea::Four, Goal::Defend, 140),
    (Idea::OpenThree, Goal::Defend, 150),
    (Idea::BrokenThree, Goal::Defend, 150),
    (Idea::WhichEnd, Goal::Defend, 190),
    (Idea::DoubleFour, Goal::Defend, 30),
    (Idea::FourThree, Goal::Defend, 170),
    (Idea::ByFours, Goal::Defend, 50),
    (Idea::CounterFour, Goal::Defend, 80),
];

/// The size of a bank that is `percent` of a whole one.
pub fn planned(percent: usize) -> usize {
    PLAN.iter().map(|&(.., count)| count * percent / 100).sum()
}

/// `percent` of a whole bank, easiest first. It is smaller if `games` are too few. `on_found` hears of each puzzle.
pub fn generate(
    percent: usize,
    games: usize,
    rng: &mut impl Rng,
    mut on_found: impl FnMut(),
) -> Vec<Exercise> {
    let mut lacking = PLAN.map(|(.., count)| count * percent / 100);
    let kind = |idea, goal| PLAN.iter().position(|&(planned, aim, _)| (planned, aim) == (idea, goal));
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..games {
        if lacking.iter().all(|&count| count == 0) {
            break;
        }
        let is_wanted = |idea, goal| kind(idea, goal).is_some_and(|kind| lacking[kind] > 0);
        let Some((board, proof)) = find(&is_wanted, rng) else { continue };
        let exercise = Exercise { moves: board.moves().to_vec(), idea: proof.idea, goal: proof.goal };
        if let Some(kind) = kind(proof.idea, proof.goal)
            && seen.insert(exercise.fingerprint())
        {
            lacking[kind] -= 1;
            on_found();
            found.push((proof.difficulty, exercise));
        }
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    found.into_iter().map(|(_, exercise)| exercise).collect()
}

fn find(is_wanted: &dyn Fn(Idea, Goal) -> bool, rng: &mut impl Rng) -> Option<(Board, Proof)> {
    // Only a careless player leaves the shortest wins on the board.
    let needs_gifts = is_wanted(Idea::Four, win(1)) || is_wanted(Idea::OpenFour, win(2));
    let feel = if needs_gifts && rng.random_bool(0.4) { Feel::CARELESS } else { Feel::ALERT };
    let (first, mut board) = (rng.random_range(FIRST_STONES), Board::new(SHAPE));
    let position = &mut Position::new(&board);
    while board.ending().is_none() && board.moves().len() <= MOST_STONES {
        if board.moves().len() >= first
            && let Some(proof) = prove(&board, position, is_wanted)
        {
            return Some((board, proof));
        }
        let cell = feel.choose(position, rng)?;
        board = board.after(SHAPE.point(cell)?).ok()?;
        position.place(cell);
    }
    None
}
