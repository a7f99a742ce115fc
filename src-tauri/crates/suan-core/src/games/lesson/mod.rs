//! The mode that runs the lessons of every game. The coach shows an idea, and the player tries it, guided and alone.
//!
//! A log holds rulings and the level earned, and `apply` never judges, so old logs outlive changes to a course.

pub(crate) mod script;
mod subject;
mod view;

use self::script::{Page, PageKind, read_moves};
pub(crate) use self::subject::{Ruling, Subject, Task};
use self::view::LessonView;
use crate::play::*;

const MOST_STARS: u32 = 3;
/// With up to this many misses and hints on the pages done alone, a lesson earns two stars.
const FEW_FAULTS: u32 = 2;
/// A check forgives one miss.
const MISSES_THAT_END_A_CHECK: u32 = 2;

#[derive(Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub(crate) struct LessonSettings {
    /// The first of the course, if none is named.
    lesson: Option<String>,
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "LessonAction")]
pub(crate) enum Action<M> {
    Try {
        tried: M,
    },
    Hint,
    /// On to the next page, or back to the task after a wrong try.
    GoOn,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step<M> {
    /// `is_alone` says that it counts for the stars.
    Ruled {
        ruling: Ruling<M>,
        is_alone: bool,
    },
    Hint(M),
    /// As a hint, but free.
    Guide(M),
    Retry,
    Next,
    Finish(u32),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Lesson<S: Subject> {
    id: String,
    page: usize,
    played: Vec<S::Move>,
    /// How many moves lead to the first position that the player has not seen.
    fresh: usize,
    wrong: Option<(Vec<S::Move>, String)>,
    pointed: Option<S::Move>,
    is_solved: bool,
    faults: u32,
    /// For each page that was tried alone, whether that went without a fault.
    tries: Vec<(usize, bool)>,
    level: Option<u32>,
}

impl<S: Subject> Lesson<S> {
    fn is_check(&self) -> bool {
        self.id == CHECK
    }

    fn pages(&self) -> &'static [Page<S>] {
        S::script().pages(&self.id).unwrap_or_default()
    }

    fn page(&self) -> &'static Page<S> {
        &self.pages()[self.page.min(self.pages().len() - 1)]
    }

    fn task(&self) -> Option<Task<'_, S>> {
        let (page, played) = (self.page(), &self.played);
        Some(Task { page, played, now: page.positions(played).pop()? })
    }

    fn is_asking(&self) -> bool {
        self.page().kind != PageKind::Show && !self.is_solved && self.wrong.is_none()
    }

    fn right_move(&self) -> Option<S::Move> {
        self.page().next_in_line(&self.played).or_else(|| S::advise(&self.task()?))
    }

    fn has_failed(&self) -> bool {
        self.is_check() && self.faults >= MISSES_THAT_END_A_CHECK
    }

    fn earned(&self) -> u32 {
        match self.faults {
            _ if self.has_failed() => self.page().chapter.saturating_sub(1),
            _ if self.is_check() => self.page().chapter,
            0 => MOST_STARS,
            1..=FEW_FAULTS => 2,
            _ => 1,
        }
    }

    fn rule(&self, tried: S::Move, context: &Context) -> Result<Ruling<S::Move>> {
        let task = self.task().ok_or(Error::IllegalAction)?;
        let answer = task.page.answer_to(task.played, &task.now, &tried);
        Ok(match (S::rule(&task, tried, context)?, answer) {
            (Ruling::Wrong { moves, .. }, Some(answer)) => {
                let written = read_moves::<S>(task.now, &answer.line);
                Ruling::wrong(&answer.why, if written.is_empty() { moves } else { written })
            }
            (ruling, _) => ruling,
        })
    }

    /// With the move to point at afterwards, if the page is a guided one.
    fn guided(&self, step: Step<S::Move>) -> Result<Vec<Step<S::Move>>> {
        let mut next = self.clone();
        next.apply(&step)?;
        let is_guided = next.is_asking() && next.page().kind == PageKind::Guided;
        Ok([step]
            .into_iter()
            .chain(is_guided.then(|| next.right_move()).flatten().map(Step::Guide))
            .collect())
    }

    fn note_try(&mut self, is_clean: bool) {
        self.faults += u32::from(!is_clean);
        if self.tries.last().is_none_or(|(page, _)| *page != self.page) {
            self.tries.push((self.page, is_clean));
        }
    }
}

