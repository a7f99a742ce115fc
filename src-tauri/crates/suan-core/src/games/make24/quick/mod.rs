//! Quick 24: a run of hands against the clock.

mod dealing;
mod round;

pub(crate) use dealing::{CODES, Dealing, Ordinary};
use make24::Card;
use rand::seq::IndexedRandom;
use round::{HandEnd, HandResult, Round};

use super::coaching::Debrief;
use super::dealt::{Deals, DealtHand, HandCount, HandOutcome};
use super::deck::{Deck, HAND_SIZE};
use super::hand;
use crate::play::*;

const POINTS_A_PASS: u32 = 100;
/// How long the solution of a timed-out hand shows before the next deal.
const READING_MS: u32 = 8_000;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "QuickAction")]
pub(crate) enum Action {
    Hand {
        action: hand::Action,
    },
    /// The player typed or picked something, so is not away.
    Touch,
    Hint,
    GiveUp,
    Next,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// Hands drawn in turn: all but the last had no solution.
    Deal(Vec<Vec<Card>>),
    Hand(hand::Step),
    Touch,
    Hint(String),
    Resumed,
    End {
        how: HandEnd,
        used_ms: u32,
        solution: String,
    },
}

#[derive(Serialize, TS)]
pub(crate) struct QuickView {
    /// Hidden while paused.
    hand: Option<hand::HandView>,
    level: u32,
    tested: u32,
    passed: u32,
    ranked_hands: u32,
    limit_ms: u32,
    score: u32,
    cards_left: usize,
    is_gentle: bool,
    hints: u32,
    hints_left: u32,
    hint: Option<String>,
    can_hint: bool,
    earns_bonus: bool,
    replaced: usize,
    reshuffled: bool,
    result: Option<HandResult>,
    /// The hand timed out with no input, so the run waits.
    away: bool,
    debrief: Option<Debrief>,
}

#[derive(Serialize, TS)]
pub(crate) struct QuickSummary {
    #[serde(flatten)]
    count: HandCount,
    /// `None` for a branch, which counts only some of the hands.
    score: Option<u32>,
    /// Of a daily challenge.
    outcomes: Option<Vec<HandOutcome>>,
    is_complete: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Quick<S> {
    settings: S,
    deck: Deck,
    round: Option<Round>,
    /// Of the ranked hands.
    outcomes: Vec<HandOutcome>,
    count: HandCount,
    dealt: u32,
    tested: u32,
    passed: u32,
    score: u32,
    hints_left: u32,
}

impl<S: Dealing> Quick<S> {
    fn in_play(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.result.is_none())
    }

    fn is_challenge(&self) -> bool {
        self.settings.challenge().is_some()
    }

    fn can_hint(&self) -> bool {
        self.hints_left > 0 && self.in_play().is_some_and(|round| round.hint.is_none())
    }

    fn deal(&self, context: &Context) -> Vec<Step> {
        let solvable = |cards: &[Card]| {
            dealing::hand(self.settings, cards).is_ok_and(|hand| hand.puzzle().is_solvable())
        };
        let mut chance = context.chance(self.dealt);
        let mut dice = self.settings.challenge().map(|name| Dice::new(&name, self.dealt));
        let pick = |left: &[Card]| match &mut dice {
            Some(dice) => dice.shuffled(left.to_vec())[..HAND_SIZE].to_vec(),
            None => left.sample(&mut chance, HAND_SIZE).copied().collect(),
        };
        vec![Step::Deal(self.deck.draw_until(pick, solvable))]
    }

    fn take_deal(&mut self, hands: &[Vec<Card>]) -> Result<(), Mismatch> {
        let mut reshuffled = false;
        for hand in hands {
            reshuffled |= self.deck.remove(hand)?;
        }
        let (kept, replaced) = hands.split_last().ok_or(Mismatch)?;
        let hand = dealing::hand(self.settings, kept)?;
        let (replaced, (hint, touched, was_paused, result)) = (replaced.len(), Default::default());
        self.round = Some(Round { hand, replaced, reshuffled, hint, touched, was_paused, result });
        self.dealt += 1;
        Ok(())
    }
}

