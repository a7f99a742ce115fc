//! Find them all: one hand, and each of its distinct solutions.

use std::ops::RangeInclusive;

use make24::{Card, Formula, Puzzle, Rules, Solution, solvable_hands};
use rand::seq::IndexedRandom;

use super::dealt::{Deals, DealtHand, HandOutcome};
use super::deck::dress;
use super::hand::{self, Hand};
use crate::play::*;

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct FindAllSettings {
    many: bool,
}

impl FindAllSettings {
    fn solution_counts(self) -> RangeInclusive<usize> {
        if self.many { 5..=usize::MAX } else { 3..=4 }
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "FindAllAction")]
pub(crate) enum Action {
    Hand { action: hand::Action },
    Reveal,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Deal {
        cards: Vec<Card>,
        total: usize,
    },
    Hand(hand::Step),
    /// The answer just given is a new idea.
    Found,
    /// It is the same idea as the one found at this index.
    Repeat(usize),
    Reveal,
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub(crate) struct Repeat {
    formula: String,
    /// An index into those found.
    same_as: usize,
}

#[derive(Serialize, TS)]
pub(crate) struct FindAllView {
    hand: Option<hand::HandView>,
    total: usize,
    /// Right answers given, repeats included.
    answers: u32,
    found: Vec<Solution>,
    /// How many of those a hint led to.
    hinted: usize,
    repeat: Option<Repeat>,
    /// Given once the player has stopped looking.
    missed: Vec<Solution>,
}

#[derive(Serialize, TS)]
pub(crate) struct FindAllSummary {
    found: usize,
    hinted: usize,
    total: usize,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct FindAll {
    settings: FindAllSettings,
    hand: Option<Hand>,
    total: usize,
    answers: u32,
    found: Vec<String>,
    hinted: usize,
    /// A hint has been given since the last new solution.
    is_hinted: bool,
    repeat: Option<Repeat>,
    revealed: bool,
}

impl FindAll {
    fn is_over(&self) -> bool {
        self.revealed || (self.hand.is_some() && self.found.len() >= self.total)
    }

    fn found(&self, puzzle: &Puzzle) -> impl Iterator<Item = Formula> {
        self.found.iter().filter_map(|text| puzzle.check(text).ok())
    }

    fn same_as(&self, puzzle: &Puzzle, formula: &Formula) -> Option<usize> {
        let idea = puzzle.idea_index(formula);
        self.found(puzzle).position(|found| puzzle.idea_index(&found) == idea)
    }

    fn explain(&self, formulas: impl Fn(&Puzzle) -> Vec<Formula>) -> Vec<Solution> {
        let Some(puzzle) = self.hand.as_ref().map(Hand::puzzle) else { return Vec::new() };
        formulas(puzzle).iter().map(|formula| puzzle.explain(formula)).collect()
    }
}

impl Game for FindAll {
    const ID: &'static str = "find24";
    const ABILITIES: Abilities<Self> = Abilities::NONE.reviewed();
    type Settings = FindAllSettings;
    type Action = Action;
    type Step = Step;
    type View = FindAllView;
    type Summary = FindAllSummary;

    fn new(settings: FindAllSettings) -> Result<Self> {
        Ok(Self { settings, ..Self::default() })
    }

    fn start(&self, context: &Context) -> Vec<Step> {
        let (hands, mut chance) = (solvable_hands(), context.chance(0));
        let mut counted =
            hands.sample(&mut chance, hands.len()).map(|(hand, _)| (hand, hand.solutions().len()));
        let hand = counted.find(|(_, total)| self.settings.solution_counts().contains(total));
        Vec::from_iter(
            hand.map(|(hand, total)| Step::Deal { cards: dress(hand.cards(), &mut chance), total }),
        )
    }

    fn decide(&self, action: Action, _context: &Context) -> Result<Vec<Step>> {
        let hand = self.hand.as_ref().ok_or(Error::IllegalAction)?;
        let Action::Hand { action } = action else { return Ok(vec![Step::Reveal]) };
        let (puzzle, steps) = (hand.puzzle(), hand.decide(action)?);
        let answer = hand.after(&steps)?.answer().and_then(|text| puzzle.check(text).ok());
        let verdict = answer.map(|formula| self.same_as(puzzle, &formula).map_or(Step::Found, Step::Repeat));
        Ok(steps.into_iter().map(Step::Hand).chain(verdict).collect())
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.repeat = None;
        match (step, self.hand.as_mut()) {
            (Step::Deal { cards, total }, _) => {
                (self.hand, self.total) = (Some(Hand::new(cards, false, Rules::default())?), *total);
            }
            (Step::Hand(step), Some(hand)) => {
                hand.apply(step)?;
                self.is_hinted |= matches!(step, hand::Step::Hint);
            }
            (Step::Found | Step::Repeat(_), Some(hand)) => {
                let formula = hand.answer().ok_or(Mismatch)?.to_owned();
                hand.spread();
                self.answers += 1;
                match *step {
                    Step::Repeat(same_as) => self.repeat = Some(Repeat { formula, same_as }),
                    _ => {
                        self.found.push(formula);
                        self.hinted += usize::from(std::mem::take(&mut self.is_hinted));
                    }
                }
            }
            (Step::Reveal, Some(hand)) => {
                hand.spread();
                self.revealed = true;
            }
            (_, None) => return Err(Mismatch),
        }
        Ok(())
    }

    fn view(&self, _paused: bool) -> FindAllView {
        let is_new = |puzzle: &Puzzle, formula: &Formula| self.same_as(puzzle, formula).is_none();
        let is_missed = |puzzle: &Puzzle, formula: &Formula| self.revealed && is_new(puzzle, formula);
        FindAllView {
            hand: self.hand.as_ref().map(|hand| hand.view_towards(|formula| is_new(hand.puzzle(), formula))),
            total: self.total,
            answers: self.answers,
            found: self.explain(|puzzle| self.found(puzzle).collect()),
            hinted: self.hinted,
            repeat: self.repeat.clone(),
            missed: self.explain(|puzzle| {
                puzzle.solutions().into_iter().filter(|it| is_missed(puzzle, it)).collect()
            }),
        }
    }

    fn status(&self) -> Status {
        Status::of(self.is_over(), !self.found.is_empty())
    }

    fn summary(&self) -> Option<FindAllSummary> {
        let Self { hinted, total, .. } = *self;
        self.is_over().then_some(FindAllSummary { found: self.found.len(), hinted, total })
    }
}

impl Deals for FindAll {
    fn dealt_hand(&self) -> Option<DealtHand<'_>> {
        let outcome = match self.hinted {
            _ if self.revealed => HandOutcome::Missed,
            0 => HandOutcome::Solved,
            _ => HandOutcome::Hinted,
        };
        Some(DealtHand::untimed(1, self.hand.as_ref()?, self.is_over().then_some(outcome)))
    }
}
