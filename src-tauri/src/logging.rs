//! The log of warnings and errors. Nothing that a player types into a form is ever passed to it.

use std::{fs, io::ErrorKind, panic};

use suan_core::{Error, Result, session::LogText};
use tauri::{AppHandle, Manager};
use tauri_plugin_log::{Target, TargetKind};

const NAME: &str = "Suan";

pub fn start(app: &AppHandle) {
    let targets =
        [Target::new(TargetKind::Stderr), Target::new(TargetKind::LogDir { file_name: Some(NAME.into()) })];
    let logger = tauri_plugin_log::Builder::new().level(log::LevelFilter::Warn).targets(targets);
    // With a read-only folder there is no log, but the window must still open to say so.
    if app.plugin(logger.build()).is_ok() {
        // A panic's message may quote the text that caused it, so only its place is kept.
        panic::set_hook(Box::new(|panic| {
            log::error!("panic at {:?}", panic.location().map(ToString::to_string))
        }));
    }
}

/// The plugin starts the file again at 40 kB, so it is never long.
pub fn read(app: &AppHandle) -> Result<LogText> {
    let path = app.path().app_log_dir().map_err(Error::unexpected)?.join(NAME).with_extension("log");
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        bytes => bytes.map_err(|_| Error::FileUnreadable)?,
    };
    Ok(LogText { path: path.display().to_string(), text: String::from_utf8_lossy(&bytes).into_owned() })
}
