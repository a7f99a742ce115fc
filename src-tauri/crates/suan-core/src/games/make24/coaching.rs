//! How much of what the coach knows a player gets to see.

use make24::{Difficulty, Formula, Idea, Merge, Puzzle, Solution, Table, WorkStep};

use crate::play::*;

/// The idea, the first move, the solution.
pub(super) const HINT_STAGES: u8 = 3;

#[derive(Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "HandAdvice")]
pub(crate) enum Advice {
    Way { idea: Box<Idea>, first_move: Option<FirstMove>, solution: Option<Box<Solution>> },
    DeadEnd,
    NoSolution,
}

#[derive(Serialize, TS)]
pub(crate) struct FirstMove {
    merge: Merge,
    step: WorkStep,
}

impl Advice {
    pub(super) fn for_table(table: &Table, stage: u8, wanted: impl Fn(&Formula) -> bool) -> Self {
        match table.hint_towards(wanted) {
            Some(hint) => Self::Way {
                idea: hint.idea.into(),
                first_move: (stage > 1).then_some(FirstMove { merge: hint.merge, step: hint.step }),
                solution: (stage == HINT_STAGES).then(|| hint.solution.into()),
            },
            None if table.places().contains(&None) => Self::DeadEnd,
            None => Self::NoSolution,
        }
    }
}

/// What there is to learn from a hand that is over.
#[derive(Serialize, TS)]
pub(crate) struct Debrief {
    own: Option<Solution>,
    /// The distinct solutions that are not the player's, easiest first.
    others: Vec<Solution>,
    difficulty: Option<Difficulty>,
    /// Solutions with fractions or negatives were not looked for.
    whole: bool,
    target: i64,
}

impl Debrief {
    pub(super) fn of(puzzle: &Puzzle, answer: Option<&str>) -> Self {
        let own = answer.and_then(|text| puzzle.check(text).ok());
        let own_index = own.as_ref().and_then(|formula| puzzle.idea_index(formula));
        let others =
            puzzle.solutions().into_iter().enumerate().filter(|(index, _)| Some(*index) != own_index);
        Self {
            own: own.map(|formula| puzzle.explain(&formula)),
            others: others.map(|(_, formula)| puzzle.explain(&formula)).collect(),
            difficulty: puzzle.difficulty(),
            whole: puzzle.rules().whole,
            target: puzzle.rules().target,
        }
    }
}
