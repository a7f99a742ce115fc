//! A match in memory. It changes only after the change is on disk.

use super::match_view::{ClockView, MatchView, Ranking};
use super::{Player, branches};
use crate::play::*;
use crate::store::matches::{self, Live};
use crate::store::scores::{self, Placing};
use crate::store::{Connection, levels, logs, results, tallies};

/// Resuming replays at most this many entries.
const SNAPSHOT_EVERY: u32 = 256;
/// How long the time in a log may lag, which is close enough for a chart.
const UNDATED_MS: u64 = 3_600_000;

/// What a player can do to the open match.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Act {
        action: ModeAction,
    },
    /// `accepted` says that the player was told what help costs.
    Undo {
        accepted: bool,
    },
    Pause,
    Resume,
}

/// What never changes in a match.
#[derive(Clone)]
pub(super) struct Header {
    pub player: Player,
    pub mode: &'static Mode,
    pub id: i64,
    pub settings: ModeSettings,
    pub seed: u64,
    pub started_at: i64,
    pub is_first: bool,
}

pub struct OpenMatch {
    header: Header,
    state: Box<dyn State>,
    revision: u32,
    stopwatch: Stopwatch,
    ranking: Ranking,
}

impl OpenMatch {
    /// Stores a new match with its first entries, and abandons `old`, in one transaction.
    pub(super) fn create(mut header: Header, entries: &[String], old: Option<Self>) -> Result<Self> {
        let (core, state) = (header.player.core.clone(), (header.mode.new)(&header.settings)?);
        core.store()?.write(|db| {
            let left_behind = old.map(|old| old.abandon(db)).transpose()?.flatten();
            let Header { ref player, mode, ref settings, seed, started_at, .. } = header;
            header.id = matches::insert(db, player.id, mode.id(), settings, seed, started_at)?;
            let ranking = header.ranking(db, &state.status())?;
            let stopwatch = Stopwatch::stopped_at(0).started(Moment::of(core.clock.as_ref()));
            let mut new = Self { header, state, revision: 0, stopwatch, ranking }.extended(db, entries)?;
            new.ranking.left_behind = left_behind;
            Ok(new)
        })
    }

    pub(super) fn load(player: &Player, mode: &'static Mode) -> Result<Option<Self>> {
        let mut db = player.core.store()?;
        let Some(live) = matches::live(&db, player.id, mode.id())? else { return Ok(None) };
        let snapshot = live.snapshot.as_ref();
        let snapshot = snapshot.and_then(|(revision, text)| Some((*revision, (mode.from_snapshot)(text)?)));
        let (revision, mut state) = match snapshot {
            Some(snapshot) => snapshot,
            None => (0, (mode.new)(&live.settings).map_err(|_| Error::MatchDamaged)?),
        };
        let entries = logs::entries_from(&db, live.id, revision)?;
        entries.iter().try_for_each(|entry| state.apply(entry))?;
        let (Live { id, settings, seed, started_at, clock_ms, .. }, revision) =
            (live, revision + entries.len() as u32);
        if entries.len() >= SNAPSHOT_EVERY as usize {
            // The snapshot was missing or of another shape. A failure only means that it is made next time.
            db.write(|db| matches::save_snapshot(db, id, revision, &state.snapshot()?)).ok();
        }
        let is_first = matches::is_first(&db, player.id, mode.id(), id)?;
        let header = Header { player: player.clone(), mode, id, settings, seed, started_at, is_first };
        let ranking = header.ranking(&db, &state.status())?;
        Ok(Some(Self { header, state, revision, stopwatch: Stopwatch::stopped_at(clock_ms), ranking }))
    }

