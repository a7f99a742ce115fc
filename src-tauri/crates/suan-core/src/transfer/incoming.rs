//! A game with all that follows from its log, worked out afresh.

use serde_json::Value;

use crate::{
    Error, Result, games,
    play::{Kind, Levels, Log, Standing},
    store::{carrying::Carried, logs},
};

pub(crate) struct Incoming {
    pub kind: &'static Kind,
    pub carried: Carried,
    /// With its entries packed away, because a file can hold millions.
    pub heading: Log,
    packed: Vec<u8>,
    pub length: usize,
    pub standing: Standing,
    pub summary: Value,
    pub levels: Levels,
}

impl Incoming {
    /// `None` if the log breaks the rules.
    pub fn of(mut log: Log, carried: Carried) -> Option<Self> {
        let kind = games::find(&log.kind)?;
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
        let (standing, summary, packed) = (rules.standing(), rules.summary(), logs::pack(&entries).ok()?);
        log.is_live &= !standing.over && !standing.abandoned;
        Some(Self { kind, carried, heading: log, packed, length: entries.len(), standing, summary, levels })
    }

    pub fn log(&self) -> Result<Log> {
        Ok(Log { entries: logs::unpack(&self.packed)?, ..self.heading.clone() })
    }

    /// The same game out of play. Its points are banked, but no loss is counted: the player did not walk away.
    pub fn left(&self) -> Result<Self> {
        let log = Log { is_live: false, ..self.log()? };
        let is_harmless = |game: &Self| game.standing.banked.is_some_and(|score| score.verdict.is_none());
        let abandoned = Self::of(log.clone().abandoned()?, self.carried).filter(is_harmless);
        abandoned.or_else(|| Self::of(log, self.carried)).ok_or(Error::MatchDamaged)
    }
}