impl<S: Dealing> Game for Quick<S> {
    const ID: &'static str = S::ID;
    const ABILITIES: Abilities<Self> =
        Abilities::NONE.timed().ranked().levelled().solvable().rounds().reviewed().measured();
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = QuickView;
    type Summary = QuickSummary;

    fn new(settings: S) -> Result<Self> {
        let deck = Deck::new(if settings.is_gentle().ok_or(Error::BadSettings)? { 10 } else { Card::KING });
        Ok(Self { settings, deck, hints_left: S::HINTS, ..Self::default() })
    }

    /// A new player reads the rules before the clock starts, and anyone gets ready for a challenge.
    fn start(&self, context: &Context) -> Vec<Step> {
        if context.is_first || self.is_challenge() { Vec::new() } else { self.deal(context) }
    }

    fn decide(&self, action: Action, context: &Context) -> Result<Vec<Step>> {
        let end = |how, solution| Step::End { how, used_ms: context.used_ms, solution };
        match (action, self.in_play()) {
            // The bulbs are the only hints here.
            (Action::Hand { action: hand::Action::Hint }, _) => Err(Error::IllegalAction),
            (Action::Hand { action }, Some(round)) => {
                let steps = round.hand.decide(action)?;
                let passed = match steps.last() {
                    Some(hand::Step::Solved(formula)) => Some(end(HandEnd::Passed, formula.clone())),
                    _ => None,
                };
                Ok(steps.into_iter().map(Step::Hand).chain(passed).collect())
            }
            (Action::Touch, Some(round)) if !round.touched => Ok(vec![Step::Touch]),
            (Action::Touch, _) => Ok(Vec::new()),
            (Action::Hint, Some(round)) if self.can_hint() => Ok(vec![Step::Hint(round.solution())]),
            (Action::GiveUp, Some(round)) => Ok(vec![end(HandEnd::GaveUp, round.solution())]),
            (Action::Next, None) => Ok(self.deal(context)),
            _ => Err(Error::IllegalAction),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        let is_over = self.status().is_over;
        let in_play = self.round.as_mut().filter(|round| round.result.is_none());
        match (step, in_play) {
            (Step::Deal(hands), None) if !is_over => self.take_deal(hands)?,
            (Step::Hand(step), Some(round)) => {
                round.hand.apply(step)?;
                round.touched = true;
            }
            (Step::Touch, Some(round)) => round.touched = true,
            (Step::Hint(solution), Some(round)) => {
                self.hints_left = self.hints_left.checked_sub(1).ok_or(Mismatch)?;
                round.hand.spread();
                (round.hint, round.touched) = (Some(solution.clone()), true);
            }
            (Step::Resumed, Some(round)) => round.was_paused = true,
            (&Step::End { how, used_ms, ref solution }, Some(round)) => {
                let mut points = 0;
                if how == HandEnd::Passed {
                    round.hand.answer().ok_or(Mismatch)?;
                    let seconds_left = self.settings.limit_ms().saturating_sub(used_ms).div_ceil(1000);
                    points = POINTS_A_PASS + if round.earns_bonus() { seconds_left } else { 0 };
                    self.passed += 1;
                } else {
                    round.hand.spread();
                }
                round.result = Some(HandResult { how, solution: solution.clone(), points, used_ms });
                self.outcomes.extend(round.outcome().filter(|_| self.tested < S::HANDS));
                self.count.add(round.outcome().ok_or(Mismatch)?);
                self.score += points;
                self.tested += 1;
            }
            _ => return Err(Mismatch),
        }
        Ok(())
    }

    fn view(&self, paused: bool) -> QuickView {
        let shown = self.round.as_ref().filter(|_| !paused);
        let finished = shown.filter(|round| round.result.is_some());
        QuickView {
            hand: shown.map(|round| round.hand.view()),
            level: self.dealt,
            tested: self.tested,
            passed: self.passed,
            ranked_hands: S::HANDS,
            limit_ms: self.settings.limit_ms(),
            score: self.score,
            cards_left: self.deck.len(),
            is_gentle: self.settings.is_gentle() == Some(true),
            hints: S::HINTS,
            hints_left: self.hints_left,
            hint: shown.and_then(|round| round.hint.clone()),
            can_hint: self.can_hint() && !paused,
            earns_bonus: self.round.as_ref().is_some_and(Round::earns_bonus),
            replaced: shown.map_or(0, |round| round.replaced),
            reshuffled: shown.is_some_and(|round| round.reshuffled),
            result: shown.and_then(|round| round.result.clone()),
            away: shown.is_some_and(|round| round.timed_out() && !round.touched),
            debrief: finished.map(|round| round.hand.debrief()),
        }
    }

    fn status(&self) -> Status {
        let is_complete = self.tested >= S::HANDS;
        let has_progress = self.tested > 0 && !(self.tested == S::HANDS && self.in_play().is_none());
        Status { is_over: is_complete && self.is_challenge(), has_progress, is_complete }
    }

    fn summary(&self) -> Option<QuickSummary> {
        // A code's first hand, once seen, is the start of a try.
        (self.tested > 0 || (self.dealt > 0 && self.is_challenge())).then(|| QuickSummary {
            count: self.count,
            score: Some(self.score),
            outcomes: S::IS_DAILY.then(|| self.outcomes.clone()),
            is_complete: self.status().is_complete,
        })
    }
}

impl<S: Dealing> Deals for Quick<S> {
    fn dealt_hand(&self) -> Option<DealtHand<'_>> {
        let round = self.round.as_ref()?;
        let used_ms = round.result.as_ref().filter(|_| !round.was_paused).map(|result| result.used_ms);
        Some(DealtHand { used_ms, ..DealtHand::untimed(self.dealt, &round.hand, round.outcome()) })
    }
}

