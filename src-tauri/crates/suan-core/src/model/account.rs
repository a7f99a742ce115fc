use jiff::civil::Date;

use super::{password, *};

const LONGEST_PASSWORD: usize = 128;
const FREE_GUESSES: u32 = 3;
const FIRST_WAIT_MS: i64 = 5_000;
const LONGEST_WAIT_MS: i64 = 300_000;
const DAYS_RESTORABLE: i64 = 30;

/// What anyone at this computer may know of a profile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Profile {
    /// Keys the profile's settings. No request accepts one.
    pub id: i64,
    /// Empty for the guest.
    pub(crate) name: String,
    pub(crate) has_password: bool,
    /// If it is deleted: on how many more days Suan can be opened before it is erased.
    pub(crate) days_left: Option<i64>,
}

/// A profile with its secrets.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Account {
    pub id: i64,
    pub name: String,
    pub created_at: i64,
    pub password_hash: Option<String>,
    pub recovery_hash: Option<String>,
    pub wrong_guesses: u32,
    pub guessed_at: i64,
    pub deleted_at: Option<i64>,
    /// The days on which Suan has been opened since, of which `counted_on` was the last.
    pub days_deleted: i64,
    pub counted_on: Option<Date>,
}

impl Account {
    pub fn is_guest(&self) -> bool {
        self.name.is_empty()
    }

    pub fn profile(&self) -> Profile {
        Profile {
            id: self.id,
            name: self.name.clone(),
            has_password: self.password_hash.is_some(),
            days_left: self
                .deleted_at
                .map(|_| (DAYS_RESTORABLE - self.days_deleted).clamp(1, DAYS_RESTORABLE)),
        }
    }

    pub fn delete(&mut self, now_ms: i64, today: Date) {
        (self.deleted_at, self.days_deleted, self.counted_on) = (Some(now_ms), 0, Some(today));
    }

    /// A new date counts as one day however far away it is, and going back to the right one takes that day back.
    pub fn count_day(&mut self, today: Date) {
        if self.deleted_at.is_some() {
            self.days_deleted += self.counted_on.replace(today).map_or(0, |last| today.cmp(&last) as i64);
        }
    }

    /// One day late, in case the last of them was a wrong date.
    pub fn is_due_for_erasing(&self) -> bool {
        self.deleted_at.is_some() && self.days_deleted > DAYS_RESTORABLE
    }

    /// An empty password removes it. Returns a recovery code if the profile needs a new one.
    pub fn set_password(&mut self, password: &str) -> Result<Option<String>> {
        if password.chars().count() > LONGEST_PASSWORD {
            return Err(Error::PasswordTooLong { limit: LONGEST_PASSWORD });
        }
        self.wrong_guesses = 0;
        if password.is_empty() {
            (self.password_hash, self.recovery_hash) = (None, None);
            return Ok(None);
        }
        self.password_hash = Some(password::hash(password)?);
        if self.recovery_hash.is_some() {
            return Ok(None);
        }
        let code = password::new_recovery_code();
        self.recovery_hash = Some(password::hash(&password::bare_code(&code))?);
        Ok(Some(code))
    }

    pub fn try_password(&mut self, guess: &str, now_ms: i64) -> Result<()> {
        let Some(hash) = self.password_hash.clone() else { return Ok(()) };
        self.try_secret(guess, &hash, Error::WrongPassword, now_ms)
    }

    /// A right code is used up.
    pub fn try_recovery_code(&mut self, guess: &str, now_ms: i64) -> Result<()> {
        let hash = self.recovery_hash.clone().ok_or(Error::NoPasswordSet)?;
        self.try_secret(&password::bare_code(guess), &hash, Error::WrongRecoveryCode, now_ms)?;
        self.recovery_hash = None;
        Ok(())
    }

    fn try_secret(&mut self, guess: &str, hash: &str, wrong: Error, now_ms: i64) -> Result<()> {
        if let Some(seconds) = self.seconds_to_wait(now_ms) {
            return Err(Error::TooManyGuesses { seconds });
        }
        if password::matches(guess, hash) {
            self.wrong_guesses = 0;
            return Ok(());
        }
        self.wrong_guesses = self.wrong_guesses.saturating_add(1);
        self.guessed_at = now_ms;
        Err(wrong)
    }

    fn seconds_to_wait(&self, now_ms: i64) -> Option<u32> {
        let doublings = self.wrong_guesses.checked_sub(FREE_GUESSES)?.min(16);
        let wait = (FIRST_WAIT_MS << doublings).min(LONGEST_WAIT_MS);
        let waited = now_ms.saturating_sub(self.guessed_at);
        // A clock set back must not lock anyone out for longer.
        (0..wait).contains(&waited).then(|| ((wait - waited) as u32).div_ceil(1000))
    }
}
