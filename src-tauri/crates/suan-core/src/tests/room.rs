//! Pupils in a room: what they can do, what they can see, and what outlasts them.

use itertools::Itertools;
use serde_json::{Value, json};

use super::rig::*;
use super::school::*;
use crate::session::signatures;

fn open(names: &[&str], is_live: bool) -> (Rig, i64) {
    let rig = Rig::new();
    let run = rig.room(rig.class(names), rig.three_hands(), is_live);
    (rig, run)
}

/// Every request is sent with fields that parse, so that a refusal is the visitor's and not the parser's.
#[test]
fn a_pupil_is_refused_every_request_but_those_of_a_seat() {
    let (rig, _) = open(&["Ann"], false);
    let pupil = rig.join("Ann");
    let samples = [
        json!(1),
        json!("row"),
        json!("all"),
        json!(true),
        json!([]),
        json!({}),
        json!({ "type": "pause" }),
        json!({ "type": "first" }),
        json!({ "type": "new", "name": "Mei" }),
        json!({ "type": "listed", "pupil": 1 }),
        json!({ "phase": "waiting" }),
        json!({ "title": "", "game": "make24", "items": [], "columns": [], "tables": [], "guest": "", "helped": "", "unfinished": "" }),
    ];
    let mut answered = Vec::new();
    for (name, fields, _) in signatures() {
        let fillings =
            fields.iter().map(|(field, _)| samples.iter().map(|sample| (field.to_string(), sample.clone())));
        let mut requests =
            fillings.multi_cartesian_product().map(|fields| json!({ name: Value::from_iter(fields) }));
        let request = requests.find_map(|mut request| {
            if fields.is_empty() {
                request[name] = json!({});
            }
            serde_json::from_value(request).ok()
        });
        if pupil.0.answer(request.unwrap_or_else(|| panic!("no sample fits {name}"))).err()
            != Some(Error::Unsupported)
        {
            answered.push(name);
        }
    }
    assert!(signatures().len() > 100);
    assert_eq!(
        answered.join(" "),
        "knock take_seat return_to_seat leave_seat seat_view seat_begin seat_act seat_give_up"
    );
}

#[test]
fn a_pupil_sees_no_later_hand_and_no_solution_before_its_time() {
    let (rig, _) = open(&["Ann"], false);
    let ann = rig.join("Ann");
    assert_eq!((&ann.view()["task"], &ann.begin(1)["phase"]), (&Value::Null, &json!("waiting")));
    let playing = ann.begin(0);
    assert_eq!((&playing["solution"], &ann.begin(1)["item"]), (&Value::Null, &json!(0)));
    assert!(!playing.to_string().contains("\"rank\":8"));
    assert_eq!(
        ann.ask(json!({ "seat_act": { "item": 0, "action": { "type": "hint" } } })),
        Err(Error::Unsupported)
    );
    assert_eq!(ann.answer(0, "1+2+3+4")["task"]["fault"]["value"], "10");
    let solved = ann.answer(0, HANDS[0].1);
    assert_eq!((&solved["phase"], &solved["points"]), (&json!("between"), &json!(1)));
    assert!(solved["solution"]["sheet"]["solutions"][0].is_object());
    ann.begin(1);
    assert_eq!(ann.answer(0, HANDS[1].1)["phase"], "playing", "an answer to the hand before is dropped");
}

#[test]
fn the_clock_stops_while_a_pupil_is_away_and_they_come_back_to_the_same_cards() {
    let (rig, run) = open(&["Ann"], false);
    let (ann, token) = rig.try_join("Ann").unwrap();
    ann.begin(0);
    let merged = ann.act(0, json!({ "type": "merge", "merge": { "left": 0, "operator": "+", "right": 1 } }));
    rig.clock.advance(20_000);
    drop(ann);
    rig.clock.advance(600_000);
    assert_eq!(rig.report(run)["room"]["seats"][0][1], "away");
    let ann = rig.come_back(&token).unwrap();
    assert_eq!((&ann.view()["task"], &ann.view()["left_ms"]), (&merged["task"], &json!(40_000)));

    let other_page = rig.come_back(&token).unwrap();
    assert_eq!(ann.ask(json!({ "seat_view": {} })), Err(Error::SeatLost));
    drop(ann);
    rig.clock.advance(40_000);
    assert_eq!(
        other_page.answer(0, HANDS[0].1)["mark"],
        json!({ "outcome": "missed", "ms": 60_000, "points": 0 })
    );
}

