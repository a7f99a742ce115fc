//! Analyses as things that are kept: stored, listed, carried to another computer, and repaired.

use std::fs;

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{
    rig::*,
    transfer::{holder, new_profile},
};
use crate::play::Document;

/// A short game with one variation, and a comment on its first move.
fn document(game: &str, comment: &str) -> Box<dyn Document> {
    let play = |x: u8, y: u8| json!({ "play": { "x": x, "y": y } });
    let (start, main, variation) = match game {
        "inarow" => (json!({}), json!([play(7, 7), play(8, 8), play(7, 8)]), play(8, 7)),
        _ => {
            let cells = "2 2 0 0 0 0 0 0 0".split(' ').collect_vec();
            (json!({ "four_in": 10, "cells": cells, "score": 0 }), json!(["L4", "D0"]), json!("R0+"))
        }
    };
    let lines = json!([{ "from": 0, "steps": main }, { "from": 1, "steps": [variation] }]);
    let text = json!({ "start": start, "lines": lines, "comments": { "1": comment } }).to_string();
    let entry = CATALOGUE.games_among(Some(game)).next().unwrap().analysis.as_ref().unwrap();
    (entry.load)(&text).unwrap()
}

fn blunder(board: &str) -> MatchSetup {
    let settings = json!({ "board": board, "four_in": 10, "played": "down" });
    MatchSetup { mode: "drill2048".into(), settings: ModeSettings::seal(settings) }
}

const BOARDS: [&str; 2] = ["2 4 8/4 8 16/0 0 2", "2 4 8/4 8 32/0 0 2"];

impl Rig {
    fn analyse(&self, game: &str, name: &str, comment: &str) -> i64 {
        self.clock.advance(1_000);
        self.player().create_analysis(name, document(game, comment).as_ref()).unwrap()
    }

    fn comment(&self, id: i64, comment: &str) {
        self.clock.advance(1_000);
        let mode = self.player().read_analysis(id).unwrap().document.mode();
        let game = CATALOGUE.game_of(mode).unwrap().id;
        self.player().save_analysis(id, document(game, comment).as_ref()).unwrap();
    }

    fn analysis_ids(&self) -> Vec<i64> {
        let profile = self.player().id;
        crate::store::analyses::ids(&self.db(), profile).unwrap()
    }

    fn comment_in(&self, id: i64) -> Option<String> {
        let stored: Value =
            serde_json::from_str(&self.player().read_analysis(id).ok()?.document.stored()).ok()?;
        stored["comments"]["1"].as_str().map(String::from)
    }

    /// Of every analysis that can be read, sorted.
    fn comments(&self) -> Vec<String> {
        self.analysis_ids().into_iter().filter_map(|id| self.comment_in(id)).sorted().collect()
    }

    fn listed_analyses(&self, game: Option<&str>, page: u32) -> Value {
        self.request(json!({ "past_analyses": { "game": game, "period": "all", "page": page } })).unwrap()
    }

    /// Answers with the analyses added, already here and differing.
    fn bring_in(&mut self, file: &str) -> [usize; 3] {
        let import = Import::parse(file.as_bytes(), &CATALOGUE, &GO_ON).unwrap();
        let is_known = self.session.offer_import(import).unwrap().holder.is_some();
        let done = self.session.import_into(&if is_known { holder("") } else { new_profile("Mei") });
        let counts = done.unwrap().merged.analyses;
        [counts.added, counts.already_here, counts.differing]
    }
}

#[test]
fn an_analysis_outlasts_a_crash_and_only_its_owner_can_reach_it() {
    let mut rig = Rig::empty();
    rig.session.play_as_guest().unwrap();
    let id = rig.analyse("inarow", "Club night", "first");
    rig.comment(id, "<b>second</b>");
    assert_eq!(rig.session.core.lobby().unwrap().guest_analyses, 1);
    rig.session.register_guest("Mei", "").unwrap();

    rig.session.register("Bo", "").unwrap();
    let bo = rig.player();
    let refusals = [
        bo.read_analysis(id).err(),
        bo.save_analysis(id, document("inarow", "mine").as_ref()).err(),
        bo.rename_analysis(id, "Mine").err(),
        bo.practise_from_analysis(id, &[]).err(),
        bo.delete_analysis(&id).err(),
    ];
    assert!(refusals.iter().all(|refusal| *refusal == Some(Error::NoSuchAnalysis)), "{refusals:?}");
    assert_eq!(rig.listed_analyses(None, 0)["analyses"], json!([]));

    rig.crash();
    assert_eq!(rig.player().read_analysis(id).unwrap().name, "Club night");
    assert_eq!(rig.comments(), ["<b>second</b>"]);
    let profile = rig.player().id;
    crate::store::profiles::purge(&rig.db(), profile).unwrap();
    assert_eq!(rig.count("SELECT count(*) FROM analyses"), 0);
}

