//! Rated puzzles: one endless match, whose log is the history of the profile's rating.

use std::collections::VecDeque;

use itertools::Itertools;
use make24::{Card, RatedHand, Rules};
use rating::Rating;

use super::coaching::Debrief;
use super::dealt::{Deals, DealtHand, HandCount, HandOutcome};
use super::deck::dress;
use super::hand::{self, Hand};
use crate::play::*;

/// With no limit, patience would be rated rather than skill.
const FIRST_TRY_MS: u32 = 120_000;
const RATINGS_SHOWN: usize = 30;

#[derive(Clone, Default, Serialize, Deserialize, TS)]
pub(crate) struct RatedSettings {}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "RatedAction")]
pub(crate) enum Action {
    Hand { action: hand::Action },
    Reveal,
    Next,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Deal { cards: Vec<Card>, rating: f64 },
    Hand(hand::Step),
    Judged { first_try: FirstTry, used_ms: u32, rating: Rating },
    Resumed,
    Reveal,
}

/// How the one try that counts ended.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FirstTry {
    Solved,
    /// Gains nothing, or a pause would be a way round the limit.
    SolvedAfterPause,
    Missed,
    Helped,
    TimedOut,
}

#[derive(Serialize, TS)]
pub(crate) struct RatedView {
    /// Hidden while paused.
    hand: Option<hand::HandView>,
    dealt: u32,
    solved: u32,
    limit_ms: u32,
    used_ms: Option<u32>,
    /// The latest ratings, the present one last.
    ratings: Vec<i32>,
    is_provisional: bool,
    first_try: Option<FirstTry>,
    debrief: Option<Debrief>,
}

#[derive(Serialize, TS)]
pub(crate) struct RatedSummary {
    hands: u32,
    solved: u32,
    /// `None` for a branch, which counts only some of the hands.
    rating: Option<i32>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Round {
    hand: Hand,
    rating: f64,
    /// With the time that it took.
    first_try: Option<(FirstTry, u32)>,
    was_paused: bool,
    is_over: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Rated {
    rating: Rating,
    ratings: VecDeque<i32>,
    recent: VecDeque<Vec<u32>>,
    round: Option<Round>,
    dealt: u32,
    /// Of first tries.
    count: HandCount,
}

impl Rated {
    fn unjudged(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.first_try.is_none())
    }

    fn judge(&self, first_try: FirstTry, context: &Context) -> Option<Step> {
        let round = self.unjudged()?;
        let (first_try, rating) = match first_try {
            FirstTry::Solved if round.was_paused => (FirstTry::SolvedAfterPause, self.rating),
            _ => (first_try, self.rating.after(round.rating, first_try == FirstTry::Solved)),
        };
        Some(Step::Judged { first_try, used_ms: context.used_ms.min(FIRST_TRY_MS), rating })
    }
}

impl Game for Rated {
    const ID: &'static str = "rated24";
    const ABILITIES: Abilities<Self> = Abilities::NONE.timed().solvable().rounds().reviewed().measured();
    type Settings = RatedSettings;
    type Action = Action;
    type Step = Step;
    type View = RatedView;
    type Summary = RatedSummary;

    fn new(_: RatedSettings) -> Result<Self> {
        let rating = Rating::default();
        let ratings = [rating.value.round() as i32].into();
        Ok(Self { rating, ratings, ..Self::default() })
    }

