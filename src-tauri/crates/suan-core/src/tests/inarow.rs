use serde_json::{Value, json};

use super::rig::*;

fn against(opponent: Value, squares: &str) -> Rig {
    Rig::playing("row", json!({ "opponent": opponent, "squares": squares }))
}

pub fn place(rig: &mut Rig, number: impl ToString) -> Result<Value> {
    rig.try_act(json!({ "type": "place", "number": number.to_string() }))
}

pub fn reply(rig: &mut Rig) {
    let thought = rig.session.begin(Purpose::ComputerMove, OpenMatch::computer_move).unwrap().run();
    rig.session.play(thought).unwrap();
}

/// A game with these cells played in turn, the person's first.
fn staged(rig: &mut Rig, opponent: &str, numbers: &[u8]) {
    rig.start("row", json!({ "opponent": opponent }));
    let shape = inarow::Shape::TIC_TAC_TOE;
    let step = |(number, who): (&u8, &&str)| json!({ *who: shape.points().nth(usize::from(number - 1)) });
    rig.rewrite_log(&Vec::from_iter(numbers.iter().zip(["person", "computer"].iter().cycle()).map(step)));
}

fn win(rig: &mut Rig) {
    staged(rig, "easy", &[1, 4, 2, 5]);
    place(rig, 3).unwrap();
}

fn draw(rig: &mut Rig, opponent: &str) {
    staged(rig, opponent, &[1, 2, 3, 5, 4, 6, 8, 7]);
    place(rig, 9).unwrap();
}

/// Wins, draws, losses and best streak.
fn tally(rig: &Rig, level: &str) -> Option<[u32; 4]> {
    let rows = rig.player().tallies(&format!("row.3x3.{level}"), &Period::All).unwrap().rows;
    rows.first().map(|row| [row.wins, row.draws, row.losses, row.best_streak])
}

#[test]
fn a_bad_number_or_a_taken_cell_costs_no_turn() {
    let mut rig = against(Value::Null, "first");
    place(&mut rig, " ５ ").unwrap();
    for typed in ["0", "10", "-1", "", "five", "1.5", "99999999999999999999999"] {
        assert_eq!(place(&mut rig, typed), Err(InarowError::CellOutOfRange { cells: 9 }.into()), "{typed}");
    }
    assert_eq!(place(&mut rig, 5), Err(InarowError::CellTaken { number: 5 }.into()));
    assert_eq!(rig.game()["to_move"], "second");
}

#[test]
fn a_win_on_the_last_cell_is_a_win_and_a_full_board_ends_the_game() {
    let mut rig = Rig::new();
    staged(&mut rig, "easy", &[1, 2, 3, 4, 5, 6, 8, 7]);
    let game = place(&mut rig, 9).unwrap()["game"].take();
    assert_eq!([&game["winner"], &game["line"]], [&json!("first"), &json!([0, 4, 8])]);
    draw(&mut rig, "easy");
    assert_eq!([&rig.view()["over"], &rig.view()["computer_to_move"]], [true, false]);
    assert_eq!(tally(&rig, "easy"), Some([1, 1, 0, 1]));
}

#[test]
fn an_answer_for_another_position_is_dropped() {
    let changes: [fn(&mut Rig); 3] = [
        |rig| drop(rig.undo().unwrap()),
        |rig| drop(rig.start("row", json!({ "squares": "second" }))),
        |rig| drop(rig.undo().and_then(|_| place(rig, 9)).unwrap()),
    ];
    for change in changes {
        let mut rig = against(json!("perfect"), "first");
        place(&mut rig, 1).unwrap();
        let thought = rig.session.begin(Purpose::ComputerMove, OpenMatch::computer_move).unwrap().run();
        change(&mut rig);
        let before = rig.game();
        assert_eq!(rig.session.play(thought).err(), Some(Error::Cancelled));
        assert_eq!(rig.game(), before);
    }
}

#[test]
fn after_undo_the_player_is_to_move_or_undo_is_off() {
    let mut rig = against(json!("normal"), "second");
    assert_eq!(place(&mut rig, 1), Err(Error::NotYourTurn));
    reply(&mut rig);
    assert_eq!(rig.undo(), Err(Error::IllegalAction), "only the computer has moved");
    let before = rig.game();
    place(&mut rig, 1).unwrap();
    reply(&mut rig);
    assert_eq!(rig.undo().unwrap()["game"], before);
    win(&mut rig);
    assert_eq!(rig.undo(), Err(Error::IllegalAction), "the game is over");
}

#[test]
fn a_helped_game_is_no_win_and_raises_no_level() {
    let mut rig = Rig::new();
    staged(&mut rig, "easy", &[1, 4, 2, 5]);
    place(&mut rig, 9).unwrap();
    rig.undo().unwrap();
    assert_eq!(place(&mut rig, 3).unwrap()["game"]["winner"], "first");
    assert_eq!((tally(&rig, "easy"), rig.level("row.3x3")), (Some([0; 4]), None));
    assert!(rig.history(&["row"], Period::All)[0].listed.result.is_helped);
}

#[test]
fn restarting_after_the_first_move_is_resigning_even_after_undoing_it() {
    let mut rig = against(json!("easy"), "second");
    reply(&mut rig);
    rig.start("row", json!({}));
    assert_eq!(tally(&rig, "easy"), None);
    place(&mut rig, 1).unwrap();
    rig.undo().unwrap();
    rig.start("row", json!({}));
    assert_eq!(tally(&rig, "easy"), Some([0, 0, 1, 0]));
}

#[test]
fn a_long_table_shows_its_top_twenty_and_the_players_own_row() {
    let mut rig = Rig::empty();
    for pupil in 1..=22 {
        rig.session.register(&format!("Pupil {pupil:02}"), "").unwrap();
        win(&mut rig);
    }
    let rows = rig.player().tallies("row.3x3.easy", &Period::All).unwrap().rows;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.rank)), Vec::from_iter((1..=20).chain([22])));
    assert!(rows[20].is_own);
}

#[test]
fn streaks_and_levels_are_kept_by_opponent() {
    let mut rig = Rig::new();
    let streak = |points, is_own_best| json!({ "points": points, "rank": 1, "is_own_best": is_own_best });
    for placing in [streak(1, true), streak(2, true), Value::Null, streak(1, false)] {
        if placing.is_null() {
            draw(&mut rig, "easy")
        } else {
            win(&mut rig)
        }
        assert_eq!(rig.view()["placing"], placing);
    }
    assert_eq!((tally(&rig, "easy"), rig.level("row.3x3")), (Some([3, 1, 0, 2]), Some(1)));
    draw(&mut rig, "perfect");
    win(&mut rig);
    assert_eq!((tally(&rig, "perfect"), rig.level("row.3x3")), (Some([0, 1, 0, 1]), Some(3)));
}

#[test]
fn a_game_between_two_people_is_kept_but_not_ranked() {
    let mut rig = against(Value::Null, "first");
    for number in [1, 4, 2, 5, 3] {
        place(&mut rig, number).unwrap();
    }
    assert_eq!(rig.count("SELECT count(*) FROM matches WHERE state = 'finished'"), 1);
    assert_eq!(rig.count("SELECT count(*) FROM scores"), 0);
}
