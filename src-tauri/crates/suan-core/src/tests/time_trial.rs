use serde_json::{Value, json};

use super::{
    rig::*,
    transfer::{import, new_profile},
    twenty48::{self, play, set_board, slide},
};

const TABLE: &str = "timed2048.3";
const LIMIT_MS: i64 = 180_000;

fn trial() -> Rig {
    Rig::playing("timed2048", json!({}))
}

fn score(view: &Value) -> i64 {
    view["game"]["score"].as_i64().unwrap()
}

#[test]
fn the_clock_starts_with_the_first_slide_and_its_end_puts_the_score_in_a_table_of_its_own() {
    let mut rig = trial();
    rig.wait(LIMIT_MS + 1_000);
    assert_eq!(rig.view()["clock"], Value::Null);
    let points = score(&play(&mut rig, 30));
    rig.wait(LIMIT_MS - 100);
    assert_eq!(rig.view()["over"], false);
    let last = rig.wait(100).pop().unwrap();
    assert_eq!((&last["view"]["over"], &last["view"]["game"]["was_stopped"]), (&json!(true), &json!(true)));
    assert_eq!(rig.try_act(slide("left")), Err(Error::IllegalAction));
    let tables = [TABLE, "timed2048.5", twenty48::TABLE].map(|table| rig.points_in(table));
    assert_eq!(tables, [vec![points], vec![], vec![]]);

    let id = rig.history(&["timed2048"], Period::All)[0].id;
    assert_eq!(rig.review(id).unwrap()["replay"]["positions"].as_array().unwrap().len(), 31);
    let mut there = Rig::empty();
    import(&mut there, &rig.export(), new_profile("Mei")).unwrap();
    assert_eq!(there.points_in(TABLE), [points]);
}

#[test]
fn a_slide_that_arrives_after_the_time_is_not_played() {
    let mut rig = trial();
    play(&mut rig, 5);
    rig.wait(LIMIT_MS - 100);
    rig.clock.advance(200);
    let view = play(&mut rig, 1);
    assert_eq!((&view["over"], &view["game"]["moves"]), (&json!(true), &json!(5)));
}

#[test]
fn a_pause_hides_the_board_and_the_time_left_outlasts_a_crash() {
    let mut rig = trial();
    let tiles = play(&mut rig, 10)["game"]["tiles"].take();
    rig.wait(20_000);
    let paused = rig.send(Command::Pause).unwrap();
    assert_eq!((&paused["game"]["tiles"], &paused["game"]["motions"]), (&as_json([0; 16]), &json!([])));
    assert_eq!(rig.try_act(slide("left")), Err(Error::Paused));
    rig.wait(LIMIT_MS);
    rig.crash();
    let back = rig.resume("timed2048");
    assert_eq!(back["clock"], json!({ "used_ms": 20_000, "limit_ms": LIMIT_MS, "paused": true }));
    assert_eq!(back["game"]["tiles"], as_json([0; 16]));
    assert_eq!(rig.send(Command::Resume).unwrap()["game"]["tiles"], tiles);
}

#[test]
fn help_ends_the_count_and_undoing_every_move_gives_no_time_back() {
    let mut rig = trial();
    let points = score(&play(&mut rig, 12));
    rig.wait(60_000);
    assert_eq!(rig.ask(json!({ "type": "hint" })), Err(Error::WouldHelp { mode: "timed2048" }));
    (0..12).for_each(|_| drop(rig.undo().unwrap()));
    assert!(score(&play(&mut rig, 40)) > points);
    assert_eq!(rig.view()["clock"]["used_ms"], 60_000);
    rig.wait(LIMIT_MS - 60_000);
    assert_eq!((rig.view()["over"].take(), rig.points_in(TABLE)), (json!(true), vec![points]));
}

#[test]
fn making_2048_brings_no_notice() {
    let mut rig = trial();
    set_board(&mut rig, "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let game = rig.act(slide("left"));
    assert_eq!((&game["tiles"][0], &game["asks_to_go_on"]), (&json!(2048), &json!(false)));
    assert_eq!(play(&mut rig, 1)["game"]["moves"], 1002);
}

#[test]
fn a_full_board_ends_it_early_and_only_the_times_on_offer_can_be_played() {
    let mut rig = Rig::playing("timed2048", json!({ "minutes": 5 }));
    assert_eq!(play(&mut rig, 1)["clock"]["limit_ms"], 300_000);
    assert_eq!(rig.try_act(json!({ "type": "stop" })), Err(Error::IllegalAction));
    let end = play(&mut rig, u64::MAX);
    assert_eq!((&end["clock"], rig.points_in("timed2048.5")), (&Value::Null, vec![score(&end)]));
    for minutes in [0, 4, u32::MAX] {
        assert_eq!(rig.try_start("timed2048", json!({ "minutes": minutes })), Err(Error::BadSettings));
    }
}
