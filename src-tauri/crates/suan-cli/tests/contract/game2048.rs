use serde_json::json;

use crate::{Run, assert_refused, feed};

fn slide(board: &str, direction: &str) -> Run {
    feed(&["2048", "slide", board, direction], b"")
}

#[test]
fn slide_reports_the_board_the_gain_and_whether_it_moved() {
    assert_eq!(
        slide("2 2 4/0 0 0/0 0 4", "left").lines,
        [json!({ "board": [[4, 4, 0], [0, 0, 0], [4, 0, 0]], "gained": 4, "moved": true })]
    );
    let stuck = slide("2 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/131072 0 0 0 0", "left");
    assert_eq!((stuck.code, &stuck.lines[0]["moved"]), (0, &json!(false)));
}

#[test]
fn bad_boards_and_directions_are_refused_with_the_cause() {
    assert_refused(slide("2 2/2 2", "up"), "3 to 5 rows");
    assert_refused(slide("2 2 3/0 0 0/0 0 0", "up"), "\"3\" is not a tile");
    assert_refused(slide("2 2 2/0 0 0/0 0 0", "north"), "left, right, up or down");
}
