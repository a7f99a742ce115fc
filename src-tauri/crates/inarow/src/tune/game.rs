//! A game of self-play, and what each of its positions should be judged.

use serde::{Deserialize, Serialize};

use crate::{
    engine::DECIDED,
    position::{Position, chance},
};

/// How much of a position's target comes from later in the game, and not from its own search.
const HINDSIGHT: f32 = 0.75;

/// On the 15×15 board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(super) is_renju: bool,
    pub(super) turns: Vec<Turn>,
}

/// The cell played. Then, if there was a search, its best move and its score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn(pub u8, pub Option<(u8, i16)>);

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub chance: f32,
    /// `None` if all moves lose.
    pub best: Option<usize>,
}

impl Game {
    /// How many positions it teaches.
    pub fn positions(&self) -> usize {
        self.turns.iter().filter(|Turn(_, search)| search.is_some()).count()
    }

    /// Shows each searched position. `position` is an empty board, before and after. A game that was
    /// changed by hand ends at its first impossible move.
    pub(super) fn replay(&self, position: &mut Position, mut show: impl FnMut(&Position, Target)) {
        for (&Turn(played, _), target) in self.turns.iter().zip(self.targets()) {
            if !position.empty().contains(played.into()) {
                break;
            }
            if let Some(target) = target {
                show(position, target);
            }
            position.place(played.into());
        }
        (0..position.plies()).for_each(|_| position.undo());
    }

    fn targets(&self) -> Vec<Option<Target>> {
        let mut later: Option<f32> = None;
        let target = |&Turn(played, search): &Turn| {
            later = later.map(|chance| 1.0 - chance);
            let (best, score) = search.map(|(best, score)| (best, i32::from(score)))?;
            let hindsight = later.filter(|_| played == best && score.abs() < DECIDED);
            let chance = chance(score) + HINDSIGHT * hindsight.map_or(0.0, |later| later - chance(score));
            later = Some(chance);
            Some(Target { chance, best: (score > -DECIDED).then_some(best.into()) })
        };
        let mut targets: Vec<_> = self.turns.iter().rev().map(target).collect();
        targets.reverse();
        targets
    }
}
