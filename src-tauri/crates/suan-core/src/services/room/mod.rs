//! A run while pupils are at it. The teacher holds the [`Room`], and each pupil only a [`Seat`].

mod desk;
mod door;
mod seat;
mod writer;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::{Mutex, RwLock};
use rand::RngExt;

use self::desk::Desk;
pub(crate) use self::door::{Claim, DoorView};
pub(crate) use self::seat::{Seat, SeatView};
use self::writer::Writer;
use super::{Core, Player};
use crate::play::*;
use crate::store::classes::{self, Class};
use crate::store::runs::{self, DoorState, Run, SeatRow};

/// Tells a pupil's page that it should look again.
pub(crate) type Nudge = Arc<dyn Fn() + Send + Sync>;

/// Locks are taken in the order of the fields, with a desk's own just before the core's store.
pub(crate) struct Room {
    core: Arc<Core>,
    teacher: i64,
    pub run: Run,
    entry: &'static SetEntry,
    sheets: Vec<ItemSheet>,
    /// Read while a pupil acts, so that a round cannot end halfway through an answer.
    state: RwLock<RoomState>,
    /// By pupil.
    desks: Mutex<HashMap<i64, Arc<Mutex<Desk>>>>,
    /// How many wrong numbers each address may still try.
    guesses: Mutex<HashMap<IpAddr, Allowance>>,
    writer: Writer,
}

#[derive(Clone, Copy)]
struct RoomState {
    door: DoorState,
    round: Option<Round>,
    /// On the monotonic clock.
    round_began: i64,
    is_closed: bool,
}

/// What the teacher sees of the room itself.
#[derive(Serialize, TS)]
pub(crate) struct RoomStatus {
    pub number: u32,
    is_locked: bool,
    pub round: Option<Round>,
    left_ms: Option<u32>,
    /// Those who have taken their name, or were removed.
    pub seats: Vec<(i64, Presence)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Presence {
    Here,
    Away,
    Removed,
}

impl Room {
    /// A room that was left open has its number and its seats again.
    pub fn open(Player { core, id: teacher }: Player, run: i64) -> Result<Arc<Self>> {
        let db = core.store()?;
        let run = runs::by_id(&db, teacher, run)?;
        let (pupils, seats, marks) =
            (classes::pupils(&db, run.class)?, runs::seats(&db, run.id)?, runs::marks(&db, run.id)?);
        drop(db);
        let number = rand::rng().random_range(100_000..1_000_000);
        let door = run.door.unwrap_or(DoorState { number, port: 0, is_locked: false });
        // A round that was cut off goes on from its latest answer.
        let in_round = marks.iter().filter(|answer| run.round == Some(Round::Playing { item: answer.item }));
        let round_began =
            core.clock.monotonic_ms() - in_round.map(|answer| i64::from(answer.mark.ms)).max().unwrap_or(0);
        let room = Self {
            entry: core.catalogue.set_entry(&run.plan.game)?,
            sheets: core.catalogue.sheets(&run.plan)?,
            state: RwLock::new(RoomState { door, round: run.round, round_began, is_closed: false }),
            desks: Mutex::default(),
            guesses: Mutex::default(),
            writer: Writer::default(),
            core,
            teacher,
            run,
        };
        let mut seats = HashMap::<_, _>::from_iter(seats.into_iter().map(|seat| (seat.pupil, seat)));
        for pupil in &pupils {
            let mut desk = room.desk(pupil)?.lock_arc();
            if let Some(SeatRow { token, is_removed, .. }) = seats.remove(&pupil.id) {
                (desk.token, desk.is_removed) = (token, is_removed);
            }
        }
        Ok(room.into())
    }

    pub fn door(&self) -> DoorState {
        self.state.read().door
    }

    pub fn change_door(&self, change: impl FnOnce(&mut DoorState)) -> Result<()> {
        let mut state = self.state.write();
        let mut door = state.door;
        change(&mut door);
        self.core.store()?.write(|db| runs::set_door(db, self.run.id, Some(door)))?;
        state.door = door;
        Ok(())
    }

