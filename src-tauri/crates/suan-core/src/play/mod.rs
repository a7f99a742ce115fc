//! A match is a log. This layer says what a mode must provide, and gives each its undo and its fair score.

mod abilities;
mod analysis;
mod catalogue;
pub(crate) mod challenge;
mod course;
mod finding;
mod game;
mod log;
mod mode;
mod path;
mod review;
mod set;
mod state;
mod stopwatch;
mod timeline;
mod tool;

pub(crate) use self::challenge::{Code, Coded, Daily, Dice};
pub(crate) use self::{
    abilities::*, analysis::*, catalogue::*, course::*, finding::*, game::*, log::*, mode::*,
};
pub(crate) use self::{path::*, review::*, set::*, state::*, stopwatch::*, tool::*};
pub use catalogue::Catalogue;

pub(crate) use crate::model::*;
