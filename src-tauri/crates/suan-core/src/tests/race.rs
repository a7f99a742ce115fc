use serde_json::{Value, json};

use super::{
    coached::hint,
    quick::{answer, cards, merge, pass, solution, values},
    rig::*,
};

fn race(ranks: [u8; 4]) -> Rig {
    let mut rig = Rig::playing("race24", json!({ "guests": ["Bo", ""], "to_win": 3 }));
    rig.rewrite_log(&[json!({ "deal": cards(ranks) })]);
    rig
}

fn slap(rig: &mut Rig, player: usize) -> Result<Value> {
    rig.try_act(json!({ "type": "slap", "player": player }))
}

#[test]
fn only_the_first_to_slap_may_answer() {
    let mut rig = race([1, 2, 3, 4]);
    assert_eq!(
        [rig.try_act(answer("1*2*3*4")), slap(&mut rig, 3)],
        [Err(Error::IllegalAction), Err(Error::IllegalAction)]
    );
    rig.act(hint());
    slap(&mut rig, 1).unwrap();
    assert_eq!(
        [slap(&mut rig, 0), rig.try_act(hint())],
        [Err(Error::IllegalAction), Err(Error::IllegalAction)]
    );
    assert_eq!(pass(&mut rig)["scores"], json!([0, 1, 0]));
}

#[test]
fn a_miss_lets_the_others_in_until_nobody_is_left() {
    let mut rig = race([1, 2, 3, 4]);
    slap(&mut rig, 0).unwrap();
    rig.act(merge(0, "+", 1));
    rig.wait(10_000);
    assert_eq!(values(&rig.game()), [1, 2, 3, 4]);
    assert_eq!(slap(&mut rig, 0), Err(Error::IllegalAction));
    assert_eq!(slap(&mut rig, 2).unwrap()["clock"]["used_ms"], 0);
    assert_eq!(rig.act(answer("1+"))["phase"]["type"], "answering", "a slip of typing is no miss");
    assert_eq!(rig.act(answer("1+2+3+4"))["debrief"], Value::Null);
    slap(&mut rig, 1).unwrap();
    let game = rig.press("claim_no_solution");
    assert_eq!(game["misses"], json!([[0, "too_slow"], [2, "wrong_answer"], [1, "wrong_claim"]]));
    assert_eq!([&game["phase"]["type"], &game["scores"]], [&json!("unsolved"), &json!([0, 0, 0])]);
}

#[test]
fn a_right_claim_scores_and_the_first_to_the_goal_wins() {
    let mut rig = race([1, 1, 1, 1]);
    for score in 1..=3 {
        let game = slap(&mut rig, 2).unwrap()["game"].take();
        let game = if solution(&game).is_some() { pass(&mut rig) } else { rig.press("claim_no_solution") };
        assert_eq!(game["scores"][2], score);
        assert_eq!(rig.try_act(json!({ "type": "deal" })).is_ok(), score < 3);
    }
}

#[test]
fn a_race_has_two_to_four_players_with_different_names() {
    let rig = Rig::new();
    let refusal = |guests: Value| rig.try_start("race24", json!({ "guests": guests })).err();
    assert_eq!(refusal(json!([])), Some(Error::BadSettings));
    assert_eq!(refusal(json!(["", "", "", ""])), Some(Error::BadSettings));
    assert_eq!(refusal(json!(["Bo", "bo"])), Some(Make24Error::SameNameTwice.into()));
    assert_eq!(refusal(json!(["", "小明", ""])), None);
}
