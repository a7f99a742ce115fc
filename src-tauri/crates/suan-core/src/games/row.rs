//! Tic-tac-toe, against the computer or another person.

use inarow::{Board, Ending, MoveError, Opponent, Point, Shape, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use crate::{
    Error, Result,
    play::{Game, Mismatch, Occasion, Score, Search, Turn, Verdict},
};

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "RowSettings")]
pub(crate) struct Settings {
    /// `None` for two people.
    opponent: Option<Opponent>,
    /// The side of the purple squares, which the profile plays.
    squares: Side,
}

impl Default for Settings {
    fn default() -> Self {
        Self { opponent: Some(Opponent::Easy), squares: Side::First }
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "RowAction")]
pub(crate) enum Action {
    /// Cells are numbered from 1, row by row. The number is as it was typed.
    Place { number: String },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Person(Point),
    Computer(Point),
}

#[derive(Serialize, TS)]
#[ts(rename = "RowView")]
pub(crate) struct View {
    cells: Vec<Option<Side>>,
    to_move: Side,
    last_cell: Option<usize>,
    winner: Option<Side>,
    /// The winning cells, from one end to the other.
    line: Vec<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Row {
    settings: Settings,
    board: Board,
    /// Stays true through undo, so that undoing to the start is no free way out of a game.
    person_has_moved: bool,
}

impl Row {
    fn computer_to_move(&self) -> Option<Opponent> {
        self.settings.opponent.filter(|_| self.board.to_move() != self.settings.squares && !self.is_over())
    }

    fn verdict(&self) -> Option<Verdict> {
        self.board.ending().map(|ending| match ending {
            Ending::Drawn => Verdict::Draw,
            Ending::Won { by, .. } if *by == self.settings.squares => Verdict::Win,
            Ending::Won { .. } => Verdict::Loss,
        })
    }
}

impl Game for Row {
    const KIND: &'static str = "row";
    type Settings = Settings;
    type Action = Action;
    type Step = Step;
    type View = View;

    fn new(settings: Settings) -> Result<Self> {
        Ok(Self { settings, board: Board::new(Shape::TIC_TAC_TOE), person_has_moved: false })
    }

    fn decide(&self, Action::Place { number }: Action, _turn: &Turn) -> Result<Vec<Step>> {
        if self.computer_to_move().is_some() {
            return Err(Error::NotYourTurn);
        }
        let shape = self.board.shape();
        let out_of_range = Error::CellOutOfRange { cells: shape.cell_count() };
        let number: usize =
            number.nfkc().collect::<String>().trim().parse().map_err(|_| out_of_range.clone())?;
        let point = number.checked_sub(1).and_then(|cell| shape.points().nth(cell)).ok_or(out_of_range)?;
        match self.board.after(point) {
            Ok(_) => Ok(vec![Step::Person(point)]),
            Err(MoveError::Taken) => Err(Error::CellTaken { number }),
            Err(MoveError::OffBoard | MoveError::Over) => Err(Error::NotNow),
        }
    }

    fn apply(&mut self, step: &Step) -> Result<(), Mismatch> {
        let (Step::Person(point) | Step::Computer(point)) = step;
        self.board = self.board.after(*point).map_err(|_| Mismatch)?;
        self.person_has_moved |= matches!(step, Step::Person(_));
        Ok(())
    }

    fn view(&self, _paused: bool) -> View {
        let cell = |point: &Point| self.board.shape().index(*point);
        let (winner, line) = match self.board.ending() {
            Some(Ending::Won { by, line }) => (Some(*by), line.iter().filter_map(cell).collect()),
            _ => (None, Vec::new()),
        };
        View {
            cells: self.board.cells().to_vec(),
            to_move: self.board.to_move(),
            last_cell: self.board.moves().last().and_then(cell),
            winner,
            line,
        }
    }

    fn has_progress(&self) -> bool {
        self.person_has_moved
    }

    fn is_over(&self) -> bool {
        self.board.ending().is_some()
    }

    fn table(&self) -> Option<String> {
        let level = match self.settings.opponent? {
            Opponent::Easy => "easy",
            Opponent::Normal => "normal",
            Opponent::Perfect => "perfect",
        };
        Some(format!("row.3x3.{level}"))
    }

    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score> {
        let resigned = occasion == Occasion::Abandoned && self.person_has_moved;
        let verdict = match self.verdict().or(resigned.then_some(Verdict::Loss))? {
            Verdict::Win | Verdict::Draw if helped => Verdict::Helped,
            verdict => verdict,
        };
        // The perfect level cannot be beaten, so there a streak is one of draws.
        let goal = if self.settings.opponent? == Opponent::Perfect { Verdict::Draw } else { Verdict::Win };
        Some(Score { points: (verdict == goal).into(), verdict: Some(verdict) })
    }

    fn level(&self) -> Option<(String, u32)> {
        let level = match self.settings.opponent? {
            Opponent::Easy => 1,
            Opponent::Normal => 2,
            Opponent::Perfect => 3,
        };
        (self.verdict()? != Verdict::Loss).then(|| ("row.3x3".into(), level))
    }

    fn is_undo_point(step: &Step) -> bool {
        matches!(step, Step::Person(_))
    }

    fn rewound(&self, earlier: Self) -> Self {
        Self { person_has_moved: true, ..earlier }
    }

    fn search(&self, turn: &Turn) -> Option<Search<Vec<Step>>> {
        let (opponent, board) = (self.computer_to_move()?, self.board.clone());
        let mut chance = turn.chance(board.moves().len() as u32);
        Some(Box::new(move |_cancelled| {
            opponent.choose(&board, &mut chance).map(|point| vec![Step::Computer(point)])
        }))
    }
}