    pub fn command(&mut self, command: &Command) -> Result<()> {
        // An action that arrives after the deadline belongs to a hand that is over.
        let is_too_late = self.keep_time()?;
        match command {
            Command::Act { .. } if is_too_late => Ok(()),
            Command::Pause => self.pause(),
            Command::Resume if self.is_paused() => {
                self.record(Cause::Resume)?;
                self.stopwatch = self.stopwatch.started(self.now());
                Ok(())
            }
            Command::Resume => Ok(()),
            _ if self.is_paused() => Err(Error::Paused),
            Command::Undo { accepted: false } if self.state.status().can_undo => {
                self.may_be_helped().and_then(|()| self.record(Cause::Undo))
            }
            Command::Undo { .. } => self.record(Cause::Undo),
            Command::Act { action } => self.record(Cause::Action(action)),
        }
    }

    /// Brings the clock up to now, saving it each second. True if the timer ran out.
    pub fn keep_time(&mut self) -> Result<bool> {
        let Some(timer) = self.state.status().timer.filter(|_| self.is_ticking()) else { return Ok(false) };
        let second = self.stopwatch.used_ms() / 1000;
        self.stopwatch.read(self.now());
        if self.is_ticking() && self.stopwatch.used_ms() >= timer.limit_ms {
            return self.record(Cause::Timeout).map(|()| true);
        }
        if self.stopwatch.used_ms() / 1000 != second {
            self.commit(&[])?;
        }
        Ok(false)
    }

    pub fn pause(&mut self) -> Result<()> {
        if !self.is_ticking() {
            return Ok(());
        }
        self.stopwatch.read(self.now());
        self.stopwatch.stop();
        self.commit(&[])
    }

    /// Returns its placing, if that was earned by leaving.
    fn abandon(&self, db: &Connection) -> Result<Option<Placing>> {
        let ended = self.extended(db, &self.state.entries_for(Cause::Abandon, &self.context())?)?;
        Ok(ended.ranking.placing.filter(|_| self.ranking.placing.is_none()))
    }

    pub fn record(&mut self, cause: Cause) -> Result<()> {
        let entries = self.state.entries_for(cause, &self.context())?;
        if entries.is_empty() { Ok(()) } else { self.commit(&entries) }
    }

    /// A failed write leaves the match as it was, with its clock stopped.
    pub fn commit(&mut self, entries: &[String]) -> Result<()> {
        let (core, score) = (self.header.player.core.clone(), self.state.status().score);
        let mut store = core.store()?;
        *self = store.write_move(|db| self.extended(db, entries)).inspect_err(|error| {
            if error.is_storage_failure() {
                self.stopwatch.stop();
            }
        })?;
        let after = self.state.status();
        if after.over || after.score != score {
            store.checkpoint();
        }
        Ok(())
    }

    /// Writes the entries with all that follows from them, and returns the match they lead to.
    fn extended(&self, db: &Connection, entries: &[String]) -> Result<Self> {
        let Header { ref player, mode, id, started_at, .. } = self.header;
        let (mut state, before, now) = (self.state.duplicate(), self.state.status(), self.now());
        let mut entries = entries.to_vec();
        if !entries.is_empty() && now.unix_ms.abs_diff(before.dated.unwrap_or(started_at)) >= UNDATED_MS {
            entries.splice(..0, state.entries_for(Cause::Later(now.unix_ms), &self.context())?);
        }
        let refused = |entry| Error::unexpected(format!("{} refused its own step {entry}", mode.id()));
        entries.iter().try_for_each(|entry| state.apply(entry).map_err(|_| refused(entry)))?;
        let (after, own, revision) = (state.status(), state.result(), self.revision + entries.len() as u32);
        let stopwatch = match after.timer {
            None => Stopwatch::stopped_at(0),
            timer if timer == before.timer => self.stopwatch,
            Some(_) => Stopwatch::stopped_at(0).started(now),
        };
        let stored_as = matches::State::of(&after, true);
        logs::append(db, id, self.revision, &entries)?;
        // Leaving a match for a new one is not playing it.
        let played_at = (!after.abandoned).then_some(now.unix_ms);
        matches::update(db, id, stored_as, stopwatch.used_ms(), played_at, &own)?;
        if stored_as != matches::State::Live {
            matches::drop_snapshot(db, id)?;
        } else if revision / SNAPSHOT_EVERY != self.revision / SNAPSHOT_EVERY {
            matches::save_snapshot(db, id, revision, &state.snapshot()?)?;
        }
        if let Some((track, level)) = state.level().filter(|level| Some(level) != self.state.level().as_ref())
        {
            levels::raise(db, player.id, &track, level)?;
        }
        let ranking = if after.score != before.score || stored_as != matches::State::of(&before, true) {
            if let Some((table, score)) = after.table_row(mode.is_daily()).filter(|_| before.score.is_none())
            {
                scores::insert(db, id, player.id, table, score, now.unix_ms)?;
                if score.outcome.is_some() {
                    tallies::refresh(db, player.id, table)?;
                }
            }
            branches::settle(db, player.id, Some(id), player.core.catalogue)?;
            self.header.ranking(db, &after)?
        } else {
            let GameResult { is_repeat, try_number, .. } = self.ranking.result;
            Ranking { result: GameResult { is_repeat, try_number, ..own }, left_behind: None, ..self.ranking }
        };
        Ok(Self { header: self.header.clone(), state, revision, stopwatch, ranking })
    }

