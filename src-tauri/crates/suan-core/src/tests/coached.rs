//! Hints, what follows a hand, and the ways to play with no clock.

use itertools::{Itertools, iproduct};
use make24::{Puzzle, Rules};
use serde_json::{Value, json};

use super::{
    practice::dealt,
    quick::{answer, cards, merge, pass, run, values},
    rig::*,
};

pub fn hint() -> Value {
    json!({ "type": "hand", "action": { "type": "hint" } })
}

fn advice(rig: &mut Rig) -> Value {
    rig.act(hint())["hand"]["advice"].take()
}

/// Finishes the open level with this many presses of Hint on its first hand.
fn finish_level(rig: &mut Rig, hints: usize) {
    for _ in 0..hints {
        advice(rig);
    }
    pass(rig);
    while rig.view()["over"] == false {
        rig.press("next");
        pass(rig);
    }
}

#[test]
fn a_hint_comes_in_three_stages_and_each_holds_back_the_next() {
    let mut rig = dealt([3, 3, 8, 8], json!({}));
    let shown = |advice: Value| ["idea", "first_move", "solution"].map(|part| !advice[part].is_null());
    assert_eq!(shown(advice(&mut rig)), [true, false, false]);
    assert_eq!(shown(advice(&mut rig)), [true, true, false]);
    assert_eq!(advice(&mut rig)["solution"]["formula"], "8/(3-8/3)");
    assert_eq!(rig.try_act(hint()), Err(Error::IllegalAction));
    assert_eq!(run().try_act(hint()), Err(Error::IllegalAction), "Quick 24 has only its bulbs");
}

#[test]
fn a_hint_skips_the_idea_that_the_lesson_has_given() {
    let mut rig = Rig::playing("level24", json!({ "level": 1 }));
    let game = rig.act(hint());
    assert_eq!([&game["techniques"], &game["stars"]], [&json!(["add_them_up"]), &json!(2)]);
    let shown = |advice: &Value| ["first_move", "solution"].map(|part| !advice[part].is_null());
    assert_eq!(shown(&game["hand"]["advice"]), [true, false]);
    assert_eq!(shown(&advice(&mut rig)), [true, true]);

    rig.start("retry24", json!({ "hands": [cards([5, 5, 7, 7])] }));
    let with_no_lesson = advice(&mut rig);
    assert_eq!((&with_no_lesson["idea"]["code"], shown(&with_no_lesson)), (&json!("sum"), [false, false]));
}

#[test]
fn hints_start_from_where_the_player_stands() {
    let mut rig = dealt([3, 3, 8, 8], json!({}));
    rig.act(merge(0, "+", 1));
    assert_eq!(advice(&mut rig)["code"], "dead_end");
    rig.act(json!({ "type": "hand", "action": { "type": "take_back" } }));
    assert_eq!(rig.act(merge(2, "/", 1))["hand"]["advice"], Value::Null);
    advice(&mut rig);
    let step = advice(&mut rig)["first_move"]["step"].take();
    assert_eq!(step, json!({ "left": "3", "operator": "-", "right": "8/3", "result": "1/3" }));
    assert_eq!(advice(&mut dealt([1, 1, 1, 1], json!({})))["code"], "no_solution");
}

#[test]
fn after_a_hand_the_players_own_idea_is_named_and_not_listed_again() {
    let debrief = dealt([1, 2, 3, 4], json!({})).act(answer("4*(3+2+1)"))["debrief"].take();
    assert_eq!(debrief["own"]["techniques"][0], "factor_pair");
    let distinct = Puzzle::new(vec![1, 2, 3, 4], Rules::default()).unwrap().solutions().len();
    assert_eq!(debrief["others"].as_array().unwrap().len(), distinct - 1);
}

