//! One game has one result, wherever it is shown.

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use super::{
    coached::hint,
    practice::dealt,
    quick::{answer, cards, pass, run},
    rig::*,
    twenty48::play,
};

/// The open match's result, which History must show too.
fn result(rig: &mut Rig) -> Value {
    let view = rig.view();
    assert_eq!(
        as_json(&rig.history(&[view["mode"].as_str().unwrap()], Period::All)[0].listed.result),
        view["result"]
    );
    view["result"].clone()
}

fn today(rig: &Rig, game: usize) -> Value {
    as_json(rig.player().dailies().unwrap().games.remove(game).today.unwrap().result)
}

#[test]
fn a_helped_daily_2048_is_the_moves_and_points_before_the_help() {
    let mut rig = Rig::playing("daily2048", json!({}));
    let before = play(&mut rig, 39)["game"]["score"].take();
    rig.session.accept_help("daily2048").unwrap();
    let after = play(&mut rig, 40)["game"]["score"].take();
    rig.press("stop");
    let result = result(&mut rig);
    assert_eq!(
        [&result["points"], &result["counted"]["moves"], &result["is_helped"]],
        [&before, &json!(39), &json!(true)]
    );
    assert_eq!([&result["later"]["score"], &result["later"]["moves"]], [&after, &json!(79)]);
    assert_eq!((today(&rig, 1), json!(rig.points_in("daily2048.1970-01-01"))), (result, json!([before])));
}

#[test]
fn a_helped_daily_24_is_the_hands_before_the_help() {
    let mut rig = Rig::playing("daily24", json!({}));
    for hand in 0..5 {
        rig.press("next");
        if hand == 1 {
            rig.session.accept_help("daily24").unwrap();
        }
        pass(&mut rig);
    }
    let result = result(&mut rig);
    assert_eq!([&result["points"], &result["counted"]["outcomes"]], [&json!(190), &json!(["solved"])]);
    assert_eq!(today(&rig, 0), result);
}

#[test]
fn a_run_that_goes_on_is_still_its_thirteen_hands() {
    let mut rig = run();
    for _ in 0..15 {
        pass(&mut rig);
        rig.press("next");
    }
    rig.session.accept_help("quick24").unwrap();
    let result = result(&mut rig);
    assert_eq!(
        json!([result["points"], result["counted"]["hands"], result["later"]["hands"], result["is_helped"]]),
        json!([13 * 190, 13, 15, false])
    );
}

#[test]
fn a_hand_that_hints_answered_is_not_counted_as_solved() {
    let mut rig = dealt([1, 1, 1, 1], json!({}));
    rig.act(hint());
    assert_eq!(rig.press("claim_no_solution")["right"], 0);
    assert_eq!(result(&mut rig)["counted"], json!({ "hands": 1, "solved": 0, "hinted": 1 }));

    let id = rig.start("find24", json!({}))["id"].as_i64().unwrap();
    while rig.view()["over"] == false {
        let advice = [(); 3].map(|()| rig.act(hint())["hand"]["advice"].take());
        rig.act(answer(advice[2]["solution"]["formula"].as_str().unwrap()));
    }
    let counted = result(&mut rig)["counted"].take();
    assert_eq!(counted["hinted"], counted["total"]);
    assert_eq!(rig.review(id).unwrap()["replay"][0]["outcome"], "hinted");
}

#[test]
fn a_race_names_its_winner_and_who_took_each_hand_and_no_racer_has_the_profiles_name() {
    let mut rig = Rig::new();
    assert_eq!(
        rig.try_start("race24", json!({ "guests": [" ＭＥＩ"] })).err(),
        Some(Make24Error::SameNameTwice.into())
    );
    let id = rig.start("race24", json!({ "guests": ["Bo"], "to_win": 1 }))["id"].as_i64().unwrap();
    rig.rewrite_log(&[json!({ "deal": cards([1, 2, 3, 4]) })]);
    rig.act(json!({ "type": "slap", "player": 1 }));
    rig.act(answer("1*2*3*4"));
    let review = rig.review(id).unwrap();
    assert_eq!([&review["replay"][0]["racer"], &review["result"]["counted"]["winner"]], [1, 1]);
    assert_eq!(review["result"], result(&mut rig));
}

