//! What a game gives a class: how to deal a set, and how one item of it is played.

use rand::rngs::StdRng;

use super::*;

pub(crate) const MOST_ITEMS: usize = 30;
const MOST_SECONDS: u32 = 3_600;

/// One item in play: a hand, a puzzle or a whole game. `Item` and `Step` are storage formats.
pub(crate) trait Task: Clone + Send + 'static {
    /// Whether a class can play it all at once, for speed.
    const CAN_BE_LIVE: bool = false;
    /// What the teacher chooses.
    type Recipe: Settings;
    type Item: Stored;
    /// An item with its solution.
    type Sheet: Shown;
    type Action: DeserializeOwned + TS + 'static;
    type Step: Stored;
    /// Holds nothing that the pupil may not see yet.
    type View: Shown;
    /// What the teacher sees of a pupil's try.
    type Work: Shown;

    /// Those that a recipe can ask for.
    fn ideas() -> Vec<IdeaEntry>;

    /// The items, and the seconds for each.
    fn deal(recipe: Self::Recipe, chance: &mut StdRng) -> Result<(Vec<Self::Item>, Option<u32>)>;

    fn begin(item: &Self::Item) -> Result<Self, Mismatch>;

    /// With the idea that it practises.
    fn sheet(item: &Self::Item) -> Result<(Self::Sheet, Option<IdeaEntry>), Mismatch>;

    /// May search, for a reply.
    fn decide(&self, action: Self::Action) -> Result<Vec<Self::Step>>;

    fn apply(&mut self, step: &Self::Step) -> Result<(), Mismatch>;

    fn outcome(&self) -> ItemOutcome;

    /// Of an item that has no right answer.
    fn score(&self) -> Option<u32> {
        None
    }

    /// What its solution would give away.
    fn positions(&self) -> Vec<Position> {
        Vec::new()
    }

    fn view(&self) -> Self::View;

    fn work(item: &Self::Item, steps: &[Self::Step]) -> Result<Self::Work, Mismatch>;
}

/// A [`Task`] and the steps that led to it, with their types sealed.
pub(crate) trait OpenTask: Send {
    /// `None` if nothing happens.
    fn after(self: Box<Self>, action: &SetAction) -> Result<Option<Box<dyn OpenTask>>>;
    fn duplicate(&self) -> Box<dyn OpenTask>;
    fn outcome(&self) -> ItemOutcome;
    fn score(&self) -> Option<u32>;
    fn positions(&self) -> Vec<Position>;
    fn view(&self) -> SetTask;
    /// As JSON.
    fn steps(&self) -> String;
}

struct Played<T: Task> {
    task: T,
    steps: Vec<T::Step>,
}

impl<T: Task> Played<T> {
    fn extended(mut self, more: Vec<T::Step>) -> Result<Box<dyn OpenTask>, Mismatch> {
        more.iter().try_for_each(|step| self.task.apply(step))?;
        self.steps.extend(more);
        Ok(Box::new(self))
    }
}

impl<T: Task> OpenTask for Played<T> {
    fn after(self: Box<Self>, action: &SetAction) -> Result<Option<Box<dyn OpenTask>>> {
        /// More than anyone makes in an hour, so that no pupil can fill the disk.
        const MOST_STEPS: usize = 20_000;
        const MOST_STEPS_OF_A_PUZZLE: usize = 500;
        if self.steps.len() >= if self.score().is_some() { MOST_STEPS } else { MOST_STEPS_OF_A_PUZZLE } {
            return Err(Error::IllegalAction);
        }
        let more =
            Some(self.task.decide(action.open().ok_or(Error::Malformed)?)?).filter(|it| !it.is_empty());
        more.map(|more| self.extended(more)).transpose().map_err(|_| Error::IllegalAction)
    }

    fn duplicate(&self) -> Box<dyn OpenTask> {
        Box::new(Self { task: self.task.clone(), steps: self.steps.clone() })
    }

    fn outcome(&self) -> ItemOutcome {
        self.task.outcome()
    }

