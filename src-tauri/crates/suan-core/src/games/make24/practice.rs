//! 24 practice: no clock, and a hand may have no solution.

use make24::{Card, Puzzle, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::coaching::Debrief;
use super::dealt::{Deals, DealtHand, HandCount, HandOutcome};
use super::deck::HAND_SIZE;
use super::error::Make24Error;
use super::hand::{self, Hand};
use super::junior::small_target;
use crate::play::*;

const LARGEST_TARGET: i64 = 999;
const MOST_DRAWS: usize = 5_000;

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct PracticeSettings {
    ace_high: bool,
    whole: bool,
    /// The range of ranks in the deck.
    lowest: u32,
    highest: u32,
    cards: usize,
    target: i64,
    /// Each hand has a target of its own, in place of `target`.
    small_targets: bool,
    sums_only: bool,
}

impl Default for PracticeSettings {
    fn default() -> Self {
        let (ace_high, whole, small_targets, sums_only) = Default::default();
        let highest = Card::KING.into();
        Self { ace_high, whole, lowest: 1, highest, cards: 4, target: 24, small_targets, sums_only }
    }
}

impl PracticeSettings {
    fn deck(self) -> Vec<Card> {
        let is_in_range = |card: &Card| (self.lowest..=self.highest).contains(&card.rank.into());
        Card::deck(Card::KING).into_iter().filter(is_in_range).collect()
    }

    fn rules(self, target: i64) -> Rules {
        Rules { target, whole: self.whole, sums_only: self.sums_only }
    }

    /// Most of such hands would have no solution, so only those that have one are dealt.
    fn is_junior(self) -> bool {
        self.cards < HAND_SIZE || self.sums_only || self.small_targets
    }

    /// `None` if the draws found no hand for a beginner.
    fn deal(self, chance: &mut impl Rng) -> Option<Step> {
        let deck = self.deck();
        (0..MOST_DRAWS).find_map(|_| {
            let cards = Vec::from_iter(deck.sample(chance, self.cards).copied());
            let values = Vec::from_iter(cards.iter().map(|card| card.value(self.ace_high)));
            if self.small_targets {
                return Some(Step::DealFor(cards, small_target(values, self.sums_only, chance)?));
            }
            let is_solvable =
                || Puzzle::new(values, self.rules(self.target)).is_ok_and(|it| it.is_solvable());
            (!self.is_junior() || is_solvable()).then_some(Step::Deal(cards))
        })
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "PracticeAction")]
pub(crate) enum Action {
    Deal,
    Hand { action: hand::Action },
    ClaimNoSolution,
    Reveal,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Deal(Vec<Card>),
    /// With a target of its own.
    DealFor(Vec<Card>, i64),
    Hand(hand::Step),
    Claim {
        right: bool,
    },
    Reveal,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PracticePhase")]
pub(crate) enum Phase {
    Undealt,
    Playing,
    /// Still playing, just told that a solution exists.
    ClaimedWrongly,
    ClaimedRightly,
    Solved,
    Revealed,
}

#[derive(Serialize, TS)]
pub(crate) struct PracticeView {
    phase: Phase,
    hand: Option<hand::HandView>,
    dealt: u32,
    /// With no hint.
    right: u32,
    /// Whether a hint was taken on this hand.
    is_hinted: bool,
    /// Every hand has a solution.
    is_junior: bool,
    /// Given once the hand is over.
    debrief: Option<Debrief>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Practice {
    settings: PracticeSettings,
    phase: Phase,
    hand: Option<Hand>,
    dealt: u32,
    count: HandCount,
}

impl Practice {
    fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::ClaimedWrongly)
    }

    fn take(&mut self, cards: &[Card], target: i64) -> Result<Phase, Mismatch> {
        self.hand = Some(Hand::new(cards, self.settings.ace_high, self.settings.rules(target))?);
        self.dealt += 1;
        Ok(Phase::Playing)
    }
}

impl Game for Practice {
    const ID: &'static str = "practice24";
    const ABILITIES: Abilities<Self> = Abilities::NONE.restricted().rounds().reviewed().measured();
    type Settings = PracticeSettings;
    type Action = Action;
    type Step = Step;
    type View = PracticeView;
    type Summary = HandCount;

    fn new(settings: PracticeSettings) -> Result<Self> {
        let PracticeSettings { lowest, highest, cards, target, .. } = settings;
        if !(1..=LARGEST_TARGET).contains(&target) {
            return Err(Make24Error::BadTarget { limit: LARGEST_TARGET }.into());
        }
        if lowest == 0 || lowest >= highest || highest > Card::KING.into() {
            return Err(Make24Error::BadCardRange.into());
        }
        if !(2..=5).contains(&cards) {
            return Err(Error::BadSettings);
        }
        Ok(Self { settings, phase: Phase::Undealt, hand: None, dealt: 0, count: HandCount::default() })
    }

    fn decide(&self, action: Action, context: &Context) -> Result<Vec<Step>> {
        match (action, self.hand.as_ref().filter(|_| self.is_playing())) {
            (Action::Deal, _) => {
                let deal = self.settings.deal(&mut context.chance(self.dealt));
                Ok(vec![deal.ok_or(Make24Error::NoSuchHand)?])
            }
            (Action::Hand { action }, Some(hand)) => {
                Ok(hand.decide(action)?.into_iter().map(Step::Hand).collect())
            }
            (Action::ClaimNoSolution, Some(hand)) => {
                Ok(vec![Step::Claim { right: !hand.puzzle().is_solvable() }])
            }
            (Action::Reveal, Some(_)) => Ok(vec![Step::Reveal]),
            (_, None) => Err(Error::IllegalAction),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        let playing = self.is_playing();
        self.phase = match (step, self.hand.as_mut().filter(|_| playing)) {
            (Step::Deal(cards), _) => self.take(cards, self.settings.target)?,
            (Step::DealFor(cards, target), _) => self.take(cards, *target)?,
            (Step::Hand(step), Some(hand)) => {
                hand.apply(step)?;
                if hand.answer().is_some() { Phase::Solved } else { Phase::Playing }
            }
            (Step::Claim { right: false }, Some(_)) => Phase::ClaimedWrongly,
            (Step::Claim { right: true } | Step::Reveal, Some(hand)) => {
                hand.spread();
                if matches!(step, Step::Reveal) { Phase::Revealed } else { Phase::ClaimedRightly }
            }
            (_, None) => return Err(Mismatch),
        };
        if let Some(outcome) = self.dealt_hand().and_then(|dealt| dealt.outcome) {
            self.count.add(outcome);
        }
        Ok(())
    }

    fn view(&self, _paused: bool) -> PracticeView {
        let finished = self.hand.as_ref().filter(|_| !self.is_playing());
        PracticeView {
            phase: self.phase,
            hand: self.hand.as_ref().map(Hand::view),
            dealt: self.dealt,
            right: self.count.solved,
            is_hinted: self.hand.as_ref().is_some_and(|hand| hand.deepest_hint() > 0),
            is_junior: self.settings.is_junior(),
            debrief: finished.map(Hand::debrief),
        }
    }

    fn status(&self) -> Status {
        Status::default()
    }

    fn summary(&self) -> Option<HandCount> {
        self.count.since(HandCount::default())
    }
}

impl Restricted for Practice {
    fn admit(&self, _name: &str, _levels: &Levels) -> Result<()> {
        let deal = self.settings.deal(&mut Context::default().chance(0));
        deal.map(drop).ok_or(Make24Error::NoSuchHand.into())
    }
}

impl Deals for Practice {
    fn dealt_hand(&self) -> Option<DealtHand<'_>> {
        let hand = self.hand.as_ref()?;
        let outcome = match self.phase {
            Phase::Solved | Phase::ClaimedRightly => Some(HandOutcome::of_solved(hand)),
            Phase::Revealed => Some(HandOutcome::Missed),
            Phase::Undealt | Phase::Playing | Phase::ClaimedWrongly => None,
        };
        Some(DealtHand::untimed(self.dealt, hand, outcome))
    }
}

impl Rounds for Practice {
    fn summary_since(&self, earlier: &Self) -> Option<HandCount> {
        self.count.since(earlier.count)
    }
}
