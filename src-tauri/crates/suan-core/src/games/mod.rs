//! A folder for each game, with its modes. A game's `mod.rs` is its part of the catalogue.

mod drill;
pub(crate) mod inarow;
pub(crate) mod lesson;
pub(crate) mod make24;
pub(crate) mod twenty48;

use std::sync::LazyLock;

use crate::play::*;

pub static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue { games: vec![make24::entry(), twenty48::entry(), inarow::entry()] });
