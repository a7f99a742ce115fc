//! An open analysis, as shared code sees it.

use super::move_list::ListedMove;
use crate::play::*;

pub(crate) trait Document: Send + Sync {
    /// The id of the mode that plays on from it.
    fn mode(&self) -> &'static str;

    /// `keep` is handed any change before it stands, and can refuse it.
    fn edit(&mut self, edit: &Edit, keep: &mut dyn FnMut(&dyn Document) -> Result<()>) -> Result<()>;

    fn view(&self) -> DocumentView;

    fn stored(&self) -> String;

    /// Refuses one that could not be loaded again.
    fn check_size(&self) -> Result<()>;

    fn summary(&self) -> AnalysisSummary;

    /// The position in view, and the search for its lines.
    fn think(&self) -> (Position, Thinking);

    /// Of the line through the position in view, with the positions that it gives away. `None` if it has no moves.
    fn review(&self) -> Option<WithPositions<SealedReview>>;

    /// Of the main line: one for each run of moves between its passes and set-ups.
    fn main_reviews(&self) -> Vec<WithPositions<SealedReview>>;

    /// Notes that the line through the position in view is the one under review.
    fn mark_reviewed(&mut self);

    /// Whether the position in view is on the line under review.
    fn is_reviewed(&self) -> bool;

    fn text(&self) -> String;

    fn write(&self, name: &str, extension: &str) -> Result<String>;
}

/// A review, and the positions that its game passes through.
pub(crate) type WithPositions<R> = (R, Vec<Position>);

pub(crate) type Thinking = Box<dyn FnOnce(&mut dyn FnMut(AnalysisLines), &AtomicBool) + Send>;

/// What the player does at the position in view.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "AnalysisEdit")]
pub enum Edit {
    First,
    Previous,
    Next,
    Last,
    /// To the variation above or below in the move list.
    Switch {
        is_down: bool,
    },
    /// To a place in the move list.
    Go {
        place: usize,
    },
    /// To the position after so many of the review's moves.
    GoInReview {
        index: usize,
    },
    /// To where the line in view left the review's.
    BackToReview,
    /// Follows the move if it is known, and otherwise adds it.
    Play {
        action: AnalysisMove,
    },
    /// Makes its variation the main line.
    Promote,
    /// With all that follows it.
    Delete,
    UndoDelete,
    /// On the move at this place in the list.
    Comment {
        place: usize,
        text: String,
    },
    /// Keeps the moves, under other rules.
    Restart {
        start: AnalysisStart,
    },
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct DocumentView {
    pub start: AnalysisStart,
    pub board: AnalysisPosition,
    pub comment: String,
    /// Of the position in the move list.
    pub place: usize,
    pub places: usize,
    /// Those near the position.
    pub moves: Vec<ListedMove>,
    /// Changes whenever the whole move list does.
    pub revision: u32,
    /// The moves that are known to follow.
    pub next: Vec<AnalysisLabel>,
    /// How many of the review's moves lead to the position, if it is on that line.
    pub reviewed: Option<usize>,
    /// Whether the review covers the whole line through the position.
    pub is_line_reviewed: bool,
    pub can_go_back: bool,
    pub is_in_variation: bool,
    pub can_undo_delete: bool,
}

/// What a list of analyses shows of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AnalysisSummary {
    pub width: u32,
    pub height: u32,
    /// Of the main line.
    pub moves: usize,
    pub variations: usize,
    pub comments: usize,
}
