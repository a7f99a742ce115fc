use serde_json::{Value, json};

use super::{
    quick::{answer, cards, solution, values},
    rig::*,
};

pub fn dealt(ranks: [u8; 4], settings: Value) -> Rig {
    let mut rig = Rig::playing("practice24", settings);
    rig.rewrite_log(&[json!({ "deal": cards(ranks) })]);
    rig
}

#[test]
fn cards_are_hidden_until_dealt_and_some_hands_have_no_solution() {
    let mut rig = Rig::playing("practice24", json!({}));
    assert_eq!([&rig.game()["hand"], &rig.view()["clock"]], [&Value::Null; 2]);
    let unsolvable = (0..60).filter(|_| solution(&rig.press("deal")).is_none()).count();
    assert!((1..30).contains(&unsolvable));
}

#[test]
fn a_claim_of_no_solution_is_judged_and_a_wrong_one_gives_nothing_away() {
    let game = dealt([1, 1, 1, 1], json!({})).press("claim_no_solution");
    assert_eq!([&game["phase"], &game["debrief"]["others"]], [&json!("claimed_rightly"), &json!([])]);
    let mut rig = dealt([3, 3, 8, 8], json!({}));
    let game = rig.press("claim_no_solution");
    assert_eq!([&game["phase"], &game["debrief"]], [&json!("claimed_wrongly"), &Value::Null]);
    assert_eq!(rig.act(answer("8/(3-8/3)"))["phase"], "solved");
}

#[test]
fn the_options_change_the_ace_and_forbid_fractions() {
    let mut rig = dealt([1, 2, 3, 5], json!({ "ace_high": true }));
    assert_eq!(values(&rig.game()), [14, 2, 3, 5]);
    assert_eq!(rig.act(answer("A+2+3+5"))["phase"], "solved");
    assert_eq!(dealt([3, 3, 8, 8], json!({ "whole": true })).press("reveal")["debrief"]["others"], json!([]));
}

#[test]
fn custom_practice_sets_the_range_the_count_and_the_target() {
    let mut rig = Rig::playing("practice24", json!({ "lowest": 5, "highest": 6, "cards": 5, "target": 36 }));
    for _ in 0..10 {
        let game = rig.press("deal");
        assert_eq!(values(&game).iter().filter(|value| (5..=6).contains(*value)).count(), 5);
        assert_eq!(game["hand"]["target"], 36);
    }
    for bad in [json!({ "lowest": 9, "highest": 3 }), json!({ "highest": 2000 }), json!({ "lowest": 0 })] {
        assert_eq!(rig.try_start("practice24", bad).err(), Some(Make24Error::BadCardRange.into()));
    }
    let refusal = rig.try_start("practice24", json!({ "target": 0 })).err();
    assert_eq!(refusal, Some(Make24Error::BadTarget { limit: 999 }.into()));
}

#[test]
fn a_beginner_is_dealt_only_hands_that_plus_and_minus_can_solve() {
    for settings in [json!({ "cards": 2, "target": 10 }), json!({ "cards": 3, "small_targets": true })] {
        let mut settings = settings;
        settings["sums_only"] = json!(true);
        let mut rig = Rig::playing("practice24", settings.clone());
        for _ in 0..20 {
            let hand = rig.press("deal")["hand"].take();
            assert_eq!(hand["places"].as_array().unwrap().len(), settings["cards"]);
            assert!((1..=20).contains(&hand["target"].as_i64().unwrap()));
            let times = rig.try_act(super::quick::merge(0, "*", 1));
            assert_eq!(times, Err(Make24Error::BadMerge { fault: make24::Fault::NotASum }.into()));
            let ways = rig.press("reveal")["debrief"]["others"].take();
            let ways = ways.as_array().unwrap();
            assert!(
                !ways.is_empty()
                    && ways.iter().all(|way| !way["formula"].as_str().unwrap().contains(['*', '/']))
            );
        }
    }
    let too_far = json!({ "cards": 2, "sums_only": true, "highest": 10 });
    assert_eq!(Rig::new().try_start("practice24", too_far), Err(Make24Error::NoSuchHand.into()));
}

#[test]
fn a_worksheet_for_beginners_is_full_and_its_answers_are_right() {
    for (cards, sums_only) in [(2, true), (2, false), (3, true), (3, false), (4, true)] {
        let order = json!({ "cards": cards, "highest": 10, "sums_only": sums_only, "small_targets": false, "stars": 1, "whole": false });
        let page =
            Rig::new().request(json!({ "ask_tool": { "tool": "worksheet24", "question": order } })).unwrap();
        assert_eq!(page.as_array().unwrap().len(), 12);
        for exercise in page.as_array().unwrap() {
            let ranks = exercise["cards"]
                .as_array()
                .unwrap()
                .iter()
                .map(|card| card["rank"].as_u64().unwrap() as u32);
            let rules =
                make24::Rules { target: exercise["target"].as_i64().unwrap(), whole: true, sums_only };
            let puzzle = make24::Puzzle::new(ranks.collect(), rules).unwrap();
            assert_eq!((puzzle.cards().len(), rules.target <= 20), (cards, cards < 4));
            assert!(puzzle.check(exercise["answers"][0].as_str().unwrap()).is_ok(), "{exercise}");
        }
    }
}
