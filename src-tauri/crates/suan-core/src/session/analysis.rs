//! The analysis that is open: its edits, which are saved as they are made, and the engine's lines.

use super::jobs::Purpose;
use super::review::ReviewView;
use super::{Event, Prompt, Session, SessionState};
use crate::play::*;
use crate::services::{Player, fairness, in_background};

pub(super) struct OpenAnalysis {
    pub document: Box<dyn Document>,
    /// `None` until its first change.
    id: Option<i64>,
    name: String,
    /// The line under review is a game that was opened as one, so its positions give nothing away.
    is_of_game: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct AnalysisView {
    /// Names the position in events.
    pub(crate) serial: u64,
    #[ts(as = "ModeId")]
    mode: &'static str,
    pub(crate) id: Option<i64>,
    pub(crate) name: String,
    #[serde(flatten)]
    pub(crate) document: DocumentView,
}

impl OpenAnalysis {
    fn new(document: Box<dyn Document>) -> Self {
        Self { document, id: None, name: String::new(), is_of_game: false }
    }

    pub fn of_game(mut document: Box<dyn Document>) -> Self {
        document.mark_reviewed();
        Self { is_of_game: true, ..Self::new(document) }
    }

    fn saved_id(&mut self, player: &Player) -> Result<i64> {
        keep(player, &mut self.id, self.document.as_ref(), |_| Ok(()))
    }
}

/// Stores a document that has no id yet, and otherwise calls `update`.
fn keep(
    player: &Player,
    id: &mut Option<i64>,
    document: &dyn Document,
    update: impl FnOnce(i64) -> Result<()>,
) -> Result<i64> {
    match *id {
        Some(id) => update(id).map(|()| id),
        None => Ok(*id.insert(player.create_analysis("", document)?)),
    }
}

impl SessionState {
    fn analysis(&mut self) -> Result<&mut OpenAnalysis> {
        self.analysis.as_mut().ok_or(Error::Stale)
    }

    /// Lines of any earlier view are no longer wanted.
    fn analysis_view(&mut self) -> Result<AnalysisView> {
        self.jobs.cancel(&[Purpose::Lines]);
        self.serial += 1;
        self.same_analysis_view()
    }

    /// After a change of words alone, through which the engine thinks on.
    fn same_analysis_view(&mut self) -> Result<AnalysisView> {
        let (serial, OpenAnalysis { document, id, name, .. }) = (self.serial, self.analysis()?);
        Ok(AnalysisView {
            serial,
            mode: document.mode(),
            id: *id,
            name: name.clone(),
            document: document.view(),
        })
    }
}

impl Session {
    /// An empty board, which is not saved until it changes.
    pub(crate) fn new_analysis(&self, mode: &str, start: &Option<AnalysisStart>) -> Result<AnalysisView> {
        self.begin_analysis(OpenAnalysis::new((self.core.catalogue.analysis(mode)?.new)(start.as_ref())?))
    }

    /// Saves a position that was set up, and gives its id.
    pub(crate) fn set_up_analysis(&self, mode: &str, start: &AnalysisStart) -> Result<i64> {
        self.player()?.create_analysis("", (self.core.catalogue.analysis(mode)?.new)(Some(start))?.as_ref())
    }

    pub(crate) fn open_analysis(&self, &id: &i64) -> Result<AnalysisView> {
        let saved = self.player()?.read_analysis(id)?;
        self.begin_analysis(OpenAnalysis {
            id: Some(id),
            name: saved.name,
            ..OpenAnalysis::new(saved.document)
        })
    }

    fn begin_analysis(&self, analysis: OpenAnalysis) -> Result<AnalysisView> {
        let mut state = self.state.lock();
        state.player()?;
        state.leave_match();
        state.close_review();
        state.jobs.cancel(&[Purpose::Findings]);
        state.analysis = Some(analysis);
        state.analysis_view()
    }

    /// `None` for the review of a game that has no analysis board.
    pub(crate) fn view_analysis(&self) -> Result<Option<AnalysisView>> {
        let mut state = self.state.lock();
        state.analysis.is_some().then(|| state.analysis_view()).transpose()
    }

