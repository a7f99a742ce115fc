use jiff::civil::Date;
use serde_json::{Value, json};

use super::{
    quick::{pass, values},
    rig::*,
    twenty48::play,
};

const HOUR_MS: i64 = DAY_MS / 24;

/// At noon, UTC.
fn on(day: &str) -> Rig {
    let rig = Rig::new();
    let days = day.parse::<Date>().unwrap().since(Date::constant(1970, 1, 1)).unwrap().get_days();
    rig.clock.advance(i64::from(days) * DAY_MS + 12 * HOUR_MS);
    rig
}

fn hands(rig: &mut Rig, count: usize) -> String {
    let mut hand = |_| {
        let dealt = values(&rig.press("next"));
        rig.press("give_up");
        format!("{dealt:?}")
    };
    (0..count).map(&mut hand).collect()
}

/// The board after going round the directions for forty moves.
fn tiles(rig: &mut Rig) -> String {
    play(rig, 40)["game"]["tiles"].to_string()
}

fn standing(rig: &Rig, mode: &str) -> Value {
    as_json(rig.player().dailies().unwrap().games.into_iter().find(|game| game.mode == mode))
}

fn finish_2048(rig: &mut Rig) {
    rig.start("daily2048", json!({}));
    play(rig, 10);
    rig.press("stop");
}

/// These are promises to every released copy. If this fails, mend the code, not the test.
#[test]
fn a_day_and_a_code_always_deal_the_same() {
    let mut dealt = String::new();
    for day in ["2026-12-25", "2028-02-29", "2040-01-01"] {
        let mut rig = on(day);
        rig.start("daily24", json!({}));
        dealt += &format!("{day}\n{}\n", hands(&mut rig, 5));
        rig.start("daily2048", json!({}));
        dealt += &format!("{}\n", tiles(&mut rig));
        let puzzle = rig.start("dailyrow", json!({}))["game"].take();
        dealt += &format!(
            "win in {}: {}\n\n",
            puzzle["goal"]["moves"],
            puzzle["record"]["moves"].as_str().unwrap()
        );
    }
    let mut rig = Rig::new();
    for rules in [0, 1, 3, 2, 4] {
        let code = challenge::Code::new(rules, 2024).to_string();
        let exercise = rig.player().read_code(&code).unwrap();
        rig.start(&exercise.mode, as_json(&exercise.settings));
        dealt += &format!(
            "{code} {}\n",
            if exercise.mode == "code2048" { tiles(&mut rig) } else { hands(&mut rig, 13) }
        );
    }
    let puzzles = String::from_iter(inarow::daily_puzzles().iter().map(inarow::Puzzle::to_row));
    dealt += &format!(
        "\npuzzles {:08x}\n",
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(puzzles.as_bytes())
    );
    assert_eq!(dealt, include_str!("../../fixtures/challenges.txt").replace("\r\n", "\n"));
}

#[test]
fn a_profile_has_one_try_and_cannot_choose_its_day() {
    let mut rig = on("2026-12-25");
    let first = rig.start("daily24", json!({ "day": "2030-01-01" }));
    assert_eq!(first["table"], "daily24.2026-12-25");
    rig.press("next");
    pass(&mut rig);
    assert_eq!(rig.start("daily24", json!({}))["id"], first["id"], "starting again goes on");
    hands(&mut rig, 4);
    assert_eq!((rig.view()["over"].take(), rig.points_in("daily24.2026-12-25")), (json!(true), vec![190]));
    assert_eq!(rig.session.continue_match("daily24").err(), Some(Error::DailyDone));
    let outcomes = standing(&rig, "daily24")["today"]["result"]["counted"]["outcomes"].take();
    assert_eq!(outcomes, json!(["solved", "missed", "missed", "missed", "missed"]));
    assert_eq!((rig.points_in("quick24.standard"), rig.count("SELECT count(*) FROM levels")), (vec![], 0));
}

#[test]
fn midnight_a_flight_and_a_clock_set_back_lose_nothing_and_give_no_second_try() {
    let mut rig = on("2026-12-25");
    rig.start("daily2048", json!({}));
    play(&mut rig, 10);
    rig.clock.advance(13 * HOUR_MS);
    assert_eq!(standing(&rig, "daily2048")["unfinished"], "2026-12-25");
    let score = rig.press("stop")["score"].as_i64().unwrap();
    assert_eq!(rig.points_in("daily2048.2026-12-25"), [score]);
    assert_eq!(standing(&rig, "daily2048")["today"], Value::Null);

    rig.clock.set_zone(-8);
    assert_eq!(rig.try_start("daily2048", json!({})).err(), Some(Error::DailyDone));
    rig.clock.set_zone(0);
    rig.start("daily2048", json!({}));
    let begun = play(&mut rig, 10)["game"]["score"].as_i64().unwrap();
    rig.clock.move_wall_clock(-DAY_MS);
    assert_eq!(rig.try_start("daily2048", json!({})).err(), Some(Error::DailyDone));
    assert_eq!(rig.resume("daily2048")["game"]["score"], begun);

    rig.clock.move_wall_clock(2 * DAY_MS);
    rig.start("daily2048", json!({}));
    assert_eq!(
        rig.points_in("daily2048.2026-12-26"),
        [begun],
        "one that is left for the next counts as it stood"
    );
}

