//! What a class did: in one run, and from run to run.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::Player;
use crate::play::*;
use crate::store::classes::{self, Class, Pupil};
use crate::store::runs::{self, Answer, Run};

const MOST_LEADERS: usize = 5;

#[derive(Serialize, TS)]
pub struct Report {
    pub(crate) run: RunHeading,
    pub(crate) class: Class,
    items: Vec<ItemSheet>,
    /// Those of its items, each with how the whole class did.
    pub(crate) ideas: Vec<(String, IdeaCount)>,
    pub(crate) pupils: Vec<PupilRow>,
    /// The item that most pupils missed.
    pub(crate) to_go_over: Option<(usize, usize)>,
    pub(crate) weakest_idea: Option<String>,
    /// The best five with their points, and never more than half of those who played.
    pub(crate) leaders: Vec<(String, u32)>,
}

#[derive(Serialize, TS)]
pub(crate) struct RunHeading {
    id: i64,
    name: String,
    #[ts(type = "GameId")]
    game: String,
    started_at: i64,
    items: usize,
    seconds: Option<u32>,
    is_live: bool,
    /// Its items have scores, not right answers.
    is_scored: bool,
    /// Its room was never closed, and opens again with the same number.
    was_left_open: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct IdeaCount {
    pub solved: u32,
    /// Those that were solved or missed.
    pub tried: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Attendance {
    Absent,
    Unfinished,
    Finished,
}

#[derive(Serialize, TS)]
pub(crate) struct PupilRow {
    #[serde(flatten)]
    pub pupil: Pupil,
    #[serde(flatten)]
    pub total: PupilTotal,
    /// For each item, if it was reached.
    pub marks: Vec<Option<ItemMark>>,
    /// For each of the report's ideas.
    pub ideas: Vec<IdeaCount>,
}

#[derive(Clone, Copy, Serialize, TS)]
pub(crate) struct PupilTotal {
    pub attendance: Attendance,
    pub solved: u32,
    pub points: u32,
}

/// A class with each pupil's way from run to run.
#[derive(Serialize, TS)]
pub struct ClassPage {
    class: Class,
    /// The earliest first.
    runs: Vec<RunHeading>,
    pupils: Vec<PupilProgress>,
}

#[derive(Serialize, TS)]
struct PupilProgress {
    #[serde(flatten)]
    pupil: Pupil,
    /// For each run.
    runs: Vec<PupilTotal>,
    /// Over all of them, the weakest first.
    ideas: Vec<(String, IdeaCount)>,
}

impl IdeaCount {
    fn plus(self, other: Self) -> Self {
        Self { solved: self.solved + other.solved, tried: self.tried + other.tried }
    }

    fn of(mark: &Option<ItemMark>) -> Self {
        let is = |outcome| u32::from(mark.is_some_and(|mark| mark.outcome == outcome));
        Self { solved: is(ItemOutcome::Solved), tried: is(ItemOutcome::Solved) + is(ItemOutcome::Missed) }
    }

    /// In thousandths.
    fn share(self) -> u32 {
        (self.solved * 1_000).checked_div(self.tried).unwrap_or(1_000)
    }
}

impl PupilRow {
    fn new(
        pupil: Pupil,
        marks: Vec<Option<ItemMark>>,
        items_by_idea: &[(String, Vec<usize>)],
        round: Option<Round>,
    ) -> Self {
        let is_ended = |mark: &Option<ItemMark>| mark.is_some_and(|mark| mark.outcome != ItemOutcome::Open);
        // Whoever comes late to a live run has finished when it has.
        let attendance = match marks.iter().flatten().next() {
            None => Attendance::Absent,
            _ if marks.iter().all(is_ended) || round == Some(Round::Done) => Attendance::Finished,
            _ => Attendance::Unfinished,
        };
        let count = |items: &mut dyn Iterator<Item = usize>| {
            items.map(|item| IdeaCount::of(&marks[item])).fold(IdeaCount::default(), IdeaCount::plus)
        };
        let points = marks.iter().flatten().fold(0, |sum: u32, mark| sum.saturating_add(mark.points));
        let total = PupilTotal { attendance, solved: count(&mut (0..marks.len())).solved, points };
        let ideas = items_by_idea.iter().map(|(_, items)| count(&mut items.iter().copied())).collect();
        Self { pupil, total, marks, ideas }
    }
}

impl Report {
    fn new(
        run: Run,
        class: Class,
        pupils: Vec<Pupil>,
        answers: Vec<Answer>,
        items: Vec<ItemSheet>,
        is_scored: bool,
    ) -> Self {
        let mut marks =
            HashMap::<_, _>::from_iter(answers.into_iter().map(|it| ((it.pupil, it.item), it.mark)));
        let with_items = |idea: &String| {
            (idea.clone(), items.iter().positions(|it| it.idea.as_ref() == Some(idea)).collect())
        };
        let by_idea =
            items.iter().filter_map(|item| item.idea.as_ref()).unique().map(with_items).collect_vec();
        let row = |pupil: Pupil| {
            let own = (0..items.len()).map(|item| marks.remove(&(pupil.id, item))).collect();
            PupilRow::new(pupil, own, &by_idea, run.round)
        };
        let pupils = pupils.into_iter().map(row).collect_vec();
        let of_class =
            |place: usize| pupils.iter().fold(IdeaCount::default(), |sum, row| sum.plus(row.ideas[place]));
        let ideas =
            by_idea.into_iter().enumerate().map(|(place, (idea, _))| (idea, of_class(place))).collect_vec();
        let missed = |item: usize| {
            pupils
                .iter()
                .filter(|row| row.marks[item].is_some_and(|it| it.outcome == ItemOutcome::Missed))
                .count()
        };
        let to_go_over = (0..items.len())
            .map(|item| (item, missed(item)))
            .filter(|it| it.1 > 0)
            .min_by_key(|it| Reverse(it.1));
        let weakest = ideas
            .iter()
            .filter(|(_, count)| count.solved < count.tried)
            .min_by_key(|(_, count)| count.share());
        let Run { id, name, plan: SetPlan { game, seconds, .. }, started_at, round, door, .. } = run;
        let (is_live, was_left_open) = (round.is_some(), door.is_some());
        let run = RunHeading {
            id,
            name,
            game,
            started_at,
            items: items.len(),
            seconds,
            is_live,
            is_scored,
            was_left_open,
        };
        let weakest_idea = weakest.map(|(idea, _)| idea.clone());
        Self { run, class, items, ideas, to_go_over, weakest_idea, leaders: Vec::new(), pupils }
    }

    /// With few players, a full list would show who is last.
    pub(crate) fn with_leaders(self, is_hidden: impl Fn(i64) -> bool) -> Self {
        let players = self
            .pupils
            .iter()
            .filter(|row| row.total.attendance != Attendance::Absent && !is_hidden(row.pupil.id));
        let ms = |row: &PupilRow| row.marks.iter().flatten().map(|mark| u64::from(mark.ms)).sum::<u64>();
        let ranked = players.sorted_by_key(|row| (Reverse(row.total.points), ms(row))).collect_vec();
        let best = ranked
            .iter()
            .take(MOST_LEADERS.min((ranked.len() / 2).max(1)))
            .filter(|row| row.total.points > 0);
        Self { leaders: best.map(|row| (row.pupil.name.clone(), row.total.points)).collect(), ..self }
    }
}

impl Player {
    pub(crate) fn run_report(&self, id: i64) -> Result<Report> {
        let db = self.core.store()?;
        let run = runs::by_id(&db, self.id, id)?;
        let (class, pupils) = (classes::by_id(&db, self.id, run.class)?, classes::pupils(&db, run.class)?);
        let answers = runs::marks(&db, id)?;
        drop(db);
        let items = self.core.catalogue.sheets(&run.plan)?;
        let first = (self.core.catalogue.set_entry(&run.plan.game)?.resume)(&run.plan.items[0], NO_STEPS)?;
        Ok(Report::new(run, class, pupils, answers, items, first.score().is_some()))
    }

    /// `None` if the pupil did not reach the item.
    pub fn pupil_work(&self, &run: &i64, &pupil: &i64, &item: &usize) -> Result<Option<SetWork>> {
        let db = self.core.store()?;
        let (Run { plan, .. }, answers) =
            (runs::by_id(&db, self.id, run)?, runs::answers_of(&db, run, pupil)?);
        drop(db);
        let work = self.core.catalogue.set_entry(&plan.game)?.work;
        let found = plan.items.get(item).zip(answers.into_iter().find(|answer| answer.item == item));
        found.map(|(item, answer)| work(item, &answer.steps)).transpose()
    }

    pub fn class_page(&self, &id: &i64) -> Result<ClassPage> {
        let db = self.core.store()?;
        let (class, pupils, all) =
            (classes::by_id(&db, self.id, id)?, classes::pupils(&db, id)?, runs::of_class(&db, id)?);
        drop(db);
        let readable =
            all.iter().map(|run| self.run_report(run.id)).filter(|it| !matches!(it, Err(Error::SetDamaged)));
        let reports: Vec<_> = readable.try_collect()?;
        let by_pupil = reports
            .iter()
            .flat_map(|report| report.pupils.iter().map(move |row| (row.pupil.id, (report, row))));
        let mut by_pupil = by_pupil.into_group_map();
        let progress = |pupil: Pupil| {
            let rows = by_pupil.remove(&pupil.id).unwrap_or_default();
            let counts = rows.iter().flat_map(|(report, row)| {
                report.ideas.iter().map(|it| it.0.clone()).zip(row.ideas.iter().copied())
            });
            let ideas = counts.into_grouping_map().reduce(|sum, _, count| sum.plus(count)).into_iter();
            let ideas = ideas
                .filter(|(_, count)| count.tried > 0)
                .sorted_by_key(|(idea, count)| (count.share(), idea.clone()));
            PupilProgress {
                pupil,
                runs: rows.iter().map(|(_, row)| row.total).collect(),
                ideas: ideas.collect(),
            }
        };
        let pupils = pupils.into_iter().map(progress).collect();
        Ok(ClassPage { class, pupils, runs: reports.into_iter().map(|report| report.run).collect() })
    }
}
