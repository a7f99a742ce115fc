use std::fs;

use serde_json::json;

use super::{
    rig::*,
    twenty48::{TABLE, play},
};

/// A game and a backup on each of `days` days.
fn played_for(days: usize) -> Rig {
    let mut rig = Rig::new();
    for _ in 0..days {
        rig.clock.advance(DAY_MS);
        rig.start("2048", json!({}));
        play(&mut rig, u64::MAX);
        rig.back_up().unwrap();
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
    let before = copies(&rig);
    rig.back_up().unwrap();
    assert_eq!(copies(&rig), before, "one a day, however often Suan starts");
    rig.clock.move_wall_clock(-8 * DAY_MS);
    rig.back_up().unwrap();
    let names = copies(&rig);
    assert_eq!(
        (names.len(), &names[0][..], &names[1][..]),
        (7, "suan-1970-01-01-9.sqlite3", "suan-1970-01-04-3.sqlite3")
    );
}

#[test]
fn a_copy_that_fails_its_check_replaces_nothing() {
    let rig = played_for(7);
    let before = copies(&rig);
    rig.sql("PRAGMA foreign_keys = OFF; DELETE FROM matches WHERE id = 1");
    rig.clock.advance(DAY_MS);
    assert_eq!(rig.take_backup(), Err(Error::StorageDamaged));
    assert_eq!(copies(&rig), before);
}

#[test]
fn a_backup_that_fails_is_told_and_tried_again_later() {
    let mut rig = Rig::new();
    let obstacle = rig.folder.path().join("backups");
    fs::write(&obstacle, "").unwrap();
    assert_eq!(rig.back_up(), Err(Error::StorageFailed));
    fs::remove_file(obstacle).unwrap();
    assert_eq!(rig.back_up(), Err(Error::StorageFailed), "not at every visit");
    rig.clock.advance(600_000);
    assert_eq!((rig.back_up(), copies(&rig).len()), (Ok(()), 1));
}

/// Three days of games, of which the last day's copy is bad, and then the database is gone.
fn lost() -> Rig {
    let mut rig = played_for(3);
    assert_eq!(rig.session.core.restore_backup(), Err(Error::NoBackup), "nothing is on offer");
    let folder = rig.folder.path().to_owned();
    rig.restart_after(|| {
        fs::remove_file(folder.join("suan.sqlite3")).unwrap();
        fs::write(folder.join("backups/suan-1970-01-04-3.sqlite3"), "not a database").unwrap();
    });
    *rig.session.core.seeds.lock() = rand::SeedableRng::seed_from_u64(2);
    rig.clock.advance(1);
    rig
}

#[test]
fn the_offer_of_a_backup_outlasts_a_week_of_play_and_adds_to_it() {
    let mut rig = lost();
    assert_eq!(rig.session.core.lobby().unwrap().backup.as_deref(), Some("1970-01-03"));
    rig.session.play_as_guest().unwrap();
    rig.session.register("Mei", "").unwrap();
    for _ in 0..8 {
        rig.clock.advance(DAY_MS);
        rig.start("2048", json!({}));
        play(&mut rig, u64::MAX);
        rig.back_up().unwrap();
    }
    rig.crash();
    assert_eq!(rig.session.core.lobby().unwrap().backup.as_deref(), Some("1970-01-03"));
    rig.session.core.restore_backup().unwrap();
    rig.crash();
    assert_eq!((rig.points_in(TABLE).len(), rig.session.core.lobby().unwrap().backup), (2 + 8, None));
}

#[test]
fn a_backup_is_not_restored_into_a_profile_that_waits_to_be_erased() {
    let rig = lost();
    rig.session.core.lobby().unwrap();
    rig.session.register("Mei", "").unwrap();
    rig.session.delete_profile("").unwrap();
    rig.session.core.restore_backup().unwrap();
    assert_eq!(rig.session.core.lobby().unwrap().profiles.len(), 1);
}

#[test]
fn a_no_ends_the_offer_and_keeps_the_copy() {
    let mut rig = lost();
    rig.session.core.decline_backup().unwrap();
    rig.restart_after(|| {});
    assert_eq!(rig.session.core.lobby().unwrap().backup, None);
    assert!(rig.folder.path().join("suan-answered-1970-01-03-2.sqlite3").exists());
}

#[test]
fn a_password_in_the_backup_still_guards_its_games_from_a_new_namesake() {
    let mut rig = played_for(1);
    rig.session.change_password("", "tiger").unwrap();
    rig.clock.advance(DAY_MS);
    rig.back_up().unwrap();
    let file = rig.folder.path().join("suan.sqlite3");
    rig.restart_after(|| fs::remove_file(file).unwrap());
    rig.session.core.lobby().unwrap();
    rig.session.register("Mei", "").unwrap();
    rig.session.core.restore_backup().unwrap();
    assert_eq!(rig.session.log_in("Mei 2", "").err(), Some(Error::WrongPassword));
    rig.session.log_in("Mei 2", "tiger").unwrap();
    assert_eq!(rig.history(&["2048"], Period::All).len(), 1);
}
