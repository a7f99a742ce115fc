use serde_json::json;

use crate::{Run, assert_refused, run};

fn best(moves: &str) -> Run {
    run(format!("row best --size 3x3 --win 3 {moves}").trim())
}

#[test]
fn best_gives_the_move_and_the_value_for_the_side_to_move() {
    assert_eq!(best("").lines[0]["value"], "draw");
    assert_eq!(best("0,0 0,1 1,0 1,1").lines, [json!({ "best": "2,0", "value": "win" })]);
    assert_eq!(best("0,0 0,1 1,0 1,1 2,0").lines, [json!({ "best": null, "value": "loss" })]);
}

#[test]
fn an_illegal_game_names_its_first_bad_move() {
    assert_refused(best("0,0 0,0"), "move 2 (0,0) cannot be played: that cell is taken");
    assert_refused(best("3,0"), "off the board");
    assert_refused(best("a1"), "\"a1\" is not a move");
    assert_refused(run("row best --size 3x3 --win 4"), "fit on the board");
}
