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
        let replay = Replay::new(record, self.new_search());
        Ok(self.replay.insert(replay).clone())
    }

    pub fn replay(&self) -> Result<Replay> {
        self.replay.clone().ok_or(Error::NotNow)
    }
}
