//! Larger boards, the levels of five in a row, and the coach.

use std::sync::atomic::AtomicBool;

use inarow::{Board, Shape, forced_win, puzzles};
use serde_json::{Value, json};

use super::{
    inarow::{place, reply},
    rig::*,
};

/// The first side has an open four on row 8, from e8 to h8.
const OPEN_FOUR: &str = "e8 a1 f8 a3 g8 a5 h8 a7";
const I8: usize = 7 * 15 + 8;

fn five_at(rig: &mut Rig, settings: Value, moves: &str) {
    rig.start("fiverow", settings);
    let board = Board::from_move_list(Shape::new(15, 15, 5, true).unwrap(), moves).unwrap();
    let steps = board.moves().iter().zip(["person", "computer"].iter().cycle());
    rig.rewrite_log(&Vec::from_iter(steps.map(|(point, who)| json!({ *who: point }))));
}

fn ask(rig: &mut Rig, question: &str) -> Result<Value> {
    rig.ask(json!({ "type": question }))
}

fn record(moves: &str) -> Value {
    json!({ "size": { "width": 15, "height": 15, "line": 5, "exact": false }, "moves": moves })
}

fn review(rig: &mut Rig, moves: &str) -> Result<Value> {
    rig.paste("studyrow", moves)?;
    rig.request(json!({ "review_analysis": {} }))
}

#[test]
fn six_in_a_row_wins_in_freestyle_and_not_under_exactly_five() {
    let mut rig = Rig::new();
    for exact in [false, true] {
        five_at(&mut rig, json!({ "exact": exact }), &format!("j8 o1 {OPEN_FOUR}"));
        assert_eq!(place(&mut rig, I8 + 1).unwrap()["over"], !exact);
    }
}

#[test]
fn beating_a_level_with_no_help_opens_the_next() {
    let mut rig = Rig::new();
    let open = |rig: &mut Rig, level: u8| rig.try_start("fiverow", json!({ "strength": level })).err();
    five_at(&mut rig, json!({}), OPEN_FOUR);
    assert_eq!(ask(&mut rig, "hint"), Err(Error::WouldHelp { mode: "fiverow" }));
    rig.session.accept_help("fiverow").unwrap();
    let hint = ask(&mut rig, "hint").unwrap();
    assert_eq!(hint["theme"], "finish_four");
    assert_eq!(place(&mut rig, hint["best"].as_u64().unwrap() + 1).unwrap()["over"], true);
    assert_eq!(open(&mut rig, 2), Some(Error::LevelLocked));

    five_at(&mut rig, json!({}), OPEN_FOUR);
    place(&mut rig, I8 + 1).unwrap();
    assert_eq!(
        [2, 3, 7, 8].map(|level| open(&mut rig, level)),
        [None, Some(Error::LevelLocked), Some(Error::LevelLocked), Some(Error::BadSettings)]
    );
    assert_eq!(rig.player().tallies("row.five.free.1", &Period::All).unwrap().rows[0].wins, 1);
}

#[test]
fn resigning_is_a_loss_even_while_the_computer_thinks() {
    let mut rig = Rig::playing("fiverow", json!({}));
    place(&mut rig, I8).unwrap();
    let thought = rig.session.begin(Purpose::ComputerMove, OpenMatch::computer_move).unwrap().run();
    assert_eq!(rig.press("resign")["winner"], "second");
    assert_eq!(rig.session.play(thought).err(), Some(Error::Cancelled));
    assert_eq!(rig.player().tallies("row.five.free.1", &Period::All).unwrap().rows[0].losses, 1);
}

#[test]
fn any_board_from_3_to_20_plays_and_only_the_presets_are_ranked() {
    let mut rig = Rig::new();
    let mut start = |width: u32, height: u32, line: u32| {
        let size = json!({ "width": width, "height": height, "line": line, "exact": false });
        rig.try_start("boardrow", json!({ "size": size, "opponent": "perfect", "squares": "second" }))?;
        reply(&mut rig);
        Ok::<_, Error>(rig.view()["table"].take())
    };
    assert_eq!(
        [start(4, 4, 4), start(6, 5, 4)],
        [Ok(json!("row.4x4.perfect")), Ok(json!("row.6x5.perfect"))]
    );
    assert_eq!([start(3, 20, 4), start(20, 20, 6)], [Ok(Value::Null), Ok(Value::Null)]);
    for (width, height, line) in [(2, 3, 3), (21, 21, 5), (259, 3, 3), (4, 4, 5), (4, 4, 2)] {
        assert_eq!(start(width, height, line), Err(InarowError::BadBoardSize.into()));
    }
}

#[test]
fn the_overlay_gives_threats_and_on_a_solved_board_each_cells_result() {
    let mut rig = Rig::playing("row", json!({ "opponent": null }));
    for number in [1, 5, 2] {
        place(&mut rig, number).unwrap();
    }
    let overlay = ask(&mut rig, "overlay").unwrap();
    assert_eq!(overlay["threats"][0]["cells"], json!([2]));
    assert_eq!(overlay["values"], json!([null, null, "draw", "loss", null, "loss", "loss", "loss", "loss"]));
}

