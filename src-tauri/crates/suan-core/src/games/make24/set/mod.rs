//! A hand of 24 as an item of a class's set.

mod recipe;

use make24::{Card, Fault, Rules, Solution, Technique, WorkStep};
use rand::rngs::StdRng;

use self::recipe::Make24Recipe;
use super::deck::dress;
use super::hand::{Action, Hand, HandView, Step};
use crate::play::*;

const SOLUTIONS_SHOWN: usize = 5;

#[derive(Clone)]
pub(super) struct SetHand(Hand);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Item {
    cards: Vec<Card>,
    rules: Rules,
    idea: Option<Technique>,
}

#[derive(Serialize, TS)]
pub(super) struct Make24Sheet {
    cards: Vec<Card>,
    target: i64,
    whole: bool,
    sums_only: bool,
    /// The easiest few.
    solutions: Vec<Solution>,
    more_solutions: usize,
}

/// Something that a pupil tried: an answer that was typed, or cards that were merged.
#[derive(Serialize, TS)]
pub(super) struct Make24Try {
    typed: Option<String>,
    steps: Vec<WorkStep>,
    fault: Option<Fault>,
    is_right: bool,
}

impl Task for SetHand {
    const CAN_BE_LIVE: bool = true;
    type Recipe = Make24Recipe;
    type Item = Item;
    type Sheet = Make24Sheet;
    type Action = Action;
    type Step = Step;
    type View = HandView;
    type Work = Vec<Make24Try>;

    fn ideas() -> Vec<IdeaEntry> {
        Technique::ALL.map(IdeaEntry::new).into()
    }

    fn deal(recipe: Make24Recipe, chance: &mut StdRng) -> Result<(Vec<Item>, Option<u32>)> {
        let hands = recipe.hands(chance)?.into_iter();
        let items =
            hands.map(|(hand, idea)| Item { cards: dress(hand.cards(), chance), rules: hand.rules(), idea });
        Ok((items.collect(), recipe.seconds))
    }

    fn begin(item: &Item) -> Result<Self, Mismatch> {
        Hand::new(&item.cards, false, item.rules).map(Self)
    }

    fn sheet(item: &Item) -> Result<(Make24Sheet, Option<IdeaEntry>), Mismatch> {
        let Self(hand) = Self::begin(item)?;
        let (all, Rules { target, whole, sums_only }) = (hand.puzzle().solutions(), item.rules);
        all.first().ok_or(Mismatch)?;
        let solutions =
            all.iter().take(SOLUTIONS_SHOWN).map(|formula| hand.puzzle().explain(formula)).collect();
        let (cards, more_solutions) = (item.cards.clone(), all.len().saturating_sub(SOLUTIONS_SHOWN));
        Ok((
            Make24Sheet { cards, target, whole, sums_only, solutions, more_solutions },
            item.idea.map(IdeaEntry::new),
        ))
    }

    fn decide(&self, action: Action) -> Result<Vec<Step>> {
        if action == Action::Hint { Err(Error::Unsupported) } else { self.0.decide(action) }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.0.apply(step)
    }

    fn outcome(&self) -> ItemOutcome {
        if self.0.answer().is_some() { ItemOutcome::Solved } else { ItemOutcome::Open }
    }

    fn positions(&self) -> Vec<Position> {
        self.0.positions()
    }

    fn view(&self) -> HandView {
        self.0.view()
    }

    fn work(item: &Item, steps: &[Step]) -> Result<Vec<Make24Try>, Mismatch> {
        let (Self(mut hand), mut tries) = (Self::begin(item)?, Vec::new());
        for (index, step) in steps.iter().enumerate() {
            hand.apply(step)?;
            let is_merged = hand.table().verdict().is_some_and(|verdict| verdict.is_ok());
            let (typed, merges) = match (step, steps.get(index + 1)) {
                (Step::Solved(_), _) if is_merged => (None, hand.work()),
                (Step::Wrong(text) | Step::Solved(text), _) => (Some(text.clone()), Vec::new()),
                // As far as the cards went before they were taken back or left.
                (Step::Merge(_), None | Some(Step::TakeBack | Step::Wrong(_))) => (None, hand.work()),
                _ => continue,
            };
            tries.push(Make24Try {
                typed,
                steps: merges,
                fault: hand.fault(),
                is_right: hand.answer().is_some(),
            });
        }
        Ok(tries)
    }
}
