//! Where a "win in N" puzzle comes from.

use inarow::{Point, Puzzle, Shape, daily_puzzles, puzzles};
use jiff::civil::Date;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use ts_rs::TS;

use crate::games::{
    challenge::{self, Daily, Dice},
    level_track,
};

/// How many moves each puzzle takes, in order.
pub fn row_puzzle_lengths() -> Vec<u8> {
    puzzles().iter().map(|puzzle| puzzle.wins_in).collect()
}

pub(crate) trait Source: Copy + Default + Serialize + DeserializeOwned + Send + 'static {
    const KIND: &'static str;
    const IS_DAILY: bool = false;

    fn puzzle(self) -> Option<Puzzle>;

    /// The table of a daily puzzle, or the track that keeps another's stars.
    fn name(self) -> String;
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "RowPuzzleSettings")]
pub(crate) struct Numbered {
    /// From 1.
    level: usize,
}

impl Default for Numbered {
    fn default() -> Self {
        Self { level: 1 }
    }
}

impl Source for Numbered {
    const KIND: &'static str = "puzzlerow";

    fn puzzle(self) -> Option<Puzzle> {
        puzzles().get(self.level.checked_sub(1)?).cloned()
    }

    fn name(self) -> String {
        level_track(Self::KIND, self.level)
    }
}

impl Source for Daily {
    const KIND: &'static str = "dailyrow";
    const IS_DAILY: bool = true;

    /// The days go round the list in one shuffled order, and each turns or mirrors its puzzle.
    fn puzzle(self) -> Option<Puzzle> {
        let order = Dice::new(Self::KIND, 0).shuffled(Vec::from_iter(daily_puzzles()));
        let days = self.day.since(Date::ZERO).ok()?.get_days();
        let mut puzzle = order[days.rem_euclid(order.len() as i32) as usize].clone();
        let (mut dice, last) = (Dice::new(&self.name(), 0), Shape::FIVE_IN_A_ROW.width() - 1);
        let [flips_x, flips_y, swaps] = [(); 3].map(|()| dice.below(2) == 1);
        for point in &mut puzzle.moves {
            let x = if flips_x { last - point.x } else { point.x };
            let y = if flips_y { last - point.y } else { point.y };
            *point = if swaps { Point { x: y, y: x } } else { Point { x, y } };
        }
        Some(puzzle)
    }

    fn name(self) -> String {
        challenge::name(Self::KIND, self.day)
    }
}