impl<S: Dealing> Timed<Step> for Quick<S> {
    fn timer(&self) -> Option<Timer> {
        let round = self.round.as_ref()?;
        let limit_ms = match round.result {
            None => self.settings.limit_ms(),
            Some(_) if round.timed_out() && round.touched && self.tested != S::HANDS => READING_MS,
            Some(_) => return None,
        };
        Some(Timer { id: self.dealt + self.tested, limit_ms })
    }

    fn on_timeout(&self, context: &Context) -> Vec<Step> {
        let Some(round) = self.in_play() else { return self.deal(context) };
        vec![Step::End {
            how: HandEnd::TimedOut,
            used_ms: self.settings.limit_ms(),
            solution: round.solution(),
        }]
    }

    fn on_resume(&self) -> Vec<Step> {
        Vec::from_iter(self.in_play().map(|_| Step::Resumed))
    }
}

impl<S: Dealing> Ranked for Quick<S> {
    fn table(&self) -> Option<String> {
        let rules = if self.settings.is_gentle()? { "gentle" } else { "standard" };
        self.settings.challenge().or_else(|| Some(format!("{}.{rules}", S::ID)))
    }

    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score> {
        // A day's only try counts however it ends.
        let is_cut_short = S::IS_DAILY && occasion == Occasion::Abandoned && self.tested > 0;
        let counts =
            occasion == Occasion::FirstHelp || (!helped && (self.tested == S::HANDS || is_cut_short));
        (counts && self.tested <= S::HANDS).then(|| Score::points(self.score.into()))
    }
}

impl<S: Dealing> Levelled for Quick<S> {
    fn track(&self) -> Option<String> {
        self.table().filter(|_| !self.is_challenge())
    }

    fn level(&self) -> Option<u32> {
        (self.passed > 0).then_some(self.passed)
    }
}

impl<S: Dealing> Solvable<Step> for Quick<S> {
    fn positions(&self) -> Vec<Position> {
        self.in_play().map(|round| round.hand.positions()).unwrap_or_default()
    }

    fn is_at_stake(&self) -> bool {
        true
    }
}

impl<S: Dealing> Rounds for Quick<S> {
    fn summary_since(&self, earlier: &Self) -> Option<QuickSummary> {
        let count = self.count.since(earlier.count)?;
        Some(QuickSummary { count, score: None, outcomes: None, is_complete: false })
    }
}
