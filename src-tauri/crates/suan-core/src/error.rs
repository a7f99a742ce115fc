use inarow::BadMove;
use make24::Fault;
use rusqlite::ErrorCode;
use serde::Serialize;
use ts_rs::TS;
use twenty48::BoardError;

use crate::Contest;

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

    /// The request does not fit the game as it stands, as when a key is pressed twice.
    NotNow,
    BadSettings,
    Paused,
    LevelLocked,
    /// The request would help a live game of this kind, and the player has not accepted that yet.
    WouldHelp {
        kind: &'static str,
    },
    NotYourTurn,
    CellOutOfRange {
        cells: usize,
    },
    CellTaken {
        number: usize,
    },
    BadMerge {
        fault: Fault,
    },
    CardCount {
        count: usize,
    },
    NotACard {
        word: String,
    },
    CardsTooLarge,
    BadCardRange,
    SameNameTwice,
    BadBoard {
        bad: BoardError,
    },
    NoMoveOnBoard,
    NoSuchGame,
    BadBoardSize,
    BadMoveList {
        bad: BadMove,
    },
    NoMoves,
    BadTarget {
        limit: i64,
    },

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

    FileUnreadable,
    FileNotWritten,
    FileTooLarge {
        megabytes: u64,
    },
    FileTruncated,
    FileForeign,
    FileNewer,
    FileDamaged,
    /// Counted from 1.
    FileBadGame {
        number: usize,
    },
    FileGameTooLong {
        number: usize,
        entries: usize,
        megabytes: usize,
    },
    /// An import would end games in progress, and the player has not said which go on.
    TwoInProgress {
        contests: Vec<Contest>,
    },
    Cancelled,
    NoBackup,

    DiskFull,
    StorageLocked,
    StorageReadOnly,
    StorageDamaged,
    StorageMissing,
    StorageNewer,
    StorageFailed,
    MatchDamaged,
    /// A fault of the program. The cause is in the log.
    Unexpected,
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

impl From<BoardError> for Error {
    fn from(bad: BoardError) -> Self {
        Self::BadBoard { bad }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::unexpected(error)
    }
}
