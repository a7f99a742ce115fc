use std::fmt;

use inarow::{Board, Ending, Side};
use serde_json::{Value, json};

use crate::statistics::Estimate;

/// One player's results.
#[derive(Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    /// Counts a finished game in which the player had `side`, and names its result.
    pub fn add(&mut self, board: &Board, side: Side) -> &'static str {
        let (count, name) = match board.ending() {
            Some(ending) if ending.winner() == Some(side) => (&mut self.wins, "win"),
            Some(Ending::Won { .. } | Ending::Fouled(_)) => (&mut self.losses, "loss"),
            _ => (&mut self.draws, "draw"),
        };
        *count += 1;
        name
    }

    /// A draw is half a win.
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The share of the points in percent, and the ends of its 95% Wilson interval.
    fn score(&self) -> [f64; 3] {
        let games = f64::from((self.wins + self.draws + self.losses).max(1));
        let Estimate { value, low, high } = Estimate::percent_of_points(self.points(), games);
        [value, low, high]
    }

    pub fn json(&self) -> Value {
        let [score, low, high] = self.score();
        json!({
            "wins": self.wins, "draws": self.draws, "losses": self.losses,
            "score": score, "low": low, "high": high,
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { wins, draws, losses }, [score, low, high]) = (self, self.score());
        write!(f, "+{wins} ={draws} -{losses}, {score:.1}% ({low:.1} to {high:.1})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_the_textbook() {
        let tally = Tally { wins: 89, draws: 2, losses: 9 };
        assert_eq!(tally.to_string(), "+89 =2 -9, 90.0% (82.6 to 94.5)");
    }
}
