//! The Solver screen: cards from a real table. It is no match, and nothing of it is saved.

use std::sync::{Arc, OnceLock};

use make24::{Difficulty, Formula, Puzzle, PuzzleError, Rules, Solution, read_cards};
use unicode_normalization::UnicodeNormalization;

use super::error::Make24Error;
use super::hand::{self, Hand};
use crate::play::*;

const LARGEST_TARGET: i64 = 1_000_000_000;
/// Seven cards can have tens of thousands of solutions.
const SOLUTIONS_A_PAGE: usize = 100;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum SolverQuestion {
    /// The cards and the target are as they were typed.
    Cards {
        cards: String,
        target: String,
        whole: bool,
    },
    Hand {
        action: hand::Action,
    },
    ShowMore,
}

#[derive(Serialize, TS)]
pub(super) struct SolverView {
    hand: hand::HandView,
    /// `None` if there is no solution.
    difficulty: Option<Difficulty>,
    /// Given with the first solutions.
    total: Option<usize>,
    solutions: Vec<Solution>,
}

#[derive(Clone, Default)]
pub(super) struct Solver {
    hand: Option<Hand>,
    shown: usize,
    difficulty: Arc<OnceLock<Option<Difficulty>>>,
    solutions: Arc<OnceLock<Vec<Formula>>>,
}

impl Tool for Solver {
    const ID: &'static str = "solver24";
    type Question = SolverQuestion;
    type Answer = SolverView;

    fn ask(&mut self, question: SolverQuestion) -> Result<Vec<Position>> {
        match question {
            SolverQuestion::Cards { cards, target, whole } => {
                *self = Self::default();
                return Ok(self.hand.insert(Hand::of_numbers(read(&cards, &target, whole)?)).positions());
            }
            SolverQuestion::Hand { action } => {
                let hand = self.hand.as_mut().ok_or(Error::Stale)?;
                *hand = hand.after(&hand.decide(action)?)?;
            }
            SolverQuestion::ShowMore => self.shown += SOLUTIONS_A_PAGE,
        }
        Ok(Vec::new())
    }

    fn answer(&self) -> Result<SolverView> {
        let hand = self.hand.as_ref().ok_or(Error::Stale)?;
        let puzzle = hand.puzzle();
        let all = (self.shown > 0).then(|| self.solutions.get_or_init(|| puzzle.solutions()));
        let shown = all.into_iter().flatten().take(self.shown);
        Ok(SolverView {
            hand: hand.view(),
            difficulty: *self.difficulty.get_or_init(|| puzzle.difficulty()),
            total: all.map(Vec::len),
            solutions: shown.map(|formula| puzzle.explain(formula)).collect(),
        })
    }
}

fn read(cards: &str, target: &str, whole: bool) -> Result<Puzzle, Make24Error> {
    let target = target.nfkc().collect::<String>().trim().parse().ok();
    let target = target.filter(|target| (0..=LARGEST_TARGET).contains(target));
    let rules = Rules {
        target: target.ok_or(Make24Error::BadTarget { limit: LARGEST_TARGET })?,
        whole,
        sums_only: false,
    };
    read_cards(cards).and_then(|cards| Puzzle::new(cards, rules)).map_err(|error| match error {
        PuzzleError::CardCount(count) => Make24Error::CardCount { count },
        PuzzleError::NotACard(word) => Make24Error::NotACard { word },
        PuzzleError::TooLarge => Make24Error::CardsTooLarge,
    })
}
