use serde_json::{Value, json};

use super::rig::*;

pub const TABLE: &str = "2048.4x4.10";
const DIRECTIONS: [&str; 4] = ["left", "down", "right", "up"];

pub fn game() -> Rig {
    Rig::playing("2048", json!({}))
}

pub fn slide(direction: &str) -> Value {
    json!({ "type": "slide", "direction": direction })
}

/// Goes round the directions until `moves` have moved or the game is over.
pub fn play(rig: &mut Rig, moves: u64) -> Value {
    let mut view = rig.view();
    let goal = view["game"]["moves"].as_u64().unwrap().saturating_add(moves);
    for direction in DIRECTIONS.iter().cycle() {
        if view["over"] == true || view["game"]["moves"] == goal {
            break;
        }
        view = rig.try_act(slide(direction)).unwrap();
    }
    view
}

/// A game that stands at `board`, put there through the snapshot.
pub fn at(board: &str) -> Rig {
    let mut rig = game();
    set_board(&mut rig, board);
    rig
}

pub fn set_board(rig: &mut Rig, board: &str) {
    let view = rig.view();
    let board: twenty48::Board = board.parse().unwrap();
    let game = json!({
        "settings": view["settings"], "board": board, "score": 20_000, "moves": 1000, "went_on": false, "stopped": false, "safety_net": false
    });
    let state = json!({
        "game": game, "earlier": [], "helped": false, "abandoned": false,
        "score": null, "counted": null, "is_score_helped": false, "is_scored_by_leaving": false
    });
    let (id, revision) = (view["id"].as_i64().unwrap(), view["revision"].as_u64().unwrap() as u32);
    crate::store::matches::save_snapshot(&rig.db(), id, revision, &state.to_string()).unwrap();
    assert_eq!(rig.resume(view["mode"].as_str().unwrap())["game"]["moves"], 1000);
}

fn tiles(game: &Value) -> Vec<u64> {
    game["tiles"].as_array().unwrap().iter().filter_map(Value::as_u64).filter(|&tile| tile > 0).collect()
}

#[test]
fn a_game_starts_with_two_tiles_and_fours_come_as_often_as_chosen() {
    let mut rig = Rig::new();
    for (four_in, expected) in [(10, 80), (6, 133), (2, 400)] {
        let starts = (0..400).map(|_| tiles(&rig.start("2048", json!({ "four_in": four_in }))["game"]));
        let dealt: Vec<u64> = starts.inspect(|tiles| assert_eq!(tiles.len(), 2)).flatten().collect();
        let fours = dealt.iter().filter(|&&tile| tile == 4).count();
        assert!(fours.abs_diff(expected) < 26, "{fours} fours at 1 in {four_in}");
    }
    for settings in [json!({ "four_in": 0 }), json!({ "four_in": "ten" })] {
        assert_eq!(rig.try_start("2048", settings).err(), Some(Error::BadSettings));
    }
}

#[test]
fn a_move_that_moves_nothing_adds_no_tile_and_no_undo_step() {
    let mut rig = at("2 0 0 0/4 0 0 0/0 0 0 0/0 0 0 0");
    let before = rig.view();
    let after = rig.try_act(slide("left")).unwrap();
    assert_eq!([&after["game"], &after["revision"]], [&before["game"], &before["revision"]]);
    assert_eq!(rig.undo(), Err(Error::IllegalAction));
}

#[test]
fn undo_and_the_same_move_give_the_same_tile() {
    let mut rig = game();
    for direction in DIRECTIONS.iter().cycle().take(40) {
        let before = rig.game();
        let first = rig.act(slide(direction));
        if first["moves"] != before["moves"] {
            assert_eq!(rig.undo().unwrap()["game"]["tiles"], before["tiles"]);
            assert_eq!(rig.act(slide(direction)), first);
        }
    }
}

#[test]
fn making_2048_with_the_last_possible_move_is_a_win() {
    let view = at("1024 1024 8 16/32 64 128 256/8 16 32 64/32 64 128 256").try_act(slide("left")).unwrap();
    assert_eq!([&view["over"], &view["game"]["won"]], [true, true]);
}

