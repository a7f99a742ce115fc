//! What can be done with the database, for any game: profiles, matches, scores, progress, classes and files.

pub(crate) mod analyses;
pub(crate) mod backups;
mod branches;
pub(crate) mod classes;
mod codes;
mod core;
pub(crate) mod dailies;
pub(crate) mod fairness;
pub(crate) mod findings;
pub(crate) mod home;
pub(crate) mod learn;
pub(crate) mod match_view;
mod matches;
pub(crate) mod open_match;
pub(crate) mod profiles;
pub(crate) mod progress;
pub(crate) mod recovery;
mod replayed;
pub(crate) mod report;
pub(crate) mod room;
pub(crate) mod roster;
mod scores;
pub(crate) mod transfer;

pub(crate) use self::core::{Player, in_background};
pub use self::{core::Core, profiles::remove_password};
