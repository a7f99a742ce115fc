//! Help, which a live game never gets unseen: not from its own coach, nor from a solver screen.

use crate::{App, Error, MatchView, Result, Solver, SolverAction, SolverQuestion, games, play::Cause};

impl App {
    /// The player's yes to [`Error::WouldHelp`]. Returns the match's view if it is the open one.
    pub fn accept_help(&mut self, kind: &str) -> Result<Option<MatchView>> {
        let now = self.now();
        if let Some(open) = self.open.as_mut().filter(|open| open.kind() == kind) {
            open.record(&mut self.store, Cause::Help, now)?;
            return self.view().map(Some);
        }
        self.load(games::named(kind)?)?.ok_or(Error::NotNow)?.record(&mut self.store, Cause::Help, now)?;
        Ok(None)
    }

    pub fn open_solver(&mut self, question: &SolverQuestion) -> Result<Solver> {
        let solver = Solver::new(question)?;
        self.leave_match();
        self.keep_secrets(&solver.asks_about())?;
        Ok(self.solver.insert(solver).clone())
    }

    pub fn use_solver(&mut self, action: SolverAction) -> Result<Solver> {
        let solver = self.solver.as_mut().ok_or(Error::NotNow)?;
        solver.obey(action)?;
        Ok(solver.clone())
    }

    /// Refuses to look at a position that one of the profile's live matches keeps secret.
    pub(super) fn keep_secrets(&mut self, positions: &[String]) -> Result<()> {
        for kind in games::all() {
            if self
                .load(kind)?
                .is_some_and(|live| live.secrets().iter().any(|secret| positions.contains(secret)))
            {
                return Err(Error::WouldHelp { kind: kind.name });
            }
        }
        Ok(())
    }
}
