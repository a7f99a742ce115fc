use twenty48::{Board, Direction, Motion, NewTile};

use super::recent::RecentMoves;
use super::setup::{Opening, Setup};
use super::step::Step;
use crate::play::*;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "Twenty48Action")]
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
pub(crate) struct Twenty48View {
    side: usize,
    /// All empty while a time trial is paused.
    tiles: Vec<u64>,
    score: u64,
    moves: u32,
    /// `None` in a study, and in a time trial, where a notice would eat the clock.
    winning_tile: Option<u64>,
    won: bool,
    was_stopped: bool,
    /// The win notice is up, and waits for an answer.
    asks_to_go_on: bool,
    safety_net: bool,
    /// How the last slide moved the tiles of the board before it.
    motions: Vec<Motion>,
}

#[derive(Serialize, TS)]
pub(crate) struct Twenty48Summary {
    side: usize,
    score: u64,
    moves: u32,
    tile: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Twenty48<S> {
    pub(super) settings: S,
    pub(super) board: Board,
    pub(super) score: u64,
    moves: u32,
    went_on: bool,
    stopped: bool,
    safety_net: bool,
    /// A slide has been made, even if it was undone. Only a time trial reads this.
    #[serde(default)]
    pub(super) has_begun: bool,
    #[serde(skip)]
    last_slide: Option<(Board, Direction)>,
    #[serde(skip)]
    pub(super) recent: RecentMoves,
}

impl<S: Setup> Twenty48<S> {
    pub(super) fn is_over(&self) -> bool {
        self.stopped || (self.moves > 0 && !self.board.can_move())
    }

    /// 2048 does not fit on 3×3, where even perfect play seldom passes 512.
    fn winning_tile(&self) -> Option<u64> {
        (S::IS_RANKED && !S::IS_TIMED).then_some(if self.board.side() == 3 { 512 } else { 2048 })
    }

    fn won(&self) -> bool {
        self.winning_tile().is_some_and(|tile| self.board.best_tile() >= tile)
    }

    pub(super) fn asks_to_go_on(&self) -> bool {
        self.won() && !self.went_on && !self.is_over()
    }

    /// `None` if nothing moves that way.
    pub(super) fn tile_after(&self, direction: Direction, context: &Context) -> Option<NewTile> {
        let slid = Some(self.board.slide(direction).board).filter(|board| *board != self.board)?;
        let draw = self.moves + 1;
        match self.settings.challenge() {
            Some(name) => fixed_tile(&slid, self.settings.four_in(), &mut Dice::new(&name, draw)),
            None => slid.draw_tile(self.settings.four_in(), &mut context.chance(draw)),
        }
    }
}

/// The first empty cell of a shuffled order, so that boards which differ a little get the same tile.
pub(super) fn fixed_tile(board: &Board, four_in: u32, dice: &mut Dice) -> Option<NewTile> {
    let is_four = dice.below(four_in as usize) == 0;
    let cells = dice.shuffled((0..).zip(board.tiles()).collect());
    cells.into_iter().find(|&(_, tile)| tile == 0).map(|(cell, _)| NewTile { cell, is_four })
}

impl<S: Setup> Game for Twenty48<S> {
    const ID: &'static str = S::ID;
    const ABILITIES: Abilities<Self> = {
        let shared = Abilities::NONE.undoable().coached().solvable().reviewed();
        match (S::IS_RANKED, S::IS_TIMED) {
            // Moves made in a hurry say little of a player's skill, so Progress leaves them out.
            (_, true) => shared.ranked().timed(),
            (true, _) => shared.autoplay().ranked().levelled().measured().analysed(),
            _ => shared.autoplay(),
        }
    };
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = Twenty48View;
    type Summary = Twenty48Summary;

    fn new(settings: S) -> Result<Self> {
        let Opening { board, score } = settings.checked_opening()?;
        let (moves, went_on, stopped, safety_net, has_begun, last_slide, recent) = Default::default();
        Ok(Self {
            settings,
            board,
            score,
            moves,
            went_on,
            stopped,
            safety_net,
            has_begun,
            last_slide,
            recent,
        })
    }

    fn start(&self, context: &Context) -> Vec<Step> {
        let (mut board, mut chance) = (self.board, context.chance(0));
        let mut dice = self.settings.challenge().map(|name| Dice::new(&name, 0));
        let place = |_| {
            let tile = match &mut dice {
                Some(dice) => fixed_tile(&board, self.settings.four_in(), dice)?,
                None => board.draw_tile(self.settings.four_in(), &mut chance)?,
            };
            board = board.with_tile(tile)?;
            Some(Step::Start(tile))
        };
        (0..if S::IS_RANKED { 2 } else { 0 }).filter_map(place).collect()
    }

