use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, Thread},
    time::Duration,
};

use suan_core::{App, Error, Result, SystemClock};
use tauri::{AppHandle, Emitter};

const TICK: Duration = Duration::from_millis(100);

/// `None` until the database opens, so that a failure can be shown in the window and retried.
type Shared = Arc<Mutex<Option<App>>>;

/// The core behind one lock, and the thread that drives its clock.
#[derive(Clone)]
pub struct Backend {
    app: Shared,
    folder: PathBuf,
    ticker: Thread,
}

impl Backend {
    pub fn start(handle: AppHandle, folder: PathBuf) -> Self {
        let app = Shared::default();
        let ticker = thread::spawn({
            let (app, folder) = (app.clone(), folder.clone());
            move || {
                // While the window is still being built. A failure comes again with the first request.
                opened(&mut lock(&app), &folder).ok();
                drive_clock(&app, &handle)
            }
        });
        Self { app, folder, ticker: ticker.thread().clone() }
    }

    /// Runs a request against the core, off the main thread.
    pub async fn call<T: Send + 'static>(
        &self,
        request: impl FnOnce(&mut App) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let backend = self.clone();
        on_worker(move || {
            let mut slot = lock(&backend.app);
            let app = opened(&mut slot, &backend.folder)?;
            let reply = request(app);
            if app.is_ticking() {
                backend.ticker.unpark();
            }
            reply
        })
        .await?
    }

    /// Saves the clock and closes the database.
    pub fn close(&self) {
        if let Some(mut app) = lock(&self.app).take() {
            app.log_out();
        }
    }
}

pub async fn on_worker<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tauri::async_runtime::spawn_blocking(work).await.map_err(|_| Error::unexpected("a worker stopped"))
}

/// Runs a search so that the window's own threads come first, which keeps keys quick while the coach thinks.
pub async fn in_background<T: Send + 'static>(search: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    // A thread of its own, because one that has given way cannot take its place back.
    let finished = on_worker(|| {
        thread::spawn(|| {
            // SAFETY: `nice` takes no pointer, and on Linux it affects only the calling thread.
            #[cfg(target_os = "linux")]
            let _ = unsafe { libc::nice(5) };
            search()
        })
        .join()
    });
    finished.await?.map_err(|_| Error::unexpected("a search stopped"))
}

fn opened<'a>(slot: &'a mut Option<App>, folder: &Path) -> Result<&'a mut App> {
    Ok(match slot {
        Some(app) => app,
        empty => empty.insert(App::open(folder, SystemClock::default())?),
    })
}

/// The core changes its memory only after a write succeeds, so it is sound after a panic.
fn lock(app: &Shared) -> MutexGuard<'_, Option<App>> {
    app.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sleeps without waking while no clock runs.
fn drive_clock(app: &Shared, handle: &AppHandle) {
    loop {
        let (event, ticking) = lock(app).as_mut().map_or((None, false), |app| (app.tick(), app.is_ticking()));
        if let Some(Err(error)) = event.map(|event| handle.emit("clock", event)) {
            log::warn!("could not send a clock event: {error}");
        }
        if ticking { thread::sleep(TICK) } else { thread::park() }
    }
}
