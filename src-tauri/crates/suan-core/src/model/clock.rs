use std::time::{Instant, SystemTime, UNIX_EPOCH};

use jiff::tz::TimeZone;

/// The source of time, handed in so that tests need not wait.
pub trait Clock: Send + Sync {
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
