//! Looking back: the open review, and the coach's reading of past games.

use super::analysis::OpenAnalysis;
use super::jobs::{Purpose, Ticket};
use super::{Event, Session, SessionState};
use crate::play::*;
use crate::services::findings::Found;
use crate::services::{fairness, in_background};
use crate::store::{history, logs, results};

const NOTED_A_BATCH: u32 = 40;

#[derive(Clone)]
pub(super) struct OpenReview {
    review: SealedReview,
    serial: u64,
    ticket: Ticket,
}

#[derive(Debug, Serialize, TS)]
pub struct ReviewView {
    /// Names it in events.
    serial: u64,
    #[ts(as = "ModeId")]
    mode: &'static str,
    /// Whose game it is, if not the viewer's.
    player: Option<String>,
    /// `None` for a line of an analysis.
    settings: Option<ModeSettings>,
    result: GameResult,
    replay: ModeReplay,
}

impl SessionState {
    pub(super) fn begin_review(&mut self, mode: &'static str, review: SealedReview) -> Result<ReviewView> {
        let replay = review.replay()?;
        self.jobs.cancel(&[Purpose::Findings]);
        self.serial += 1;
        self.review =
            Some(OpenReview { review, serial: self.serial, ticket: self.jobs.restart(Purpose::Review) });
        let (player, settings, result) = Default::default();
        Ok(ReviewView { serial: self.serial, mode, player, settings, result, replay })
    }

    /// With its analysis, and all the work on both.
    pub(super) fn close_review(&mut self) {
        self.jobs.cancel(&[Purpose::Review, Purpose::Lines, Purpose::Practice]);
        (self.review, self.analysis) = (None, None);
    }
}

impl Session {
    /// Opens one of the profile's games, or one from a score table. A game that has ended is never help.
    pub(crate) fn open_review(&self, &id: &i64) -> Result<ReviewView> {
        let unreadable = |error| {
            if matches!(error, Error::MatchDamaged | Error::Malformed) { Error::NoSuchGame } else { error }
        };
        let (viewer, db) = (self.player()?, self.core.store()?);
        let (player, log) =
            (history::other_player(&db, viewer.id, id)?, logs::read(&db, id).map_err(unreadable)?);
        let (mode, result) =
            (self.core.catalogue.mode(&log.mode).map_err(unreadable)?, results::of(&db, id)?);
        drop(db);
        if player.is_some() {
            fairness::check_challenge(&viewer, mode, &log.settings)?;
        } else if log.is_live && !mode.has_rounds() {
            // A round shows its solutions when it ends, so only a game without rounds has anything to give away.
            let live = viewer.live_match(mode)?.ok_or(Error::NoSuchGame)?;
            live.may_be_helped().and_then(|()| fairness::check_match(&viewer, mode, live.state()))?;
        }
        let review = (mode.reviewer.as_ref().ok_or(Error::NoSuchGame)?.review)(&log).map_err(unreadable)?;
        let (document, mut state) = (review.document()?, self.state.lock());
        state.close_review();
        state.analysis = document.map(OpenAnalysis::of_game);
        Ok(ReviewView {
            player,
            settings: Some(log.settings),
            result,
            ..state.begin_review(mode.id(), review)?
        })
    }

    pub(crate) fn judge_review(&self) -> Result<ModeVerdicts> {
        let OpenReview { review, serial, ticket } = self.state.lock().review.clone().ok_or(Error::Stale)?;
        let mut progress = |done, so_far| self.host.send(Event::Review { serial, done, so_far });
        in_background(|| review.judge(&mut progress, ticket.cancelled()))
    }

    pub(crate) fn advise_in_review(&self, &index: &usize) -> Result<ModeAdvice> {
        let OpenReview { review, ticket, .. } = self.state.lock().review.clone().ok_or(Error::Stale)?;
        in_background(|| review.advise(index, ticket.cancelled()))
    }

    pub(crate) fn close_review(&self) -> Result<()> {
        self.state.lock().close_review();
        Ok(())
    }

    /// Goes through one batch of played games, and answers with the mistakes now due. `None` if no game waits.
    /// Opening a match or a review cancels it.
    pub(crate) fn collect_findings(&self) -> Result<Option<usize>> {
        self.search_batch()?.map(|(ticket, found)| self.keep_batch(&ticket, &found)).transpose()
    }

    pub(crate) fn search_batch(&self) -> Result<Option<(Ticket, Vec<Found>)>> {
        let mut state = self.state.lock();
        if state.open.is_some() {
            return Err(Error::Cancelled);
        }
        let (batch, ticket) =
            (state.player()?.next_batch(NOTED_A_BATCH)?, state.jobs.restart(Purpose::Findings));
        drop(state);
        Ok(batch.map(|batch| {
            (ticket.clone(), in_background(|| batch.search(self.core.catalogue, ticket.cancelled())))
        }))
    }

    pub(crate) fn keep_batch(&self, ticket: &Ticket, found: &[Found]) -> Result<usize> {
        let state = self.state.lock();
        let player = ticket.still_wanted().and(state.player())?;
        player.keep_findings(found)?;
        Ok(player.mistakes_due()?.len())
    }

    pub(crate) fn next_mistake(&self) -> Result<Option<MatchSetup>> {
        let mut state = self.state.lock();
        state.leave_match();
        state.jobs.cancel(&[Purpose::Findings]);
        state.player()?.next_mistake()
    }
}
