//! What played hands show about their player: speed, techniques and mistakes.

use make24::Technique;
use serde_json::to_value;

use super::{
    dealer::{Dealer, OnFelt, Outcome, walk_hands},
    drill::MissedHand,
    series::Source,
};
use crate::play::{Finding, Log, Mismatch, Went};

pub(crate) fn technique_topic(technique: Technique) -> String {
    format!("technique.{}", to_value(technique).unwrap_or_default().as_str().unwrap_or_default())
}

/// What the hands that ended at or after entry `from` show.
pub(super) fn notes<G: Dealer>(log: &Log, from: u32) -> Result<Vec<Finding>, Mismatch> {
    let (mut found, mut last_ended, mut last_rated) = (Vec::new(), None, None);
    walk_hands::<G>(log, |place, felt| {
        let OnFelt { number, hand, outcome, used_ms, rating, .. } = felt;
        // A rating that was left behind in an import is no longer the player's.
        if let Some(rating) = rating.filter(|_| log.is_live)
            && last_rated.replace(number) != Some(number)
            && place.entry >= from
        {
            found.push(Finding::measure(place, "rating24", rating));
        }
        let Some(outcome) = outcome else { return };
        if last_ended.replace(number) == Some(number) || place.entry < from {
            return;
        }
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