#[test]
fn a_name_is_one_trimmed_line_of_up_to_100_characters() {
    let rig = Rig::new();
    let id = rig.analyse("inarow", &"棋".repeat(150), "a");
    let (player, longest) = (rig.player(), "棋".repeat(100));
    assert_eq!(player.read_analysis(id).unwrap().name, longest);
    assert_eq!(player.rename_analysis(id, &format!("{longest}!")), Err(Error::NameTooLong { limit: 100 }));
    for (typed, kept) in [("\u{3000}Mei \r\n v\0 \u{202e}Bo ", "Mei v Bo"), ("  ", "")] {
        player.rename_analysis(id, typed).unwrap();
        assert_eq!(player.read_analysis(id).unwrap().name, kept);
    }
}

#[test]
fn history_lists_the_latest_changed_first_a_page_at_a_time() {
    let rig = Rig::new();
    let tiles = rig.analyse("twenty48", "Tiles", "a");
    let ids = (0..31).map(|_| rig.analyse("inarow", "", "a")).collect_vec();
    rig.comment(ids[0], "b");
    // Saving what is there already changes nothing.
    rig.comment(ids[1], "a");
    let listed = |game, page| {
        let list = rig.listed_analyses(game, page);
        let ids = list["analyses"].as_array().unwrap().iter().map(|row| row["id"].as_i64().unwrap());
        (ids.collect_vec(), list["has_more"] == true)
    };
    let (first, has_more) = listed(None, 0);
    assert_eq!((&first[..2], first.len(), has_more), (&[ids[0], ids[30]][..], 30, true));
    assert_eq!(listed(None, 1), (vec![ids[1], tiles], false));
    assert_eq!(listed(Some("make24"), 0), (vec![], false));
    let summary = json!({ "width": 3, "height": 3, "moves": 2, "variations": 1, "comments": 1 });
    assert_eq!(rig.listed_analyses(Some("twenty48"), 0)["analyses"][0]["summary"], summary);
    rig.request(json!({ "delete_analysis": { "id": tiles } })).unwrap();
    assert_eq!(listed(Some("twenty48"), 0), (vec![], false));
}

#[test]
fn its_drills_replace_its_earlier_ones_travel_with_it_and_go_when_it_does() {
    let mut rig = Rig::new();
    let [id, other] = [(); 2].map(|()| rig.analyse("twenty48", "", "a"));
    let (player, [first, second]) = (rig.player(), BOARDS.map(blunder));
    player.practise_from_analysis(id, &[first.clone(), second.clone()]).unwrap();
    assert_eq!(player.mistakes_due().unwrap().len(), 2);
    player.practise_from_analysis(id, std::slice::from_ref(&second)).unwrap();
    let no_drill = MatchSetup { mode: "2048".into(), settings: ModeSettings::seal(json!({})) };
    assert_eq!(player.practise_from_analysis(id, &[first, no_drill]), Err(Error::BadSettings));
    let due = player.mistakes_due().unwrap();
    assert_eq!(due.len(), 1);
    assert_eq!(as_json(&due[0].settings)["board"], BOARDS[1]);

    let mut there = Rig::empty();
    there.clock.advance(rig.now());
    there.bring_in(&rig.export());
    assert_eq!(there.player().mistakes_due().unwrap(), due);
    rig.restart_with_noise_in(rig.first_page_of("attempts"));
    assert!(rig.salvage().is_none());
    rig.session.log_in("Mei", "").unwrap();
    let player = rig.player();
    assert_eq!(player.mistakes_due().unwrap(), due);

    player.practise_from_analysis(other, &[second]).unwrap();
    player.delete_analysis(&id).unwrap();
    assert_eq!(player.mistakes_due().unwrap(), due, "the other analysis has it too");
    player.delete_analysis(&other).unwrap();
    assert_eq!(player.mistakes_due().unwrap(), []);
}

