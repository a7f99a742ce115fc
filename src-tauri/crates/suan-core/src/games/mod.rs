//! One adapter for each kind of match, between a game crate and [`crate::play::Game`].

pub(crate) mod cards;
pub(crate) mod challenge;
pub(crate) mod drill;
pub(crate) mod row;
pub(crate) mod tiles;

use self::challenge::{Coded, Daily};
use crate::{Error, Result, play::Kind};

pub(crate) const ALL: &[Kind] = &[
    Kind::of::<cards::quick::Quick<cards::quick::Ordinary>>(),
    Kind::of::<cards::quick::Quick<Daily>>(),
    Kind::of::<cards::quick::Quick<Coded>>(),
    Kind::of::<cards::practice::Practice>(),
    Kind::of::<cards::series::Series<cards::level::Level>>(),
    Kind::of::<cards::series::Series<cards::retry::Retry>>(),
    Kind::of::<cards::series::Series<cards::drill::MissedHand>>(),
    Kind::of::<cards::series::Series<cards::drill::OneTechnique>>(),
    Kind::of::<cards::rated::Rated>(),
    Kind::of::<cards::find_all::FindAll>(),
    Kind::of::<cards::race::Race>(),
    Kind::of::<tiles::Tiles<tiles::Classic>>(),
    Kind::of::<tiles::Tiles<tiles::Study>>(),
    Kind::of::<tiles::Tiles<Daily>>(),
    Kind::of::<tiles::Tiles<Coded>>(),
    Kind::of::<drill::Drill<tiles::drill::Blunder>>(),
    Kind::of::<tiles::level::TilesLevel>(),
    Kind::of::<row::Row<row::TicTacToe>>(),
    Kind::of::<row::Row<row::AnyBoard>>(),
    Kind::of::<row::Row<row::Five>>(),
    Kind::of::<row::Row<row::Study>>(),
    Kind::of::<row::puzzle::RowPuzzle<row::puzzle_source::Numbered>>(),
    Kind::of::<row::puzzle::RowPuzzle<Daily>>(),
    Kind::of::<drill::Drill<row::drill::Oversight>>(),
];

pub(crate) fn find(name: &str) -> Option<&'static Kind> {
    ALL.iter().find(|kind| kind.name == name)
}

pub(crate) fn named(name: &str) -> Result<&'static Kind> {
    find(name).ok_or_else(|| Error::unexpected(format!("no game is called {name:?}")))
}

/// Where a profile's stars for one level are kept.
fn level_track(kind: &str, level: usize) -> String {
    format!("{kind}.{level}")
}
