//! Hints in steps, defences, the rated series and the practice of one idea.

use inarow::{Board, Idea, Shape};
use serde_json::{Value, json};

use super::{
    inarow::{place, reply},
    inarow_coach::puzzle_at,
    rig::*,
};

/// Black wins in three with a four-three at h8.
const FOUR_THREE: &str = "e8 d8 f8 a1 g8 a15 h9 o1 h10 o15";
/// White faces an open three, and can make a four on the bottom row.
const OPEN_THREE: &str = "h8 a1 i8 b1 o15 c1 j8";

fn board(moves: &str) -> Board {
    Board::from_move_list(Shape::FIVE_IN_A_ROW, moves).unwrap()
}

fn cell(name: &str) -> usize {
    Shape::FIVE_IN_A_ROW.index(board(name).moves()[0]).unwrap()
}

fn first_hint(rig: &mut Rig) -> Value {
    rig.press("hint");
    reply(rig);
    rig.game()
}

fn tries(rig: &mut Rig, idea: Idea) -> (i64, i64) {
    rig.session.leave_match().unwrap();
    rig.collect_findings();
    let count =
        |more| rig.count(&format!("SELECT count(*) FROM measures WHERE topic = 'idea.{}' {more}", idea.id()));
    (count("AND value = 1"), count(""))
}

#[test]
fn a_hint_gives_the_idea_then_the_stones_then_the_move_for_one_star() {
    let mut rig = puzzle_at(FOUR_THREE, 3);
    let parts = |game: Value| {
        let hint = &game["hint"];
        json!([
            hint["idea"],
            hint["cells"].as_array().unwrap().len(),
            hint["best"],
            hint["win"],
            game["stars"]
        ])
    };
    assert_eq!(parts(first_hint(&mut rig)), json!(["four_three", 0, null, null, 2]));
    assert_eq!(rig.try_act(json!({ "type": "show_win" })), Err(Error::IllegalAction));
    assert_eq!(parts(rig.press("hint")), json!(["four_three", 5, null, null, 2]));
    assert_eq!(parts(rig.press("hint")), json!(["four_three", 5, cell("h8"), null, 2]));
    let game = rig.press("show_win");
    assert_eq!(game["hint"]["win"]["line"].as_array().unwrap().len(), 5);
    assert_eq!([&game["stars"], &game["points"]], [1, 400], "as for three hints");
}

#[test]
fn a_hint_from_an_older_log_gains_its_reason_at_no_more_cost() {
    let mut rig = puzzle_at(FOUR_THREE, 3);
    let plan = json!({ "plan": { "moves": board(FOUR_THREE).moves(), "wins_in": 3 } });
    rig.rewrite_log(&[plan, json!("ask_for_hint"), json!({ "hint": board("h8").moves()[0] })]);
    assert_eq!(rig.game()["points"], 800);
    reply(&mut rig);
    let game = rig.game();
    assert_eq!(
        json!([game["hint"]["idea"], game["hint"]["best"], game["points"]]),
        json!(["four_three", cell("h8"), 800])
    );
}

#[test]
fn a_wrong_try_shows_the_other_sides_win_and_counts_against_the_idea() {
    let mut rig = puzzle_at("f8 f3 g8 g3 h8 h3", 2);
    place(&mut rig, 1).unwrap();
    reply(&mut rig);
    let refutation = rig.game()["refutation"].take();
    assert_eq!([&refutation["side"], &refutation["idea"]], ["second", "open_four"]);
    assert_eq!(rig.press("retry")["refutation"], Value::Null);
    rig.start("puzzlerow", json!({ "level": 2 }));
    assert_eq!(tries(&mut rig, Idea::OpenFour), (0, 1));
}

fn defence() -> Rig {
    let mut rig = Rig::playing("ratedrow", json!({}));
    let exercise =
        json!({ "moves": board(OPEN_THREE).moves(), "idea": "open_three", "goal": { "type": "defend" } });
    rig.rewrite_log(&[json!({ "deal": { "exercise": exercise, "place": 0, "rating": 1200.0 } })]);
    rig
}

/// Acts on a series' puzzle, and has the computer answer.
fn act(rig: &mut Rig, action: Value) -> Value {
    rig.act(json!({ "type": "puzzle", "action": action }));
    if rig.view()["computer_to_move"] == true {
        reply(rig);
    }
    rig.game()
}

