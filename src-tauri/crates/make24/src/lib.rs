//! The game of 24: use every card once, with + − × ÷, to make the target.

mod card;
mod check;
mod coach;
mod difficulty;
mod formula;
mod levels;
mod notation;
mod number;
mod parse;
mod pool;
mod puzzle;
mod rated_hand;
mod solve;
mod steps;
mod table;
mod token;

pub use card::{Card, Suit};
pub use check::{Fault, StepFault, SyntaxCause};
pub use coach::{Goal, Hint, Idea, Solution, Technique, WorkStep};
pub use difficulty::{Difficulty, Fit, fit};
pub use formula::{Formula, Operator};
pub use levels::{Level, levels};
pub use notation::read_cards;
pub use number::Number;
pub use pool::solvable_hands;
pub use puzzle::{Puzzle, PuzzleError, Rules};
pub use rated_hand::{RatedHand, Settling, simulate_ratings};
pub use table::{Merge, MergeError, Pile, Table};
