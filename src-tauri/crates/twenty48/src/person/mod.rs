//! How people play: a model of their moves, and the habits that make them better. It needs no engine.
//! `docs/2048-pupil.md` has the method.

mod features;
mod fit;
mod home;
mod model;
mod newton;
mod pupil;
mod push;

pub use model::Person;
pub use pupil::{Pupil, PupilGame};
