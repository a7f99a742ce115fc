//! Where a profile stands in each course, and what it should learn next.

use super::Player;
use super::progress::ideas;
use crate::play::*;
use crate::store::{Connection, levels, matches};

#[derive(Serialize, TS)]
pub struct CourseView {
    #[ts(type = "GameId")]
    game: &'static str,
    stops: Vec<StopView>,
    /// The stop to go on with.
    next: Option<usize>,
    check: MatchSetup,
}

#[derive(Debug, Serialize, TS)]
pub struct StopView {
    chapter: u32,
    about: StopAbout,
    stars: u32,
    is_done: bool,
    /// The check says that it can be skipped.
    is_passed: bool,
    /// The lesson, or the first level still to do. `None` while that is closed.
    start: Option<MatchSetup>,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
enum StopAbout {
    Lesson {
        id: &'static str,
        picture: LessonPicture,
    },
    Levels {
        #[ts(as = "ModeId")]
        mode: &'static str,
        first: usize,
        last: usize,
        done: usize,
    },
}

/// What Home leads on to.
#[derive(Debug, Serialize, TS)]
pub struct NextStop {
    #[ts(type = "GameId")]
    game: &'static str,
    stop: StopView,
    /// How many of the course's stops are done or passed.
    behind: usize,
    stops: usize,
    /// The player's games show that they need this lesson.
    is_weak: bool,
    /// Offered until it or the first lesson has been taken.
    check: Option<MatchSetup>,
}

impl Player {
    pub fn courses(&self) -> Result<Vec<CourseView>> {
        let levels = levels::of(&*self.core.store()?, self.id)?;
        let view = |game: &'static GameEntry| CourseView {
            game: game.id,
            stops: game.course.stops.iter().map(|stop| stop_view(game, stop, &levels)).collect(),
            next: game.course.next(&levels),
            check: lesson_setup(&game.course, CHECK),
        };
        Ok(self.core.catalogue.games.iter().map(view).collect())
    }

    /// In the game that was played last, or else in the first that has something left.
    pub(super) fn next_stop(&self, levels: &Levels) -> Result<Option<NextStop>> {
        let (db, mut games) = (self.core.store()?, Vec::new());
        for game in &self.core.catalogue.games {
            games.push((self.played_at(&db, game)?, game));
        }
        games.sort_by_key(|(played_at, _)| std::cmp::Reverse(*played_at));
        let Some((game, next)) = games.iter().find_map(|(_, game)| Some((game, game.course.next(levels)?)))
        else {
            return Ok(None);
        };
        let (course, mut strengths) = (&game.course, ideas::strengths(&db, self, game)?);
        strengths.retain(|strength| !levels.contains_key(&lesson_track(course.mode, strength.idea)));
        let weak = ideas::weakest(&strengths).and_then(|weakest| {
            course
                .stops
                .iter()
                .find(|stop| matches!(stop.kind, StopKind::Lesson { id, .. } if id == weakest.idea))
        });
        let is_behind = |stop: &&Stop| course.is_done(stop, levels) || course.is_passed(stop, levels);
        let behind = course.stops.iter().filter(is_behind).count();
        let is_untouched =
            !course.is_done(&course.stops[0], levels) && chapters_passed(course.mode, levels).is_none();
        Ok(Some(NextStop {
            game: game.id,
            stop: stop_view(game, weak.unwrap_or(&course.stops[next]), levels),
            behind,
            stops: course.stops.len(),
            is_weak: weak.is_some(),
            check: is_untouched.then(|| lesson_setup(course, CHECK)),
        }))
    }

    /// Practising a mistake is not playing its game.
    pub(super) fn played_at(&self, db: &Connection, game: &GameEntry) -> Result<Option<i64>> {
        let modes = game.modes.iter().filter(|mode| mode.info.role != Role::Drill);
        let latest = modes.map(|mode| matches::latest(db, self.id, mode.id())).collect::<Result<Vec<_>>>()?;
        Ok(latest.into_iter().flatten().map(|(_, at)| self.core.calendar().believed(at)).max())
    }
}

fn lesson_setup(course: &Course, lesson: &str) -> MatchSetup {
    MatchSetup {
        mode: course.mode.into(),
        settings: ModeSettings::seal(serde_json::json!({ "lesson": lesson })),
    }
}

fn stop_view(game: &GameEntry, stop: &Stop, levels: &Levels) -> StopView {
    let course = &game.course;
    let earned = Vec::from_iter(course.tracks(stop).iter().map(|track| levels.get(track).copied()));
    let (about, start) = match stop.kind {
        StopKind::Lesson { id, ref picture } => {
            (StopAbout::Lesson { id, picture: picture.clone() }, Some(lesson_setup(course, id)))
        }
        StopKind::Levels { mode, levels: ref range } => {
            let (first, last, done) = (*range.start(), *range.end(), earned.iter().flatten().count());
            let level = first + earned.iter().position(Option::is_none).unwrap_or(0);
            let settings = ModeSettings::seal(PathLevel { level });
            let state = game.modes.iter().find(|it| it.id() == mode).and_then(|it| (it.new)(&settings).ok());
            let is_open = state.is_some_and(|state| game.admit(state.as_ref(), "", levels).is_ok());
            let start = is_open.then(|| MatchSetup { mode: mode.into(), settings });
            (StopAbout::Levels { mode, first, last, done }, start)
        }
    };
    let (is_done, is_passed) = (course.is_done(stop, levels), course.is_passed(stop, levels));
    StopView { chapter: stop.chapter, about, stars: earned.iter().flatten().sum(), is_done, is_passed, start }
}
