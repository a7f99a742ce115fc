//! An analysis is a document, not a match: a tree of positions with comments. It is written once, for any game
//! that implements [`AnalysisBoard`].

mod board;
mod document;
mod editor;
mod move_list;
mod stored;
mod tree;

pub(crate) use self::{board::*, document::*, editor::Analysis, tree::Tree};
