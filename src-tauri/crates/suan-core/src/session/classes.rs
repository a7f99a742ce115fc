//! A class's files, and the changes to it that must wait for its room to close.

use super::{Prompt, Session};
use crate::model::*;
use crate::services::roster::{MOST_ROSTER_BYTES, Roster};
use crate::services::transfer::{Table, read_record};
use crate::store::{classes, runs};

impl Session {
    pub(crate) fn read_roster(&self, text: &str) -> Result<Roster> {
        self.player().and_then(|_| Roster::of_text(text))
    }

    /// `None` if she closed the dialog.
    pub(crate) fn choose_roster(&self, prompt: &Prompt) -> Result<Option<Roster>> {
        let Some(path) = self.player().and_then(|_| self.host.choose_file(prompt, None))? else {
            return Ok(None);
        };
        match read_record(&path, MOST_ROSTER_BYTES) {
            Err(Error::RecordTooLarge { megabytes }) => Err(Error::RosterTooLarge { megabytes }),
            bytes => Roster::of_file(&bytes?).map(Some),
        }
    }

    pub(crate) fn save_tables(&self, prompt: &Prompt, tables: &[Table]) -> Result<bool> {
        let (player, path) = (self.player()?, self.host.choose_file(prompt, Some("xlsx"))?);
        path.map_or(Ok(false), |path| player.save_tables(tables, &path).map(|()| true))
    }

    pub(crate) fn rename_pupil(&self, &class: &i64, &pupil: &i64, name: &str) -> Result<()> {
        let mut state = self.state.lock();
        state.make_way(|room| room.run.class == class)?;
        state.player()?.rename_pupil(class, pupil, name)
    }

    pub(crate) fn delete_pupil(&self, &class: &i64, &pupil: &i64) -> Result<()> {
        let mut state = self.state.lock();
        state.make_way(|room| room.run.class == class)?;
        state.player()?.change_class(class, |db, _| classes::remove_pupil(db, class, pupil))
    }

    pub(crate) fn delete_class(&self, &class: &i64) -> Result<()> {
        let mut state = self.state.lock();
        state.make_way(|room| room.run.class == class)?;
        state.player()?.change_class(class, |db, _| classes::remove(db, class))
    }

    pub(crate) fn delete_run(&self, &run: &i64) -> Result<()> {
        let mut state = self.state.lock();
        state.make_way(|room| room.run.id == run)?;
        let profile = state.player()?.id;
        self.core.store()?.write(|db| runs::by_id(db, profile, run).and_then(|_| runs::remove(db, run)))
    }

    pub(crate) fn begin_run(&self, &class: &i64, &set: &i64, &is_live: &bool) -> Result<i64> {
        let mut state = self.state.lock();
        state.make_way(|_| true)?;
        state.player()?.begin_run(class, set, is_live)
    }
}
