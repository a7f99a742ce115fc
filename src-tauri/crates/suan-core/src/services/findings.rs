//! Goes through played matches for measures and mistakes, a batch at a time.

use super::progress::ideas;
use super::{Player, fairness};
use crate::play::*;
use crate::store::findings::{self, Stage};
use crate::store::{Connection, logs, mistakes};

/// Matches that wait at one stage, each with how many of its entries are noted. A log that cannot be read is `None`.
pub struct Batch(Stage, Vec<(i64, u32, Option<Log>)>);

/// A match, and what was found in it unless it could not be read.
pub struct Found(i64, Option<Findings>);

struct Findings {
    log: Log,
    findings: Vec<Finding>,
    stage: Stage,
    next: Stage,
}

impl Batch {
    pub fn search(self, catalogue: &Catalogue, cancelled: &AtomicBool) -> Vec<Found> {
        let Self(stage, matches) = self;
        let search =
            |log: Log, noted| Findings::in_log(catalogue.mode(&log.mode).ok()?, log, stage, noted, cancelled);
        let found = |(id, noted, log): (_, _, Option<Log>)| Found(id, log.and_then(|log| search(log, noted)));
        matches.into_iter().map(found).collect()
    }
}

impl Findings {
    fn in_log(mode: &Mode, log: Log, stage: Stage, noted: u32, cancelled: &AtomicBool) -> Option<Self> {
        let analyse = mode.analyse.filter(|_| !log.is_live);
        let (mut findings, next) = if stage == Stage::Analysis {
            (analyse?(&log, cancelled)?, Stage::Done)
        } else {
            mode.replay(&log, |_| {}).ok()?;
            let notes = mode.notes.map(|notes| notes(&log, noted.max(log.shared.unwrap_or(0))));
            (notes.transpose().ok()?.unwrap_or_default(), analyse.map_or(Stage::Done, |_| Stage::Analysis))
        };
        // A game with branches is measured once, unless it is measured round by round.
        let is_measured = log.shared.is_none() || mode.has_rounds();
        findings.retain(|finding| is_measured || !matches!(finding, Finding::Measure { .. }));
        Some(Self { log, findings, stage, next })
    }

    fn keep(&self, db: &Connection, profile: i64, id: i64) -> Result<()> {
        if !findings::advance(db, id, self.log.end().entry, self.next)? {
            return Ok(());
        }
        self.findings.iter().try_for_each(|finding| findings::keep(db, profile, id, finding))?;
        let is_due_for_packing = self.stage == Stage::Notes && !self.log.is_live;
        if is_due_for_packing { logs::replace(db, id, &self.log) } else { Ok(()) }
    }
}

impl Player {
    /// The latest matches first. Notes take a few milliseconds a match, and an analysis up to seconds.
    pub fn next_batch(&self, most_noted: u32) -> Result<Option<Batch>> {
        let with_rounds =
            Vec::from_iter(self.core.catalogue.modes().filter(|mode| mode.has_rounds()).map(Mode::id));
        let db = self.core.store()?;
        let read = |(id, noted)| match logs::read(&db, id) {
            Err(Error::MatchDamaged) => Ok((id, noted, None)),
            log => Ok((id, noted, Some(log?))),
        };
        for (stage, most) in [(Stage::Notes, most_noted), (Stage::Analysis, 1)] {
            let waiting = findings::waiting(&db, self.id, stage, &with_rounds, most)?;
            if !waiting.is_empty() {
                return Ok(Some(Batch(stage, waiting.into_iter().map(read).collect::<Result<_>>()?)));
            }
        }
        Ok(None)
    }

    pub fn keep_findings(&self, all: &[Found]) -> Result<()> {
        self.core.store()?.write(|db| {
            for Found(id, found) in all {
                match found {
                    Some(found) => found.keep(db, self.id, *id)?,
                    None => findings::give_up(db, *id)
                        .inspect(|()| log::warn!("could not go through match {id}"))?,
                }
            }
            ideas::forget_old_tries(db, self)
        })
    }

    pub fn mistakes_due(&self) -> Result<Vec<MatchSetup>> {
        let drills = Vec::from_iter(self.core.catalogue.with_role(Role::Drill).map(Mode::id));
        mistakes::due(&*self.core.store()?, self.id, &self.core.calendar().span_of_today(), &drills)
    }

    /// Notes the one just practised first, so that it does not come straight back.
    pub fn next_mistake(&self) -> Result<Option<MatchSetup>> {
        if let Some(latest) = self.next_batch(1)?.filter(|batch| batch.0 == Stage::Notes) {
            self.keep_findings(&latest.search(self.core.catalogue, &AtomicBool::new(false)))?;
        }
        // One that would help a live game waits behind the rest.
        let check = |MatchSetup { mode, settings }: &MatchSetup| {
            let mode = self.core.catalogue.mode(mode)?;
            fairness::check_match(self, mode, mode.deal(settings, &Context::default())?.0.as_ref())
        };
        let due = self.mistakes_due()?;
        Ok(due.iter().find(|mistake| check(mistake).is_ok()).or(due.first()).cloned())
    }
}
