//! Someone at a room's door, and then in a seat. It holds no profile, so it can answer only a pupil's requests.

use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Event, Host};
use crate::model::*;
use crate::services::room::{Claim, DoorView, Nudge, Room, Seat, SeatView};

/// Enough for a tablet that is handed round a table, and too few to take a class's names.
const MOST_SEATS_A_PAGE: usize = 8;

/// All that a server is given of a room.
#[derive(Clone)]
pub struct Door(pub(super) Arc<Room>);

pub struct Visitor {
    room: Arc<Room>,
    /// `None` at the teacher's own computer.
    address: Option<IpAddr>,
    nudge: Nudge,
    /// Held through each request, so that one pupil's actions never cross.
    state: Mutex<VisitorState>,
}

#[derive(Default)]
struct VisitorState {
    knows_number: bool,
    seats_taken: usize,
    seat: Option<Seat>,
}

#[derive(Debug, Serialize, TS)]
pub struct Seated {
    /// The page keeps it, to come back with.
    token: String,
    view: SeatView,
}

impl Door {
    pub fn admit(&self, address: IpAddr, host: Arc<dyn Host>) -> Visitor {
        Visitor::new(self.0.clone(), Some(address), host)
    }

    pub fn number(&self) -> u32 {
        self.0.door().number
    }
}

impl Visitor {
    pub(super) fn new(room: Arc<Room>, address: Option<IpAddr>, host: Arc<dyn Host>) -> Self {
        let state = Mutex::new(VisitorState { knows_number: address.is_none(), ..Default::default() });
        Self { room, address, nudge: Arc::new(move || host.send(Event::Seat)), state }
    }

    pub(crate) fn knock(&self, number: &str) -> Result<DoorView> {
        let mut state = self.state.lock();
        if let Some(address) = self.address.filter(|_| !state.knows_number) {
            self.room.check_number(address, number)?;
            state.knows_number = true;
        }
        self.room.door_view(self.address.is_none())
    }

    pub(crate) fn take_seat(&self, claim: &Claim) -> Result<Seated> {
        let mut state = self.state.lock();
        if !state.knows_number {
            return Err(Error::WrongRoomNumber);
        }
        if self.address.is_some() && state.seats_taken >= MOST_SEATS_A_PAGE {
            return Err(Error::TooManyNames);
        }
        let (seat, token) = self.room.seat(claim, self.address.is_none(), self.nudge.clone())?;
        state.seats_taken += 1;
        state.seat.insert(seat).view().map(|view| Seated { token, view })
    }

    pub(crate) fn return_to_seat(&self, token: &str) -> Result<SeatView> {
        let mut state = self.state.lock();
        state.seat.insert(self.room.seat_again(token, self.nudge.clone())?).view()
    }

    pub(crate) fn leave_seat(&self) -> Result<()> {
        self.state.lock().seat.take().map_or(Ok(()), Seat::leave)
    }

    pub(crate) fn seat_view(&self) -> Result<SeatView> {
        self.seated(Seat::view)
    }

    pub(crate) fn seat_begin(&self, &item: &usize) -> Result<SeatView> {
        self.seated(|seat| seat.begin(item))
    }

    pub(crate) fn seat_act(&self, &item: &usize, action: &SetAction) -> Result<SeatView> {
        self.seated(|seat| seat.act(item, action))
    }

    pub(crate) fn seat_give_up(&self, &item: &usize) -> Result<SeatView> {
        self.seated(|seat| seat.give_up(item))
    }

    fn seated(&self, request: impl FnOnce(&Seat) -> Result<SeatView>) -> Result<SeatView> {
        request(self.state.lock().seat.as_ref().ok_or(Error::SeatLost)?)
    }
}
