//! The window as a session's host: its events, dialogs and printing.

use std::{env, path::PathBuf, sync::Mutex};

use suan_core::{
    Error, Result,
    session::{Door, Event, Host, LoadedPreferences, LogText, Preferences, Prompt, Server},
};
use suan_room::RoomServer;
use tauri::{AppHandle, Manager, WebviewWindow, ipc::Channel};
use tauri_plugin_dialog::DialogExt;

use crate::{logging, preferences, terminal};

pub struct WindowHost {
    pub app: AppHandle,
    /// Present once the page listens.
    pub events: Mutex<Option<Channel<Event>>>,
    /// Where a damaged settings file was moved at this start.
    pub set_aside: Option<PathBuf>,
}

impl WindowHost {
    fn window(&self) -> Result<WebviewWindow> {
        self.app.get_webview_window("main").ok_or(Error::Stale)
    }
}

impl Host for WindowHost {
    fn send(&self, event: Event) {
        if let Some(Err(error)) =
            self.events.lock().ok().and_then(|events| Some(events.as_ref()?.send(event)))
        {
            log::warn!("could not send an event: {error}");
        }
    }

    fn choose_file(&self, prompt: &Prompt, save_as: Option<&str>) -> Result<Option<PathBuf>> {
        let mut dialog = self.app.dialog().file().set_parent(&self.window()?).set_title(&prompt.title);
        if let Some(folder) = dirs::document_dir().or_else(dirs::home_dir) {
            dialog = dialog.set_directory(folder);
        }
        let name =
            prompt.file_name.as_deref().unwrap_or_default().replace(|c| r#"/\:*?"<>|"#.contains(c), "_");
        let chosen = match save_as {
            Some(extension) => (dialog.set_file_name(format!("{name}.{extension}")))
                .add_filter(extension.to_uppercase(), &[extension])
                .blocking_save_file(),
            None => dialog.blocking_pick_file(),
        };
        let Some(path) = chosen.map(|chosen| chosen.into_path().map_err(Error::unexpected)).transpose()?
        else {
            return Ok(None);
        };
        // GTK adds no extension. Nobody was asked about replacing a file of the longer name, so that is spared.
        let named =
            save_as.filter(|_| path.extension().is_none()).map(|extension| path.with_extension(extension));
        Ok(named.filter(|named| !named.exists()).or(Some(path)))
    }

    fn load_preferences(&self, profile: Option<i64>) -> Result<LoadedPreferences> {
        let preferences = preferences::load(&self.app, profile);
        if profile.is_some() {
            // Only remembers who played last, which is not worth a message if it fails.
            preferences::save(&self.app, profile, preferences).ok();
        }
        Ok(LoadedPreferences {
            preferences,
            is_system_chinese: preferences::is_chinese(&sys_locale::get_locale().unwrap_or_default()),
            last_profile: preferences::last_profile(&self.app),
            set_aside: self.set_aside.as_ref().map(|path| path.display().to_string()),
        })
    }

    fn save_preferences(&self, profile: Option<i64>, preferences: Preferences) -> Result<()> {
        preferences::save(&self.app, profile, preferences)
    }

    fn serve(&self, door: Door, port: u16) -> Result<Box<dyn Server>> {
        let only = env::var("SUAN_ROOM_ADDRESS").ok().map(|address| address.trim().parse()).transpose();
        let assets = self.app.asset_resolver();
        let files =
            assets.iter().map(|(path, bytes)| (path.trim_start_matches('/').into(), bytes.into_owned()));
        Ok(Box::new(RoomServer::start(door, files.collect(), only.map_err(|_| Error::RoomNotServed)?, port)?))
    }

    /// The page's own `print()` does nothing on macOS.
    fn print(&self) -> Result<()> {
        self.window()?.print().map_err(Error::unexpected)
    }

    fn read_log(&self) -> Result<LogText> {
        logging::read(&self.app)
    }

    fn reset_command(&self) -> Result<String> {
        Ok(terminal::reset_command())
    }
}
