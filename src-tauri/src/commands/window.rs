//! The calls that are about the window itself. They work without the database.

use serde::Serialize;
use suan_core::{Error, Result};
use tauri::{AppHandle, Manager, WebviewWindow};

use super::Core;
use crate::{
    logging::{self, LogText},
    preferences::{self, Language, Preferences, SetAside},
};

#[derive(Serialize)]
pub struct Loaded {
    preferences: Preferences,
    system_language: Language,
    last_profile: Option<i64>,
    /// Where a damaged settings file was moved at this start.
    set_aside: Option<String>,
}

#[tauri::command]
pub async fn load_preferences(handle: AppHandle, core: Core<'_>) -> Result<Loaded> {
    let profile = core.call(|app| app.profile_id()).await.ok();
    let preferences = preferences::load(&handle, profile);
    if profile.is_some() {
        // Only remembers who played last, which is not worth a message if it fails.
        preferences::save(&handle, profile, preferences).ok();
    }
    Ok(Loaded {
        preferences,
        system_language: preferences::system_language(),
        last_profile: preferences::last_profile(&handle),
        set_aside: handle.state::<SetAside>().0.as_ref().map(|path| path.display().to_string()),
    })
}

#[tauri::command]
pub async fn save_preferences(handle: AppHandle, core: Core<'_>, preferences: Preferences) -> Result<()> {
    preferences::save(&handle, core.call(|app| app.profile_id()).await.ok(), preferences)
}

/// The page's own `print()` does nothing on macOS.
#[tauri::command]
pub async fn print(window: WebviewWindow) -> Result<()> {
    window.print().map_err(Error::unexpected)
}

#[tauri::command]
pub async fn log_error(message: String) {
    log::error!("window: {message}");
}

#[tauri::command]
pub async fn read_log(handle: AppHandle) -> Result<LogText> {
    logging::read(&handle)
}

#[tauri::command]
pub async fn reset_command() -> String {
    crate::terminal::reset_command()
}
