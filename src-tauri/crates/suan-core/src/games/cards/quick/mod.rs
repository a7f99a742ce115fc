//! Quick 24: a run of hands against the clock.

mod round;

use std::collections::VecDeque;

use make24::{Card, Rules};
use round::{End, HandResult, Round, RoundReview};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    coaching::Debrief,
    deck::Deck,
    hand::{self, Hand},
};
use crate::{
    Error, Result,
    play::{Game, Mismatch, Occasion, Score, Timer, Turn},
};

const RANKED_HANDS: u32 = 13;
const HINTS: u32 = 3;
const POINTS_A_PASS: u32 = 100;
/// How long the solution of a timed-out hand shows before the next deal.
const READING_MS: u32 = 8_000;

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "QuickSettings")]
pub(crate) struct Settings {
    /// For young children: cards 1 to 10, whole numbers, three minutes.
    gentle: bool,
}

impl Settings {
    fn limit_ms(self) -> u32 {
        if self.gentle { 180_000 } else { 90_000 }
    }

    fn hand(self, cards: &[Card]) -> Result<Hand, Mismatch> {
        Hand::new(cards, false, Rules { whole: self.gentle, ..Rules::default() })
    }
}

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
        how: End,
        used_ms: u32,
        solution: String,
    },
}

#[derive(Serialize, TS)]
#[ts(rename = "QuickView")]
pub(crate) struct View {
    /// Hidden while paused.
    hand: Option<hand::View>,
    level: u32,
    tested: u32,
    passed: u32,
    ranked_hands: u32,
    limit_ms: u32,
    score: u32,
    cards_left: usize,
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
    /// The latest hands, given between hands.
    review: Vec<RoundReview>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Quick {
    settings: Settings,
    deck: Deck,
    round: Option<Round>,
    /// The latest tested hands, as many as are ranked.
    history: VecDeque<Round>,
    dealt: u32,
    tested: u32,
    passed: u32,
    score: u32,
    hints_left: u32,
}

impl Quick {
    fn in_play(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.result.is_none())
    }

    fn can_hint(&self) -> bool {
        self.hints_left > 0 && self.in_play().is_some_and(|round| round.hint.is_none())
    }

    fn deal(&self, turn: &Turn) -> Vec<Step> {
        let solvable =
            |cards: &[Card]| self.settings.hand(cards).is_ok_and(|hand| hand.puzzle().is_solvable());
        vec![Step::Deal(self.deck.draw_until(&mut turn.chance(self.dealt), solvable))]
    }

    fn take_deal(&mut self, hands: &[Vec<Card>]) -> Result<(), Mismatch> {
        let mut reshuffled = false;
        for hand in hands {
            reshuffled |= self.deck.remove(hand)?;
        }
        let (kept, replaced) = hands.split_last().ok_or(Mismatch)?;
        let hand = self.settings.hand(kept)?;
        self.round = Some(Round {
            hand,
            replaced: replaced.len(),
            reshuffled,
            hint: None,
            touched: false,
            was_paused: false,
            result: None,
        });
        self.dealt += 1;
        Ok(())
    }
}

impl Game for Quick {
    const KIND: &'static str = "quick24";
    type Settings = Settings;
    type Action = Action;
    type Step = Step;
    type View = View;

    fn new(settings: Settings) -> Result<Self> {
        let deck = Deck::new(if settings.gentle { 10 } else { Card::KING });
        Ok(Self {
            settings,
            deck,
            round: None,
            history: VecDeque::new(),
            dealt: 0,
            tested: 0,
            passed: 0,
            score: 0,
            hints_left: HINTS,
        })
    }

    /// A new player reads the rules before the clock starts.
    fn on_start(&self, turn: &Turn) -> Vec<Step> {
        if turn.is_first { Vec::new() } else { self.deal(turn) }
    }

