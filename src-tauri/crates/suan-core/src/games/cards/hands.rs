//! The hands of any way to play 24, looked back at: for a replay, and for what can be learnt from them.

use std::{collections::VecDeque, sync::atomic::AtomicBool};

use make24::Technique;
use serde::{Deserialize, Serialize};
use serde_json::{Value, to_value};
use ts_rs::TS;

use super::{
    coaching::Debrief,
    drill::MissedHand,
    hand::{self, Hand},
    series::Source,
};
use crate::{
    Error, Result,
    play::{Finding, Game, Log, Mismatch, Progress, Replay, Went},
};

/// Rated puzzles and practice go on for ever, so a replay has only their latest.
const MOST_HANDS_REPLAYED: usize = 50;
const MOST_FRAMES_A_HAND: usize = 60;

pub(super) trait Dealer: Game {
    fn on_felt(&self) -> Option<OnFelt<'_>>;
}

pub(super) struct OnFelt<'a> {
    /// Differs from hand to hand.
    pub number: u32,
    pub hand: &'a Hand,
    /// `None` while the hand is in play.
    pub outcome: Option<Outcome>,
    /// Against a clock that never paused.
    pub used_ms: Option<u32>,
    /// The player's, after this hand.
    pub rating: Option<f64>,
}

impl<'a> OnFelt<'a> {
    pub fn untimed(number: u32, hand: &'a Hand, outcome: Option<Outcome>) -> Self {
        Self { number, hand, outcome, used_ms: None, rating: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HandOutcome")]
pub(crate) enum Outcome {
    Solved,
    Hinted,
    Missed,
    /// The time ran out with nobody there.
    Unseen,
}

impl Outcome {
    pub(super) fn of_solved(hand: &Hand) -> Self {
        if hand.deepest_hint() > 0 { Self::Hinted } else { Self::Solved }
    }
}

pub(crate) fn technique_topic(technique: Technique) -> String {
    format!("technique.{}", to_value(technique).unwrap_or_default().as_str().unwrap_or_default())
}

/// What the hands that ended at or after entry `from` show.
pub(super) fn notes<G: Dealer>(log: &Log, from: u32) -> Result<Vec<Finding>, Mismatch> {
    let (mut found, mut last_ended) = (Vec::new(), None);
    log.walk::<G>(|place, game| {
        let Some(OnFelt { number, hand, outcome: Some(outcome), used_ms, rating }) = game.on_felt() else {
            return;
        };
        if last_ended.replace(number) == Some(number) || place.entry < from {
            return;
        }
        found.extend(rating.map(|rating| Finding::measure(place, "rating24", rating)));
        let Some(again) = MissedHand::of(hand).filter(|_| outcome != Outcome::Unseen) else { return };
        let is_solved = outcome == Outcome::Solved;
        if G::KIND == MissedHand::KIND {
            return found.push(Finding::attempt(place, G::KIND, again, Went::in_practice(is_solved)));
        }
        let techniques = hand.techniques().into_iter().map(technique_topic);
        found.extend(techniques.map(|topic| Finding::measure(place, topic, u8::from(is_solved))));
        if is_solved {
            found.extend(used_ms.map(|ms| Finding::measure(place, "speed24", f64::from(ms) / 1000.0)));
        } else {
            found.push(Finding::attempt(place, MissedHand::KIND, again, Went::Missed));
        }
    })?;
    Ok(found)
}

#[derive(Serialize, TS)]
#[ts(rename = "ReplayedHand")]
pub(crate) struct HandView {
    /// As dealt, and after each thing that the player did.
    frames: Vec<hand::View>,
    outcome: Outcome,
    used_ms: Option<u32>,
    /// The settings of a match that plays this hand again, if one can.
    #[ts(type = "object | null")]
    again: Option<MissedHand>,
}

struct Played {
    number: u32,
    frames: Vec<Hand>,
    ending: Option<(Outcome, Option<u32>)>,
}

/// The hands that are over. The one in play stays secret.
struct Hands(Vec<Played>);

pub(super) fn replay<G: Dealer>(log: &Log) -> Result<Box<dyn Replay>, Mismatch> {
    let mut hands = VecDeque::<Played>::new();
    log.walk::<G>(|_, game| {
        let Some(OnFelt { number, hand, outcome, used_ms, .. }) = game.on_felt() else { return };
        if hands.back().is_none_or(|played| played.number != number) {
            hands.retain(|played| played.ending.is_some());
            hands.drain(..hands.len().saturating_sub(MOST_HANDS_REPLAYED));
            hands.push_back(Played { number, frames: Vec::new(), ending: None });
        }
        let Some(played) = hands.back_mut() else { return };
        played.ending = outcome.map(|outcome| (outcome, used_ms));
        // The last merge and the answer that it makes are one thing to a player.
        let is_same_move = |last: &Hand| last == hand || (hand.answer().is_some() && last.is_merged_as(hand));
        if played.frames.len() == MOST_FRAMES_A_HAND || played.frames.last().is_some_and(is_same_move) {
            played.frames.pop();
        }
        played.frames.push(hand.clone());
    })?;
    Ok(Box::new(Hands(hands.into_iter().filter(|played| played.ending.is_some()).collect())))
}

impl Hands {
    fn endings(&self) -> impl Iterator<Item = &Hand> {
        self.0.iter().filter_map(|played| played.frames.last())
    }
}

impl Replay for Hands {
    fn view(&self) -> Result<Value> {
        let view = |played: &Played| {
            let (outcome, used_ms) = played.ending?;
            let again = MissedHand::of(played.frames.last()?);
            Some(HandView { frames: played.frames.iter().map(Hand::view).collect(), outcome, used_ms, again })
        };
        if self.0.is_empty() {
            return Err(Error::NoMoves);
        }
        Ok(to_value(Vec::from_iter(self.0.iter().filter_map(view)))?)
    }

    fn asks_about(&self) -> Vec<String> {
        self.endings().flat_map(Hand::asks_about).collect()
    }

    fn analyse(&self, _progress: &mut Progress, _cancelled: &AtomicBool) -> Result<Value> {
        Ok(to_value(self.endings().map(Hand::debrief).collect::<Vec<Debrief>>())?)
    }
}
