use serde_json::{Value, json};

use super::{
    rig::*,
    twenty48::{TABLE, at, game, play, slide},
};

/// Left ends the game whatever tile comes, and down does not.
const ON_THE_EDGE: &str = "16 128 64 32/8 16 32 64/16 32 64 128/0 8 16 32";
const WOULD_HELP: Error = Error::WouldHelp { mode: "2048" };

fn ask(rig: &mut Rig, question: Value) -> Result<Value> {
    rig.ask(question)
}

fn autoplay(rig: &mut Rig, in_a_hurry: bool) -> Result<Value> {
    rig.session.autoplay(&in_a_hurry).map(as_json)
}

fn study(rig: &mut Rig, board: &str) -> Result<Value> {
    let cells = Vec::from_iter(board.split([' ', '/']));
    rig.try_start("study2048", json!({ "cells": cells })).map(as_json)
}

#[test]
fn no_help_is_given_until_its_cost_is_accepted_and_the_score_is_banked_there() {
    let mut rig = game();
    let view = play(&mut rig, 20);
    assert_eq!(ask(&mut rig, json!({ "type": "hint" })), Err(WOULD_HELP));
    assert_eq!(ask(&mut rig, json!({ "type": "vet", "direction": "up" })), Err(WOULD_HELP));
    assert_eq!(autoplay(&mut rig, false), Err(WOULD_HELP));
    assert_eq!(rig.review(view["id"].as_i64().unwrap()).err(), Some(WOULD_HELP));
    let level = rig.level("2048.4x4");

    rig.session.accept_help("2048").unwrap();
    assert_eq!(autoplay(&mut rig, false).unwrap()["game"]["moves"], 21);
    let game = autoplay(&mut rig, true).unwrap()["game"].take();
    assert_eq!(game["moves"], 121);
    rig.crash();
    assert_eq!(rig.resume("2048")["game"], game);
    rig.start("2048", json!({}));
    assert_eq!(rig.points_in(TABLE), [view["game"]["score"].as_i64().unwrap()]);
    assert_eq!(rig.level("2048.4x4"), level);
}

#[test]
fn a_hint_and_the_safety_net_say_why() {
    let mut rig = Rig::new();
    study(&mut rig, ON_THE_EDGE).unwrap();
    let advice = ask(&mut rig, json!({ "type": "hint" })).unwrap();
    assert_eq!(advice["best"], "down");
    assert_eq!(ask(&mut rig, json!({ "type": "suspects" })), Ok(json!(["left"])));
    let reason = ask(&mut rig, json!({ "type": "vet", "direction": "left" })).unwrap()["reason"].take();
    assert_eq!((&reason["kind"], &reason["chances"]), (&json!("survive"), &json!([1.0, 0.0])));
    for harmless in ["down", "up"] {
        assert_eq!(ask(&mut rig, json!({ "type": "vet", "direction": harmless })), Ok(Value::Null));
    }
}

#[test]
fn a_move_or_a_pause_drops_what_the_coach_was_thinking() {
    let mut rig = Rig::new();
    study(&mut rig, "0 0 0/0 2 0/0 0 0").unwrap();
    let batch =
        |rig: &Rig| rig.session.begin(Purpose::ComputerMove, |open| open.autoplay(true)).unwrap().run();
    let (before_the_move, game) = (batch(&rig), rig.act(slide("left")));
    assert_eq!(rig.session.play(before_the_move).err(), Some(Error::Cancelled));
    let before_the_pause = batch(&rig);
    rig.send(Command::Pause).unwrap();
    assert_eq!(rig.session.play(before_the_pause).err(), Some(Error::Cancelled));
    assert_eq!(rig.game(), game);
}

