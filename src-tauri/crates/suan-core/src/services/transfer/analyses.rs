//! Analyses in an export: how they are written and read, and how they join those that are here.

use jiff::Timestamp;

use super::*;
use crate::play::*;
use crate::services::analyses::{CheckedAnalysis, MOST_DRILLS, checked_drill, shortened_name};
use crate::store::Connection;
use crate::store::analyses::{self, AnalysisRow, Drill};

#[derive(Serialize, Deserialize)]
struct FileAnalysis<'a> {
    game: String,
    name: String,
    /// In decimal, as a game's seed is.
    origin: String,
    created_at: i64,
    changed_at: i64,
    edits: Edits,
    drills: Vec<Drill>,
    #[serde(borrow)]
    document: &'a RawValue,
}

/// `None` if an import would refuse it.
pub(super) fn line(db: &Connection, profile: i64, id: i64, catalogue: &Catalogue) -> Result<Option<String>> {
    let Some(CheckedAnalysis { row, .. }) = CheckedAnalysis::load(db, profile, id, catalogue)? else {
        return Ok(None);
    };
    let AnalysisRow { origin, game, name, created_at, changed_at, edits, drills, document } = row;
    let drills = drills.into_iter().filter_map(|drill| checked_drill(drill, &game, catalogue).ok()).collect();
    let (origin, document) = (origin.cast_unsigned().to_string(), serde_json::from_str(&document)?);
    let file = FileAnalysis { game, name, origin, created_at, changed_at, edits, drills, document };
    let line = serde_json::to_string(&file)?;
    Ok((file.is_sound() && !is_too_long(&line, 0)).then_some(line))
}

impl FileAnalysis<'_> {
    fn is_sound(&self) -> bool {
        let added = self.drills.iter().map(|drill| drill.added_at);
        let mut times = added.chain([self.created_at, self.changed_at]);
        self.drills.len() <= MOST_DRILLS && times.all(|time| Timestamp::from_millisecond(time).is_ok())
    }
}

pub(super) fn read(text: &str, catalogue: &Catalogue) -> Option<CheckedAnalysis> {
    let file = (!is_too_long(text, 0)).then(|| serde_json::from_str(text).ok())?;
    let FileAnalysis { game, name, origin, created_at, changed_at, edits, drills, document } =
        file.filter(FileAnalysis::is_sound)?;
    let drills = drills.into_iter().map(|drill| checked_drill(drill, &game, catalogue).ok());
    let row = AnalysisRow {
        origin: origin.parse::<u64>().ok()?.cast_signed(),
        drills: drills.collect::<Option<_>>()?,
        name: shortened_name(&name),
        document: document.get().into(),
        game,
        created_at,
        changed_at,
        edits,
    };
    CheckedAnalysis::of(row, catalogue).ok()
}

/// A copy gives way only to one that has all of its edits, so nobody's work is lost.
pub(super) fn merge(
    db: &Connection,
    profile: i64,
    new: &CheckedAnalysis,
    catalogue: &Catalogue,
) -> Result<News> {
    let (mut here, mut damaged) = (Vec::new(), None);
    for (id, _) in analyses::copies(db, new.row.origin)?.into_iter().filter(|&(_, owner)| owner == profile) {
        match CheckedAnalysis::load(db, profile, id, catalogue)? {
            Some(copy) => here.push((id, copy.row)),
            None => damaged = Some(id),
        }
    }
    let edits = &new.row.edits;
    if let Some((id, same)) = here.iter().find(|(_, copy)| copy.holds_the_same_as(&new.row)) {
        // It now stands for both, so that what follows from either replaces it.
        let (edits, changed_at) = (same.edits.clone().joined(edits), same.changed_at.max(new.row.changed_at));
        if edits != same.edits {
            let row = AnalysisRow { edits, changed_at, ..same.clone() };
            analyses::put(db, profile, Some(*id), &row, &new.summary)?;
        }
        return Ok(News::Known);
    }
    if here.iter().any(|(_, copy)| copy.edits.follow(edits)) {
        return Ok(News::Known);
    }
    let replaced = here.iter().find(|(_, copy)| edits.follow(&copy.edits)).map(|(id, _)| *id).or(damaged);
    new.store(db, profile, replaced)?;
    Ok(if replaced.is_some() || here.is_empty() { News::Added } else { News::AnotherBranch })
}
