//! A [`Timeline`] with its game's types erased to JSON, so that the rest of the core is written once.

use serde::Deserialize;
use serde_json::Value;

use super::{
    Analysis, Finding, Game, Levels, Log, Mismatch, Replay, Score, Search, Timer, Turn,
    timeline::{Entry, Mark, Timeline},
};
use crate::{
    Error, Result,
    store::{matches::State, results::GameResult},
};

/// A line of the game registry.
pub(crate) struct Kind {
    pub name: &'static str,
    pub endless: bool,
    pub is_daily: bool,
    pub has_rounds: bool,
    pub is_unlocked: fn(&Value, &Levels) -> Result<bool>,
    pub other_players: fn(&Value) -> Result<Vec<String>>,
    pub asks_about: fn(&Value) -> Result<Option<String>>,
    /// Fills in the defaults for whatever the given settings leave out.
    pub complete_settings: fn(&Value) -> Result<Value>,
    pub new: fn(&Value) -> Result<Box<dyn Rules>>,
    pub from_snapshot: fn(&str) -> Option<Box<dyn Rules>>,
    pub replay: fn(&Log) -> Result<Box<dyn Replay>, Mismatch>,
    pub notes: fn(&Log, u32) -> Result<Vec<Finding>, Mismatch>,
    pub analysis: Option<Analysis>,
    pub summary_from: fn(&Log, u32) -> Option<Value>,
}

impl Kind {
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::KIND,
            endless: G::ENDLESS,
            is_daily: G::IS_DAILY,
            has_rounds: G::HAS_ROUNDS,
            replay: G::replay,
            notes: G::notes,
            analysis: G::ANALYSIS,
            summary_from: Log::summary_from::<G>,
            other_players: |settings| Ok(G::other_players(&settings_of::<G>(settings)?)),
            asks_about: |settings| Ok(G::asks_about(&settings_of::<G>(settings)?)),
            is_unlocked: |settings, levels| Ok(G::is_unlocked(&settings_of::<G>(settings)?, levels)),
            complete_settings: |settings| Ok(serde_json::to_value(settings_of::<G>(settings)?)?),
            new: |settings| Ok(Box::new(Timeline::new(G::new(settings_of::<G>(settings)?)?))),
            from_snapshot: |text| Some(Box::new(serde_json::from_str::<Timeline<G>>(text).ok()?)),
        }
    }

    /// The state that a whole log leads to. `visit` sees each one on the way.
    pub fn replayed(&self, log: &Log, mut visit: impl FnMut(&dyn Rules)) -> Result<Box<dyn Rules>, Mismatch> {
        let mut rules = (self.new)(&log.settings).map_err(|_| Mismatch)?;
        for entry in &log.entries {
            rules.apply(entry)?;
            visit(rules.as_ref());
        }
        Ok(rules)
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
    /// Play goes on at this Unix time, an hour or more after the last one known.
    Later(i64),
}

/// What the match layer needs to know of a state.
#[derive(Clone)]
pub(crate) struct Standing {
    pub over: bool,
    pub abandoned: bool,
    pub helped: bool,
    pub can_undo: bool,
    pub has_progress: bool,
    pub table: Option<String>,
    pub banked: Option<Score>,
    pub is_banked_by_leaving: bool,
    pub level: Option<(String, u32)>,
    pub timer: Option<Timer>,
    pub dated: Option<i64>,
}

impl Standing {
    /// A game that could go on is live only if it is `in_play`.
    pub fn state(&self, in_play: bool) -> State {
        match self {
            Self { over: true, .. } => State::Finished,
            Self { abandoned: false, .. } if in_play => State::Live,
            _ => State::Abandoned,
        }
    }

    /// The table and what goes in it. No points are worth a row only in a day's one try.
    pub fn table_row(&self, kind: &Kind) -> Option<(&str, Score)> {
        let score = self.banked.filter(|score| score.points > 0 || score.verdict.is_some() || kind.is_daily);
        self.table.as_deref().zip(score)
    }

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
    fn level(&self) -> Option<(String, u32)>;
    /// As far as this log alone tells it.
    fn result(&self) -> GameResult;
    fn position_name(&self) -> Option<String>;
    fn secrets(&self) -> Vec<String>;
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
            Cause::Action(action) => {
                steps(self.game.decide(G::Action::deserialize(action).map_err(|_| Error::NotNow)?, turn)?)
            }
            Cause::Timeout => steps(self.game.on_timeout(turn)),
            Cause::Resume => steps(self.game.on_resume()),
            Cause::Undo if !self.can_undo() => return Err(Error::NotNow),
            Cause::Undo if self.helped => vec![Entry::Mark(Mark::Undo)],
            Cause::Undo => vec![Entry::Mark(Mark::Help), Entry::Mark(Mark::Undo)],
            Cause::Help if self.standing().help_costs() => vec![Entry::Mark(Mark::Help)],
            Cause::Help => steps(self.game.on_consulted(turn)),
            Cause::Abandon => vec![Entry::Mark(Mark::Abandon)],
            Cause::Later(unix_ms) => vec![Entry::Mark(Mark::At(unix_ms))],
        };
        entries.iter().map(|entry| Ok(serde_json::to_string(entry)?)).collect()
    }

    fn apply(&mut self, entry: &str) -> Result<(), Mismatch> {
        Timeline::apply(self, &Entry::read(entry)?)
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

    fn result(&self) -> GameResult {
        let whole = self.game.summary();
        let went_on = self.banked.is_some() && self.counted != whole;
        let (counted, later) = if went_on { (self.counted.clone(), Some(whole)) } else { (whole, None) };
        GameResult {
            points: self.banked.filter(|score| score.verdict.is_none()).map(|score| score.points),
            counted,
            later,
            is_helped: self.is_score_helped && self.game.table().is_some(),
            ..GameResult::default()
        }
    }

    fn level(&self) -> Option<(String, u32)> {
        self.game.level().filter(|_| !self.helped)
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
            is_banked_by_leaving: self.is_banked_by_leaving,
            level: Rules::level(self),
            timer: self.game.timer(),
            dated: self.dated,
        }
    }

    fn secrets(&self) -> Vec<String> {
        if self.helped { Vec::new() } else { self.game.secrets() }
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
