//! 2048.

mod step;

use serde::{Deserialize, Serialize};
use step::Step;
use ts_rs::TS;
use twenty48::{Board, Direction, Motion};

use crate::{
    Error, Result,
    play::{Game, Mismatch, Occasion, Score, Turn},
};

const SIDE: usize = 4;
const WINNING_TILE: u64 = 2048;
const CHANCES_OF_A_FOUR: [u32; 3] = [10, 6, 2];

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "TilesSettings")]
pub(crate) struct Settings {
    /// One new tile in this many is a 4.
    four_in: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { four_in: 10 }
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "TilesAction")]
pub(crate) enum Action {
    Slide {
        direction: Direction,
    },
    KeepGoing,
    /// End the game at the win notice.
    Stop,
}

#[derive(Serialize, TS)]
#[ts(rename = "TilesView")]
pub(crate) struct View {
    side: usize,
    tiles: Vec<u64>,
    score: u64,
    moves: u32,
    won: bool,
    /// The win notice is up, and waits for an answer.
    asks_to_go_on: bool,
    /// How the last slide moved the tiles of the board before it.
    motions: Vec<Motion>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tiles {
    settings: Settings,
    board: Board,
    score: u64,
    moves: u32,
    went_on: bool,
    stopped: bool,
    #[serde(skip)]
    last_slide: Option<(Board, Direction)>,
}

impl Tiles {
    fn won(&self) -> bool {
        self.board.best_tile() >= WINNING_TILE
    }

    fn asks_to_go_on(&self) -> bool {
        self.won() && !self.went_on && !self.is_over()
    }
}

impl Game for Tiles {
    const KIND: &'static str = "2048";
    type Settings = Settings;
    type Action = Action;
    type Step = Step;
    type View = View;

    fn new(settings: Settings) -> Result<Self> {
        if !CHANCES_OF_A_FOUR.contains(&settings.four_in) {
            return Err(Error::BadSettings);
        }
        let board = Board::empty(SIDE).map_err(Error::unexpected)?;
        Ok(Self { settings, board, score: 0, moves: 0, went_on: false, stopped: false, last_slide: None })
    }

    fn on_start(&self, turn: &Turn) -> Vec<Step> {
        let (mut board, mut chance) = (self.board, turn.chance(0));
        let mut place = || {
            let tile = board.draw_tile(self.settings.four_in, &mut chance)?;
            board = board.with_tile(tile)?;
            Some(Step::Start(tile))
        };
        [place(), place()].into_iter().flatten().collect()
    }

    fn decide(&self, action: Action, turn: &Turn) -> Result<Vec<Step>> {
        match (action, self.asks_to_go_on()) {
            (Action::KeepGoing, true) => Ok(vec![Step::KeepGoing]),
            (Action::Stop, true) => Ok(vec![Step::Stop]),
            (Action::Slide { direction }, false) => {
                let slid = Some(self.board.slide(direction).board).filter(|board| *board != self.board);
                let tile = slid.and_then(|board| {
                    board.draw_tile(self.settings.four_in, &mut turn.chance(self.moves + 1))
                });
                Ok(Vec::from_iter(tile.map(|tile| Step::Slide(direction, tile))))
            }
            _ => Err(Error::NotNow),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.last_slide = None;
        match *step {
            Step::Start(tile) => self.board = self.board.with_tile(tile).ok_or(Mismatch)?,
            Step::Slide(direction, tile) => {
                let slide = self.board.slide(direction);
                if slide.board == self.board {
                    return Err(Mismatch);
                }
                self.last_slide = Some((self.board, direction));
                self.board = slide.board.with_tile(tile).ok_or(Mismatch)?;
                self.score += slide.gained;
                self.moves += 1;
            }
            Step::KeepGoing => self.went_on = true,
            Step::Stop => self.stopped = true,
        }
        Ok(())
    }

    fn view(&self, _paused: bool) -> View {
        View {
            side: self.board.side(),
            tiles: self.board.tiles().collect(),
            score: self.score,
            moves: self.moves,
            won: self.won(),
            asks_to_go_on: self.asks_to_go_on(),
            motions: self
                .last_slide
                .map(|(before, direction)| before.slide(direction).motions)
                .unwrap_or_default(),
        }
    }

    fn has_progress(&self) -> bool {
        self.moves > 0
    }

    fn is_over(&self) -> bool {
        self.stopped || (self.moves > 0 && !self.board.can_move())
    }

    fn table(&self) -> Option<String> {
        Some(format!("2048.{SIDE}x{SIDE}.{}", self.settings.four_in))
    }

    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score> {
        let counts = match occasion {
            Occasion::FirstHelp => true,
            Occasion::Abandoned => !helped,
            Occasion::Step => !helped && self.is_over(),
        };
        (counts && self.score > 0).then(|| Score::points(self.score as i64))
    }

    fn level(&self) -> Option<(String, u32)> {
        (self.moves > 0).then(|| (format!("2048.{SIDE}x{SIDE}"), self.board.best_tile() as u32))
    }

    fn is_undo_point(step: &Step) -> bool {
        matches!(step, Step::Slide(..))
    }

    fn rewound(&self, earlier: Self) -> Self {
        Self { went_on: self.went_on || self.won(), last_slide: None, ..earlier }
    }
}
