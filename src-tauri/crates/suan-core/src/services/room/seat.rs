//! All that a pupil can do: play this room's set, as this pupil.

use std::sync::Arc;

use parking_lot::Mutex;

use super::desk::Desk;
use super::{Instant, Room};
use crate::play::*;

pub(crate) struct Seat {
    room: Arc<Room>,
    desk: Arc<Mutex<Desk>>,
    sitting: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SeatPhase {
    Waiting,
    Playing,
    /// The item is over for this pupil.
    Between,
    Done,
}

/// It holds the item in hand and no later one, and its solution only once that is over for everyone who shares it.
#[derive(Debug, Serialize, TS)]
pub struct SeatView {
    name: String,
    set: String,
    #[ts(type = "GameId")]
    game: String,
    is_live: bool,
    phase: SeatPhase,
    item: usize,
    /// How each item has gone so far.
    outcomes: Vec<Option<ItemOutcome>>,
    points: u32,
    /// For each item.
    seconds: Option<u32>,
    left_ms: Option<u32>,
    mark: Option<ItemMark>,
    task: Option<SetTask>,
    solution: Option<ItemSheet>,
}

impl Seat {
    pub(super) fn new(room: Arc<Room>, desk: Arc<Mutex<Desk>>, sitting: u64) -> Self {
        Self { room, desk, sitting }
    }

    pub fn view(&self) -> Result<SeatView> {
        self.at_desk(|_, _| Ok(()))
    }

    /// Each of these names its item, so that what was meant for one never lands on the next.
    pub fn act(&self, item: usize, action: &SetAction) -> Result<SeatView> {
        // Decided away from the desk, because a reply may take a search, and the teacher must not wait for it.
        let mut before = None;
        let view = self.at_desk(|desk, _| {
            let open = desk.current.as_ref().filter(|current| current.item == item && current.is_open());
            before = open.map(|current| current.task.duplicate());
            Ok(())
        })?;
        let Some(task) = before.map(|task| task.after(action)).transpose()?.flatten() else {
            return Ok(view);
        };
        self.at_desk(|desk, now| if is_open(desk, item) { desk.act(&self.room, now, task) } else { Ok(()) })
    }

    pub fn give_up(&self, item: usize) -> Result<SeatView> {
        self.at_desk(|desk, now| if is_open(desk, item) { desk.give_up(&self.room, now) } else { Ok(()) })
    }

    /// At the pupil's own pace.
    pub fn begin(&self, item: usize) -> Result<SeatView> {
        self.at_desk(|desk, now| {
            let is_next =
                desk.current.as_ref().map_or(item == 0, |last| !last.is_open() && last.item + 1 == item);
            if is_next && now.round.is_none() { desk.begin(&self.room, now, item) } else { Ok(()) }
        })
    }

    /// A name that was picked by mistake is free again, until something has been played under it.
    pub fn leave(self) -> Result<()> {
        self.at_desk(|desk, _| match desk.current {
            None if !desk.token.is_empty() => desk.set_token(&self.room, String::new(), false),
            _ => Ok(()),
        })?;
        let (room, pupil) = (self.room.clone(), self.desk.lock().pupil.id);
        drop(self);
        room.forget_if_made_up(pupil)
    }

    fn at_desk(&self, change: impl FnOnce(&mut Desk, Instant) -> Result<()>) -> Result<SeatView> {
        let (room, state) = (&self.room, self.room.state.read());
        let (mut desk, now) = (self.desk.lock(), room.instant(&state));
        match desk.sitting == self.sitting {
            _ if state.is_closed => Err(Error::RoomClosed),
            false if desk.is_removed => Err(Error::PupilRemoved),
            false => Err(Error::SeatLost),
            true => {
                desk.catch_up(room, now)?;
                change(&mut desk, now).map(|()| view(room, &desk, now))
            }
        }
    }
}

/// The pupil's clock stops while they are away.
impl Drop for Seat {
    fn drop(&mut self) {
        let state = self.room.state.read();
        let mut desk = self.desk.lock();
        if desk.sitting == self.sitting {
            desk.stand_up(&self.room, self.room.instant(&state)).ok();
        }
    }
}

fn is_open(desk: &Desk, item: usize) -> bool {
    desk.current.as_ref().is_some_and(|current| current.item == item && current.is_open())
}

fn view(room: &Room, desk: &Desk, now: Instant) -> SeatView {
    let (last, own) = (room.sheets.len() - 1, desk.current.as_ref());
    let (item, phase, is_shown) = match (now.round, own) {
        (Some(Round::Waiting), _) | (None, None) => (0, SeatPhase::Waiting, false),
        (Some(Round::Playing { item }), _) if is_open(desk, item) => (item, SeatPhase::Playing, false),
        (Some(Round::Playing { item }), _) => (item, SeatPhase::Between, false),
        (Some(Round::Shown { item }), _) => (item, SeatPhase::Between, true),
        (Some(Round::Done), _) => (last, SeatPhase::Done, true),
        (None, Some(own)) if own.is_open() => (own.item, SeatPhase::Playing, false),
        (None, Some(own)) => {
            (own.item, if own.item == last { SeatPhase::Done } else { SeatPhase::Between }, true)
        }
    };
    let current = own.filter(|own| own.item == item && phase != SeatPhase::Waiting);
    SeatView {
        name: desk.pupil.name.clone(),
        set: room.run.name.clone(),
        game: room.run.plan.game.clone(),
        is_live: now.round.is_some(),
        phase,
        item,
        outcomes: desk.marks.iter().map(|mark| mark.map(|mark| mark.outcome)).collect(),
        points: desk.marks.iter().flatten().fold(0, |sum, mark| sum.saturating_add(mark.points)),
        seconds: room.run.plan.seconds,
        left_ms: current.filter(|_| !is_shown).and_then(|current| room.left_ms(current.used_ms(room, now))),
        mark: current.map(|current| current.mark),
        task: current.map(|current| current.task.view()),
        solution: room.sheets.get(item).filter(|_| is_shown).cloned(),
    }
}
