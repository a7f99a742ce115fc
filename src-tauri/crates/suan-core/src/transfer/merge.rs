//! Adds the games of a file to a profile, each once.

use std::collections::BTreeSet;

use rusqlite::Connection;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::import::{Import, Incoming};
use crate::{
    Error, Result,
    play::Log,
    store::{
        carrying, levels, logs,
        matches::{self, State},
        scores, study, tallies,
    },
};

#[derive(Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Merged {
    /// New here, or played further in the file.
    pub added: usize,
    pub already_here: usize,
    /// Played on differently here and in the file. They stay as they are here.
    pub differing: usize,
}

/// The profile that has any of the file's games already.
pub(crate) fn holder(db: &Connection, import: &Import) -> Result<Option<i64>> {
    let mut twins = import.games.iter().filter_map(|game| twin(db, game).transpose());
    Ok(twins.next().transpose()?.map(|(_, profile)| profile))
}

fn twin(db: &Connection, game: &Incoming) -> Result<Option<(i64, i64)>> {
    carrying::twin(db, game.kind.name, game.carried.seed, game.heading.started_at)
}

pub(crate) fn merge(db: &Connection, profile: i64, import: &Import) -> Result<Merged> {
    let (mut merged, mut tallied) = (Merged::default(), BTreeSet::new());
    for game in &import.games {
        let log = game.log()?;
        let id = match twin(db, game)? {
            None => carrying::insert(db, profile, &log, game.carried.seed)?,
            Some((id, owner)) => match if owner == profile { compare(db, id, &log)? } else { Copies::Same } {
                Copies::FileIsFurther => study::forget(db, profile, id).map(|()| id)?,
                Copies::Same => {
                    merged.already_here += 1;
                    continue;
                }
                Copies::Differ => {
                    merged.differing += 1;
                    continue;
                }
            },
        };
        store(db, profile, id, game, log)?;
        tallied
            .extend(game.standing.banked.and_then(|score| score.verdict).and(game.standing.table.as_ref()));
        merged.added += 1;
    }
    tallied.into_iter().try_for_each(|table| tallies::refresh(db, profile, table))?;
    Ok(merged)
}

enum Copies {
    /// Or the one here is further on.
    Same,
    FileIsFurther,
    Differ,
}

fn compare(db: &Connection, id: i64, incoming: &Log) -> Result<Copies> {
    let here = match logs::read(db, id) {
        Err(Error::MatchDamaged) => return Ok(Copies::FileIsFurther),
        here => here?,
    };
    let value = |entry: &str| serde_json::from_str::<Value>(entry).ok();
    let agree = here.entries.iter().zip(&incoming.entries).all(|(a, b)| a == b || value(a) == value(b));
    Ok(match incoming.entries.len() > here.entries.len() {
        _ if !agree || here.settings != incoming.settings => Copies::Differ,
        true => Copies::FileIsFurther,
        false => Copies::Same,
    })
}

fn store(db: &Connection, profile: i64, id: i64, game: &Incoming, mut log: Log) -> Result<()> {
    let Incoming { kind, carried, standing, .. } = game;
    // A profile has one try at a day's challenge, and the one that was here first is it.
    let is_second_try = kind.is_daily
        && matches::first_with(db, profile, kind.name, &log.settings)?.is_some_and(|first| first.id != id);
    log.is_live = log.is_live && !is_second_try && make_room(db, profile, id, game, log.entries.len())?;
    let state = if log.is_live || standing.over { standing.state() } else { State::Abandoned };
    logs::replace(db, id, &log)?;
    matches::update(db, id, state, carried.clock_ms, &game.summary, Some(log.played_at))?;
    if let (Some(table), Some(score), false) = (&standing.table, standing.banked, is_second_try) {
        scores::insert(db, id, profile, table, score, carried.scored_at.unwrap_or(log.played_at))?;
    }
    game.levels.iter().try_for_each(|(track, &level)| levels::raise(db, profile, track, level))
}

/// Of two games of a kind in progress, the longer stays so and the other goes to History, with no loss
/// counted. True if the file's is the longer.
fn make_room(db: &Connection, profile: i64, id: i64, game: &Incoming, length: usize) -> Result<bool> {
    let Some((other, other_length)) = carrying::live_length(db, profile, game.kind.name)? else {
        return Ok(true);
    };
    if other != id && length > other_length as usize {
        carrying::shelve(db, other)?;
    }
    Ok(other == id || length > other_length as usize)
}
