//! Files that released versions wrote. Every later version must open them whole, so they never change.
//!
//! Beside each file is a list of its games, analyses, scores and levels, as `Rig::facts` writes it.

use std::{fs, path::Path};

use serde_json::Value;

use super::rig::*;

const PROFILES: [(&str, &str); 2] = [("小美", ""), ("Bo", "open sesame")];

pub fn with_database(bytes: &[u8]) -> Rig {
    let mut rig = Rig::empty();
    let file = rig.folder.path().join("suan.sqlite3");
    rig.restart_after(|| fs::write(file, bytes).unwrap());
    rig
}

pub const DATABASE_1: &[u8] = include_bytes!("../../fixtures/database-1.sqlite3");

pub const EXPORT_1: &[u8] = include_bytes!("../../fixtures/export-1.json");
const EXPORT_2: &[u8] = include_bytes!("../../fixtures/export-2.json");
const EXPORT_3: &[u8] = include_bytes!("../../fixtures/export-3.json");
const EXPORT_4: &[u8] = include_bytes!("../../fixtures/export-4.json");
const EXPORT_5: &[u8] = include_bytes!("../../fixtures/export-5.json");

/// Every game replays, each live one goes on, and the tables are as they were.
fn assert_whole(rig: &mut Rig, name: &str, facts: &str) {
    let stored = rig.facts();
    assert_eq!(stored, facts.replace("\r\n", "\n"), "{name}");
    let home = rig.player().home().unwrap();
    assert_eq!(home.damaged, 0);
    for (mode, live) in home.modes.into_iter().filter_map(|(mode, standing)| Some((mode, standing.live?))) {
        assert_eq!(rig.session.continue_match(mode).unwrap().id, live.id);
    }
    rig.collect_findings();
    assert_eq!(rig.facts(), stored);
    assert!(rig.paste("studyrow", "h8 i9").unwrap()["id"].is_i64(), "{name} has room for an analysis");
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let mut rig = with_database(DATABASE_1);
    let facts = [
        include_str!("../../fixtures/database-1-first.txt"),
        include_str!("../../fixtures/database-1-second.txt"),
    ];
    for (((name, password), facts), file) in
        PROFILES.into_iter().zip(facts).zip(["database-1-first", "database-1-second"])
    {
        rig.session.log_in(name, password).unwrap();
        assert_whole(&mut rig, file, facts);
    }
    assert_eq!(rig.history(&["practice24"], Period::All).len(), 1, "old games of 24 reach History");
    let tally = rig.player().tallies("row.3x3.easy", &Period::All).unwrap().rows.remove(0);
    assert_eq!(tally.wins + tally.draws + tally.losses, 4);
}

#[test]
fn a_database_of_version_2_opens_whole() {
    let mut rig = with_database(include_bytes!("../../fixtures/database-2.sqlite3"));
    rig.session.log_in("小美", "").unwrap();
    assert_whole(&mut rig, "version-2", include_str!("../../fixtures/version-2.txt"));
}

/// It adds a board of 20×20, the hints of a level, a doubted move, a code, and games that went two ways.
#[test]
fn a_database_of_version_3_opens_whole() {
    let mut rig = with_database(include_bytes!("../../fixtures/database-3.sqlite3"));
    rig.session.log_in("小美", "").unwrap();
    let tries =
        |rig: &Rig| rig.player().progress().unwrap().ideas.iter().map(|idea| idea.tried).sum::<usize>();
    assert!(tries(&rig) > 0, "what was measured of the techniques of 24 is kept");
    assert_whole(&mut rig, "version-3", include_str!("../../fixtures/version-3.txt"));
    let ideas = rig.player().progress().unwrap().ideas;
    assert!(ideas.iter().any(|idea| idea.game == "twenty48" && idea.tried > 0), "old games show their ideas");
    assert!(rig.player().recent_codes().unwrap().contains(&"TX2M-79G6".into()));
}