    fn score(&self) -> Option<u32> {
        self.task.score()
    }

    fn positions(&self) -> Vec<Position> {
        self.task.positions()
    }

    fn view(&self) -> SetTask {
        SetTask::seal(self.task.view())
    }

    fn steps(&self) -> String {
        serde_json::to_string(&self.steps).expect("steps are plain data")
    }
}

/// An item as the teacher sees it, and a pupil once it is over.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct ItemSheet {
    pub sheet: SetSheet,
    pub idea: Option<String>,
}

type Dealt = (Vec<SetItem>, Option<u32>);
type Resumed = Result<Box<dyn OpenTask>>;

/// [`Task`], with its types sealed.
pub(crate) struct SetEntry {
    pub can_be_live: bool,
    pub ideas: fn() -> Vec<IdeaEntry>,
    pub default_recipe: SetRecipe,
    pub deal: fn(&SetRecipe, &mut StdRng) -> Result<Dealt>,
    /// An item after these steps.
    pub resume: fn(&SetItem, &str) -> Resumed,
    pub sheet: fn(&SetItem) -> Result<ItemSheet>,
    pub work: fn(&SetItem, &str) -> Result<SetWork>,
    #[cfg_attr(not(test), expect(dead_code))]
    pub bindings: [(&'static str, Binding); 5],
}

/// The steps of an item that has only just begun.
pub(crate) const NO_STEPS: &str = "[]";

impl SetEntry {
    pub fn of<T: Task>() -> Self {
        fn read<T: Task, U>(
            item: &SetItem,
            steps: &str,
            then: impl FnOnce(&T::Item, Vec<T::Step>) -> Result<U, Mismatch>,
        ) -> Result<U> {
            let opened = item.open().zip(serde_json::from_str(steps).ok());
            opened.and_then(|(item, steps)| then(&item, steps).ok()).ok_or(Error::SetDamaged)
        }
        Self {
            can_be_live: T::CAN_BE_LIVE,
            ideas: T::ideas,
            default_recipe: SetRecipe::seal(T::Recipe::default()),
            deal: |recipe, chance| {
                let (items, seconds) = T::deal(recipe.open().ok_or(Error::BadSettings)?, chance)?;
                Ok((items.iter().map(SetItem::seal).collect(), seconds))
            },
            resume: |item, steps| {
                read::<T, _>(item, steps, |item, steps| {
                    Played { task: T::begin(item)?, steps: Vec::new() }.extended(steps)
                })
            },
            sheet: |item| {
                let (sheet, idea) = read::<T, _>(item, NO_STEPS, |item, _| T::sheet(item))?;
                Ok(ItemSheet { sheet: SetSheet::seal(sheet), idea: idea.map(|idea| idea.id) })
            },
            work: |item, steps| {
                read::<T, _>(item, steps, |item, steps| T::work(item, &steps)).map(SetWork::seal)
            },
            bindings: [
                ("recipe", Binding::of::<T::Recipe>()),
                ("sheet", Binding::of::<T::Sheet>()),
                ("action", Binding::of::<T::Action>()),
                ("task", Binding::of::<T::View>()),
                ("work", Binding::of::<T::Work>()),
            ],
        }
    }
}

impl Catalogue {
    pub(crate) fn set_entry(&self, game: &str) -> Result<&SetEntry> {
        self.games_among(Some(game)).next().map(|game| &game.set).ok_or(Error::SetDamaged)
    }

    /// Checks a plan whole on the way.
    pub(crate) fn sheets(&self, SetPlan { game, seconds, items }: &SetPlan) -> Result<Vec<ItemSheet>> {
        let is_timed_well = seconds.is_none_or(|seconds| (1..=MOST_SECONDS).contains(&seconds));
        if !is_timed_well || !(1..=MOST_ITEMS).contains(&items.len()) {
            return Err(Error::BadSettings);
        }
        items.iter().map(self.set_entry(game)?.sheet).collect()
    }
}