impl<S: Subject> Game for Lesson<S> {
    const ID: &'static str = S::ID;
    const ABILITIES: Abilities<Self> = Abilities::NONE.levelled().solvable().measured();
    type Settings = LessonSettings;
    type Action = Action<S::Move>;
    type Step = Step<S::Move>;
    type View = LessonView<S::Board, S::Move>;
    type Summary = ();

    fn new(LessonSettings { lesson }: LessonSettings) -> Result<Self> {
        let mut ids = S::script().lessons().map(|(id, _)| id.to_owned());
        let id =
            ids.find(|id| lesson.as_ref().is_none_or(|lesson| lesson == id)).ok_or(Error::BadSettings)?;
        let (page, played, fresh, wrong, pointed, is_solved, faults, tries, level) = Default::default();
        Ok(Self { id, page, played, fresh, wrong, pointed, is_solved, faults, tries, level })
    }

    fn decide(&self, action: Self::Action, context: &Context) -> Result<Vec<Self::Step>> {
        let is_alone = self.page().kind == PageKind::Alone;
        match (action, self.is_asking()) {
            (Action::Try { tried }, true) => {
                self.guided(Step::Ruled { ruling: self.rule(tried, context)?, is_alone })
            }
            (Action::Hint, true) if self.pointed.is_none() && !self.is_check() => {
                Ok(Vec::from_iter(self.right_move().map(Step::Hint)))
            }
            (Action::GoOn, false) if self.wrong.is_some() && !self.is_check() => self.guided(Step::Retry),
            (Action::GoOn, false) if self.page + 1 >= self.pages().len() || self.has_failed() => {
                Ok(vec![Step::Finish(self.earned())])
            }
            (Action::GoOn, false) => self.guided(Step::Next),
            _ => Err(Error::IllegalAction),
        }
    }

    fn apply(&mut self, step: &Self::Step) -> Result<(), Mismatch> {
        match step {
            Step::Ruled { ruling: Ruling::Right { moves, is_done }, is_alone } => {
                (self.fresh, self.is_solved, self.pointed) = (self.played.len() + 1, *is_done, None);
                self.played.extend_from_slice(moves);
                if *is_alone && *is_done {
                    self.note_try(true);
                }
            }
            Step::Ruled { ruling: Ruling::Wrong { moves, why }, is_alone } => {
                self.wrong = Some((moves.clone(), why.clone()));
                if *is_alone {
                    self.note_try(false);
                }
            }
            Step::Hint(pointed) => {
                self.pointed = Some(pointed.clone());
                self.fresh = self.played.len();
                self.note_try(false);
            }
            Step::Guide(pointed) => self.pointed = Some(pointed.clone()),
            Step::Retry => (self.wrong, self.fresh) = (None, self.played.len()),
            Step::Next => {
                self.page += 1;
                (self.played, self.fresh, self.wrong, self.pointed, self.is_solved) = Default::default();
            }
            Step::Finish(level) => {
                let most = if self.is_check() { S::script().chapters.len() as u32 } else { MOST_STARS };
                self.level = Some(most.min(*level));
            }
        }
        Ok(())
    }

    fn view(&self, _paused: bool) -> Self::View {
        self.draw()
    }

    fn status(&self) -> Status {
        Status::of(self.level.is_some(), self.level.is_none() && !self.tries.is_empty())
    }

    fn summary(&self) -> Option<()> {
        None
    }
}

impl<S: Subject> Levelled for Lesson<S> {
    fn track(&self) -> Option<String> {
        Some(lesson_track(S::ID, &self.id))
    }

    fn level(&self) -> Option<u32> {
        self.level
    }
}

impl<S: Subject> Solvable<Step<S::Move>> for Lesson<S> {
    fn positions(&self) -> Vec<Position> {
        let starts = self.pages().iter().filter_map(|page| S::start(&page.from));
        starts.filter_map(|start| S::secret(&start)).collect()
    }
}

impl<S: Subject> Measured for Lesson<S> {
    fn notes(log: &Log, _from: u32) -> Result<Vec<Finding>, Mismatch> {
        let mut found = Vec::new();
        log.walk::<Self>(|place, lesson| {
            let tried = lesson.tries.get(found.len()).filter(|_| !lesson.is_check());
            found.extend(tried.map(|&(_, is_clean)| Finding::idea(place, &lesson.id, is_clean)));
        })?;
        Ok(found)
    }
}