#[test]
fn the_win_notice_comes_once_a_game() {
    let mut rig = at("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert_eq!(rig.act(slide("left"))["asks_to_go_on"], true);
    assert_eq!(rig.try_act(slide("right")), Err(Error::IllegalAction));
    rig.undo().unwrap();
    assert_eq!(rig.act(slide("left"))["asks_to_go_on"], false);
    rig.crash();
    assert_eq!(rig.resume("2048")["game"]["asks_to_go_on"], false);
}

#[test]
fn stopping_at_2048_finishes_and_scores_the_game() {
    let mut rig = at("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    rig.act(slide("left"));
    rig.press("stop");
    assert_eq!((rig.points_in(TABLE), rig.level("2048.4x4")), (vec![22_048], Some(2048)));
}

#[test]
fn the_largest_tiles_merge() {
    let mut rig = at("32768 32768 65536 0/0 0 0 0/0 0 0 0/0 0 0 0");
    rig.press("keep_going");
    rig.act(slide("left"));
    let game = rig.act(slide("left"));
    assert_eq!([&game["tiles"][0], &game["score"]], [131_072, 20_000 + 65_536 + 131_072]);
}

#[test]
fn a_finished_game_is_stored_before_it_is_shown_and_only_once() {
    let mut rig = game();
    let end = play(&mut rig, u64::MAX);
    assert_eq!(
        [rig.try_act(slide("left")), rig.undo()],
        [Err(Error::IllegalAction), Err(Error::IllegalAction)]
    );
    rig.crash();
    assert_eq!(rig.points_in(TABLE), [end["game"]["score"].as_i64().unwrap()]);
    assert_eq!(rig.resume("2048")["game"]["moves"], 0);
    assert_eq!(rig.points_in(TABLE).len(), 1);
}

#[test]
fn a_game_counts_up_to_the_first_undo_and_the_player_is_told_first() {
    let mut rig = game();
    let fair = play(&mut rig, 12)["game"].take();
    assert_eq!(rig.send(Command::Undo { accepted: false }), Err(Error::WouldHelp { mode: "2048" }));
    assert!(rig.points_in(TABLE).is_empty());
    rig.undo().unwrap();
    let end = play(&mut rig, u64::MAX)["game"].take();
    assert!(tiles(&end).iter().max() > tiles(&fair).iter().max());
    assert_eq!(rig.points_in(TABLE), [fair["score"].as_i64().unwrap()]);
    assert_eq!(rig.level("2048.4x4").map(u64::from), tiles(&fair).into_iter().max(), "help raises no level");
}

#[test]
fn an_abandoned_game_banks_its_score_in_its_own_table() {
    let mut rig = Rig::playing("2048", json!({ "four_in": 2 }));
    let view = play(&mut rig, 20);
    assert_eq!(view["has_progress"], true, "the window asks before it is thrown away");
    assert_eq!(rig.start("2048", json!({}))["left_behind"]["is_own_best"], true);
    assert_eq!(rig.points_in("2048.4x4.2"), [view["game"]["score"].as_i64().unwrap()]);
    assert!(rig.points_in(TABLE).is_empty());
}

#[test]
fn a_move_writes_and_a_resume_reads_no_more_as_the_match_grows() {
    let mut rig = game();
    let mut rows_written = Vec::new();
    for _ in 0..600 {
        let before = rig.db().total_changes();
        play(&mut rig, 1);
        rows_written.push(rig.db().total_changes() - before);
        rig.undo().unwrap();
    }
    assert!(rows_written.iter().all(|&rows| rows <= 3), "an entry, the match, and a snapshot or a level");
    let game = rig.game();
    // One that an earlier release stored is made again, once.
    rig.sql("UPDATE snapshots SET state = '{}'");
    assert_eq!(rig.resume("2048")["game"], game);
    // Entries this far back are never read again.
    rig.sql("UPDATE entries SET entry = 'unread' WHERE number < 1024");
    rig.crash();
    assert_eq!(rig.resume("2048")["game"], game);
}

#[test]
fn a_match_replays_from_its_log_alone_whatever_chance_would_deal_now() {
    let mut rig = game();
    play(&mut rig, 60);
    let game = rig.undo().unwrap()["game"].take();
    rig.sql("UPDATE matches SET seed = 7; DELETE FROM snapshots");
    rig.crash();
    assert_eq!(rig.resume("2048")["game"], game);
}
