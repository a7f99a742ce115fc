use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;
use twenty48::{Board, Direction, Motion, NewTile};

use super::{
    coaching,
    replay::Played,
    setup::{Opening, Setup, position_name},
    step::Step,
};
use crate::{
    Error, Result,
    games::challenge::Dice,
    play::{Analysis, Finding, Game, Line, Log, Mismatch, Occasion, Replay, Score, Search, Turn},
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "TilesAction")]
pub(crate) enum Action {
    Slide {
        direction: Direction,
    },
    KeepGoing,
    /// End the game at the win notice, or a challenge at any time.
    Stop,
    /// While it is on, the window asks the coach before each slide.
    SafetyNet {
        on: bool,
    },
}

#[derive(Serialize, TS)]
#[ts(rename = "TilesView")]
pub(crate) struct View {
    side: usize,
    tiles: Vec<u64>,
    score: u64,
    moves: u32,
    /// `None` in a study.
    winning_tile: Option<u64>,
    won: bool,
    was_stopped: bool,
    /// The win notice is up, and waits for an answer.
    asks_to_go_on: bool,
    safety_net: bool,
    /// How the last slide moved the tiles of the board before it.
    motions: Vec<Motion>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tiles<S> {
    pub(super) settings: S,
    pub(super) board: Board,
    score: u64,
    moves: u32,
    went_on: bool,
    stopped: bool,
    safety_net: bool,
    #[serde(skip)]
    last_slide: Option<(Board, Direction)>,
}

impl<S: Setup> Tiles<S> {
    /// 2048 does not fit on 3×3, where even perfect play seldom passes 512.
    fn winning_tile(&self) -> Option<u64> {
        S::IS_RANKED.then_some(if self.board.side() == 3 { 512 } else { 2048 })
    }

    fn won(&self) -> bool {
        self.winning_tile().is_some_and(|tile| self.board.best_tile() >= tile)
    }

    pub(super) fn asks_to_go_on(&self) -> bool {
        self.won() && !self.went_on && !self.is_over()
    }

    /// `None` if nothing moves that way.
    pub(super) fn slide(&self, direction: Direction, turn: &Turn) -> Option<Step> {
        let slid = Some(self.board.slide(direction).board).filter(|board| *board != self.board)?;
        let draw = self.moves + 1;
        let tile = match self.settings.challenge() {
            Some(name) => self.fixed_tile(&slid, &mut Dice::new(&name, draw)),
            None => slid.draw_tile(self.settings.four_in(), &mut turn.chance(draw)),
        };
        Some(Step::Slide(direction, tile?))
    }

    /// The first empty cell of a shuffled order, so that boards which differ a little get the same tile.
    fn fixed_tile(&self, board: &Board, dice: &mut Dice) -> Option<NewTile> {
        let is_four = dice.below(self.settings.four_in() as usize) == 0;
        let cells = dice.shuffled((0..).zip(board.tiles()).collect());
        cells.into_iter().find(|&(_, tile)| tile == 0).map(|(cell, _)| NewTile { cell, is_four })
    }

    fn analysis(log: &Log, cancelled: &AtomicBool) -> Option<Vec<Finding>> {
        let line = log.line::<Self>().ok()?;
        Self::played(&line).study(line.helped_from, log.end(), cancelled)
    }

    fn played(Line { moves, end, .. }: &Line<Self>) -> Played {
        let slide = |(game, step): &(Self, Step)| match *step {
            Step::Slide(direction, _) => Some((game.board, direction)),
            _ => None,
        };
        Played {
            four_in: end.settings.four_in(),
            moves: moves.iter().filter_map(slide).collect(),
            last: end.board,
            first_score: moves.first().map_or(end.score, |(game, _)| game.score),
        }
    }

    fn size(&self) -> String {
        format!("2048.{0}x{0}", self.board.side())
    }
}

impl<S: Setup> Game for Tiles<S> {
    const KIND: &'static str = S::KIND;
    const IS_DAILY: bool = S::IS_DAILY;
    const ANALYSIS: Option<Analysis> = if S::IS_RANKED { Some(Self::analysis) } else { None };
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = View;

    fn new(settings: S) -> Result<Self> {
        let Opening { board, score } = settings.checked_opening()?;
        Ok(Self {
            settings,
            board,
            score,
            moves: 0,
            went_on: false,
            stopped: false,
            safety_net: false,
            last_slide: None,
        })
    }

    fn asks_about(settings: &S) -> Option<String> {
        settings.opening().ok().filter(|_| !S::IS_RANKED).map(|opening| position_name(&opening.board))
    }

