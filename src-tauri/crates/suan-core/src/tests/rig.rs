//! What every test of the core starts from.

use std::{
    ops::DerefMut,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, Ordering::Relaxed},
    },
};

use jiff::tz::{TimeZone, offset};
use parking_lot::Mutex;
use rand::{SeedableRng, rngs::StdRng};
use serde::Serialize;
use serde_json::{Value, json};
use tempfile::TempDir;

pub(super) use crate::{
    games::{
        CATALOGUE, inarow::error::InarowError, make24::error::Make24Error, twenty48::error::Twenty48Error,
    },
    model::*,
    play::challenge,
    services::{
        Core, Player,
        open_match::{Command, OpenMatch},
        progress::Suggestion,
        recovery::{self, Salvage},
        remove_password,
        transfer::Import,
    },
    session::{Door, Event, Host, ImportTarget, Purpose, RoomAddress, Server, Session},
    store::{
        Store,
        history::{self, PastGame},
    },
};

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

#[derive(Default)]
pub struct TestHost(Mutex<Vec<Event>>, pub Mutex<Option<Door>>);

impl Host for TestHost {
    fn send(&self, event: Event) {
        self.0.lock().push(event);
    }

    fn serve(&self, door: Door, _port: u16) -> Result<Box<dyn Server>> {
        *self.1.lock() = Some(door);
        Ok(Box::new(NoNetwork))
    }
}

struct NoNetwork;

impl Server for NoNetwork {
    fn port(&self) -> u16 {
        1
    }

    fn addresses(&self) -> Vec<RoomAddress> {
        Vec::new()
    }
}

/// A session with Mei logged in. Views are JSON, as the window gets them.
pub struct Rig {
    pub session: Session,
    pub host: Arc<TestHost>,
    pub clock: TestClock,
    pub folder: Arc<TempDir>,
    /// For exports.
    pub outside: TempDir,
}

pub fn as_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

impl Rig {
    pub fn new() -> Self {
        let rig = Self::empty();
        rig.session.register("Mei", "").unwrap();
        rig
    }

    /// With no profile yet.
    pub fn empty() -> Self {
        let (folder, clock) = (Arc::new(tempfile::tempdir().unwrap()), TestClock::default());
        let core = Core::new(folder.path().into(), clock.clone(), &CATALOGUE);
        let mut rig = Self::on(core, clock, folder);
        rig.reopen();
        rig
    }

    /// A second session on the same core, with nobody logged in.
    pub fn beside(&self) -> Self {
        Self::on(self.session.core.clone(), self.clock.clone(), self.folder.clone())
    }

    fn on(core: Arc<Core>, clock: TestClock, folder: Arc<TempDir>) -> Self {
        let host = Arc::new(TestHost::default());
        Self {
            session: Session::new(core, host.clone()),
            host,
            clock,
            folder,
            outside: tempfile::tempdir().unwrap(),
        }
    }

    /// Drops the core with no goodbye, and makes another that has not opened the database yet.
    pub fn move_to(&mut self, folder: &std::path::Path) {
        self.session =
            Session::new(Core::new(folder.into(), self.clock.clone(), &CATALOGUE), self.host.clone());
    }

    fn reopen(&mut self) {
        let core = Core::new(self.folder.path().into(), self.clock.clone(), &CATALOGUE);
        *core.seeds.lock() = StdRng::seed_from_u64(1);
        // Tests make thousands of moves, and none of them cuts the power.
        core.store().unwrap().pragma_update(None, "synchronous", "OFF").unwrap();
        self.session = Session::new(core, self.host.clone());
    }

    /// Closes the app, lets `meanwhile` at its files, and opens it with nobody logged in.
    pub fn restart_after(&mut self, meanwhile: impl FnOnce()) {
        self.move_to(self.folder.clone().path());
        meanwhile();
        self.reopen();
    }

    pub fn player(&self) -> Player {
        self.session.player().unwrap()
    }

    /// As the window sends it.
    pub fn request(&self, request: Value) -> Result<Value> {
        let reply = self.session.answer(serde_json::from_value(request).map_err(|_| Error::Malformed)?)?;
        Ok(serde_json::from_str(reply.get()).unwrap())
    }

    pub fn ask(&self, question: Value) -> Result<Value> {
        self.request(json!({ "advise": { "question": question } })).map(|mut answer| answer["value"].take())
    }

