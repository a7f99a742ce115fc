//! What a session needs from the place where it is shown.

use std::path::PathBuf;

use super::Door;
use crate::model::*;
use crate::services::match_view::MatchView;

/// A host refuses what it does not have.
pub trait Host: Send + Sync {
    fn send(&self, event: Event);

    /// `None` if the player closed the dialog. The UI never sees or names a path.
    fn choose_file(&self, _prompt: &Prompt, _save_as: Option<&str>) -> Result<Option<PathBuf>> {
        Err(Error::Unsupported)
    }

    /// With no profile, those that were last used.
    fn load_preferences(&self, _profile: Option<i64>) -> Result<LoadedPreferences> {
        Err(Error::Unsupported)
    }

    fn save_preferences(&self, _profile: Option<i64>, _preferences: Preferences) -> Result<()> {
        Err(Error::Unsupported)
    }

    /// Lets browsers on the local network reach a room, on this port if it can, until the server is dropped.
    fn serve(&self, _door: Door, _port: u16) -> Result<Box<dyn Server>> {
        Err(Error::Unsupported)
    }

    fn print(&self) -> Result<()> {
        Err(Error::Unsupported)
    }

    fn read_log(&self) -> Result<LogText> {
        Err(Error::Unsupported)
    }

    /// What to type at a terminal to remove a password.
    fn reset_command(&self) -> Result<String> {
        Err(Error::Unsupported)
    }
}

pub trait Server: Send {
    fn port(&self) -> u16;

    /// The likeliest first.
    fn addresses(&self) -> Vec<RoomAddress>;
}

#[derive(Serialize, TS)]
pub struct RoomAddress {
    /// As it is typed, such as `192.168.1.5:8024`.
    pub address: String,
    /// The rows of a QR code that has the room's number too, with `#` for dark.
    pub qr: Vec<String>,
}

/// News that no request waits for.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "SessionEvent")]
pub enum Event {
    /// A second passed, the timer ran out, or the match paused itself.
    Clock { view: Box<MatchView>, error: Option<Error> },
    /// The review with this serial has judged so many moves.
    Review { serial: u64, done: usize, so_far: Option<ModeVerdicts> },
    /// What the engine makes so far of the analysis view with this serial.
    Lines { serial: u64, lines: AnalysisLines },
    /// Something has changed for the pupil in the seat.
    Seat,
    /// A file was dropped on the window. Its extension is in lower case.
    Dropped { extension: String },
}

/// What the system's file dialog says, in the player's language.
#[derive(Default, Deserialize, TS)]
pub struct Prompt {
    pub title: String,
    /// Without its extension.
    #[ts(optional)]
    pub file_name: Option<String>,
}

#[derive(Serialize, TS)]
pub struct LogText {
    pub path: String,
    pub text: String,
}

#[derive(Serialize, TS)]
pub struct LoadedPreferences {
    pub preferences: Preferences,
    pub is_system_chinese: bool,
    pub last_profile: Option<i64>,
    /// Where a damaged settings file was moved at this start.
    pub set_aside: Option<String>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Preferences {
    language: Language,
    pub theme: Theme,
    muted: bool,
    zoom: Zoom,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum Language {
    #[default]
    System,
    En,
    Zh,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// In percent, and always one that the pages fit.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(from = "u16")]
struct Zoom(u16);

impl From<u16> for Zoom {
    fn from(percent: u16) -> Self {
        Self(percent.clamp(100, 200))
    }
}

impl Default for Zoom {
    fn default() -> Self {
        Self(100)
    }
}
