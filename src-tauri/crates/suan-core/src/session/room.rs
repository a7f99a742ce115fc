//! The room that the teacher has open.

use std::collections::HashMap;
use std::sync::Arc;

use super::visitor::{Door, Visitor};
use super::{RoomAddress, Server, Session, SessionState};
use crate::model::*;
use crate::services::report::Report;
use crate::services::room::{Presence, Room, RoomStatus};

pub(super) struct OpenRoom {
    room: Arc<Room>,
    /// `None` while pupils only take turns at this computer.
    server: Option<Box<dyn Server>>,
    /// Whoever sits at this computer.
    local: Arc<Visitor>,
}

/// Before the server goes, so that the pupils' pages are told.
impl Drop for OpenRoom {
    fn drop(&mut self) {
        self.room.close();
    }
}

#[derive(Serialize, TS)]
pub struct RunView {
    #[serde(flatten)]
    pub(crate) report: Report,
    /// While its room is open to the network.
    pub(crate) room: Option<ServedRoom>,
}

#[derive(Serialize, TS)]
pub(crate) struct ServedRoom {
    #[serde(flatten)]
    pub status: RoomStatus,
    /// The likeliest first. There are none without a network.
    pub addresses: Vec<RoomAddress>,
}

impl SessionState {
    fn served(&self) -> Option<&OpenRoom> {
        self.room.as_ref().filter(|open| open.server.is_some())
    }

    /// Puts away the room of the runs that `concerns` picks, or refuses if pupils can reach it.
    pub(super) fn make_way(&mut self, concerns: impl Fn(&Room) -> bool) -> Result<()> {
        if self.served().is_some_and(|open| concerns(&open.room)) {
            return Err(Error::RoomOpen);
        }
        self.room.take_if(|open| concerns(&open.room));
        Ok(())
    }
}

impl Session {
    /// Lets pupils take turns at this computer. Nothing listens.
    pub(crate) fn open_turns(&self, &run: &i64) -> Result<()> {
        self.with_room(run, |_| Ok(()))
    }

    /// Serves the room to the local network.
    pub(crate) fn open_room(&self, &run: &i64) -> Result<()> {
        self.with_room(run, |OpenRoom { room, server, .. }| {
            if server.is_none() {
                let new = self.host.serve(Door(room.clone()), room.door().port)?;
                room.change_door(|door| door.port = new.port())?;
                *server = Some(new);
            }
            Ok(())
        })
    }

    fn with_room(&self, run: i64, then: impl FnOnce(&mut OpenRoom) -> Result<()>) -> Result<()> {
        let mut state = self.state.lock();
        let player = state.player()?;
        state.make_way(|room| room.run.id != run)?;
        let open = match state.room.take() {
            Some(open) => open,
            None => {
                let room = Room::open(player, run)?;
                OpenRoom {
                    local: Visitor::new(room.clone(), None, self.host.clone()).into(),
                    room,
                    server: None,
                }
            }
        };
        then(state.room.insert(open))
    }

    /// The run whose room is open to the network.
    pub(crate) fn served_run(&self) -> Result<Option<i64>> {
        let state = self.state.lock();
        state.player().map(|_| state.served().map(|open| open.room.run.id))
    }

    pub(crate) fn close_room(&self) -> Result<()> {
        let mut state = self.state.lock();
        let room = state.player().map(|_| state.room.take().map(|open| open.room.clone()))?;
        room.map_or(Ok(()), |room| room.forget_door())
    }

    pub(crate) fn run_view(&self, &run: &i64) -> Result<RunView> {
        let state = self.state.lock();
        let (player, open) = (state.player()?, state.room.as_ref().filter(|open| open.room.run.id == run));
        let addresses = open.and_then(|open| open.server.as_ref()).map(|server| server.addresses());
        let room = open.map(|open| open.room.clone());
        drop(state);
        let status = room.map(|room| room.status()).transpose()?;
        let seats = HashMap::<_, _>::from_iter(status.iter().flat_map(|status| status.seats.iter().copied()));
        let is_removed = |pupil| seats.get(&pupil) == Some(&Presence::Removed);
        let report = player.run_report(run)?.with_leaders(is_removed);
        Ok(RunView {
            report,
            room: status.zip(addresses).map(|(status, addresses)| ServedRoom { status, addresses }),
        })
    }

    pub(crate) fn lock_room(&self, &is_locked: &bool) -> Result<()> {
        self.served_room()?.change_door(|door| door.is_locked = is_locked)
    }

    pub(crate) fn advance_round(&self, &from: &Round) -> Result<()> {
        self.served_room()?.advance(from)
    }

    pub(crate) fn free_name(&self, &pupil: &i64, &is_removed: &bool) -> Result<()> {
        self.served_room()?.free(pupil, is_removed)
    }

    fn served_room(&self) -> Result<Arc<Room>> {
        let state = self.state.lock();
        state.player().and(state.served().map(|open| open.room.clone()).ok_or(Error::RoomClosed))
    }

    pub(super) fn local_visitor(&self) -> Result<Arc<Visitor>> {
        let state = self.state.lock();
        state.player().and(state.room.as_ref().map(|open| open.local.clone()).ok_or(Error::RoomClosed))
    }
}
