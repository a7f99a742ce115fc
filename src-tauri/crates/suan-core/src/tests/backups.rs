use std::fs;

use serde_json::json;

use super::{
    rig::{DAY_MS, Rig},
    tiles::{TABLE, play},
};
use crate::Error;

/// A game and a backup on each of `days` days.
fn played_for(days: usize) -> Rig {
    let mut rig = Rig::new();
    for _ in 0..days {
        rig.clock.advance(DAY_MS);
        rig.start("2048", json!({}));
        play(&mut rig, u64::MAX);
        rig.app.due_backup().unwrap().take().unwrap();
        assert!(rig.app.due_backup().is_none());
    }
    rig
}

fn copies(rig: &Rig) -> Vec<String> {
    let files = fs::read_dir(rig.folder.path().join("backups")).unwrap();
    let mut names = Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn the_latest_seven_are_kept_even_if_the_clock_goes_back() {
    let mut rig = played_for(8);
    rig.crash();
    assert!(rig.app.due_backup().is_none(), "one a day, however often Suan starts");
    rig.clock.move_wall_clock(-8 * DAY_MS);
    rig.app.due_backup().unwrap().take().unwrap();
    let names = copies(&rig);
    assert_eq!(
        (names.len(), &names[0][..], &names[1][..]),
        (7, "suan-1970-01-01-9.sqlite3", "suan-1970-01-04-3.sqlite3")
    );
}

#[test]
fn a_copy_that_fails_its_check_replaces_nothing() {
    let mut rig = played_for(7);
    let before = copies(&rig);
    rig.db().execute_batch("PRAGMA foreign_keys = OFF; DELETE FROM matches WHERE id = 1").unwrap();
    rig.clock.advance(DAY_MS);
    assert_eq!(rig.app.due_backup().unwrap().take(), Err(Error::StorageDamaged));
    assert_eq!(copies(&rig), before);
}

#[test]
fn after_damage_the_last_good_copy_is_offered_until_someone_starts_afresh() {
    for damage in [&b"not a database, though it is long enough to be read as one"[..], b""] {
        let mut rig = played_for(3);
        assert_eq!(rig.app.restore_backup(), Err(Error::NoBackup), "it never replaces games");
        let folder = rig.folder.path().to_owned();
        rig.restart_after(|| {
            fs::write(folder.join("suan.sqlite3"), damage).unwrap();
            fs::write(folder.join("backups/suan-1970-01-04-3.sqlite3"), "nor is this").unwrap();
        });
        assert_eq!(rig.app.lobby().unwrap().set_aside.is_some(), !damage.is_empty());
        assert!(rig.app.due_backup().is_none());
        rig.restart_after(|| {});
        assert_eq!(rig.app.lobby().unwrap().backup.as_deref(), Some("1970-01-03"));
        assert!(folder.join("suan-last-good-1970-01-03-2.sqlite3").exists(), "out of the rotation");
        rig.app.restore_backup().unwrap();
        rig.crash();
        assert_eq!((rig.points_in(TABLE).len(), rig.app.lobby().unwrap().backup), (2, None));
    }
}