#[test]
fn in_a_live_round_quicker_answers_score_more_and_solutions_wait_for_the_teacher() {
    let (rig, run) = open(&["Ann", "Bo", "Cy", "Di", "Ed"], true);
    let [ann, bo, cy, di] = ["Ann", "Bo", "Cy", "Di"].map(|name| rig.join(name));
    assert_eq!(ann.begin(0)["task"], Value::Null);
    rig.advance(run);
    rig.request(json!({ "advance_round": { "from": { "phase": "waiting" } } })).unwrap();
    assert_eq!(rig.report(run)["room"]["round"], json!({ "phase": "playing", "item": 0 }), "a double click");
    rig.clock.advance(5_000);
    let first = bo.answer(0, HANDS[0].1);
    assert_eq!((&first["points"], &first["solution"]), (&json!(875), &Value::Null));
    rig.clock.advance(10_000);
    assert_eq!(ann.answer(0, HANDS[0].1)["points"], 750);
    rig.clock.advance(1_000);
    di.answer(0, HANDS[0].1);
    assert_eq!(
        rig.report(run)["leaders"],
        json!([["Bo", 875], ["Ann", 750]]),
        "half of four, so not who is last"
    );

    rig.advance(run);
    let late = cy.answer(0, HANDS[0].1);
    assert_eq!((&late["points"], late["solution"].is_object()), (&json!(0), true));
    rig.advance(run);
    rig.clock.advance(60_000);
    assert_eq!(rig.report(run)["room"]["round"], json!({ "phase": "shown", "item": 1 }), "its time ran out");
    (0..3).for_each(|_| rig.advance(run));
    assert_eq!(ann.view()["phase"], "done");
    assert_eq!(
        each(&rig.report(run)["pupils"], "attendance"),
        json!(["finished", "finished", "finished", "finished", "absent"])
    );
}

#[test]
fn after_a_crash_the_room_has_its_number_its_seats_and_every_answer() {
    for is_live in [false, true] {
        let (mut rig, run) = open(&["Ann", "Bo"], is_live);
        let ((ann, token), number) = (rig.try_join("Ann").unwrap(), rig.number());
        rig.advance_if(is_live, run);
        ann.begin(0);
        rig.clock.advance(7_000);
        let before = ann.answer(0, HANDS[0].1);
        // A killed app says no goodbye.
        let killed = std::mem::replace(&mut rig, Rig::empty());
        rig.move_to(killed.folder.path());
        rig.session.log_in("Mei", "").unwrap();
        assert_eq!(rig.report(run)["run"]["was_left_open"], true);
        rig.session.open_room(&run).unwrap();
        assert_eq!((rig.number(), rig.come_back(&token).unwrap().view()), (number, before));
        assert_eq!(rig.try_join("Ann").err(), Some(Error::SeatTaken));
    }
}

impl Rig {
    fn advance_if(&self, is_live: bool, run: i64) {
        if is_live {
            self.advance(run);
        }
    }
}

#[test]
fn she_can_free_a_name_remove_someone_lock_the_room_and_close_it() {
    let (rig, run) = open(&["Ann", "Bo", "Cy"], false);
    let [(ann, ann_token), (bo, bo_token)] = ["Ann", "Bo"].map(|name| rig.try_join(name).unwrap());
    let look = json!({ "seat_view": {} });
    ann.play(&[true]);
    rig.session.free_name(&1, &false).unwrap();
    assert_eq!(
        (ann.ask(look.clone()), rig.come_back(&ann_token).err()),
        (Err(Error::SeatLost), Some(Error::SeatLost))
    );
    let (ann, ann_token) = rig.try_join("Ann").unwrap();
    assert_eq!(ann.view()["points"], 1);

    bo.play(&[true, true]);
    rig.session.free_name(&2, &true).unwrap();
    assert_eq!(bo.ask(look.clone()), Err(Error::PupilRemoved));
    assert!(rig.come_back(&bo_token).is_err() && rig.come_back(&json!("")).is_err());
    assert_eq!(
        bo.ask(json!({ "take_seat": { "claim": { "type": "listed", "pupil": 2 } } })),
        Err(Error::PupilRemoved)
    );
    assert_eq!(rig.report(run)["leaders"], json!([["Ann", 1]]));

    rig.session.lock_room(&true).unwrap();
    assert_eq!(rig.try_join("Cy").err(), Some(Error::RoomLocked));
    let ann = rig.come_back(&ann_token).unwrap();
    assert_eq!(rig.session.delete_class(&1), Err(Error::RoomOpen));
    rig.session.close_room().unwrap();
    assert_eq!((ann.ask(look), rig.count("SELECT count(*) FROM seats")), (Err(Error::RoomClosed), 0));
}

#[test]
fn logging_out_shuts_the_room() {
    let (rig, _) = open(&["Ann"], false);
    let ann = rig.join("Ann");
    rig.session.log_out().unwrap();
    assert_eq!(ann.ask(json!({ "seat_view": {} })), Err(Error::RoomClosed));
}

#[test]
fn wrong_numbers_slow_only_the_address_that_sends_them() {
    let (rig, _) = open(&["Ann"], false);
    let knock =
        |computer, number: &str| rig.browser(computer).ask(json!({ "knock": { "number": number } })).err();
    let claim = json!({ "take_seat": { "claim": { "type": "listed", "pupil": 1 } } });
    assert_eq!(rig.browser(9).ask(claim), Err(Error::WrongRoomNumber));
    assert!((0..40).all(|_| knock(9, "0") == Some(Error::WrongRoomNumber)));
    let number = rig.number();
    assert_eq!(knock(9, &number), Some(Error::TooManyGuesses { seconds: 2 }));
    let wide: String = number.chars().filter_map(|digit| char::from_u32(digit as u32 + 0xfee0)).collect();
    assert_eq!([knock(8, &format!(" {} {}", &number[..3], &number[3..])), knock(8, &wide)], [None, None]);
    rig.clock.advance(2_000);
    assert_eq!(knock(9, &number), None);
}

