//! The Solver screen: cards from a real table. It is no match, and nothing of it is saved.

use std::sync::{Arc, OnceLock};

use make24::{Difficulty, Formula, Puzzle, PuzzleError, Rules, Solution, read_cards};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use super::hand::{self, Hand};
use crate::{Error, Result};

const LARGEST_TARGET: i64 = 1_000_000_000;
/// Seven cards can have tens of thousands of solutions.
const SOLUTIONS_A_PAGE: usize = 100;

/// The cards and the target are as they were typed.
#[derive(Deserialize, TS)]
pub struct SolverQuestion {
    pub(crate) cards: String,
    pub(crate) target: String,
    pub(crate) whole: bool,
}

#[derive(Deserialize, TS)]
#[serde(transparent)]
pub struct SolverAction(Action);

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "SolverRequest")]
enum Action {
    Hand { action: hand::Action },
    ShowMore,
}

#[derive(Serialize, TS)]
pub struct SolverView {
    hand: hand::View,
    /// `None` if there is no solution.
    difficulty: Option<Difficulty>,
    /// Given with the first solutions.
    total: Option<usize>,
    solutions: Vec<Solution>,
}

/// Cheap to change and to copy. All searching is left to [`Solver::view`], for a worker thread.
#[derive(Clone)]
pub struct Solver {
    hand: Hand,
    shown: usize,
    difficulty: Arc<OnceLock<Option<Difficulty>>>,
    solutions: Arc<OnceLock<Vec<Formula>>>,
}

impl Solver {
    pub(crate) fn new(question: &SolverQuestion) -> Result<Self> {
        let target: String = question.target.nfkc().collect();
        let target = target.trim().parse().ok().filter(|target| (0..=LARGEST_TARGET).contains(target));
        let rules = Rules {
            target: target.ok_or(Error::BadTarget { limit: LARGEST_TARGET })?,
            whole: question.whole,
        };
        let puzzle = read_cards(&question.cards).and_then(|cards| Puzzle::new(cards, rules));
        let hand = Hand::of_numbers(puzzle.map_err(|error| match error {
            PuzzleError::CardCount(count) => Error::CardCount { count },
            PuzzleError::NotACard(word) => Error::NotACard { word },
            PuzzleError::TooLarge => Error::CardsTooLarge,
        })?);
        Ok(Self { hand, shown: 0, difficulty: Arc::default(), solutions: Arc::default() })
    }

    pub(crate) fn asks_about(&self) -> Vec<String> {
        self.hand.asks_about()
    }

    pub(crate) fn obey(&mut self, SolverAction(action): SolverAction) -> Result<()> {
        match action {
            Action::Hand { action } => self.hand = self.hand.after(&self.hand.decide(action)?)?,
            Action::ShowMore => self.shown += SOLUTIONS_A_PAGE,
        }
        Ok(())
    }

    pub fn view(&self) -> SolverView {
        let puzzle = self.hand.puzzle();
        let all = (self.shown > 0).then(|| self.solutions.get_or_init(|| puzzle.solutions()));
        SolverView {
            hand: self.hand.view(),
            difficulty: *self.difficulty.get_or_init(|| puzzle.difficulty()),
            total: all.map(Vec::len),
            solutions: all
                .into_iter()
                .flatten()
                .take(self.shown)
                .map(|formula| puzzle.explain(formula))
                .collect(),
        }
    }
}
