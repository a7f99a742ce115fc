//! The daily challenges: one try a day, and streaks.

use jiff::civil::Date;
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    App, Error, Result,
    games::{
        self,
        challenge::{self, Daily},
    },
    play::Kind,
    store::{
        matches,
        results::{self, GameResult},
        scores,
    },
};

/// Where a profile stands with today's challenges.
#[derive(Debug, Serialize, TS)]
pub struct Dailies {
    #[ts(type = "string")]
    pub(crate) day: Date,
    pub(crate) games: Vec<DailyStanding>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct DailyStanding {
    pub kind: &'static str,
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

impl App {
    pub fn dailies(&self) -> Result<Dailies> {
        let day = self.calendar().today();
        let standings = games::all().filter(|kind| kind.is_daily).map(|kind| self.daily_standing(kind, day));
        Ok(Dailies { day, games: standings.collect::<Result<_>>()? })
    }

    fn daily_standing(&self, kind: &'static Kind, day: Date) -> Result<DailyStanding> {
        let (db, profile, table) = (self.store.read(), self.profile_id()?, challenge::name(kind.name, day));
        let read = |(id, is_live)| results::of(db, id).map(|result| DailyTry { id, is_live, result });
        let today = self.try_at(kind, &json!(Daily { day }))?.map(read).transpose()?;
        let live = matches::live_settings(db, profile, kind.name)?
            .and_then(|live| serde_json::from_value(live).ok());
        let scored = scores::tables_of(db, Some(profile), kind.name)?;
        let streak = streak(scored.iter().filter_map(|day| day.parse().ok()), day);
        let unfinished = live.map(|live: Daily| live.day).filter(|live| *live != day);
        Ok(DailyStanding { kind: kind.name, table, today, unfinished, streak })
    }

    pub(super) fn todays_settings(&self) -> Value {
        json!(Daily { day: self.calendar().today() })
    }

    /// Another's game of a day that is not past is shown only to a profile that has its own score for it.
    pub(super) fn keep_daily_secret(&self, kind: &Kind, settings: &Value) -> Result<()> {
        let Some(Daily { day }) = serde_json::from_value(settings.clone()).ok().filter(|_| kind.is_daily)
        else {
            return Ok(());
        };
        let has_score =
            scores::best(self.store.read(), self.profile_id()?, &challenge::name(kind.name, day))?.is_some();
        let is_open =
            self.try_at(kind, settings)?.map_or(day >= self.calendar().today(), |(_, is_live)| is_live);
        if is_open && !has_score { Err(Error::ChallengeFirst) } else { Ok(()) }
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
