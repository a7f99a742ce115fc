//! The offer of a backup when the database has gone missing. It stands until someone says yes or no, and a yes
//! adds the backup to whatever has been played meanwhile.

use crate::play::*;
use crate::services::transfer::{self, Import};
use crate::store::backups::{self, BackupFile};
use crate::store::{Connection, Store, analyses, matches, open_to_read, profiles};

pub fn pending(store: &Store) -> Result<Option<BackupFile>> {
    let (db, database) = (&**store, store.path());
    let is_blank = !backups::has_had_profiles(db)?;
    if is_blank && let Some(copy) = backups::good(database).next() {
        copy.offer(database)?;
    }
    let has_more = |copy: &BackupFile| {
        let lacks_something = || {
            let copy = open_to_read(&copy.path)?;
            let lacks_play = matches::lacks_any_of(db, &copy)? || profiles::lacks_profiles_of(db, &copy)?;
            // Last, because asking fails of a copy from before there were analyses or classes.
            Ok::<_, Error>(
                lacks_play
                    || analyses::lacks_any_of(db, &copy)?
                    || crate::store::class_copies::lacks_any_of(db, &copy)?,
            )
        };
        lacks_something().unwrap_or(false)
    };
    Ok(backups::on_offer(database).into_iter().find(has_more))
}

pub fn accept(store: &mut Store, copy: &BackupFile, catalogue: &'static Catalogue) -> Result<()> {
    let backup = copy.load()?;
    store.write(|db| {
        for account in profiles::all(&backup)? {
            let games = Import::of_profile(&backup, account.id, catalogue)?;
            let profile = match transfer::holder(db, &games)? {
                Some(holder) => holder,
                None => profile_for(db, &account)?,
            };
            if account.deleted_at.is_none() {
                profiles::undelete(db, profile)?;
            }
            let keep = |conflict: &Conflict| Some(conflict.suggested);
            transfer::merge(db, profile, &games, keep, &AtomicBool::new(false))?;
            profiles::copy_levels_and_codes(&backup, account.id, db, profile)?;
        }
        Ok(())
    })?;
    copy.answer(store.path())
}

/// Whoever has taken the name since is the same person, unless a password says that we cannot know.
fn profile_for(db: &Connection, old: &Account) -> Result<i64> {
    let name = if old.is_guest() { Ok(Name::GUEST) } else { Name::parse(&old.name) };
    let namesake = name.as_ref().map_or(Ok(None), |name| profiles::by_name(db, name))?;
    match (namesake, name) {
        (Some(here), _) if old.password_hash.is_none() && old.deleted_at.is_none() => Ok(here.id),
        (None, Ok(name)) => profiles::insert_like(db, old, &name),
        _ => profiles::insert_like(db, old, &profiles::free_name_like(db, &old.name)?),
    }
}
