use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
};

use jiff::tz::{TimeZone, offset};
use rand::{SeedableRng, rngs::StdRng};
use rusqlite::Connection;
use serde::Serialize;
use serde_json::{Value, json};
use tempfile::TempDir;

pub(super) use crate::calendar::DAY_MS;
use crate::{App, Clock, ClockEvent, Command, Period, Result, store::history::PastGame};

/// For work that nobody cancels.
pub static GO_ON: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Default)]
pub struct TestClock {
    monotonic: Arc<AtomicI64>,
    wall: Arc<AtomicI64>,
    zone_hours: Arc<AtomicI64>,
}

impl TestClock {
    pub fn advance(&self, ms: i64) {
        self.monotonic.fetch_add(ms, Relaxed);
        self.move_wall_clock(ms);
    }

    pub fn set_zone(&self, hours_east: i64) {
        self.zone_hours.store(hours_east, Relaxed);
    }

    pub fn move_wall_clock(&self, ms: i64) {
        self.wall.fetch_add(ms, Relaxed);
    }
}

impl Clock for TestClock {
    fn monotonic_ms(&self) -> i64 {
        self.monotonic.load(Relaxed)
    }

    fn unix_ms(&self) -> i64 {
        self.wall.load(Relaxed)
    }

    fn time_zone(&self) -> TimeZone {
        TimeZone::fixed(offset(self.zone_hours.load(Relaxed) as i8))
    }
}

/// An app with Mei logged in. Views are JSON, as the window gets them.
pub struct Rig {
    pub app: App,
    pub clock: TestClock,
    pub folder: TempDir,
    /// For exports.
    pub outside: TempDir,
}

pub fn as_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

fn open(folder: &TempDir, clock: &TestClock) -> App {
    let mut app = App::open(folder.path(), clock.clone()).unwrap();
    app.seeds = StdRng::seed_from_u64(1);
    // Tests make thousands of moves, and none of them cuts the power.
    app.store.read().pragma_update(None, "synchronous", "OFF").unwrap();
    app
}

impl Rig {
    pub fn new() -> Self {
        let mut rig = Self::empty();
        rig.app.register("Mei", "").unwrap();
        rig
    }

    /// With no profile yet.
    pub fn empty() -> Self {
        let (folder, clock) = (tempfile::tempdir().unwrap(), TestClock::default());
        Self { app: open(&folder, &clock), clock, folder, outside: tempfile::tempdir().unwrap() }
    }

    /// Closes the app, lets `meanwhile` at its files, and opens it with nobody logged in.
    pub fn restart_after(&mut self, meanwhile: impl FnOnce()) {
        self.app = open(&self.outside, &self.clock);
        meanwhile();
        self.app = open(&self.folder, &self.clock);
    }

    pub fn now(&self) -> i64 {
        self.clock.unix_ms()
    }

    /// Leaves whatever is open, and learns all there is to learn.
    pub fn study(&mut self) {
        self.app.leave_match();
        self.app.close_review();
        while let Some(studying) = self.app.start_studying().unwrap() {
            self.app.finish_studying(studying.run()).unwrap();
        }
    }

    /// As Home does.
    pub fn back_up(&mut self) -> Result<()> {
        let mut due = self.app.due_backup();
        while let Some(backup) = due {
            due = self.app.finish_backup(backup.take());
        }
        self.app.backup_failure().map_or(Ok(()), Err)
    }

    pub fn history(&self, kinds: &[&str], period: Period) -> Vec<PastGame> {
        self.app
            .past_games(&Vec::from_iter(kinds.iter().map(ToString::to_string)), &period, &0)
            .unwrap()
            .games
    }

    pub fn playing(kind: &str, settings: Value) -> Self {
        let mut rig = Self::new();
        rig.start(kind, settings);
        rig
    }

    pub fn start(&mut self, kind: &str, settings: Value) -> Value {
        as_json(self.app.start_match(kind, &settings).unwrap())
    }

    /// Drops the app with no goodbye, as a crash would, and logs Mei in to a new one.
    pub fn crash(&mut self) {
        self.app = open(&self.folder, &self.clock);
        self.app.log_in("Mei", "").unwrap();
    }

    pub fn resume(&mut self, kind: &str) -> Value {
        as_json(self.app.continue_match(kind).unwrap())
    }

    pub fn send(&mut self, command: Command) -> Result<Value> {
        self.app.command(&command).map(as_json)
    }

    pub fn try_act(&mut self, action: Value) -> Result<Value> {
        self.send(Command::Act { action })
    }

    /// Answers with the game's own view.
    pub fn act(&mut self, action: Value) -> Value {
        self.try_act(action).unwrap()["game"].take()
    }

    /// An action that has only a name.
    pub fn press(&mut self, action: &str) -> Value {
        self.act(json!({ "type": action }))
    }

    pub fn undo(&mut self) -> Result<Value> {
        self.send(Command::Undo { accepted: true })
    }

    pub fn view(&mut self) -> Value {
        as_json(self.app.view().unwrap())
    }

    pub fn game(&mut self) -> Value {
        self.view()["game"].take()
    }

    /// Lets time pass while the clock is driven, and collects its events.
    pub fn wait(&mut self, ms: i64) -> Vec<ClockEvent> {
        let tick = |_| {
            self.clock.advance(100);
            self.app.tick()
        };
        (0..ms / 100).filter_map(tick).collect()
    }

    pub fn db(&self) -> &Connection {
        self.app.store.read()
    }

    pub fn count(&self, sql: &str) -> i64 {
        self.db().query_row(sql, [], |row| row.get(0)).unwrap()
    }

    pub fn points_in(&self, table: &str) -> Vec<i64> {
        self.app.high_scores(table, &Period::All).unwrap().rows.iter().map(|row| row.points).collect()
    }

    pub fn level(&mut self, track: &str) -> Option<u32> {
        self.app.home().unwrap().levels.get(track).copied()
    }

    /// Replaces the open match's log, to reach a position that chance would take long to give.
    pub fn rewrite_log(&mut self, entries: &[Value]) -> Value {
        let view = self.view();
        let id = view["id"].as_i64().unwrap();
        self.app.leave_match();
        self.db().execute("DELETE FROM entries WHERE match_id = ?1", [id]).unwrap();
        let entries: Vec<String> = entries.iter().map(Value::to_string).collect();
        crate::store::logs::append(self.db(), id, 0, &entries).unwrap();
        self.resume(view["kind"].as_str().unwrap())
    }
}
