use serde_json::{Value, json};

use super::{
    coached::hint,
    quick::{answer, pass, values},
    rig::*,
};

pub fn rated() -> Rig {
    let mut rig = Rig::playing("rated24", json!({}));
    rig.press("next");
    rig
}

fn ratings(game: &Value) -> Vec<i64> {
    game["ratings"].as_array().unwrap().iter().filter_map(Value::as_i64).collect()
}

#[test]
fn a_slip_of_typing_is_no_try_and_a_solution_raises_the_rating() {
    let mut rig = rated();
    rig.act(answer("1+2+"));
    rig.act(answer("99"));
    let game = pass(&mut rig);
    assert_eq!(game["first_try"], "solved");
    assert!(matches!(ratings(&game)[..], [1200, 1300..1600]));
}

#[test]
fn only_the_first_try_counts() {
    type Try = fn(&mut Rig);
    let tries: [(&str, Try); 3] = [
        ("missed", |rig| {
            let below_zero = format!("-{}", itertools::join(values(&rig.game()), "-"));
            rig.act(answer(&below_zero));
        }),
        ("helped", |rig| drop(rig.act(hint()))),
        ("timed_out", |rig| drop(rig.wait(120_000))),
    ];
    for (outcome, fail) in tries {
        let mut rig = rated();
        fail(&mut rig);
        let game = pass(&mut rig);
        assert_eq!(game["first_try"], outcome);
        assert!(matches!(ratings(&game)[..], [1200, 800..1100]));
    }
}

#[test]
fn a_hard_hand_cannot_be_skipped_and_a_rating_cannot_be_reset() {
    let mut rig = rated();
    let lowered = ratings(&rig.press("reveal"));
    let hand = rig.press("next")["hand"].take();
    assert_eq!(rig.try_act(json!({ "type": "next" })), Err(Error::IllegalAction));
    rig.crash();
    assert_eq!(rig.start("rated24", json!({}))["game"]["hand"], Value::Null);
    let game = rig.send(Command::Resume).unwrap()["game"].take();
    assert_eq!((&game["hand"], ratings(&game)), (&hand, lowered));
}

#[test]
fn a_hand_solved_after_a_pause_gains_nothing() {
    let mut rig = rated();
    rig.send(Command::Pause).unwrap();
    rig.send(Command::Resume).unwrap();
    let game = pass(&mut rig);
    assert_eq!((&game["first_try"], ratings(&game)), (&json!("solved_after_pause"), vec![1200, 1200]));
}
