//! nneonneo/2048-ai, called through its shared library.

use std::ffi::{OsStr, c_int};

use anyhow::{Context, Result};
use cpu_time::ProcessTime;
use libloading::Library;
use twenty48::Board;

/// The CPU milliseconds that the peer takes to choose its move on each board.
pub fn time_moves(path: &OsStr, boards: impl Iterator<Item = Board>) -> Result<Vec<f64>> {
    // SAFETY: whoever sets the path vouches that it is that library, whose header has these types.
    let library = unsafe { Library::new(path) }.with_context(|| format!("cannot load {}", path.display()))?;
    let init_tables = unsafe { library.get::<extern "C" fn()>(b"init_tables") }?;
    let find_best_move = unsafe { library.get::<extern "C" fn(u64) -> c_int>(b"find_best_move") }?;
    init_tables();
    let time = |board: Board| {
        let ranks = board.tiles().map(|tile| u64::from(tile.max(1).ilog2().min(15)));
        let nibbles = ranks.enumerate().map(|(cell, rank)| rank << (4 * cell)).sum();
        let start = ProcessTime::try_now()?;
        find_best_move(nibbles);
        Ok(start.try_elapsed()?.as_secs_f64() * 1000.0)
    };
    without_stdout(|| boards.map(time).collect())
}

/// The peer prints as it thinks, which would spoil our lines of JSON.
#[cfg(unix)]
fn without_stdout<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    use std::{
        fs::File,
        io,
        os::fd::{AsFd, AsRawFd},
    };

    let point_stdout_at = |file: &dyn AsRawFd| {
        // SAFETY: flushing every C stream is always allowed, and `file` is open.
        let status = unsafe {
            libc::fflush(std::ptr::null_mut());
            libc::dup2(file.as_raw_fd(), libc::STDOUT_FILENO)
        };
        if status < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
    };
    let stdout = io::stdout().as_fd().try_clone_to_owned()?;
    point_stdout_at(&File::create("/dev/null")?)?;
    let result = work();
    point_stdout_at(&stdout)?;
    result
}

#[cfg(not(unix))]
fn without_stdout<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    work()
}