#[test]
fn a_run_is_reviewed_and_its_misses_can_be_retried_outside_the_tables() {
    let mut rig = run();
    rig.wait(7_000);
    pass(&mut rig);
    let missed = values(&rig.press("next"));
    rig.press("give_up");
    let review = rig.review(1).unwrap();
    let hands = review["replay"].clone();
    assert_eq!([&hands[0]["used_ms"], &hands[1]["outcome"]], [&json!(7_000), &json!("missed")]);
    assert!(rig.verdicts()[0]["difficulty"]["seconds"].is_f64());
    let dealt =
        Vec::from_iter(hands[1]["frames"][0]["places"].as_array().unwrap().iter().map(|pile| &pile["card"]));
    assert_eq!(values(&rig.start("retry24", json!({ "hands": [dealt] }))["game"]), missed);
    pass(&mut rig);
    assert_eq!([&rig.view()["over"], &rig.view()["table"]], [&json!(true), &Value::Null]);
    for hands in [json!([]), json!([cards([1, 1, 1, 1])])] {
        assert_eq!(rig.try_start("retry24", json!({ "hands": hands })).err(), Some(Error::BadSettings));
    }
}

#[test]
fn levels_unlock_in_turn_and_keep_their_best_stars() {
    let mut rig = Rig::playing("level24", json!({}));
    assert_eq!(rig.try_start("level24", json!({ "level": 2 })).err(), Some(Error::LevelLocked));
    for (hints, stars) in [(2, 1), (1, 2), (0, 3), (1, 3)] {
        rig.start("level24", json!({ "level": 1 }));
        finish_level(&mut rig, hints);
        assert_eq!(rig.level("level24.1"), Some(stars));
    }
    rig.crash();
    assert_eq!(rig.try_start("level24", json!({ "level": 3 })).err(), Some(Error::LevelLocked));
    for level in 2..=make24::levels().len() {
        rig.start("level24", json!({ "level": level }));
        finish_level(&mut rig, 0);
    }
    assert_eq!(rig.try_start("level24", json!({ "level": 0 })).err(), Some(Error::BadSettings));
}

#[test]
fn find_them_all_knows_a_repeat_and_hints_only_at_new_ideas() {
    let mut rig = Rig::playing("find24", json!({}));
    rig.rewrite_log(&[json!({ "deal": { "cards": cards([1, 2, 3, 4]), "total": 3 } })]);
    rig.act(answer("1*2*3*4"));
    let game = rig.act(answer("4*3/1*2"));
    assert_eq!([&game["repeat"]["same_as"], &game["missed"]], [&json!(0), &json!([])]);
    assert_eq!(rig.press("reveal")["missed"].as_array().unwrap().len(), 2);

    for many in [false, true].repeat(10) {
        let total = rig.start("find24", json!({ "many": many }))["game"]["total"].as_u64().unwrap();
        assert!(total >= if many { 5 } else { 3 });
        for _ in 0..total {
            let [.., last] = [(); 3].map(|()| advice(&mut rig));
            rig.act(answer(last["solution"]["formula"].as_str().unwrap()));
        }
        assert_eq!(rig.view()["over"], true);
    }
}

#[test]
fn every_worksheet_on_offer_is_a_full_page_of_different_hands_with_right_answers() {
    let rig = Rig::new();
    for (stars, highest, whole) in iproduct!(1..=5, [10, 13], [false, true]) {
        let question = json!({ "cards": 4, "sums_only": false, "small_targets": false, "stars": stars, "highest": highest, "whole": whole });
        let exercises =
            rig.request(json!({ "ask_tool": { "tool": "worksheet24", "question": question } })).unwrap();
        let hands = exercises.as_array().unwrap().iter().map(|exercise| {
            let cards: Vec<make24::Card> = serde_json::from_value(exercise["cards"].clone()).unwrap();
            let cards = cards.iter().map(|card| card.value(false)).sorted().collect_vec();
            assert!(cards[3] <= highest);
            let hand =
                |whole| Puzzle::new(cards.clone(), Rules { whole, target: 24, sums_only: false }).unwrap();
            assert_eq!(hand(false).difficulty().unwrap().stars, stars);
            assert!(hand(whole).check(exercise["answers"][0].as_str().unwrap()).is_ok());
            cards
        });
        assert_eq!(hands.unique().count(), 12, "{stars} stars, cards to {highest}");
    }
}
