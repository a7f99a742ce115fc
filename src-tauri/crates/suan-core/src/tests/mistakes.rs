use make24::Technique;
use serde_json::{Value, json};

use super::{
    inarow::{place, reply},
    quick::{pass, run_with},
    rig::*,
    twenty48::{game, play},
};

fn due(rig: &mut Rig) -> usize {
    rig.collect_findings();
    rig.player().home().unwrap().mistakes_due
}

fn practise(rig: &mut Rig) -> Value {
    let exercise = rig.session.next_mistake().unwrap().unwrap();
    rig.start(&exercise.mode, as_json(&exercise.settings))
}

fn is_accepted(rig: &mut Rig, tried: Value) -> bool {
    rig.act(json!({ "type": "try", "tried": tried }));
    reply(rig);
    rig.view()["over"] == true
}

#[test]
fn a_failed_hand_comes_back_at_longer_and_longer_gaps() {
    let mut rig = run_with([8, 3, 8, 3], json!({}));
    rig.press("give_up");
    let mut days_due = Vec::new();
    for day in 0..20 {
        if due(&mut rig) == 1 {
            assert_eq!(practise(&mut rig)["settings"]["ranks"], json!([3, 3, 8, 8]));
            pass(&mut rig);
            assert_eq!(rig.session.next_mistake(), Ok(None));
            days_due.push(day);
        }
        rig.clock.advance(DAY_MS);
    }
    assert_eq!(days_due, [0, 2, 13]);
}

#[test]
fn a_hand_that_needed_a_hint_again_is_back_the_next_day() {
    let mut rig = run_with([8, 3, 8, 3], json!({}));
    rig.press("give_up");
    practise(&mut rig);
    rig.act(json!({ "type": "hand", "action": { "type": "hint" } }));
    pass(&mut rig);
    assert_eq!(due(&mut rig), 0);
    rig.clock.advance(DAY_MS);
    assert_eq!(due(&mut rig), 1);
}

#[test]
fn a_hand_that_was_solved_or_never_seen_is_no_mistake() {
    let mut rig = run_with([1, 2, 3, 4], json!({}));
    pass(&mut rig);
    rig.press("next");
    rig.wait(91_000);
    assert_eq!((rig.game()["away"].take(), due(&mut rig)), (json!(true), 0));
}

#[test]
fn a_blunder_comes_back_and_only_a_fine_move_mends_it() {
    let mut rig = game();
    while due(&mut rig) == 0 {
        rig.start("2048", json!({}));
        play(&mut rig, u64::MAX);
    }
    let drill = practise(&mut rig);
    assert_eq!(drill["game"]["best"], Value::Null);
    assert_eq!(rig.ask(Value::Null).err(), Some(Error::IllegalAction), "no hint before the answer");
    assert!(!is_accepted(&mut rig, drill["settings"]["played"].clone()));
    rig.press("reveal");
    reply(&mut rig);
    let best = rig.game()["best"].take();
    rig.start("drill2048", drill["settings"].clone());
    assert!(is_accepted(&mut rig, best));

    // Both ways make the same tile of a board that is all but empty.
    for direction in ["left", "right"] {
        rig.start("drill2048", json!({ "board": "0 2 2 0/0 0 0 0/0 0 0 0/0 0 0 0", "played": "down" }));
        assert!(is_accepted(&mut rig, json!(direction)));
    }
}

#[test]
fn the_players_missed_block_and_win_come_back_but_not_the_other_sides() {
    let mut rig = Rig::playing("row", json!({ "opponent": null }));
    // The squares leave 4 5 open, then pass over 1 2 3. The circles miss their win once too.
    for number in [1, 5, 9, 4, 2, 7, 8, 6] {
        place(&mut rig, number).unwrap();
    }
    assert_eq!(due(&mut rig), 2);
    for _ in 0..2 {
        let board = practise(&mut rig)["game"]["board"].take();
        assert!(!is_accepted(&mut rig, board["played"].clone()));
        assert!(is_accepted(&mut rig, json!(if board["wins"] == true { 2 } else { 5 })));
    }
    assert_eq!(due(&mut rig), 0);
}

