use rusqlite::Connection;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    Kind, MatchView, Rules, Score, Search, Turn,
    rules::{Cause, Standing},
    view::ClockView,
    ways,
};
use crate::{
    Error, Result,
    clock::{Moment, Stopwatch},
    games,
    store::{
        Placing, Store, carrying, levels, logs,
        matches::{self, Header, State},
        results::{self, GameResult},
        scores, tallies,
    },
};

/// Resuming replays at most this many entries.
const SNAPSHOT_EVERY: u32 = 256;
/// How long the time in a log may lag, which is close enough for a chart.
const UNDATED_MS: u64 = 3_600_000;

/// What a player can do to the open match.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Act {
        #[ts(type = "unknown")]
        action: Value,
    },
    /// `accepted` says that the player was told what help costs.
    Undo {
        accepted: bool,
    },
    Pause,
    Resume,
}

/// A match in memory. It changes only after the change is on disk.
pub(crate) struct OpenMatch {
    header: Header,
    rules: Box<dyn Rules>,
    revision: u32,
    stopwatch: Stopwatch,
    result: GameResult,
    best: Option<i64>,
    placing: Option<Placing>,
    /// Of the match that this one replaced, until the first move.
    left_behind: Option<Placing>,
}

impl OpenMatch {
    pub fn create(
        db: &Connection,
        profile: i64,
        kind: &'static Kind,
        settings: &Value,
        seed: u64,
        now: Moment,
    ) -> Result<Self> {
        let settings = (kind.complete_settings)(settings)?;
        let rules = (kind.new)(&settings)?;
        if !(kind.is_unlocked)(&settings, &levels::of(db, profile)?)? {
            return Err(Error::LevelLocked);
        }
        let header = matches::insert(db, profile, kind.name, settings, seed, now.unix_ms)?;
        let blank = Self::assemble(db, header, rules, 0, Stopwatch::stopped_at(0))?;
        blank.extended(db, &blank.entries_for(Cause::Start)?, now)
    }

    /// The profile's match in progress, with its clock stopped.
    pub fn load(db: &Connection, profile: i64, kind: &'static Kind) -> Result<Option<Self>> {
        let Some(saved) = matches::live(db, profile, kind.name)? else { return Ok(None) };
        let snapshot =
            saved.snapshot.and_then(|(revision, text)| Some((revision, (kind.from_snapshot)(&text)?)));
        let (mut revision, mut rules) = match snapshot {
            Some(snapshot) => snapshot,
            None => (0, (kind.new)(&saved.header.settings).map_err(|_| Error::MatchDamaged)?),
        };
        for entry in logs::entries_from(db, saved.header.id, revision)? {
            rules.apply(&entry).map_err(|_| Error::MatchDamaged)?;
            revision += 1;
        }
        Self::assemble(db, saved.header, rules, revision, Stopwatch::stopped_at(saved.clock_ms)).map(Some)
    }

    fn assemble(
        db: &Connection,
        header: Header,
        rules: Box<dyn Rules>,
        revision: u32,
        stopwatch: Stopwatch,
    ) -> Result<Self> {
        let Standing { table, banked, .. } = rules.standing();
        let (best, placing) = match table {
            Some(table) => {
                let placing = match banked {
                    None => None,
                    Some(Score { verdict: None, .. }) => scores::placing(db, header.id, None)?,
                    Some(_) => tallies::placing(db, header.profile, &table, header.id)?,
                };
                (scores::best(db, header.profile, &table)?, placing)
            }
            None => (None, None),
        };
        let result = results::of(db, header.id)?;
        Ok(Self { header, rules, revision, stopwatch, result, best, placing, left_behind: None })
    }

    pub fn obey(&mut self, store: &mut Store, command: &Command, now: Moment) -> Result<()> {
        let cause = match command {
            Command::Pause => return self.pause(store, now),
            Command::Resume if self.is_paused() => {
                self.record(store, Cause::Resume, now)?;
                self.stopwatch = self.stopwatch.started(now);
                return Ok(());
            }
            Command::Resume => return Ok(()),
            _ if self.is_paused() => return Err(Error::Paused),
            Command::Undo { accepted: false } if self.standing().can_undo && self.standing().help_costs() => {
                return self.may_be_helped();
            }
            Command::Undo { .. } => Cause::Undo,
            Command::Act { action } => Cause::Action(action),
        };
        self.record(store, cause, now)
    }

