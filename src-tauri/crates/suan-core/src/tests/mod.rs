//! The core as the window uses it: through [`crate::App`], on a real database, with a clock of our own.

mod bindings;
mod clock;
mod practice;
mod profiles;
mod quick;
mod rig;
mod row;
mod scores;
mod storage;
mod tiles;
