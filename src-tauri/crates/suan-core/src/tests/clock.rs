use serde_json::{Value, json};

use super::{
    quick::{answer, pass, run, solution},
    rig::*,
};

#[test]
fn the_clock_tells_each_second_and_fails_the_hand_at_zero() {
    let mut rig = run();
    rig.press("touch");
    let events = rig.wait(90_000);
    assert_eq!(events.len(), 90);
    assert_eq!(events[88]["view"]["game"]["result"], Value::Null);
    let game = &events[89]["view"]["game"];
    assert_eq!([&game["tested"], &game["passed"]], [1, 0]);
    assert_eq!(game["result"]["how"], "timed_out");
    assert_eq!(game["result"]["solution"], solution(game).unwrap());
    rig.wait(8_000);
    assert_eq!([&rig.game()["level"], &rig.view()["clock"]["used_ms"]], [2, 0], "the next level follows");
}

#[test]
fn after_a_timeout_with_no_input_the_game_waits() {
    let mut rig = run();
    rig.wait(600_000);
    assert!(!rig.session.tick());
    assert_eq!([&rig.game()["tested"], &rig.game()["away"]], [&json!(1), &json!(true)]);
}

#[test]
fn rust_decides_whether_an_answer_came_in_time() {
    for (late_by, how) in [(-1, "passed"), (0, "timed_out")] {
        let mut rig = run();
        let right = solution(&rig.game()).unwrap();
        rig.wait(89_900);
        rig.clock.advance(100 + late_by);
        assert_eq!(rig.act(answer(&right))["result"]["how"], how);
    }
}

#[test]
fn a_pause_hides_the_cards_stops_the_clock_and_costs_the_bonus() {
    let mut rig = run();
    rig.wait(10_000);
    assert_eq!(rig.send(Command::Pause).unwrap()["game"]["hand"], Value::Null);
    assert_eq!(rig.try_act(json!({ "type": "hint" })), Err(Error::Paused));
    assert!(rig.wait(200_000).is_empty());
    assert_eq!(rig.send(Command::Resume).unwrap()["clock"]["used_ms"], 10_000);
    assert_eq!(pass(&mut rig)["score"], 100);
}

#[test]
fn a_crash_neither_costs_the_hand_nor_refills_the_clock() {
    let mut rig = run();
    let hand = rig.game()["hand"].take();
    rig.wait(30_900);
    rig.crash();
    rig.clock.advance(DAY_MS);
    assert_eq!(
        rig.resume("quick24")["clock"],
        json!({ "used_ms": 30_000, "limit_ms": 90_000, "paused": true })
    );
    assert_eq!(
        as_json(rig.player().home().unwrap())["modes"]["quick24"]["live"]["game"]["hand"],
        Value::Null
    );
    assert_eq!(rig.send(Command::Resume).unwrap()["game"]["hand"], hand);
    assert_eq!(pass(&mut rig)["score"], 100);
}

#[test]
fn suspending_the_computer_pauses_whichever_clock_shows_it() {
    for monotonic_clock_runs in [true, false] {
        let mut rig = run();
        rig.wait(5_000);
        if monotonic_clock_runs {
            rig.clock.advance(DAY_MS)
        } else {
            rig.clock.move_wall_clock(DAY_MS)
        }
        assert!(!rig.session.tick());
        let view = rig.events()[0]["view"].take();
        assert_eq!(view["clock"], json!({ "used_ms": 5_000, "limit_ms": 90_000, "paused": true }));
    }
}

#[test]
fn a_stall_under_load_is_not_mistaken_for_sleep() {
    let mut rig = run();
    rig.clock.advance(12_000);
    assert!(rig.session.tick());
    assert_eq!(rig.view()["clock"], json!({ "used_ms": 12_000, "limit_ms": 90_000, "paused": false }));
    rig.clock.move_wall_clock(5_000);
    assert!(!rig.session.tick(), "even a short sleep parts the two clocks");
}

#[test]
fn setting_the_date_back_gains_no_time() {
    let mut rig = run();
    rig.wait(5_000);
    rig.clock.move_wall_clock(-DAY_MS);
    rig.wait(5_000);
    assert_eq!(pass(&mut rig)["score"], 180);
}

#[test]
fn a_failed_write_of_the_clock_is_told_and_pauses() {
    let mut rig = run();
    rig.wait(3_000);
    rig.db().pragma_update(None, "query_only", true).unwrap();
    let events = rig.wait(200_000);
    assert_eq!(Vec::from_iter(events.iter().map(|event| &event["error"]["code"])), ["storage_read_only"]);
    rig.db().pragma_update(None, "query_only", false).unwrap();
    let view = rig.send(Command::Resume).unwrap();
    assert_eq!([&view["clock"]["used_ms"], &view["game"]["tested"]], [4_000, 0]);
}
