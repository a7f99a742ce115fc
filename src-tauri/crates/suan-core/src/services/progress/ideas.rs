//! How well a profile knows each idea.

use crate::play::*;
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
    pub is_weak: bool,
    pub practice: Option<MatchSetup>,
}

pub fn strengths(db: &Connection, player: &Player, game: &'static GameEntry) -> Result<Vec<IdeaStrength>> {
    let (mut all, horizon) = (Vec::new(), player.core.calendar().horizon());
    for idea in &game.ideas {
        let tries = findings::measures(db, player.id, &idea.topic(), horizon)?;
        let tries = &tries[tries.len().saturating_sub(TRIES_JUDGED)..];
        let solved = tries.iter().filter(|(_, solved)| *solved > 0.0).count();
        let (tried, practice) = (tries.len(), idea.practice.clone());
        let is_weak = tried >= LEAST_TRIES_JUDGED && (solved as f64) < WEAK_SHARE * tried as f64;
        all.push(IdeaStrength { game: game.id, idea: &idea.id, tried, solved, is_weak, practice });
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
pub fn weakest(strengths: &[IdeaStrength]) -> Option<&IdeaStrength> {
    let share = |strength: &IdeaStrength| strength.solved as f64 / strength.tried as f64;
    strengths.iter().filter(|each| each.is_weak).min_by(|a, b| share(a).total_cmp(&share(b)))
}
