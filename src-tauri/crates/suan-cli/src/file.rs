use std::{
    fs::{self, File},
    io::Read,
    path::Path,
};

use anyhow::{Context, Result};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Hands a file's bytes to `read`. A file of more than `most` bytes is refused with `too_large`, unread.
pub fn read_file<T, E: Into<anyhow::Error>>(
    path: &Path,
    (most, too_large): (usize, E),
    read: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T> {
    let attempt = || {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        if file.metadata()?.len() > most as u64 {
            return Err(too_large.into());
        }
        // A pipe has no length to ask for, and the reader refuses the one byte too many.
        file.take(most as u64 + 1).read_to_end(&mut bytes)?;
        read(&bytes).map_err(Into::into)
    };
    attempt().with_context(|| format!("cannot read {}", path.display()))
}