#[test]
fn a_streak_waits_a_day_and_then_ends() {
    let mut rig = on("2026-12-30");
    let mut streaks = Vec::new();
    for plays in [true, true, true, false, false, true] {
        if plays {
            finish_2048(&mut rig);
        }
        streaks.push(standing(&rig, "daily2048")["streak"].take());
        rig.clock.advance(DAY_MS);
    }
    assert_eq!(streaks, [1, 2, 3, 3, 0, 1]);
}

#[test]
fn the_days_puzzle_loses_points_for_each_hint_and_cannot_be_reviewed_first() {
    let mut rig = on("2026-12-25");
    let start = rig.start("dailyrow", json!({}));
    let record = &start["game"]["record"];
    rig.paste("studyrow", record["moves"].as_str().unwrap()).unwrap();
    assert_eq!(rig.session.review_analysis().err(), Some(Error::WouldHelp { mode: "dailyrow" }));
    rig.resume("dailyrow");
    while rig.view()["over"] == false {
        rig.press("hint");
        super::inarow::reply(&mut rig);
        rig.press("hint");
        let cell = rig.press("hint")["hint"]["best"].as_u64().unwrap();
        if super::inarow::place(&mut rig, cell + 1).unwrap()["computer_to_move"] == true {
            super::inarow::reply(&mut rig);
        }
    }
    assert_eq!(
        rig.points_in("dailyrow.2026-12-25"),
        [1000 - 200 * start["game"]["goal"]["moves"].as_i64().unwrap()]
    );
}

#[test]
fn anothers_game_of_the_day_opens_only_after_ones_own() {
    let mut rig = on("2026-12-25");
    finish_2048(&mut rig);
    rig.session.register("Bo", "").unwrap();
    let id = rig.player().high_scores("daily2048.2026-12-25", &Period::All).unwrap().rows[0].match_id;
    assert_eq!(rig.review(id).err(), Some(Error::ChallengeFirst));
    finish_2048(&mut rig);
    assert_eq!(rig.review(id).unwrap()["player"], "Mei");
}

#[test]
fn a_code_plays_for_a_table_of_its_own() {
    let mut rig = Rig::new();
    let code = rig.player().new_code("twenty48-3").unwrap();
    let exercise = rig.player().read_code(&code.to_lowercase()).unwrap();
    let mut play_out = |name| {
        rig.session.register(name, "").unwrap();
        rig.start(&exercise.mode, as_json(&exercise.settings));
        play(&mut rig, u64::MAX)["game"]["score"].as_i64().unwrap()
    };
    let scores = ["Bo", "An"].map(&mut play_out);
    assert_eq!((scores[0], rig.points_in(&format!("code2048.{code}"))), (scores[1], scores.to_vec()));
    assert_eq!((rig.points_in("2048.3x3.10"), rig.count("SELECT count(*) FROM levels")), (vec![], 0));
    assert_eq!(rig.try_start("code24", as_json(&exercise.settings)).err(), Some(Error::BadSettings));
}

#[test]
fn a_classmates_game_of_a_code_opens_only_after_a_first_try() {
    let mut rig = Rig::new();
    let settings = json!({ "code": rig.player().new_code("twenty48-3").unwrap() });
    let id = rig.start("code2048", settings.clone())["id"].as_i64().unwrap();
    play(&mut rig, u64::MAX);
    rig.session.register("Bo", "").unwrap();
    assert_eq!(rig.review(id).err(), Some(Error::ChallengeFirst));
    rig.start("code2048", settings);
    assert_eq!(rig.review(id).err(), Some(Error::ChallengeFirst));
    play(&mut rig, u64::MAX);
    assert_eq!(rig.review(id).err(), None);
}

#[test]
fn a_teacher_finds_a_code_that_others_played_with_every_try_numbered() {
    let mut rig = Rig::new();
    let [code, unscored] = [(); 2].map(|()| rig.player().new_code("twenty48-3").unwrap());
    let start = |rig: &mut Rig, code| rig.start("code2048", json!({ "code": code }));
    rig.session.register("Bo", "").unwrap();
    // A start with no move, which is no try, and then more tries than a main table shows.
    start(&mut rig, &code);
    for _ in 0..21 {
        rig.clock.advance(1);
        start(&mut rig, &code);
        play(&mut rig, 12);
    }
    rig.clock.advance(1);
    start(&mut rig, &unscored);
    assert_eq!(rig.player().recent_codes().unwrap().len(), 2);

    rig.session.register("Teacher", "").unwrap();
    assert_eq!(rig.player().recent_codes().unwrap(), [code.as_str()]);
    let tries = rig.player().code_table(&code.to_lowercase()).unwrap().rows;
    assert_eq!(
        Vec::from_iter(tries.iter().map(|row| row.result.try_number.unwrap())),
        Vec::from_iter(1..=21)
    );

    rig.session.log_in("Bo", "").unwrap();
    rig.session.delete_profile("").unwrap();
    rig.session.log_in("Teacher", "").unwrap();
    assert!(
        rig.player().recent_codes().unwrap().is_empty()
            && rig.player().code_table(&code).unwrap().rows.is_empty()
    );
}

#[test]
fn a_code_that_was_made_or_opened_is_listed_before_anyone_plays_it() {
    let mut rig = Rig::new();
    let code = rig.player().new_code("make24").unwrap();
    rig.crash();
    assert_eq!(rig.player().recent_codes().unwrap(), [code.as_str()]);
    rig.session.register("Bo", "").unwrap();
    assert!(rig.player().recent_codes().unwrap().is_empty());
    rig.player().open_code(&code.to_lowercase()).unwrap();
    assert_eq!(rig.player().recent_codes().unwrap(), [code]);
}