    fn now(&self) -> Moment {
        Moment::of(self.header.player.core.clock.as_ref())
    }

    fn context(&self) -> Context {
        Context { seed: self.header.seed, is_first: self.header.is_first, used_ms: self.stopwatch.used_ms() }
    }

    /// A paused match has none due, because the move would start the clock.
    pub fn computer_move(&self) -> Result<Search<Vec<String>>> {
        self.state.computer_move(&self.context()).filter(|_| !self.is_paused()).ok_or(Error::Stale)
    }

    pub fn autoplay(&self, in_a_hurry: bool) -> Result<Search<Vec<String>>> {
        self.may_be_helped().and_then(|()| self.state.autoplay(&self.context(), in_a_hurry))
    }

    pub fn advise(&self, question: &ModeQuestion) -> Result<Search<ModeAnswer>> {
        self.may_be_helped().and_then(|()| self.state.advise(question))
    }

    pub fn may_be_helped(&self) -> Result<()> {
        let costs = self.state.status().help_costs();
        if costs { Err(Error::WouldHelp { mode: self.mode().id() }) } else { Ok(()) }
    }

    pub fn state(&self) -> &dyn State {
        self.state.as_ref()
    }

    pub fn settings(&self) -> &ModeSettings {
        &self.header.settings
    }

    pub fn mode(&self) -> &'static Mode {
        self.header.mode
    }

    /// The match and the length of its log, for answers that arrive later.
    pub fn version(&self) -> (i64, u32) {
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
        self.state.status().timer.is_some() && !self.is_ticking()
    }

    pub fn view(&self, serial: u64) -> MatchView {
        let (status, paused, used_ms) = (self.state.status(), self.is_paused(), self.stopwatch.used_ms());
        MatchView {
            id: self.header.id,
            mode: self.mode().id(),
            serial,
            revision: self.revision,
            settings: self.header.settings.clone(),
            game: self.state.view(paused),
            clock: status.timer.map(|timer| ClockView { used_ms, limit_ms: timer.limit_ms, paused }),
            over: status.over,
            has_progress: status.has_progress,
            can_undo: status.can_undo,
            helped: status.helped,
            help_costs: status.help_costs(),
            computer_to_move: self.computer_move().is_ok(),
            is_first: self.header.is_first,
            table: status.table,
            ranking: self.ranking.clone(),
        }
    }
}

impl Header {
    fn ranking(&self, db: &Connection, MatchStatus { table, score, .. }: &MatchStatus) -> Result<Ranking> {
        let (profile, id) = (self.player.id, self.id);
        let placing = match table.as_ref().zip(*score) {
            Some((table, score)) if score.outcome.is_some() => tallies::placing(db, profile, table, id)?,
            Some(_) => scores::placing(db, id, None)?,
            None => None,
        };
        let best = table.as_ref().map_or(Ok(None), |table| scores::best(db, profile, table))?;
        Ok(Ranking { result: results::of(db, id)?, best, placing, left_behind: None })
    }
}
