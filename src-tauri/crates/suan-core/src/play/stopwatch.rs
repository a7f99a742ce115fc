use super::*;

/// Sleep halts the monotonic clock and not the wall clock, so the two part by at least this.
const LEAST_SLEEP_MS: i64 = 3_000;
/// Windows' monotonic clock runs on in sleep. No busy computer stands still for this long.
const LONGEST_STALL_MS: i64 = 30_000;

#[derive(Clone, Copy)]
pub(crate) struct Moment {
    monotonic_ms: i64,
    pub unix_ms: i64,
}

impl Moment {
    pub fn of(clock: &dyn Clock) -> Self {
        Self { monotonic_ms: clock.monotonic_ms(), unix_ms: clock.unix_ms() }
    }
}

/// The time used on one timer of a game.
#[derive(Clone, Copy)]
pub(crate) struct Stopwatch {
    used_ms: u32,
    /// `None` while stopped.
    last_read: Option<Moment>,
}

impl Stopwatch {
    pub fn stopped_at(used_ms: u32) -> Self {
        Self { used_ms, last_read: None }
    }

    pub fn used_ms(self) -> u32 {
        self.used_ms
    }

    pub fn is_running(self) -> bool {
        self.last_read.is_some()
    }

    pub fn started(self, now: Moment) -> Self {
        Self { last_read: Some(now), ..self }
    }

    pub fn stop(&mut self) {
        self.last_read = None;
    }

    /// Counts the time since the last reading, or stops without counting it if the computer slept.
    pub fn read(&mut self, now: Moment) {
        let Some(last) = self.last_read else { return };
        let passed = now.monotonic_ms - last.monotonic_ms;
        if now.unix_ms - last.unix_ms - passed > LEAST_SLEEP_MS || passed > LONGEST_STALL_MS {
            return self.stop();
        }
        self.used_ms = self.used_ms.saturating_add(passed.max(0) as u32);
        self.last_read = Some(now);
    }
}
