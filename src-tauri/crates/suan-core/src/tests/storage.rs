use std::fs;

use rusqlite::Connection;
use serde_json::json;

use super::{
    rig::*,
    twenty48::{TABLE, at, game, play, slide},
};

const OPEN_BOARD: &str = "0 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0";

/// Checks that a move is refused with `error` and changes nothing, then works after `mend`.
fn fails_then_retries(mut rig: Rig, error: Error, mend: impl FnOnce(&Rig)) {
    let before = rig.game();
    assert_eq!(rig.try_act(slide("left")), Err(error));
    assert_eq!(rig.game(), before);
    mend(&rig);
    let after = rig.act(slide("left"));
    assert_eq!(after["tiles"][0], 2);
    rig.crash();
    assert_eq!(rig.resume("2048")["game"], after);
}

#[test]
fn a_move_to_a_read_only_file_can_be_retried() {
    let rig = at(OPEN_BOARD);
    rig.db().pragma_update(None, "query_only", true).unwrap();
    fails_then_retries(rig, Error::StorageReadOnly, |rig| {
        rig.db().pragma_update(None, "query_only", false).unwrap();
    });
}

#[test]
fn a_move_to_a_locked_file_can_be_retried() {
    let rig = at(OPEN_BOARD);
    let other = Connection::open(rig.folder.path().join("suan.sqlite3")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    fails_then_retries(rig, Error::StorageLocked, |_| drop(other));
}

#[test]
fn a_move_to_a_full_disk_can_be_retried() {
    let rig = at(OPEN_BOARD);
    // The trigger makes the next move need pages that the file may not have.
    let fill = "CREATE TABLE ballast (weight);
        CREATE TRIGGER grow AFTER INSERT ON entries BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END;
        PRAGMA max_page_count = 1;";
    rig.db().execute_batch(fill).unwrap();
    fails_then_retries(rig, Error::DiskFull, |rig| {
        rig.db().pragma_update(None, "max_page_count", 100_000).unwrap();
    });
}

#[test]
fn a_finished_match_and_its_score_are_one_transaction() {
    let mut rig = at("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    rig.act(slide("left"));
    let refuse = "CREATE TEMP TRIGGER refuse BEFORE INSERT ON scores BEGIN SELECT raise(FAIL, 'no'); END";
    rig.db().execute_batch(refuse).unwrap();
    assert_eq!(rig.try_act(json!({ "type": "stop" })), Err(Error::StorageFailed));
    assert_eq!(rig.try_start("2048", json!({})).err(), Some(Error::StorageFailed));
    rig.crash();
    assert_eq!(rig.resume("2048")["game"]["asks_to_go_on"], true);
    rig.press("stop");
    assert_eq!(rig.points_in(TABLE), [22_048]);
}

#[test]
fn an_unreadable_match_is_reported_once_and_kept() {
    let mut rig = Rig::playing("row", json!({}));
    rig.start("2048", json!({}));
    play(&mut rig, 5);
    rig.sql("UPDATE entries SET entry = '\"L99\"' WHERE number = 3");
    rig.crash();
    let home = rig.player().home().unwrap();
    assert_eq!(home.damaged, 1);
    assert!(home.modes["2048"].live.is_none() && home.modes["row"].live.is_some());
    assert_eq!(rig.player().home().unwrap().damaged, 0);
    assert_eq!(rig.count("SELECT count(*) FROM entries"), 7);
}

#[test]
fn a_file_from_a_newer_version_is_refused_untouched() {
    let rig = game();
    rig.db().pragma_update(None, "user_version", 999).unwrap();
    rig.session.core.close();
    let file = rig.folder.path().join("suan.sqlite3");
    let bytes = fs::read(&file).unwrap();
    assert_eq!(rig.session.core.open(), Err(Error::StorageNewer));
    assert_eq!(fs::read(file).unwrap(), bytes);
}
