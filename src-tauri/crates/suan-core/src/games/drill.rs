//! A position that went wrong in a game, played again until a good move is found.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use ts_rs::TS;

use crate::{
    Error, Result,
    play::{Finding, Game, Log, Mismatch, Search, Turn, Went},
};

/// The settings of a drill: a position, and the move that was played in it.
pub(crate) trait Problem: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    const KIND: &'static str;
    type Move: Copy + PartialEq + Serialize + DeserializeOwned + Send;
    type Board: Serialize;

    fn board(&self) -> Result<Self::Board>;

    /// Named as in [`Game::secrets`].
    fn position(&self) -> Option<String>;

    fn allows(&self, tried: Self::Move) -> bool;

    /// The best move, and whether `tried` is nearly as good.
    fn judge(&self, tried: Option<Self::Move>, cancelled: &AtomicBool) -> Option<(Self::Move, bool)>;

    /// More about the position, once the answer is out.
    fn explain(&self) -> Result<Search<Value>> {
        Err(Error::NotNow)
    }
}

/// Either is answered as the computer's move.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "DrillAction")]
pub(crate) enum Action<M> {
    Try { tried: M },
    Reveal,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step<M> {
    /// `None` asks for the answer.
    Try(Option<M>),
    Wrong,
    Best(M),
}

#[derive(Serialize, TS)]
#[ts(rename = "DrillView")]
pub(crate) struct View<B, M> {
    board: Option<B>,
    wrong: Vec<M>,
    /// Being judged, or accepted.
    tried: Option<M>,
    /// Given at the end.
    best: Option<M>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Drill<P: Problem> {
    problem: P,
    wrong: Vec<P::Move>,
    tried: Option<P::Move>,
    is_judging: bool,
    best: Option<P::Move>,
}

impl<P: Problem> Game for Drill<P> {
    const KIND: &'static str = P::KIND;
    type Settings = P;
    type Action = Action<P::Move>;
    type Step = Step<P::Move>;
    type View = View<P::Board, P::Move>;

    fn new(problem: P) -> Result<Self> {
        problem.board()?;
        Ok(Self { problem, wrong: Vec::new(), tried: None, is_judging: false, best: None })
    }

    fn asks_about(problem: &P) -> Option<String> {
        problem.position()
    }

    fn decide(&self, action: Self::Action, _turn: &Turn) -> Result<Vec<Self::Step>> {
        match action {
            _ if self.is_judging => Err(Error::NotYourTurn),
            Action::Try { tried } if !self.problem.allows(tried) => Err(Error::NotNow),
            Action::Try { tried } => Ok(vec![Step::Try(Some(tried))]),
            Action::Reveal => Ok(vec![Step::Try(None)]),
        }
    }

    fn apply(&mut self, step: &Self::Step) -> Result<(), Mismatch> {
        match (step, self.is_judging) {
            (&Step::Try(tried), false) if tried.is_none_or(|tried| self.problem.allows(tried)) => {
                self.tried = tried
            }
            (Step::Wrong, true) => {
                let tried = self.tried.take().ok_or(Mismatch)?;
                self.wrong.retain(|earlier| *earlier != tried);
                self.wrong.push(tried);
            }
            (&Step::Best(best), true) => self.best = Some(best),
            _ => return Err(Mismatch),
        }
        self.is_judging = !self.is_judging;
        Ok(())
    }

    fn view(&self, _paused: bool) -> Self::View {
        View {
            board: self.problem.board().ok(),
            wrong: self.wrong.clone(),
            tried: self.tried,
            best: self.best,
        }
    }

    fn is_over(&self) -> bool {
        self.best.is_some()
    }

    fn search(&self, _turn: &Turn) -> Option<Search<Vec<Self::Step>>> {
        let (problem, tried) = self.is_judging.then(|| (self.problem.clone(), self.tried))?;
        Some(Box::new(move |cancelled| {
            let (best, is_good) = problem.judge(tried, cancelled)?;
            Some(vec![if is_good || tried.is_none() { Step::Best(best) } else { Step::Wrong }])
        }))
    }

    fn advise(&self, _question: &Value) -> Result<Search<Value>> {
        if self.is_over() { self.problem.explain() } else { Err(Error::NotNow) }
    }

    fn notes(log: &Log, _from: u32) -> Result<Vec<Finding>, Mismatch> {
        let end = log.walk::<Self>(|_, _| {})?;
        let went = Went::in_practice(end.wrong.is_empty() && end.tried.is_some());
        let was_tried = end.is_over() || !end.wrong.is_empty();
        Ok(Vec::from_iter(was_tried.then(|| Finding::attempt(log.end(), P::KIND, &end.problem, went))))
    }
}
