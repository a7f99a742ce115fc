//! What played hands show about their player: speed, techniques and mistakes.

use make24::Technique;

use super::dealt::{Deals, DealtHand, HandOutcome, walk_hands};
use super::drill::{MissedHand, OneTechnique};
use super::series::Source;
use crate::play::*;

pub(super) const RATING: &str = "rating24";
pub(super) const SPEED: &str = "speed24";

pub(super) fn idea(technique: Technique) -> IdeaEntry {
    let settings = ModeSettings::seal(OneTechnique { technique });
    IdeaEntry::new(technique).practised_in(MatchSetup { mode: OneTechnique::ID.into(), settings })
}

impl<G: Deals> Measured for G {
    fn notes(log: &Log, from: u32) -> Result<Vec<Finding>, Mismatch> {
        let (mut found, mut last_ended, mut last_rated) = (Vec::new(), None, None);
        walk_hands::<G>(log, |place, dealt| {
            let DealtHand { number, hand, outcome, used_ms, rating, .. } = dealt;
            // A rating that was left behind in an import is no longer the player's.
            if let Some(rating) = rating.filter(|_| log.is_live)
                && last_rated.replace(number) != Some(number)
                && place.entry >= from
            {
                found.push(Finding::measure(place, RATING, rating));
            }
            let Some(outcome) = outcome else { return };
            if last_ended.replace(number) == Some(number) || place.entry < from {
                return;
            }
            let Some(again) = MissedHand::of(hand).filter(|_| outcome != HandOutcome::Unseen) else { return };
            let is_solved = outcome == HandOutcome::Solved;
            if G::ID == MissedHand::ID {
                return found.push(Finding::attempt(place, G::ID, again, Recall::in_practice(is_solved)));
            }
            found.extend(hand.techniques().into_iter().map(|each| Finding::idea(place, each, is_solved)));
            if is_solved {
                found.extend(used_ms.map(|ms| Finding::measure(place, SPEED, f64::from(ms) / 1000.0)));
            } else {
                found.push(Finding::attempt(place, MissedHand::ID, again, Recall::Missed));
            }
        })?;
        Ok(found)
    }
}
