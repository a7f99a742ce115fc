//! A race at one computer: the first to slap must show the answer.

use itertools::Itertools;
use make24::{Card, Rules};
use rand::seq::IndexedRandom;

use super::coaching::Debrief;
use super::dealt::{Deals, DealtHand, HandOutcome};
use super::error::Make24Error;
use super::hand::{self, Hand};
use crate::play::*;

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct RaceSettings {
    /// The players after the profile, who is the first. An empty name shows as a number.
    guests: Vec<String>,
    to_win: u32,
    /// To show the answer after a slap.
    seconds: u32,
    highest: u8,
}

impl Default for RaceSettings {
    fn default() -> Self {
        Self { guests: vec![String::new()], to_win: 5, seconds: 10, highest: 10 }
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "RaceAction")]
pub(crate) enum Action {
    Deal,
    Slap {
        player: usize,
    },
    /// Only a hint can be asked for before a slap.
    Hand {
        action: hand::Action,
    },
    ClaimNoSolution,
    /// Everyone gives up.
    Reveal,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Deal(Vec<Card>),
    Slap(usize),
    Hand(hand::Step),
    Point,
    Miss(Miss),
    Reveal,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Miss {
    WrongAnswer,
    WrongClaim,
    TooSlow,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "RacePhase")]
pub(crate) enum Phase {
    Ready,
    Open,
    Answering { player: usize },
    Won { player: usize },
    Unsolved,
}

#[derive(Serialize, TS)]
pub(crate) struct RaceView {
    /// Hidden while paused.
    hand: Option<hand::HandView>,
    phase: Phase,
    dealt: u32,
    scores: Vec<u32>,
    /// The players who are out of this hand and why, in the order that they missed.
    misses: Vec<(usize, Miss)>,
    debrief: Option<Debrief>,
}

#[derive(Serialize, TS)]
pub(crate) struct RaceSummary {
    scores: Vec<u32>,
    winner: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Race {
    settings: RaceSettings,
    hand: Option<Hand>,
    phase: Phase,
    dealt: u32,
    slaps: u32,
    scores: Vec<u32>,
    misses: Vec<(usize, Miss)>,
}

impl Race {
    fn may_slap(&self, player: usize) -> bool {
        player < self.scores.len() && self.misses.iter().all(|(out, _)| *out != player)
    }
}

impl Game for Race {
    const ID: &'static str = "race24";
    const ABILITIES: Abilities<Self> = Abilities::NONE.timed().restricted().reviewed();
    type Settings = RaceSettings;
    type Action = Action;
    type Step = Step;
    type View = RaceView;
    type Summary = RaceSummary;

    fn new(settings: RaceSettings) -> Result<Self> {
        let RaceSettings { ref guests, to_win, seconds, highest } = settings;
        let in_range =
            (1..=3).contains(&guests.len()) && (1..=99).contains(&to_win) && (1..=60).contains(&seconds);
        if !in_range || !(2..=Card::KING).contains(&highest) {
            return Err(Error::BadSettings);
        }
        let named = guests.iter().filter(|name| !name.is_empty());
        if !named.map(|name| Ok(Name::parse(name)?.key())).collect::<Result<Vec<_>>>()?.iter().all_unique() {
            return Err(Make24Error::SameNameTwice.into());
        }
        let scores = vec![0; guests.len() + 1];
        Ok(Self { settings, hand: None, phase: Phase::Ready, dealt: 0, slaps: 0, scores, misses: Vec::new() })
    }

