//! All that shared code knows of the games.

use std::sync::LazyLock;

use super::*;

pub struct Catalogue {
    pub(crate) games: Vec<GameEntry>,
}

pub(crate) struct GameEntry {
    pub id: &'static str,
    pub modes: Vec<Mode>,
    pub tools: Vec<ToolEntry>,
    pub analysis: Option<AnalysisEntry>,
    pub set: SetEntry,
    /// The mode that Progress suggests.
    pub suggested: &'static str,
    pub charts: Vec<ChartEntry>,
    pub ideas: Vec<IdeaEntry>,
    /// Read once someone has logged in, so that the app opens no later for it.
    pub course: LazyLock<Course>,
    /// What its rules can refuse with.
    #[cfg_attr(not(test), expect(dead_code))]
    pub errors: Binding,
}

impl GameEntry {
    /// Whether a player may start this match. The course opens some that the mode alone would not.
    pub fn admit(&self, state: &dyn State, name: &str, levels: &Levels) -> Result<()> {
        let is_opened = state.track().is_some_and(|track| self.course.opens(&track, levels));
        if is_opened { Ok(()) } else { state.admit(name, levels) }
    }
}

/// A line on the Progress page.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct ChartEntry {
    /// What its measures are stored under.
    pub topic: String,
    /// What is measured. Lines with the same measure share a card.
    pub measure: &'static str,
    #[ts(as = "ModeId")]
    pub mode: &'static str,
    /// Its width and height, where each board has a line.
    pub board: Option<[u32; 2]>,
    /// Where a rule has a line of its own on that board.
    pub rule: Option<&'static str>,
    #[serde(skip)]
    pub aggregate: Aggregate,
}

impl ChartEntry {
    pub fn new(measure: &'static str, mode: &'static str, aggregate: Aggregate) -> Self {
        Self { topic: measure.into(), measure, mode, board: None, rule: None, aggregate }
    }
}

/// How the measures of one point on a chart become its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aggregate {
    Mean,
    Last,
    BestSoFar,
}

/// A named piece of skill. The lesson of the same id teaches it.
pub(crate) struct IdeaEntry {
    pub id: String,
    /// Where it is practised, beyond its lesson.
    pub practice: Option<MatchSetup>,
}

impl IdeaEntry {
    /// The `id` is text, or an enum that is stored as text.
    pub fn new(id: impl Serialize) -> Self {
        Self { id: serde_json::json!(id).as_str().unwrap_or_default().into(), practice: None }
    }

    pub fn practised_in(self, practice: MatchSetup) -> Self {
        Self { practice: Some(practice), ..self }
    }

    /// What its measures are stored under: 1 for each success, and 0 for each failure.
    pub fn topic(&self) -> String {
        format!("idea.{}", self.id)
    }
}

impl Catalogue {
    pub(crate) fn modes(&self) -> impl Iterator<Item = &Mode> {
        self.games.iter().flat_map(|game| &game.modes)
    }

    /// The one game that a filter names, or all of them.
    pub(crate) fn games_among(&self, filter: Option<&str>) -> impl Iterator<Item = &GameEntry> {
        self.games.iter().filter(move |game| filter.is_none_or(|id| id == game.id))
    }

    pub(crate) fn with_role(&self, role: Role) -> impl Iterator<Item = &Mode> {
        self.modes().filter(move |mode| mode.info.role == role)
    }

    pub(crate) fn mode(&self, id: &str) -> Result<&Mode> {
        self.modes().find(|mode| mode.id() == id).ok_or(Error::Malformed)
    }

    pub(crate) fn tool(&self, id: &str) -> Result<&ToolEntry> {
        self.games.iter().flat_map(|game| &game.tools).find(|tool| tool.id == id).ok_or(Error::Malformed)
    }

    /// The board whose positions this mode plays on from.
    pub(crate) fn analysis(&self, mode: &str) -> Result<&AnalysisEntry> {
        let mut boards = self.games.iter().flat_map(|game| &game.analysis);
        boards.find(|board| board.mode == mode).ok_or(Error::Unsupported)
    }

    /// The game that has this id, mode or tool.
    pub(crate) fn game_of(&self, id: &str) -> Result<&GameEntry> {
        let has_it = |game: &&GameEntry| {
            game.id == id
                || game.modes.iter().any(|mode| mode.id() == id)
                || game.tools.iter().any(|tool| tool.id == id)
        };
        self.games.iter().find(has_it).ok_or(Error::Malformed)
    }
}
