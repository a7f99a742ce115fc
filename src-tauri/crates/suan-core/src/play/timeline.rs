use std::collections::VecDeque;

use super::*;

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
// So that a snapshot of another shape is passed over, not misread.
#[serde(deny_unknown_fields)]
pub(super) struct Timeline<G> {
    pub game: G,
    earlier: VecDeque<G>,
    pub helped: bool,
    pub abandoned: bool,
    pub score: Option<Score>,
    /// The game's summary when its score was settled.
    pub counted: Option<ModeSummary>,
    /// Help came before the score was settled.
    pub is_score_helped: bool,
    pub is_scored_by_leaving: bool,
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
            score: None,
            counted: None,
            is_score_helped: false,
            is_scored_by_leaving: false,
            dated: None,
        }
    }

    pub fn can_undo(&self) -> bool {
        let forgives =
            G::ABILITIES.undoable.is_some_and(|undoable| undoable(&self.game).forgives_last_move());
        !self.earlier.is_empty() && (forgives || !self.game.status().is_over)
    }

    pub fn is_undo_point(&self, step: &G::Step) -> bool {
        G::ABILITIES.undoable.is_some_and(|undoable| undoable(&self.game).is_undo_point(step))
    }

    pub fn table(&self) -> Option<String> {
        G::ABILITIES.ranked?(&self.game).table()
    }

    pub fn apply(&mut self, entry: &Entry<G::Step>) -> Result<(), Mismatch> {
        let occasion = match entry {
            _ if self.abandoned => return Err(Mismatch),
            Entry::Step(step) => {
                if self.is_undo_point(step) {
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
                let (undoable, earlier) =
                    G::ABILITIES.undoable.zip(self.earlier.pop_back()).ok_or(Mismatch)?;
                self.game = undoable(&self.game).rewound(earlier);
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
        if self.score.is_none() {
            self.is_score_helped = self.helped;
            self.score =
                G::ABILITIES.ranked.and_then(|ranked| ranked(&self.game).score(occasion, self.helped));
            if self.score.is_some() {
                (self.counted, self.is_scored_by_leaving) =
                    (self.game.summary().map(ModeSummary::seal), occasion == Occasion::Abandoned);
            }
        }
        Ok(())
    }
}
