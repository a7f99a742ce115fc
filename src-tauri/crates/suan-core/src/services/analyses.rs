//! A profile's saved analyses, and the drills that they give the mistakes trainer.

use super::Player;
use crate::play::*;
use crate::store::Connection;
use crate::store::analyses::{self, AnalysisRow, Drill, PastAnalyses};

/// In characters. It has room for two players and an event.
pub(crate) const LONGEST_NAME: usize = 100;
pub(crate) const MOST_DRILLS: usize = 1_000;

pub(crate) struct SavedAnalysis {
    /// May be empty.
    pub name: String,
    pub document: Box<dyn Document>,
}

/// An analysis that its game has read whole, in the form in which this release stores it.
pub(super) struct CheckedAnalysis {
    pub row: AnalysisRow,
    pub summary: AnalysisSummary,
}

impl CheckedAnalysis {
    pub fn of(row: AnalysisRow, catalogue: &Catalogue) -> Result<Self> {
        let document = load(&row, catalogue)?;
        Ok(Self { row: AnalysisRow { document: document.stored(), ..row }, summary: document.summary() })
    }

    /// `None` if it is damaged, or not there.
    pub fn load(db: &Connection, profile: i64, id: i64, catalogue: &Catalogue) -> Result<Option<Self>> {
        match analyses::read(db, profile, id).and_then(|row| Self::of(row, catalogue)) {
            Err(Error::AnalysisDamaged | Error::NoSuchAnalysis) => Ok(None),
            read => read.map(Some),
        }
    }

    /// Adds it with its drills, or puts it in the place of analysis `id`.
    pub fn store(&self, db: &Connection, profile: i64, id: Option<i64>) -> Result<()> {
        let has_no_drills = id.is_none() && self.row.drills.is_empty();
        let id = analyses::put(db, profile, id, &self.row, &self.summary)?;
        if has_no_drills { Ok(()) } else { analyses::set_drills(db, profile, id, &self.row.drills) }
    }
}

fn load(row: &AnalysisRow, catalogue: &Catalogue) -> Result<Box<dyn Document>> {
    let game = catalogue.games.iter().find(|game| game.id == row.game);
    let loaded = game.and_then(|game| (game.analysis.as_ref()?.load)(&row.document).ok());
    loaded.ok_or(Error::AnalysisDamaged)
}

/// Its settings are completed, since the trainer knows a position by their text.
pub(super) fn checked_drill(drill: Drill, game: &str, catalogue: &Catalogue) -> Result<Drill> {
    let mode = catalogue.mode(&drill.mode)?;
    if mode.info.role != Role::Drill || catalogue.game_of(mode.id())?.id != game {
        return Err(Error::BadSettings);
    }
    (mode.new)(&drill.settings)?;
    Ok(Drill { settings: (mode.complete_settings)(&drill.settings)?, ..drill })
}

/// For a name that a file gave, which nobody can be asked to shorten.
pub(super) fn shortened_name(name: &str) -> String {
    one_line(&String::from_iter(one_line(name).chars().take(LONGEST_NAME)))
}

fn one_line(name: &str) -> String {
    single_spaced(&name.replace(|c: char| is_unprintable(c) && !c.is_whitespace(), ""))
}

impl Player {
    /// A name that is too long is cut short.
    pub fn create_analysis(&self, name: &str, document: &dyn Document) -> Result<i64> {
        document.check_size()?;
        let now = self.core.now();
        let row = AnalysisRow {
            origin: rand::random(),
            game: self.core.catalogue.game_of(document.mode())?.id.into(),
            name: shortened_name(name),
            created_at: now,
            changed_at: now,
            edits: Edits::default(),
            drills: Vec::new(),
            document: document.stored(),
        };
        self.core.store()?.write(|db| analyses::put(db, self.id, None, &row, &document.summary()))
    }

    pub fn read_analysis(&self, id: i64) -> Result<SavedAnalysis> {
        let row = analyses::read(&*self.core.store()?, self.id, id)?;
        Ok(SavedAnalysis { document: load(&row, self.core.catalogue)?, name: row.name })
    }

    pub fn save_analysis(&self, id: i64, document: &dyn Document) -> Result<()> {
        let (text, summary) = (document.stored(), document.summary());
        self.edit_analysis(id, Some(summary), |_, row| {
            row.document = text;
            Ok(())
        })
    }

    /// Returns the name as it is stored.
    pub fn rename_analysis(&self, id: i64, name: &str) -> Result<String> {
        let name = one_line(name);
        if name.chars().count() > LONGEST_NAME {
            return Err(Error::NameTooLong { limit: LONGEST_NAME });
        }
        self.edit_analysis(id, None, |_, row| {
            row.name.clone_from(&name);
            Ok(())
        })?;
        Ok(name)
    }

    /// Puts drills in the mistakes trainer, due at once, in the place of those that this analysis gave before.
    pub fn practise_from_analysis(&self, id: i64, problems: &[MatchSetup]) -> Result<()> {
        let added_at = self.core.now();
        self.edit_analysis(id, None, |db, row| {
            let drill = |MatchSetup { mode, settings }| {
                checked_drill(Drill { mode, settings, added_at }, &row.game, self.core.catalogue)
            };
            row.drills = problems.iter().take(MOST_DRILLS).cloned().map(drill).collect::<Result<_>>()?;
            analyses::set_drills(db, self.id, id, &row.drills)
        })
    }

    /// Its drills leave the mistakes trainer too.
    pub fn delete_analysis(&self, id: &i64) -> Result<()> {
        self.core.store()?.write(|db| analyses::remove(db, self.id, *id))
    }

    /// Of one game, or of all.
    pub fn past_analyses(&self, game: &Option<String>, period: &Period, page: &u32) -> Result<PastAnalyses> {
        let games = Vec::from_iter(self.core.catalogue.games_among(game.as_deref()).map(|game| game.id));
        analyses::page(&*self.core.store()?, self.id, &games, self.core.calendar().span(*period), *page)
    }

    /// A change that leaves everything as it was is no edit. `summary` is that of a new document.
    fn edit_analysis(
        &self,
        id: i64,
        summary: Option<AnalysisSummary>,
        change: impl FnOnce(&Connection, &mut AnalysisRow) -> Result<()>,
    ) -> Result<()> {
        let mut store = self.core.store()?;
        // Two copies of one analysis can be here side by side, and must not count their edits as one.
        let sitting = store.sitting().wrapping_add(id as u32);
        store.write(|db| {
            let before = analyses::read(db, self.id, id)?;
            let mut row = before.clone();
            change(db, &mut row)?;
            if row.holds_the_same_as(&before) {
                return Ok(());
            }
            row.edits.count(sitting);
            row.changed_at = self.core.now();
            let summary = match summary.or(analyses::summary(db, id)?) {
                Some(summary) => summary,
                None => load(&row, self.core.catalogue)?.summary(),
            };
            analyses::put(db, self.id, Some(id), &row, &summary).map(drop)
        })
    }
}
