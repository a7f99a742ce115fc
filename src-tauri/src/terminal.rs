//! `suan --reset-password`, for a grown-up at a terminal.

use std::path::Path;

use suan_core::{
    Error,
    model::{Clock, SystemClock},
    services::remove_password,
};

/// A windowed program has no console of its own, so what it prints would be lost.
#[cfg(windows)]
pub fn attach() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // Only with arguments: closing the console would close a window that was opened from it.
    if std::env::args_os().len() > 1 {
        // SAFETY: it takes no pointer, and fails harmlessly if there is no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

pub fn reset_password(folder: &Path, name: &str) -> Result<(), String> {
    let Err(error) = remove_password(folder, name, SystemClock::default().unix_ms()) else {
        println!("{name} can now log in with no password, and choose a new one in Settings.");
        return Ok(());
    };
    let place = folder.display();
    let cause = match error {
        Error::UnknownName | Error::NameEmpty | Error::NameTooLong { .. } | Error::NameUnprintable => {
            return Err(format!("there is no profile named {name:?} in {place}"));
        }
        Error::StorageMissing => "is missing. Run this as the user who plays Suan",
        Error::StorageDamaged => "is damaged. Open Suan, which mends it, and then run this again",
        Error::StorageNewer => "comes from a newer Suan",
        Error::StorageLocked => "is in use by another program",
        Error::StorageReadOnly => "may not be written",
        Error::DiskFull => "is on a full disk",
        _ => "could not be read",
    };
    Err(format!("the database in {place} {cause}. Nothing was changed."))
}

/// The command as it must be typed on this computer, where the program is seldom on the PATH.
pub fn reset_command() -> String {
    let program = std::env::current_exe().unwrap_or_else(|_| "suan".into());
    format!("{} --reset-password", shell_escape::escape(program.to_string_lossy()))
}
