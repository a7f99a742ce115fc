//! Whatever is typed, opened or asked for, in whatever order: no panic, and nothing private.
//!
//! Each test is seeded. `SUAN_FUZZ` multiplies the number of cases.

use std::env;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{
    player::{play_some_games, press_any, start_any, tolerate},
    released::EXPORT_1,
    rig::{DAY_MS, GO_ON, Rig, as_json},
};
use crate::{Command, Error, Import, ImportTarget, Period, games};

fn cases(usual: u64) -> impl Iterator<Item = StdRng> {
    let times = env::var("SUAN_FUZZ").map_or(1, |times| times.parse().unwrap());
    (0..usual * times).map(StdRng::seed_from_u64)
}

const SCRAPS: [&str; 36] = [
    "",
    " ",
    "\n",
    "\0",
    "(",
    ")",
    "（",
    "+",
    "-",
    "*",
    "/",
    "÷",
    "x",
    "=",
    "=24",
    ".",
    ",",
    "0",
    "1",
    "8",
    "２",
    "13",
    "A",
    "q",
    "h8",
    "z99",
    "a0",
    "131072",
    "4294967296",
    "99999999999999999999999",
    "算",
    "İ",
    "ß",
    "½",
    "\u{202e}",
    "👩‍👧",
];

/// A sound text with a few scraps put in, taken out or repeated.
fn mangled(sound: &str, chance: &mut StdRng) -> String {
    let mut text: Vec<char> = sound.chars().collect();
    for _ in 0..chance.random_range(1..5) {
        let from = chance.random_range(0..=text.len());
        let to = text.len().min(from + chance.random_range(0..3));
        let times = if chance.random_bool(0.01) { 20_000 } else { 1 };
        text.splice(from..to, SCRAPS.choose(chance).unwrap().repeat(times).chars());
    }
    text.into_iter().collect()
}

#[test]
fn no_text_upsets_a_parser_and_what_one_accepts_reads_back_the_same() {
    let puzzle = make24::Puzzle::new(vec![3, 3, 8, 8], Default::default()).unwrap();
    let (shape, mut accepted) = (inarow::Shape::FIVE_IN_A_ROW, [0; 4]);
    for mut chance in cases(5_000) {
        if let Ok(formula) = puzzle.check(&mangled("8/(3-8/3)", &mut chance)) {
            assert!(puzzle.check(&formula.to_string()).is_ok());
            accepted[0] += 1;
        }
        if let Ok(board) = mangled("2 4 8/0 0 16/2 0 1024", &mut chance).parse::<twenty48::Board>() {
            assert_eq!(board.to_string().parse().ok(), Some(board));
            assert!(
                twenty48::Direction::ALL.iter().all(|&way| board.slide(way).board.side() == board.side())
            );
            accepted[1] += 1;
        }
        if let Ok(board) = inarow::Board::from_move_list(shape, &mangled("1. h8 i9 2. h9, o15", &mut chance))
        {
            assert_eq!(
                inarow::Board::from_move_list(shape, &board.move_list()).unwrap().moves(),
                board.moves()
            );
            accepted[2] += 1;
        }
        let code = games::challenge::Code::new(Default::default(), 7);
        if let Ok(read) = mangled(&code.to_string(), &mut chance).parse::<games::challenge::Code>() {
            assert_eq!(read.to_string().parse(), Ok(read));
            accepted[3] += 1;
        }
    }
    assert!(accepted.iter().all(|&count| count > 0), "{accepted:?}");
}

/// Changes one value somewhere inside.
fn corrupt(value: &mut Value, chance: &mut StdRng) {
    let extremes = [0, 1, 2, 14, 25, 255, u32::MAX.into(), i64::MAX, i64::MIN, -1];
    match value {
        Value::Array(items) if !items.is_empty() => {
            let [place, other] = [(); 2].map(|()| chance.random_range(0..items.len()));
            match chance.random_range(0..8) {
                0 => drop(items.remove(place)),
                1 => items.insert(other, items[place].clone()),
                2 => items.swap(place, other),
                3 => items.truncate(place),
                _ => corrupt(&mut items[place], chance),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let place = chance.random_range(0..fields.len());
            fields.values_mut().skip(place).take(1).for_each(|field| corrupt(field, chance));
        }
        Value::String(text) => *text = mangled(text, chance),
        Value::Bool(flag) => *flag = !*flag,
        other => *other = json!(extremes.choose(chance)),
    }
}

#[test]
fn a_changed_export_is_refused_or_else_opens_on_every_screen() {
    let file: Value = serde_json::from_slice(EXPORT_1).unwrap();
    let (mut rig, mut accepted) = (Rig::new(), 0);
    for (number, mut chance) in cases(600).enumerate() {
        let mut game = file["games"].as_array().unwrap().choose(&mut chance).unwrap().clone();
        let part =
            *["log", "log", "log", "log", "settings", "played_at", "clock_ms"].choose(&mut chance).unwrap();
        if chance.random_bool(0.5) {
            let log = game["log"].as_array_mut().unwrap();
            log.truncate(chance.random_range(1..8));
            game["in_progress"] = json!(true);
        }
        corrupt(&mut game[part], &mut chance);
        let bytes =
            json!({ "format": "suan-profile", "version": 1, "name": "", "games": [game] }).to_string();
        let Ok(import) = Import::parse(bytes.as_bytes(), &GO_ON) else { continue };
        let told = Told(&bytes);
        rig.db().execute("DELETE FROM profiles", []).unwrap();
        rig.app.offer_import(import).unwrap();
        rig.app.import(&ImportTarget::New { name: number.to_string() }, &GO_ON).unwrap();
        // Searches that suit the forged position are left out, to keep this quick.
        if let Some(studying) = rig.app.start_studying().unwrap() {
            rig.app.finish_studying(studying.run()).unwrap();
        }
        let home = rig.app.home().unwrap();
        rig.app.progress().unwrap();
        tolerate(
            rig.app.open_review(rig.count("SELECT max(id) FROM matches")).and_then(|review| review.view()),
        );
        for (kind, _) in home.kinds.iter().filter(|(_, shelf)| shelf.live.is_some()) {
            rig.resume(kind);
            (0..6).for_each(|_| press_any(&mut rig, &mut chance));
        }
        rig.app.log_out();
        accepted += 1;
        drop(told);
    }
    assert!(accepted > 50, "{accepted}");
}

/// Prints the case that a failure happened in.
struct Told<'a>(&'a str);

