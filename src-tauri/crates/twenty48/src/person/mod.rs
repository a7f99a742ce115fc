//! How people play: a model of their moves, the habits that make them better, and their chances.
//! `docs/2048-pupil.md` has the method.

mod features;
mod fit;
mod habits;
mod home;
mod lines;
mod model;
mod newton;
mod outlook;
mod pupil;
mod push;
mod rules;
mod shape;
mod skill;
mod stretch;

pub use habits::{Habit, Habits};
pub use model::Person;
pub use outlook::{Outlook, Situation};
pub use pupil::{Pupil, PupilGame};
pub use stretch::Stretch;
