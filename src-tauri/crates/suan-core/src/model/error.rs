use std::sync::atomic::Ordering;

use rusqlite::ErrorCode;

use super::*;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a request was refused. Nothing has changed when one is returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "AppError")]
pub enum Error {
    NameEmpty,
    NameTooLong {
        limit: usize,
    },
    NameUnprintable,
    NameTaken,
    /// A deleted profile keeps its name while it can be restored.
    NameHeld,
    UnknownName,
    ProfileDeleted,
    PasswordTooLong {
        limit: usize,
    },
    PasswordEmpty,
    WrongPassword,
    WrongRecoveryCode,
    NoPasswordSet,
    TooManyGuesses {
        seconds: u32,
    },
    NotLoggedIn,
    NeedsProfile,

    /// The action does not fit the game as it stands, as when a key is pressed twice.
    IllegalAction,
    /// The match, review or file that the request was about has closed or moved on.
    Stale,
    /// The work was stopped, because it was no longer wanted.
    Cancelled,
    /// The mode, or the place where the session runs, has no such feature.
    Unsupported,
    /// The request is not one of the protocol's.
    Malformed,

    BadSettings,
    Paused,
    LevelLocked,
    NotYourTurn,
    /// The request would help a live game in this mode, and the player has not accepted that yet.
    WouldHelp {
        #[ts(as = "ModeId")]
        mode: &'static str,
    },
    NoSuchGame,
    NoMoves,
    AnalysisDamaged,
    AnalysisTooLarge {
        moves: usize,
    },
    CommentTooLong {
        limit: usize,
    },
    /// A move of the analysis cannot be played under the rules that were chosen.
    MovesDoNotFit,

    /// The profile has had its one try at today's challenge.
    DailyDone,
    /// Someone else's game would give away today's challenge, or a code's deal.
    ChallengeFirst,
    CodeLength {
        count: usize,
        wanted: usize,
    },
    CodeMistyped,
    CodeNewer,

    TooManyPupils {
        limit: usize,
    },
    PupilTwice {
        name: String,
    },
    /// It is too long, or cannot be printed. This is how it begins.
    BadPupil {
        name: String,
    },
    RosterUnreadable,
    RosterTooLarge {
        megabytes: usize,
    },
    /// A set or a pupil's work cannot be read.
    SetDamaged,
    /// It must be closed first.
    RoomOpen,
    RoomNotServed,
    RoomClosed,
    RoomLocked,
    WrongRoomNumber,
    SeatTaken,
    /// The teacher freed the name, or it was opened somewhere else.
    SeatLost,
    PupilRemoved,
    TooManyNames,
    TooFast,

    FileUnreadable,
    FileNotWritten,
    FileTooLarge {
        megabytes: u64,
    },
    RecordTooLarge {
        megabytes: usize,
    },
    FileTruncated,
    FileForeign,
    FileNewer,
    FileDamaged,
    /// Counted from 1.
    FileBadGame {
        number: usize,
    },
    FileBadAnalysis {
        number: usize,
    },
    FileBadClass,
    FileGameTooLong {
        number: usize,
        entries: usize,
        megabytes: usize,
    },
    /// An import would end games in progress, and the player has not said which go on.
    TwoInProgress {
        conflicts: Vec<Conflict>,
    },
    NoBackup,

    DiskFull,
    StorageLocked,
    StorageReadOnly,
    StorageDamaged,
    StorageMissing,
    StorageNewer,
    StorageFailed,
    MatchDamaged,
    /// It was deleted, or is someone else's.
    NoSuchAnalysis,
    /// A fault of the program. The cause is in the log.
    Unexpected,

    #[serde(untagged)]
    Game(GameError),
}

impl Error {
    pub fn unexpected(cause: impl std::fmt::Display) -> Self {
        log::error!("unexpected: {cause}");
        Self::Unexpected
    }

    pub(crate) fn is_storage_failure(&self) -> bool {
        matches!(
            self,
            Self::DiskFull
                | Self::StorageLocked
                | Self::StorageReadOnly
                | Self::StorageDamaged
                | Self::StorageFailed
        )
    }
}

pub fn still_wanted(cancelled: &AtomicBool) -> Result<()> {
    if cancelled.load(Ordering::Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
}

/// The errors of one game's rules.
pub trait Refusal: Serialize {}

impl<R: Refusal> From<R> for Error {
    fn from(refusal: R) -> Self {
        Self::Game(GameError::seal(refusal))
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        log::warn!("database: {error}");
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::StorageLocked,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::StorageReadOnly
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::StorageDamaged,
            _ => Self::StorageFailed,
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        log::warn!("data folder: {error}");
        match error.kind() {
            StorageFull | QuotaExceeded => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => Self::StorageReadOnly,
            _ => Self::StorageFailed,
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::unexpected(error)
    }
}