#[test]
fn an_export_reads_back_equal_and_importing_it_again_doubles_nothing() {
    let (mut here, mut there) = (Rig::new(), Rig::empty());
    here.analyse("inarow", "小美 \"v\" Bo", "line one\nline two");
    let id = here.analyse("twenty48", "", "a");
    here.player().practise_from_analysis(id, &BOARDS.map(blunder)).unwrap();
    let file = here.export();
    assert_eq!(there.bring_in(&file), [2, 0, 0]);
    there.session.rename("Mei Li").unwrap();
    let indented = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&file).unwrap()).unwrap();
    assert_eq!(there.bring_in(&indented.replace('\n', "\r\n")), [0, 2, 0], "it is known by its analyses");
    assert_eq!(there.export(), file.replacen("Mei", "Mei Li", 1));
}

#[test]
fn a_file_with_one_bad_analysis_is_refused_with_its_number() {
    let mut rig = Rig::new();
    rig.analyse("inarow", "", "a");
    let id = rig.analyse("twenty48", "", "a");
    rig.player().practise_from_analysis(id, &[blunder(BOARDS[0])]).unwrap();
    let file = rig.export();
    for (sound, bad, number) in [
        (r#""x":8,"y":8"#, r#""x":7,"y":7"#, 1),
        (r#""from":1"#, r#""from":9"#, 1),
        (r#""origin":""#, r#""origin":"x"#, 1),
        (r#""created_at":"#, r#""created_at":999999999999"#, 1),
        (r#""twenty48""#, r#""make24""#, 2),
        (r#""drill2048""#, r#""study2048""#, 2),
        (r#""played":"down""#, r#""played":"up""#, 2),
    ] {
        let refusal = Import::parse(file.replacen(sound, bad, 1).as_bytes(), &CATALOGUE, &GO_ON).err();
        assert_eq!(refusal, Some(Error::FileBadAnalysis { number }), "{bad}");
    }
}

#[test]
fn a_newer_copy_replaces_its_ancestor_and_two_that_differ_are_both_kept_whatever_the_clocks_say() {
    let (mut home, mut school) = (Rig::new(), Rig::empty());
    home.clock.advance(DAY_MS);
    let id = home.analyse("inarow", "", "begun");
    let begun = home.export();
    school.bring_in(&begun);
    school.comment(1, "at school");
    assert_eq!(home.bring_in(&school.export()), [1, 0, 0]);
    assert_eq!(home.bring_in(&begun), [0, 1, 0]);
    assert_eq!(home.comments(), ["at school"]);

    home.comment(id, "home's way");
    school.comment(1, "school's way");
    assert_eq!(home.bring_in(&school.export()), [1, 0, 1]);
    assert_eq!(school.bring_in(&home.export()), [1, 1, 1]);
    school.comment(2, "home's way, further");
    assert_eq!(home.bring_in(&school.export()), [1, 1, 0]);
    assert_eq!([home.comments(), school.comments()], [["home's way, further", "school's way"]; 2]);
}

#[test]
fn however_computers_edit_and_exchange_they_end_with_every_comment_that_nobody_wrote_over() {
    for seed in 0..20 {
        let (mut chance, mut rigs) = (StdRng::seed_from_u64(seed), [Rig::new(), Rig::empty(), Rig::empty()]);
        rigs[0].analyse("inarow", "", "begun");
        let (mut files, mut standing) = (vec![rigs[0].export()], vec!["begun".to_owned()]);
        rigs.iter_mut().for_each(|rig| _ = rig.bring_in(&files[0]));
        for turn in 0..25 {
            let rig = &mut rigs[chance.random_range(0..3)];
            match chance.random_range(0..7) {
                0 => rig.crash(),
                1..3 => files.push(rig.export()),
                3..5 => _ = rig.bring_in(files.choose(&mut chance).unwrap()),
                _ => {
                    let id = *rig.analysis_ids().choose(&mut chance).unwrap();
                    standing.retain(|comment| Some(comment) != rig.comment_in(id).as_ref());
                    standing.push(format!("turn {turn}"));
                    rig.comment(id, standing.last().unwrap());
                }
            }
        }
        standing.sort();
        let files = rigs.each_mut().map(Rig::export);
        for rig in &mut rigs {
            files.iter().for_each(|file| _ = rig.bring_in(file));
            assert_eq!(rig.comments(), standing, "seed {seed}");
        }
    }
}

#[test]
fn a_damaged_analysis_spoils_nothing_else_and_a_file_mends_it() {
    let mut rig = Rig::new();
    let [broken, _] = ["a", "b"].map(|comment| rig.analyse("inarow", "", comment));
    let file = rig.export();
    rig.sql(&format!("UPDATE analyses SET document = '{{', summary = '' WHERE id = {broken}"));
    rig.sql("UPDATE analyses SET edits = '', drills = ''");
    assert_eq!(rig.player().read_analysis(broken).err(), Some(Error::AnalysisDamaged));
    assert_eq!(rig.listed_analyses(None, 0)["analyses"].as_array().unwrap().len(), 2);
    let exported = rig.player().export(&rig.outside.path().join("part.json")).unwrap();
    assert_eq!((exported.analyses, exported.analyses_left_out), (1, 1));
    assert_eq!(rig.bring_in(&file), [1, 1, 0]);
    assert_eq!((rig.comments(), rig.analysis_ids().len()), (vec!["a".into(), "b".into()], 2));
}

#[test]
fn a_missing_database_gets_its_analyses_back_from_the_backup() {
    let mut rig = Rig::new();
    rig.analyse("inarow", "", "before");
    rig.back_up().unwrap();
    let file = rig.folder.path().join("suan.sqlite3");
    rig.restart_after(|| fs::remove_file(file).unwrap());
    assert!(rig.session.core.lobby().unwrap().backup.is_some());
    rig.session.register("Mei", "").unwrap();
    rig.analyse("twenty48", "", "since");
    assert!(rig.session.core.lobby().unwrap().backup.is_some());
    rig.session.core.restore_backup().unwrap();
    rig.session.log_in("Mei", "").unwrap();
    assert_eq!(rig.comments(), ["before", "since"]);
}

#[test]
fn whichever_page_is_noise_every_analysis_is_either_saved_or_named() {
    let mut rig = Rig::new();
    // Some are long enough to need pages of their own.
    let text = |name: &str, number: usize| format!("{name}:{}", "算".repeat(number % 3 * 1_500));
    let names = (0..12).map(|number| format!("old {number}")).collect_vec();
    let ids = names.iter().enumerate().map(|(number, name)| rig.analyse("inarow", name, &text(name, number)));
    let ids = ids.collect_vec();
    rig.back_up().unwrap();
    rig.comment(ids[2], &text("old 2", 1));
    rig.player().delete_analysis(&ids[11]).unwrap();
    rig.analyse("twenty48", "new", &text("new", 2));
    let before = rig.comments();
    rig.restart_after(|| {});
    let (sound, mut losses) = (fs::read(rig.folder.path().join("suan.sqlite3")).unwrap(), Vec::new());
    // The first page says where everything is, so without it the backup is all there is to go by.
    for page in 1..sound.len() / 4096 {
        rig.restart_with(|bytes| bytes.clone_from(&sound));
        rig.restart_with_noise_in(page);
        let salvage = rig.salvage();
        rig.session.log_in("Mei", "").unwrap();
        let after = rig.comments();
        let missing = before.iter().filter(|comment| !after.contains(comment));
        let missing = missing.map(|comment| comment.split(':').next().unwrap()).sorted().collect_vec();
        let Some(Salvage { lost_analyses: lost, may_lack_analyses, .. }) = salvage else {
            // Noise at the end of a long text passes SQLite's check, and is reported when that one is opened.
            assert!(missing.len() <= 1 && rig.analysis_ids().len() == before.len(), "page {page}");
            continue;
        };
        assert_eq!(lost.iter().map(|it| &it.name).sorted().collect_vec(), missing, "page {page}");
        // Without the list of analyses, one that only the backup has may have been lost, not deleted.
        let is_back = after.iter().any(|comment| comment.starts_with("old 11"));
        assert_eq!(is_back, may_lack_analyses, "page {page}");
        losses.extend(lost.into_iter().map(|it| (it.name, it.is_partly_saved)));
    }
    let losses = losses.into_iter().sorted().dedup().collect_vec();
    assert_eq!(losses, [("new".into(), false), ("old 2".into(), true)]);
}