    fn decide(&self, action: Action, context: &Context) -> Result<Vec<Step>> {
        match (action, self.round.as_ref().filter(|round| !round.is_over)) {
            (Action::Hand { action }, Some(round)) => {
                let steps = round.hand.decide(action)?;
                let first_try = match round.hand.after(&steps)? {
                    hand if hand.deepest_hint() > 0 => Some(FirstTry::Helped),
                    hand if hand.answer().is_some() => Some(FirstTry::Solved),
                    hand => hand.has_missed().then_some(FirstTry::Missed),
                };
                let judged = first_try.and_then(|first_try| self.judge(first_try, context));
                Ok(steps.into_iter().map(Step::Hand).chain(judged).collect())
            }
            (Action::Reveal, Some(_)) => {
                Ok(self.judge(FirstTry::Helped, context).into_iter().chain([Step::Reveal]).collect())
            }
            (Action::Next, None) => {
                let mut chance = context.chance(self.dealt);
                let RatedHand { cards, rating } =
                    RatedHand::pick(self.rating, &self.recent, &mut chance).ok_or(Error::IllegalAction)?;
                Ok(vec![Step::Deal { cards: dress(&cards, &mut chance), rating }])
            }
            _ => Err(Error::IllegalAction),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        match (step, self.round.as_mut()) {
            (&Step::Deal { ref cards, rating }, _) => {
                let hand = Hand::new(cards, false, Rules::default())?;
                let cards = hand.puzzle().cards().iter().copied().sorted().collect();
                RatedHand { cards, rating }.remember(&mut self.recent);
                self.round = Some(Round { hand, rating, first_try: None, was_paused: false, is_over: false });
                self.dealt += 1;
            }
            (Step::Hand(step), Some(round)) => {
                round.hand.apply(step)?;
                round.is_over = round.hand.answer().is_some();
            }
            (&Step::Judged { first_try, used_ms, rating }, Some(round)) => {
                (round.first_try, self.rating) = (Some((first_try, used_ms)), rating);
                let is_solved = matches!(first_try, FirstTry::Solved | FirstTry::SolvedAfterPause);
                self.count.add(if is_solved { HandOutcome::Solved } else { HandOutcome::Missed });
                self.ratings.push_back(rating.value.round() as i32);
                if self.ratings.len() > RATINGS_SHOWN {
                    self.ratings.pop_front();
                }
            }
            (Step::Resumed, Some(round)) => round.was_paused = true,
            (Step::Reveal, Some(round)) => {
                round.hand.spread();
                round.is_over = true;
            }
            (_, None) => return Err(Mismatch),
        }
        Ok(())
    }

    fn view(&self, paused: bool) -> RatedView {
        let round = self.round.as_ref().filter(|_| !paused);
        let (first_try, used_ms) = round.and_then(|round| round.first_try).unzip();
        RatedView {
            hand: round.map(|round| round.hand.view()),
            dealt: self.dealt,
            solved: self.count.solved,
            limit_ms: FIRST_TRY_MS,
            used_ms,
            ratings: self.ratings.iter().copied().collect(),
            is_provisional: self.rating.is_provisional(),
            first_try,
            debrief: round.filter(|round| round.is_over).map(|round| round.hand.debrief()),
        }
    }

    fn status(&self) -> Status {
        Status::default()
    }

    fn summary(&self) -> Option<RatedSummary> {
        let HandCount { hands, solved, .. } = self.count;
        (hands > 0).then(|| RatedSummary { hands, solved, rating: self.ratings.back().copied() })
    }
}

impl Deals for Rated {
    fn dealt_hand(&self) -> Option<DealtHand<'_>> {
        let round = self.round.as_ref()?;
        let (first_try, used_ms) = round.first_try.filter(|_| round.is_over).unzip();
        let outcome = first_try.map(|first_try| match first_try {
            FirstTry::Solved | FirstTry::SolvedAfterPause => HandOutcome::Solved,
            FirstTry::Helped if round.hand.answer().is_some() => HandOutcome::Hinted,
            FirstTry::Helped | FirstTry::Missed | FirstTry::TimedOut => HandOutcome::Missed,
        });
        let used_ms = used_ms.filter(|_| !round.was_paused);
        let rating = round.first_try.map(|_| self.rating.value);
        Some(DealtHand { used_ms, rating, ..DealtHand::untimed(self.dealt, &round.hand, outcome) })
    }
}

impl Timed<Step> for Rated {
    fn timer(&self) -> Option<Timer> {
        self.unjudged().map(|_| Timer { id: self.dealt, limit_ms: FIRST_TRY_MS })
    }

    fn on_timeout(&self, context: &Context) -> Vec<Step> {
        Vec::from_iter(self.judge(FirstTry::TimedOut, context))
    }

    fn on_resume(&self) -> Vec<Step> {
        vec![Step::Resumed]
    }
}

impl Solvable<Step> for Rated {
    fn positions(&self) -> Vec<Position> {
        self.unjudged().map(|round| round.hand.positions()).unwrap_or_default()
    }

    fn is_at_stake(&self) -> bool {
        true
    }

    fn on_consulted(&self, context: &Context) -> Vec<Step> {
        Vec::from_iter(self.judge(FirstTry::Helped, context))
    }
}

impl Rounds for Rated {
    fn summary_since(&self, earlier: &Self) -> Option<RatedSummary> {
        let HandCount { hands, solved, .. } = self.count.since(earlier.count)?;
        Some(RatedSummary { hands, solved, rating: None })
    }
}
