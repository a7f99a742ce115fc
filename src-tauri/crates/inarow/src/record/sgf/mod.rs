//! SGF. The `sgf-parse` crate parses one game at a time, from text that [`outline`] has cut out and checked.

mod outline;
mod read;
mod write;

pub(super) use self::{outline::starts, read::read};
