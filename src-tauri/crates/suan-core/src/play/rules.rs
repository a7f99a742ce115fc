//! A [`Timeline`] with its game's types erased to JSON, so that the rest of the core is written once.

use serde::Deserialize;
use serde_json::Value;

use super::{
    Game, Levels, Mismatch, Score, Search, Timer, Turn,
    timeline::{Entry, Mark, Timeline},
};
use crate::{Error, Result};

/// A line of the game registry.
pub(crate) struct Kind {
    pub name: &'static str,
    pub endless: bool,
    pub is_unlocked: fn(&Value, &Levels) -> Result<bool>,
    pub asks_about: fn(&Value) -> Result<Option<String>>,
    /// Fills in the defaults for whatever the given settings leave out.
    pub complete_settings: fn(&Value) -> Result<Value>,
    pub new: fn(&Value) -> Result<Box<dyn Rules>>,
    pub from_snapshot: fn(&str) -> Option<Box<dyn Rules>>,
}

impl Kind {
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::KIND,
            endless: G::ENDLESS,
            asks_about: |settings| Ok(G::asks_about(&settings_of::<G>(settings)?)),
            is_unlocked: |settings, levels| Ok(G::is_unlocked(&settings_of::<G>(settings)?, levels)),
            complete_settings: |settings| Ok(serde_json::to_value(settings_of::<G>(settings)?)?),
            new: |settings| Ok(Box::new(Timeline::new(G::new(settings_of::<G>(settings)?)?))),
            from_snapshot: |text| Some(Box::new(serde_json::from_str::<Timeline<G>>(text).ok()?)),
        }
    }
}

fn settings_of<G: Game>(settings: &Value) -> Result<G::Settings> {
    G::Settings::deserialize(settings).map_err(|_| Error::BadSettings)
}

fn as_entries<G: Game>(search: Search<Vec<G::Step>>) -> Search<Vec<String>> {
    Box::new(|cancelled| search(cancelled)?.iter().map(|step| serde_json::to_string(step).ok()).collect())
}

/// Something that may add entries to the log.
pub(crate) enum Cause<'a> {
    Start,
    Action(&'a Value),
    Timeout,
    Resume,
    Undo,
    /// The player accepted help, from this match's coach or from a solver screen.
    Help,
    Abandon,
}

/// What the match layer needs to know of a state.
pub(crate) struct Standing {
    pub over: bool,
    pub abandoned: bool,
    pub helped: bool,
    pub can_undo: bool,
    pub has_progress: bool,
    pub table: Option<String>,
    pub banked: Option<Score>,
    pub level: Option<(String, u32)>,
    pub timer: Option<Timer>,
}

impl Standing {
    /// Whether help now would change what this match can score or the level it can reach.
    pub fn help_costs(&self) -> bool {
        self.table.is_some() && !self.helped && !self.over
    }
}

pub(crate) trait Rules: Send {
    fn entries_for(&self, cause: Cause, turn: &Turn) -> Result<Vec<String>>;
    fn apply(&mut self, entry: &str) -> Result<(), Mismatch>;
    fn search(&self, turn: &Turn) -> Option<Search<Vec<String>>>;
    fn advise(&self, question: &Value) -> Result<Search<Value>>;
    fn autoplay(&self, turn: &Turn, in_a_hurry: bool) -> Result<Search<Vec<String>>>;
    fn standing(&self) -> Standing;
    fn summary(&self) -> Value;
    fn position_name(&self) -> Option<String>;
    fn has_secret(&self, position: &str) -> bool;
    fn view(&self, paused: bool) -> Result<Value>;
    fn snapshot(&self) -> Result<String>;
    fn duplicate(&self) -> Box<dyn Rules>;
}

impl<G: Game> Rules for Timeline<G> {
    fn entries_for(&self, cause: Cause, turn: &Turn) -> Result<Vec<String>> {
        let steps = |steps: Vec<G::Step>| steps.into_iter().map(Entry::Step).collect();
        let entries: Vec<Entry<G::Step>> = match cause {
            Cause::Start => steps(self.game.on_start(turn)),
            Cause::Action(_) if self.game.is_over() => return Err(Error::NotNow),
            Cause::Action(action) => steps(self.game.decide(G::Action::deserialize(action)?, turn)?),
            Cause::Timeout => steps(self.game.on_timeout(turn)),
            Cause::Resume => steps(self.game.on_resume()),
            Cause::Undo if !self.can_undo() => return Err(Error::NotNow),
            Cause::Undo if self.helped => vec![Entry::Mark(Mark::Undo)],
            Cause::Undo => vec![Entry::Mark(Mark::Help), Entry::Mark(Mark::Undo)],
            Cause::Help if self.standing().help_costs() => vec![Entry::Mark(Mark::Help)],
            Cause::Help => steps(self.game.on_consulted(turn)),
            Cause::Abandon => vec![Entry::Mark(Mark::Abandon)],
        };
        entries.iter().map(|entry| Ok(serde_json::to_string(entry)?)).collect()
    }

    fn apply(&mut self, entry: &str) -> Result<(), Mismatch> {
        Timeline::apply(self, &serde_json::from_str(entry).map_err(|_| Mismatch)?)
    }

    fn search(&self, turn: &Turn) -> Option<Search<Vec<String>>> {
        self.game.search(turn).map(as_entries::<G>)
    }

    fn advise(&self, question: &Value) -> Result<Search<Value>> {
        self.game.advise(question)
    }

    fn autoplay(&self, turn: &Turn, in_a_hurry: bool) -> Result<Search<Vec<String>>> {
        self.game.autoplay(turn, in_a_hurry).map(as_entries::<G>)
    }

    fn position_name(&self) -> Option<String> {
        self.game.position()
    }

    fn summary(&self) -> Value {
        self.game.summary()
    }

    fn standing(&self) -> Standing {
        Standing {
            over: self.game.is_over() || (self.abandoned && self.game.is_complete()),
            abandoned: self.abandoned,
            helped: self.helped,
            can_undo: self.can_undo(),
            has_progress: self.game.has_progress() && !self.game.is_over(),
            table: self.game.table(),
            banked: self.banked,
            level: self.game.level().filter(|_| !self.helped),
            timer: self.game.timer(),
        }
    }

    fn has_secret(&self, position: &str) -> bool {
        !self.helped && self.game.secrets().iter().any(|secret| secret == position)
    }

    fn view(&self, paused: bool) -> Result<Value> {
        Ok(serde_json::to_value(self.game.view(paused))?)
    }

    fn snapshot(&self) -> Result<String> {
        Ok(serde_json::to_string(self)?)
    }

    fn duplicate(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
