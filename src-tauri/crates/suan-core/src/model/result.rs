//! What a game was worth. Every screen, copied text and sheet shows the one [`GameResult`].

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct GameResult {
    /// The score that counted. `None` until there is one, and in a game that is not played for points.
    pub points: Option<i64>,
    /// The game's summary as far as it counted: up to the first help, or to the end of a run.
    pub counted: Option<ModeSummary>,
    /// The summary of the whole game, if play went on after that.
    pub later: Option<ModeSummary>,
    /// Help ended the count, or cost the win.
    pub is_helped: bool,
    /// Another branch of this game, or another try at its day, counts in its place.
    pub is_repeat: bool,
    /// Of a challenge code, from 1. A start in which nothing was seen or done is no try.
    pub try_number: Option<u32>,
}

impl GameResult {
    /// `None` if nothing has happened in the game.
    pub fn whole(&self) -> Option<&ModeSummary> {
        self.later.as_ref().or(self.counted.as_ref())
    }
}

/// What a match puts in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// In a table of outcomes, 1 carries a streak on and 0 ends it.
    pub points: i64,
    pub outcome: Option<Outcome>,
}

impl Score {
    pub fn points(points: i64) -> Self {
        Self { points, outcome: None }
    }
}

/// The worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Outcome {
    Loss,
    /// Won or drawn with help, which counts as neither.
    Helped,
    Draw,
    Win,
}

/// A match to start.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MatchSetup {
    #[ts(as = "ModeId")]
    pub mode: String,
    pub settings: ModeSettings,
}

impl MatchSetup {
    pub(crate) fn new(mode: &str, settings: impl Serialize) -> Self {
        Self { mode: mode.into(), settings: ModeSettings::seal(settings) }
    }
}

/// A match as a list of games shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ListedMatch {
    #[ts(as = "ModeId")]
    pub mode: String,
    pub settings: ModeSettings,
    pub is_live: bool,
    pub played_at: i64,
    pub result: GameResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Keep {
    Here,
    File,
}

/// A game in progress that the import would end, for the player to decide on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Conflict {
    pub here: ListedMatch,
    /// `None` if the file has the game from here as left, and no other.
    pub file: Option<ListedMatch>,
    /// What the other computer would suggest too.
    pub suggested: Keep,
}
