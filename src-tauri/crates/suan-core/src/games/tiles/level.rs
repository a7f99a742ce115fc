//! A set position with a goal.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;
use twenty48::{Board, Direction, Goal, Level, Motion, Prospect};

use super::{coaching::logged, replay::Played, setup::position_name, step};
use crate::{
    Error, Result,
    games::{is_level_open, level_track},
    play::{Game, Levels, Log, Mismatch, Replay, Search, Turn},
};

/// With up to this many hints a level can earn two stars, and with more only one.
const FEW_HINTS: u32 = 3;

/// A level as the path shows it.
#[derive(Serialize, TS)]
pub struct TilesLevelSummary {
    grade: u8,
    goal: Goal,
}

pub fn tiles_level_summaries() -> Vec<TilesLevelSummary> {
    twenty48::levels()
        .iter()
        .map(|level| TilesLevelSummary { grade: level.grade, goal: level.goal })
        .collect()
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "TilesLevelSettings")]
pub(crate) struct Settings {
    /// From 1.
    level: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { level: 1 }
    }
}

impl Settings {
    fn find(self) -> Option<&'static Level> {
        twenty48::levels().get(self.level.checked_sub(1)?)
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "TilesLevelAction")]
pub(crate) enum Action {
    Slide {
        direction: Direction,
    },
    /// The answer comes as the computer's move.
    Hint,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// Stored whole, so that a match outlives a change to the levels.
    Plan(Level),
    Play(step::Step),
    AskForHint,
    Hint(Direction),
    /// The moves that win after the hinted one. Kept, so that hints which are followed lead to the end.
    Then(Vec<Direction>),
    /// In place of a hint, at no cost.
    NoWay {
        is_certain: bool,
    },
    /// The board was copied into the editor, where hints are free.
    Consulted,
}

#[derive(Serialize, TS)]
#[ts(rename = "TilesLevelView")]
pub(crate) struct View {
    side: usize,
    tiles: Vec<u64>,
    motions: Vec<Motion>,
    moves: u32,
    goal: Goal,
    /// The most moves that earn one, two and three stars.
    star_moves: [u32; 3],
    /// What meeting the goal now would earn, or did.
    stars: u8,
    is_met: bool,
    few_hints: u32,
    hint: Option<Direction>,
    /// A hint was asked for and there is no way to win: certainly, or as far as could be seen.
    no_way: Option<bool>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct TilesLevel {
    number: usize,
    level: Level,
    board: Board,
    moves: u32,
    hints: u32,
    wants_hint: bool,
    hint: Option<Direction>,
    /// The moves that are known to win from here, the last first.
    way: Vec<Direction>,
    no_way: Option<bool>,
    #[serde(skip)]
    last_slide: Option<(Board, Direction)>,
}

impl TilesLevel {
    fn is_met(&self) -> bool {
        self.level.goal.is_met(&self.board)
    }

    fn stars(&self) -> u8 {
        self.level.stars(self.moves).min(match self.hints {
            0 => 3,
            1..=FEW_HINTS => 2,
            _ => 1,
        })
    }
}

impl Game for TilesLevel {
    const KIND: &'static str = "level2048";
    type Settings = Settings;
    type Action = Action;
    type Step = Step;
    type View = View;

    fn new(settings: Settings) -> Result<Self> {
        let level = settings.find().ok_or(Error::BadSettings)?.clone();
        let (number, board) = (settings.level, level.board);
        Ok(Self {
            number,
            level,
            board,
            moves: 0,
            hints: 0,
            wants_hint: false,
            hint: None,
            way: Vec::new(),
            no_way: None,
            last_slide: None,
        })
    }

    fn is_unlocked(settings: &Settings, levels: &Levels) -> bool {
        is_level_open(Self::KIND, settings.level, levels)
    }

    fn on_start(&self, _turn: &Turn) -> Vec<Step> {
        vec![Step::Plan(self.level.clone())]
    }

