//! Where a "win in N" puzzle comes from.

use inarow::{Point, Puzzle, Shape, daily_puzzles, puzzles};
use jiff::civil::Date;

use crate::play::*;

/// How many moves each puzzle takes, in order.
pub(super) fn lengths() -> Vec<u8> {
    puzzles().iter().map(|puzzle| puzzle.wins_in).collect()
}

pub(crate) trait Source: Settings + Copy {
    const ID: &'static str;
    const IS_DAILY: bool = false;

    fn puzzle(self) -> Option<Puzzle>;

    /// The table of a daily puzzle, or the track that keeps another's stars.
    fn name(self) -> String;
}

impl Source for PathLevel {
    const ID: &'static str = "puzzlerow";

    fn puzzle(self) -> Option<Puzzle> {
        self.among(puzzles()).cloned()
    }

    fn name(self) -> String {
        self.track(Self::ID)
    }
}

impl Source for Daily {
    const ID: &'static str = "dailyrow";
    const IS_DAILY: bool = true;

    /// The days go round the list in one shuffled order, and each turns or mirrors its puzzle.
    fn puzzle(self) -> Option<Puzzle> {
        let order = Dice::new(Self::ID, 0).shuffled(Vec::from_iter(daily_puzzles()));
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
        challenge::name(Self::ID, self.day)
    }
}
