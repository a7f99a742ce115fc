//! The path of levels. `examples/levels.rs` writes `levels.json`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Rules, Technique};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Level {
    /// Three to five hands of four cards, easiest first, with the ace as 1.
    pub hands: Vec<Vec<u32>>,
    /// What it practises. The easiest solution of each hand uses at least one of these.
    pub techniques: Vec<Technique>,
    /// The technique that no earlier level has needed.
    pub introduces: Option<Technique>,
    /// Played with no fraction and no negative number along the way.
    pub whole: bool,
    /// The difficulty of its middle hand, from 1 to 5.
    pub stars: u8,
}

impl Level {
    pub fn rules(&self) -> Rules {
        Rules { whole: self.whole, ..Rules::default() }
    }
}

/// In the order of play. No hand comes twice.
pub fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("levels.json")).expect("the built-in levels are well formed")
    });
    &LEVELS
}
