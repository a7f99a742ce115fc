use std::fs;

use serde_json::json;

use super::{
    quick::{pass, run_with},
    rig::*,
    twenty48::{TABLE, game, play},
};

#[test]
fn no_one_date_erases_a_deleted_profile() {
    for (deleted_on, wrong) in [(100, 160), (100, 0), (0, 20_000)] {
        let mut rig = game();
        play(&mut rig, u64::MAX);
        rig.clock.advance(deleted_on * DAY_MS);
        rig.session.delete_profile("").unwrap();
        for _ in 0..40 {
            for day in [wrong, deleted_on] {
                rig.clock.move_wall_clock(day * DAY_MS - rig.now());
                assert!(rig.session.core.lobby().unwrap().profiles[0].days_left >= Some(29));
            }
        }
        rig.session.restore_profile("Mei", "").unwrap();
        assert_eq!(rig.points_in(TABLE).len(), 1);
    }
}

#[test]
fn an_erased_profile_is_gone_from_the_bytes_of_the_database_and_its_copies() {
    let mut rig = Rig::new();
    rig.session.register("Zebedee", "").unwrap();
    rig.start("race24", json!({ "guests": ["Zebedee's friend"] }));
    rig.back_up().unwrap();
    rig.session.delete_profile("").unwrap();
    let has_trace = |rig: &Rig| {
        let folders = [rig.folder.path().to_owned(), rig.folder.path().join("backups")];
        let files = folders.into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
        // Not the index of the write-ahead log, which holds no rows, and which Windows locks.
        let paths =
            files.map(|file| file.unwrap().path()).filter(|path| !path.to_string_lossy().ends_with("-shm"));
        paths
            .filter_map(|path| fs::read(path).ok())
            .filter(|bytes| bytes.windows(6).any(|word| word == b"ebedee"))
            .count()
    };
    assert_eq!(has_trace(&rig), 2);
    for _ in 0..31 {
        assert_eq!(rig.session.core.lobby().unwrap().profiles.len(), 2);
        rig.clock.advance(DAY_MS);
    }
    assert_eq!((rig.session.core.lobby().unwrap().profiles.len(), has_trace(&rig)), (1, 0));
}

#[test]
fn a_mistake_made_under_a_wrong_date_is_due_now_and_then_spaced_as_any_other() {
    let mut rig = run_with([8, 3, 8, 3], json!({}));
    rig.clock.move_wall_clock(60 * DAY_MS);
    rig.send(Command::Resume).unwrap();
    rig.press("give_up");
    rig.collect_findings();
    rig.clock.move_wall_clock(-60 * DAY_MS);
    let mut days_due = Vec::new();
    for day in 0..20 {
        if let Some(mistake) = rig.session.next_mistake().unwrap() {
            rig.start(&mistake.mode, as_json(&mistake.settings));
            pass(&mut rig);
            rig.collect_findings();
            days_due.push(day);
        }
        rig.clock.advance(DAY_MS);
    }
    assert_eq!(days_due, [0, 2, 13]);
}

#[test]
fn a_game_with_a_wrong_date_does_not_stay_the_latest() {
    let mut rig = Rig::new();
    let mut finish = |mode, days_ahead: i64| {
        rig.clock.advance(1_000);
        rig.clock.move_wall_clock(days_ahead * DAY_MS);
        rig.start(mode, json!({}));
        let score = play(&mut rig, u64::MAX)["game"]["score"].as_f64().unwrap();
        rig.clock.move_wall_clock(-days_ahead * DAY_MS);
        score
    };
    let scores = [finish("2048", 0), finish("2048", 60), finish("2048", 0)];
    rig.clock.move_wall_clock(60 * DAY_MS);
    rig.start("level2048", json!({}));
    rig.clock.move_wall_clock(-60 * DAY_MS);
    rig.collect_findings();
    let chart = rig.chart("score2048.4x4");
    assert!(chart.points.iter().map(|&(_, score)| score).eq(scores));
    let modes = rig.player().home().unwrap().modes;
    assert!(modes["level2048"].played_at < modes["2048"].played_at);
}
