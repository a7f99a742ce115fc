//! The ways to play 24, and the parts they share.

pub(crate) mod coaching;
mod dealer;
mod deck;
pub(crate) mod drill;
pub(crate) mod find_all;
mod hand;
pub(crate) mod level;
pub(crate) mod notes;
pub(crate) mod practice;
pub(crate) mod quick;
pub(crate) mod race;
pub(crate) mod rated;
pub(crate) mod replay;
pub(crate) mod retry;
pub(crate) mod series;
pub(crate) mod solver;
pub(crate) mod worksheet;

use self::{quick::Quick, series::Series};
use super::{
    Family,
    challenge::{Coded, Daily},
};
use crate::{play::Kind, progress::Summed};

pub(super) const FAMILY: Family = Family {
    plays: &[
        Kind::of::<rated::Rated>(),
        Kind::of::<Quick<quick::Ordinary>>(),
        Kind::of::<Quick<Daily>>(),
        Kind::of::<Quick<Coded>>(),
        Kind::of::<practice::Practice>(),
        Kind::of::<Series<level::Level>>(),
        Kind::of::<Series<retry::Retry>>(),
        Kind::of::<Series<drill::OneTechnique>>(),
        Kind::of::<find_all::FindAll>(),
        Kind::of::<race::Race>(),
    ],
    drill: Kind::of::<Series<drill::MissedHand>>(),
    charts: &[("speed24", Summed::Mean), ("rating24", Summed::Last)],
};
