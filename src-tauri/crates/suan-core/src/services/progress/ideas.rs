//! How well a profile knows each idea.

use crate::model::*;
use crate::services::Player;
use crate::store::{Connection, findings};

/// An idea is judged on this many of its latest tries, and not on fewer than the least.
const TRIES_JUDGED: usize = 30;
const LEAST_TRIES_JUDGED: usize = 3;
const WEAK_SHARE: f64 = 0.7;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct IdeaStrength {
    #[ts(type = "GameId")]
    pub game: &'static str,
    pub idea: &'static str,
    pub tried: usize,
    pub solved: usize,
    pub practice: Option<MatchSetup>,
}

pub(super) fn strengths(db: &Connection, player: &Player) -> Result<Vec<IdeaStrength>> {
    let (mut all, horizon) = (Vec::new(), player.core.calendar().horizon());
    let games = player.core.catalogue.games.iter();
    for (game, idea) in games.flat_map(|game| game.ideas.iter().map(|idea| (game.id, idea))) {
        let tries = findings::measures(db, player.id, &idea.topic(), horizon)?;
        let tries = &tries[tries.len().saturating_sub(TRIES_JUDGED)..];
        let solved = tries.iter().filter(|(_, solved)| *solved > 0.0).count();
        let (tried, practice) = (tries.len(), idea.practice.clone());
        all.push(IdeaStrength { game, idea: &idea.id, tried, solved, practice });
    }
    Ok(all)
}

/// Drops the tries that are too old to be judged.
pub fn forget_old_tries(db: &Connection, player: &Player) -> Result<()> {
    let (mut ideas, horizon) =
        (player.core.catalogue.games.iter().flat_map(|game| &game.ideas), player.core.calendar().horizon());
    ideas.try_for_each(|idea| findings::keep_only_latest(db, player.id, &idea.topic(), TRIES_JUDGED, horizon))
}

/// The one to practise, if any is weak.
pub(super) fn weakest(strengths: &[IdeaStrength]) -> Option<&IdeaStrength> {
    let share = |strength: &IdeaStrength| strength.solved as f64 / strength.tried as f64;
    let weak = strengths.iter().filter(|each| each.tried >= LEAST_TRIES_JUDGED && share(each) < WEAK_SHARE);
    weak.min_by(|a, b| share(a).total_cmp(&share(b)))
}
