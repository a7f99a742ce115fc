//! What a game gives the lesson mode: how its positions are written, played, judged and drawn.

use super::script::{Page, Script};
use crate::play::*;

pub(crate) trait Subject: Clone + Send + 'static {
    const ID: &'static str;
    /// A position as a course writes it.
    type Start: DeserializeOwned + Send + Sync;
    type Goal: DeserializeOwned + Default + Send + Sync;
    type Position;
    /// A storage format.
    type Move: Stored + TS;
    type Board: Shown;

    fn script() -> &'static Script<Self>;

    fn start(start: &Self::Start) -> Option<Self::Position>;

    fn read(now: &Self::Position, text: &str) -> Option<Self::Move>;

    /// As a course writes it. Moves that come to the same have the same name.
    fn name(now: &Self::Position, played: &Self::Move) -> String;

    /// The cell or the card that a course means.
    fn cell(_now: &Self::Position, name: &str) -> Option<usize> {
        name.parse().ok()
    }

    fn after(now: &Self::Position, played: &Self::Move) -> Option<Self::Position>;

    fn board(now: &Self::Position) -> Self::Board;

    /// As the other modes know it, if a lesson could give its answer away.
    fn secret(now: &Self::Position) -> Option<Position>;

    /// An error is a slip, which costs nothing.
    fn rule(task: &Task<Self>, tried: Self::Move, context: &Context) -> Result<Ruling<Self::Move>>;

    /// A right move, for a player who has left the coach's line.
    fn advise(task: &Task<Self>) -> Option<Self::Move>;
}

/// A page that the player is working on.
pub(crate) struct Task<'a, S: Subject> {
    pub page: &'a Page<S>,
    pub played: &'a [S::Move],
    pub now: S::Position,
}

/// `moves` begin with the one that was tried, and go on with what answers it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ruling<M> {
    Right { moves: Vec<M>, is_done: bool },
    Wrong { moves: Vec<M>, why: String },
}

impl<M> Ruling<M> {
    pub fn wrong(why: &str, moves: impl IntoIterator<Item = M>) -> Self {
        Self::Wrong { moves: moves.into_iter().collect(), why: why.into() }
    }
}
