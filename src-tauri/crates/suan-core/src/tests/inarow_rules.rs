//! Renju, Swap2 and the game clock.

use inarow::{Board, Shape};
use serde_json::{Value, json};

use super::{
    inarow::{place, reply},
    rig::*,
};

/// Black is to move, and h8 would make two open threes.
const DOUBLE_THREE: &str = "f8 a1 g8 a3 h9 a5 h10 a7";
const OPEN_FOUR: &str = "e8 a1 f8 a3 g8 a5 h8 a7";
/// Black's two stones stand together in the middle, and White's is in a corner.
const GOOD_FOR_BLACK: &str = "h8 a1 i8";
const GOOD_FOR_WHITE: &str = "a1 h8 o15";

fn cells(names: &str) -> Vec<usize> {
    let board = Board::from_move_list(Shape::FIVE_IN_A_ROW, names).unwrap();
    board.moves().iter().filter_map(|&point| board.shape().index(point)).collect()
}

fn try_play(rig: &mut Rig, name: &str) -> Result<Value> {
    place(rig, cells(name)[0] + 1)
}

/// Answers with the game's view after the last of them.
fn play(rig: &mut Rig, names: &str) -> Value {
    names.split(' ').for_each(|name| drop(try_play(rig, name).unwrap()));
    rig.game()
}

fn choose(rig: &mut Rig, choice: &str) -> Result<Value> {
    rig.try_act(json!({ "type": "choose", "choice": choice })).map(|mut view| view["game"].take())
}

/// The steps of these moves, made in turn by `players`.
fn steps(moves: &str, players: &[&str]) -> Vec<Value> {
    let board = Board::from_move_list(Shape::FIVE_IN_A_ROW, moves).unwrap();
    board.moves().iter().zip(players.iter().cycle()).map(|(point, who)| json!({ *who: point })).collect()
}

fn staged(rig: &mut Rig, settings: Value, moves: &str) {
    rig.start("fiverow", settings);
    rig.rewrite_log(&steps(moves, &["person", "computer"]));
}

fn replay(rig: &mut Rig) -> Value {
    let id = rig.view()["id"].as_i64().unwrap();
    rig.review(id).unwrap()["replay"].take()
}

/// Wins and losses.
fn tally(rig: &Rig, table: &str) -> Option<[u32; 2]> {
    rig.player().tallies(table, &Period::All).unwrap().rows.first().map(|row| [row.wins, row.losses])
}

fn summary(rig: &Rig) -> Value {
    as_json(&rig.history(&["fiverow"], Period::All)[0].listed.result.counted)
}

