//! A teacher's classes and sets, and the start of a run.

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Player, fairness, in_background};
use crate::play::*;
use crate::store::Connection;
use crate::store::classes::{self, Class, KeptSet};
use crate::store::runs::{self, Run};

#[derive(Serialize, TS)]
pub struct ClassesPage {
    classes: Vec<Class>,
    sets: Vec<KeptSet>,
    kinds: Vec<SetKind>,
}

/// The sets that one game offers.
#[derive(Serialize, TS)]
struct SetKind {
    #[ts(type = "GameId")]
    game: &'static str,
    can_be_live: bool,
    ideas: Vec<String>,
    recipe: SetRecipe,
}

#[derive(Serialize, TS)]
pub struct SetPreview {
    pub plan: SetPlan,
    pub(crate) items: Vec<ItemSheet>,
}

/// Blank lines count for nothing. Answers with the names that the class has already, which are not added again.
fn add_names(db: &Connection, class: Class, typed: &[String]) -> Result<Vec<String>> {
    let (typed, too_many) =
        (typed.iter().filter(|name| !name.trim().is_empty()), Error::TooManyPupils { limit: MOST_PUPILS });
    if typed.clone().nth(MOST_PUPILS).is_some() {
        return Err(too_many);
    }
    let parse = |name: &String| {
        Name::parse(name).map_err(|_| Error::BadPupil { name: name.chars().take(20).collect() })
    };
    let names: Vec<_> = typed.map(parse).try_collect()?;
    if let Some(twice) = names.iter().duplicates_by(|name| name.key()).next() {
        return Err(Error::PupilTwice { name: twice.as_str().into() });
    }
    let keys = classes::pupils(db, class.id)?
        .into_iter()
        .filter_map(|it| Some(Name::parse(&it.name).ok()?.key()))
        .collect_vec();
    let (known, new): (Vec<_>, Vec<_>) = names.iter().partition(|name| keys.contains(&name.key()));
    if class.pupils + new.len() > MOST_PUPILS {
        return Err(too_many);
    }
    for name in &new {
        classes::add_pupil(db, class.id, classes::new_origin(), name.as_str())?;
    }
    classes::update(db, &Class { has_roster: class.has_roster || !new.is_empty(), ..class })?;
    Ok(known.iter().map(|name| name.as_str().into()).collect())
}

impl Player {
    pub fn classes(&self) -> Result<ClassesPage> {
        let kind = |GameEntry { id, set, .. }: &GameEntry| SetKind {
            game: id,
            can_be_live: set.can_be_live,
            ideas: (set.ideas)().into_iter().map(|idea| idea.id).collect(),
            recipe: set.default_recipe.clone(),
        };
        let (kinds, db) = (self.core.catalogue.games.iter().map(kind).collect(), &*self.core.store()?);
        Ok(ClassesPage { classes: classes::all(db, self.id)?, sets: classes::sets(db, self.id)?, kinds })
    }

    /// With no names, its pupils type their own.
    pub fn create_class(&self, name: &str, names: &[String]) -> Result<i64> {
        // The guest is whoever sits down, and a class's results are not for them.
        if self.core.account(self.id)?.is_guest() {
            return Err(Error::NeedsProfile);
        }
        let name = Name::parse(name)?;
        self.core.store()?.write(|db| {
            let id = classes::insert(db, self.id, classes::new_origin(), name.as_str(), false)?;
            add_names(db, classes::by_id(db, self.id, id)?, names).map(|_| id)
        })
    }

    pub(crate) fn change_class<T>(
        &self,
        id: i64,
        change: impl FnOnce(&Connection, Class) -> Result<T>,
    ) -> Result<T> {
        self.core.store()?.write(|db| change(db, classes::by_id(db, self.id, id)?))
    }

    pub fn add_pupils(&self, &class: &i64, names: &[String]) -> Result<Vec<String>> {
        self.change_class(class, |db, class| add_names(db, class, names))
    }

    pub fn rename_class(&self, &class: &i64, name: &str) -> Result<()> {
        let name = Name::parse(name)?.as_str().into();
        self.change_class(class, |db, class| classes::update(db, &Class { name, ..class }))
    }

    pub(crate) fn rename_pupil(&self, class: i64, pupil: i64, name: &str) -> Result<()> {
        let name = Name::parse(name)?;
        self.change_class(class, |db, _| {
            if classes::pupils(db, class)?
                .iter()
                .any(|other| other.id != pupil && name.is_same_as(&other.name))
            {
                return Err(Error::PupilTwice { name: name.as_str().into() });
            }
            classes::rename_pupil(db, class, pupil, name.as_str())
        })
    }

    pub fn deal_set(&self, game: &str, recipe: &SetRecipe) -> Result<SetPreview> {
        let entry = self.core.catalogue.set_entry(game)?;
        let mut chance = StdRng::from_rng(&mut *self.core.seeds.lock());
        let (items, seconds) = in_background(|| (entry.deal)(recipe, &mut chance))?;
        self.preview_set(&SetPlan { game: game.into(), seconds, items })
    }

    pub fn preview_set(&self, plan: &SetPlan) -> Result<SetPreview> {
        let (items, entry) = (self.core.catalogue.sheets(plan)?, self.core.catalogue.set_entry(&plan.game)?);
        let positions =
            plan.items.iter().map(|item| (entry.resume)(item, NO_STEPS).map(|task| task.positions()));
        fairness::check_positions(self, &plan.game, &positions.flatten_ok().try_collect::<_, Vec<_>, _>()?)?;
        Ok(SetPreview { plan: plan.clone(), items })
    }

    pub fn keep_set(&self, name: &str, plan: &SetPlan) -> Result<i64> {
        let name = self.core.catalogue.sheets(plan).and_then(|_| Name::parse(name))?;
        self.core
            .store()?
            .write(|db| classes::insert_set(db, self.id, classes::new_origin(), name.as_str(), plan))
    }

    /// Its runs keep their own copies.
    pub fn delete_set(&self, &id: &i64) -> Result<()> {
        self.core.store()?.write(|db| classes::remove_set(db, self.id, id))
    }

    pub(crate) fn begin_run(&self, class: i64, set: i64, is_live: bool) -> Result<i64> {
        self.core.store()?.write(|db| {
            let class = classes::by_id(db, self.id, class)?.id;
            let kept = classes::sets(db, self.id)?.into_iter().find(|it| it.id == set);
            let KeptSet { name, plan, .. } = kept.ok_or(Error::Stale)?;
            if is_live && !self.core.catalogue.set_entry(&plan.game)?.can_be_live {
                return Err(Error::BadSettings);
            }
            let (started_at, round) = (self.core.now(), is_live.then_some(Round::Waiting));
            runs::insert(
                db,
                classes::new_origin(),
                &Run { id: 0, class, name, plan, started_at, round, door: None },
            )
        })
    }
}