/// Mei looks and then scores nothing, Bo stops after a hand, and An plays it twice.
fn a_class(names: [&str; 3]) -> (Rig, String) {
    let mut rig = Rig::empty();
    rig.session.register(names[0], "").unwrap();
    let code = rig.player().new_code("make24").unwrap();
    let play = |rig: &mut Rig, hands, is_right| {
        rig.clock.advance(1);
        rig.start("code24", json!({ "code": code }));
        for _ in 0..hands {
            rig.press("next");
            if is_right {
                pass(rig)
            } else {
                rig.press("give_up")
            };
        }
    };
    play(&mut rig, 0, false);
    play(&mut rig, 13, false);
    rig.session.register(names[1], "").unwrap();
    play(&mut rig, 1, true);
    rig.session.register(names[2], "").unwrap();
    play(&mut rig, 0, false);
    rig.press("next");
    rig.send(Command::Pause).unwrap();
    play(&mut rig, 13, true);
    (rig, code)
}

#[test]
fn a_codes_table_has_everyone_who_saw_a_card_and_numbers_only_those_tries() {
    let (rig, code) = a_class(["Mei", "Bo", "An"]);
    let rows = rig.player().code_table(&code).unwrap().rows;
    let shown =
        rows.iter().map(|row| (&row.name[..], row.rank, row.result.points, row.result.try_number.unwrap()));
    assert_eq!(
        Vec::from_iter(shown),
        [
            ("An", Some(1), Some(2_470), 2),
            ("Mei", Some(2), Some(0), 1),
            ("Bo", None, None, 1),
            ("An", None, None, 1)
        ]
    );
}

#[test]
fn a_start_that_showed_no_card_does_not_open_another_players_game() {
    let (mut rig, code) = a_class(["Mei", "Bo", "An"]);
    let best = rig.player().code_table(&code).unwrap().rows[0].match_id.unwrap();
    rig.session.register("Sly", "").unwrap();
    for _ in 0..2 {
        rig.start("code24", json!({ "code": code }));
    }
    assert_eq!(rig.review(best).err(), Some(Error::ChallengeFirst));
}

#[test]
fn the_workbook_has_typed_cells_and_marks_each_try() {
    let (rig, code) = a_class(["01 张三", "Mark2", "=1+1"]);
    let codes = [json!({ "id": "code24", "game": "24", "rules": "Code" })];
    let words = json!({
        "columns": vec!["栏"; 13], "guest": "Guest", "helped": "Helped", "unfinished": "Unfinished",
        "tables": codes,
    });
    let path = rig.outside.path().join("scores.xlsx");
    rig.player().export_scores(&serde_json::from_value(words).unwrap(), &path).unwrap();
    let sheet = calamine::open_workbook::<Xlsx<_>, _>(path).unwrap().worksheet_range_at(0).unwrap().unwrap();
    let rows = Vec::from_iter(sheet.rows().skip(1));
    let (text, number) = (|text: &str| Data::String(text.into()), Data::Float);
    assert_eq!(
        rows[0][..5],
        [text("24"), text(&format!("Code {code}")), number(1.0), text("=1+1"), number(2_470.0)]
    );
    assert!(matches!(rows[0][5], Data::DateTime(day) if day.to_ymd_hms_milli() == (1970, 1, 1, 0, 0, 0, 0)));
    assert_eq!([&rows[0][6], &rows[1][3], &rows[1][6]], [&number(2.0), &text("01 张三"), &number(1.0)]);
    assert_eq!([&rows[2][2], &rows[2][3], &rows[2][7]], [&Data::Empty, &text("Mark2"), &text("Unfinished")]);
}

#[test]
fn a_rating_that_a_hint_has_lowered_is_in_progress_as_soon_as_in_history() {
    let mut rig = Rig::playing("rated24", json!({}));
    rig.press("next");
    rig.act(hint());
    let in_history = result(&mut rig)["counted"]["rating"].as_f64();
    rig.collect_findings();
    let charts = rig.player().progress().unwrap().charts;
    let rating = charts.iter().find(|chart| chart.entry.topic == "rating24").unwrap();
    assert_eq!(Some(rating.recent.round()), in_history);
}
