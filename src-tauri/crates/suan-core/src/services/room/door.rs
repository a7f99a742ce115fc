//! The way into a room: its number, and then a name.

use std::net::IpAddr;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::{Nudge, Room, Seat};
use crate::play::*;
use crate::store::classes::{self, Pupil};

/// For each address: enough for a class that mistypes behind one router, and then one every two seconds.
const WRONG_NUMBERS: Allowance = Allowance::new(40, 2_000);

#[derive(Debug, Serialize, TS)]
pub struct DoorView {
    class: String,
    set: String,
    #[ts(type = "GameId")]
    game: String,
    /// The class has no roster.
    may_type: bool,
    names: Vec<DoorName>,
}

#[derive(Debug, Serialize, TS)]
struct DoorName {
    #[serde(flatten)]
    pupil: Pupil,
    is_taken: bool,
}

/// Who a visitor says they are.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "SeatClaim")]
pub enum Claim {
    Listed { pupil: i64 },
    Typed { name: String },
}

impl Room {
    /// While an address must wait, a right number is refused too, or waiting would not slow a guesser.
    pub fn check_number(&self, address: IpAddr, typed: &str) -> Result<()> {
        let digits: String = typed.nfkc().filter(|c| !c.is_whitespace() && *c != '-').collect();
        let (number, now, mut guesses) =
            (self.door().number, self.core.clock.monotonic_ms(), self.guesses.lock());
        match guesses.get(&address).map_or(0, |allowance| allowance.wait_ms(now)) {
            0 if digits == number.to_string() => Ok(()),
            0 => {
                guesses.entry(address).or_insert(WRONG_NUMBERS).spend(now);
                Err(Error::WrongRoomNumber)
            }
            ms => Err(Error::TooManyGuesses { seconds: ms.div_ceil(1_000) }),
        }
    }

    /// At the teacher's own computer, she sees who sits down, so no name is taken and the lock does not count.
    pub fn door_view(&self, is_local: bool) -> Result<DoorView> {
        self.check_open(is_local)?;
        let (class, pupils) = (self.class()?, classes::pupils(&*self.core.store()?, self.run.class)?);
        let desks = self.desks.lock().clone();
        let name = |pupil: Pupil| {
            let desk = desks.get(&pupil.id).map(|desk| desk.lock());
            let is_done = |marks: &[Option<ItemMark>]| {
                marks.iter().all(|it| it.is_some_and(|it| it.outcome != ItemOutcome::Open))
            };
            let is_taken = desk
                .as_ref()
                .is_some_and(|desk| if is_local { is_done(&desk.marks) } else { !desk.token.is_empty() });
            desk.is_none_or(|desk| !desk.is_removed).then_some(DoorName { pupil, is_taken })
        };
        let (set, game, names) = (
            self.run.name.clone(),
            self.run.plan.game.clone(),
            pupils.into_iter().filter_map(name).collect(),
        );
        Ok(DoorView { class: class.name, set, game, may_type: !class.has_roster, names })
    }

    /// With the token that leads back to the seat.
    pub fn seat(self: &Arc<Self>, claim: &Claim, is_local: bool, nudge: Nudge) -> Result<(Seat, String)> {
        self.check_open(is_local)?;
        let state = self.state.read();
        let desk = self.desk(&self.claimed(claim)?)?;
        let mut held = desk.lock();
        match (held.is_removed, is_local || held.token.is_empty()) {
            (true, _) => return Err(Error::PupilRemoved),
            (_, false) => return Err(Error::SeatTaken),
            _ if is_local => {}
            _ => held.set_token(self, format!("{:032x}", rand::random::<u128>()), false)?,
        }
        held.sit_down(self, self.instant(&state), nudge)?;
        Ok((Seat::new(self.clone(), desk.clone(), held.sitting), held.token.clone()))
    }

    /// It needs no number, and passes the lock. Another page that has the seat loses it.
    pub fn seat_again(self: &Arc<Self>, token: &str, nudge: Nudge) -> Result<Seat> {
        self.check_open(true)?;
        let state = self.state.read();
        let mut desks = self.all_desks().into_iter().map(|desk| (desk.lock_arc(), desk));
        let (mut held, desk) =
            desks.find(|(held, _)| !token.is_empty() && held.token == token).ok_or(Error::SeatLost)?;
        held.sit_down(self, self.instant(&state), nudge)?;
        Ok(Seat::new(self.clone(), desk.clone(), held.sitting))
    }

    fn check_open(&self, passes_lock: bool) -> Result<()> {
        match *self.state.read() {
            state if state.is_closed => Err(Error::RoomClosed),
            state if state.door.is_locked && !passes_lock => Err(Error::RoomLocked),
            _ => Ok(()),
        }
    }

    /// A name that is typed again is the same pupil, who is then followed from set to set.
    fn claimed(&self, claim: &Claim) -> Result<Pupil> {
        let class = self.class()?;
        let mut store = self.core.store()?;
        let name = match claim {
            &Claim::Listed { pupil } => return classes::pupil(&store, class.id, pupil),
            Claim::Typed { .. } if class.has_roster => return Err(Error::Unsupported),
            Claim::Typed { name } => Name::parse(name)?,
        };
        let pupils = classes::pupils(&store, class.id)?;
        match pupils.iter().find(|pupil| name.is_same_as(&pupil.name)) {
            Some(known) => Ok(known.clone()),
            None if pupils.len() >= MOST_PUPILS => Err(Error::TooManyPupils { limit: MOST_PUPILS }),
            None => {
                let id = store.write_move(|db| {
                    classes::add_pupil(db, class.id, classes::new_origin(), name.as_str())
                })?;
                Ok(Pupil { id, name: name.as_str().into() })
            }
        }
    }
}