    pub fn review(&self, id: i64) -> Result<Value> {
        self.request(json!({ "open_review": { "id": id } }))
    }

    pub fn verdicts(&self) -> Value {
        as_json(self.session.judge_review().unwrap())
    }

    pub fn try_start(&self, mode: &str, settings: Value) -> Result<Value> {
        self.request(json!({ "start_match": { "mode": mode, "settings": settings } }))
    }

    pub fn now(&self) -> i64 {
        self.clock.unix_ms()
    }

    /// Leaves whatever is open, and finds all there is to find.
    pub fn collect_findings(&mut self) {
        self.session.leave_match().and(self.session.close_review()).unwrap();
        while self.session.collect_findings().unwrap().is_some() {}
    }

    /// As Home does.
    pub fn back_up(&mut self) -> Result<()> {
        self.session.core.back_up()?.map_or(Ok(()), Err)
    }

    /// With none of the repairs that a failure leads to.
    pub fn take_backup(&self) -> Result<()> {
        crate::store::backups::take(
            &self.folder.path().join("suan.sqlite3"),
            self.session.core.calendar().today(),
        )
    }

    pub fn history(&self, modes: &[&str], period: Period) -> Vec<PastGame> {
        let (profile, span) = (self.player().id, self.session.core.calendar().span(period));
        history::page(&self.db(), profile, modes, span, 0).unwrap().games
    }

    pub fn playing(mode: &str, settings: Value) -> Self {
        let mut rig = Self::new();
        rig.start(mode, settings);
        rig
    }

    pub fn start(&mut self, mode: &str, settings: Value) -> Value {
        self.try_start(mode, settings).unwrap()
    }

    /// Drops the app with no goodbye, as a crash would, and logs Mei in to a new one.
    pub fn crash(&mut self) {
        self.reopen();
        self.session.log_in("Mei", "").unwrap();
    }

    pub fn resume(&mut self, mode: &str) -> Value {
        as_json(self.session.continue_match(mode).unwrap())
    }

    pub fn send(&mut self, command: Command) -> Result<Value> {
        self.session.command(&command).map(as_json)
    }

    pub fn try_act(&mut self, action: Value) -> Result<Value> {
        self.send(Command::Act { action: ModeAction::seal(action) })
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
        as_json(self.session.view().unwrap())
    }

    pub fn game(&mut self) -> Value {
        self.view()["game"].take()
    }

    /// Lets time pass while the clock is driven, and collects its events.
    pub fn wait(&mut self, ms: i64) -> Vec<Value> {
        for _ in 0..ms / 100 {
            self.clock.advance(100);
            self.session.tick();
        }
        self.events()
    }

    pub fn events(&self) -> Vec<Value> {
        self.host.0.lock().drain(..).map(as_json).collect()
    }

    /// The core waits until this is dropped.
    pub fn db(&self) -> impl DerefMut<Target = Store> {
        self.session.core.store().unwrap()
    }

    pub fn sql(&self, statements: &str) {
        self.db().execute_batch(statements).unwrap();
    }

    pub fn chart(&self, topic: &str) -> crate::services::progress::Chart {
        self.player().progress().unwrap().charts.into_iter().find(|it| it.entry.topic == topic).unwrap()
    }

    pub fn count(&self, sql: &str) -> i64 {
        self.db().query_row(sql, [], |row| row.get(0)).unwrap()
    }

    pub fn points_in(&self, table: &str) -> Vec<i64> {
        self.player().high_scores(table, &Period::All).unwrap().rows.iter().map(|row| row.points).collect()
    }

    pub fn level(&mut self, track: &str) -> Option<u32> {
        let profile = self.player().id;
        crate::store::levels::of(&self.db(), profile).unwrap().get(track).copied()
    }

    /// Replaces the open match's log, to reach a position that chance would take long to give.
    pub fn rewrite_log(&mut self, entries: &[Value]) -> Value {
        let view = self.view();
        let id = view["id"].as_i64().unwrap();
        self.session.leave_match().unwrap();
        self.db().execute("DELETE FROM entries WHERE match_id = ?1", [id]).unwrap();
        let entries: Vec<String> = entries.iter().map(Value::to_string).collect();
        crate::store::logs::append(&self.db(), id, 0, &entries).unwrap();
        self.resume(view["mode"].as_str().unwrap())
    }
}
