//! The core as the window uses it: through [`crate::App`], on a real database, with a clock of our own.

mod backups;
mod bindings;
mod clock;
mod coached;
mod daily;
mod fuzz;
mod history;
mod inventory;
mod kills;
mod mistakes;
mod player;
mod practice;
mod profiles;
mod quick;
mod race;
mod rated;
mod released;
mod rig;
mod row;
mod row_coach;
mod scores;
mod solver;
mod storage;
mod tiles;
mod tiles_coach;
mod transfer;
