//! Completes the analyses of a salvaged database from a backup, and says which are lost.

use std::collections::BTreeMap;

use crate::play::*;
use crate::services::analyses::CheckedAnalysis;
use crate::store::rebuild::{AnalysisTrace, Inventory};
use crate::store::{Connection, analyses, salvaged};

#[derive(Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct LostAnalysis {
    /// Its owner's name, if that is still known.
    pub owner: Option<String>,
    pub name: String,
    pub changed_at: i64,
    /// It is as the backup has it, so only its latest changes are gone.
    pub is_partly_saved: bool,
}

/// An analysis that the damaged file did not give whole.
pub(super) struct Casualty {
    trace: AnalysisTrace,
    /// When the backup's copy of it was last changed, if that was put in its place.
    pub restored: Option<i64>,
}

impl Casualty {
    /// `None` if the backup had it as it was.
    pub fn loss(self, owners: &BTreeMap<i64, String>) -> Option<LostAnalysis> {
        let AnalysisTrace { profile, changed_at, name } = self.trace;
        let (owner, is_partly_saved) = (owners.get(&profile).cloned(), self.restored.is_some());
        (self.restored != Some(changed_at)).then_some(LostAnalysis {
            owner,
            name,
            changed_at,
            is_partly_saved,
        })
    }
}

pub(super) fn complete(
    db: &Connection,
    inventory: &Inventory,
    backup: Option<&Connection>,
    catalogue: &Catalogue,
) -> Result<Vec<Casualty>> {
    let mut wanted = BTreeMap::new();
    if inventory.broken.contains("analyses") {
        // With the whole index to go by, one that only the backup has was deleted on purpose.
        if let Some(backup) = backup.filter(|_| !inventory.has_every_analysis) {
            wanted = salvaged::analysis_rows(backup)?;
        }
        wanted.extend(inventory.analyses.clone());
    }
    wanted.extend(salvaged::analysis_rows(db)?);
    let mut casualties = Vec::new();
    for (id, trace) in wanted {
        if CheckedAnalysis::load(db, trace.profile, id, catalogue)?.is_some() {
            continue;
        }
        let load = |backup| CheckedAnalysis::load(backup, trace.profile, id, catalogue);
        let spare = backup.map_or(Ok(None), load)?;
        if let Some(CheckedAnalysis { row, summary }) = &spare {
            analyses::put(db, trace.profile, Some(id), row, summary)?;
        }
        casualties.push(Casualty { trace, restored: spare.map(|spare| spare.row.changed_at) });
    }
    Ok(casualties)
}
