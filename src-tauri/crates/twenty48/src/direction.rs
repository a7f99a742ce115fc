use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }
}

impl FromStr for Direction {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const OTHER_NAMES: [[&str; 3]; 4] =
            [["l", "←", "左"], ["r", "→", "右"], ["u", "↑", "上"], ["d", "↓", "下"]];
        let text = text.nfkc().collect::<String>().to_lowercase();
        let word = text.trim().trim_start_matches(['向', '往']);
        Self::ALL
            .into_iter()
            .find(|&direction| direction.name() == word || OTHER_NAMES[direction as usize].contains(&word))
            .ok_or("a direction is left, right, up or down")
    }
}
