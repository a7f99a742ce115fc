//! "Win in N" on the board of five in a row.

use inarow::{Board, Point, Ruling, Shape, Side, forced_win, rule_on};

use super::board::{InarowBoardView, free_cell, position};
use super::puzzle_source::Source;
use super::review::Played;
use crate::play::*;

/// A daily puzzle's points, what a slip and a slower way each take off, and the least that it can give.
const FULL_POINTS: u32 = 1_000;
const SLIP_COST: u32 = 200;
const DETOUR_COST: u32 = 50;
const LEAST_POINTS: u32 = 100;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "InarowPuzzleAction")]
pub(crate) enum Action {
    Place {
        number: String,
    },
    /// The answer comes as the computer's move.
    Hint,
    /// Takes back a move that let the other side escape.
    Retry,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    /// Stored whole, so that a match outlives a change to the puzzles.
    Plan {
        moves: Vec<Point>,
        wins_in: u8,
    },
    Person(Point),
    /// The best defence, which still loses.
    Reply(Point),
    /// The best defence to a move that still wins, but takes this many more.
    LongerWay(Point, u8),
    /// A defence after which no win comes in time.
    Escape(Point),
    /// A defence after which no win was found, though there may be one. It costs nothing.
    Doubt(Point),
    Retry,
    AskForHint,
    Hint(Point),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "InarowPuzzlePhase")]
pub(crate) enum Phase {
    ToMove,
    Hinting,
    Replying,
    Escaped,
    Doubted,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowPuzzleView {
    #[serde(flatten)]
    board: InarowBoardView,
    squares: Side,
    phase: Phase,
    wins_in: u8,
    moves_left: u8,
    stars: u32,
    /// What a daily puzzle would earn from here, without help.
    points: u32,
    hint: Option<usize>,
}

#[derive(Serialize, TS)]
pub(crate) struct PuzzleSummary {
    wins_in: u8,
    stars: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct WinInN<S> {
    source: S,
    /// How many stones the puzzle starts with.
    given: usize,
    /// Where the player last stood on a winning way.
    sound: Board,
    shown: Board,
    phase: Phase,
    wins_in: u8,
    moves_left: u8,
    /// Hints and misses, each of which costs a star.
    slips: u32,
    detours: u32,
    hint: Option<Point>,
}

impl<S> WinInN<S> {
    /// The other side can win too, by escaping, and the player then tries again.
    fn is_over(&self) -> bool {
        self.phase == Phase::Replying && self.shown.ending().is_some()
    }

    fn points(&self) -> u32 {
        let cost =
            self.slips.saturating_mul(SLIP_COST).saturating_add(self.detours.saturating_mul(DETOUR_COST));
        FULL_POINTS.saturating_sub(cost).max(LEAST_POINTS)
    }

    fn stars(&self) -> u32 {
        3 - self.slips.min(2)
    }

    fn play(&mut self, point: Point) -> Result<(), Mismatch> {
        self.shown = self.shown.after(point).map_err(|_| Mismatch)?;
        Ok(())
    }
}

impl<S: Source> Game for WinInN<S> {
    const ID: &'static str = S::ID;
    const ABILITIES: Abilities<Self> = {
        let shared = Abilities::NONE.computer().reviewed();
        if S::IS_DAILY { shared.ranked().solvable() } else { shared.levelled() }
    };
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = InarowPuzzleView;
    type Summary = PuzzleSummary;

    fn new(source: S) -> Result<Self> {
        source.puzzle().ok_or(Error::BadSettings)?;
        let shown = Board::new(Shape::FIVE_IN_A_ROW);
        let (sound, phase) = (shown.clone(), Phase::ToMove);
        let (given, wins_in, moves_left, slips, detours, hint) = Default::default();
        Ok(Self { source, given, sound, shown, phase, wins_in, moves_left, slips, detours, hint })
    }

    fn start(&self, _context: &Context) -> Vec<Step> {
        Vec::from_iter(
            self.source.puzzle().map(|puzzle| Step::Plan { moves: puzzle.moves, wins_in: puzzle.wins_in }),
        )
    }