#[test]
fn without_a_roster_pupils_type_names_and_are_known_again_by_them() {
    let (rig, run) = open(&[], false);
    rig.join("<b>Ann</b>").play(&[true]);
    assert_eq!(rig.try_join(" <B>ann</b> ").err(), Some(Error::SeatTaken));
    assert_eq!(rig.try_join("\u{202e}x").err(), Some(Error::NameUnprintable));
    let _rude = rig.join("Rude name");
    rig.session.free_name(&2, &true).unwrap();
    let slip = rig.join("Anm");
    let retype = |_| {
        slip.ask(json!({ "leave_seat": {} }))
            .and(slip.ask(json!({ "take_seat": { "claim": { "type": "typed", "name": "Anm" } } })))
    };
    assert_eq!((0..8).map(retype).position(|seated| seated == Err(Error::TooManyNames)), Some(7));
    // Work is never lost by a removal.
    rig.session.free_name(&1, &true).unwrap();
    assert_eq!(each(&rig.report(run)["pupils"], "name"), json!(["<b>Ann</b>"]));
    rig.session.close_room().unwrap();
    rig.room(1, 1, false);
    rig.join("<b>ANN</b>").play(&[true, true]);
    assert_eq!(
        each(&as_json(rig.player().class_page(&1).unwrap())["pupils"][0]["runs"], "solved"),
        json!([1, 2])
    );
    assert_eq!(rig.session.core.lobby().unwrap().profiles.len(), 1, "pupils stay off the login screen");
}

#[test]
fn everyone_gets_the_same_tiles_until_the_time_is_up() {
    let rig = Rig::new();
    let run = rig.room(rig.class(&["Ann", "Bo"]), rig.keep_set("twenty48", json!({ "minutes": 2 })), false);
    let pupils = ["Ann", "Bo"].map(|name| rig.join(name));
    let [ann, bo] = pupils.each_ref().map(|pupil| {
        assert!(!pupil.begin(0).to_string().contains("seed"));
        ["left", "up", "right", "down"].repeat(5).into_iter().for_each(|way| _ = pupil.act(0, json!(way)));
        pupil.view()["task"].take()
    });
    assert!(ann == bo && ann["score"].as_u64() > Some(0));
    rig.clock.advance(120_000);
    assert_eq!(
        rig.report(run)["pupils"][0]["marks"][0],
        json!({ "outcome": "played", "ms": 120_000, "points": ann["score"] })
    );
    assert_eq!(pupils[0].act(0, json!("left"))["task"], ann);
}

#[test]
fn a_puzzle_is_solved_by_its_solution_and_missed_by_a_move_that_lets_it_go() {
    let rig = Rig::new();
    let set = rig.keep_set("inarow", json!({ "puzzles": 2, "ideas": ["open_four", "which_end"] }));
    let run = rig.room(rig.class(&["Ann"]), set, false);
    let (ann, report) = (rig.join("Ann"), rig.report(run));
    assert_eq!(each(&report["items"], "idea"), json!(["open_four", "which_end"]));
    ann.begin(0);
    let line = &report["items"][0]["sheet"]["solution"];
    let replied = ann.act(0, line[0].clone());
    // An open four has two ends, and the reply took one of them.
    let end = if replied["task"]["moves"].as_array().unwrap().last() == Some(&line[2]) {
        &line[1]
    } else {
        &line[2]
    };
    assert_eq!(ann.act(0, end.clone())["mark"]["outcome"], "solved");
    ann.begin(1);
    assert_eq!(ann.act(1, json!(0))["outcomes"], json!(["solved", "missed"]));
}

#[test]
fn pupils_take_turns_at_her_computer_while_nothing_is_served() {
    let rig = Rig::new();
    let run = rig.session.begin_run(&rig.class(&["Ann", "Bo"]), &rig.three_hands(), &false).unwrap();
    rig.session.open_turns(&run).unwrap();
    for pupil in [1, 2, 1] {
        let view = &rig
            .request(json!({ "take_seat": { "claim": { "type": "listed", "pupil": pupil } } }))
            .unwrap()["view"];
        let item = view["points"].as_u64().unwrap() as usize;
        rig.request(json!({ "seat_begin": { "item": item } })).unwrap();
        rig.request(
            json!({ "seat_act": { "item": item, "action": { "type": "answer", "text": HANDS[item].1 } } }),
        )
        .unwrap();
        rig.request(json!({ "leave_seat": {} })).unwrap();
    }
    assert_eq!(each(&rig.report(run)["pupils"], "solved"), json!([2, 1]));
    assert!(rig.host.1.lock().is_none());
}
