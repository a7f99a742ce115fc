use std::sync::atomic::AtomicBool;

use std::marker::PhantomData;

use inarow::{Board, Ending, Point, Side};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::{
    board::{BoardView, Size, free_cell, position_name},
    coaching,
    replay::Played,
    setup::{Rival, Setup, Terms},
};
use crate::{
    Error, Result,
    play::{Analysis, Finding, Game, Levels, Log, Mismatch, Occasion, Replay, Score, Search, Turn, Verdict},
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "RowAction")]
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
#[ts(rename = "RowView")]
pub(crate) struct View {
    #[serde(flatten)]
    board: BoardView,
    squares: Side,
    /// The side that the profile plays.
    person: Side,
    has_computer: bool,
    was_resigned: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Row<S> {
    terms: Terms,
    board: Board,
    resigned: Option<Side>,
    /// Stays true through undo, so that undoing to the start is no free way out of a game.
    person_has_moved: bool,
    setup: PhantomData<S>,
}

impl<S: Setup> Row<S> {
    fn computer_to_move(&self) -> Option<Rival> {
        self.terms.rival.filter(|_| self.board.to_move() != self.terms.person && !self.is_over())
    }

    fn winner(&self) -> Option<Side> {
        match self.board.ending() {
            Some(Ending::Won { by, .. }) => Some(*by),
            _ => self.resigned.map(Side::other),
        }
    }

    fn analysis(log: &Log, cancelled: &AtomicBool) -> Option<Vec<Finding>> {
        let (played, terms) = Self::played(log).ok()?;
        played.study(terms.person, log.end(), cancelled)
    }

    fn played(log: &Log) -> Result<(Played, Terms), Mismatch> {
        let given = Self::new(log.settings::<Self>()?).map_err(|_| Mismatch)?.board.moves().len();
        let Self { board, terms, resigned, .. } = log.line::<Self>()?.end;
        Ok((Played { board, squares: terms.squares, given, resigned }, terms))
    }

    fn verdict(&self) -> Option<Verdict> {
        self.is_over().then(|| match self.winner() {
            None => Verdict::Draw,
            Some(winner) if winner == self.terms.person => Verdict::Win,
            Some(_) => Verdict::Loss,
        })
    }
}

impl<S: Setup> Game for Row<S> {
    const KIND: &'static str = S::KIND;
    const ANALYSIS: Option<Analysis> = Some(Self::analysis);
    type Settings = S;
    type Action = Action;
    type Step = Step;
    type View = View;

    fn new(settings: S) -> Result<Self> {
        let (board, terms) = settings.opening()?;
        Ok(Self { terms, board, resigned: None, person_has_moved: false, setup: PhantomData })
    }

    fn is_unlocked(settings: &S, levels: &Levels) -> bool {
        settings.is_unlocked(levels)
    }

    fn asks_about(settings: &S) -> Option<String> {
        settings.opening().ok().map(|(board, _)| position_name(board.shape(), board.moves()))
    }

    fn decide(&self, action: Action, _turn: &Turn) -> Result<Vec<Step>> {
        match action {
            Action::Resign if self.terms.rival.is_some() => Ok(vec![Step::Resign(self.terms.person)]),
            Action::Resign => Ok(vec![Step::Resign(self.board.to_move())]),
            Action::Place { .. } if self.computer_to_move().is_some() => Err(Error::NotYourTurn),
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

    fn view(&self, _paused: bool) -> View {
        let mut board = BoardView::of(&self.board);
        board.winner = self.winner();
        View {
            board,
            squares: self.terms.squares,
            person: self.terms.person,
            has_computer: self.terms.rival.is_some(),
            was_resigned: self.resigned.is_some(),
        }
    }

    fn summary(&self) -> Value {
        if !self.person_has_moved {
            return Value::Null;
        }
        let (size, moves) = (Size::of(self.board.shape()), self.board.moves().len());
        json!({ "size": size, "moves": moves, "squares": self.terms.squares, "is_over": self.is_over(), "winner": self.winner() })
    }

    fn has_progress(&self) -> bool {
        self.person_has_moved
    }

    fn is_over(&self) -> bool {
        self.board.ending().is_some() || self.resigned.is_some()
    }

    fn table(&self) -> Option<String> {
        self.terms.stakes.as_ref().map(|stakes| stakes.table.clone())
    }

    fn score(&self, occasion: Occasion, helped: bool) -> Option<Score> {
        let goal = if self.terms.stakes.as_ref()?.is_unbeatable { Verdict::Draw } else { Verdict::Win };
        let walked_away = occasion == Occasion::Abandoned && self.person_has_moved;
        let verdict = match self.verdict().or(walked_away.then_some(Verdict::Loss))? {
            Verdict::Win | Verdict::Draw if helped => Verdict::Helped,
            verdict => verdict,
        };
        Some(Score { points: (verdict == goal).into(), verdict: Some(verdict) })
    }

    fn level(&self) -> Option<(String, u32)> {
        let (stakes, verdict) = (self.terms.stakes.as_ref()?, self.verdict()?);
        let is_reached = verdict == Verdict::Win || (verdict == Verdict::Draw && stakes.draw_is_enough);
        is_reached.then(|| (stakes.track.clone(), stakes.level))
    }

    /// On a large board, an opening of a stone or two is in too many games to be a secret.
    fn secrets(&self) -> Vec<String> {
        let common_moves = if self.board.shape().is_solvable() { 0 } else { 2 };
        Vec::from_iter(
            self.position()
                .filter(|_| self.terms.stakes.is_some() && self.board.moves().len() > common_moves),
        )
    }

    fn position(&self) -> Option<String> {
        Some(position_name(self.board.shape(), self.board.moves()))
    }

    fn is_undo_point(step: &Step) -> bool {
        matches!(step, Step::Person(_))
    }

    fn forgives_last_move(&self) -> bool {
        S::IS_STUDY && self.resigned.is_none()
    }

    fn rewound(&self, earlier: Self) -> Self {
        Self { person_has_moved: true, ..earlier }
    }

    fn search(&self, turn: &Turn) -> Option<Search<Vec<Step>>> {
        let (rival, board) = (self.computer_to_move()?, self.board.clone());
        let mut chance = turn.chance(board.moves().len() as u32);
        Some(Box::new(move |cancelled| {
            Some(vec![Step::Computer(rival.choose(&board, &mut chance, cancelled)?)])
        }))
    }

    fn advise(&self, question: &Value) -> Result<Search<Value>> {
        // A second search would cancel the computer's own.
        if self.computer_to_move().is_some() {
            return Err(Error::NotYourTurn);
        }
        Ok(coaching::answer(
            self.board.clone(),
            Deserialize::deserialize(question).map_err(|_| Error::NotNow)?,
        ))
    }

    fn replay(log: &Log) -> Result<Box<dyn Replay>, Mismatch> {
        Ok(Box::new(Self::played(log)?.0))
    }

    fn notes(log: &Log, _from: u32) -> Result<Vec<Finding>, Mismatch> {
        let line = log.line::<Self>()?;
        let reached = line.end.level().filter(|_| line.helped_from.is_none()).map_or(0, |(_, level)| level);
        let stakes = line.end.terms.stakes.filter(|_| line.end.person_has_moved);
        Ok(Vec::from_iter(
            stakes.map(|stakes| Finding::measure(log.end(), format!("level.{}", stakes.track), reached)),
        ))
    }
}
