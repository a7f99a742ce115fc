//! What a game gives the analysis board.

use super::Tree;
use crate::play::*;

/// `Start` and `Step` are storage formats: add to them, never change them.
pub(crate) trait AnalysisBoard: Sized + Send + Sync + 'static {
    /// The mode that plays on from a position. The UI knows the types below by its id.
    const MODE: &'static str;
    /// Of a file that it reads.
    const MOST_BYTES: usize;
    /// The rules and the first position.
    type Start: Stored + Sync + Default + TS;
    /// What leads from one position to the next.
    type Step: Stored + Sync + PartialEq;
    type Position: Clone + Send + Sync + 'static;
    type Action: DeserializeOwned + TS + 'static;
    type View: Shown;
    /// A step, as the move list shows it.
    type Label: Shown;
    /// What the engine makes of a position.
    type Lines: Shown;
    type Review: Review;

    fn first(start: &Self::Start) -> Result<Self::Position>;

    /// `None` if the step cannot be taken there.
    fn after(position: &Self::Position, step: &Self::Step) -> Option<Self::Position>;

    /// A step as it is taken in this position, once the rules have changed.
    fn refit(_position: &Self::Position, step: Self::Step) -> Self::Step {
        step
    }

    /// `known` are the steps that already follow the position. An action that is only half a step is noted in
    /// `position`, which is a draft, and gives `None`.
    fn decide(
        position: &mut Self::Position,
        action: Self::Action,
        known: &[&Self::Step],
    ) -> Result<Option<Self::Step>>;

    fn view(position: &Self::Position) -> Self::View;

    /// `position` is the one that the step led to.
    fn label(step: &Self::Step, position: &Self::Position) -> Self::Label;

    /// The board's width and height.
    fn size(position: &Self::Position) -> [u32; 2];

    /// What a solver would give away.
    fn secret(position: &Self::Position) -> Position;

    /// Reports ever deeper lines, until there is no more to find.
    fn think(position: &Self::Position, report: &mut dyn FnMut(Self::Lines), cancelled: &AtomicBool);

    /// Whether the step is a move of the game. A review covers only the moves after the last that is not.
    fn is_move(_step: &Self::Step) -> bool {
        true
    }

    /// Of the moves from `first`, each with the position after it. There is at least one.
    fn review(first: &Self::Position, moves: &[(&Self::Step, &Self::Position)]) -> Self::Review;

    /// For the clipboard. `end` is where the line through `position` ends.
    fn text(position: &Self::Position, end: &Self::Position) -> String;

    /// What the player typed, pasted or opened. `like` has the rules to assume where it states none.
    fn read(bytes: &[u8], like: Option<Self::Start>) -> Result<Box<dyn Records>>;

    /// As a file with this extension.
    fn write(_tree: &Tree<Self>, _name: &str, _extension: &str) -> Result<String> {
        Err(Error::Unsupported)
    }
}

/// The games of one file.
pub(crate) trait Records: Send + Sync {
    fn count(&self) -> usize;

    /// `index` is less than the count, here and below.
    fn listing(&self, index: usize) -> RecordListing;

    fn open(&self, index: usize) -> Result<Box<dyn Document>>;
}

type SomeRecords = Box<dyn Records>;

#[derive(Default, Serialize, TS)]
pub(crate) struct RecordListing {
    pub name: String,
    /// Such as its event, date and result, as the file has them.
    pub details: Vec<String>,
    pub moves: usize,
}

/// [`AnalysisBoard`], with its types sealed.
pub(crate) struct AnalysisEntry {
    pub mode: &'static str,
    pub most_bytes: usize,
    pub new: fn(Option<&AnalysisStart>) -> Result<Box<dyn Document>>,
    /// Checks a stored text whole.
    pub load: fn(&str) -> Result<Box<dyn Document>>,
    pub read: fn(&[u8], Option<&AnalysisStart>) -> Result<SomeRecords>,
    #[cfg_attr(not(test), expect(dead_code))]
    pub bindings: [(&'static str, Binding); 5],
}

impl AnalysisEntry {
    pub fn of<B: AnalysisBoard>() -> Self {
        fn open<B: AnalysisBoard>(start: Option<&AnalysisStart>) -> Result<Option<B::Start>> {
            start.map(|start| start.open().ok_or(Error::BadSettings)).transpose()
        }
        Self {
            mode: B::MODE,
            most_bytes: B::MOST_BYTES,
            new: |start| Ok(Analysis::boxed(Tree::<B>::new(open::<B>(start)?.unwrap_or_default())?)),
            load: |text| Ok(Analysis::boxed(Tree::<B>::from_stored(text).ok_or(Error::AnalysisDamaged)?)),
            read: |bytes, like| B::read(bytes, open::<B>(like)?),
            bindings: [
                ("start", Binding::of::<B::Start>()),
                ("move", Binding::of::<B::Action>()),
                ("board", Binding::of::<B::View>()),
                ("label", Binding::of::<B::Label>()),
                ("lines", Binding::of::<B::Lines>()),
            ],
        }
    }
}
