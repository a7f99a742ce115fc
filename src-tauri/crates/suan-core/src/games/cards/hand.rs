//! One hand being worked, by typing or by merging cards.

use make24::{Card, Fault, Merge, MergeError, Puzzle, Rules, Table};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Result, play::Mismatch};

/// Enough of a wrong answer to judge it the same again, however much was pasted.
const LONGEST_KEPT: usize = 256;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "HandAction")]
pub(crate) enum Action {
    Answer { text: String },
    Merge { merge: Merge },
    TakeBack,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Merge(Merge),
    TakeBack,
    Wrong(String),
    /// The formula that was typed or merged, as ASCII.
    Solved(String),
}

#[derive(Serialize, TS)]
#[ts(rename = "HandView")]
pub(crate) struct View {
    target: i64,
    whole: bool,
    /// In the order dealt; `None` where a pile was merged away.
    places: Vec<Option<PileView>>,
    can_take_back: bool,
    /// What is wrong with the last answer or the last pile.
    fault: Option<Fault>,
    answer: Option<String>,
}

#[derive(Serialize, TS)]
pub(crate) struct PileView {
    value: String,
    formula: String,
    /// `None` for merged cards.
    card: Option<Card>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Hand {
    cards: Vec<Card>,
    puzzle: Puzzle,
    merges: Vec<Merge>,
    wrong: Option<String>,
    answer: Option<String>,
}

impl Hand {
    pub fn new(cards: &[Card], ace_high: bool, rules: Rules) -> Result<Self, Mismatch> {
        let puzzle = Puzzle::new(cards.iter().map(|card| card.value(ace_high)).collect(), rules)
            .map_err(|_| Mismatch)?;
        Ok(Self { cards: cards.to_vec(), puzzle, merges: Vec::new(), wrong: None, answer: None })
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

    pub fn decide(&self, action: Action) -> Result<Vec<Step>> {
        match action {
            Action::Answer { text } => Ok(vec![match self.puzzle.check(&text) {
                Ok(formula) => Step::Solved(formula.to_string()),
                Err(_) => Step::Wrong(text.chars().take(LONGEST_KEPT).collect()),
            }]),
            Action::Merge { merge } => {
                let table = self.table().merged(merge).map_err(|error| match error {
                    MergeError::NoSuchPiles => Error::NotNow,
                    MergeError::Breaks(fault) => Error::BadMerge { fault },
                })?;
                let solved =
                    table.verdict().and_then(Result::ok).map(|formula| Step::Solved(formula.to_string()));
                Ok([Step::Merge(merge)].into_iter().chain(solved).collect())
            }
            Action::TakeBack if self.merges.is_empty() => Err(Error::NotNow),
            Action::TakeBack => Ok(vec![Step::TakeBack]),
        }
    }

    pub fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.wrong = None;
        match step {
            Step::Merge(merge) => {
                self.table().merged(*merge).map_err(|_| Mismatch)?;
                self.merges.push(*merge);
            }
            Step::TakeBack => drop(self.merges.pop().ok_or(Mismatch)?),
            Step::Wrong(text) => self.wrong = Some(text.clone()),
            Step::Solved(formula) => self.answer = Some(formula.clone()),
        }
        Ok(())
    }

    /// Lays the cards out again, so that a solution can be read against them.
    pub fn spread(&mut self) {
        self.merges.clear();
        self.wrong = None;
    }

    pub fn fault(&self) -> Option<Fault> {
        match &self.wrong {
            _ if self.answer.is_some() => None,
            Some(text) => self.puzzle.check(text).err(),
            None => self.table().verdict()?.err(),
        }
    }

    pub fn view(&self) -> View {
        let table = self.table();
        let places = table.places().iter().zip(&self.cards).enumerate().map(|(place, (pile, card))| {
            let untouched = self.merges.iter().all(|merge| merge.right != place);
            pile.as_ref().map(|pile| PileView {
                value: pile.value.to_string(),
                formula: pile.formula.to_string(),
                card: untouched.then_some(*card),
            })
        });
        let Rules { target, whole } = self.puzzle.rules();
        View {
            target,
            whole,
            places: places.collect(),
            can_take_back: !self.merges.is_empty(),
            fault: self.fault(),
            answer: self.answer.clone(),
        }
    }
}
