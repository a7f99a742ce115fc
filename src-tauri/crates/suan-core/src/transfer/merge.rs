//! Adds the games of a file to a profile, each once.

use std::collections::BTreeSet;

use rusqlite::Connection;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{import::Import, incoming::Incoming};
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
    /// Of those added, the ones that went on differently here. Both ways are kept, with one score.
    pub differing: usize,
}

/// The profile that has any of the file's games already.
pub(crate) fn holder(db: &Connection, import: &Import) -> Result<Option<i64>> {
    for game in &import.games {
        if let Some(&(_, profile)) = twins(db, game)?.first() {
            return Ok(Some(profile));
        }
    }
    Ok(None)
}

fn twins(db: &Connection, game: &Incoming) -> Result<Vec<(i64, i64)>> {
    carrying::twins(db, game.kind.name, game.carried.seed, game.heading.started_at)
}

pub(crate) fn merge(db: &Connection, profile: i64, import: &Import) -> Result<Merged> {
    let (mut merged, mut tables) = (Merged::default(), BTreeSet::new());
    for game in &import.games {
        let twins = twins(db, game)?;
        let compared = |&(id, owner): &(i64, i64)| {
            if owner == profile { compare(db, id, &game.log()?) } else { Ok(Here::Has) }
        };
        let id = match twins.iter().map(compared).collect::<Result<Vec<_>>>()?.into_iter().min() {
            Some(Here::Has) => {
                merged.already_here += 1;
                continue;
            }
            Some(Here::HasItsStart(id)) => {
                scores::remove(db, id)?;
                tables.extend(&game.standing.table);
                study::forget(db, profile, id).map(|()| id)?
            }
            fork => {
                merged.differing += usize::from(fork.is_some());
                carrying::insert(db, profile, &game.heading, game.carried.seed)?
            }
        };
        place(db, profile, id, game)?;
        let has_verdict = game.standing.banked.is_some_and(|score| score.verdict.is_some());
        tables.extend(game.standing.table.as_ref().filter(|_| has_verdict));
        merged.added += 1;
    }
    tables.into_iter().try_for_each(|table| tallies::refresh(db, profile, table))?;
    Ok(merged)
}

/// What a match on this computer has of a game in the file.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Here {
    Has,
    HasItsStart(i64),
    WentAnotherWay,
}

fn compare(db: &Connection, id: i64, incoming: &Log) -> Result<Here> {
    let here = match logs::read(db, id) {
        Err(Error::MatchDamaged) => return Ok(Here::HasItsStart(id)),
        here => here?,
    };
    let value = |entry: &str| serde_json::from_str::<Value>(entry).ok();
    let agree = here.played().iter().zip(incoming.played()).all(|(a, b)| a == b || value(a) == value(b));
    let length = |log: &Log| (log.played().len(), log.entries.len());
    Ok(match length(incoming) > length(&here) {
        _ if !agree || here.settings != incoming.settings => Here::WentAnotherWay,
        true => Here::HasItsStart(id),
        false => Here::Has,
    })
}

/// A profile has one live match of a kind. The later day's or else the longer goes on, and the other is left.
fn place(db: &Connection, profile: i64, id: i64, game: &Incoming) -> Result<()> {
    let (kind, log) = (game.kind, &game.heading);
    let rival = carrying::live(db, profile, kind.name)?.filter(|(rival, _)| *rival != id);
    let Some((rival, carried)) = rival.filter(|_| log.is_live || kind.is_daily) else {
        return store(db, profile, id, game);
    };
    let here = logs::read(db, rival).ok().and_then(|log| Incoming::of(log, carried));
    let Some(here) = here else {
        matches::set_aside(db, profile, kind.name)?;
        return store(db, profile, id, game);
    };
    let claim = |game: &Incoming| (kind.is_daily.then(|| game.heading.settings.to_string()), game.length);
    if !log.is_live {
        // A finished try at a day ends another that had only been begun.
        let is_same_day = here.heading.settings == log.settings && game.standing.banked.is_some();
        store(db, profile, id, game)?;
        return if is_same_day { store(db, profile, rival, &here.left()?) } else { Ok(()) };
    }
    if claim(game) <= claim(&here) {
        return store(db, profile, id, &game.left()?);
    }
    store(db, profile, rival, &here.left()?)?;
    store(db, profile, id, game)
}

fn store(db: &Connection, profile: i64, id: i64, game: &Incoming) -> Result<()> {
    let (Incoming { kind, carried, standing, .. }, mut log) = (game, game.log()?);
    let rival_score = match &standing.table {
        Some(table) if kind.is_daily => scores::best_match(db, profile, table)?,
        _ => carrying::score_of_twins(db, kind.name, carried.seed, log.started_at)?,
    };
    let rival_score = rival_score.filter(|&(rival, _)| rival != id);
    log.is_live &= !(kind.is_daily && rival_score.is_some());
    let state = if log.is_live || standing.over { standing.state() } else { State::Abandoned };
    logs::replace(db, id, &log)?;
    matches::update(db, id, state, carried.clock_ms, &game.summary, Some(log.played_at))?;
    // A day keeps its first score, and a game that went two ways its better.
    if let (Some(table), Some(score)) = (&standing.table, standing.banked)
        && rival_score.is_none_or(|(_, points)| !kind.is_daily && score.points > points)
    {
        rival_score.map_or(Ok(()), |(rival, _)| scores::remove(db, rival))?;
        scores::insert(db, id, profile, table, score, carried.scored_at.unwrap_or(log.played_at))?;
    }
    game.levels.iter().try_for_each(|(track, &level)| levels::raise(db, profile, track, level))
}
