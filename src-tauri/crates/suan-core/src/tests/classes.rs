//! Classes and sets, their reports, and their way to another computer.

use std::fs;

use calamine::{Data, Reader};
use serde_json::{Value, json};

use super::rig::*;
use super::school::*;
use super::transfer::{holder, new_profile};

/// Ann solves all, Bo only the first, Cy stops halfway, and Di is absent.
fn taught() -> (Rig, i64) {
    let rig = Rig::new();
    let run = rig.room(rig.class(&["Ann", "=Bo", "Cy", "Di"]), rig.three_hands(), false);
    for (name, rights) in
        [("Ann", &[true, true, true][..]), ("=Bo", &[true, false, false]), ("Cy", &[true, false])]
    {
        rig.join(name).play(rights);
    }
    rig.session.close_room().unwrap();
    (rig, run)
}

fn cards(preview: &Value) -> Vec<Vec<u64>> {
    let ranks = |item: &Value| {
        each(&item["sheet"]["cards"], "rank")
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it.as_u64().unwrap())
            .collect()
    };
    let mut hands: Vec<Vec<u64>> = preview["items"].as_array().unwrap().iter().map(ranks).collect();
    hands.iter_mut().for_each(|hand| hand.sort());
    hands
}

#[test]
fn the_report_has_the_absent_the_unfinished_the_hand_to_go_over_and_each_pupils_work() {
    let (rig, run) = taught();
    let report = rig.report(run);
    assert_eq!(
        each(&report["pupils"], "attendance"),
        json!(["finished", "finished", "unfinished", "absent"])
    );
    assert_eq!(each(&report["pupils"], "solved"), json!([3, 1, 1, 0]));
    assert_eq!((&report["to_go_over"], &report["weakest_idea"]), (&json!([1, 2]), &json!("fractions")));
    let work = |pupil, item| as_json(rig.player().pupil_work(&run, &pupil, &item).unwrap());
    assert_eq!(
        (each(&work(2, 1), "typed"), each(&work(1, 1), "is_right"), work(4, 0)),
        (json!(["1+1"]), json!([true]), Value::Null)
    );
    assert_eq!(as_json(rig.player().class_page(&1).unwrap())["pupils"][1]["ideas"][0][1]["solved"], 0);
}

#[test]
fn a_class_is_its_teachers_alone_and_goes_with_her() {
    let (rig, run) = taught();
    rig.session.register("Tom", "").unwrap();
    let (tom, session) = (rig.player(), &rig.session);
    let refusals = [
        tom.class_page(&1).err(),
        tom.rename_class(&1, "Mine").err(),
        tom.add_pupils(&1, &["Eve".into()]).err(),
        tom.pupil_work(&run, &1, &0).err(),
        session.run_view(&run).err(),
        session.open_room(&run).err(),
        session.begin_run(&1, &1, &false).err(),
        session.delete_run(&run).err(),
        session.delete_pupil(&1, &1).err(),
        session.delete_class(&1).err(),
    ];
    assert!(refusals.iter().all(|refusal| *refusal == Some(Error::Stale)), "{refusals:?}");
    rig.session.play_as_guest().unwrap();
    assert_eq!(rig.player().create_class("3C", &[]), Err(Error::NeedsProfile));
    crate::store::profiles::purge(&rig.db(), 1).unwrap();
    assert_eq!(rig.count("SELECT (SELECT count(*) FROM answers) + (SELECT count(*) FROM pupils) + (SELECT count(*) FROM sets)"), 0);
}

#[test]
fn a_roster_pasted_again_adds_only_the_new_names() {
    let rig = Rig::new();
    let (id, names) = (rig.class(&["Ann", " ", "Bo"]), |names: &[&str]| {
        Vec::from_iter(names.iter().map(ToString::to_string))
    });
    assert_eq!(rig.player().add_pupils(&id, &names(&["ANN", "Cy"])).unwrap(), ["ANN"]);
    assert_eq!(
        rig.player().add_pupils(&id, &names(&["Di", "di"])),
        Err(Error::PupilTwice { name: "di".into() })
    );
    assert_eq!(rig.session.rename_pupil(&id, &1, "bo"), Err(Error::PupilTwice { name: "bo".into() }));
    let crowd = Vec::from_iter((0..998).map(|number| format!("P{number}")));
    assert_eq!(rig.player().add_pupils(&id, &crowd), Err(Error::TooManyPupils { limit: 1_000 }));
    assert_eq!(
        each(&as_json(rig.player().class_page(&id).unwrap())["pupils"], "name"),
        json!(["Ann", "Bo", "Cy"])
    );
}

