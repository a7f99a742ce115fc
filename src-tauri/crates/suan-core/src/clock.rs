use std::time::{Instant, SystemTime, UNIX_EPOCH};

use jiff::tz::TimeZone;

/// The clock is read many times a second while it runs, so a longer silence means the computer slept.
const LONGEST_GAP_MS: i64 = 3_000;

/// The source of time, handed in so that tests need not wait.
pub trait Clock: Send {
    fn monotonic_ms(&self) -> i64;
    fn unix_ms(&self) -> i64;
    fn time_zone(&self) -> TimeZone;
}

pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn monotonic_ms(&self) -> i64 {
        self.0.elapsed().as_millis() as i64
    }

    fn unix_ms(&self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
    }

    fn time_zone(&self) -> TimeZone {
        TimeZone::system()
    }
}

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
        // Some systems halt the monotonic clock in sleep, so only the wall clock shows the gap.
        if passed.max(now.unix_ms - last.unix_ms) > LONGEST_GAP_MS {
            return self.stop();
        }
        self.used_ms = self.used_ms.saturating_add(passed.max(0) as u32);
        self.last_read = Some(now);
    }
}
