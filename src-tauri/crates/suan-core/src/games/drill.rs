//! A position that went wrong in a game, played again until a good move is found.

use crate::play::*;

/// The settings of a drill: a position, and the move that was played in it.
pub(crate) trait Problem: Settings {
    const ID: &'static str;
    type Move: Stored + Copy + PartialEq + TS;
    type Board: Shown;
    type Explanation: Shown;

    fn board(&self) -> Result<Self::Board>;

    fn position(&self) -> Option<Position>;

    fn allows(&self, tried: Self::Move) -> bool;

    /// The best move, and whether `tried` is nearly as good.
    fn judge(&self, tried: Option<Self::Move>, cancelled: &AtomicBool) -> Option<(Self::Move, bool)>;

    /// More about the position, once the answer is out.
    fn explain(&self) -> Result<Search<Self::Explanation>> {
        Err(Error::Unsupported)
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
pub(crate) struct DrillView<B, M> {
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
    const ID: &'static str = P::ID;
    const ABILITIES: Abilities<Self> = Abilities::NONE.computer().coached().solvable().measured();
    type Settings = P;
    type Action = Action<P::Move>;
    type Step = Step<P::Move>;
    type View = DrillView<P::Board, P::Move>;
    type Summary = ();

    fn new(problem: P) -> Result<Self> {
        problem.board()?;
        Ok(Self { problem, wrong: Vec::new(), tried: None, is_judging: false, best: None })
    }

    fn decide(&self, action: Self::Action, _context: &Context) -> Result<Vec<Self::Step>> {
        match action {
            _ if self.is_judging => Err(Error::NotYourTurn),
            Action::Try { tried } if !self.problem.allows(tried) => Err(Error::IllegalAction),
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
        let Self { tried, best, .. } = *self;
        DrillView { board: self.problem.board().ok(), wrong: self.wrong.clone(), tried, best }
    }

    fn status(&self) -> Status {
        Status::of(self.best.is_some(), false)
    }

    fn summary(&self) -> Option<()> {
        None
    }
}

impl<P: Problem> Computer<Step<P::Move>> for Drill<P> {
    fn computer_move(&self, _context: &Context) -> Option<Search<Vec<Step<P::Move>>>> {
        let (problem, tried) = self.is_judging.then(|| (self.problem.clone(), self.tried))?;
        Some(Box::new(move |cancelled| {
            let (best, is_good) = problem.judge(tried, cancelled)?;
            Some(vec![if is_good || tried.is_none() { Step::Best(best) } else { Step::Wrong }])
        }))
    }
}

impl<P: Problem> Coached for Drill<P> {
    type Question = ();
    type Answer = P::Explanation;

    fn advise(&self, (): ()) -> Result<Search<P::Explanation>> {
        self.best.ok_or(Error::IllegalAction).and_then(|_| self.problem.explain())
    }
}

impl<P: Problem> Solvable<Step<P::Move>> for Drill<P> {
    fn positions(&self) -> Vec<Position> {
        Vec::from_iter(self.problem.position())
    }
}

impl<P: Problem> Measured for Drill<P> {
    fn notes(log: &Log, _from: u32) -> Result<Vec<Finding>, Mismatch> {
        let end = log.walk::<Self>(|_, _| {})?;
        let recall = Recall::in_practice(end.wrong.is_empty() && end.tried.is_some());
        let was_tried = end.best.is_some() || !end.wrong.is_empty();
        Ok(Vec::from_iter(was_tried.then(|| Finding::attempt(log.end(), P::ID, &end.problem, recall))))
    }
}
