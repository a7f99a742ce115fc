//! Game records as files. Their games read and write what is in them.

use super::*;
use crate::services::Player;

pub(crate) fn read_record(path: &Path, most_bytes: usize) -> Result<Vec<u8>> {
    if size_of(path)? > most_bytes as u64 {
        return Err(Error::RecordTooLarge { megabytes: most_bytes >> 20 });
    }
    fs::read(path).map_err(|_| Error::FileUnreadable)
}

impl Player {
    pub(crate) fn save_text(&self, text: &str, path: &Path) -> Result<()> {
        let database = self.core.store()?.path().to_owned();
        write_whole(path, &database, |out| out.write_all(text.as_bytes()).map_err(not_written))
    }
}
