use std::{collections::BTreeMap, sync::atomic::AtomicBool};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Finding, Log, Replay};
use crate::{Error, Result};

/// What one kind of game tells the match layer.
///
/// Playing is split in two. [`Game::decide`] may use chance, the clock and solvers, and turns an
/// action into steps that record what they gave. [`Game::apply`] uses none of them, so a stored
/// log replays the same for ever. `Settings` and `Step` are storage formats: add to them, never
/// change them.
pub(crate) trait Game: Clone + Serialize + DeserializeOwned + Send + 'static {
    const KIND: &'static str;
    /// A profile has one such match for good: asking for a new one continues it.
    const ENDLESS: bool = false;
    /// Its settings are a [`crate::games::challenge::Daily`], which the calendar chooses.
    const IS_DAILY: bool = false;
    /// It is made of rounds that each teach something, so it is studied while it is live too.
    const HAS_ROUNDS: bool = false;
    /// What a solver finds in a match that has ended.
    const ANALYSIS: Option<Analysis> = None;
    type Settings: Default + Serialize + DeserializeOwned;
    type Action: DeserializeOwned;
    type Step: Serialize + DeserializeOwned + Send;
    /// Holds nothing that the player may not see yet.
    type View: Serialize;

    fn new(settings: Self::Settings) -> Result<Self>;

    fn is_unlocked(_settings: &Self::Settings, _levels: &Levels) -> bool {
        true
    }

    /// The names of those who play beside the profile.
    fn other_players(_settings: &Self::Settings) -> Vec<String> {
        Vec::new()
    }

    /// The position that these settings would put before the coach, named as in [`Game::secrets`].
    fn asks_about(_settings: &Self::Settings) -> Option<String> {
        None
    }

    /// No steps means that nothing happens.
    fn decide(&self, action: Self::Action, turn: &Turn) -> Result<Vec<Self::Step>>;

    fn apply(&mut self, step: &Self::Step) -> Result<(), Mismatch>;

    fn view(&self, paused: bool) -> Self::View;

    /// Whether leaving this match for a new one would throw anything away.
    fn has_progress(&self) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        false
    }

    /// Whether a match that could go on has run its course, so that leaving it finishes it.
    fn is_complete(&self) -> bool {
        false
    }

    /// What a list of games shows of this one. It is stored at every move, so keep it small.
    fn summary(&self) -> Value {
        Value::Null
    }

    /// In a game that counts its rounds, the summary of only those since `earlier`.
    fn summary_since(&self, _earlier: &Self) -> Option<Value> {
        None
    }

    /// The first deal or the starting tiles.
    fn on_start(&self, _turn: &Turn) -> Vec<Self::Step> {
        Vec::new()
    }

    /// The high-score table that this match plays for.
    fn table(&self) -> Option<String> {
        None
    }

    /// What the game counts as, if this occasion settles that. The first `Some` stands.
    fn score(&self, _occasion: Occasion, _helped: bool) -> Option<Score> {
        None
    }

    /// The level reached so far, by track. A profile keeps its highest on each.
    fn level(&self) -> Option<(String, u32)> {
        None
    }

    fn timer(&self) -> Option<Timer> {
        None
    }

    /// Must end or replace the timer.
    fn on_timeout(&self, _turn: &Turn) -> Vec<Self::Step> {
        Vec::new()
    }

    /// Play goes on after a pause of any cause.
    fn on_resume(&self) -> Vec<Self::Step> {
        Vec::new()
    }

    /// Names the positions that a solver screen could give away just now.
    fn secrets(&self) -> Vec<String> {
        Vec::new()
    }

    /// Names this position, if hints here could give away the secret of another match.
    fn position(&self) -> Option<String> {
        None
    }

    /// A solver screen was asked about one of [`Game::secrets`].
    fn on_consulted(&self, _turn: &Turn) -> Vec<Self::Step> {
        Vec::new()
    }

    /// Whether undo returns to the state before this step.
    fn is_undo_point(_step: &Self::Step) -> bool {
        false
    }

    /// Whether the move that ended the game can be undone too.
    fn forgives_last_move(&self) -> bool {
        false
    }

    /// The state after undoing to `earlier`.
    fn rewound(&self, earlier: Self) -> Self {
        earlier
    }

    /// The computer's move, when it is due.
    fn search(&self, _turn: &Turn) -> Option<Search<Vec<Self::Step>>> {
        None
    }

    /// The coach's answer to a question about this position. It is help.
    fn advise(&self, _question: &Value) -> Result<Search<Value>> {
        Err(Error::NotNow)
    }

    /// Moves that the coach plays for the player: one careful one, or a batch of quick ones. It is help.
    fn autoplay(&self, _turn: &Turn, _in_a_hurry: bool) -> Result<Search<Vec<Self::Step>>> {
        Err(Error::NotNow)
    }

    fn replay(_log: &Log) -> Result<Box<dyn Replay>, Mismatch> {
        Err(Mismatch)
    }

    /// What the entries from number `from` on show at a glance.
    fn notes(_log: &Log, _from: u32) -> Result<Vec<Finding>, Mismatch> {
        Ok(Vec::new())
    }
}

/// `None` if the log is damaged, or the flag was set.
pub(crate) type Analysis = fn(&Log, &AtomicBool) -> Option<Vec<Finding>>;

/// Work for another thread. It may give up once the flag is set.
pub(crate) type Search<T> = Box<dyn FnOnce(&AtomicBool) -> Option<T> + Send>;

/// A profile's highest level on each track.
pub(crate) type Levels = BTreeMap<String, u32>;

/// A step that cannot follow the state it was applied to: the log is damaged.
#[derive(Debug)]
pub(crate) struct Mismatch;

/// Chance and time, as one decision sees them.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub seed: u64,
    /// The profile has not played this way before.
    pub is_first: bool,
    /// Used on the current timer.
    pub used_ms: u32,
}

impl Turn {
    /// The same `draw` of the same match always gives the same numbers, so undo cannot reroll.
    pub fn chance(&self, draw: u32) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(draw.into());
        rng
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    /// The stopwatch starts from zero whenever this changes.
    pub id: u32,
    /// `None` only measures.
    pub limit_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Step,
    FirstHelp,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub(crate) struct Score {
    /// In a table of verdicts, 1 carries a streak on and 0 ends it.
    pub points: i64,
    pub verdict: Option<Verdict>,
}

impl Score {
    pub fn points(points: i64) -> Self {
        Self { points, verdict: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub(crate) enum Verdict {
    Win,
    Draw,
    Loss,
    /// Won or drawn with help, which counts as neither.
    Helped,
}