    fn decide(&self, action: Action, _context: &Context) -> Result<Vec<Step>> {
        match (action, self.phase) {
            (Action::Place { number }, Phase::ToMove | Phase::Hinting) => {
                Ok(vec![Step::Person(free_cell(&self.shown, &number)?)])
            }
            (Action::Hint, Phase::ToMove) if self.hint.is_none() => Ok(vec![Step::AskForHint]),
            (Action::Retry, Phase::Escaped | Phase::Doubted) => Ok(vec![Step::Retry]),
            _ => Err(Error::IllegalAction),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        self.phase = match *step {
            Step::Plan { ref moves, wins_in } => {
                moves.iter().try_for_each(|&point| self.play(point))?;
                (self.sound, self.wins_in, self.moves_left) = (self.shown.clone(), wins_in, wins_in);
                self.given = moves.len();
                Phase::ToMove
            }
            Step::Person(point) => self.play(point).map(|()| Phase::Replying)?,
            Step::Reply(point) | Step::LongerWay(point, _) => {
                self.play(point)?;
                self.moves_left = match *step {
                    Step::LongerWay(_, moves) => {
                        self.detours += 1;
                        moves
                    }
                    _ => self.moves_left.checked_sub(1).ok_or(Mismatch)?,
                };
                (self.sound, self.hint) = (self.shown.clone(), None);
                Phase::ToMove
            }
            Step::Escape(point) => {
                self.slips += 1;
                self.play(point).map(|()| Phase::Escaped)?
            }
            Step::Doubt(point) => self.play(point).map(|()| Phase::Doubted)?,
            Step::Retry => {
                self.shown = self.sound.clone();
                Phase::ToMove
            }
            Step::AskForHint => Phase::Hinting,
            Step::Hint(point) => {
                (self.hint, self.slips) = (Some(point), self.slips + 1);
                Phase::ToMove
            }
        };
        Ok(())
    }

    fn view(&self, _paused: bool) -> InarowPuzzleView {
        let hint = self.hint.filter(|_| self.phase == Phase::ToMove);
        InarowPuzzleView {
            board: InarowBoardView::of(&self.shown),
            squares: self.sound.to_move(),
            phase: self.phase,
            wins_in: self.wins_in,
            moves_left: self.moves_left,
            stars: self.stars(),
            points: self.points(),
            hint: hint.and_then(|point| self.shown.shape().index(point)),
        }
    }

    fn status(&self) -> Status {
        Status::of(self.is_over(), S::IS_DAILY && (self.slips > 0 || self.shown.moves().len() > self.given))
    }

    fn summary(&self) -> Option<PuzzleSummary> {
        self.is_over().then(|| PuzzleSummary { wins_in: self.wins_in, stars: self.stars() })
    }
}

fn defend(board: &Board, moves_left: u8, cancelled: &AtomicBool) -> Option<Step> {
    Some(match rule_on(board, moves_left, cancelled)? {
        Ruling::Wins(point) => Step::Reply(point),
        Ruling::WinsLater(point, moves) => Step::LongerWay(point, moves),
        Ruling::Fails(point) => Step::Escape(point),
        Ruling::Unproven(point) => Step::Doubt(point),
    })
}

impl<S: Source> Ranked for WinInN<S> {
    fn table(&self) -> Option<String> {
        Some(self.source.name())
    }

    fn score(&self, _occasion: Occasion, helped: bool) -> Option<Score> {
        let points = if helped { LEAST_POINTS } else { self.points() };
        self.is_over().then(|| Score::points(points.into()))
    }
}

impl<S: Source> Levelled for WinInN<S> {
    fn track(&self) -> Option<String> {
        Some(self.source.name())
    }

    fn level(&self) -> Option<u32> {
        self.is_over().then(|| self.stars())
    }
}

impl<S: Source> Solvable<Step> for WinInN<S> {
    fn positions(&self) -> Vec<Position> {
        let moves = self.sound.moves();
        (self.given..=moves.len()).map(|played| position(self.sound.shape(), &moves[..played])).collect()
    }

    fn is_at_stake(&self) -> bool {
        true
    }
}

impl<S: Source> Reviewed for WinInN<S> {
    type Review = Played;

    fn review(log: &Log) -> Result<Played> {
        // The review of one that is not solved yet would solve it.
        let end = Some(log.line::<Self>()?.end).filter(|end| !log.is_live || end.is_over());
        let Self { sound, given, shown, .. } = end.ok_or(Error::NoSuchGame)?;
        Ok(Played { squares: sound.to_move(), given, board: shown, resigned: None })
    }
}

impl<S: Source> Computer<Step> for WinInN<S> {
    fn computer_move(&self, _context: &Context) -> Option<Search<Vec<Step>>> {
        let (board, moves_left) = (self.shown.clone(), self.moves_left);
        match self.phase {
            Phase::Hinting => Some(Box::new(move |cancelled| {
                Some(vec![Step::Hint(*forced_win(&board, moves_left, cancelled)?.first()?)])
            })),
            Phase::Replying if !self.is_over() => Some(Box::new(move |cancelled| {
                Some(vec![defend(&board, moves_left.saturating_sub(1), cancelled)?])
            })),
            _ => None,
        }
    }
}
