use std::collections::VecDeque;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Game, Mismatch, Occasion, Score};

/// How many moves undo can take back. Bounded, so that a move's cost does not grow with the match.
const UNDO_DEPTH: usize = 200;

/// One line of a match's log. The log only grows: an undo is an entry too.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Entry<S> {
    Mark(Mark),
    Step(S),
}

/// The `#` keeps these apart from every game's steps.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Mark {
    #[serde(rename = "#help")]
    Help,
    #[serde(rename = "#undo")]
    Undo,
    #[serde(rename = "#abandon")]
    Abandon,
    /// The Unix milliseconds at which play went on, in a match that outlasts an hour.
    #[serde(rename = "#at")]
    At(i64),
}

impl<S: DeserializeOwned> Entry<S> {
    pub fn read(text: &str) -> Result<Self, Mismatch> {
        serde_json::from_str(text).map_err(|_| Mismatch)
    }
}

/// The state that a log leads to: the game, its undo history and the fairness of its score.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Timeline<G> {
    pub game: G,
    earlier: VecDeque<G>,
    pub helped: bool,
    pub abandoned: bool,
    pub banked: Option<Score>,
    /// The game's summary when its score was banked.
    pub counted: Value,
    /// Help came before the score was banked.
    pub is_score_helped: bool,
    pub is_banked_by_leaving: bool,
    /// The latest [`Mark::At`].
    pub dated: Option<i64>,
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G) -> Self {
        Self {
            game,
            earlier: VecDeque::new(),
            helped: false,
            abandoned: false,
            banked: None,
            counted: Value::Null,
            is_score_helped: false,
            is_banked_by_leaving: false,
            dated: None,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() && (!self.game.is_over() || self.game.forgives_last_move())
    }

    pub fn apply(&mut self, entry: &Entry<G::Step>) -> Result<(), Mismatch> {
        let occasion = match entry {
            _ if self.abandoned => return Err(Mismatch),
            Entry::Step(step) => {
                if G::is_undo_point(step) {
                    if self.earlier.len() == UNDO_DEPTH {
                        self.earlier.pop_front();
                    }
                    self.earlier.push_back(self.game.clone());
                }
                self.game.apply(step)?;
                Occasion::Step
            }
            &Entry::Mark(Mark::At(unix_ms)) => {
                self.dated =
                    Some(jiff::Timestamp::from_millisecond(unix_ms).map_err(|_| Mismatch)?.as_millisecond());
                return Ok(());
            }
            Entry::Mark(Mark::Undo) => {
                self.game = self.game.rewound(self.earlier.pop_back().ok_or(Mismatch)?);
                Occasion::Step
            }
            Entry::Mark(Mark::Help) => {
                self.helped = true;
                Occasion::FirstHelp
            }
            Entry::Mark(Mark::Abandon) => {
                self.abandoned = true;
                Occasion::Abandoned
            }
        };
        if self.banked.is_none() {
            self.is_score_helped = self.helped;
            self.banked = self.game.score(occasion, self.helped);
            if self.banked.is_some() {
                (self.counted, self.is_banked_by_leaving) =
                    (self.game.summary(), occasion == Occasion::Abandoned);
            }
        }
        Ok(())
    }
}