fn play(rig: &mut Rig, cell: usize) -> Value {
    act(rig, json!({ "type": "place", "number": (cell + 1).to_string() }))
}

fn rating(game: &Value) -> i64 {
    game["ratings"].as_array().unwrap().last().unwrap().as_i64().unwrap()
}

#[test]
fn every_defence_that_holds_raises_the_rating_even_after_a_four() {
    for moves in ["g8", "k8", "d1 g8"] {
        let mut rig = defence();
        assert_eq!(rig.game()["idea"], Value::Null, "it would give the answer away");
        let game = moves.split(' ').map(|name| play(&mut rig, cell(name))).last().unwrap();
        assert_eq!([&game["first_try"], &game["idea"]], ["solved", "open_three"], "{moves}");
        assert!(rating(&game) > 1300);
        assert_eq!(tries(&mut rig, Idea::OpenThree), (1, 1));
        assert_eq!(rig.count("SELECT count(*) FROM measures WHERE topic = 'ratingrow' AND value > 1300"), 1);
    }
}

#[test]
fn only_the_first_try_is_rated_and_no_puzzle_is_skipped_for_free() {
    let miss = json!({ "type": "place", "number": "1" });
    for (action, first_try) in [(miss, "missed"), (json!({ "type": "hint" }), "helped")] {
        let mut rig = defence();
        assert_eq!(rig.try_act(json!({ "type": "next" })), Err(Error::IllegalAction));
        let game = act(&mut rig, action);
        assert!(game["first_try"] == first_try && rating(&game) < 1100);
        if first_try == "missed" {
            act(&mut rig, json!({ "type": "retry" }));
        }
        assert_eq!(rating(&play(&mut rig, cell("g8"))), rating(&game));
        rig.crash();
        assert_eq!(rating(&rig.start("ratedrow", json!({}))["game"]), rating(&game));
        assert_eq!(rig.press("next")["dealt"], 2);
    }
}

#[test]
fn asking_the_coach_elsewhere_about_a_rated_puzzle_is_help() {
    let rig = defence();
    let from =
        json!({ "size": { "width": 15, "height": 15, "line": 5, "exact": false }, "moves": OPEN_THREE });
    assert_eq!(
        rig.try_start("studyrow", json!({ "from": from })),
        Err(Error::WouldHelp { mode: "ratedrow" })
    );
}

#[test]
fn the_practice_of_an_idea_is_five_puzzles_that_its_hints_solve() {
    let mut rig = Rig::new();
    assert_eq!(rig.try_start("idearow", json!({ "idea": "fork" })), Err(Error::BadSettings));
    for idea in [Idea::FourThree, Idea::CounterFour] {
        rig.start("idearow", json!({ "idea": idea }));
        while rig.view()["over"] == false {
            if rig.game()["puzzle"]["phase"] == "solved" {
                rig.press("next");
            }
            let hints = [(); 3].map(|()| act(&mut rig, json!({ "type": "hint" })));
            let game = play(&mut rig, hints[2]["puzzle"]["hint"]["best"].as_u64().unwrap() as usize);
            assert!(game["puzzle"]["phase"] == "to_move" || game["puzzle"]["phase"] == "solved", "{game}");
        }
        assert_eq!(tries(&mut rig, idea), (0, 5));
    }
}

#[test]
fn a_game_counts_each_idea_that_was_found_or_missed() {
    let mut rig = Rig::new();
    let mut play = |opponent: Option<&str>, numbers: &[u8]| {
        rig.start("row", json!({ "opponent": opponent }));
        let entry = |(turn, number): (usize, &u8)| {
            let who = if turn % 2 == 1 && opponent.is_some() { "computer" } else { "person" };
            json!({ who: { "x": (number - 1) % 3, "y": (number - 1) / 3 } })
        };
        rig.rewrite_log(&Vec::from_iter(numbers.iter().enumerate().map(entry)));
        rig.start("row", json!({}));
        tries(&mut rig, Idea::Block)
    };
    // The player blocks the top row in one game, and leaves it open in the next.
    assert_eq!(play(Some("easy"), &[5, 1, 9, 3, 2, 8]), (1, 1));
    assert_eq!(play(Some("easy"), &[5, 1, 9, 3, 4]), (1, 2));
    assert_eq!(
        play(None, &[5, 1, 9, 3, 2, 8]),
        (1, 2),
        "hints are free against a friend, so it shows nothing"
    );
}
