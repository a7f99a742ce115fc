//! Learns from the engine's games against itself: the patterns' weights, and the network.

mod example;
mod fit;
mod game;
pub(crate) mod gradient;
mod lesson;
mod self_play;
mod trainer;

#[cfg(test)]
pub(crate) use self::example::Example;
pub use self::{
    fit::{Fit, fit},
    game::Game,
    gradient::Losses,
    lesson::{Lesson, lessons},
    self_play::{random_opening, self_play},
    trainer::Trainer,
};