#[test]
fn autoplay_goes_on_past_the_win_and_stops_at_the_end() {
    let mut rig = at("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    rig.session.accept_help("2048").unwrap();
    let game = autoplay(&mut rig, true).unwrap()["game"].take();
    assert_eq!([&game["won"], &game["asks_to_go_on"]], [true, false]);
    study(&mut rig, "0 0 0/0 2 0/0 0 0").unwrap();
    while autoplay(&mut rig, true).unwrap()["over"] == false {}
    assert_eq!(autoplay(&mut rig, true), Err(Error::IllegalAction));
}

#[test]
fn each_size_has_its_own_table_and_level() {
    let mut rig = Rig::new();
    for side in [3, 5] {
        rig.start("2048", json!({ "side": side }));
        let score = play(&mut rig, 25)["game"]["score"].as_i64().unwrap();
        rig.start("2048", json!({}));
        assert_eq!(rig.points_in(&format!("2048.{side}x{side}.10")), [score]);
        assert!(rig.level(&format!("2048.{side}x{side}")).is_some());
    }
    assert!(rig.points_in(TABLE).is_empty());
    assert_eq!(rig.try_start("2048", json!({ "side": 6 })).err(), Some(Error::BadSettings));
}

#[test]
fn an_edited_board_is_checked_and_stays_out_of_the_tables() {
    let mut rig = Rig::new();
    for word in ["3", "1", "-2", "x", "99999999999999999999"] {
        assert_eq!(
            study(&mut rig, &format!("{word} 0 0/0 0 0/0 0 0")),
            Err(Twenty48Error::BadBoard { bad: twenty48::BoardError::Tile { word: word.into() } }.into())
        );
    }
    for stuck in ["0 0 0/0 0 0/0 0 0", "2 4 2/4 2 4/2 4 2"] {
        assert_eq!(study(&mut rig, stuck), Err(Twenty48Error::NoMoveOnBoard.into()));
    }
    assert_eq!(
        study(&mut rig, "2 2"),
        Err(Twenty48Error::BadBoard { bad: twenty48::BoardError::CellCount { cells: 2 } }.into())
    );
    study(&mut rig, "１０２４ 1024 /  /  ").unwrap();
    play(&mut rig, u64::MAX);
    assert_eq!((rig.count("SELECT count(*) FROM scores"), rig.count("SELECT count(*) FROM levels")), (0, 0));
}

#[test]
fn copying_a_live_board_into_the_editor_is_help_and_a_near_copy_is_not() {
    let mut rig = at("64 8 0 0/2 0 0 0/0 0 0 0/0 0 0 0");
    let copy = "64 8 0 0/2 0 0 0/0 0 0 0/0 0 0 0";
    assert_eq!(study(&mut rig, copy), Err(WOULD_HELP));
    for near in ["0 0 8 64/0 0 0 2/0 0 0 0/0 0 0 0", "64 8 0 0/4 0 0 0/0 0 0 0/0 0 0 0"] {
        assert!(study(&mut rig, near).is_ok());
    }
    rig.session.accept_help("2048").unwrap();
    assert!(study(&mut rig, copy).is_ok());
    assert_eq!(rig.points_in(TABLE), [20_000]);

    rig.start("level2048", json!({}));
    let copy = twenty48::levels()[0].board.to_string();
    assert_eq!(study(&mut rig, &copy), Err(Error::WouldHelp { mode: "level2048" }));
    assert_eq!(as_json(rig.session.accept_help("level2048").unwrap())["game"]["stars"], 1);
}

#[test]
fn a_review_follows_the_moves_that_stood() {
    let mut rig = game();
    play(&mut rig, 30);
    for _ in 0..5 {
        rig.undo().unwrap();
    }
    let end = play(&mut rig, u64::MAX);
    rig.start("2048", json!({}));
    let listed = rig.history(&["2048"], Period::All);
    assert_eq!(
        Vec::from_iter(listed.iter().map(|game| as_json(game.listed.result.whole())["score"].take())),
        [end["game"]["score"].clone()]
    );

    let replay = rig.review(listed[0].id).unwrap();
    let positions = replay["replay"]["positions"].as_array().unwrap();
    assert_eq!(positions.last().unwrap()["tiles"], end["game"]["tiles"]);
    let (review, done) = (rig.verdicts(), rig.events().last().unwrap()["done"].as_u64().unwrap() as usize);
    assert_eq!(
        [positions.len() - 1, review["moves"].as_array().unwrap().len(), done].map(Value::from),
        [(); 3].map(|()| end["game"]["moves"].clone())
    );
    assert!(review["moments"][0].is_object());

    rig.session.register("Bo", "").unwrap();
    assert_eq!(rig.session.judge_review(), Err(Error::Stale), "leaving closes it");
}

#[test]
fn every_level_can_be_played_to_three_stars_in_turn() {
    let mut rig = Rig::new();
    assert_eq!(rig.try_start("level2048", json!({ "level": 2 })).err(), Some(Error::LevelLocked));
    for level in twenty48::levels() {
        rig.start("level2048", json!({ "level": level.id }));
        assert!(!rig.view().to_string().contains("solution"));
        for direction in &level.solution {
            rig.act(slide(direction.name()));
        }
        assert_eq!(rig.level(&format!("level2048.{}", level.id)), Some(3));
    }
}

fn level_hint(rig: &mut Rig) -> Value {
    rig.press("hint");
    super::inarow::reply(rig);
    rig.game()
}

#[test]
fn hints_finish_any_level_after_any_first_move_and_cost_stars() {
    let mut rig = Rig::new();
    for (level, first) in itertools::iproduct!(twenty48::levels(), ["left", "right", "up", "down"]) {
        rig.start("level2048", json!({ "level": level.id }));
        let mut hints = 0;
        rig.act(slide(first));
        while rig.view()["over"] == false && level_hint(&mut rig)["no_way"] != true {
            let hint = rig.game()["hint"].take();
            hints += 1;
            assert_eq!(rig.game()["stars"], if hints <= 3 { 2 } else { 1 });
            rig.act(slide(hint.as_str().unwrap()));
        }
        assert!(rig.game()["is_met"] == true || hints == 0, "level {} after {first}", level.id);
    }
}

#[test]
fn a_hint_says_at_no_cost_that_a_level_is_lost_and_the_level_ends_at_its_limit() {
    let mut rig = Rig::playing("level2048", json!({}));
    let level = &twenty48::levels()[0];
    let is_lost = |game: &Value| {
        let board = twenty48::Board::from_cells(&Vec::from_iter(
            game["tiles"].as_array().unwrap().iter().map(Value::to_string),
        ));
        level.solve(&board.unwrap(), game["moves"].as_u64().unwrap() as u32, &super::rig::GO_ON)
            == Ok(twenty48::Prospect::Lost)
    };
    let mut game = rig.game();
    for direction in ["up", "left", "down", "left"].iter().cycle().take(200) {
        if !is_lost(&game) {
            game = rig.act(slide(direction));
        }
    }
    let told = level_hint(&mut rig);
    assert_eq!(
        [&told["no_way"], &told["hint"], &told["stars"]],
        [&json!(true), &Value::Null, &game["stars"]]
    );
    let game = play(&mut rig, u64::MAX)["game"].take();
    assert!(game["moves"].as_u64() <= game["star_moves"][0].as_u64() && rig.level("level2048.1").is_none());
}

#[test]
fn the_fatal_move_of_a_study_can_be_undone() {
    let mut rig = Rig::new();
    study(&mut rig, "16 128 64 32/8 16 32 64/16 32 64 128/0 8 16 32").unwrap();
    let before = rig.game();
    assert_eq!(rig.try_act(slide("left")).unwrap()["over"], true);
    rig.undo().unwrap();
    rig.crash();
    assert_eq!(rig.resume("study2048")["game"], before);
}

#[test]
fn a_drill_explains_the_move_that_was_played() {
    let mut rig = Rig::playing("drill2048", json!({ "board": ON_THE_EDGE, "played": "left" }));
    for (tried, is_over) in [("left", false), ("down", true)] {
        rig.act(json!({ "type": "try", "tried": tried }));
        super::inarow::reply(&mut rig);
        assert_eq!(rig.view()["over"], is_over);
    }
    let why = rig.request(json!({ "advise": { "question": null } })).unwrap()["why"].take();
    assert_eq!([&why["worse"], &why["reason"]["kind"]], ["left", "survive"]);
}

#[test]
fn a_stored_drill_whose_move_is_no_longer_faulted_can_be_passed() {
    let board = "2 2 4 0/0 4 8 2/4 16 32 0/512 256 128 64";
    let mut rig = Rig::playing("drill2048", json!({ "board": board, "played": "left" }));
    rig.act(json!({ "type": "try", "tried": "left" }));
    super::inarow::reply(&mut rig);
    assert_eq!(rig.view()["over"], true);
    assert_eq!(rig.request(json!({ "advise": { "question": null } })).unwrap()["why"]["type"], "alone");
}

#[test]
fn a_levels_hint_says_what_its_move_leads_to() {
    let mut rig = Rig::playing("level2048", json!({}));
    let mut tiles = Vec::new();
    while rig.view()["over"] == false {
        let game = level_hint(&mut rig);
        assert_ne!(game["avoid"], game["hint"]);
        tiles.extend(game["aim"]["next_tile"]["tile"].as_u64());
        rig.act(slide(game["hint"].as_str().unwrap()));
    }
    assert_eq!(tiles.last(), Some(&128));
}

#[test]
fn the_coachs_moves_are_marked_and_not_graded_even_after_a_crash_and_an_undo() {
    let mut rig = game();
    let id = play(&mut rig, 3)["id"].as_i64().unwrap();
    rig.session.accept_help("2048").unwrap();
    for _ in 0..3 {
        autoplay(&mut rig, false).unwrap();
    }
    rig.undo().unwrap();
    rig.crash();
    rig.resume("2048");
    let replay = rig.review(id).unwrap()["replay"]["positions"].take();
    let marks =
        Vec::from_iter(replay.as_array().unwrap().iter().map(|position| position["is_by_coach"] == true));
    assert_eq!(marks, [false, false, false, true, true, false]);
    let graded = Vec::from_iter(rig.verdicts()["moves"].as_array().unwrap().iter().map(Value::is_object));
    assert_eq!(graded, [true, true, true, false, false]);
}

#[test]
fn a_long_review_fills_in_as_it_goes() {
    let mut rig = game();
    rig.session.accept_help("2048").unwrap();
    let id = rig.view()["id"].as_i64().unwrap();
    for _ in 0..7 {
        autoplay(&mut rig, true).unwrap();
    }
    rig.review(id).unwrap();
    let whole = rig.verdicts();
    let stages =
        Vec::from_iter(rig.events().iter_mut().map(|event| event["so_far"].take()).filter(Value::is_object));
    let [stage, whole] = [&stages[0], &whole].map(|review| review["moves"].as_array().unwrap());
    assert!(stage.len() < whole.len() && whole.starts_with(stage));
}

#[test]
fn a_finished_game_gives_progress_its_habits_in_the_proportion_of_its_review() {
    let mut rig = game();
    let id = play(&mut rig, u64::MAX)["id"].as_i64().unwrap();
    rig.collect_findings();
    rig.review(id).unwrap();
    let (bars, ideas) = (rig.verdicts()["habits"]["bars"].take(), rig.player().progress().unwrap().ideas);
    let met = Vec::from_iter(bars.as_array().unwrap().iter().filter(|bar| bar["of"] != 0));
    assert!(met.len() >= 3);
    for bar in met {
        let strength = ideas.iter().find(|each| bar["idea"] == each.idea).unwrap();
        let [kept, of] = ["kept", "of"].map(|field| bar[field].as_f64().unwrap());
        assert_eq!(strength.tried as f64, of.min(10.0));
        assert!((strength.solved as f64 - strength.tried as f64 * kept / of).abs() <= 0.5, "{bar}");
    }
}
