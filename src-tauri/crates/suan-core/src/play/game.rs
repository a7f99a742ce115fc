use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;

/// What every mode provides. `abilities.rs` has what only some do.
///
/// Playing is split in two. [`Game::decide`] may use chance, the clock and solvers, and turns an
/// action into steps that record what they gave. [`Game::apply`] uses none of them, so a stored
/// log replays the same for ever. `ID`, `Settings` and `Step` are storage formats: add to them, never
/// change them.
pub(crate) trait Game: Stored {
    const ID: &'static str;
    const ABILITIES: Abilities<Self> = Abilities::NONE;
    type Settings: Settings;
    type Action: DeserializeOwned + TS + 'static;
    type Step: Serialize + DeserializeOwned + Send + 'static;
    /// Holds nothing that the player may not see yet.
    type View: Shown;
    /// What a list of games shows of a match. It is stored at every move, so keep it small.
    type Summary: Shown;

    fn new(settings: Self::Settings) -> Result<Self>;

    /// The first deal or the starting tiles.
    fn start(&self, _context: &Context) -> Vec<Self::Step> {
        Vec::new()
    }

    /// No steps means that nothing happens.
    fn decide(&self, action: Self::Action, context: &Context) -> Result<Vec<Self::Step>>;

    fn apply(&mut self, step: &Self::Step) -> Result<(), Mismatch>;

    fn view(&self, paused: bool) -> Self::View;

    fn status(&self) -> Status;

    /// `None` keeps the match out of History, as when nothing has happened yet.
    fn summary(&self) -> Option<Self::Summary>;
}

pub(crate) trait Stored: Clone + Serialize + DeserializeOwned + Send + 'static {}
impl<T: Clone + Serialize + DeserializeOwned + Send + 'static> Stored for T {}

pub(crate) trait Settings: Stored + Default + TS {}
impl<T: Stored + Default + TS> Settings for T {}

pub(crate) trait Shown: Serialize + TS + 'static {}
impl<T: Serialize + TS + 'static> Shown for T {}

#[derive(Clone, Copy, Default)]
pub(crate) struct Status {
    pub is_over: bool,
    /// Leaving the match for a new one would throw something away.
    pub has_progress: bool,
    /// It could go on, but has run its course, so leaving it finishes it.
    pub is_complete: bool,
}

impl Status {
    pub fn of(is_over: bool, has_progress: bool) -> Self {
        Self { is_over, has_progress, is_complete: false }
    }
}

/// Work for another thread. It may give up once the flag is set.
pub(crate) type Search<T> = Box<dyn FnOnce(&AtomicBool) -> Option<T> + Send>;

/// A step that cannot follow the state it was applied to: the log is damaged.
#[derive(Debug)]
pub(crate) struct Mismatch;

impl From<Mismatch> for Error {
    fn from(Mismatch: Mismatch) -> Self {
        Self::MatchDamaged
    }
}

/// Chance and time, as one decision sees them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context {
    pub seed: u64,
    /// The profile has not played this mode before.
    pub is_first: bool,
    /// Used on the current timer.
    pub used_ms: u32,
}

impl Context {
    /// The same `draw` of the same match always gives the same numbers, so undo cannot reroll.
    pub fn chance(&self, draw: u32) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(draw.into());
        rng
    }
}
