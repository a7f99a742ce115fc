//! The solver screens, which must not help a live game unseen.

use crate::{App, Error, Result, Solver, SolverAction, SolverQuestion, games, play::Cause};

impl App {
    /// `accepted` says that the player was told what this costs a live game.
    pub fn open_solver(&mut self, question: &SolverQuestion, accepted: bool) -> Result<Solver> {
        let solver = Solver::new(question)?;
        self.consult(&solver.position(), accepted)?;
        Ok(self.solver.insert(solver).clone())
    }

    pub fn use_solver(&mut self, action: SolverAction) -> Result<Solver> {
        let solver = self.solver.as_mut().ok_or(Error::NotNow)?;
        solver.obey(action)?;
        Ok(solver.clone())
    }

    /// Counts as help in each of the profile's live matches that stands at `position`.
    pub(super) fn consult(&mut self, position: &str, accepted: bool) -> Result<()> {
        self.leave_match();
        let now = self.now();
        for kind in games::ALL {
            match self.load(kind)?.filter(|live| live.has_secret(position)) {
                Some(_) if !accepted => return Err(Error::WouldHelp { kind: kind.name }),
                Some(mut live) => live.record(&mut self.store, Cause::Consulted, now)?,
                None => {}
            }
        }
        Ok(())
    }
}