fn clock(seconds: u32, increment: u32) -> Value {
    json!({ "seconds": seconds, "increment": increment })
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_its_stones_and_costs_no_turn() {
    let mut rig = Rig::playing("fiverow", json!({ "renju": true, "strength": null }));
    let game = play(&mut rig, DOUBLE_THREE);
    let foul = json!({ "cell": cells("h8")[0], "kind": "double_three", "stones": cells("h10 h9 f8 g8") });
    assert_eq!(game["forbidden"], json!([foul]));
    let refusal = as_json(try_play(&mut rig, "h8").unwrap_err());
    assert_eq!(refusal, json!({ "code": "forbidden_point", "foul": foul }));
    assert_eq!(rig.game(), game);
    assert_eq!(play(&mut rig, "o15 h8")["forbidden"], json!([]), "White may play there");

    rig.start("fiverow", json!({ "strength": null }));
    assert_eq!(play(&mut rig, DOUBLE_THREE)["forbidden"], json!([]));
    assert!(try_play(&mut rig, "h8").is_ok());
}

#[test]
fn renju_has_its_own_ladder_tables_and_chart() {
    let mut rig = Rig::new();
    let second_level =
        |rig: &Rig, renju| rig.try_start("fiverow", json!({ "strength": 2, "renju": renju })).err();
    staged(&mut rig, json!({ "renju": true }), OPEN_FOUR);
    assert_eq!(play(&mut rig, "i8")["winner"], "first");
    assert_eq!([tally(&rig, "row.five.renju.1"), tally(&rig, "row.five.free.1")], [Some([1, 0]), None]);
    assert_eq!([rig.level("row.renju"), rig.level("row.five")], [Some(1), None]);
    assert_eq!([second_level(&rig, true), second_level(&rig, false)], [None, Some(Error::LevelLocked)]);
    let closed = &rig.player().home().unwrap().modes["fiverow"].closed;
    assert_eq!(["row.five.renju.2", "row.five.free.2"].map(|table| closed.contains(&table)), [false, true]);
    rig.collect_findings();
    assert_eq!(rig.chart("level.row.renju").points.len(), 1);
}

#[test]
fn renju_on_ones_own_board_needs_a_line_of_five() {
    let rig = Rig::new();
    let start = |line| {
        let size = json!({ "width": 9, "height": 9, "line": line, "exact": false, "renju": true });
        rig.try_start("boardrow", json!({ "size": size })).err()
    };
    assert_eq!([start(4), start(5)], [Some(InarowError::RenjuNeedsFive.into()), None]);
}

#[test]
fn the_opening_is_named_from_the_third_stone() {
    let mut rig = Rig::playing("fiverow", json!({ "renju": true, "strength": null }));
    assert_eq!(play(&mut rig, "h8 i9")["opening"], Value::Null);
    assert_eq!(play(&mut rig, "i7")["opening"], json!({ "is_direct": false, "number": 7 }));
}

#[test]
fn the_computer_takes_the_better_colour_of_the_players_opening() {
    for (stones, taken, person) in [(GOOD_FOR_BLACK, "first", "second"), (GOOD_FOR_WHITE, "second", "first")]
    {
        let mut rig = Rig::playing("fiverow", json!({ "swap2": true }));
        play(&mut rig, stones);
        assert_eq!(choose(&mut rig, "black"), Err(Error::NotYourTurn));
        reply(&mut rig);
        let game = rig.game();
        assert_eq!(game["swap2"], json!({ "type": "settled", "taken": taken, "stones": 3 }), "{stones}");
        assert_eq!([&game["person"], &game["squares"], &game["turn"]], [person, person, "second"]);
        assert_eq!(rig.view()["computer_to_move"], taken == "second");
    }
}

#[test]
fn the_player_chooses_after_the_computers_opening_or_adds_two_stones() {
    let mut rig = Rig::playing("fiverow", json!({ "swap2": true, "squares": "second" }));
    reply(&mut rig);
    let offered = rig.game();
    assert_eq!(offered["choices"], json!(["black", "white", "add_two"]));
    assert_eq!(place(&mut rig, 1), Err(InarowError::ChooseFirst.into()));
    for (choice, person) in [("black", "first"), ("white", "second")] {
        assert_eq!(choose(&mut rig, choice).unwrap()["person"], person);
        assert!(choose(&mut rig, choice).is_err(), "there is one choice");
        assert_eq!(rig.undo().unwrap()["game"], offered);
    }
    choose(&mut rig, "add_two").unwrap();
    let free = (0..).filter(|cell| !offered["moves"].as_array().unwrap().contains(&json!(cell)));
    free.take(2).for_each(|cell: usize| drop(place(&mut rig, cell + 1).unwrap()));
    assert_eq!(rig.game()["choices"], json!(["black", "white"]));
    reply(&mut rig);
    let game = rig.game();
    assert_eq!(game["swap2"]["stones"], 5);
    assert_ne!(game["swap2"]["taken"], game["person"]);
}

#[test]
fn a_win_after_swapping_is_the_players_in_the_table_history_and_review() {
    let mut rig = Rig::playing("fiverow", json!({ "swap2": true, "squares": "second" }));
    let later = steps("a3 g8 a5 h8 a7", &["computer", "person"]);
    rig.rewrite_log(
        &[steps("e8 a1 f8", &["computer"]), vec![json!({ "person_chose": "black" })], later].concat(),
    );
    rig.crash();
    assert_eq!(rig.resume("fiverow")["game"]["person"], "first");
    assert_eq!(play(&mut rig, "i8")["winner"], "first");
    assert_eq!((tally(&rig, "row.five.free.1"), rig.level("row.five")), (Some([1, 0]), Some(1)));
    assert_eq!([&summary(&rig)["squares"], &summary(&rig)["winner"]], ["first", "first"]);
    assert_eq!(replay(&mut rig)["squares"], "first");
}

#[test]
fn a_hint_in_swap2_is_a_stone_or_a_choice() {
    let mut rig = Rig::playing("fiverow", json!({ "swap2": true, "strength": null }));
    play(&mut rig, "h8 a1");
    let cell = rig.ask(json!({ "type": "hint" })).unwrap().as_u64().unwrap();
    place(&mut rig, cell + 1).unwrap();
    rig.undo().unwrap();
    play(&mut rig, "i8");
    assert_eq!(rig.ask(json!({ "type": "hint" })), Ok(json!("black")));
}

#[test]
fn resigning_before_the_colours_are_chosen_is_the_players_loss() {
    let mut rig = Rig::playing("fiverow", json!({ "swap2": true }));
    play(&mut rig, "h8");
    rig.press("resign");
    assert_eq!(tally(&rig, "row.five.free.1"), Some([0, 1]));
    assert_eq!(summary(&rig)["is_colourless"], true);
    assert_eq!(replay(&mut rig)["resigned"], Value::Null, "no colour resigned");
}

#[test]
fn each_turn_costs_its_time_and_earns_the_increment_and_the_clock_starts_with_the_first_stone() {
    let mut rig = Rig::playing("fiverow", json!({ "strength": null, "clock": clock(60, 2) }));
    rig.wait(20_000);
    assert_eq!(play(&mut rig, "h8")["time_left"], json!({ "first": 62_000, "second": 60_000 }));
    rig.wait(5_000);
    assert_eq!(play(&mut rig, "i9")["time_left"], json!({ "first": 62_000, "second": 57_000 }));
    assert_eq!(rig.view()["clock"], json!({ "used_ms": 0, "limit_ms": 62_000, "paused": false }));
    rig.wait(1_000);
    assert_eq!(rig.undo().unwrap()["clock"], json!({ "used_ms": 0, "limit_ms": 55_000, "paused": false }));
}

#[test]
fn running_out_of_time_is_a_loss_in_the_table_history_and_review() {
    let mut rig = Rig::playing("fiverow", json!({ "squares": "second", "clock": clock(10, 2) }));
    rig.wait(20_000);
    reply(&mut rig);
    assert_eq!(
        rig.game()["time_left"],
        json!({ "first": null, "second": 10_000 }),
        "the computer has no clock"
    );
    rig.wait(9_900);
    assert_eq!(rig.view()["over"], false);
    rig.clock.advance(100);
    let game = place(&mut rig, 1).unwrap()["game"].take();
    assert_eq!(game["moves"].as_array().unwrap().len(), 1, "the move came too late");
    assert_eq!([&game["winner"], &game["time_left"]["second"]], [&json!("first"), &json!(0)]);
    assert_eq!(tally(&rig, "row.five.free.1"), Some([0, 1]));
    assert_eq!(summary(&rig)["is_out_of_time"], true);
    assert_eq!(replay(&mut rig)["out_of_time"], "second");
}

#[test]
fn a_pause_hides_the_stones_holds_the_computer_and_keeps_the_time() {
    let mut rig = Rig::playing("fiverow", json!({ "clock": clock(60, 0) }));
    play(&mut rig, "h8");
    assert_eq!(rig.send(Command::Pause).unwrap()["computer_to_move"], false);
    assert_eq!(rig.session.computer_move().err(), Some(Error::Stale));
    rig.send(Command::Resume).unwrap();
    reply(&mut rig);
    rig.wait(7_000);
    rig.crash();
    rig.wait(100_000);
    let view = rig.resume("fiverow");
    assert_eq!(view["clock"], json!({ "used_ms": 7_000, "limit_ms": 60_000, "paused": true }));
    assert_eq!([&view["game"]["moves"], &view["game"]["record"]["moves"]], [&json!([]), &json!("")]);
    assert_eq!(place(&mut rig, 1), Err(Error::Paused));
    assert_eq!(rig.send(Command::Resume).unwrap()["game"]["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn a_pause_holds_the_computers_very_first_move() {
    let mut rig = Rig::playing("fiverow", json!({ "squares": "second", "clock": clock(60, 0) }));
    assert_eq!(rig.view()["computer_to_move"], true);
    assert_eq!(rig.send(Command::Pause).unwrap()["computer_to_move"], false);
    assert_eq!(rig.send(Command::Resume).unwrap()["computer_to_move"], true);
}

#[test]
fn players_who_swap_colours_keep_their_own_time() {
    let mut rig = Rig::playing("fiverow", json!({ "swap2": true, "strength": null, "clock": clock(60, 2) }));
    play(&mut rig, "h8");
    rig.wait(10_000);
    assert_eq!(play(&mut rig, "a1 i8")["time_left"], json!({ "first": 52_000, "second": 60_000 }));
    rig.wait(1_000);
    let game = choose(&mut rig, "black").unwrap();
    assert_eq!(game["person"], "second");
    assert_eq!(game["time_left"], json!({ "first": 61_000, "second": 52_000 }));
    assert_eq!(rig.view()["clock"]["limit_ms"], 52_000);
}

#[test]
fn a_clock_of_no_time_or_of_days_is_refused() {
    for control in [clock(0, 2), clock(u32::MAX, 0), clock(60, u32::MAX)] {
        assert_eq!(Rig::new().try_start("fiverow", json!({ "clock": control })), Err(Error::BadSettings));
    }
}
