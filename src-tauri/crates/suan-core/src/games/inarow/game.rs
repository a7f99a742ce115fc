use std::marker::PhantomData;

use inarow::{Board, Ending, Point, Side};

use super::board::{InarowBoardView, Size, free_cell, position};
use super::setup::{InarowStudy, Rival, Setup, Terms};
use crate::play::*;

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "InarowAction")]
pub(crate) enum Action {
    /// Cells are numbered from 1, row by row. The number is as it was typed.
    Place {
        number: String,
    },
    Resign,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Person(Point),
    Computer(Point),
    Resign(Side),
}

#[derive(Serialize, TS)]
pub(crate) struct InarowView {
    #[serde(flatten)]
    board: InarowBoardView,
    squares: Side,
    /// The side that the profile plays.
    person: Side,
    has_computer: bool,
    was_resigned: bool,
}

#[derive(Serialize, TS)]
pub(crate) struct InarowSummary {
    size: Size,
    moves: usize,
    squares: Side,
    is_over: bool,
    winner: Option<Side>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Inarow<S> {
    pub(super) terms: Terms,
    pub(super) board: Board,
    pub(super) resigned: Option<Side>,
    /// Stays true through undo, so that undoing to the start is no free way out of a game.
    person_has_moved: bool,
    setup: PhantomData<S>,
}

impl<S: Setup> Inarow<S> {
    fn is_over(&self) -> bool {
        self.board.ending().is_some() || self.resigned.is_some()
    }

    fn rival_to_move(&self) -> Option<Rival> {
        self.terms.rival.filter(|_| self.board.to_move() != self.terms.person && !self.is_over())
    }

    fn winner(&self) -> Option<Side> {
        match self.board.ending() {
            Some(Ending::Won { by, .. }) => Some(*by),
            _ => self.resigned.map(Side::other),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.winner() {
            None => Outcome::Draw,
            Some(winner) if winner == self.terms.person => Outcome::Win,
            Some(_) => Outcome::Loss,
        })
    }
}

impl<S: Setup> Game for Inarow<S> {
    const ID: &'static str = S::ID;
    const ABILITIES: Abilities<Self> = Abilities::NONE
        .ranked()
        .levelled()
        .restricted()
        .undoable()
        .computer()
        .coached()
        .solvable()
        .reviewed()
        .measured()
        .analysed();
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = InarowView;
    type Summary = InarowSummary;

    fn new(settings: S) -> Result<Self> {
        let (board, terms) = settings.opening()?;
        Ok(Self { terms, board, resigned: None, person_has_moved: false, setup: PhantomData })
    }

    fn decide(&self, action: Action, _context: &Context) -> Result<Vec<Step>> {
        match action {
            Action::Resign if self.terms.rival.is_some() => Ok(vec![Step::Resign(self.terms.person)]),
            Action::Resign => Ok(vec![Step::Resign(self.board.to_move())]),
            Action::Place { .. } if self.rival_to_move().is_some() => Err(Error::NotYourTurn),
            Action::Place { number } => Ok(vec![Step::Person(free_cell(&self.board, &number)?)]),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        match *step {
            _ if self.is_over() => return Err(Mismatch),
            Step::Person(point) | Step::Computer(point) => {
                self.board = self.board.after(point).map_err(|_| Mismatch)?
            }
            Step::Resign(side) => self.resigned = Some(side),
        }
        self.person_has_moved |= matches!(step, Step::Person(_));
        Ok(())
    }

    fn view(&self, _paused: bool) -> InarowView {
        let mut board = InarowBoardView::of(&self.board);
        board.winner = self.winner();
        let Terms { squares, person, rival, .. } = self.terms;
        let (has_computer, was_resigned) = (rival.is_some(), self.resigned.is_some());
        InarowView { board, squares, person, has_computer, was_resigned }
    }

    fn status(&self) -> Status {
        Status::of(self.is_over(), self.person_has_moved)
    }

    fn summary(&self) -> Option<InarowSummary> {
        let (size, moves, squares) =
            (Size::of(self.board.shape()), self.board.moves().len(), self.terms.squares);
        let (is_over, winner) = (self.is_over(), self.winner());
        self.person_has_moved.then_some(InarowSummary { size, moves, squares, is_over, winner })
    }
}

impl<S: Setup> Ranked for Inarow<S> {
    fn table(&self) -> Option<String> {
        self.terms.stakes.as_ref().map(|stakes| stakes.table.clone())
    }

    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score> {
        let goal = if self.terms.stakes.as_ref()?.is_unbeatable { Outcome::Draw } else { Outcome::Win };
        let walked_away = occasion == Occasion::Abandoned && self.person_has_moved;
        let outcome = match self.outcome().or(walked_away.then_some(Outcome::Loss))? {
            Outcome::Win | Outcome::Draw if helped => Outcome::Helped,
            outcome => outcome,
        };
        Some(Score { points: (outcome == goal).into(), outcome: Some(outcome) })
    }
}

impl<S: Setup> Levelled for Inarow<S> {
    fn track(&self) -> Option<String> {
        S::track(Size::of(self.board.shape()))
    }

    fn level(&self) -> Option<u32> {
        let (stakes, outcome) = (self.terms.stakes.as_ref()?, self.outcome()?);
        (outcome == Outcome::Win || (outcome == Outcome::Draw && stakes.draw_is_enough))
            .then_some(stakes.level)
    }
}

impl<S: Setup> Restricted for Inarow<S> {
    fn admit(&self, _name: &str, levels: &Levels) -> Result<()> {
        let beaten = self.track().and_then(|track| levels.get(&track).copied()).unwrap_or(0);
        let open = super::lesson::strongest_opened(levels).max(beaten + 1);
        let is_locked = S::IS_LADDER && self.terms.stakes.as_ref().is_some_and(|stakes| stakes.level > open);
        if is_locked { Err(Error::LevelLocked) } else { Ok(()) }
    }
}

impl<S: Setup> Undoable<Self> for Inarow<S> {
    fn is_undo_point(&self, step: &Step) -> bool {
        matches!(step, Step::Person(_))
    }

    fn forgives_last_move(&self) -> bool {
        S::ID == InarowStudy::ID && self.resigned.is_none()
    }

    fn rewound(&self, earlier: Self) -> Self {
        Self { person_has_moved: true, ..earlier }
    }
}

impl<S: Setup> Computer<Step> for Inarow<S> {
    fn computer_move(&self, context: &Context) -> Option<Search<Vec<Step>>> {
        let (rival, board) = (self.rival_to_move()?, self.board.clone());
        let mut chance = context.chance(board.moves().len() as u32);
        Some(Box::new(move |cancelled| {
            Some(vec![Step::Computer(rival.choose(&board, &mut chance, cancelled)?)])
        }))
    }
}

impl<S: Setup> Solvable<Step> for Inarow<S> {
    fn positions(&self) -> Vec<Position> {
        // An opening of a stone or two, on a large board, is in too many games to belong to one.
        let common_stones = if self.board.shape().is_solvable() { 0 } else { 2 };
        let stones = self.board.cells().iter().flatten().count();
        Vec::from_iter((stones > common_stones).then(|| position(&self.board)))
    }

    fn is_at_stake(&self) -> bool {
        self.terms.stakes.is_some()
    }
}
