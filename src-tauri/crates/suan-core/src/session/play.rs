//! The open match: commands, the clock, and the searches made for it.

use super::jobs::{Purpose, Ticket};
use super::{Event, Session, SessionState};
use crate::play::*;
use crate::services::match_view::MatchView;
use crate::services::open_match::{Command, OpenMatch};
use crate::services::{fairness, in_background};

/// The searches that are about the position in view.
const ABOUT_THE_POSITION: &[Purpose] = &[Purpose::ComputerMove, Purpose::Advice];

/// A search, or later its answer, with the version of the match that it is for.
pub struct Task<T> {
    work: T,
    version: (i64, u32),
    ticket: Ticket,
}

impl<T: Send> Task<Search<T>> {
    pub fn run(self) -> Task<Option<T>> {
        let Self { work, version, ticket } = self;
        Task { work: in_background(|| work(ticket.cancelled())), version, ticket }
    }
}

impl Session {
    pub(crate) fn start_match(&self, mode: &str, settings: &ModeSettings) -> Result<MatchView> {
        let mut state = self.state.lock();
        // A refusal leaves the open match where it is.
        state.pause();
        let new = state.player()?.start_match(self.core.catalogue.mode(mode)?, settings)?;
        state.show(new)
    }

    /// Continues the match in progress, or starts one with the last settings.
    pub(crate) fn continue_match(&self, mode: &str) -> Result<MatchView> {
        let mut state = self.state.lock();
        let (player, mode) = (state.player()?, self.core.catalogue.mode(mode)?);
        state.leave_match();
        let live = player.live_match(mode)?;
        state.show(live.map_or_else(|| player.start_match(mode, &player.last_settings(mode)?.0), Ok)?)
    }

    pub(crate) fn command(&self, command: &Command) -> Result<MatchView> {
        let mut state = self.state.lock();
        let open = state.open()?;
        let version = open.version();
        open.command(command)?;
        if open.version() != version || matches!(command, Command::Pause) {
            state.jobs.cancel(ABOUT_THE_POSITION);
        }
        state.view()
    }

    pub(crate) fn view(&self) -> Result<MatchView> {
        self.state.lock().view()
    }

    pub(crate) fn leave_match(&self) -> Result<()> {
        self.state.lock().leave_match();
        Ok(())
    }

    /// The player's yes to [`Error::WouldHelp`]. Returns the match's view if it is the open one.
    pub(crate) fn accept_help(&self, mode: &str) -> Result<Option<MatchView>> {
        let mut state = self.state.lock();
        if let Some(open) = state.open.as_mut().filter(|open| open.mode().id() == mode) {
            open.record(Cause::Help)?;
            // The log has grown, so their answers would be dropped.
            state.jobs.cancel(ABOUT_THE_POSITION);
            return state.view().map(Some);
        }
        let live = state.player()?.live_match(self.core.catalogue.mode(mode)?)?;
        live.ok_or(Error::Stale)?.record(Cause::Help).map(|()| None)
    }

    pub(crate) fn computer_move(&self) -> Result<MatchView> {
        self.play(self.begin(Purpose::ComputerMove, OpenMatch::computer_move)?.run())
    }

    pub(crate) fn autoplay(&self, in_a_hurry: &bool) -> Result<MatchView> {
        self.play(self.begin(Purpose::ComputerMove, |open| open.autoplay(*in_a_hurry))?.run())
    }

    pub(crate) fn advise(&self, question: &ModeQuestion) -> Result<ModeAnswer> {
        let player = self.player()?;
        let advise = |open: &OpenMatch| {
            fairness::check_match(&player, open.mode(), open.state()).and(open.advise(question))
        };
        self.finish(self.begin(Purpose::Advice, advise)?.run(), |_, answer| Ok(answer))
    }

    pub(crate) fn begin<T>(
        &self,
        purpose: Purpose,
        search: impl FnOnce(&OpenMatch) -> Result<T>,
    ) -> Result<Task<T>> {
        let mut state = self.state.lock();
        let open = state.open()?;
        Ok(Task { work: search(open)?, version: open.version(), ticket: state.jobs.join(purpose) })
    }

    pub(crate) fn play(&self, done: Task<Option<Vec<String>>>) -> Result<MatchView> {
        self.finish(done, |state, entries| {
            state.open()?.commit(&entries)?;
            state.jobs.cancel(ABOUT_THE_POSITION);
            state.view()
        })
    }

    /// Uses an answer, unless play has moved on or been paused since it was asked for.
    fn finish<T, U>(
        &self,
        done: Task<Option<T>>,
        then: impl FnOnce(&mut SessionState, T) -> Result<U>,
    ) -> Result<U> {
        let mut state = self.state.lock();
        done.ticket.still_wanted()?;
        if state.open()?.version() != done.version {
            return Err(Error::Stale);
        }
        then(&mut state, done.work.ok_or(Error::IllegalAction)?)
    }

    /// Call this after each request, and then several times a second for as long as it is true.
    pub fn tick(&self) -> bool {
        let mut state = self.state.lock();
        let Some(open) = state.open.as_mut().filter(|open| open.is_ticking()) else { return false };
        let before = (open.version(), open.clock_face());
        let (error, is_ticking) = (open.keep_time().err(), open.is_ticking());
        if (open.version(), open.clock_face()) != before
            && let Ok(view) = state.view()
        {
            drop(state);
            self.host.send(Event::Clock { view: view.into(), error });
        }
        is_ticking
    }
}

impl SessionState {
    fn open(&mut self) -> Result<&mut OpenMatch> {
        self.player().and(self.open.as_mut().ok_or(Error::Stale))
    }

    fn show(&mut self, open: OpenMatch) -> Result<MatchView> {
        self.leave_match();
        self.jobs.cancel(&[Purpose::Findings]);
        self.open = Some(open);
        self.view()
    }

    fn view(&mut self) -> Result<MatchView> {
        self.serial += 1;
        let serial = self.serial;
        Ok(self.open()?.view(serial))
    }

    /// If the clock cannot be saved now, its save of under a second ago stands.
    fn pause(&mut self) {
        self.open.as_mut().map(OpenMatch::pause);
    }

    /// Pauses and closes the open match. It is already saved.
    pub(super) fn leave_match(&mut self) {
        self.pause();
        self.jobs.cancel(ABOUT_THE_POSITION);
        if let Some(Ok(mut store)) =
            self.open.take().and(self.player.as_ref()).map(|player| player.core.store())
        {
            store.checkpoint();
        }
    }
}
