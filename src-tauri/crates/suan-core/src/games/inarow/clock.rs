//! The game clock. Each person has some time, and gains a little with every turn. The computer has no clock.

use inarow::Side;

use crate::play::*;

const MOST_SECONDS: u32 = 3 * 3600;
const MOST_INCREMENT: u32 = 60;

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
pub(crate) struct TimeControl {
    seconds: u32,
    /// The seconds added after each turn.
    increment: u32,
}

impl TimeControl {
    pub const PRESETS: [Option<Self>; 4] = [
        None,
        Some(Self { seconds: 60, increment: 2 }),
        Some(Self { seconds: 300, increment: 3 }),
        Some(Self { seconds: 900, increment: 5 }),
    ];

    /// With none for the computer's side.
    pub fn clocks(self, computer: Option<Side>) -> Result<Clocks> {
        if !(1..=MOST_SECONDS).contains(&self.seconds) || self.increment > MOST_INCREMENT {
            return Err(Error::BadSettings);
        }
        let time = |side| (computer != Some(side)).then_some(self.seconds * 1000);
        let left = TimeLeft { first: time(Side::First), second: time(Side::Second) };
        Ok(Clocks { left, increment_ms: self.increment * 1000, presses: 0 })
    }
}

/// Each side's milliseconds, short of what the running timer has used.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
pub(crate) struct TimeLeft {
    first: Option<u32>,
    second: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub left: TimeLeft,
    increment_ms: u32,
    presses: u32,
}

impl Clocks {
    pub fn left(&self, side: Side) -> Option<u32> {
        if side == Side::First { self.left.first } else { self.left.second }
    }

    fn left_mut(&mut self, side: Side) -> Option<&mut u32> {
        if side == Side::First { self.left.first.as_mut() } else { self.left.second.as_mut() }
    }

    /// The computer's timer never runs out. It is there so that its turn can be paused like any other.
    pub fn timer(&self, side: Side) -> Timer {
        Timer { id: self.presses, limit_ms: self.left(side).unwrap_or(u32::MAX) }
    }

    pub fn spend(&mut self, side: Side, ms: u32) -> Result<(), Mismatch> {
        let left = self.left_mut(side).ok_or(Mismatch)?;
        *left = left.checked_sub(ms).ok_or(Mismatch)?;
        Ok(())
    }

    /// After each stone or choice of `side`. Only one that ends its turn earns the increment.
    pub fn press(&mut self, side: Side, ends_turn: bool) {
        let earned = if ends_turn { self.increment_ms } else { 0 };
        if let Some(left) = self.left_mut(side) {
            *left += earned;
        }
        self.presses += 1;
    }

    /// The players change colours, and each keeps their own time.
    pub fn swap(&mut self) {
        self.left = TimeLeft { first: self.left.second, second: self.left.first };
    }
}