    fn decide(&self, action: Action, turn: &Turn) -> Result<Vec<Step>> {
        let end = |how, solution| Step::End { how, used_ms: turn.used_ms, solution };
        match (action, self.in_play()) {
            // The bulbs are the only hints here.
            (Action::Hand { action: hand::Action::Hint }, _) => Err(Error::NotNow),
            (Action::Hand { action }, Some(round)) => {
                let steps = round.hand.decide(action)?;
                let passed = match steps.last() {
                    Some(hand::Step::Solved(formula)) => Some(end(End::Passed, formula.clone())),
                    _ => None,
                };
                Ok(steps.into_iter().map(Step::Hand).chain(passed).collect())
            }
            (Action::Touch, Some(round)) if !round.touched => Ok(vec![Step::Touch]),
            (Action::Touch, _) => Ok(Vec::new()),
            (Action::Hint, Some(round)) if self.can_hint() => Ok(vec![Step::Hint(round.solution())]),
            (Action::GiveUp, Some(round)) => Ok(vec![end(End::GaveUp, round.solution())]),
            (Action::Next, None) => Ok(self.deal(turn)),
            _ => Err(Error::NotNow),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        let in_play = self.round.as_mut().filter(|round| round.result.is_none());
        match (step, in_play) {
            (Step::Deal(hands), None) => self.take_deal(hands)?,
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
                if how == End::Passed {
                    let seconds_left = self.settings.limit_ms().saturating_sub(used_ms).div_ceil(1000);
                    points = POINTS_A_PASS + if round.earns_bonus() { seconds_left } else { 0 };
                    self.passed += 1;
                } else {
                    round.hand.spread();
                }
                round.result = Some(HandResult { how, solution: solution.clone(), points, used_ms });
                self.history.push_back(round.clone());
                if self.history.len() > RANKED_HANDS as usize {
                    self.history.pop_front();
                }
                self.score += points;
                self.tested += 1;
            }
            _ => return Err(Mismatch),
        }
        Ok(())
    }

    fn view(&self, paused: bool) -> View {
        let shown = self.round.as_ref().filter(|_| !paused);
        let finished = shown.filter(|round| round.result.is_some());
        View {
            hand: shown.map(|round| round.hand.view()),
            level: self.dealt,
            tested: self.tested,
            passed: self.passed,
            ranked_hands: RANKED_HANDS,
            limit_ms: self.settings.limit_ms(),
            score: self.score,
            cards_left: self.deck.len(),
            hints: HINTS,
            hints_left: self.hints_left,
            hint: shown.and_then(|round| round.hint.clone()),
            can_hint: self.can_hint() && !paused,
            earns_bonus: self.round.as_ref().is_some_and(Round::earns_bonus),
            replaced: shown.map_or(0, |round| round.replaced),
            reshuffled: shown.is_some_and(|round| round.reshuffled),
            result: shown.and_then(|round| round.result.clone()),
            away: shown.is_some_and(|round| round.timed_out() && !round.touched),
            debrief: finished.map(|round| round.hand.debrief()),
            review: self.history.iter().filter(|_| finished.is_some()).filter_map(Round::review).collect(),
        }
    }

    fn has_progress(&self) -> bool {
        self.tested > 0 && !(self.tested == RANKED_HANDS && self.in_play().is_none())
    }

    fn is_complete(&self) -> bool {
        self.tested >= RANKED_HANDS
    }

    fn table(&self) -> Option<String> {
        Some(if self.settings.gentle { "quick24.gentle" } else { "quick24.standard" }.into())
    }

    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score> {
        let counts = occasion == Occasion::FirstHelp || (!helped && self.tested == RANKED_HANDS);
        (counts && self.score > 0)
            .then(|| Score::points(self.score.into()))
            .filter(|_| self.tested <= RANKED_HANDS)
    }

    fn level(&self) -> Option<(String, u32)> {
        self.table().filter(|_| self.passed > 0).map(|track| (track, self.passed))
    }

    fn timer(&self) -> Option<Timer> {
        let round = self.round.as_ref()?;
        let limit_ms = match round.result {
            None => self.settings.limit_ms(),
            Some(_) if round.timed_out() && round.touched && self.tested != RANKED_HANDS => READING_MS,
            Some(_) => return None,
        };
        Some(Timer { id: self.dealt + self.tested, limit_ms: Some(limit_ms) })
    }

    fn on_timeout(&self, turn: &Turn) -> Vec<Step> {
        match self.in_play() {
            Some(round) => vec![Step::End {
                how: End::TimedOut,
                used_ms: self.settings.limit_ms(),
                solution: round.solution(),
            }],
            None => self.deal(turn),
        }
    }

    fn secrets(&self) -> Vec<String> {
        self.in_play().map(|round| round.hand.secrets()).unwrap_or_default()
    }

    fn on_resume(&self) -> Vec<Step> {
        Vec::from_iter(self.in_play().map(|_| Step::Resumed))
    }
}