    fn on_start(&self, turn: &Turn) -> Vec<Step> {
        let (mut board, mut chance) = (self.board, turn.chance(0));
        let mut dice = self.settings.challenge().map(|name| Dice::new(&name, 0));
        let place = |_| {
            let tile = match &mut dice {
                Some(dice) => self.fixed_tile(&board, dice)?,
                None => board.draw_tile(self.settings.four_in(), &mut chance)?,
            };
            board = board.with_tile(tile)?;
            Some(Step::Start(tile))
        };
        (0..if S::IS_RANKED { 2 } else { 0 }).filter_map(place).collect()
    }

    fn decide(&self, action: Action, turn: &Turn) -> Result<Vec<Step>> {
        match (action, self.asks_to_go_on()) {
            (Action::KeepGoing, true) => Ok(vec![Step::KeepGoing]),
            (Action::Stop, asked) if asked || self.settings.challenge().is_some() => Ok(vec![Step::Stop]),
            (Action::Slide { direction }, false) => Ok(Vec::from_iter(self.slide(direction, turn))),
            (Action::SafetyNet { on }, _) => Ok(vec![Step::SafetyNet(on)]),
            _ => Err(Error::NotNow),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.last_slide = None;
        match *step {
            Step::Start(_) if self.moves > 0 => return Err(Mismatch),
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
            Step::SafetyNet(on) => self.safety_net = on,
        }
        Ok(())
    }

    fn view(&self, _paused: bool) -> View {
        View {
            side: self.board.side(),
            tiles: self.board.tiles().collect(),
            score: self.score,
            moves: self.moves,
            winning_tile: self.winning_tile(),
            won: self.won(),
            was_stopped: self.stopped,
            asks_to_go_on: self.asks_to_go_on(),
            safety_net: self.safety_net,
            motions: self.last_slide.map(|(before, way)| before.slide(way).motions).unwrap_or_default(),
        }
    }

    fn summary(&self) -> Value {
        let Self { board, score, moves, .. } = self;
        let summary =
            json!({ "side": board.side(), "score": score, "moves": moves, "tile": board.best_tile() });
        if self.moves > 0 || self.stopped { summary } else { Value::Null }
    }

    /// A study is there to be replaced, and can still be reviewed afterwards.
    fn has_progress(&self) -> bool {
        S::IS_RANKED && self.moves > 0
    }

    fn is_over(&self) -> bool {
        self.stopped || (self.moves > 0 && !self.board.can_move())
    }

    fn table(&self) -> Option<String> {
        let ordinary = || S::IS_RANKED.then(|| format!("{}.{}", self.size(), self.settings.four_in()));
        self.settings.challenge().or_else(ordinary)
    }

    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score> {
        let counts = match occasion {
            Occasion::FirstHelp => true,
            Occasion::Abandoned => !helped && self.score > 0,
            Occasion::Step => !helped && self.is_over(),
        };
        (S::IS_RANKED && counts).then(|| Score::points(self.score as i64))
    }

    fn level(&self) -> Option<(String, u32)> {
        (S::IS_RANKED && self.moves > 0 && self.settings.challenge().is_none())
            .then(|| (self.size(), self.board.best_tile() as u32))
    }

    fn secrets(&self) -> Vec<String> {
        Vec::from_iter(S::IS_RANKED.then(|| position_name(&self.board)))
    }

    fn is_undo_point(step: &Step) -> bool {
        matches!(step, Step::Slide(..))
    }

    fn forgives_last_move(&self) -> bool {
        !S::IS_RANKED
    }

    fn rewound(&self, earlier: Self) -> Self {
        Self { went_on: self.went_on || self.won(), safety_net: self.safety_net, last_slide: None, ..earlier }
    }

    fn advise(&self, question: &Value) -> Result<Search<Value>> {
        Ok(coaching::answer(
            self.board,
            self.settings.four_in(),
            Deserialize::deserialize(question).map_err(|_| Error::NotNow)?,
        ))
    }

    fn autoplay(&self, turn: &Turn, in_a_hurry: bool) -> Result<Search<Vec<Step>>> {
        if self.is_over() { Err(Error::NotNow) } else { Ok(coaching::play(self.clone(), *turn, in_a_hurry)) }
    }

    fn replay(log: &Log) -> Result<Box<dyn Replay>, Mismatch> {
        Ok(Box::new(Self::played(&log.line()?)))
    }

    fn notes(log: &Log, _from: u32) -> Result<Vec<Finding>, Mismatch> {
        let Line { moves, end, helped_from } = log.line::<Self>()?;
        let own = helped_from.and_then(|index| moves.get(index)).map_or(&end, |(game, _)| game);
        let is_charted = S::IS_RANKED && own.score > 0;
        let topic = format!("score{}", end.size());
        Ok(Vec::from_iter(is_charted.then(|| Finding::measure(log.end(), topic, own.score as f64))))
    }
}
