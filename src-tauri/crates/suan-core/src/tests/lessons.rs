//! The lesson mode and the courses, as a player meets them.

use serde_json::{Value, json};

use super::quick::answer;
use super::rig::*;
use crate::play::{CHECK, StopKind};

fn lesson(mode: &str, id: &str) -> Rig {
    Rig::playing(mode, json!({ "lesson": id }))
}

fn attempt(rig: &mut Rig, tried: Value) -> Value {
    rig.act(json!({ "type": "try", "tried": tried }))
}

/// Follows the pointers, asking for a hint where there is none, until `is_there` or the end.
fn follow(rig: &mut Rig, is_there: impl Fn(&Value) -> bool) -> Value {
    for _ in 0..500 {
        let view = rig.view();
        let game = &view["game"];
        match (&game["phase"], &game["pointed"]) {
            _ if view["over"] == true || is_there(game) => return game.clone(),
            (phase, _) if phase != "asking" => rig.press("go_on"),
            (_, Value::Null) => rig.press("hint"),
            (_, pointed) => attempt(rig, pointed.clone()),
        };
    }
    panic!("the lesson does not end: {}", rig.view());
}

/// Answers the check in a row, rightly except on these pages.
fn take_check(missed: &[usize]) -> (Rig, Value) {
    use crate::games::{inarow::lesson::InarowLessons, lesson::Subject};
    let mut rig = lesson("lessonrow", CHECK);
    while rig.view()["over"] == false {
        let game = rig.game();
        let number = game["page"].as_u64().unwrap() as usize;
        let page = &InarowLessons::script().check[number - 1];
        let line = page.line();
        let start = page.positions(&[]).remove(0).board;
        let idle = (0..).find(|cell| start.cells()[*cell].is_none() && *cell > 0 && !line.contains(cell));
        match game["moves"].as_u64().unwrap() as usize {
            _ if game["phase"] != "asking" => rig.press("go_on"),
            _ if missed.contains(&number) => attempt(&mut rig, json!(idle)),
            played => attempt(&mut rig, json!(line[played])),
        };
    }
    let game = rig.game();
    (rig, game)
}

fn next_stop(rig: &Rig) -> Value {
    let mut about = as_json(rig.player().home().unwrap().next)["stop"]["about"].take();
    if about["type"] == "lesson" { about["id"].take() } else { about["first"].take() }
}

#[test]
fn every_lesson_can_be_finished_by_following_the_coach_and_keeps_its_stars() {
    let mut rig = Rig::new();
    for course in CATALOGUE.games.iter().map(|game| &game.course) {
        for stop in &course.stops {
            let StopKind::Lesson { id, .. } = stop.kind else { continue };
            let first = rig.start(course.mode, json!({ "lesson": id }));
            assert_eq!(first["game"]["kind"], "show", "{id}");
            let stars = follow(&mut rig, |_| false)["level"].as_u64().unwrap() as u32;
            assert!(stars < 3, "{id} has nothing to do alone");
            assert_eq!(rig.level(&format!("{}.{id}", course.mode)), Some(stars));
        }
    }
}

#[test]
fn a_wrong_try_is_answered_on_the_board_and_then_taken_back() {
    let mut rig = lesson("lessonrow", "block");
    let task = follow(&mut rig, |game| game["kind"] == "guided");
    let wrong = attempt(&mut rig, json!(6));
    assert_eq!((&wrong["phase"], &wrong["why"]), (&json!("wrong"), &json!("block-3")));
    assert_eq!(wrong["frames"][1]["board"]["line"], json!([3, 4, 5]), "the circles finish their line");
    assert_eq!(rig.try_act(json!({ "type": "try", "tried": 5 })), Err(Error::IllegalAction));
    assert_eq!(rig.press("go_on"), task);
    assert_eq!(attempt(&mut rig, json!(1))["why"], "they_win", "a try that nobody foresaw");
    assert_eq!(rig.press("go_on")["level"], 3, "a guided page costs no star");
}

#[test]
fn a_dead_end_in_24_is_played_out_to_its_nearest_miss() {
    let mut rig = lesson("lesson24", "factor_pair");
    follow(&mut rig, |game| game["page"] == 4);
    let merge = json!({ "type": "merge", "merge": { "left": 0, "operator": "*", "right": 2 } });
    let mut wrong = attempt(&mut rig, merge);
    // From 48, 8 and 1, nothing comes nearer than 48 − 8 − 1.
    assert_eq!(
        (wrong["why"].take(), wrong["frames"][2]["board"]["hand"]["fault"]["value"].take()),
        (json!("dead_end"), json!("39"))
    );
}