#[test]
fn a_set_of_24_has_the_ideas_and_the_rules_that_were_asked_for() {
    let rig = Rig::new();
    let deal = |recipe| rig.try_deal("make24", recipe);
    let preview = deal(json!({ "hands": 6, "ideas": ["factor_pair", "make_one"] })).unwrap();
    for item in preview["items"].as_array().unwrap() {
        assert!(item["sheet"]["solutions"][0]["techniques"].as_array().unwrap().contains(&item["idea"]));
    }
    assert_eq!(
        each(&preview["items"], "idea").as_array().unwrap().iter().filter(|it| *it == "make_one").count(),
        3
    );
    let junior = deal(json!({ "cards": 3, "sums_only": true })).unwrap();
    assert!(cards(&junior).iter().all(|hand| hand.len() == 3 && hand[2] <= 10));
    assert!(
        each(&junior["items"], "sheet")
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["sums_only"] == true && it["target"].as_u64() <= Some(20))
    );
    assert_eq!(
        deal(json!({ "ideas": ["fractions"] })).err(),
        Some(Make24Error::TooFewHands { count: 0 }.into())
    );
}

#[test]
fn hands_are_read_as_she_types_them_and_a_bad_one_names_its_line() {
    let rig = Rig::new();
    let deal = |typed: &str| rig.try_deal("make24", json!({ "typed": typed }));
    let preview = deal("1. 3388\r\n\r\n２，３，４ ＝ １０\nA K Q 1").unwrap();
    assert_eq!(cards(&preview), [vec![3, 3, 8, 8], vec![2, 3, 4], vec![1, 1, 12, 13]]);
    assert_eq!(each(&each(&preview["items"], "sheet"), "target"), json!([24, 10, 24]));
    for (typed, refusal) in [
        ("1 2 3 4\n\n1 1 1 1", Make24Error::TypedUnsolvable { line: 3 }),
        ("3 3 8 14", Make24Error::TypedNotACard { line: 1, word: "14".into() }),
        ("1 2 3 4 5", Make24Error::TypedCardCount { line: 1, count: 5 }),
        (&"4 6\n".repeat(31), Make24Error::TooManyHands { limit: 30 }),
    ] {
        assert_eq!(deal(typed).err(), Some(refusal.into()));
    }
}

#[test]
fn classes_go_with_an_export_and_two_computers_results_join() {
    let (mut here, run) = taught();
    let (mut there, file) = (Rig::empty(), here.export());
    let bring_in = |rig: &mut Rig, file: &str, target| {
        rig.session.offer_import(Import::parse(file.as_bytes(), &CATALOGUE, &GO_ON).unwrap()).unwrap();
        rig.session.import_into(&target).unwrap();
    };
    bring_in(&mut there, &file, new_profile("Mei"));
    assert_eq!((there.export(), there.report(run)), (file.clone(), here.report(run)));
    there.session.open_room(&run).unwrap();
    there.join("Di").play(&[true]);
    for _ in 0..2 {
        bring_in(&mut here, &there.export(), holder(""));
        assert_eq!(each(&here.report(run)["pupils"], "solved"), json!([3, 1, 1, 1]));
    }
    for (sound, bad) in
        [("\"item\":2", "\"item\":3"), ("\"rank\":8", "\"rank\":99"), ("\"name\":\"Cy\"", "\"name\":\"\"")]
    {
        let refusal = Import::parse(file.replacen(sound, bad, 1).as_bytes(), &CATALOGUE, &GO_ON).err();
        assert_eq!(refusal, Some(Error::FileBadClass), "{bad}");
    }
}

#[test]
fn whichever_page_is_noise_the_report_comes_back_whole_from_the_rest_and_the_backup() {
    let (mut rig, run) = taught();
    rig.back_up().unwrap();
    let before = rig.report(run);
    rig.restart_after(|| {});
    let sound = fs::read(rig.folder.path().join("suan.sqlite3")).unwrap();
    for page in 1..sound.len() / 4096 {
        rig.restart_with(|bytes| bytes.clone_from(&sound));
        rig.restart_with_noise_in(page);
        rig.session.log_in("Mei", "").unwrap();
        assert_eq!(rig.report(run), before, "page {page}");
    }
}

#[test]
fn names_stay_text_in_the_spreadsheet() {
    let rig = Rig::new();
    let (path, rows) =
        (rig.outside.path().join("report.xlsx"), json!([["Pupil", "Solved"], ["=1+1", 3], ["007", null]]));
    rig.player()
        .save_tables(&[serde_json::from_value(json!({ "name": "成绩", "rows": rows })).unwrap()], &path)
        .unwrap();
    let sheet = calamine::open_workbook_auto(path).unwrap().worksheet_range("成绩").unwrap();
    let text = |text: &str| Data::String(text.into());
    assert_eq!(
        Vec::from_iter(sheet.rows().skip(1)),
        [[text("=1+1"), Data::Float(3.0)], [text("007"), Data::Empty]]
    );
}