#[test]
fn a_pasted_game_names_its_first_bad_move_and_is_help_if_it_holds_a_live_position() {
    let mut rig = Rig::new();
    let refusal = as_json(review(&mut rig, "1. H8 i9 2. h8 z1").err());
    assert_eq!([&refusal["bad"]["number"], &refusal["bad"]["cause"]], [&json!(3), &json!("taken")]);
    assert_eq!(as_json(review(&mut rig, " ").err())["bad"]["cause"], "no_moves");

    five_at(&mut rig, json!({}), "e8 a1 f8 a3");
    let reordered = "f8 a3 e8 a1";
    let would_help = Some(Error::WouldHelp { mode: "fiverow" });
    assert_eq!(review(&mut rig, &format!("{reordered} h1")).err(), would_help);
    assert_eq!(rig.try_start("studyrow", json!({ "from": record(reordered) })).err(), would_help);
    assert!(review(&mut rig, "j8 o3 k8 o1").is_ok(), "its mirror image is another position");
}

#[test]
fn a_review_finds_a_missed_win_that_can_then_be_played_unranked() {
    let mut rig = Rig::new();
    // The second is still won after the miss.
    for game in ["e8 d8 f8 a3 g8 a5 h8 a7 o15 i8", &format!("{OPEN_FOUR} o15")] {
        review(&mut rig, game).unwrap();
        let moments = as_json(rig.session.judge_review().unwrap())["moments"].take();
        let moments = Vec::from_iter(
            moments
                .as_array()
                .unwrap()
                .iter()
                .map(|moment| (moment["index"].as_u64().unwrap(), moment["is_proven"] == true)),
        );
        assert!(moments.contains(&(8, true)), "{game}");
        assert!(moments.iter().all(|&(index, is_proven)| is_proven || index >= 6), "{game}");
    }
    rig.start("studyrow", json!({ "from": record(OPEN_FOUR) }));
    assert_eq!(place(&mut rig, I8 + 1).unwrap()["over"], true);
    assert_eq!((rig.count("SELECT count(*) FROM scores"), rig.count("SELECT count(*) FROM levels")), (0, 0));
}

pub fn puzzle_at(moves: &str, wins_in: u8) -> Rig {
    let mut rig = Rig::playing("puzzlerow", json!({}));
    let board = Board::from_move_list(Shape::new(15, 15, 5, false).unwrap(), moves).unwrap();
    rig.rewrite_log(&[json!({ "plan": { "moves": board.moves(), "wins_in": wins_in } })]);
    rig
}

fn phase_after(rig: &mut Rig, cell: usize) -> Value {
    place(rig, cell + 1).unwrap();
    reply(rig);
    rig.game()["phase"].take()
}

#[test]
fn a_puzzle_accepts_every_move_that_still_wins_and_a_miss_can_be_taken_back() {
    let open_three = "f8 a1 g8 a3 h8 a5";
    for either_end in [I8, I8 - 4] {
        assert_eq!(phase_after(&mut puzzle_at(open_three, 2), either_end), "to_move");
    }
    assert_eq!(phase_after(&mut puzzle_at(OPEN_FOUR, 1), 14), "to_move", "slower, but it cannot be stopped");

    // With White's stones far away, a wasted move may still win some day. Beside its open three, it cannot.
    for (position, phase, stars) in [(open_three, "doubted", 3), ("f8 f3 g8 g3 h8 h3", "escaped", 2)] {
        let mut rig = puzzle_at(position, 2);
        let start = rig.game()["moves"].take();
        assert_eq!(phase_after(&mut rig, 14), phase);
        let game = rig.press("retry");
        assert_eq!([&game["moves"], &game["stars"]], [&start, &json!(stars)]);
    }
}

#[test]
fn a_puzzle_of_each_length_is_won_in_time() {
    let mut rig = Rig::new();
    for wins_in in 1..=7 {
        let level = 1 + puzzles().iter().position(|puzzle| puzzle.wins_in == wins_in).unwrap();
        rig.start("puzzlerow", json!({ "level": level }));
        for moves_left in (1..=wins_in).rev() {
            let shape = Shape::new(15, 15, 5, false).unwrap();
            let board =
                Board::from_move_list(shape, rig.game()["record"]["moves"].as_str().unwrap()).unwrap();
            let way = forced_win(&board, moves_left, &AtomicBool::new(false)).unwrap();
            if place(&mut rig, shape.index(way[0]).unwrap() + 1).unwrap()["over"] == true {
                break;
            }
            reply(&mut rig);
        }
        assert_eq!(rig.level(&format!("puzzlerow.{level}")), Some(3));
    }
}

#[test]
fn a_hint_on_a_copy_of_a_live_game_is_help() {
    let mut rig = Rig::playing("row", json!({}));
    place(&mut rig, 1).unwrap();
    rig.start(
        "boardrow",
        json!({ "size": { "width": 3, "height": 3, "line": 3, "exact": false }, "opponent": null }),
    );
    assert!(ask(&mut rig, "hint").is_ok());
    place(&mut rig, 1).unwrap();
    assert_eq!(ask(&mut rig, "hint"), Err(Error::WouldHelp { mode: "row" }));
}