    fn decide(&self, action: Action, context: &Context) -> Result<Vec<Step>> {
        match (action, self.asks_to_go_on()) {
            (Action::KeepGoing, true) => Ok(vec![Step::KeepGoing]),
            (Action::Stop, asked) if asked || self.settings.challenge().is_some() => Ok(vec![Step::Stop]),
            (Action::Slide { direction }, false) => Ok(Vec::from_iter(
                self.tile_after(direction, context).map(|tile| Step::Slide(direction, tile)),
            )),
            (Action::SafetyNet { on }, _) => Ok(vec![Step::SafetyNet(on)]),
            _ => Err(Error::IllegalAction),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.last_slide = None;
        match *step {
            Step::Start(_) if self.moves > 0 => return Err(Mismatch),
            Step::Start(tile) => self.board = self.board.with_tile(tile).ok_or(Mismatch)?,
            Step::Slide(direction, tile) | Step::CoachSlide(direction, tile) => {
                let slide = self.board.slide(direction);
                if slide.board == self.board {
                    return Err(Mismatch);
                }
                if let Step::Slide(..) = step {
                    self.recent.push(self.board, direction);
                }
                self.last_slide = Some((self.board, direction));
                self.board = slide.board.with_tile(tile).ok_or(Mismatch)?;
                self.score += slide.gained;
                self.moves += 1;
                self.has_begun = true;
            }
            Step::KeepGoing => self.went_on = true,
            Step::Stop => self.stopped = true,
            Step::SafetyNet(on) => self.safety_net = on,
        }
        Ok(())
    }

    fn view(&self, paused: bool) -> Twenty48View {
        let last_slide = self.last_slide.filter(|_| !paused);
        Twenty48View {
            side: self.board.side(),
            tiles: self.board.tiles().map(|tile| if paused { 0 } else { tile }).collect(),
            score: self.score,
            moves: self.moves,
            winning_tile: self.winning_tile(),
            won: self.won(),
            was_stopped: self.stopped,
            asks_to_go_on: self.asks_to_go_on(),
            safety_net: self.safety_net,
            motions: last_slide.map(|(before, way)| before.slide(way).motions).unwrap_or_default(),
        }
    }

    fn status(&self) -> Status {
        // A study is there to be replaced, and can still be reviewed afterwards.
        Status::of(self.is_over(), S::IS_RANKED && self.moves > 0)
    }

    fn summary(&self) -> Option<Twenty48Summary> {
        let Self { board, score, moves, .. } = *self;
        let (side, tile) = (board.side(), board.best_tile());
        (moves > 0 || self.stopped).then_some(Twenty48Summary { side, score, moves, tile })
    }
}

impl<S: Setup> Ranked for Twenty48<S> {
    fn table(&self) -> Option<String> {
        let trial = self.settings.minutes().map(|minutes| format!("{}.{minutes}", S::ID));
        let usual = || Some(format!("{}.{}", self.track()?, self.settings.four_in()));
        trial.or(self.settings.challenge()).or_else(usual)
    }

    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score> {
        let counts = match occasion {
            Occasion::FirstHelp => true,
            Occasion::Abandoned => !helped && self.score > 0,
            Occasion::Step => !helped && self.is_over(),
        };
        counts.then(|| Score::points(self.score as i64))
    }
}

impl<S: Setup> Levelled for Twenty48<S> {
    fn track(&self) -> Option<String> {
        self.settings.challenge().is_none().then(|| super::topic("2048", self.board.side()))
    }

    fn level(&self) -> Option<u32> {
        (self.moves > 0).then(|| self.board.best_tile() as u32)
    }
}

impl<S: Setup> Undoable<Self> for Twenty48<S> {
    fn is_undo_point(&self, step: &Step) -> bool {
        matches!(step, Step::Slide(..) | Step::CoachSlide(..))
    }

    fn forgives_last_move(&self) -> bool {
        !S::IS_RANKED
    }

    fn rewound(&self, earlier: Self) -> Self {
        let Self { safety_net, has_begun, .. } = *self;
        Self { went_on: self.went_on || self.won(), safety_net, has_begun, last_slide: None, ..earlier }
    }
}

impl<S: Setup> Solvable<Step> for Twenty48<S> {
    fn positions(&self) -> Vec<Position> {
        vec![Position::seal(self.board)]
    }

    fn is_at_stake(&self) -> bool {
        S::IS_RANKED
    }
}
