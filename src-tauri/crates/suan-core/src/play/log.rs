//! A match read back whole, to review it, learn from it or carry it elsewhere.

use super::timeline::{Entry, Mark, Timeline};
use super::*;

#[derive(Clone)]
pub(crate) struct Log {
    pub mode: String,
    pub settings: ModeSettings,
    pub seed: u64,
    pub is_live: bool,
    pub started_at: i64,
    pub played_at: i64,
    pub scored_at: Option<i64>,
    pub clock_ms: u32,
    /// If this is one branch of several: how many of its first entries are counted in another.
    pub shared: Option<u32>,
    pub entries: Vec<String>,
}

/// Where and when in a log something happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub entry: u32,
    /// Right to within an hour.
    pub at: i64,
}

/// The moves that stand at the end of a log, each with the state that it was played in.
pub(crate) struct Line<G: Game> {
    pub moves: Vec<(G, G::Step)>,
    pub end: G,
    /// How many of the moves came before the first help, if there was any.
    pub helped_from: Option<usize>,
}

impl Log {
    pub fn end(&self) -> Place {
        Place { entry: self.entries.len() as u32, at: self.played_at }
    }

    /// The entries, short of any that only say that the match was left.
    pub fn played(&self) -> &[String] {
        let is_leaving =
            |entry: &&String| matches!(serde_json::from_str(entry), Ok(Mark::Abandon | Mark::At(_)));
        &self.entries[..self.entries.len() - self.entries.iter().rev().take_while(is_leaving).count()]
    }

    pub fn abandoned(mut self) -> serde_json::Result<Self> {
        self.entries.push(serde_json::to_string(&Mark::Abandon)?);
        Ok(self)
    }

    pub fn settings<G: Game>(&self) -> Result<G::Settings, Mismatch> {
        self.settings.open().ok_or(Mismatch)
    }

    /// Shows `visit` the game after each step.
    pub fn walk<G: Game>(&self, mut visit: impl FnMut(Place, &G)) -> Result<G, Mismatch> {
        self.walk_with_help(|place, game, _| visit(place, game))
    }

    /// Also says whether help had been accepted by then.
    pub fn walk_with_help<G: Game>(&self, mut visit: impl FnMut(Place, &G, bool)) -> Result<G, Mismatch> {
        let mut timeline = self.start::<G>()?;
        for (number, text) in (0..).zip(&self.entries) {
            let entry = Entry::read(text)?;
            timeline.apply(&entry)?;
            if let Entry::Step(_) = entry {
                let at = timeline.dated.unwrap_or(self.started_at);
                visit(Place { entry: number, at }, &timeline.game, timeline.helped);
            }
        }
        Ok(timeline.game)
    }

    /// The summary of the rounds after the first `entries`.
    pub(super) fn summary_from<G: Rounds>(&self, entries: u32) -> Result<Option<ModeSummary>, Mismatch> {
        let start =
            Self { entries: self.entries.get(..entries as usize).ok_or(Mismatch)?.to_vec(), ..self.clone() };
        Ok(self.walk::<G>(|_, _| {})?.summary_since(&start.walk::<G>(|_, _| {})?).map(ModeSummary::seal))
    }

    /// Leaves out what was undone.
    pub fn line<G: Game>(&self) -> Result<Line<G>, Mismatch> {
        let (mut timeline, mut moves, mut helped_from) = (self.start::<G>()?, Vec::new(), None);
        for text in &self.entries {
            let (entry, before) = (Entry::read(text)?, timeline.game.clone());
            timeline.apply(&entry)?;
            match entry {
                Entry::Step(step) if timeline.is_undo_point(&step) => moves.push((before, step)),
                Entry::Mark(Mark::Undo) => drop(moves.pop()),
                _ => {}
            }
            if timeline.helped {
                helped_from = Some(moves.len().min(helped_from.unwrap_or(usize::MAX)));
            }
        }
        Ok(Line { moves, end: timeline.game, helped_from })
    }

    fn start<G: Game>(&self) -> Result<Timeline<G>, Mismatch> {
        Ok(Timeline::new(G::new(self.settings::<G>()?).map_err(|_| Mismatch)?))
    }
}