    /// Brings the clock up to now, saving it each second. True if the timer ran out.
    pub fn keep_time(&mut self, store: &mut Store, now: Moment) -> Result<bool> {
        let Some(timer) = self.standing().timer.filter(|_| self.stopwatch.is_running()) else {
            return Ok(false);
        };
        let second = self.stopwatch.used_ms() / 1000;
        self.stopwatch.read(now);
        if self.stopwatch.is_running()
            && timer.limit_ms.is_some_and(|limit| self.stopwatch.used_ms() >= limit)
        {
            return self.record(store, Cause::Timeout, now).map(|()| true);
        }
        if self.stopwatch.used_ms() / 1000 != second {
            self.commit(store, &[], now)?;
        }
        Ok(false)
    }

    pub fn pause(&mut self, store: &mut Store, now: Moment) -> Result<()> {
        if !self.is_ticking() {
            return Ok(());
        }
        self.stopwatch.read(now);
        self.stopwatch.stop();
        self.commit(store, &[], now)
    }

    /// Ends the match inside the caller's transaction. Returns its placing, if that was earned by leaving.
    pub fn abandon(&self, db: &Connection, now: Moment) -> Result<Option<Placing>> {
        let ended = self.extended(db, &self.entries_for(Cause::Abandon)?, now)?;
        Ok(ended.placing.filter(|_| self.placing.is_none()))
    }

    pub fn following(self, left_behind: Option<Placing>) -> Self {
        Self { left_behind, ..self }
    }

    pub fn record(&mut self, store: &mut Store, cause: Cause, now: Moment) -> Result<()> {
        let entries = self.entries_for(cause)?;
        if entries.is_empty() { Ok(()) } else { self.commit(store, &entries, now) }
    }

    /// A failed write leaves the match as it was, with its clock stopped.
    pub fn commit(&mut self, store: &mut Store, entries: &[String], now: Moment) -> Result<()> {
        let banked = self.standing().banked;
        *self = store.write_move(|db| self.extended(db, entries, now)).inspect_err(|error| {
            if error.is_storage_failure() {
                self.stopwatch.stop();
            }
        })?;
        let after = self.standing();
        if after.over || after.banked != banked {
            store.checkpoint();
        }
        Ok(())
    }

    /// Writes the entries with all that follows from them, and returns the match they lead to.
    fn extended(&self, db: &Connection, entries: &[String], now: Moment) -> Result<Self> {
        let (mut rules, before) = (self.rules.duplicate(), self.standing());
        let is_later = now.unix_ms.abs_diff(before.dated.unwrap_or(self.header.started_at)) >= UNDATED_MS;
        let date = if is_later && !entries.is_empty() {
            self.entries_for(Cause::Later(now.unix_ms))?
        } else {
            Vec::new()
        };
        let entries = &[&date, entries].concat();
        for entry in entries {
            rules.apply(entry).map_err(|_| {
                Error::unexpected(format!("{} refused its own step {entry}", self.header.kind))
            })?;
        }
        let after = rules.standing();
        let revision = self.revision + entries.len() as u32;
        let stopwatch = match after.timer {
            None => Stopwatch::stopped_at(0),
            timer if timer == before.timer && self.revision > 0 => self.stopwatch,
            Some(_) => Stopwatch::stopped_at(0).started(now),
        };
        let state = after.state(true);
        let Header { id, profile, .. } = self.header;
        logs::append(db, id, self.revision, entries)?;
        // Leaving a match for a new one is not playing it.
        let played_at = (!after.abandoned).then_some(now.unix_ms);
        let own = rules.result();
        matches::update(db, id, state, stopwatch.used_ms(), played_at, &own)?;
        if state != State::Live {
            matches::drop_snapshot(db, id)?;
        } else if revision / SNAPSHOT_EVERY != self.revision / SNAPSHOT_EVERY {
            matches::save_snapshot(db, id, revision, &rules.snapshot()?)?;
        }
        if let Some((track, level)) = after.level.as_ref().filter(|_| after.level != before.level) {
            levels::raise(db, profile, track, *level)?;
        }
        let header = self.header.clone();
        if after.banked != before.banked || state != before.state(true) {
            let kind = games::named(header.kind)?;
            if let Some((table, score)) = after.table_row(kind).filter(|_| before.banked.is_none()) {
                scores::insert(db, id, profile, table, score, now.unix_ms)?;
                if score.verdict.is_some() {
                    tallies::refresh(db, profile, table)?;
                }
            }
            let rivals = carrying::rivals(db, &header, kind.is_daily)?;
            if rivals.len() > 1 {
                ways::settle(db, profile, vec![rivals], games::find)?;
            }
            return Self::assemble(db, header, rules, revision, stopwatch);
        }
        let GameResult { is_repeat, try_number, .. } = self.result;
        Ok(Self {
            header,
            rules,
            revision,
            stopwatch,
            result: GameResult { is_repeat, try_number, ..own },
            best: self.best,
            placing: self.placing,
            left_behind: None,
        })
    }

