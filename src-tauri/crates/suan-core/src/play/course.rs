//! A game's course: its lessons and levels in the order of learning, and how far a profile has come.

use std::ops::RangeInclusive;

use super::*;

/// The lesson that lets a player skip the chapters that they know. Its level is how many they passed.
pub(crate) const CHECK: &str = "check";

pub(crate) struct Course {
    /// The mode that runs its lessons.
    pub mode: &'static str,
    pub stops: Vec<Stop>,
}

pub(crate) struct Stop {
    /// From 1.
    pub chapter: u32,
    pub kind: StopKind,
}

pub(crate) enum StopKind {
    Lesson {
        id: &'static str,
        picture: LessonPicture,
    },
    /// Of a mode that is a path.
    Levels {
        mode: &'static str,
        levels: RangeInclusive<usize>,
    },
}

/// Where a profile's stars for a lesson are kept.
pub(crate) fn lesson_track(mode: &str, lesson: &str) -> String {
    format!("{mode}.{lesson}")
}

/// How many chapters of a course its check has let a profile skip. `None` if it was never taken.
pub(crate) fn chapters_passed(mode: &str, levels: &Levels) -> Option<u32> {
    levels.get(&lesson_track(mode, CHECK)).copied()
}

impl Course {
    pub fn tracks(&self, stop: &Stop) -> Vec<String> {
        match &stop.kind {
            StopKind::Lesson { id, .. } => vec![lesson_track(self.mode, id)],
            StopKind::Levels { mode, levels } => {
                levels.clone().map(|level| PathLevel { level }.track(mode)).collect()
            }
        }
    }

    pub fn is_done(&self, stop: &Stop, levels: &Levels) -> bool {
        self.tracks(stop).iter().all(|track| levels.contains_key(track))
    }

    pub fn is_passed(&self, stop: &Stop, levels: &Levels) -> bool {
        chapters_passed(self.mode, levels).is_some_and(|passed| stop.chapter <= passed)
    }

    /// Whether a level is open without the one before it: the check has passed it, or it follows a finished lesson.
    pub fn opens(&self, track: &str, levels: &Levels) -> bool {
        self.stops.iter().zip(&self.stops[1..]).any(|(before, stop)| {
            let place = self.tracks(stop).iter().position(|other| other == track);
            let is_next = || self.is_done(before, levels) || self.is_passed(before, levels);
            place.is_some_and(|place| self.is_passed(stop, levels) || (place == 0 && is_next()))
        })
    }

    /// The stop to go on with. Lessons can be opened from any hint, so only levels show how far a player has come.
    pub fn next(&self, levels: &Levels) -> Option<usize> {
        let has_levels = |stop: &Stop| matches!(stop.kind, StopKind::Levels { .. });
        let is_begun = |stop: &Stop| self.tracks(stop).iter().any(|track| levels.contains_key(track));
        let is_due = |stop: &Stop| !self.is_done(stop, levels) && !self.is_passed(stop, levels);
        let reached = self.stops.iter().rposition(|stop| has_levels(stop) && is_begun(stop)).unwrap_or(0);
        // Nobody is held at a hard level once they have gone on to the lesson after it.
        let is_left =
            |place: usize| has_levels(&self.stops[place]) && self.stops.get(place + 1).is_none_or(is_begun);
        let ahead = (reached..self.stops.len()).filter(|&place| !is_left(place));
        ahead
            .chain(reached..self.stops.len())
            .chain(0..self.stops.len())
            .find(|&place| is_due(&self.stops[place]))
    }
}
