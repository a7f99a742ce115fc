use std::collections::BTreeSet;

use make24::{Puzzle, Rules};
use serde_json::{Value, json};

use super::rig::*;

pub fn run() -> Rig {
    let mut rig = Rig::playing("quick24", json!({}));
    assert!(!rig.session.tick(), "a first run waits for the player");
    rig.press("next");
    rig
}

pub fn values(game: &Value) -> Vec<u32> {
    let places = game["hand"]["places"].as_array().unwrap();
    places.iter().map(|pile| pile["value"].as_str().unwrap().parse().unwrap()).collect()
}

pub fn solution(game: &Value) -> Option<String> {
    let hand = &game["hand"];
    let rules =
        Rules { whole: hand["whole"] == true, target: hand["target"].as_i64().unwrap(), sums_only: false };
    Puzzle::new(values(game), rules).unwrap().solutions().first().map(ToString::to_string)
}

pub fn answer(text: &str) -> Value {
    json!({ "type": "hand", "action": { "type": "answer", "text": text } })
}

pub fn merge(left: usize, operator: &str, right: usize) -> Value {
    let merge = json!({ "left": left, "operator": operator, "right": right });
    json!({ "type": "hand", "action": { "type": "merge", "merge": merge } })
}

pub fn cards(ranks: [u8; 4]) -> Value {
    let suits = ["spades", "hearts", "clubs", "diamonds"];
    ranks.iter().zip(suits).map(|(rank, suit)| json!({ "rank": rank, "suit": suit })).collect()
}

pub fn pass(rig: &mut Rig) -> Value {
    let right = solution(&rig.game()).expect("a timed game deals only hands that can be solved");
    rig.act(answer(&right))
}

pub fn run_with(ranks: [u8; 4], settings: Value) -> Rig {
    let mut rig = Rig::playing("quick24", settings);
    rig.rewrite_log(&[json!({ "deal": [cards(ranks)] })]);
    rig.send(Command::Resume).unwrap();
    rig
}

#[test]
fn a_pass_earns_100_and_the_seconds_left() {
    let mut rig = run();
    rig.wait(20_000);
    let game = pass(&mut rig);
    assert_eq!([&game["score"], &game["tested"], &game["passed"]], [170, 1, 1]);
    assert_eq!(rig.view()["clock"], Value::Null, "the clock waits for the player to go on");
}

#[test]
fn cards_are_dealt_without_replacement_and_hands_with_no_solution_are_replaced_for_free() {
    let mut rig = run();
    let (mut seen, mut left, mut replaced, mut reshuffles) = (BTreeSet::new(), 52, 0, 0);
    for tested in 0..40 {
        let game = rig.game();
        let drawn = 4 * (1 + game["replaced"].as_i64().unwrap());
        assert_eq!(game["reshuffled"], drawn > left);
        if drawn > left {
            (seen, left, reshuffles) = (BTreeSet::new(), left + 52, reshuffles + 1);
        }
        left -= drawn;
        replaced += drawn / 4 - 1;
        assert_eq!([&game["cards_left"], &game["tested"]], [left, tested]);
        for pile in game["hand"]["places"].as_array().unwrap() {
            assert!(seen.insert(pile["card"].to_string()), "{pile} was dealt twice");
        }
        pass(&mut rig);
        rig.press("next");
    }
    assert!(replaced > 0 && reshuffles >= 3);
}

#[test]
fn each_kind_of_wrong_answer_is_named_and_costs_nothing() {
    let mut rig = run_with([3, 3, 8, 8], json!({}));
    let mut fault = |text: &str| rig.act(answer(text))["hand"]["fault"].take();
    assert_eq!(fault("8+(3")["code"], "syntax");
    assert_eq!(fault("8*3")["unused"], json!([3, 8]));
    assert_eq!(fault("8+8+3+3"), json!({ "code": "wrong_value", "value": "22", "target": 24 }));
    assert_eq!(fault("8-8+3-3")["value"], "0");
    assert_eq!(fault("8*8/(3-3)")["code"], "divide_by_zero");
    assert_eq!(fault(&"1+".repeat(100_000))["code"], "too_long");
    let game = rig.act(answer("８÷（３－８÷３）"));
    assert_eq!([&game["tested"], &game["passed"]], [1, 1]);
}

#[test]
fn cards_merge_into_exact_results_and_taking_back_is_no_help() {
    let mut rig = run_with([3, 3, 8, 8], json!({}));
    rig.act(merge(0, "+", 1));
    assert_eq!(values(&rig.act(json!({ "type": "hand", "action": { "type": "take_back" } }))), [3, 3, 8, 8]);
    assert_eq!(rig.act(merge(2, "/", 1))["hand"]["places"][1]["value"], "8/3");
    rig.act(merge(0, "-", 1));
    assert_eq!(rig.act(merge(3, "/", 1))["result"]["how"], "passed");
    assert_eq!(rig.view()["helped"], false);
}

#[test]
fn a_run_has_three_hints_one_a_hand_each_with_no_bonus() {
    let mut rig = run();
    for used in 1..=3 {
        let game = rig.press("hint");
        assert_eq!(game["hints_left"], 3 - used);
        assert_eq!(rig.try_act(json!({ "type": "hint" })), Err(Error::IllegalAction));
        assert_eq!(rig.act(answer(game["hint"].as_str().unwrap()))["score"], 100 * used);
        assert_eq!(rig.game()["can_hint"], false, "the clock is not running");
        rig.press("next");
    }
    assert_eq!(rig.try_act(json!({ "type": "hint" })), Err(Error::IllegalAction));
    assert_eq!(rig.view()["helped"], false, "bulbs are part of the rules");
}

#[test]
fn the_view_holds_no_solution_until_the_hand_is_over() {
    let mut rig = run();
    let right = solution(&rig.game()).unwrap();
    assert!(!rig.view().to_string().contains(&right));
    let game = rig.press("give_up");
    assert_eq!(game["result"]["solution"], right);
    assert_eq!([&game["tested"], &game["passed"], &game["score"]], [1, 0, 0]);
}

#[test]
fn thirteen_hands_are_ranked_and_later_ones_only_raise_the_level() {
    let mut rig = run();
    for hand in 1..=15 {
        pass(&mut rig);
        assert_eq!(rig.points_in("quick24.standard"), Vec::from_iter((hand >= 13).then_some(13 * 190)));
        rig.press("next");
    }
    assert_eq!(rig.level("quick24.standard"), Some(15));
    rig.start("quick24", json!({}));
    assert_eq!(rig.count("SELECT count(*) FROM matches WHERE state = 'finished'"), 1);
}

#[test]
fn the_gentle_rules_have_small_cards_whole_numbers_three_minutes_and_their_own_table() {
    let mut rig = Rig::playing("quick24", json!({ "gentle": true }));
    rig.press("next");
    for _ in 0..13 {
        assert!(values(&rig.game()).iter().all(|&value| value <= 10));
        pass(&mut rig);
        rig.press("next");
    }
    assert_eq!(rig.points_in("quick24.gentle"), [13 * 280]);
    assert!(rig.points_in("quick24.standard").is_empty());
    let refusal = run_with([1, 2, 3, 4], json!({ "gentle": true })).try_act(merge(0, "-", 1));
    assert_eq!(as_json(refusal.err())["code"], "bad_merge");
}
