//! What a player can do in a puzzle, and what its log records.

use inarow::Point;

use super::nudge::Nudge;
use crate::play::*;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "InarowPuzzleAction")]
pub(crate) enum Action {
    Place {
        number: String,
    },
    /// The first step comes as the computer's move. The later ones are free.
    Hint,
    /// After a whole hint, shows its win to the end.
    ShowWin,
    /// Takes back a move that let the other side escape.
    Retry,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// Stored whole, so that a match outlives a change to the puzzles.
    Plan {
        moves: Vec<Point>,
        wins_in: u8,
    },
    Person(Point),
    /// The best defence, which still loses. In a defence, the block of a four.
    Reply(Point),
    /// The best defence to a move that still wins, but takes this many more.
    LongerWay(Point, u8),
    /// A reply after which the goal is out of reach.
    Escape(Point),
    /// The other side's forced win, which begins with the escape.
    Refutation(Vec<Point>),
    /// A defence after which no win was found, though there may be one. It costs nothing.
    Doubt(Point),
    /// The threat is met. A four is blocked first.
    Held(Option<Point>),
    Retry,
    AskForHint,
    /// A hint that gives its move at once. Only older logs have it.
    Hint(Point),
    Nudge(Nudge),
    NextHint,
    ShowWin,
}
