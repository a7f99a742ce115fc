use super::computer::CancelOnDrop;
use crate::{App, Error, PastGames, Replay, Result, games, store::history};

impl App {
    pub fn past_games(&self, kinds: &[String], page: &u32) -> Result<PastGames> {
        history::page(self.store.read(), self.profile_id()?, kinds, *page)
    }

    /// Opens one of the profile's games of 2048. Reviewing one in progress is help.
    pub fn open_review(&mut self, id: i64) -> Result<Replay> {
        let record = history::record(self.store.read(), self.profile_id()?, id)?;
        if record.is_live {
            self.load(games::named(&record.kind)?)?.ok_or(Error::NoSuchGame)?.may_be_helped()?;
        }
        let search = CancelOnDrop::default();
        let replay = Replay::new(record, search.flag());
        self.review = Some((replay.clone(), search));
        Ok(replay)
    }

    /// Stops the analysis too.
    pub fn close_review(&mut self) {
        self.review = None;
    }

    pub fn replay(&self) -> Result<Replay> {
        self.review.as_ref().map(|(replay, _)| replay.clone()).ok_or(Error::NotNow)
    }
}