impl Drop for Told<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{:.3000}", self.0);
        }
    }
}

/// Any request but one that knows Mei's password. Answers with what the window would be told.
fn ask_anything(rig: &mut Rig, chance: &mut StdRng) -> Option<Value> {
    let name = *["Mei", "MEI ", "Bo", "An", ""].choose(chance)?;
    let (kind, guess) = (Vec::from_iter(games::all()).choose(chance)?.name, mangled("guess", chance));
    let period =
        *[Period::Today, Period::Week, Period::All, Period::Day(jiff::civil::Date::MAX)].choose(chance)?;
    let table = *["2048.3x3.10", "row.3x3.easy", "'; DROP TABLE scores; --"].choose(chance)?;
    let app = &mut rig.app;
    let reply = match chance.random_range(0..40) {
        0 => app.register(name, "").map(as_json),
        1 | 2 => app.log_in(name, if name.starts_with('M') { &guess } else { "" }).map(as_json),
        3 => app.play_as_guest().map(as_json),
        4 => app.restore_profile(name, "").map(as_json),
        5 => app.reset_password(name, &guess, "new").map(as_json),
        6 => app.rename(name).map(as_json),
        7 => app.delete_profile("").map(as_json),
        8 => app.lobby().map(as_json),
        9 => app.home().map(as_json),
        10 => app.high_scores(table, &period).map(as_json),
        11 => app.tallies(table, &period).map(as_json),
        12 => app.past_games(&[kind.into()], &period, [0, u32::MAX].choose(chance)?).map(as_json),
        13 => app.progress().map(as_json),
        14 => app.next_mistake().map(as_json),
        15 => app.accept_help(kind).map(as_json),
        16 => app.restore_backup().map(as_json),
        17 => app
            .import(&ImportTarget::Holder { password: guess, keep: Default::default() }, &GO_ON)
            .map(as_json),
        18 => {
            app.recent_codes().and_then(|codes| app.code_table(codes.first().unwrap_or(&guess))).map(as_json)
        }
        19 => app.review().and_then(|review| review.view()).map(as_json),
        20 => app
            .start_advising(&json!({ "type": "hint" }))
            .and_then(|thinking| app.finish_advising(thinking.run())),
        21 => app.start_autoplay(false).and_then(|thinking| app.finish_thinking(thinking.run())).map(as_json),
        22 => app.command(&Command::Act { action: json!(guess) }).map(as_json),
        23 => {
            let mut settings = as_json(tolerate(app.home())?)["kinds"][kind]["settings"].take();
            corrupt(&mut settings, chance);
            app.start_match(kind, &settings).map(as_json)
        }
        24 => return start_any(rig, chance),
        25 => {
            app.log_out();
            return None;
        }
        26 => {
            rig.clock.move_wall_clock(chance.random_range(-DAY_MS..DAY_MS));
            return None;
        }
        _ => {
            press_any(rig, chance);
            rig.app.view().map(as_json)
        }
    };
    tolerate(reply)
}

#[test]
fn no_sequence_of_requests_reaches_what_another_profile_keeps_private() {
    for mut chance in cases(3) {
        let mut rig = Rig::new();
        play_some_games(&mut rig, 12, &mut chance);
        let private = rig.start("study2048", json!({ "score": 987_654_321 }))["id"].as_i64().unwrap();
        super::tiles::play(&mut rig, 3);
        let (mei, before, file) = (rig.app.profile_id().unwrap(), rig.facts(), rig.export());
        rig.app.change_password("", "tiger").unwrap();
        rig.app.log_out();
        rig.app.offer_import(Import::parse(file.as_bytes(), &GO_ON).unwrap()).unwrap();
        for _ in 0..600 {
            let was_logged_in = rig.app.profile_id().is_ok();
            let reply = ask_anything(&mut rig, &mut chance).unwrap_or_default().to_string();
            assert!(!reply.contains("9876543") && !reply.contains("argon2"), "{reply}");
            assert!(was_logged_in || !reply.contains("points"), "{reply}");
            assert_ne!(rig.app.profile_id(), Ok(mei));
            let id = chance.random_range(1..=private);
            let is_scored = rig.count(&format!("SELECT count(*) FROM scores WHERE match_id = {id}")) > 0;
            let opened = rig.app.open_review(id).map(drop);
            assert!(is_scored || matches!(opened, Err(Error::NoSuchGame | Error::NotLoggedIn)), "{id}");
        }
        rig.clock.advance(30 * DAY_MS);
        rig.app.log_in("Mei", "tiger").unwrap();
        assert_eq!(rig.facts(), before);
    }
}

#[test]
fn a_game_imported_with_no_deal_has_nothing_to_reveal() {
    let mut rig = Rig::playing("find24", json!({}));
    rig.rewrite_log(&[]);
    assert_eq!(rig.try_act(json!({ "type": "reveal" })), Err(Error::NotNow));
}
