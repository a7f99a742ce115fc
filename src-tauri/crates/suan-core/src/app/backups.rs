//! The day's backup, and going back to one.

use crate::{App, Backup, Error, Result, store::backups};

impl App {
    /// Today's copy, if it has been neither taken nor tried.
    pub fn due_backup(&mut self) -> Option<Backup> {
        let today = self.calendar().today();
        let has_games = backups::has_had_profiles(self.store.read()).unwrap_or(false);
        let is_untried = has_games && self.backed_up_on.replace(today) != Some(today);
        is_untried.then(|| Backup::if_due(self.store.path(), today)).flatten()
    }

    /// The day of the latest copy.
    pub fn last_backup(&self) -> Result<Option<String>> {
        Ok(backups::latest_day(self.store.path()).map(|day| day.to_string()))
    }

    /// The copy that may replace the database, which it may only while that has never held anything.
    pub(super) fn backup_on_offer(&self) -> Result<Option<backups::Copy>> {
        let is_blank = !backups::has_had_profiles(self.store.read())?;
        Ok(is_blank.then(|| backups::rescue(self.store.path())).flatten())
    }

    pub fn restore_backup(&mut self) -> Result<()> {
        let (copy, now) = (self.backup_on_offer()?.ok_or(Error::NoBackup)?, self.now().unix_ms);
        self.store.restore(&copy.path, now)
    }
}
