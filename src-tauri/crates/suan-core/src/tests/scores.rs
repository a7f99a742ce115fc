use serde_json::{Value, json};

use super::{
    rig::*,
    twenty48::{TABLE, set_board, slide},
};

/// Finishes a game of 2048 with 22,048 points and `extra` more, a power of two.
fn finish(rig: &mut Rig, extra: u32) -> Value {
    rig.start("2048", json!({}));
    set_board(rig, &format!("1024 1024 0 0/{half} {half} 0 0/0 0 0 0/0 0 0 0", half = extra / 2));
    rig.act(slide("left"));
    rig.clock.advance(1000);
    rig.try_act(json!({ "type": "stop" })).unwrap()["placing"].take()
}

fn rows(rig: &Rig) -> Vec<(u32, String, bool)> {
    let rows = rig.player().high_scores(TABLE, &Period::All).unwrap().rows;
    rows.into_iter().map(|row| (row.rank, row.name, row.is_own_best)).collect()
}

#[test]
fn a_table_ranks_every_profile_and_marks_the_viewers_best() {
    let mut rig = Rig::new();
    assert_eq!(finish(&mut rig, 16), json!({ "points": 22_064, "rank": 1, "is_own_best": true }));
    rig.session.register("小明", "").unwrap();
    assert_eq!(finish(&mut rig, 16), json!({ "points": 22_064, "rank": 2, "is_own_best": true }));
    assert_eq!(finish(&mut rig, 8), json!({ "points": 22_056, "rank": 3, "is_own_best": false }));
    assert_eq!(rows(&rig), [(1, "Mei".into(), false), (2, "小明".into(), true), (3, "小明".into(), false)]);
}

#[test]
fn the_viewers_best_is_shown_however_low_it_ranks() {
    let mut rig = Rig::new();
    for _ in 0..25 {
        finish(&mut rig, 64);
    }
    rig.session.register("Bo", "").unwrap();
    finish(&mut rig, 4);
    assert_eq!(rows(&rig)[19..], [(20, "Mei".into(), false), (26, "Bo".into(), true)]);
}

#[test]
fn a_guest_who_registers_keeps_the_score() {
    let mut rig = Rig::new();
    rig.session.play_as_guest().unwrap();
    finish(&mut rig, 4);
    rig.session.log_in("Mei", "").unwrap();
    assert_eq!(rows(&rig), []);
    rig.session.play_as_guest().unwrap();
    rig.session.register("Bo", "").unwrap();
    assert_eq!(rows(&rig), [(1, "Bo".into(), true)]);
    rig.session.play_as_guest().unwrap();
    assert_eq!(rig.level("2048.4x4"), None, "the next guest starts afresh");
}

#[test]
fn a_malformed_row_is_reported_and_the_rest_opens() {
    let mut rig = Rig::new();
    finish(&mut rig, 4);
    rig.session.register("Bo", "").unwrap();
    finish(&mut rig, 8);
    rig.sql("UPDATE profiles SET name = CAST(x'ff' AS TEXT) WHERE name = 'Bo'");
    rig.crash();
    let (lobby, scores) =
        (rig.session.core.lobby().unwrap(), rig.player().high_scores(TABLE, &Period::All).unwrap());
    assert_eq!((lobby.profiles.len(), lobby.unreadable), (1, 1));
    assert_eq!((scores.rows.len(), scores.unreadable), (1, 1));
}
