//! Puzzles from the bank, one after another. The rated series is one endless match, whose log is the history
//! of the profile's rating.

mod dealer;
mod looking_back;

use inarow::Idea;
use inarow::bank::{self, Exercise};
use rand::RngExt;
use rating::{PUZZLES_BEFORE_A_REPEAT, Rating};

pub(crate) use self::dealer::{Dealer, InarowRated, OneIdea, idea_entry};
use super::attempt::{self, Attempt, InarowAttemptView};
use crate::play::*;

pub(super) const RATING: &str = "ratingrow";
const RATINGS_SHOWN: usize = 30;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "InarowSeriesAction")]
pub(crate) enum Action {
    Puzzle { action: attempt::Action },
    Next,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// Stored whole, so that a match outlives a change to the bank. `place` is where it stood there.
    Deal {
        exercise: Exercise,
        place: usize,
        rating: Option<f64>,
    },
    Puzzle(attempt::Step),
    Judged {
        first_try: FirstTry,
        rating: Rating,
    },
}

/// How the one try that counts ended.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowFirstTry")]
pub(crate) enum FirstTry {
    Solved,
    Missed,
    Helped,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowSeriesView {
    puzzle: Option<InarowAttemptView>,
    /// In the rated series, only once the puzzle is solved.
    idea: Option<Idea>,
    dealt: u32,
    length: Option<u32>,
    solved: u32,
    first_try: Option<FirstTry>,
    can_go_on: bool,
    /// The latest ratings, the present one last.
    ratings: Vec<i32>,
    is_provisional: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowSeriesSummary {
    puzzles: u32,
    solved: u32,
    rating: Option<i32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Round {
    attempt: Attempt,
    idea: Idea,
    rating: Option<f64>,
    first_try: Option<FirstTry>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Series<D> {
    dealer: D,
    rating: Rating,
    ratings: Vec<i32>,
    recent: Vec<usize>,
    round: Option<Round>,
    dealt: u32,
    /// Of first tries.
    judged: u32,
    solved: u32,
}

impl<D: Dealer> Series<D> {
    const IS_RATED: bool = D::LENGTH.is_none();

    fn unjudged(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.first_try.is_none())
    }

    fn is_solved(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.attempt.is_solved())
    }

    /// A puzzle may be left unsolved once its first try is over.
    fn can_go_on(&self) -> bool {
        self.unjudged().is_none() && D::LENGTH.is_none_or(|length| self.dealt < length)
    }

    fn deal(&self, context: &Context) -> Option<Step> {
        let chance = &mut context.chance(self.dealt);
        let (place, rating) = self.dealer.pick(self.dealt, self.rating, &self.recent, chance)?;
        Some(Step::Deal { exercise: bank::exercises()[place].turned(chance.random()), place, rating })
    }

    fn judge(&self, first_try: FirstTry) -> Option<Step> {
        let after = |puzzle| self.rating.after(puzzle, first_try == FirstTry::Solved);
        Some(Step::Judged { first_try, rating: self.unjudged()?.rating.map_or(self.rating, after) })
    }

    /// The steps, and the verdict on the first try if they end it.
    fn with_verdict(&self, steps: Vec<attempt::Step>) -> Result<Vec<Step>, Mismatch> {
        let mut after = self.round.as_ref().ok_or(Mismatch)?.attempt.clone();
        steps.iter().try_for_each(|step| after.apply(step))?;
        let first_try = match steps.first() {
            Some(attempt::Step::Nudge(_)) => Some(FirstTry::Helped),
            _ if after.slips > 0 => Some(FirstTry::Missed),
            _ => after.is_solved().then_some(FirstTry::Solved),
        };
        let verdict = first_try.and_then(|first_try| self.judge(first_try));
        Ok(steps.into_iter().map(Step::Puzzle).chain(verdict).collect())
    }
}

impl<D: Dealer> Game for Series<D> {
    const ID: &'static str = D::ID;
    const ABILITIES: Abilities<Self> = {
        let shared = Abilities::NONE.computer().reviewed().measured();
        if Self::IS_RATED { shared.solvable().rounds() } else { shared }
    };
    type Settings = D;
    type Action = Action;
    type Step = Step;
    type View = InarowSeriesView;
    type Summary = InarowSeriesSummary;

    fn new(dealer: D) -> Result<Self> {
        if dealer.idea().is_some_and(|idea| !bank::has_puzzles(idea)) {
            return Err(Error::BadSettings);
        }
        let (rating, recent, round, dealt, judged, solved) = <(Rating, _, _, _, _, _)>::default();
        let ratings = vec![rating.value.round() as i32];
        Ok(Self { dealer, rating, ratings, recent, round, dealt, judged, solved })
    }

    fn start(&self, context: &Context) -> Vec<Step> {
        Vec::from_iter(self.deal(context))
    }

    fn decide(&self, action: Action, context: &Context) -> Result<Vec<Step>> {
        match (action, &self.round) {
            (Action::Puzzle { action }, Some(round)) => {
                Ok(self.with_verdict(vec![round.attempt.decide(action)?])?)
            }
            (Action::Next, _) if self.can_go_on() => Ok(Vec::from_iter(self.deal(context))),
            _ => Err(Error::IllegalAction),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        match (step, self.round.as_mut()) {
            (&Step::Deal { ref exercise, place, rating }, _) => {
                let attempt = Attempt::new(&exercise.moves, exercise.goal)?;
                self.round = Some(Round { attempt, idea: exercise.idea, rating, first_try: None });
                keep_latest(&mut self.recent, place, PUZZLES_BEFORE_A_REPEAT);
                self.dealt += 1;
            }
            (Step::Puzzle(step), Some(round)) => round.attempt.apply(step)?,
            (&Step::Judged { first_try, rating }, Some(round)) => {
                (round.first_try, self.rating) = (Some(first_try), rating);
                self.judged += 1;
                self.solved += u32::from(first_try == FirstTry::Solved);
                keep_latest(&mut self.ratings, rating.value.round() as i32, RATINGS_SHOWN);
            }
            (_, None) => return Err(Mismatch),
        }
        Ok(())
    }

    fn view(&self, _paused: bool) -> InarowSeriesView {
        let round = self.round.as_ref();
        InarowSeriesView {
            puzzle: round.map(|round| round.attempt.view()),
            idea: self.dealer.idea().or(round.filter(|_| self.is_solved()).map(|round| round.idea)),
            dealt: self.dealt,
            length: D::LENGTH,
            solved: self.solved,
            first_try: round.and_then(|round| round.first_try),
            can_go_on: self.can_go_on(),
            ratings: self.ratings.clone(),
            is_provisional: self.rating.is_provisional(),
        }
    }

    fn status(&self) -> Status {
        Status::of(self.is_solved() && D::LENGTH == Some(self.judged), false)
    }

    fn summary(&self) -> Option<InarowSeriesSummary> {
        let rating = self.ratings.last().copied().filter(|_| Self::IS_RATED);
        (self.judged > 0).then_some(InarowSeriesSummary { puzzles: self.judged, solved: self.solved, rating })
    }
}

fn keep_latest<T>(list: &mut Vec<T>, newest: T, most: usize) {
    list.push(newest);
    list.drain(..list.len().saturating_sub(most));
}

impl<D: Dealer> Computer<Step> for Series<D> {
    fn computer_move(&self, _context: &Context) -> Option<Search<Vec<Step>>> {
        let (search, series) = (self.round.as_ref()?.attempt.search()?, self.clone());
        Some(Box::new(move |cancelled| series.with_verdict(search(cancelled)?).ok()))
    }
}

impl<D: Dealer> Solvable<Step> for Series<D> {
    fn positions(&self) -> Vec<Position> {
        self.unjudged().map(|round| round.attempt.positions()).unwrap_or_default()
    }

    fn is_at_stake(&self) -> bool {
        true
    }

    fn on_consulted(&self, _context: &Context) -> Vec<Step> {
        Vec::from_iter(self.judge(FirstTry::Helped))
    }
}

impl<D: Dealer> Rounds for Series<D> {
    fn summary_since(&self, earlier: &Self) -> Option<InarowSeriesSummary> {
        let puzzles = self.judged.checked_sub(earlier.judged).filter(|&puzzles| puzzles > 0)?;
        Some(InarowSeriesSummary { puzzles, solved: self.solved.checked_sub(earlier.solved)?, rating: None })
    }
}
