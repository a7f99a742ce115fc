//! The game of 24: use every card once, with + − × ÷, to make the target.

mod card;
mod check;
mod coach;
mod difficulty;
mod formula;
mod levels;
mod number;
mod parse;
mod pool;
mod puzzle;
mod rating;
mod solve;
mod table;
mod token;

pub use card::{Card, Suit};
pub use check::{Fault, SyntaxCause};
pub use coach::{Goal, Hint, Idea, Solution, Technique, WorkStep};
pub use difficulty::{Difficulty, Fit, fit};
pub use formula::{Formula, Operator};
pub use levels::{Level, levels};
pub use number::Number;
pub use pool::solvable_hands;
pub use puzzle::{Puzzle, PuzzleError, Rules, parse_card};
pub use rating::{RatedHand, Rating, Settling, simulate_ratings};
pub use table::{Merge, MergeError, Pile, Table};
