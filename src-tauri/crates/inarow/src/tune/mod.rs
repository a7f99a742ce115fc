//! Learns the weights from the engine's games against itself.

mod fit;
mod self_play;

pub use self::{
    fit::{Fit, fit},
    self_play::{Lesson, random_opening, self_play},
};
