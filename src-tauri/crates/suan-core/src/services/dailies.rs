//! The daily challenges: one try a day, and streaks.

use jiff::civil::Date;

use super::Player;
use crate::play::*;
use crate::store::{matches, results, scores};

/// Where a profile stands with today's challenges.
#[derive(Debug, Serialize, TS)]
pub struct Dailies {
    #[ts(type = "string")]
    pub(crate) day: Date,
    pub(crate) games: Vec<DailyStanding>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct DailyStanding {
    #[ts(as = "ModeId")]
    pub mode: &'static str,
    pub table: String,
    /// Today's try, once it is begun.
    pub today: Option<DailyTry>,
    /// The day of an earlier try that can still be finished.
    #[ts(type = "string | null")]
    pub unfinished: Option<Date>,
    /// Days in a row with a score, up to today or yesterday.
    pub streak: usize,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct DailyTry {
    pub id: i64,
    pub is_live: bool,
    pub result: GameResult,
}

impl Player {
    pub fn dailies(&self) -> Result<Dailies> {
        let (db, day) = (self.core.store()?, self.core.calendar().today());
        let standing = |mode| {
            let read = |(id, is_live)| results::of(&db, id).map(|result| DailyTry { id, is_live, result });
            let today = matches::first_with(&db, self.id, mode, &ModeSettings::seal(Daily { day }))?;
            let live = matches::live(&db, self.id, mode).ok().flatten();
            let live = live.and_then(|live| live.settings.open::<Daily>());
            let scored = scores::tables_of(&db, Some(self.id), mode)?;
            Ok(DailyStanding {
                mode,
                table: challenge::name(mode, day),
                today: today.map(read).transpose()?,
                unfinished: live.map(|live| live.day).filter(|live| *live != day),
                streak: streak(scored.iter().filter_map(|day| day.parse().ok()), day),
            })
        };
        let games = self.core.catalogue.with_role(Role::Daily).map(|mode| standing(mode.id()));
        Ok(Dailies { day, games: games.collect::<Result<_>>()? })
    }
}

/// `days` come the latest first. Those after today, as after a flight west, carry a streak on too.
fn streak(days: impl Iterator<Item = Date>, today: Date) -> usize {
    let days = Vec::from_iter(days);
    let mut runs = days.chunk_by(|later, earlier| later.yesterday().ok() == Some(*earlier));
    let is_current =
        |run: &&[Date]| run.iter().any(|&day| day == today || day.tomorrow().ok() == Some(today));
    runs.find(is_current).map_or(0, <[Date]>::len)
}
