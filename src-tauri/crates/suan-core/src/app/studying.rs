//! Learns from played matches, a batch at a time and away from the app's lock.

use std::sync::atomic::AtomicBool;

use rusqlite::Connection;

use super::job::{Job, Ticket};
use crate::{
    App, Assignment, Error, Result, games,
    play::{Finding, Log},
    progress,
    store::{
        logs, mistakes,
        study::{self, Stage},
    },
};

/// Notes take a few milliseconds a match, and an analysis up to seconds.
const NOTED_A_BATCH: u32 = 40;

/// Work for a worker thread.
pub struct Studying {
    profile: i64,
    stage: Stage,
    /// Each with how many of its entries are noted. A log that cannot be read is `None`.
    matches: Vec<(i64, u32, Option<Log>)>,
    ticket: Ticket,
}

pub struct Studied {
    profile: i64,
    lessons: Vec<(i64, Option<Lesson>)>,
    ticket: Ticket,
}

enum Lesson {
    Notes { log: Log, findings: Vec<Finding>, next: Stage },
    Analysis { length: u32, findings: Vec<Finding> },
}

impl Studying {
    pub fn run(self) -> Studied {
        let learn = |(id, noted, log): (i64, u32, Option<Log>)| {
            (id, log.and_then(|log| Lesson::of(log, self.stage, noted, self.ticket.cancelled())))
        };
        let lessons = self.matches.into_iter().map(learn).collect();
        Studied { profile: self.profile, lessons, ticket: self.ticket }
    }
}

impl Lesson {
    fn of(log: Log, stage: Stage, noted: u32, cancelled: &AtomicBool) -> Option<Self> {
        let kind = games::find(&log.kind)?;
        let analysis = kind.analysis.filter(|_| !log.is_live);
        // A game that went several ways is measured once, unless it is measured round by round.
        let is_measured = log.shared.is_none() || kind.has_rounds;
        let own = |mut findings: Vec<Finding>| {
            findings.retain(|finding| is_measured || !matches!(finding, Finding::Measure { .. }));
            findings
        };
        if stage == Stage::Analysis {
            return Some(Self::Analysis {
                findings: own(analysis?(&log, cancelled)?),
                length: log.end().entry,
            });
        }
        kind.replayed(&log, |_| {}).ok()?;
        let findings = own((kind.notes)(&log, noted.max(log.shared.unwrap_or(0))).ok()?);
        let next = if analysis.is_some() { Stage::Analysis } else { Stage::Done };
        Some(Self::Notes { log, findings, next })
    }

    fn keep(&self, db: &Connection, profile: i64, id: i64) -> Result<()> {
        let (length, next, findings) = match self {
            Self::Notes { log, findings, next } => (log.end().entry, *next, findings),
            Self::Analysis { length, findings } => (*length, Stage::Done, findings),
        };
        if !study::advance(db, id, length, next)? {
            return Ok(());
        }
        findings.iter().try_for_each(|finding| study::keep(db, profile, id, finding))?;
        match self {
            Self::Notes { log, .. } if !log.is_live => logs::replace(db, id, log),
            _ => Ok(()),
        }
    }
}

impl App {
    /// The next batch, or `None` when all is learnt. Opening a match or a review cancels it.
    pub fn start_studying(&mut self) -> Result<Option<Studying>> {
        if self.open.is_some() {
            return Err(Error::NotNow);
        }
        match self.batch(Stage::Notes, NOTED_A_BATCH)? {
            None => self.batch(Stage::Analysis, 1),
            batch => Ok(batch),
        }
    }

    pub fn finish_studying(&mut self, studied: Studied) -> Result<()> {
        studied.ticket.still_wanted()?;
        let horizon = self.calendar().horizon();
        self.store.write(|db| {
            studied.lessons.iter().try_for_each(|(id, lesson)| match lesson {
                Some(lesson) => lesson.keep(db, studied.profile, *id),
                None => {
                    log::warn!("could not study match {id}");
                    study::give_up(db, *id)
                }
            })?;
            progress::techniques::forget_old_hands(db, studied.profile, horizon)
        })
    }

    pub fn mistakes_due(&self) -> Result<u32> {
        mistakes::count_due(self.store.read(), self.profile_id()?, &self.calendar().span_of_today())
    }

    /// Notes the one just practised first, so that it does not come straight back.
    pub fn next_mistake(&mut self) -> Result<Option<Assignment>> {
        self.leave_match();
        if let Some(latest) = self.batch(Stage::Notes, 1)? {
            self.finish_studying(latest.run())?;
        }
        let due = mistakes::due(self.store.read(), self.profile_id()?, &self.calendar().span_of_today())?;
        // One that would help a live game waits behind the rest.
        let mut is_secret = |Assignment { kind, settings }: &Assignment| {
            let position = games::find(kind).and_then(|kind| (kind.asks_about)(settings).ok()?);
            position.is_some_and(|position| self.keep_secrets(&[position]).is_err())
        };
        let first_free = due.iter().position(|mistake| !is_secret(mistake)).unwrap_or(0);
        Ok(due.into_iter().nth(first_free))
    }

    pub(super) fn stop_studying(&mut self) {
        self.study = Job::default();
    }

    fn batch(&mut self, stage: Stage, most: u32) -> Result<Option<Studying>> {
        self.stop_studying();
        let (db, profile) = (self.store.read(), self.profile_id()?);
        let live_kinds = Vec::from_iter(games::all().filter(|kind| kind.has_rounds).map(|kind| kind.name));
        let read = |(id, noted)| match logs::read(db, id) {
            Err(Error::MatchDamaged) => Ok((id, noted, None)),
            log => Ok((id, noted, Some(log?))),
        };
        let matches = study::waiting(db, profile, stage, &live_kinds, most)?
            .into_iter()
            .map(read)
            .collect::<Result<Vec<_>>>()?;
        Ok((!matches.is_empty()).then(|| Studying { profile, stage, matches, ticket: self.study.ticket() }))
    }
}
