//! Everything in Suan but the window. It answers with codes and numbers, never with sentences.
//!
//! One [`services::Core`] holds the database, the clock and the [`games::CATALOGUE`]. Each person at it has a
//! [`session::Session`], which answers their requests. A layer imports only those listed after it.

pub mod session;

pub mod services;

mod store;

pub mod games;

mod play;

pub mod model;

#[cfg(test)]
mod tests;

pub use model::{Error, Result};
