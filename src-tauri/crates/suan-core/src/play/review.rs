use std::sync::Arc;

use super::*;

/// Its matches can be looked back at.
pub(crate) trait Reviewed: Game {
    type Review: Review;

    fn review(log: &Log) -> Result<Self::Review>;

    /// Of a game from elsewhere, which the settings hold whole.
    fn review_record(_settings: Self::Settings) -> Result<WithPositions<Self::Review>> {
        Err(Error::Unsupported)
    }
}

/// A review, and the positions that its game passes through.
pub(crate) type WithPositions<R> = (R, Vec<Position>);

pub(crate) trait Review: Send + Sync + 'static {
    type Replay: Shown;
    type Analysis: Shown;
    type Advice: Shown;

    /// The positions, which need no search.
    fn replay(&self) -> Result<Self::Replay>;

    /// The coach's verdicts.
    fn analyse(
        &self,
        progress: &mut OnProgress<Self::Analysis>,
        cancelled: &AtomicBool,
    ) -> Result<Self::Analysis>;

    /// What the coach would play in one position.
    fn advise(&self, _index: usize, _cancelled: &AtomicBool) -> Result<Self::Advice> {
        Err(Error::Unsupported)
    }
}

/// Hears how many moves are done, and now and then the verdicts so far.
pub(crate) type OnProgress<'a, Analysis> = dyn FnMut(usize, Option<Analysis>) + 'a;

pub(crate) type SealedReview =
    Arc<dyn Review<Replay = ModeReplay, Analysis = ModeAnalysis, Advice = ModeAdvice>>;

pub(super) fn seal_review(review: impl Review) -> SealedReview {
    Arc::new(Sealed(review))
}

struct Sealed<R>(R);

impl<R: Review> Review for Sealed<R> {
    type Replay = ModeReplay;
    type Analysis = ModeAnalysis;
    type Advice = ModeAdvice;

    fn replay(&self) -> Result<ModeReplay> {
        self.0.replay().map(ModeReplay::seal)
    }

    fn analyse(
        &self,
        progress: &mut OnProgress<ModeAnalysis>,
        cancelled: &AtomicBool,
    ) -> Result<ModeAnalysis> {
        let mut seal = |done, so_far: Option<R::Analysis>| progress(done, so_far.map(ModeAnalysis::seal));
        self.0.analyse(&mut seal, cancelled).map(ModeAnalysis::seal)
    }

    fn advise(&self, index: usize, cancelled: &AtomicBool) -> Result<ModeAdvice> {
        self.0.advise(index, cancelled).map(ModeAdvice::seal)
    }
}

/// [`Reviewed`], with its types sealed.
pub(crate) struct Reviewer {
    pub review: fn(&Log) -> Result<SealedReview>,
    pub review_record: fn(&ModeSettings) -> Result<WithPositions<SealedReview>>,
    pub(super) bindings: [(&'static str, Binding); 3],
}

impl Reviewer {
    pub(super) const fn of<G: Reviewed>() -> Self {
        Self {
            review: |log| Ok(Arc::new(Sealed(G::review(log)?))),
            review_record: |settings| {
                let (review, positions) = G::review_record(settings.open().ok_or(Error::BadSettings)?)?;
                Ok((Arc::new(Sealed(review)), positions))
            },
            bindings: [
                ("replay", Binding::of::<<G::Review as Review>::Replay>()),
                ("analysis", Binding::of::<<G::Review as Review>::Analysis>()),
                ("advice", Binding::of::<<G::Review as Review>::Advice>()),
            ],
        }
    }
}
