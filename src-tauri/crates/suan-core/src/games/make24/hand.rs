//! One hand being worked, by typing or by merging cards.

use itertools::Itertools;
use make24::{
    Card, Fault, Formula, Idea, Merge, MergeError, Puzzle, Rules, StepFault, Table, Technique, WorkStep,
};

use super::coaching::{Advice, Debrief, HINT_STAGES};
use super::error::Make24Error;
use crate::play::*;

/// Enough of a wrong answer to judge it the same again, however much was pasted.
const LONGEST_KEPT: usize = 256;
const MOST_DEALT: usize = 5;

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "HandAction")]
pub(crate) enum Action {
    Answer {
        text: String,
    },
    Merge {
        merge: Merge,
    },
    TakeBack,
    /// One more stage of the hint for the cards as they lie.
    Hint,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Merge(Merge),
    TakeBack,
    Hint,
    Wrong(String),
    /// The formula that was typed or merged, as ASCII.
    Solved(String),
}

#[derive(Serialize, TS)]
pub(crate) struct HandView {
    target: i64,
    whole: bool,
    sums_only: bool,
    /// In the order dealt; `None` where a pile was merged away.
    places: Vec<Option<PileView>>,
    can_take_back: bool,
    /// What is wrong with the last answer or the last pile.
    fault: Option<Fault>,
    /// The last answer, if it was typed and wrong.
    typed: Option<String>,
    answer: Option<String>,
    advice: Option<Advice>,
}

#[derive(Serialize, TS)]
pub(crate) struct PileView {
    value: String,
    formula: String,
    /// `None` for merged cards, and for numbers that were not dealt from a deck.
    card: Option<Card>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hand {
    cards: Vec<Card>,
    puzzle: Puzzle,
    merges: Vec<Merge>,
    wrong: Option<String>,
    answer: Option<String>,
    /// How much of the hint shows. It starts again whenever the cards move.
    hint_stage: u8,
    deepest_hint: u8,
}

impl Hand {
    pub fn new(cards: &[Card], ace_high: bool, rules: Rules) -> Result<Self, Mismatch> {
        // An imported log can hold anything, and more cards would take too long to solve.
        if cards.len() > MOST_DEALT || cards.iter().any(|card| card.rank > Card::KING) {
            return Err(Mismatch);
        }
        let puzzle = Puzzle::new(cards.iter().map(|card| card.value(ace_high)).collect(), rules)
            .map_err(|_| Mismatch)?;
        Ok(Self { cards: cards.to_vec(), ..Self::of_numbers(puzzle) })
    }

    pub fn of_numbers(puzzle: Puzzle) -> Self {
        let (cards, merges) = (Vec::new(), Vec::new());
        Self { cards, puzzle, merges, wrong: None, answer: None, hint_stage: 0, deepest_hint: 0 }
    }

    pub fn deepest_hint(&self) -> u8 {
        self.deepest_hint
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    pub fn table(&self) -> Table {
        let merged = |table: Table, merge: &Merge| table.merged(*merge).unwrap_or(table);
        self.merges.iter().fold(Table::new(self.puzzle.clone()), merged)
    }

    /// The arithmetic of each merge so far.
    pub fn work(&self) -> Vec<WorkStep> {
        let step = |table: &mut Table, &merge: &Merge| {
            let value =
                |table: &Table, place: usize| Some(table.places().get(place)?.as_ref()?.value.to_string());
            let (left, right) = (value(table, merge.left)?, value(table, merge.right)?);
            *table = table.merged(merge).ok()?;
            Some(WorkStep { left, operator: merge.operator, right, result: value(table, merge.right)? })
        };
        self.merges.iter().scan(Table::new(self.puzzle.clone()), step).collect()
    }

    pub fn decide(&self, action: Action) -> Result<Vec<Step>> {
        match action {
            Action::Answer { text } => Ok(vec![match self.puzzle.check(&text) {
                Ok(formula) => Step::Solved(formula.to_string()),
                Err(_) => Step::Wrong(text.chars().take(LONGEST_KEPT).collect()),
            }]),
            Action::Merge { merge } => {
                let table = self.table().merged(merge).map_err(|error| match error {
                    MergeError::NoSuchPiles => Error::IllegalAction,
                    MergeError::Breaks(fault) => Make24Error::BadMerge { fault }.into(),
                })?;
                let solved =
                    table.verdict().and_then(Result::ok).map(|formula| Step::Solved(formula.to_string()));
                Ok([Step::Merge(merge)].into_iter().chain(solved).collect())
            }
            Action::TakeBack if self.merges.is_empty() => Err(Error::IllegalAction),
            Action::TakeBack => Ok(vec![Step::TakeBack]),
            Action::Hint if self.hint_stage == HINT_STAGES => Err(Error::IllegalAction),
            Action::Hint => Ok(vec![Step::Hint]),
        }
    }

    pub fn after(&self, steps: &[Step]) -> Result<Self> {
        let mut hand = self.clone();
        steps.iter().try_for_each(|step| hand.apply(step)).map_err(|_| Error::IllegalAction)?;
        Ok(hand)
    }

    pub fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.wrong = None;
        match step {
            Step::Merge(merge) => {
                self.table().merged(*merge).map_err(|_| Mismatch)?;
                self.merges.push(*merge);
                self.hint_stage = 0;
            }
            Step::TakeBack => {
                self.merges.pop().ok_or(Mismatch)?;
                self.hint_stage = 0;
            }
            Step::Hint => {
                self.hint_stage = HINT_STAGES.min(self.hint_stage + 1);
                self.deepest_hint = self.deepest_hint.max(self.hint_stage);
            }
            Step::Wrong(text) => self.wrong = Some(text.clone()),
            Step::Solved(formula) if self.puzzle.check(formula).is_err() => return Err(Mismatch),
            Step::Solved(formula) => self.answer = Some(formula.clone()),
        }
        Ok(())
    }

