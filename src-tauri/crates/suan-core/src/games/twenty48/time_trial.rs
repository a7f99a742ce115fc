//! As many points as a few minutes allow.

use super::Twenty48;
use super::setup::{Classic, Opening, Setup};
use super::step::Step;
use crate::play::*;

pub(super) const MINUTES: [u32; 2] = [3, 5];

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct TimeTrial {
    pub minutes: u32,
}

impl Default for TimeTrial {
    fn default() -> Self {
        Self { minutes: MINUTES[0] }
    }
}

impl Setup for TimeTrial {
    const ID: &'static str = "timed2048";
    const IS_RANKED: bool = true;
    const IS_TIMED: bool = true;

    fn opening(&self) -> Result<Opening> {
        if !MINUTES.contains(&self.minutes) {
            return Err(Error::BadSettings);
        }
        Classic { four_in: self.four_in(), side: 4 }.opening()
    }

    fn minutes(&self) -> Option<u32> {
        Some(self.minutes)
    }
}

/// One timer runs from the first slide to the end.
impl<S: Setup> Timed<Step> for Twenty48<S> {
    fn timer(&self) -> Option<Timer> {
        let minutes = self.settings.minutes().filter(|_| self.has_begun && !self.is_over())?;
        Some(Timer { id: 0, limit_ms: minutes * 60_000 })
    }

    fn on_timeout(&self, _context: &Context) -> Vec<Step> {
        vec![Step::Stop]
    }
}