    pub(crate) fn edit_analysis(&self, edit: &Edit) -> Result<AnalysisView> {
        let mut state = self.state.lock();
        let (player, OpenAnalysis { document, id, .. }) = (state.player()?, state.analysis()?);
        document.edit(edit, &mut |changed| {
            keep(&player, id, changed, |id| player.save_analysis(id, changed)).map(drop)
        })?;
        if matches!(edit, Edit::Comment { .. }) { state.same_analysis_view() } else { state.analysis_view() }
    }

    pub(crate) fn name_analysis(&self, name: &str) -> Result<AnalysisView> {
        let mut state = self.state.lock();
        let (player, analysis) = (state.player()?, state.analysis()?);
        analysis.name = player.rename_analysis(analysis.saved_id(&player)?, name)?;
        state.same_analysis_view()
    }

    /// Sends lines for the view with this serial as they deepen, and answers when there is no more to find.
    pub(crate) fn think(&self, &serial: &u64) -> Result<()> {
        let mut state = self.state.lock();
        if serial != state.serial {
            return Err(Error::Stale);
        }
        let (ticket, player) = (state.jobs.restart(Purpose::Lines), state.player()?);
        let OpenAnalysis { document, is_of_game, .. } = state.analysis()?;
        let (mode, (position, think)) = (document.mode(), document.think());
        let is_free = *is_of_game && document.is_reviewed();
        drop(state);
        if !is_free {
            fairness::check_positions(&player, mode, &[position])?;
        }
        in_background(|| {
            think(&mut |lines| self.host.send(Event::Lines { serial, lines }), ticket.cancelled())
        });
        ticket.still_wanted()
    }

    pub(crate) fn stop_thinking(&self) -> Result<()> {
        self.state.lock().jobs.cancel(&[Purpose::Lines]);
        Ok(())
    }

    /// Reviews the line through the position in view.
    pub(crate) fn review_analysis(&self) -> Result<ReviewView> {
        let mut state = self.state.lock();
        let (player, analysis) = (state.player()?, state.analysis()?);
        let (mode, (review, positions)) =
            (analysis.document.mode(), analysis.document.review().ok_or(Error::NoMoves)?);
        fairness::check_positions(&player, mode, &positions)?;
        analysis.document.mark_reviewed();
        analysis.is_of_game = false;
        state.begin_review(mode, review)
    }

    /// Puts one side's mistakes of the main line in the trainer, and answers with how many there were.
    pub(crate) fn practise_analysis(&self, &is_second: &bool) -> Result<usize> {
        let mut state = self.state.lock();
        let (ticket, player) = (state.jobs.restart(Purpose::Practice), state.player()?);
        let analysis = state.analysis()?;
        let (reviews, positions): (Vec<_>, Vec<_>) = analysis.document.main_reviews().into_iter().unzip();
        fairness::check_positions(&player, analysis.document.mode(), &positions.concat())?;
        let id = analysis.saved_id(&player)?;
        drop(state);
        let find = |review: &SealedReview| review.mistakes(is_second, ticket.cancelled());
        let mistakes = in_background(|| reviews.iter().map(find).collect::<Result<Vec<_>>>())?.concat();
        player.practise_from_analysis(id, &mistakes).map(|()| mistakes.len())
    }

    pub(crate) fn stop_practice(&self) -> Result<()> {
        self.state.lock().jobs.cancel(&[Purpose::Practice]);
        Ok(())
    }

    pub(crate) fn analysis_text(&self) -> Result<String> {
        Ok(self.state.lock().analysis()?.document.text())
    }

    /// False if the player closed the dialog.
    pub(crate) fn save_record(&self, prompt: &Prompt, extension: &str) -> Result<bool> {
        let mut state = self.state.lock();
        let (player, analysis) = (state.player()?, state.analysis()?);
        let text = analysis.document.write(&analysis.name, extension)?;
        drop(state);
        let path = self.host.choose_file(prompt, Some(extension))?;
        path.map_or(Ok(false), |path| player.save_text(&text, &path).map(|()| true))
    }
}
