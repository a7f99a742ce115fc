//! 24 practice: no clock, and a hand may have no solution.

use make24::{Card, Rules};
use rand::seq::IndexedRandom;

use super::coaching::Debrief;
use super::dealt::{Deals, DealtHand, HandCount, HandOutcome};
use super::error::Make24Error;
use super::hand::{self, Hand};
use crate::play::*;

const LARGEST_TARGET: i64 = 999;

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
}

impl Default for PracticeSettings {
    fn default() -> Self {
        Self { ace_high: false, whole: false, lowest: 1, highest: Card::KING.into(), cards: 4, target: 24 }
    }
}

impl PracticeSettings {
    fn deck(self) -> Vec<Card> {
        let is_in_range = |card: &Card| (self.lowest..=self.highest).contains(&card.rank.into());
        Card::deck(Card::KING).into_iter().filter(is_in_range).collect()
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
    Hand(hand::Step),
    Claim { right: bool },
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
}

impl Game for Practice {
    const ID: &'static str = "practice24";
    const ABILITIES: Abilities<Self> = Abilities::NONE.rounds().reviewed().measured();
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
        if !(4..=5).contains(&cards) {
            return Err(Error::BadSettings);
        }
        Ok(Self { settings, phase: Phase::Undealt, hand: None, dealt: 0, count: HandCount::default() })
    }

    fn decide(&self, action: Action, context: &Context) -> Result<Vec<Step>> {
        match (action, self.hand.as_ref().filter(|_| self.is_playing())) {
            (Action::Deal, _) => {
                let (deck, mut chance) = (self.settings.deck(), context.chance(self.dealt));
                Ok(vec![Step::Deal(deck.sample(&mut chance, self.settings.cards).copied().collect())])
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
            (Step::Deal(cards), _) => {
                let rules = Rules { whole: self.settings.whole, target: self.settings.target };
                self.hand = Some(Hand::new(cards, self.settings.ace_high, rules)?);
                self.dealt += 1;
                Phase::Playing
            }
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
