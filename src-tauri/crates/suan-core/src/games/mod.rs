//! One adapter for each kind of match, between a game crate and [`crate::play::Game`].

pub(crate) mod cards;
pub(crate) mod challenge;
pub(crate) mod drill;
pub(crate) mod row;
pub(crate) mod tiles;

use crate::{
    Error, Result,
    play::{Kind, Levels},
    progress::Summed,
};

pub(crate) const FAMILIES: &[Family] = &[cards::FAMILY, tiles::FAMILY, row::FAMILY];

/// One game, with all its kinds of match.
pub(crate) struct Family {
    /// The ways to play it. Progress suggests the first.
    pub plays: &'static [Kind],
    /// Practises one of its mistakes.
    pub drill: Kind,
    /// Its measures that have a chart, by the first part of their topic.
    pub charts: &'static [(&'static str, Summed)],
}

pub(crate) fn all() -> impl Iterator<Item = &'static Kind> {
    FAMILIES.iter().flat_map(|family| family.plays.iter().chain([&family.drill]))
}

pub(crate) fn find(name: &str) -> Option<&'static Kind> {
    all().find(|kind| kind.name == name)
}

pub(crate) fn named(name: &str) -> Result<&'static Kind> {
    find(name).ok_or_else(|| Error::unexpected(format!("no game is called {name:?}")))
}

/// Where a profile's stars for one level are kept.
fn level_track(kind: &str, level: usize) -> String {
    format!("{kind}.{level}")
}

/// Each level of a path is opened by finishing the one before.
fn is_level_open(kind: &str, level: usize, levels: &Levels) -> bool {
    level <= 1 || levels.contains_key(&level_track(kind, level - 1))
}
