use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::{panic, thread};

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::backups::Backups;
use super::recovery;
use crate::play::*;
use crate::store::Store;

/// What all sessions share.
///
/// Locks are taken in the order of the fields, and a session's own lock comes just before `store`.
pub struct Core {
    pub(crate) clock: Box<dyn Clock>,
    pub(crate) catalogue: &'static Catalogue,
    folder: PathBuf,
    /// By profile, what logs out the session that has it.
    pub(crate) logins: Mutex<HashMap<i64, Box<dyn FnOnce() + Send>>>,
    /// Held while a password is hashed, so that guesses cannot be made side by side. Play never waits for it.
    pub(super) accounts: Mutex<()>,
    pub(super) backups: Mutex<Backups>,
    /// Held for a query or a transaction, and never for a search.
    store: Mutex<Option<Store>>,
    /// Gives each match its seed.
    pub(crate) seeds: Mutex<StdRng>,
}

impl Core {
    pub fn new(folder: PathBuf, clock: impl Clock + 'static, catalogue: &'static Catalogue) -> Arc<Self> {
        let (logins, accounts, backups, store) = Default::default();
        let seeds = Mutex::new(StdRng::from_rng(&mut rand::rng()));
        Arc::new(Self { clock: Box::new(clock), catalogue, folder, logins, accounts, backups, store, seeds })
    }

    /// Opens the database, creating or mending it if need be. Any request does this, until it succeeds.
    pub fn open(&self) -> Result<()> {
        self.store().map(drop)
    }

    pub fn close(&self) {
        self.log_out_everyone();
        self.store.lock().take();
    }

    pub(crate) fn log_out_everyone(&self) {
        self.logins.lock().drain().for_each(|(_, log_out)| log_out());
    }

    pub(crate) fn store(&self) -> Result<MappedMutexGuard<'_, Store>> {
        let mut slot = self.store.lock();
        let store =
            slot.take().map_or_else(|| recovery::open(&self.folder, self.now(), self.catalogue), Ok)?;
        Ok(MutexGuard::map(slot, |slot| slot.insert(store)))
    }

    pub(crate) fn now(&self) -> i64 {
        self.clock.unix_ms()
    }

    pub(crate) fn calendar(&self) -> Calendar {
        Calendar::of(self.clock.as_ref())
    }
}

/// The core as one logged-in profile may use it. Its methods take no profile id.
#[derive(Clone)]
pub(crate) struct Player {
    pub core: Arc<Core>,
    pub id: i64,
}

/// Runs long work so that other threads come first, which keeps keys quick while the coach thinks.
pub(crate) fn in_background<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    // A thread of its own, because one that has given way cannot take its place back.
    let give_way = || {
        // SAFETY: `nice` takes no pointer, and on Linux it affects only the calling thread.
        #[cfg(target_os = "linux")]
        let _ = unsafe { libc::nice(5) };
        work()
    };
    thread::scope(|scope| scope.spawn(give_way).join()).unwrap_or_else(|cause| panic::resume_unwind(cause))
}
