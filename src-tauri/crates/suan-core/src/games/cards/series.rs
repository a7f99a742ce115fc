//! A fixed list of hands, solved one after another with no clock.

use make24::{Card, Idea, Rules, Technique};
use rand::Rng;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use ts_rs::TS;

use super::{
    coaching::{Debrief, HINT_STAGES},
    dealer::{Dealer, OnFelt, Outcome},
    hand::{self, Hand},
    notes::notes,
    replay::replay,
};
use crate::{
    Error, Result,
    play::{Finding, Game, Levels, Log, Mismatch, Replay, Turn},
};

/// The settings of a series, which say where its hands come from.
pub(crate) trait Source: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    const KIND: &'static str;
    /// Whether History shows it.
    const IS_LISTED: bool = true;

    fn validate(&self) -> Result<()>;

    fn plan(&self, chance: &mut impl Rng) -> Option<Plan>;

    fn asks_about(&self) -> Option<String> {
        None
    }

    /// Where the stars are kept, if they are.
    fn track(&self) -> Option<String> {
        None
    }

    fn is_unlocked(&self, _levels: &Levels) -> bool {
        true
    }
}

/// Stored whole, so that a series outlives a change to its source.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub hands: Vec<Vec<Card>>,
    pub whole: bool,
    pub techniques: Vec<Technique>,
}

impl Plan {
    /// The hint that this plan's lesson has already given, if any.
    fn taught(&self) -> Option<Idea> {
        match self.techniques[..] {
            [Technique::AddThemUp] => Some(Idea::Sum { subtracts: false }),
            [Technique::AddAndSubtract] => Some(Idea::Sum { subtracts: true }),
            _ => None,
        }
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "SeriesAction")]
pub(crate) enum Action {
    Hand { action: hand::Action },
    Next,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Plan(Plan),
    Hand(hand::Step),
    /// The Solver screen was asked about this hand.
    Consulted,
    Next,
}

#[derive(Serialize, TS)]
#[ts(rename = "SeriesView")]
pub(crate) struct View {
    hand: Option<hand::View>,
    /// Of this hand, from 1.
    number: usize,
    hands: usize,
    /// What finishing from here would earn.
    stars: u32,
    techniques: Vec<Technique>,
    debrief: Option<Debrief>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Series<S> {
    source: S,
    plan: Plan,
    number: usize,
    hand: Option<Hand>,
    deepest_hint: u8,
    /// How many hands before this one were solved with a hint.
    hinted: usize,
}

impl<S> Series<S> {
    fn solved(&self) -> Option<&Hand> {
        self.hand.as_ref().filter(|hand| hand.answer().is_some())
    }

    fn stars(&self) -> u32 {
        match self.deepest_hint {
            0 => 3,
            HINT_STAGES => 1,
            _ => 2,
        }
    }

    fn hinted(&self) -> usize {
        self.hinted + usize::from(self.solved().is_some_and(|hand| hand.deepest_hint() > 0))
    }

    fn deal(&mut self) -> Result<(), Mismatch> {
        self.hinted = self.hinted();
        let cards = self.plan.hands.get(self.number).ok_or(Mismatch)?;
        self.hand = Some(Hand::new(cards, false, Rules { whole: self.plan.whole, ..Rules::default() })?);
        self.number += 1;
        Ok(())
    }
}

impl<S: Source> Game for Series<S> {
    const KIND: &'static str = S::KIND;
    const HAS_ROUNDS: bool = true;
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = View;

    fn new(source: S) -> Result<Self> {
        source.validate()?;
        Ok(Self { source, plan: Plan::default(), number: 0, hand: None, deepest_hint: 0, hinted: 0 })
    }

    fn is_unlocked(source: &S, levels: &Levels) -> bool {
        source.is_unlocked(levels)
    }

    fn asks_about(source: &S) -> Option<String> {
        source.asks_about()
    }

    fn on_start(&self, turn: &Turn) -> Vec<Step> {
        Vec::from_iter(self.source.plan(&mut turn.chance(0)).map(Step::Plan))
    }

    fn decide(&self, action: Action, _turn: &Turn) -> Result<Vec<Step>> {
        match (action, &self.hand, self.solved()) {
            (Action::Hand { action: hand::Action::Hint }, Some(hand), None)
                if self.plan.taught().is_some_and(|idea| hand.first_hint() == Some(idea)) =>
            {
                // The lesson has said as much already, and the next stage costs no further star.
                Ok(vec![Step::Hand(hand::Step::Hint), Step::Hand(hand::Step::Hint)])
            }
            (Action::Hand { action }, Some(hand), None) => {
                Ok(hand.decide(action)?.into_iter().map(Step::Hand).collect())
            }
            (Action::Next, _, Some(_)) => Ok(vec![Step::Next]),
            _ => Err(Error::NotNow),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        match step {
            Step::Plan(plan) => {
                self.plan = plan.clone();
                self.deal()
            }
            Step::Next => self.deal(),
            Step::Consulted => {
                self.deepest_hint = HINT_STAGES;
                Ok(())
            }
            Step::Hand(step) => {
                let hand = self.hand.as_mut().ok_or(Mismatch)?;
                hand.apply(step)?;
                self.deepest_hint = self.deepest_hint.max(hand.deepest_hint());
                Ok(())
            }
        }
    }

    fn view(&self, _paused: bool) -> View {
        View {
            hand: self.hand.as_ref().map(Hand::view),
            number: self.number,
            hands: self.plan.hands.len(),
            stars: self.stars(),
            techniques: self.plan.techniques.clone(),
            debrief: self.solved().map(Hand::debrief),
        }
    }

    fn has_progress(&self) -> bool {
        self.number > 1 || self.solved().is_some()
    }

    fn is_over(&self) -> bool {
        self.number == self.plan.hands.len() && self.solved().is_some()
    }

    fn secrets(&self) -> Vec<String> {
        let has_stars_to_lose = self.source.track().is_some() && self.deepest_hint < HINT_STAGES;
        self.hand
            .as_ref()
            .filter(|_| has_stars_to_lose && self.solved().is_none())
            .map(Hand::secrets)
            .unwrap_or_default()
    }

    fn on_consulted(&self, _turn: &Turn) -> Vec<Step> {
        vec![Step::Consulted]
    }

    fn level(&self) -> Option<(String, u32)> {
        self.source.track().filter(|_| self.is_over()).map(|track| (track, self.stars()))
    }

    fn summary(&self) -> Value {
        let solved = self.number.saturating_sub(usize::from(self.solved().is_none()));
        if solved == 0 || !S::IS_LISTED {
            return Value::Null;
        }
        let (hinted, stars) = (self.hinted(), self.level().map(|(_, stars)| stars));
        json!({ "hands": self.plan.hands.len(), "solved": solved - hinted, "hinted": hinted, "stars": stars })
    }

    fn replay(log: &Log) -> Result<Box<dyn Replay>, Mismatch> {
        replay::<Self>(log)
    }

    fn notes(log: &Log, from: u32) -> Result<Vec<Finding>, Mismatch> {
        notes::<Self>(log, from)
    }
}

impl<S: Source> Dealer for Series<S> {
    fn on_felt(&self) -> Option<OnFelt<'_>> {
        Some(OnFelt::untimed(self.number as u32, self.hand.as_ref()?, self.solved().map(Outcome::of_solved)))
    }
}
