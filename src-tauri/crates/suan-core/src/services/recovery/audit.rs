//! Completes a salvaged database, and works out exactly what it lacks.

use std::collections::{BTreeMap, BTreeSet};

use super::analyses::{self, LostAnalysis};
use crate::play::*;
use crate::services::replayed::ReplayedMatch;
use crate::store::rebuild::{self, Inventory};
use crate::store::salvaged::{self, MatchRow};
use crate::store::{Connection, backups, class_copies, profiles, results};

/// What damage cost.
#[derive(Debug, Default, Serialize, Deserialize, TS)]
pub(crate) struct Salvage {
    /// Where the damaged file is.
    pub kept_as: String,
    /// How many there are now.
    pub games: u32,
    /// The day of the backup, if one could be used.
    pub backup: Option<String>,
    pub lost_games: Vec<LostGame>,
    pub lost_profiles: Vec<LostProfile>,
    /// The list of games was destroyed too, so any that came after the backup may be gone uncounted.
    pub may_lack_more: bool,
    #[serde(default)]
    pub lost_analyses: Vec<LostAnalysis>,
    /// As `may_lack_more`, of the list of analyses.
    #[serde(default)]
    pub may_lack_analyses: bool,
    /// Part of the classes, their sets or their answers was destroyed, so what came after the backup may be gone.
    #[serde(default)]
    pub may_lack_classes: bool,
}

/// Each part is `None` if it is no longer known.
#[derive(Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct LostGame {
    pub name: Option<String>,
    #[ts(as = "Option<ModeId>")]
    pub mode: Option<String>,
    pub played_at: Option<i64>,
    /// Only its latest moves are gone.
    pub is_partly_saved: bool,
    pub is_score_saved: bool,
}

/// A profile whose games are saved, but not its own row.
#[derive(Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct LostProfile {
    pub name: String,
    /// Its name and password are those of the backup. Otherwise it has no password.
    pub is_from_backup: bool,
}

/// `None` if everything was read or could be worked out again.
pub(super) fn complete(
    db: &Connection,
    mut inventory: Inventory,
    backup: Option<(backups::BackupFile, Connection)>,
    catalogue: &'static Catalogue,
) -> Result<Option<Salvage>> {
    let (profiles_read, matches_read) = (salvaged::profile_ids(db)?, salvaged::match_rows(db)?);
    let (packed_read, rows_read) = (salvaged::packed_ids(db)?, salvaged::count_rows_of_play(db)?);
    let scores_read = salvaged::scored_ids(db)?;
    let spare = backup.as_ref().map(|(_, backup)| backup);
    // Before the rest is filled in, so that their owners come back with them.
    let casualties = analyses::complete(db, &inventory, spare, catalogue)?;
    if let Some(backup) = spare {
        rebuild::fill(db, backup, &inventory.broken)?;
    }
    class_copies::tidy(db)?;
    let may_lack_classes = class_copies::TABLES.iter().any(|table| inventory.broken.contains(*table))
        && class_copies::has_ever_had_any(db)?;
    let used_backup =
        salvaged::count_rows_of_play(db)? > rows_read || casualties.iter().any(|it| it.restored.is_some());
    let lost_profiles = restore_profiles(db, &inventory, &profiles_read)?;
    let names = BTreeMap::from_iter(profiles::all(db)?.into_iter().map(|account| (account.id, account.name)));
    let rows = salvaged::match_rows(db)?;
    // An index that is itself wrong may speak of matches that never were.
    if !inventory.broken.contains("matches") {
        inventory.matches.clear();
    }
    for id in rows.keys().copied().chain(salvaged::ids_with_logs_or_scores(db)?) {
        inventory.matches.entry(id).or_default();
    }

    let has_every_entry = !["entries", "packed_logs"].iter().any(|table| inventory.broken.contains(*table));
    let mut lost_games = Vec::new();
    for (&id, trace) in &inventory.matches {
        let row = rows.get(&id);
        let fate = match row {
            Some(row) if row.is_set_aside => Fate::Saved,
            Some(row) => {
                if let (false, Some(played_at)) = (matches_read.contains_key(&id), trace.played_at) {
                    salvaged::date(db, id, played_at)?;
                }
                let is_trusted = has_every_entry || packed_read.contains(&id);
                let (fate, points) = fate(db, id, row, is_trusted, spare, catalogue)?;
                // The backup's score may be from before an import brought the game further.
                if fate == Fate::Saved && !scores_read.contains(&id) {
                    salvaged::drop_score_unless(db, id, points)?;
                }
                fate
            }
            None => Fate::Lost,
        };
        if fate == Fate::Saved {
            continue;
        }
        let mode = row.map(|row| row.mode.clone()).or(trace.mode.clone());
        if fate == Fate::Lost {
            salvaged::set_aside(db, id, mode.as_deref().unwrap_or_default())?;
        }
        if row.is_none_or(|row| row.summary.is_some()) {
            let profile = row.map(|row| row.profile).or(trace.profile);
            lost_games.push(LostGame {
                name: profile.and_then(|profile| names.get(&profile).cloned()),
                mode: mode.filter(|mode| catalogue.mode(mode).is_ok()),
                played_at: trace.played_at.or(row.map(|row| row.played_at)),
                is_partly_saved: fate == Fate::Shortened,
                is_score_saved: salvaged::has_score(db, id)?,
            });
        }
    }
    salvaged::drop_orphans(db)?;
    if !inventory.broken.is_empty() {
        salvaged::drop_caches(db)?;
    }

    // Pages that are read one by one give every row only if the indexes, which name them all, agree.
    let (may_lack_more, may_lack_analyses) = (!inventory.is_complete, !inventory.has_every_analysis);
    let lost_analyses = Vec::from_iter(casualties.into_iter().filter_map(|casualty| casualty.loss(&names)));
    let has_losses = !(lost_games.is_empty() && lost_profiles.is_empty() && lost_analyses.is_empty());
    let is_whole = !(has_losses || may_lack_more || may_lack_analyses || may_lack_classes || used_backup);
    let (games, backup) = (results::count_played(db, None)?, backup.map(|(copy, _)| copy.day.to_string()));
    let kept_as = String::new();
    Ok((!is_whole).then_some(Salvage {
        kept_as,
        games,
        backup,
        lost_games,
        lost_profiles,
        may_lack_more,
        lost_analyses,
        may_lack_analyses,
        may_lack_classes,
    }))
}