    fn decide(&self, action: Action, _turn: &Turn) -> Result<Vec<Step>> {
        let Action::Slide { direction } = action else {
            return Ok(Vec::from_iter(
                (self.hint.is_none() && self.no_way.is_none()).then_some(Step::AskForHint),
            ));
        };
        let slid = Some(self.board.slide(direction).board).filter(|board| *board != self.board);
        let tile = slid.and_then(|board| self.level.new_tile(self.moves, &board));
        Ok(Vec::from_iter(tile.map(|tile| Step::Play(step::Step::Slide(direction, tile)))))
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.wants_hint = false;
        match *step {
            Step::Plan(_) if self.moves > 0 => return Err(Mismatch),
            Step::Plan(ref level) => (self.board, self.level) = (level.board, level.clone()),
            Step::Play(step::Step::Slide(direction, tile)) => {
                let slid = Some(self.board.slide(direction).board).filter(|board| *board != self.board);
                self.last_slide = Some((self.board, direction));
                self.board = slid.and_then(|board| board.with_tile(tile)).ok_or(Mismatch)?;
                (self.moves, self.hint) = (self.moves + 1, None);
                // What is certainly lost stays lost.
                self.no_way = self.no_way.filter(|&is_certain| is_certain);
                if self.way.pop() != Some(direction) {
                    self.way.clear();
                }
            }
            Step::Play(_) => return Err(Mismatch),
            Step::Consulted => self.hints += FEW_HINTS + 1,
            Step::AskForHint => self.wants_hint = true,
            Step::Hint(direction) => (self.hint, self.hints) = (Some(direction), self.hints + 1),
            Step::Then(ref rest) => self.way = rest.iter().rev().copied().chain(self.hint).collect(),
            Step::NoWay { is_certain } => self.no_way = Some(is_certain),
        }
        Ok(())
    }

    fn view(&self, _paused: bool) -> View {
        View {
            side: self.board.side(),
            tiles: self.board.tiles().collect(),
            motions: self.last_slide.map(|(before, way)| before.slide(way).motions).unwrap_or_default(),
            moves: self.moves,
            goal: self.level.goal,
            star_moves: self.level.star_moves,
            stars: if self.is_over() && !self.is_met() { 0 } else { self.stars() },
            is_met: self.is_met(),
            few_hints: FEW_HINTS,
            hint: self.hint,
            no_way: self.no_way,
        }
    }

    fn has_progress(&self) -> bool {
        self.moves > 0
    }

    fn is_over(&self) -> bool {
        self.is_met() || self.level.stars(self.moves + 1) == 0 || !self.board.can_move()
    }

    fn level(&self) -> Option<(String, u32)> {
        self.is_met().then(|| (level_track(Self::KIND, self.number), self.stars().into()))
    }

    fn secrets(&self) -> Vec<String> {
        Vec::from_iter((self.hints <= FEW_HINTS).then(|| position_name(&self.board)))
    }

    fn on_consulted(&self, _turn: &Turn) -> Vec<Step> {
        vec![Step::Consulted]
    }

    fn search(&self, _turn: &Turn) -> Option<Search<Vec<Step>>> {
        let Self { level, board, moves, way, .. } = self.wants_hint.then(|| self.clone())?;
        Some(Box::new(move |cancelled| {
            if let Some(&next) = way.last() {
                return Some(vec![Step::Hint(next)]);
            }
            Some(match logged(level.solve(&board, moves, cancelled))? {
                Prospect::Wins(line) => vec![Step::Hint(*line.first()?), Step::Then(line[1..].to_vec())],
                no_way => vec![Step::NoWay { is_certain: no_way == Prospect::Lost }],
            })
        }))
    }

    fn summary(&self) -> Value {
        if !self.is_over() {
            return Value::Null;
        }
        json!({ "moves": self.moves, "tile": self.board.best_tile(), "stars": self.level().map_or(0, |(_, stars)| stars) })
    }

    fn replay(log: &Log) -> Result<Box<dyn Replay>, Mismatch> {
        let mut moves = Vec::new();
        let end = log.walk::<Self>(|_, game| {
            moves.extend(game.last_slide.filter(|_| game.moves as usize > moves.len()))
        })?;
        Ok(Box::new(Played { four_in: Level::FOUR_IN, moves, last: end.board, first_score: 0 }))
    }
}
