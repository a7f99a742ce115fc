//! What a teacher says about a hand, as codes and numbers for the screens to put into words.

mod hint;
mod ranking;
mod solution;
mod technique;

pub use self::{
    hint::{Goal, Hint, Idea},
    solution::{Solution, WorkStep},
    technique::Technique,
};
