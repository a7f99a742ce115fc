use super::computer::CancelOnDrop;
use crate::{App, Error, PastGames, Replay, Result, RowRecord, RowReplay, games, store::history};

pub(super) enum Reviewed {
    Tiles(Replay),
    Row(RowReplay),
}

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
        self.review = Some((Reviewed::Tiles(replay.clone()), search));
        Ok(replay)
    }

    /// Reviewing a game that passes through the position of a live ranked one is help.
    pub fn open_row_review(&mut self, record: &RowRecord) -> Result<RowReplay> {
        let search = CancelOnDrop::default();
        let replay = RowReplay::new(record, search.flag())?;
        self.keep_secrets(&replay.asks_about())?;
        self.review = Some((Reviewed::Row(replay.clone()), search));
        Ok(replay)
    }

    /// Stops the analysis too.
    pub fn close_review(&mut self) {
        self.review = None;
    }

    pub fn replay(&self) -> Result<Replay> {
        let Some((Reviewed::Tiles(replay), _)) = &self.review else { return Err(Error::NotNow) };
        Ok(replay.clone())
    }

    pub fn row_replay(&self) -> Result<RowReplay> {
        let Some((Reviewed::Row(replay), _)) = &self.review else { return Err(Error::NotNow) };
        Ok(replay.clone())
    }
}
