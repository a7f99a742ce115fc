//! Playing on from stones that no moves from an empty board lead to.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};

use super::{
    inarow::{place, reply},
    rig::*,
};

fn from(side: u32, line: u32, moves: &str) -> Value {
    json!({ "size": { "width": side, "height": side, "line": line, "exact": false }, "moves": moves })
}

#[test]
fn a_study_goes_on_from_set_up_stones_through_a_crash_and_into_its_review() {
    let mut rig = Rig::playing("studyrow", json!({ "from": from(15, 5, "a15 / f8 g8 h8 / white") }));
    let game = rig.game();
    let set_up = json!({ "first": [0], "second": [110, 111, 112], "to_move": "second" });
    assert_eq!([&game["set_up"], &game["person"], &game["moves"]], [&set_up, &json!("second"), &json!([])]);
    place(&mut rig, 114).unwrap();
    reply(&mut rig);
    rig.crash();
    let view = rig.resume("studyrow");
    let open_end = if view["game"]["moves"][1] == 114 { 110 } else { 115 };
    assert_eq!(place(&mut rig, open_end).unwrap()["game"]["winner"], "second");

    let review = rig.review(view["id"].as_i64().unwrap()).unwrap();
    assert_eq!(review["replay"]["board"]["set_up"], set_up);
    let chances = rig.verdicts()["chances"].take();
    assert_eq!([&chances[0], &chances[3]], [0.0, 0.0], "Black was lost from the start");
}

#[test]
fn the_record_of_any_board_starts_a_study_of_that_board_which_can_be_played_out() {
    let (mut rig, mut chance, mut played) = (Rig::new(), StdRng::seed_from_u64(1), 0);
    for (side, line) in [(3, 3), (4, 4), (4, 3)].into_iter().cycle().take(45) {
        let name = |cell| format!("{}{}", char::from(b'a' + (cell % side) as u8), cell / side + 1);
        let mut names = Vec::from_iter((0..side * side).map(name));
        names.shuffle(&mut chance);
        let [black, white] = [(); 2].map(|()| chance.random_range(0..=side as usize));
        let to_move = if chance.random() { "black" } else { "white" };
        let text =
            format!("{} / {} / {to_move}", names[..black].join(" "), names[black..][..white].join(" "));
        // Some of them hold a line already.
        let mut view = match rig.try_start("studyrow", json!({ "from": from(side, line, &text) })) {
            Err(Error::IllegalAction) => continue,
            started => started.unwrap(),
        };
        let again = rig.start("studyrow", json!({ "from": view["game"]["record"] }));
        assert_eq!(again["game"], view["game"], "{text}");
        while view["over"] == false {
            if view["computer_to_move"] == true {
                reply(&mut rig);
            } else {
                let best = rig.ask(json!({ "type": "hint" })).unwrap()["best"].as_u64().unwrap();
                place(&mut rig, best + 1).unwrap();
            }
            view = rig.view();
        }
        played += 1;
    }
    assert!(played > 30);
}

#[test]
fn a_drill_can_be_set_up_too() {
    let settings = json!({ "from": from(3, 3, "a1 / a3 b3 / black"), "played": 4, "wins": false });
    let mut rig = Rig::playing("drillrow", settings);
    rig.press("reveal");
    reply(&mut rig);
    let game = rig.game();
    assert_eq!([&game["best"], &game["board"]["set_up"]["second"]], [&json!(2), &json!([0, 1])]);
}