    /// Lays the cards out again, so that a solution can be read against them.
    pub fn spread(&mut self) {
        self.merges.clear();
        (self.wrong, self.answer, self.hint_stage) = (None, None, 0);
    }

    /// Whether the last answer used the right cards and still failed. A slip of typing is no miss.
    pub fn has_missed(&self) -> bool {
        matches!(
            self.fault(),
            Some(
                Fault::WrongValue { .. }
                    | Fault::NotWhole { .. }
                    | Fault::DivideByZero
                    | Fault::WrongStep { fault: StepFault::Makes { .. }, .. }
            )
        )
    }

    /// The hand as it was dealt, and its piles as they lie now.
    pub fn positions(&self) -> Vec<Position> {
        let position = |table: Table| {
            let values = table.places().iter().flatten().map(|pile| pile.value).sorted();
            Position::seal((self.puzzle.rules().target, values.map(|value| value.to_string()).collect_vec()))
        };
        vec![position(Table::new(self.puzzle.clone())), position(self.table())]
    }

    /// Whether both have merged their cards, and in the same way.
    pub fn is_merged_as(&self, other: &Self) -> bool {
        !self.merges.is_empty() && self.merges == other.merges
    }

    /// Of the player's answer, or else of the easiest solution.
    pub fn techniques(&self) -> Vec<Technique> {
        let own = self.answer().and_then(|text| self.puzzle.check(text).ok());
        let formula = own.or_else(|| self.puzzle.solutions().into_iter().next());
        formula.map(|formula| self.puzzle.explain(&formula).techniques).unwrap_or_default()
    }

    pub fn debrief(&self) -> Debrief {
        Debrief::of(&self.puzzle, self.answer())
    }

    pub fn fault(&self) -> Option<Fault> {
        match &self.wrong {
            _ if self.answer.is_some() => None,
            Some(text) => self.puzzle.check(text).err(),
            None => self.table().verdict()?.err(),
        }
    }

    /// What a hint would say, if none shows yet.
    pub fn first_hint(&self) -> Option<Idea> {
        (self.hint_stage == 0).then(|| self.table().hint_towards(|_| true))?.map(|hint| hint.idea)
    }

    pub fn view(&self) -> HandView {
        self.view_towards(|_| true)
    }

    /// With hints that lead only to the solutions that are `wanted`.
    pub fn view_towards(&self, wanted: impl Fn(&Formula) -> bool) -> HandView {
        let table = self.table();
        let places = table.places().iter().enumerate().map(|(place, pile)| {
            let untouched = self.merges.iter().all(|merge| merge.right != place);
            pile.as_ref().map(|pile| PileView {
                value: pile.value.to_string(),
                formula: pile.formula.to_string(),
                card: self.cards.get(place).copied().filter(|_| untouched),
            })
        });
        let Rules { target, whole, sums_only } = self.puzzle.rules();
        HandView {
            target,
            whole,
            sums_only,
            places: places.collect(),
            can_take_back: !self.merges.is_empty(),
            fault: self.fault(),
            typed: self.wrong.clone(),
            answer: self.answer.clone(),
            advice: (self.hint_stage > 0 && self.answer.is_none())
                .then(|| Advice::for_table(&table, self.hint_stage, wanted)),
        }
    }
}