#[derive(PartialEq)]
enum Fate {
    Saved,
    Shortened,
    Lost,
}

/// With the points that the log earns. `is_trusted` says that the log's last entries cannot have gone missing.
fn fate(
    db: &Connection,
    id: i64,
    row: &MatchRow,
    is_trusted: bool,
    backup: Option<&Connection>,
    catalogue: &'static Catalogue,
) -> Result<(Fate, Option<i64>)> {
    let was_cut = salvaged::end_log_at_first_gap(db, id)?;
    let mut game = ReplayedMatch::load(db, id, catalogue)?;
    let mut is_trusted = is_trusted;
    if let (None, Some(backup)) = (&game, backup) {
        // The row was read, but what it holds is no longer a log.
        game = ReplayedMatch::load(backup, id, catalogue)?;
        game.as_ref().map_or(Ok(()), |game| salvaged::replace_log(db, id, &game.log()?))?;
        is_trusted = false;
    }
    let Some(game) = game else { return Ok((Fate::Lost, None)) };
    let summary = game.result.whole();
    let is_replayed = |stored: &ModeSummary| summary.is_some_and(|replayed| stored.agrees_with(replayed));
    let agrees = row.summary.as_ref().is_none_or(is_replayed);
    let is_shorter = was_cut || (!is_trusted && !row.is_shared && !agrees);
    let fate = match is_shorter {
        false => Fate::Saved,
        true if summary.is_none() && row.summary.is_some() => Fate::Lost,
        true => Fate::Shortened,
    };
    Ok((fate, game.status.score.map(|score| score.points)))
}

/// Gives every game an owner.
fn restore_profiles(
    db: &Connection,
    inventory: &Inventory,
    read: &BTreeSet<i64>,
) -> Result<Vec<LostProfile>> {
    let from_backup =
        profiles::all(db)?.into_iter().filter(|account| !read.contains(&account.id) && !account.is_guest());
    let mut lost =
        Vec::from_iter(from_backup.map(|account| LostProfile { name: account.name, is_from_backup: true }));
    let mut wanted = salvaged::owner_ids(db)?;
    if inventory.broken.contains("profiles") {
        wanted.extend(inventory.name_keys.keys());
    }
    for &id in wanted.difference(&salvaged::profile_ids(db)?) {
        let name = match inventory.name_keys.get(&id).map(String::as_str) {
            Some("") if profiles::by_name(db, &Name::GUEST)?.is_none() => Name::GUEST,
            key => profiles::free_name_like(db, key.unwrap_or(&format!("#{id}")))?,
        };
        salvaged::insert_profile(db, id, &name)?;
        if !name.as_str().is_empty() {
            lost.push(LostProfile { name: name.as_str().to_owned(), is_from_backup: false });
        }
    }
    Ok(lost)
}
