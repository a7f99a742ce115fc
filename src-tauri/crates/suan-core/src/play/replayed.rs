//! A game with all that follows from its log, worked out afresh.

use rusqlite::Connection;
use serde_json::Value;

use super::{Kind, Levels, Log, Standing};
use crate::{
    Error, Result,
    store::{
        carrying::{self, Carried},
        levels, logs,
        results::{self, GameResult},
        scores,
    },
};

/// Finds a kind of match by its name.
pub(crate) type Catalogue = fn(&str) -> Option<&'static Kind>;

#[derive(Clone)]
pub(crate) struct Replayed {
    pub kind: &'static Kind,
    pub carried: Carried,
    /// With its entries packed away, because a file can hold millions.
    pub heading: Log,
    packed: Vec<u8>,
    pub length: usize,
    pub standing: Standing,
    result: GameResult,
    levels: Levels,
}

impl Replayed {
    /// `None` if the log breaks the rules.
    pub fn of(kind: &'static Kind, mut log: Log, carried: Carried) -> Option<Self> {
        log.settings = (kind.complete_settings)(&log.settings).ok()?;
        let (mut levels, mut last) = (Levels::new(), None);
        let rules = kind.replayed(&log, |rules| {
            let level = rules.level();
            if let Some((track, reached)) = level.clone().filter(|_| level != last) {
                let best = levels.entry(track).or_default();
                *best = reached.max(*best);
            }
            last = level;
        });
        let (rules, entries) = (rules.ok()?, std::mem::take(&mut log.entries));
        let (standing, result, packed) = (rules.standing(), rules.result(), logs::pack(&entries).ok()?);
        log.is_live &= !standing.over && !standing.abandoned;
        Some(Self { kind, carried, heading: log, packed, length: entries.len(), standing, result, levels })
    }

    /// `None` if the match is not there, or cannot be read.
    pub fn load(db: &Connection, id: i64, catalogue: Catalogue) -> Result<Option<Self>> {
        let log = match logs::read(db, id) {
            Err(Error::MatchDamaged | Error::NoSuchGame) => return Ok(None),
            log => log?,
        };
        Ok(catalogue(&log.kind)
            .zip(carrying::of(db, id)?)
            .and_then(|(kind, carried)| Self::of(kind, log, carried)))
    }

    pub fn log(&self) -> Result<Log> {
        Ok(Log { entries: logs::unpack(&self.packed)?, ..self.heading.clone() })
    }

    pub fn result(&self) -> &GameResult {
        &self.result
    }

    /// The same on every computer, and for every way that the game went.
    pub fn identity(&self) -> (&'static str, i64, u64) {
        (self.kind.name, self.heading.started_at, self.carried.seed)
    }

    pub fn has_progress(&self) -> bool {
        self.standing.has_progress || !self.result.whole().is_null()
    }

    /// What was played, as lines of text. One way of a game starts with another's if it only went further.
    pub fn moves(&self) -> Result<String> {
        let mut text = format!("{}\n", self.heading.settings);
        for entry in self.log()?.played() {
            // An editor may have changed the spacing, the escapes or the order of the fields.
            if entry.starts_with('"') && !entry.contains('\\') {
                text += entry;
            } else {
                let mut value: Value = serde_json::from_str(entry)?;
                value.sort_all_objects();
                text += &value.to_string();
            }
            text.push('\n');
        }
        Ok(text)
    }

    /// The same game out of play. Its points are banked, but no loss is counted: the player did not walk away.
    pub fn left(&self) -> Result<Self> {
        let log = Log { is_live: false, ..self.log()? };
        let is_harmless = |game: &Self| game.standing.banked.is_some_and(|score| score.verdict.is_none());
        let abandoned = Self::of(self.kind, log.clone().abandoned()?, self.carried).filter(is_harmless);
        abandoned.or_else(|| Self::of(self.kind, log, self.carried)).ok_or(Error::MatchDamaged)
    }

    /// The same game back in play, as it was before it was left. `None` if it was played to its end.
    pub fn reopened(&self) -> Result<Option<Self>> {
        if self.heading.is_live {
            return Ok(Some(self.clone()));
        }
        let mut log = Log { is_live: true, ..self.log()? };
        log.entries.truncate(log.played().len());
        Ok(Self::of(self.kind, log, self.carried).filter(|game| game.heading.is_live))
    }

    /// Stores what follows from the log, as if the game had no rival. A score that it has already stands.
    pub fn save_result(&self, db: &Connection, profile: i64, id: i64) -> Result<()> {
        results::save(db, id, &self.result)?;
        if let Some((table, score)) = self.standing.table_row(self.kind) {
            scores::insert(
                db,
                id,
                profile,
                table,
                score,
                self.carried.scored_at.unwrap_or(self.heading.played_at),
            )?;
        }
        self.levels.iter().try_for_each(|(track, &level)| levels::raise(db, profile, track, level))
    }
}
