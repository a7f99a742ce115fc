//! A fixed list of hands, solved one after another with no clock.

use make24::{Card, Idea, Rules, Technique};
use rand::Rng;

use super::coaching::{Debrief, HINT_STAGES};
use super::dealt::{Deals, DealtHand, HandCount, HandOutcome};
use super::hand::{self, Hand};
use crate::play::*;

/// The settings of a series, which say where its hands come from.
pub(crate) trait Source: Settings {
    const ID: &'static str;
    /// Whether History shows it.
    const IS_LISTED: bool = true;

    fn validate(&self) -> Result<()>;

    fn plan(&self, chance: &mut impl Rng) -> Option<Plan>;

    /// Only a level of the path keeps its stars.
    fn path_level(&self) -> Option<PathLevel> {
        None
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
pub(crate) struct SeriesView {
    hand: Option<hand::HandView>,
    /// Of this hand, from 1.
    number: usize,
    hands: usize,
    /// What finishing from here would earn.
    stars: u32,
    techniques: Vec<Technique>,
    debrief: Option<Debrief>,
}

#[derive(Serialize, TS)]
pub(crate) struct SeriesSummary {
    #[serde(flatten)]
    count: HandCount,
    stars: Option<u32>,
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
    fn is_over(&self) -> bool {
        self.number == self.plan.hands.len() && self.solved().is_some()
    }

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
    const ID: &'static str = S::ID;
    const ABILITIES: Abilities<Self> =
        Abilities::NONE.levelled().restricted().solvable().rounds().reviewed().measured();
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = SeriesView;
    type Summary = SeriesSummary;

    fn new(source: S) -> Result<Self> {
        source.validate()?;
        Ok(Self { source, plan: Plan::default(), number: 0, hand: None, deepest_hint: 0, hinted: 0 })
    }

    fn start(&self, context: &Context) -> Vec<Step> {
        Vec::from_iter(self.source.plan(&mut context.chance(0)).map(Step::Plan))
    }

    fn decide(&self, action: Action, _context: &Context) -> Result<Vec<Step>> {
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
            _ => Err(Error::IllegalAction),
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

    fn view(&self, _paused: bool) -> SeriesView {
        SeriesView {
            hand: self.hand.as_ref().map(Hand::view),
            number: self.number,
            hands: self.plan.hands.len(),
            stars: self.stars(),
            techniques: self.plan.techniques.clone(),
            debrief: self.solved().map(Hand::debrief),
        }
    }

    fn status(&self) -> Status {
        Status::of(self.is_over(), self.number > 1 || self.solved().is_some())
    }

    fn summary(&self) -> Option<SeriesSummary> {
        let done = self.number.saturating_sub(usize::from(self.solved().is_none())) as u32;
        let (hands, hinted) = (self.plan.hands.len() as u32, self.hinted() as u32);
        (done > 0 && S::IS_LISTED).then(|| SeriesSummary {
            count: HandCount { hands, solved: done - hinted, hinted },
            stars: self.level(),
        })
    }
}

impl<S: Source> Deals for Series<S> {
    fn dealt_hand(&self) -> Option<DealtHand<'_>> {
        let outcome = self.solved().map(HandOutcome::of_solved);
        Some(DealtHand::untimed(self.number as u32, self.hand.as_ref()?, outcome))
    }
}

impl<S: Source> Levelled for Series<S> {
    fn track(&self) -> Option<String> {
        self.source.path_level().map(|level| level.track(S::ID))
    }

    fn level(&self) -> Option<u32> {
        self.source.path_level().filter(|_| self.is_over()).map(|_| self.stars())
    }
}

impl<S: Source> Restricted for Series<S> {
    fn admit(&self, _name: &str, levels: &Levels) -> Result<()> {
        self.source.path_level().map_or(Ok(()), |level| level.admit(S::ID, levels))
    }
}

impl<S: Source> Solvable<Step> for Series<S> {
    fn positions(&self) -> Vec<Position> {
        self.hand.as_ref().filter(|_| self.solved().is_none()).map(Hand::positions).unwrap_or_default()
    }

    fn is_at_stake(&self) -> bool {
        self.source.path_level().is_some() && self.deepest_hint < HINT_STAGES
    }

    fn on_consulted(&self, _context: &Context) -> Vec<Step> {
        vec![Step::Consulted]
    }
}

impl<S: Source> Rounds for Series<S> {}