/// It adds lessons, hands for beginners, rated puzzles in a row, and moves that the coach played.
#[test]
fn a_database_of_version_4_opens_whole() {
    let mut rig = with_database(include_bytes!("../../fixtures/database-4.sqlite3"));
    rig.session.log_in("小美", "").unwrap();
    assert_whole(&mut rig, "version-4", include_str!("../../fixtures/version-4.txt"));
}

/// It adds analyses, Renju, Swap2, the game clock, set-up stones and the time trial.
#[test]
fn a_database_of_version_5_opens_whole() {
    let mut rig = with_database(include_bytes!("../../fixtures/database-5.sqlite3"));
    rig.session.log_in("小美", "").unwrap();
    assert_whole(&mut rig, "version-5", include_str!("../../fixtures/version-5.txt"));
}

/// It adds a class with a run of each game's set, one of them live, and a room that was left open.
#[test]
fn a_database_of_version_6_and_its_export_open_whole() {
    let (mut stored, mut imported) =
        (with_database(include_bytes!("../../fixtures/database-6.sqlite3")), Rig::empty());
    stored.session.log_in("小美", "").unwrap();
    imported.session.offer_import(Import::parse(EXPORT_5, &CATALOGUE, &GO_ON).unwrap()).unwrap();
    imported.session.import_into(&ImportTarget::New { name: "小美".into() }).unwrap();
    let sample: Value = serde_json::from_slice(EXPORT_5).unwrap();
    assert_eq!(sample["classes"][0]["runs"].as_array().unwrap().len(), 4);
    for rig in [&mut stored, &mut imported] {
        assert_whole(rig, "version-6", include_str!("../../fixtures/version-5.txt"));
        let written: Value = serde_json::from_str(&rig.export()).unwrap();
        assert_eq!([&written["classes"], &written["sets"]], [&sample["classes"], &sample["sets"]]);
    }
    stored.session.open_room(&4).unwrap();
    assert_eq!(stored.report(4)["room"]["seats"], serde_json::json!([[1, "away"]]));
}

#[test]
fn the_newest_samples_are_of_the_versions_that_are_written_and_have_every_mode() {
    let mut rig = Rig::new();
    let [sample, written] =
        [EXPORT_5, rig.export().as_bytes()].map(|file| serde_json::from_slice::<Value>(file).unwrap());
    assert_eq!(sample["version"], written["version"]);
    let database = format!("fixtures/database-{}.sqlite3", rig.count("PRAGMA user_version"));
    assert!(Path::new(env!("CARGO_MANIFEST_DIR")).join(&database).exists(), "{database}");
    for mode in CATALOGUE.modes().map(|mode| mode.id()) {
        assert!(sample["games"].as_array().unwrap().iter().any(|game| game["kind"] == mode), "{mode}");
    }
}

/// They were exported from the databases of versions 2 to 5, which have every mode.
#[test]
fn an_export_of_each_version_opens_whole() {
    // An import stores the ways of one game together, wherever the file has them.
    let mut lines = Vec::from_iter(include_str!("../../fixtures/version-3.txt").lines());
    let is_rated = |line: &&str| line.starts_with("\"rated24\"");
    let second_way = lines.remove(lines.iter().rposition(is_rated).unwrap());
    lines.insert(lines.iter().position(is_rated).unwrap() + 1, second_way);
    let version_3 = lines.join("\n") + "\n";
    for (name, file, facts) in [
        ("export-1", EXPORT_1, include_str!("../../fixtures/version-2.txt")),
        ("export-2", EXPORT_2, &version_3),
        ("export-3", EXPORT_3, include_str!("../../fixtures/version-4.txt")),
        ("export-4", EXPORT_4, include_str!("../../fixtures/version-5.txt")),
    ] {
        let mut rig = Rig::empty();
        rig.session.offer_import(Import::parse(file, &CATALOGUE, &GO_ON).unwrap()).unwrap();
        rig.session.import_into(&ImportTarget::New { name: "小美".into() }).unwrap();
        assert_whole(&mut rig, name, facts);
    }
}
