//! One pupil's place in a run: the item that they are at, and its clock. It changes only after the change is on disk.

use super::{Instant, Nudge, Presence, Room};
use crate::play::*;
use crate::store::classes::Pupil;
use crate::store::runs::{self, Answer, SeatRow};

/// In a live round a right answer earns this, and up to as much again for speed.
const LIVE_POINTS: u64 = 500;
/// An answer that takes this long earns half of what speed can.
const HALF_BONUS_MS: u64 = 15_000;

pub(super) struct Desk {
    pub pupil: Pupil,
    /// Empty while the name is free.
    pub token: String,
    pub is_removed: bool,
    /// Rises whenever someone sits down or stands up, which ends the seat before.
    pub sitting: u64,
    sitter: Option<Nudge>,
    /// By item.
    pub marks: Vec<Option<ItemMark>>,
    pub current: Option<Current>,
}

pub(super) struct Current {
    pub item: usize,
    pub task: Box<dyn OpenTask>,
    pub mark: ItemMark,
    /// When `mark.ms` was read, while the pupil's own clock runs. It stops when they are away.
    since: Option<i64>,
}

impl Current {
    pub fn is_open(&self) -> bool {
        self.mark.outcome == ItemOutcome::Open
    }

    pub fn used_ms(&self, room: &Room, now: Instant) -> u32 {
        let own = || {
            self.mark
                .ms
                .saturating_add(self.since.map_or(0, |since| (now.ms - since).try_into().unwrap_or(u32::MAX)))
        };
        let limit = room.run.plan.seconds.map_or(u32::MAX, |seconds| seconds * 1_000);
        if now.round.is_some() { now.round_ms } else { own() }.min(limit)
    }
}

impl Desk {
    pub fn load(room: &Room, pupil: Pupil) -> Result<Self> {
        let items = &room.run.plan.items;
        let mut answers = runs::answers_of(&*room.core.store()?, room.run.id, pupil.id)?;
        answers.retain(|answer| answer.item < items.len());
        let mut marks = vec![None; items.len()];
        answers.iter().for_each(|answer| marks[answer.item] = Some(answer.mark));
        let resume = |Answer { item, mark, steps, .. }| {
            // Steps that cannot be read cost the pupil the cards that they had merged, and nothing more.
            let task = (room.entry.resume)(&items[item], &steps)
                .or_else(|_| (room.entry.resume)(&items[item], NO_STEPS));
            task.map(|task| Current { item, task, mark, since: None })
        };
        let current = answers.pop().map(resume).transpose()?;
        Ok(Self { pupil, token: String::new(), is_removed: false, sitting: 0, sitter: None, marks, current })
    }

    pub fn presence(&self) -> Option<Presence> {
        match self.sitter {
            _ if self.is_removed => Some(Presence::Removed),
            Some(_) => Some(Presence::Here),
            None => (!self.token.is_empty()).then_some(Presence::Away),
        }
    }

    pub fn nudge(&self) {
        self.sitter.iter().for_each(|nudge| nudge());
    }

    pub fn sit_down(&mut self, room: &Room, now: Instant, nudge: Nudge) -> Result<()> {
        self.stand_up(room, now)?;
        self.sitter = Some(nudge);
        self.current.iter_mut().for_each(|current| current.since = Some(now.ms));
        Ok(())
    }

    pub fn stand_up(&mut self, room: &Room, now: Instant) -> Result<()> {
        self.sitting += 1;
        let Some(nudge) = self.sitter.take() else { return Ok(()) };
        nudge();
        let saved = match self.current.take_if(|current| current.is_open() && now.round.is_none()) {
            Some(open) => self.keep(room, now, open, None),
            None => Ok(()),
        };
        self.current.iter_mut().for_each(|current| current.since = None);
        saved
    }

    pub fn set_token(&mut self, room: &Room, token: String, is_removed: bool) -> Result<()> {
        let row = SeatRow { pupil: self.pupil.id, token, is_removed };
        room.core.store()?.write_move(|db| runs::put_seat(db, room.run.id, &row))?;
        (self.token, self.is_removed) = (row.token, is_removed);
        Ok(())
    }

