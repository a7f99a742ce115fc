//! Classes and sets in an export.

use itertools::Itertools;
use jiff::Timestamp;

use super::*;
use crate::play::*;
use crate::store::class_copies::{self, AnswerCopy, ClassCopy, RunCopy, SetCopy};
use crate::store::{Connection, classes};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Teaching {
    pub classes: Vec<ClassCopy>,
    pub sets: Vec<SetCopy>,
}

impl Teaching {
    /// With how many sets, runs and answers were left out, because an import would refuse them.
    pub fn of_profile(db: &Connection, profile: i64, catalogue: &Catalogue) -> Result<(Self, usize)> {
        let mut all =
            Self { classes: class_copies::classes(db, profile)?, sets: class_copies::sets(db, profile)? };
        let left_out = all.drop_unsound(catalogue);
        Ok((all, left_out))
    }

    pub fn read(text: &str, catalogue: &Catalogue) -> Result<Self> {
        let mut all: Self = serde_json::from_str(text).map_err(|_| Error::FileBadClass)?;
        let is_named = |name: &str| Name::parse(name).is_ok();
        let is_sound = |ClassCopy { name, pupils, runs, .. }: &ClassCopy| {
            let has_pupils = pupils.len() <= MOST_PUPILS && pupils.iter().all(|pupil| is_named(&pupil.name));
            is_named(name) && has_pupils && runs.iter().map(|run| run.origin).all_unique()
        };
        let is_whole = all.classes.iter().all(is_sound) && all.drop_unsound(catalogue) == 0;
        if is_whole { Ok(all) } else { Err(Error::FileBadClass) }
    }

    fn drop_unsound(&mut self, catalogue: &Catalogue) -> usize {
        let mut dropped = 0;
        let mut count = |is_sound: bool| {
            dropped += usize::from(!is_sound);
            is_sound
        };
        let is_set = |name: &str, plan: &SetPlan| Name::parse(name).is_ok() && catalogue.sheets(plan).is_ok();
        self.sets.retain(|set| count(is_set(&set.name, &set.plan)));
        for class in &mut self.classes {
            class.runs.retain_mut(|RunCopy { name, plan, started_at, round, answers, .. }| {
                let is_in_plan = match *round {
                    Some(Round::Playing { item } | Round::Shown { item }) => item < plan.items.len(),
                    _ => true,
                };
                let replays = |AnswerCopy { item, steps, .. }: &AnswerCopy| {
                    (catalogue.set_entry(&plan.game).ok()?.resume)(plan.items.get(*item)?, steps.get()).ok()
                };
                answers.retain(|answer| count(replays(answer).is_some()));
                count(is_set(name, plan) && is_in_plan && Timestamp::from_millisecond(*started_at).is_ok())
            });
        }
        dropped
    }

    pub fn holder(&self, db: &Connection) -> Result<Option<i64>> {
        let origins =
            self.classes.iter().map(|class| class.origin).chain(self.sets.iter().map(|set| set.origin));
        origins.filter_map(|origin| class_copies::holder(db, origin).transpose()).next().transpose()
    }

    pub fn merge(&self, db: &Connection, profile: i64) -> Result<()> {
        for SetCopy { origin, name, plan } in &self.sets {
            classes::insert_set(db, profile, *origin, name, plan)?;
        }
        self.classes.iter().try_for_each(|class| class_copies::merge(db, profile, class))
    }
}
