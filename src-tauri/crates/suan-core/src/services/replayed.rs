//! A game with all that follows from its log, worked out afresh.

use serde_json::Value;

use crate::play::*;
use crate::store::{Connection, levels, logs, results, scores};

#[derive(Clone)]
pub(crate) struct ReplayedMatch {
    pub mode: &'static Mode,
    /// The log without its entries, which are packed away because a file can hold millions.
    pub header: Log,
    packed: Vec<u8>,
    pub length: usize,
    pub status: MatchStatus,
    pub result: GameResult,
    levels: Levels,
}

impl ReplayedMatch {
    /// `None` if the log breaks the rules.
    pub fn of(mode: &'static Mode, mut log: Log) -> Option<Self> {
        log.settings = (mode.complete_settings)(&log.settings).ok()?;
        let (mut levels, mut last) = (Levels::new(), None);
        let state = mode.replay(&log, |state| {
            let level = state.level();
            if let Some((track, reached)) = level.clone().filter(|_| level != last) {
                let best = levels.entry(track).or_default();
                *best = reached.max(*best);
            }
            last = level;
        });
        let (state, entries) = (state.ok()?, std::mem::take(&mut log.entries));
        let (status, result, packed) = (state.status(), state.result(), logs::pack(&entries).ok()?);
        log.is_live &= !status.over && !status.abandoned;
        Some(Self { mode, header: log, packed, length: entries.len(), status, result, levels })
    }

    /// `None` if the match is not there, or cannot be read.
    pub fn load(db: &Connection, id: i64, catalogue: &'static Catalogue) -> Result<Option<Self>> {
        let log = match logs::read(db, id) {
            Err(Error::MatchDamaged | Error::NoSuchGame) => return Ok(None),
            log => log?,
        };
        Ok(catalogue.mode(&log.mode).ok().and_then(|mode| Self::of(mode, log)))
    }

    pub fn log(&self) -> Result<Log> {
        Ok(Log { entries: logs::unpack(&self.packed)?, ..self.header.clone() })
    }

    /// The same on every computer, and for every branch of the game.
    pub fn identity(&self) -> (&'static str, i64, u64) {
        (self.mode.id(), self.header.started_at, self.header.seed)
    }

    pub fn has_progress(&self) -> bool {
        self.status.has_progress || self.result.whole().is_some()
    }

    /// What was played, as lines of text. One branch of a game starts with another's if it only went further.
    pub fn moves(&self) -> Result<String> {
        let mut text = format!("{}\n", self.header.settings);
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

    /// The same game out of play. Its points are scored, but no loss is counted: the player did not walk away.
    pub fn left(&self) -> Result<Self> {
        let log = Log { is_live: false, ..self.log()? };
        let is_harmless = |game: &Self| game.status.score.is_some_and(|score| score.outcome.is_none());
        let abandoned = Self::of(self.mode, log.clone().abandoned()?).filter(is_harmless);
        abandoned.or_else(|| Self::of(self.mode, log)).ok_or(Error::MatchDamaged)
    }

    /// The same game back in play, as it was before it was left. `None` if it was played to its end.
    pub fn reopened(&self) -> Result<Option<Self>> {
        if self.header.is_live {
            return Ok(Some(self.clone()));
        }
        let mut log = Log { is_live: true, ..self.log()? };
        log.entries.truncate(log.played().len());
        Ok(Self::of(self.mode, log).filter(|game| game.header.is_live))
    }

    /// Stores what follows from the log, as if the game had no rival. A score that it has already stands.
    pub fn save_result(&self, db: &Connection, profile: i64, id: i64) -> Result<()> {
        results::save(db, id, &self.result)?;
        self.save_score(db, profile, id, self.header.scored_at)?;
        self.levels.iter().try_for_each(|(track, &level)| levels::raise(db, profile, track, level))
    }

    pub fn table_row(&self) -> Option<(&str, Score)> {
        self.status.table_row(self.mode.is_daily())
    }

    pub fn save_score(&self, db: &Connection, profile: i64, id: i64, at: Option<i64>) -> Result<()> {
        let at = at.unwrap_or(self.header.played_at);
        self.table_row().map_or(Ok(()), |(table, score)| scores::insert(db, id, profile, table, score, at))
    }
}