#[test]
fn opening_a_match_cancels_study_and_nothing_is_lost_or_counted_twice() {
    let mut rig = run_with([8, 3, 8, 3], json!({}));
    rig.press("give_up");
    rig.session.leave_match().unwrap();
    let (ticket, found) = rig.session.search_batch().unwrap().unwrap();
    rig.resume("quick24");
    assert_eq!(rig.session.keep_batch(&ticket, &found), Err(Error::Cancelled));
    for _ in 0..2 {
        assert_eq!(due(&mut rig), 1);
        rig.resume("quick24");
        rig.press("next");
        pass(&mut rig);
    }
    assert_eq!(rig.count("SELECT count(*) FROM attempts"), 1);
}

#[test]
fn the_rating_is_charted_by_the_day_that_each_hand_was_played() {
    let mut rig = Rig::playing("rated24", json!({}));
    let mut ratings = Vec::new();
    for day in 0..5 {
        rig.resume("rated24");
        rig.press("next");
        ratings.push((day * DAY_MS, pass(&mut rig)["ratings"][day as usize + 1].as_f64().unwrap()));
        rig.clock.advance(DAY_MS);
    }
    rig.collect_findings();
    let chart = rig.chart("rating24");
    assert_eq!(Vec::from_iter(chart.points.iter().map(|&(at, rating)| (at, rating.round()))), ratings);
}

#[test]
fn the_next_practice_is_mistakes_then_a_weak_technique_then_the_game_left_longest() {
    let mut rig = Rig::new();
    assert_eq!(rig.player().progress().unwrap().next, Suggestion::Game { mode: "rated24", is_new: true });
    for _ in 0..3 {
        rig.start("quick24", json!({}));
        rig.rewrite_log(&[json!({ "deal": [super::quick::cards([3, 3, 8, 8])] })]);
        rig.send(Command::Resume).unwrap();
        rig.press("give_up");
    }
    rig.collect_findings();
    assert_eq!(rig.player().progress().unwrap().next, Suggestion::Mistakes { count: 1 });
    practise(&mut rig);
    pass(&mut rig);
    rig.collect_findings();
    let next = as_json(rig.player().progress().unwrap().next);
    assert_eq!(next["code"], "idea");
    for technique in Technique::ALL {
        let game = rig.start("technique24", json!({ "technique": technique }))["game"].take();
        assert!(game["hands"].as_u64() >= Some(3), "{technique:?}");
    }
}

#[test]
fn a_day_has_twenty_at_most_and_a_hand_solved_for_fun_is_none() {
    let mut rig = Rig::playing("drill24", json!({ "ranks": [1, 2, 3, 4] }));
    pass(&mut rig);
    rig.clock.advance(100 * DAY_MS);
    assert_eq!(due(&mut rig), 0);
    rig.start("quick24", json!({}));
    for _ in 0..30 {
        rig.press("next");
        rig.press("give_up");
    }
    assert_eq!(due(&mut rig), 20);
    practise(&mut rig);
    pass(&mut rig);
    assert_eq!(due(&mut rig), 19);
    rig.clock.advance(DAY_MS);
    assert_eq!(due(&mut rig), 20);
}

#[test]
fn only_the_hands_that_a_technique_is_judged_on_are_kept() {
    let mut rig = Rig::new();
    for hand in 0..35 {
        rig.start("quick24", json!({}));
        rig.rewrite_log(&[json!({ "deal": [super::quick::cards([3, 3, 8, 8])] })]);
        rig.send(Command::Resume).unwrap();
        drop(if hand < 10 { rig.press("give_up") } else { pass(&mut rig) });
    }
    rig.collect_findings();
    let techniques = rig.player().progress().unwrap().ideas;
    let fractions = techniques.iter().find(|each| each.idea == "fractions").unwrap();
    assert_eq!((fractions.tried, fractions.solved), (30, 25));
    let sql = "SELECT count(*) FROM measures WHERE topic = 'idea.fractions'";
    assert_eq!(rig.db().query_row(sql, [], |row| row.get(0)), Ok(30));
}
