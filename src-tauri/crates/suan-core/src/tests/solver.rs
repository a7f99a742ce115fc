use itertools::join;
use serde_json::{Value, json};

use super::{
    quick::{answer, merge, pass, run_with, values},
    rated::rated,
    rig::*,
};

fn ask(rig: &mut Rig, cards: &str, target: &str, accepted: bool) -> Result<Value> {
    let question = json!({ "type": "cards", "cards": cards, "target": target, "whole": false });
    let request = json!({ "ask_tool": { "tool": "solver24", "question": question } });
    if let (Err(Error::WouldHelp { mode }), true) = (rig.request(request.clone()), accepted) {
        rig.session.accept_help(mode)?;
    }
    rig.request(request)
}

fn act(rig: &mut Rig, question: Value) -> Value {
    rig.request(json!({ "ask_tool": { "tool": "solver24", "question": question } })).unwrap()
}

#[test]
fn the_solver_says_whether_there_is_a_solution_without_showing_one() {
    let mut rig = Rig::new();
    assert_eq!(ask(&mut rig, "a a a a", "24", false).unwrap()["difficulty"], Value::Null);
    let view = ask(&mut rig, "３，３、８ 8", " ２４", false).unwrap();
    assert_eq!([&view["difficulty"]["stars"], &view["solutions"]], [&json!(5), &json!([])]);
    assert_eq!(act(&mut rig, answer("8/(3-8/3)"))["hand"]["answer"], "8/(3-8/3)");
    let view = act(&mut rig, json!({ "type": "show_more" }));
    assert_eq!([&view["total"], &view["solutions"][0]["steps"][2]["result"]], [&json!(1), &json!("24")]);
}

#[test]
fn a_long_list_comes_a_page_at_a_time() {
    let mut rig = Rig::new();
    ask(&mut rig, "2 3 5 7 11 13", "24", false).unwrap();
    for shown in [100, 200] {
        assert_eq!(
            act(&mut rig, json!({ "type": "show_more" }))["solutions"].as_array().unwrap().len(),
            shown
        );
    }
}

#[test]
fn each_bad_question_has_its_own_refusal() {
    let mut rig = Rig::new();
    let mut refusal = |cards: &str, target: &str| ask(&mut rig, cards, target, false).unwrap_err();
    assert_eq!(refusal("", "24"), Make24Error::CardCount { count: 0 }.into());
    assert_eq!(refusal(&"1 ".repeat(8), "24"), Make24Error::CardCount { count: 8 }.into());
    for word in ["0", "-3", "1.5", "牌"] {
        assert_eq!(refusal(&format!("1 {word}"), "24"), Make24Error::NotACard { word: word.into() }.into());
    }
    assert_eq!(refusal(&"999999999 ".repeat(4), "24"), Make24Error::CardsTooLarge.into());
    for target in ["", "x", "-1", "99999999999999999999"] {
        assert_eq!(refusal("1 2", target), Make24Error::BadTarget { limit: 1_000_000_000 }.into());
    }
}

#[test]
fn asking_about_the_hand_of_a_live_run_is_help() {
    let mut rig = run_with([1, 2, 3, 4], json!({}));
    rig.act(merge(0, "+", 1));
    for (cards, target) in [("1 2 3 5", "24"), ("3 3 4", "10"), ("1 2 3 4", "25"), ("1 2 3 4 5", "24")] {
        assert!(ask(&mut rig, cards, target, false).is_ok(), "{cards} to {target} is another position");
    }
    for cards in ["4 3 2 A", "4 3 3"] {
        assert_eq!(ask(&mut rig, cards, "24", false), Err(Error::WouldHelp { mode: "quick24" }));
    }
    rig.resume("quick24");
    rig.send(Command::Resume).unwrap();
    rig.act(answer("1*2*3*4"));
    let cards = join(values(&rig.press("next")), " ");
    ask(&mut rig, &cards, "24", true).unwrap();
    assert!(ask(&mut rig, &cards, "24", false).is_ok(), "the player is told once");
    rig.resume("quick24");
    rig.send(Command::Resume).unwrap();
    for _ in 2..=13 {
        pass(&mut rig);
        rig.press("next");
    }
    assert_eq!((rig.points_in("quick24.standard"), rig.level("quick24.standard")), (vec![100], Some(1)));
}

#[test]
fn asking_about_a_rated_hand_uses_up_its_first_try() {
    let mut rig = rated();
    let cards = join(values(&rig.game()), " ");
    assert_eq!(ask(&mut rig, &cards, "24", false), Err(Error::WouldHelp { mode: "rated24" }));
    ask(&mut rig, &cards, "24", true).unwrap();
    assert_eq!(rig.resume("rated24")["game"]["first_try"], "helped");
}

#[test]
fn asking_about_a_levels_hand_leaves_one_star() {
    let mut rig = Rig::playing("level24", json!({}));
    let cards = join(values(&rig.game()), " ");
    assert_eq!(ask(&mut rig, &cards, "24", false), Err(Error::WouldHelp { mode: "level24" }));
    ask(&mut rig, &cards, "24", true).unwrap();
    assert_eq!(rig.resume("level24")["game"]["stars"], 1);
}