    /// Ends whatever has run out of time, so that the stored answers are up to date.
    pub fn status(&self) -> Result<RoomStatus> {
        let (state, mut seats) = (self.state.read(), Vec::new());
        let now = self.instant(&state);
        for desk in self.all_desks() {
            let mut desk = desk.lock();
            desk.catch_up(self, now)?;
            seats.extend(desk.presence().map(|presence| (desk.pupil.id, presence)));
        }
        let DoorState { number, is_locked, .. } = state.door;
        let left_ms =
            matches!(now.round, Some(Round::Playing { .. })).then(|| self.left_ms(now.round_ms)).flatten();
        Ok(RoomStatus { number, is_locked, round: now.round, left_ms, seats })
    }

    /// Moves a live run on from the round that the teacher sees, so that a second click does nothing.
    pub fn advance(&self, from: Round) -> Result<()> {
        self.status()?;
        let mut state = self.state.write();
        let round = match from {
            _ if self.instant(&state).round != Some(from) => return Ok(()),
            Round::Waiting => Round::Playing { item: 0 },
            Round::Playing { item } => Round::Shown { item },
            Round::Shown { item } if item + 1 < self.sheets.len() => Round::Playing { item: item + 1 },
            Round::Shown { .. } | Round::Done => Round::Done,
        };
        self.core.store()?.write(|db| runs::set_round(db, self.run.id, round))?;
        state.round = Some(round);
        if let Round::Playing { .. } = round {
            state.round_began = self.core.clock.monotonic_ms();
        }
        drop(state);
        self.all_desks().iter().for_each(|desk| desk.lock().nudge());
        Ok(())
    }

    /// Whoever has the name loses it, and their work stays. Unless it is `removed`, anyone may take it again.
    pub fn free(&self, pupil: i64, is_removed: bool) -> Result<()> {
        let state = self.state.read();
        let found = classes::pupil(&*self.core.store()?, self.run.class, pupil)?;
        self.desk(&found)?.lock().vacate(self, self.instant(&state), is_removed)?;
        self.forget_if_made_up(pupil)
    }

    /// A name that was typed and let go, with nothing played under it, is no pupil of the class.
    fn forget_if_made_up(&self, pupil: i64) -> Result<()> {
        let (class, mut desks) = (self.class()?, self.desks.lock());
        let is_in_use = desks
            .get(&pupil)
            .is_some_and(|desk| matches!(desk.lock().presence(), Some(Presence::Here | Presence::Away)));
        let mut store = self.core.store()?;
        if !class.has_roster && !is_in_use && !runs::has_answers(&store, pupil)? {
            store.write(|db| classes::remove_pupil(db, class.id, pupil))?;
            desks.remove(&pupil);
        }
        Ok(())
    }

    /// Stops every clock and turns everyone away. The stored door stays, for [`Self::forget_door`] to remove.
    pub fn close(&self) {
        let mut state = self.state.write();
        state.is_closed = true;
        for desk in self.all_desks() {
            // If it cannot be saved, the time as of the last action stands.
            desk.lock().stand_up(self, self.instant(&state)).ok();
        }
    }

    pub fn forget_door(&self) -> Result<()> {
        self.core.store()?.write(|db| runs::set_door(db, self.run.id, None))
    }

    fn class(&self) -> Result<Class> {
        classes::by_id(&*self.core.store()?, self.teacher, self.run.class)
    }

    fn desk(&self, pupil: &classes::Pupil) -> Result<Arc<Mutex<Desk>>> {
        let mut desks = self.desks.lock();
        if let Some(desk) = desks.get(&pupil.id) {
            return Ok(desk.clone());
        }
        let desk = Arc::new(Mutex::new(Desk::load(self, pupil.clone())?));
        Ok(desks.entry(pupil.id).or_insert(desk).clone())
    }

    fn all_desks(&self) -> Vec<Arc<Mutex<Desk>>> {
        self.desks.lock().values().cloned().collect()
    }

    fn left_ms(&self, used_ms: u32) -> Option<u32> {
        self.run.plan.seconds.map(|seconds| (seconds * 1_000).saturating_sub(used_ms))
    }

    fn instant(&self, state: &RoomState) -> Instant {
        let ms = self.core.clock.monotonic_ms();
        let round_ms = u32::try_from(ms - state.round_began).unwrap_or(u32::MAX);
        let round = match state.round {
            Some(Round::Playing { item }) if self.left_ms(round_ms) == Some(0) => Some(Round::Shown { item }),
            round => round,
        };
        Instant { ms, round, round_ms }
    }
}

/// One reading of the clock, and where it leaves a live run.
#[derive(Clone, Copy)]
struct Instant {
    ms: i64,
    round: Option<Round>,
    round_ms: u32,
}
