use std::sync::Arc;

use super::*;

/// Its matches can be looked back at.
pub(crate) trait Reviewed: Game {
    type Review: Review;

    fn review(log: &Log) -> Result<Self::Review>;
}

pub(crate) trait Review: Send + Sync + 'static {
    type Replay: Shown;
    type Verdicts: Shown;
    type Advice: Shown;

    /// The positions, which need no search.
    fn replay(&self) -> Result<Self::Replay>;

    /// The coach's verdicts.
    fn judge(
        &self,
        progress: &mut OnProgress<Self::Verdicts>,
        cancelled: &AtomicBool,
    ) -> Result<Self::Verdicts>;

    /// What the coach would play in one position.
    fn advise(&self, _index: usize, _cancelled: &AtomicBool) -> Result<Self::Advice> {
        Err(Error::Unsupported)
    }

    /// The game on its analysis board, if it has one.
    fn document(&self) -> Result<Option<Box<dyn Document>>> {
        Ok(None)
    }

    /// A drill for each of one side's mistakes.
    fn mistakes(&self, _is_second: bool, _cancelled: &AtomicBool) -> Result<Vec<MatchSetup>> {
        Err(Error::Unsupported)
    }
}

/// Hears how many moves are done, and now and then the verdicts so far.
pub(crate) type OnProgress<'a, Verdicts> = dyn FnMut(usize, Option<Verdicts>) + 'a;

pub(crate) type SealedReview =
    Arc<dyn Review<Replay = ModeReplay, Verdicts = ModeVerdicts, Advice = ModeAdvice>>;

pub(super) fn seal_review(review: impl Review) -> SealedReview {
    Arc::new(Sealed(review))
}

struct Sealed<R>(R);

impl<R: Review> Review for Sealed<R> {
    type Replay = ModeReplay;
    type Verdicts = ModeVerdicts;
    type Advice = ModeAdvice;

    fn replay(&self) -> Result<ModeReplay> {
        self.0.replay().map(ModeReplay::seal)
    }

    fn judge(&self, progress: &mut OnProgress<ModeVerdicts>, cancelled: &AtomicBool) -> Result<ModeVerdicts> {
        let mut seal = |done, so_far: Option<R::Verdicts>| progress(done, so_far.map(ModeVerdicts::seal));
        self.0.judge(&mut seal, cancelled).map(ModeVerdicts::seal)
    }

    fn advise(&self, index: usize, cancelled: &AtomicBool) -> Result<ModeAdvice> {
        self.0.advise(index, cancelled).map(ModeAdvice::seal)
    }

    fn document(&self) -> Result<Option<Box<dyn Document>>> {
        self.0.document()
    }

    fn mistakes(&self, is_second: bool, cancelled: &AtomicBool) -> Result<Vec<MatchSetup>> {
        self.0.mistakes(is_second, cancelled)
    }
}

/// [`Reviewed`], with its types sealed.
pub(crate) struct Reviewer {
    pub review: fn(&Log) -> Result<SealedReview>,
    pub(super) bindings: [(&'static str, Binding); 3],
}

impl Reviewer {
    pub(super) const fn of<G: Reviewed>() -> Self {
        Self {
            review: |log| G::review(log).map(seal_review),
            bindings: [
                ("replay", Binding::of::<<G::Review as Review>::Replay>()),
                ("verdicts", Binding::of::<<G::Review as Review>::Verdicts>()),
                ("advice", Binding::of::<<G::Review as Review>::Advice>()),
            ],
        }
    }
}