    fn entries_for(&self, cause: Cause) -> Result<Vec<String>> {
        self.rules.entries_for(cause, &self.turn())
    }

    fn turn(&self) -> Turn {
        Turn { seed: self.header.seed, is_first: self.header.is_first, used_ms: self.stopwatch.used_ms() }
    }

    pub fn standing(&self) -> Standing {
        self.rules.standing()
    }

    pub fn position_name(&self) -> Option<String> {
        self.rules.position_name()
    }

    pub fn secrets(&self) -> Vec<String> {
        self.rules.secrets()
    }

    pub fn search(&self) -> Option<Search<Vec<String>>> {
        self.rules.search(&self.turn())
    }

    pub fn advise(&self, question: &Value) -> Result<Search<Value>> {
        self.may_be_helped().and_then(|()| self.rules.advise(question))
    }

    pub fn autoplay(&self, in_a_hurry: bool) -> Result<Search<Vec<String>>> {
        self.may_be_helped().and_then(|()| self.rules.autoplay(&self.turn(), in_a_hurry))
    }

    pub fn may_be_helped(&self) -> Result<()> {
        if self.standing().help_costs() { Err(Error::WouldHelp { kind: self.kind() }) } else { Ok(()) }
    }

    pub fn settings(&self) -> &Value {
        &self.header.settings
    }

    pub fn kind(&self) -> &'static str {
        self.header.kind
    }

    /// Names the position, for answers that arrive later.
    pub fn position(&self) -> (i64, u32) {
        (self.header.id, self.revision)
    }

    /// What the player sees of the clock: its whole seconds, and whether it runs.
    pub fn clock_face(&self) -> (u32, bool) {
        (self.stopwatch.used_ms() / 1000, self.is_ticking())
    }

    pub fn is_ticking(&self) -> bool {
        self.stopwatch.is_running()
    }

    fn is_paused(&self) -> bool {
        self.standing().timer.is_some() && !self.is_ticking()
    }

    pub fn view(&self, serial: u64) -> Result<MatchView> {
        let standing = self.standing();
        let paused = self.is_paused();
        Ok(MatchView {
            id: self.header.id,
            kind: self.header.kind,
            serial,
            revision: self.revision,
            settings: self.header.settings.clone(),
            game: self.rules.view(paused)?,
            clock: standing.timer.map(|timer| ClockView {
                used_ms: self.stopwatch.used_ms(),
                limit_ms: timer.limit_ms,
                paused,
            }),
            over: standing.over,
            has_progress: standing.has_progress,
            can_undo: standing.can_undo,
            helped: standing.helped,
            help_costs: standing.help_costs(),
            computer_to_move: self.search().is_some(),
            is_first: self.header.is_first,
            table: standing.table,
            result: self.result.clone(),
            best: self.best,
            placing: self.placing,
            left_behind: self.left_behind,
        })
    }
}