    fn decide(&self, action: Action, context: &Context) -> Result<Vec<Step>> {
        match (action, self.phase, &self.hand) {
            (Action::Deal, Phase::Ready | Phase::Won { .. } | Phase::Unsolved, _) => {
                let deck = Card::deck(self.settings.highest);
                Ok(vec![Step::Deal(deck.sample(&mut context.chance(self.dealt), 4).copied().collect())])
            }
            (Action::Slap { player }, Phase::Open, _) if self.may_slap(player) => {
                Ok(vec![Step::Slap(player)])
            }
            (Action::Reveal, Phase::Open, _) => Ok(vec![Step::Reveal]),
            (Action::Hand { action: hand::Action::Hint }, Phase::Open, Some(hand)) => {
                Ok(hand.decide(hand::Action::Hint)?.into_iter().map(Step::Hand).collect())
            }
            // A hint is for everyone, so not for one who has slapped.
            (Action::Hand { action: hand::Action::Hint }, ..) => Err(Error::IllegalAction),
            (Action::Hand { action }, Phase::Answering { .. }, Some(hand)) => {
                let steps = hand.decide(action)?;
                let verdict = match hand.after(&steps)? {
                    hand if hand.answer().is_some() => Some(Step::Point),
                    hand => hand.has_missed().then_some(Step::Miss(Miss::WrongAnswer)),
                };
                Ok(steps.into_iter().map(Step::Hand).chain(verdict).collect())
            }
            (Action::ClaimNoSolution, Phase::Answering { .. }, Some(hand)) => {
                Ok(vec![if hand.puzzle().is_solvable() { Step::Miss(Miss::WrongClaim) } else { Step::Point }])
            }
            _ => Err(Error::IllegalAction),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.phase = match (step, self.phase, self.hand.as_mut()) {
            (Step::Deal(cards), ..) => {
                (self.hand, self.misses) = (Some(Hand::new(cards, false, Rules::default())?), Vec::new());
                self.dealt += 1;
                Phase::Open
            }
            (&Step::Slap(player), Phase::Open, _) if player < self.scores.len() => {
                self.slaps += 1;
                Phase::Answering { player }
            }
            (Step::Hand(step), phase, Some(hand)) => hand.apply(step).map(|()| phase)?,
            (Step::Point, Phase::Answering { player }, _) => {
                *self.scores.get_mut(player).ok_or(Mismatch)? += 1;
                Phase::Won { player }
            }
            (&Step::Miss(miss), Phase::Answering { player }, Some(hand)) => {
                hand.spread();
                self.misses.push((player, miss));
                if self.misses.len() == self.scores.len() { Phase::Unsolved } else { Phase::Open }
            }
            (Step::Reveal, Phase::Open, Some(hand)) => {
                hand.spread();
                Phase::Unsolved
            }
            _ => return Err(Mismatch),
        };
        Ok(())
    }

    fn view(&self, paused: bool) -> RaceView {
        let is_decided = matches!(self.phase, Phase::Won { .. } | Phase::Unsolved);
        RaceView {
            hand: self.hand.as_ref().filter(|_| !paused).map(Hand::view),
            phase: self.phase,
            dealt: self.dealt,
            scores: self.scores.clone(),
            misses: self.misses.clone(),
            debrief: self.hand.as_ref().filter(|_| is_decided).map(Hand::debrief),
        }
    }

    fn status(&self) -> Status {
        Status::of(self.scores.contains(&self.settings.to_win), self.scores.iter().any(|&score| score > 0))
    }

    fn summary(&self) -> Option<RaceSummary> {
        let winner = self.scores.iter().position(|&score| score == self.settings.to_win);
        self.status().has_progress.then(|| RaceSummary { scores: self.scores.clone(), winner })
    }
}

impl Deals for Race {
    fn dealt_hand(&self) -> Option<DealtHand<'_>> {
        let hand = self.hand.as_ref()?;
        let (outcome, racer) = match self.phase {
            Phase::Won { player } => (Some(HandOutcome::of_solved(hand)), Some(player)),
            Phase::Unsolved => (Some(HandOutcome::Missed), None),
            Phase::Ready | Phase::Open | Phase::Answering { .. } => (None, None),
        };
        Some(DealtHand { racer, ..DealtHand::untimed(self.dealt, hand, outcome) })
    }
}

impl Timed<Step> for Race {
    fn timer(&self) -> Option<Timer> {
        let timer = Timer { id: self.slaps, limit_ms: self.settings.seconds * 1000 };
        matches!(self.phase, Phase::Answering { .. }).then_some(timer)
    }

    fn on_timeout(&self, _context: &Context) -> Vec<Step> {
        vec![Step::Miss(Miss::TooSlow)]
    }
}

impl Restricted for Race {
    fn admit(&self, name: &str, _levels: &Levels) -> Result<()> {
        let key = |name: &str| Name::parse(name).ok().map(|name| name.key());
        let has_namesake =
            key(name).is_some() && self.settings.guests.iter().any(|guest| key(guest) == key(name));
        if has_namesake { Err(Make24Error::SameNameTwice.into()) } else { Ok(()) }
    }
}
