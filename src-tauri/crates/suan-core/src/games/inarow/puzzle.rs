//! "Win in N" for stars, or for a day's points.

use inarow::Idea;
use inarow::bank::Goal;

use super::attempt::{Action, Attempt, InarowAttemptView, Step};
use super::puzzle_source::Source;
use super::review::Played;
use crate::play::*;

/// A daily puzzle's points, what a slip and a slower way each take off, and the least that it can give.
const FULL_POINTS: u32 = 1_000;
const SLIP_COST: u32 = 200;
const DETOUR_COST: u32 = 50;
const LEAST_POINTS: u32 = 100;

#[derive(Serialize, TS)]
pub(crate) struct InarowPuzzleView {
    #[serde(flatten)]
    attempt: InarowAttemptView,
    stars: u32,
    /// What a daily puzzle would earn from here, without help.
    points: u32,
    /// Once it is solved.
    idea: Option<Idea>,
}

#[derive(Serialize, TS)]
pub(crate) struct PuzzleSummary {
    wins_in: u8,
    stars: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct WinInN<S> {
    source: S,
    attempt: Attempt,
}

impl<S> WinInN<S> {
    fn is_over(&self) -> bool {
        self.attempt.is_solved()
    }

    fn points(&self) -> u32 {
        let Attempt { slips, detours, .. } = self.attempt;
        let cost = slips.saturating_mul(SLIP_COST).saturating_add(detours.saturating_mul(DETOUR_COST));
        FULL_POINTS.saturating_sub(cost).max(LEAST_POINTS)
    }

    fn stars(&self) -> u32 {
        3 - self.attempt.slips.min(2)
    }
}

impl<S: Source> Game for WinInN<S> {
    const ID: &'static str = S::ID;
    const ABILITIES: Abilities<Self> = {
        let shared = Abilities::NONE.computer().reviewed().analysed();
        if S::IS_DAILY { shared.ranked().solvable() } else { shared.levelled() }
    };
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = InarowPuzzleView;
    type Summary = PuzzleSummary;

    fn new(source: S) -> Result<Self> {
        source.puzzle().ok_or(Error::BadSettings)?;
        Ok(Self { source, attempt: Attempt::new(&[], Goal::Win { moves: 0 })? })
    }

    fn start(&self, _context: &Context) -> Vec<Step> {
        Vec::from_iter(
            self.source.puzzle().map(|puzzle| Step::Plan { moves: puzzle.moves, wins_in: puzzle.wins_in }),
        )
    }

    fn decide(&self, action: Action, _context: &Context) -> Result<Vec<Step>> {
        Ok(vec![self.attempt.decide(action)?])
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.attempt.apply(step)
    }

    fn view(&self, _paused: bool) -> InarowPuzzleView {
        let (attempt, idea) = (self.attempt.view(), self.attempt.winning_idea());
        InarowPuzzleView { attempt, stars: self.stars(), points: self.points(), idea }
    }

    fn status(&self) -> Status {
        Status::of(self.is_over(), S::IS_DAILY && self.attempt.is_begun())
    }

    fn summary(&self) -> Option<PuzzleSummary> {
        let Goal::Win { moves: wins_in } = self.attempt.goal else { return None };
        self.is_over().then(|| PuzzleSummary { wins_in, stars: self.stars() })
    }
}

impl<S: Source> Ranked for WinInN<S> {
    fn table(&self) -> Option<String> {
        Some(self.source.name())
    }

    fn score(&self, _occasion: Occasion, helped: bool) -> Option<Score> {
        let points = if helped { LEAST_POINTS } else { self.points() };
        self.is_over().then(|| Score::points(points.into()))
    }
}

impl<S: Source> Levelled for WinInN<S> {
    fn track(&self) -> Option<String> {
        Some(self.source.name())
    }

    fn level(&self) -> Option<u32> {
        self.is_over().then(|| self.stars())
    }
}

impl<S: Source> Solvable<Step> for WinInN<S> {
    fn positions(&self) -> Vec<Position> {
        self.attempt.positions()
    }

    fn is_at_stake(&self) -> bool {
        true
    }
}

impl<S: Source> Reviewed for WinInN<S> {
    type Review = Played;

    fn review(log: &Log) -> Result<Played> {
        // The review of one that is not solved yet would solve it.
        let end = Some(log.line::<Self>()?.end).filter(|end| !log.is_live || end.is_over());
        Ok(end.ok_or(Error::NoSuchGame)?.attempt.played())
    }
}

impl<S: Source> Analysed for WinInN<S> {
    fn analyse(log: &Log, cancelled: &AtomicBool) -> Option<Vec<Finding>> {
        let Line { end: Self { attempt, .. }, helped_from, .. } = log.line::<Self>().ok()?;
        if !attempt.is_solved() && attempt.slips == 0 {
            return Some(Vec::new());
        }
        let idea = inarow::attack_hint(&attempt.start()?, inarow::Puzzle::LONGEST, cancelled)?.idea;
        Some(vec![Finding::idea(log.end(), idea, attempt.slips == 0 && helped_from.is_none())])
    }
}

impl<S: Source> Computer<Step> for WinInN<S> {
    fn computer_move(&self, _context: &Context) -> Option<Search<Vec<Step>>> {
        self.attempt.search()
    }
}