    pub fn vacate(&mut self, room: &Room, now: Instant, is_removed: bool) -> Result<()> {
        self.set_token(room, String::new(), is_removed).and_then(|()| self.stand_up(room, now))
    }

    /// Ends an item whose time or round is over, and in a live run deals the round's item to a pupil who is here.
    pub fn catch_up(&mut self, room: &Room, now: Instant) -> Result<()> {
        let is_over = |current: &mut Current| match now.round {
            _ if !current.is_open() => false,
            Some(round) => round != Round::Playing { item: current.item },
            None => room.left_ms(current.used_ms(room, now)) == Some(0),
        };
        if self.current.as_mut().is_some_and(is_over) {
            self.give_up(room, now)?;
        }
        match now.round {
            Some(Round::Playing { item }) if self.sitter.is_some() && self.marks[item].is_none() => {
                self.begin(room, now, item)
            }
            _ => Ok(()),
        }
    }

    pub fn begin(&mut self, room: &Room, now: Instant, item: usize) -> Result<()> {
        let task = (room.entry.resume)(room.run.plan.items.get(item).ok_or(Error::IllegalAction)?, NO_STEPS)?;
        let new = Current {
            item,
            task,
            mark: ItemMark { outcome: ItemOutcome::Open, ms: 0, points: 0 },
            since: Some(now.ms),
        };
        self.save(room, new)
    }

    pub fn act(&mut self, room: &Room, now: Instant, task: Box<dyn OpenTask>) -> Result<()> {
        let current = self.current.as_ref().ok_or(Error::IllegalAction)?;
        let (item, ms) = (current.item, current.used_ms(room, now));
        self.save(
            room,
            Current { item, mark: mark(task.as_ref(), task.outcome(), ms, now), task, since: Some(now.ms) },
        )
    }

    pub fn give_up(&mut self, room: &Room, now: Instant) -> Result<()> {
        let open = self.current.take_if(|current| current.is_open()).ok_or(Error::IllegalAction)?;
        let outcome = if open.task.score().is_some() { ItemOutcome::Played } else { ItemOutcome::Missed };
        self.keep(room, now, open, Some(outcome))
    }

    /// Saves the time of an item that was taken off the desk, and puts it back whether or not that succeeds.
    fn keep(
        &mut self,
        room: &Room,
        now: Instant,
        mut current: Current,
        outcome: Option<ItemOutcome>,
    ) -> Result<()> {
        let mark = mark(
            current.task.as_ref(),
            outcome.unwrap_or(ItemOutcome::Open),
            current.used_ms(room, now),
            now,
        );
        let saved = self.write(room, current.item, current.task.as_ref(), mark);
        if saved.is_ok() {
            (current.mark, current.since) = (mark, Some(now.ms));
        }
        self.current = Some(current);
        saved
    }

    fn save(&mut self, room: &Room, new: Current) -> Result<()> {
        self.write(room, new.item, new.task.as_ref(), new.mark).map(|()| self.current = Some(new))
    }

    fn write(&mut self, room: &Room, item: usize, task: &dyn OpenTask, mark: ItemMark) -> Result<()> {
        let answer = Answer { pupil: self.pupil.id, item, mark, steps: task.steps() };
        room.writer.save(&room.core, room.run.id, answer).map(|()| self.marks[item] = Some(mark))
    }
}

fn mark(task: &dyn OpenTask, outcome: ItemOutcome, ms: u32, now: Instant) -> ItemMark {
    let for_speed = || (LIVE_POINTS + LIVE_POINTS * HALF_BONUS_MS / (HALF_BONUS_MS + u64::from(ms))) as u32;
    let earned = match outcome {
        ItemOutcome::Solved if now.round.is_some() => for_speed(),
        outcome => (outcome == ItemOutcome::Solved).into(),
    };
    ItemMark { outcome, ms, points: task.score().unwrap_or(earned) }
}
