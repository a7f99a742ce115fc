//! Which puzzles of the bank a series sets: those that suit a rating, or a few of one idea.

use inarow::{Idea, bank};
use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;
use rating::Rating;

use crate::play::*;

const PUZZLES_AN_IDEA: u32 = 5;

pub(crate) trait Dealer: Settings + Copy {
    const ID: &'static str;
    /// `None` for the rated series, which goes on for ever.
    const LENGTH: Option<u32>;

    /// A puzzle's place in the bank, and its rating if that counts. `dealt` have been set before.
    fn pick(
        self,
        dealt: u32,
        rating: Rating,
        recent: &[usize],
        chance: &mut impl Rng,
    ) -> Option<(usize, Option<f64>)>;

    /// Where the player knows it beforehand.
    fn idea(self) -> Option<Idea> {
        None
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
pub(crate) struct InarowRated {}

impl Dealer for InarowRated {
    const ID: &'static str = "ratedrow";
    const LENGTH: Option<u32> = None;

    fn pick(
        self,
        _: u32,
        rating: Rating,
        recent: &[usize],
        chance: &mut impl Rng,
    ) -> Option<(usize, Option<f64>)> {
        let (place, rating) =
            rating.pick(bank::exercises().len(), |place| !recent.contains(&place), chance)?;
        Some((place, Some(rating)))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct OneIdea {
    pub idea: Idea,
}

impl Default for OneIdea {
    fn default() -> Self {
        Self { idea: Idea::Four }
    }
}

impl Dealer for OneIdea {
    const ID: &'static str = "idearow";
    const LENGTH: Option<u32> = Some(PUZZLES_AN_IDEA);

    /// The first comes from the easiest fifth of the idea's puzzles, and so on up.
    fn pick(self, dealt: u32, _: Rating, _: &[usize], chance: &mut impl Rng) -> Option<(usize, Option<f64>)> {
        let places = bank::exercises().iter().positions(|exercise| exercise.idea == self.idea).collect_vec();
        let mut bands = places.chunks(places.len().div_ceil(PUZZLES_AN_IDEA as usize).max(1));
        Some((*bands.nth(dealt as usize)?.choose(chance)?, None))
    }

    fn idea(self) -> Option<Idea> {
        Some(self.idea)
    }
}

/// An idea, with its puzzles if the bank has any.
pub(crate) fn idea_entry(idea: Idea) -> IdeaEntry {
    let practice = MatchSetup::new(OneIdea::ID, OneIdea { idea });
    let entry = IdeaEntry::new(idea);
    if bank::has_puzzles(idea) { entry.practised_in(practice) } else { entry }
}
