use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::job::{Job, Ticket};
use crate::{
    App, Error, PastGames, Period, Result, RowRecord,
    games::{self, row},
    play::Replay,
    store::{
        history, logs,
        results::{self, GameResult},
    },
};

/// A game opened for review. Copies are cheap, and each method is work for a worker thread.
#[derive(Clone)]
pub struct Review {
    kind: &'static str,
    player: Option<String>,
    settings: Value,
    result: GameResult,
    replay: Arc<dyn Replay>,
    ticket: Ticket,
}

#[derive(Serialize, TS)]
pub struct ReviewView {
    kind: &'static str,
    /// Whose game it is, if not the viewer's.
    player: Option<String>,
    #[ts(type = "any")]
    settings: Value,
    result: GameResult,
    #[ts(type = "any")]
    game: Value,
}

impl Review {
    pub fn view(&self) -> Result<ReviewView> {
        let Self { kind, player, settings, result, replay, .. } = self.clone();
        Ok(ReviewView { kind, player, settings, result, game: replay.view()? })
    }

    /// `progress` hears how many moves are done, and now and then the verdicts so far.
    pub fn analyse(&self, mut progress: impl FnMut(usize, Option<Value>)) -> Result<Value> {
        self.replay.analyse(&mut progress, self.ticket.cancelled())
    }

    pub fn advise(&self, index: usize) -> Result<Value> {
        self.replay.advise(index, self.ticket.cancelled())
    }
}

impl App {
    pub fn past_games(&self, kinds: &[String], period: &Period, page: &u32) -> Result<PastGames> {
        history::page(self.store.read(), self.profile_id()?, kinds, self.calendar().span(*period), *page)
    }

    /// Opens one of the profile's games, or one from a score table. A game that has ended is never help.
    pub fn open_review(&mut self, id: i64) -> Result<Review> {
        let player = history::other_player(self.store.read(), self.profile_id()?, id)?;
        let log = logs::read(self.store.read(), id).map_err(|error| match error {
            Error::MatchDamaged => Error::NoSuchGame,
            other => other,
        })?;
        let kind = games::find(&log.kind).ok_or(Error::NoSuchGame)?;
        if player.is_some() {
            self.keep_daily_secret(kind, &log.settings)?;
            self.keep_code_secret(kind, &log.settings)?;
        } else if log.is_live && !kind.has_rounds {
            self.load(kind)?.ok_or(Error::NoSuchGame)?.may_be_helped()?;
        }
        let replay = (kind.replay)(&log).map_err(|_| Error::NoSuchGame)?;
        // A round shows its solutions when it ends, so the review of ended rounds gives nothing new away.
        if log.is_live && player.is_none() && !kind.has_rounds {
            self.keep_secrets(&replay.asks_about())?;
        }
        let result = results::of(self.store.read(), id)?;
        Ok(self.begin_review(kind.name, player, log.settings, result, replay))
    }

    pub fn open_pasted_review(&mut self, record: &RowRecord) -> Result<Review> {
        let replay = row::replay::Played::pasted(record)?;
        self.keep_secrets(&replay.asks_about())?;
        Ok(self.begin_review(row::PASTED_KIND, None, Value::Null, GameResult::default(), Box::new(replay)))
    }

    fn begin_review(
        &mut self,
        kind: &'static str,
        player: Option<String>,
        settings: Value,
        result: GameResult,
        replay: Box<dyn Replay>,
    ) -> Review {
        self.stop_studying();
        let search = Job::default();
        let review =
            Review { kind, player, settings, result, replay: replay.into(), ticket: search.ticket() };
        self.review = Some((review.clone(), search));
        review
    }

    /// Stops the analysis too.
    pub fn close_review(&mut self) {
        self.review = None;
    }

    pub fn review(&self) -> Result<Review> {
        self.review.as_ref().map(|(review, _)| review.clone()).ok_or(Error::NotNow)
    }
}
