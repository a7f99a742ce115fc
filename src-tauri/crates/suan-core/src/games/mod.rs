//! One adapter for each kind of match, between a game crate and [`crate::play::Game`].

pub(crate) mod cards;
pub(crate) mod row;
pub(crate) mod tiles;

use crate::{Error, Result, play::Kind};

pub(crate) const ALL: &[Kind] = &[
    Kind::of::<cards::quick::Quick>(),
    Kind::of::<cards::practice::Practice>(),
    Kind::of::<cards::series::Series<cards::level::Level>>(),
    Kind::of::<cards::series::Series<cards::retry::Retry>>(),
    Kind::of::<cards::rated::Rated>(),
    Kind::of::<cards::find_all::FindAll>(),
    Kind::of::<cards::race::Race>(),
    Kind::of::<tiles::Tiles<tiles::Classic>>(),
    Kind::of::<tiles::Tiles<tiles::Study>>(),
    Kind::of::<tiles::level::TilesLevel>(),
    Kind::of::<row::Row<row::TicTacToe>>(),
    Kind::of::<row::Row<row::AnyBoard>>(),
    Kind::of::<row::Row<row::Five>>(),
    Kind::of::<row::Row<row::Study>>(),
    Kind::of::<row::puzzle::RowPuzzle>(),
];

pub(crate) fn named(name: &str) -> Result<&'static Kind> {
    ALL.iter()
        .find(|kind| kind.name == name)
        .ok_or_else(|| Error::unexpected(format!("no game is called {name:?}")))
}
