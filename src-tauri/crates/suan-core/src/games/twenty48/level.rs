//! A set position with a goal.

use twenty48::{Aim, Board, Direction, Goal, Level, Motion, Prospect, Record, person::Person};

use super::coaching::logged;
use super::review::Played;
use super::step;
use crate::play::*;

/// With up to this many hints a level can earn two stars, and with more only one.
const FEW_HINTS: u32 = 3;

/// A level as the path shows it.
#[derive(Serialize, TS)]
pub(super) struct Twenty48Level {
    grade: u8,
    goal: Goal,
}

pub(super) fn levels() -> Vec<Twenty48Level> {
    twenty48::levels().iter().map(|level| Twenty48Level { grade: level.grade, goal: level.goal }).collect()
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "Twenty48LevelAction")]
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
    /// After a hint: the move that a player would likely make, which loses the level.
    Avoid(Direction),
    /// In place of a hint, at no cost.
    NoWay {
        is_certain: bool,
    },
    /// The board was copied into the editor, where hints are free.
    Consulted,
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48LevelView {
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
    /// What the hinted move achieves.
    aim: Option<Aim>,
    /// The likely move, if it puts the goal out of reach.
    avoid: Option<Direction>,
    /// A hint was asked for and there is no way to win: certainly, or as far as could be seen.
    no_way: Option<bool>,
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48LevelSummary {
    moves: u32,
    tile: u64,
    stars: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LevelGame {
    number: usize,
    level: Level,
    board: Board,
    moves: u32,
    hints: u32,
    wants_hint: bool,
    hint: Option<Direction>,
    #[serde(default)]
    avoid: Option<Direction>,
    /// The moves that are known to win from here, the last first.
    way: Vec<Direction>,
    no_way: Option<bool>,
    #[serde(skip)]
    last_slide: Option<(Board, Direction)>,
}

impl LevelGame {
    fn is_over(&self) -> bool {
        self.is_met() || self.level.stars(self.moves + 1) == 0 || !self.board.can_move()
    }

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

impl Game for LevelGame {
    const ID: &'static str = "level2048";
    const ABILITIES: Abilities<Self> =
        Abilities::NONE.levelled().restricted().computer().solvable().reviewed();
    type Settings = PathLevel;
    type Action = Action;
    type Step = Step;
    type View = Twenty48LevelView;
    type Summary = Twenty48LevelSummary;

    fn new(settings: PathLevel) -> Result<Self> {
        let level = settings.among(twenty48::levels()).ok_or(Error::BadSettings)?.clone();
        let (number, board) = (settings.level, level.board);
        let (moves, hints, wants_hint, hint, avoid, way, no_way, last_slide) = Default::default();
        Ok(Self { number, level, board, moves, hints, wants_hint, hint, avoid, way, no_way, last_slide })
    }

    fn start(&self, _context: &Context) -> Vec<Step> {
        vec![Step::Plan(self.level.clone())]
    }

    fn decide(&self, action: Action, _context: &Context) -> Result<Vec<Step>> {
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
                (self.moves, self.hint, self.avoid) = (self.moves + 1, None, None);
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
            Step::Avoid(direction) => self.avoid = Some(direction),
            Step::NoWay { is_certain } => self.no_way = Some(is_certain),
        }
        Ok(())
    }

    fn view(&self, _paused: bool) -> Twenty48LevelView {
        Twenty48LevelView {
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
            aim: self.hint.and_then(|_| {
                self.level.aim(&self.board, self.moves, &Vec::from_iter(self.way.iter().rev().copied()))
            }),
            avoid: self.avoid,
            no_way: self.no_way,
        }
    }

    fn status(&self) -> Status {
        Status::of(self.is_over(), self.moves > 0)
    }

    fn summary(&self) -> Option<Twenty48LevelSummary> {
        let (tile, stars) = (self.board.best_tile(), self.level().unwrap_or(0));
        self.is_over().then_some(Twenty48LevelSummary { moves: self.moves, tile, stars })
    }
}

impl Levelled for LevelGame {
    fn track(&self) -> Option<String> {
        Some(PathLevel { level: self.number }.track(Self::ID))
    }

    fn level(&self) -> Option<u32> {
        self.is_met().then(|| self.stars().into())
    }
}

impl Restricted for LevelGame {
    fn admit(&self, _name: &str, levels: &Levels) -> Result<()> {
        PathLevel { level: self.number }.admit(Self::ID, levels)
    }
}

impl Computer<Step> for LevelGame {
    fn computer_move(&self, _context: &Context) -> Option<Search<Vec<Step>>> {
        let Self { level, board, moves, way, .. } = self.wants_hint.then(|| self.clone())?;
        Some(Box::new(move |cancelled| {
            let mut steps = match way.last() {
                Some(&next) => vec![Step::Hint(next)],
                None => match logged(level.solve(&board, moves, cancelled))? {
                    Prospect::Wins(line) => vec![Step::Hint(*line.first()?), Step::Then(line[1..].to_vec())],
                    no_way => return Some(vec![Step::NoWay { is_certain: no_way == Prospect::Lost }]),
                },
            };
            let likely = Person::typical().likely(&board)?;
            steps.extend(
                logged(level.is_lost_by(&board, moves, likely, cancelled))?.then_some(Step::Avoid(likely)),
            );
            Some(steps)
        }))
    }
}

impl Solvable<Step> for LevelGame {
    fn positions(&self) -> Vec<Position> {
        vec![Position::seal(self.board)]
    }

    fn is_at_stake(&self) -> bool {
        self.hints <= FEW_HINTS
    }

    fn on_consulted(&self, _context: &Context) -> Vec<Step> {
        vec![Step::Consulted]
    }
}

impl Reviewed for LevelGame {
    type Review = Played;

    fn review(log: &Log) -> Result<Played> {
        let mut moves = Vec::new();
        let end = log.walk::<Self>(|_, game| {
            moves.extend(game.last_slide.filter(|_| game.moves as usize > moves.len()))
        })?;
        Ok(Played { four_in: Level::FOUR_IN, record: Record::new(moves, end.board), first_score: 0 })
    }
}
