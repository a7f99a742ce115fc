//! The ways to play 24, and the parts they share.

mod deck;
pub(crate) mod hand;
pub(crate) mod practice;
pub(crate) mod quick;
