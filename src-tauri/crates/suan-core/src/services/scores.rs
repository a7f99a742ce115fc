//! The tables and lists of past games.

use super::Player;
use crate::model::*;
use crate::store::history::{self, PastGames};
use crate::store::scores::{self, HighScores};
use crate::store::tallies::{self, Tallies};

const SCORES_SHOWN: u32 = 20;

impl Player {
    pub fn high_scores(&self, table: &str, period: &Period) -> Result<HighScores> {
        let span = self.core.calendar().span(*period);
        scores::high_scores(&*self.core.store()?, self.id, table, span.as_ref(), SCORES_SHOWN)
    }

    /// The top of the table, and the profile's own row if it lies lower.
    pub fn tallies(&self, table: &str, period: &Period) -> Result<Tallies> {
        let mut all =
            tallies::of(&*self.core.store()?, self.id, table, self.core.calendar().span(*period).as_ref())?;
        all.rows.retain(|row| row.rank <= SCORES_SHOWN || row.is_own);
        Ok(all)
    }

    /// Of one game, or of all.
    pub fn past_games(&self, game: &Option<String>, period: &Period, page: &u32) -> Result<PastGames> {
        let games = self.core.catalogue.games_among(game.as_deref());
        let modes = Vec::from_iter(games.flat_map(|game| &game.modes).map(|mode| mode.id()));
        history::page(&*self.core.store()?, self.id, &modes, self.core.calendar().span(*period), *page)
    }
}
