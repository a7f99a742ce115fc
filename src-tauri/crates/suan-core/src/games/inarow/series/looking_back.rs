//! What the log of a series gives to Progress and to a review.

use super::{Dealer, FirstTry, RATING, Series};
use crate::games::inarow::review::Played;
use crate::play::*;

impl<D: Dealer> Measured for Series<D> {
    fn notes(log: &Log, from: u32) -> Result<Vec<Finding>, Mismatch> {
        let (mut found, mut judged) = (Vec::new(), 0);
        log.walk::<Self>(|place, series| {
            let is_new = std::mem::replace(&mut judged, series.judged) < series.judged && place.entry >= from;
            let Some(round) = series.round.as_ref().filter(|_| is_new) else { return };
            found.push(Finding::idea(place, round.idea, round.first_try == Some(FirstTry::Solved)));
            // A rating that was left behind in an import is no longer the player's.
            if Self::IS_RATED && log.is_live {
                found.push(Finding::measure(place, RATING, series.rating.value));
            }
        })?;
        Ok(found)
    }
}

impl<D: Dealer> Reviewed for Series<D> {
    type Review = Played;

    /// Of the latest puzzle whose first try is over.
    fn review(log: &Log) -> Result<Played> {
        let mut latest = None;
        log.walk::<Self>(|_, series| {
            if let Some(round) = series.round.as_ref().filter(|round| round.first_try.is_some()) {
                latest = Some(round.attempt.clone());
            }
        })?;
        Ok(latest.ok_or(Error::NoMoves)?.played())
    }
}
