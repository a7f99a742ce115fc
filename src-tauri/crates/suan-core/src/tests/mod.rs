//! The core as the window uses it: through [`crate::App`], on a real database, with a clock of our own.

mod bindings;
mod clock;
mod coached;
mod practice;
mod profiles;
mod quick;
mod race;
mod rated;
mod rig;
mod row;
mod row_coach;
mod scores;
mod solver;
mod storage;
mod tiles;
mod tiles_coach;