#[test]
fn misses_alone_cost_stars_and_count_for_the_idea_but_slips_of_typing_do_not() {
    let mut rig = lesson("lesson24", "add_them_up");
    let typed = |rig: &mut Rig, text| rig.try_act(json!({ "type": "try", "tried": answer(text)["action"] }));
    for (page, text) in [(3, "1+7+8+8"), (5, "1+2+9+12"), (6, "5+5+5+9")] {
        follow(&mut rig, |game| game["page"] == page);
        assert!(typed(&mut rig, "1+").is_err());
        if page == 6 {
            assert_eq!(typed(&mut rig, "5+5+9-5").unwrap()["game"]["why"], "missed");
            rig.crash();
            assert_eq!(rig.resume("lesson24")["game"]["phase"], "wrong");
            rig.press("go_on");
        }
        assert_eq!(typed(&mut rig, text).unwrap()["game"]["phase"], "done");
    }
    assert_eq!(rig.press("go_on")["level"], 2);
    rig.collect_findings();
    let idea = rig.player().progress().unwrap().ideas.remove(0);
    assert_eq!((idea.idea, idea.solved, idea.tried), ("add_them_up", 2, 3));
}

#[test]
fn a_check_forgives_one_miss_and_opens_opponents_as_far_as_it_was_passed() {
    for (missed, chapters, strongest) in
        [(&[1, 2][..], 0, 1), (&[2, 5], 2, 3), (&[9, 10], 4, 6), (&[3], 5, 6)]
    {
        let (rig, game) = take_check(missed);
        assert_eq!(game["level"], chapters);
        let closed = rig.player().home().unwrap().modes["fiverow"].closed.len();
        assert_eq!(closed, 3 * (7 - strongest), "under each of the three rules");
        assert!(rig.try_start("fiverow", json!({ "strength": strongest })).is_ok());
        assert!(rig.try_start("fiverow", json!({ "strength": strongest + 1 })).is_err());
    }
    assert_eq!(next_stop(&take_check(&[2, 5]).0), "double_four");
    assert_eq!(lesson("lessonrow", CHECK).try_act(json!({ "type": "hint" })), Err(Error::IllegalAction));
}

#[test]
fn a_lesson_or_a_check_opens_levels_and_home_leads_on() {
    let mut rig = Rig::new();
    let is_open = |rig: &Rig, level| rig.try_start("level24", json!({ "level": level })).is_ok();
    assert_eq!(next_stop(&rig), "add_cards");
    assert!(!is_open(&rig, 6));
    rig.start("lesson24", json!({ "lesson": "factor_pair" }));
    follow(&mut rig, |_| false);
    assert_eq!((is_open(&rig, 6), is_open(&rig, 7)), (true, false));
    assert_eq!(next_stop(&rig), "add_cards", "a lesson from a hint skips nothing");
    rig.sql("INSERT INTO levels VALUES (1, 'lesson24.check', 2)");
    assert_eq!([12, 13].map(|level| is_open(&rig, level)), [true, false]);
    assert_eq!(next_stop(&rig), "times_one");
}

#[test]
fn stars_from_before_the_course_keep_their_place_in_it() {
    let rig = Rig::new();
    (1..=7).for_each(|level| rig.sql(&format!("INSERT INTO levels VALUES (1, 'level24.{level}', 2)")));
    let next = as_json(rig.player().home().unwrap().next);
    assert_eq!(
        (&next["stop"]["stars"], &next["stop"]["start"]["settings"]),
        (&json!(4), &json!({ "level": 8 }))
    );
}

#[test]
fn a_log_from_another_version_of_a_lesson_still_opens() {
    let mut rig = lesson("lessonrow", "win");
    let strange =
        json!({ "ruled": { "ruling": { "right": { "moves": [400], "is_done": true } }, "is_alone": true } });
    let view = rig.rewrite_log(&[vec![json!("next"); 40], vec![strange]].concat());
    assert_eq!(view["game"]["frames"].as_array().unwrap().len(), 1);
    assert_eq!(rig.press("go_on")["level"], 3);
}

#[test]
fn with_every_lesson_done_and_no_level_home_leads_to_the_first_levels() {
    let rig = Rig::new();
    for stop in &CATALOGUE.games[0].course.stops {
        let StopKind::Lesson { id, .. } = stop.kind else { continue };
        rig.sql(&format!("INSERT INTO levels VALUES (1, 'lesson24.{id}', 1)"));
    }
    assert_eq!(next_stop(&rig), 1);
}

#[test]
fn a_lesson_that_shows_the_hand_of_a_live_level_is_help() {
    let mut rig = Rig::new();
    rig.sql("INSERT INTO levels VALUES (1, 'level24.59', 1)");
    rig.start("level24", json!({ "level": 60 }));
    let fractions = rig.try_start("lesson24", json!({ "lesson": "fractions" }));
    assert_eq!(fractions, Err(Error::WouldHelp { mode: "level24" }));
    assert!(rig.try_start("lesson24", json!({ "lesson": "make_one" })).is_ok());
}

#[test]
fn a_forged_log_earns_no_more_than_a_lesson_can() {
    let mut state = (CATALOGUE.mode("lessonrow").unwrap().new)(&ModeSettings::seal(json!({}))).unwrap();
    state.apply(r#"{"finish":4000000000}"#).unwrap();
    assert_eq!(state.level(), Some(("lessonrow.win".into(), 3)));
}
