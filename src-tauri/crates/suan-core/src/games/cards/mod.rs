//! The ways to play 24, and the parts they share.

pub(crate) mod coaching;
mod deck;
pub(crate) mod drill;
pub(crate) mod find_all;
mod hand;
pub(crate) mod hands;
pub(crate) mod level;
pub(crate) mod practice;
pub(crate) mod quick;
pub(crate) mod race;
pub(crate) mod rated;
pub(crate) mod retry;
pub(crate) mod series;
pub(crate) mod solver;
pub(crate) mod worksheet;
