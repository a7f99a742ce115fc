//! A [`Timeline`] with its mode's types sealed, so that the rest of the core is written once.

use super::timeline::{Entry, Mark, Timeline};
use super::*;

/// Something that may add entries to the log.
pub(crate) enum Cause<'a> {
    Start,
    Action(&'a ModeAction),
    Timeout,
    Resume,
    Undo,
    /// The player accepted help, from this match's coach or from a solver screen.
    Help,
    Abandon,
    /// Play goes on at this Unix time, an hour or more after the last one known.
    Later(i64),
}

/// What shared code needs to know of a state.
#[derive(Clone)]
pub(crate) struct MatchStatus {
    pub over: bool,
    pub abandoned: bool,
    pub helped: bool,
    pub can_undo: bool,
    pub has_progress: bool,
    pub table: Option<String>,
    /// The score that counts, once that is settled.
    pub score: Option<Score>,
    pub is_scored_by_leaving: bool,
    pub timer: Option<Timer>,
    pub dated: Option<i64>,
}

impl MatchStatus {
    /// The table and what goes in it. No points are worth a row only in a day's one try.
    pub fn table_row(&self, is_daily: bool) -> Option<(&str, Score)> {
        let score = self.score.filter(|score| score.points > 0 || score.outcome.is_some() || is_daily);
        self.table.as_deref().zip(score)
    }

    /// Whether help now would change what this match can score or the level it can reach.
    pub fn help_costs(&self) -> bool {
        self.table.is_some() && !self.helped && !self.over
    }
}

pub(crate) trait State: Send {
    fn entries_for(&self, cause: Cause, context: &Context) -> Result<Vec<String>>;
    fn apply(&mut self, entry: &str) -> Result<(), Mismatch>;
    fn status(&self) -> MatchStatus;
    /// As far as this log alone tells it.
    fn result(&self) -> GameResult;
    fn view(&self, paused: bool) -> ModeView;
    fn admit(&self, name: &str, levels: &Levels) -> Result<()>;
    fn track(&self) -> Option<String>;
    /// With its track. Helped play reaches none.
    fn level(&self) -> Option<(String, u32)>;
    /// With whether they are at stake.
    fn positions(&self) -> (Vec<Position>, bool);
    fn computer_move(&self, context: &Context) -> Option<Search<Vec<String>>>;
    fn autoplay(&self, context: &Context, in_a_hurry: bool) -> Result<Search<Vec<String>>>;
    fn advise(&self, question: &ModeQuestion) -> Result<Search<ModeAnswer>>;
    fn snapshot(&self) -> Result<String>;
    fn duplicate(&self) -> Box<dyn State>;
}

impl<G: Game> State for Timeline<G> {
    fn entries_for(&self, cause: Cause, context: &Context) -> Result<Vec<String>> {
        let (game, timed) = (&self.game, G::ABILITIES.timed.map(|timed| timed(&self.game)));
        let steps = |steps: Option<Vec<G::Step>>| steps.into_iter().flatten().map(Entry::Step).collect();
        let entries: Vec<Entry<G::Step>> = match cause {
            Cause::Start => steps(Some(game.start(context))),
            Cause::Action(_) if game.status().is_over => return Err(Error::IllegalAction),
            Cause::Action(action) => {
                steps(Some(game.decide(action.open().ok_or(Error::Malformed)?, context)?))
            }
            Cause::Timeout => steps(timed.map(|timed| timed.on_timeout(context))),
            Cause::Resume => steps(timed.map(|timed| timed.on_resume())),
            Cause::Undo if !self.can_undo() => return Err(Error::IllegalAction),
            Cause::Undo if self.helped => vec![Entry::Mark(Mark::Undo)],
            Cause::Undo => vec![Entry::Mark(Mark::Help), Entry::Mark(Mark::Undo)],
            Cause::Help if self.status().help_costs() => vec![Entry::Mark(Mark::Help)],
            Cause::Help => steps(G::ABILITIES.solvable.map(|solvable| solvable(game).on_consulted(context))),
            Cause::Abandon => vec![Entry::Mark(Mark::Abandon)],
            Cause::Later(unix_ms) => vec![Entry::Mark(Mark::At(unix_ms))],
        };
        entries.iter().map(|entry| Ok(serde_json::to_string(entry)?)).collect()
    }

    fn apply(&mut self, entry: &str) -> Result<(), Mismatch> {
        Timeline::apply(self, &Entry::read(entry)?)
    }

    fn status(&self) -> MatchStatus {
        let status = self.game.status();
        MatchStatus {
            over: status.is_over || (self.abandoned && status.is_complete),
            abandoned: self.abandoned,
            helped: self.helped,
            can_undo: self.can_undo(),
            has_progress: status.has_progress && !status.is_over,
            table: self.table(),
            score: self.score,
            is_scored_by_leaving: self.is_scored_by_leaving,
            timer: G::ABILITIES.timed.and_then(|timed| timed(&self.game).timer()),
            dated: self.dated,
        }
    }

    fn result(&self) -> GameResult {
        let whole = self.game.summary().map(ModeSummary::seal);
        let went_on = self.score.is_some() && self.counted != whole;
        let (counted, later) = if went_on { (self.counted.clone(), whole) } else { (whole, None) };
        GameResult {
            points: self.score.filter(|score| score.outcome.is_none()).map(|score| score.points),
            counted,
            later,
            is_helped: self.is_score_helped && self.table().is_some(),
            ..GameResult::default()
        }
    }

    fn view(&self, paused: bool) -> ModeView {
        ModeView::seal(self.game.view(paused))
    }

    fn admit(&self, name: &str, levels: &Levels) -> Result<()> {
        G::ABILITIES.restricted.map_or(Ok(()), |restricted| restricted(&self.game).admit(name, levels))
    }

    fn track(&self) -> Option<String> {
        G::ABILITIES.levelled?(&self.game).track()
    }

    fn level(&self) -> Option<(String, u32)> {
        let level = G::ABILITIES.levelled?(&self.game).level().filter(|_| !self.helped)?;
        Some((self.track()?, level))
    }

    fn positions(&self) -> (Vec<Position>, bool) {
        let solvable = G::ABILITIES.solvable.map(|solvable| solvable(&self.game));
        solvable.map(|game| (game.positions(), game.is_at_stake())).unwrap_or_default()
    }

    fn computer_move(&self, context: &Context) -> Option<Search<Vec<String>>> {
        G::ABILITIES.computer?(&self.game).computer_move(context).map(as_entries::<G>)
    }

    fn autoplay(&self, context: &Context, in_a_hurry: bool) -> Result<Search<Vec<String>>> {
        let coach = G::ABILITIES.autoplay.ok_or(Error::Unsupported)?(&self.game);
        let search = (!self.game.status().is_over).then(|| coach.autoplay(context, in_a_hurry));
        search.map(as_entries::<G>).ok_or(Error::IllegalAction)
    }

    fn advise(&self, question: &ModeQuestion) -> Result<Search<ModeAnswer>> {
        (G::ABILITIES.coached.ok_or(Error::Unsupported)?.advise)(&self.game, question)
    }

    fn snapshot(&self) -> Result<String> {
        Ok(serde_json::to_string(self)?)
    }

    fn duplicate(&self) -> Box<dyn State> {
        Box::new(self.clone())
    }
}

fn as_entries<G: Game>(search: Search<Vec<G::Step>>) -> Search<Vec<String>> {
    Box::new(|cancelled| search(cancelled)?.iter().map(|step| serde_json::to_string(step).ok()).collect())
}
