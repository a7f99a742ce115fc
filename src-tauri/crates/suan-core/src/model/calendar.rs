//! Days as the player's wall calendar has them.

use std::ops::Range;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::*;

pub(crate) const DAY_MS: i64 = 86_400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Today,
    /// From Monday.
    Week,
    All,
    Day(#[ts(type = "string")] Date),
}

pub(crate) struct Calendar {
    zone: TimeZone,
    now: Timestamp,
}

impl Calendar {
    pub fn of(clock: &dyn Clock) -> Self {
        Self::at(clock.time_zone(), Timestamp::from_millisecond(clock.unix_ms()).unwrap_or_default())
    }

    pub fn at(zone: TimeZone, now: Timestamp) -> Self {
        Self { zone, now }
    }

    pub fn today(&self) -> Date {
        self.zone.to_datetime(self.now).date()
    }

    /// Anything dated from this time on was dated by a wrong clock.
    pub fn horizon(&self) -> i64 {
        self.span_of_today().end
    }

    /// For telling what was latest: a time that cannot be right counts as long ago.
    pub fn believed(&self, unix_ms: i64) -> i64 {
        if unix_ms < self.horizon() { unix_ms } else { 1 }
    }

    /// Rises by one at each midnight, by the offset from UTC that held at that time.
    pub fn day_number(&self, unix_ms: i64) -> i64 {
        let offset = self.zone.to_offset(Timestamp::from_millisecond(unix_ms).unwrap_or(self.now));
        unix_ms.saturating_add(i64::from(offset.seconds()) * 1000).div_euclid(DAY_MS)
    }

    pub fn span_of_today(&self) -> Range<i64> {
        self.days_from(self.today(), 1)
    }

    /// In Unix milliseconds. `None` for all time.
    pub fn span(&self, period: Period) -> Option<Range<i64>> {
        let today = self.today();
        let (first, days) = match period {
            Period::All => return None,
            Period::Today => (today, 1),
            Period::Week => (today.saturating_sub(today.weekday().to_monday_zero_offset().days()), 7),
            Period::Day(day) => (day, 1),
        };
        Some(self.days_from(first, days))
    }

    fn days_from(&self, first: Date, days: i64) -> Range<i64> {
        self.start_of(first)..self.start_of(first.saturating_add(days.days()))
    }

    pub fn day_of(&self, unix_ms: i64) -> Option<Date> {
        Some(self.zone.to_datetime(Timestamp::from_millisecond(unix_ms).ok()?).date())
    }

    fn start_of(&self, day: Date) -> i64 {
        self.zone.to_timestamp(day.into()).map_or(i64::MAX, Timestamp::as_millisecond)
    }
}
