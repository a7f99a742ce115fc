//! Whatever is typed, opened or asked for, in whatever order: no panic, and nothing private.
//!
//! Each test is seeded. `SUAN_FUZZ` multiplies the number of cases.

use std::env;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{
    player::{play_some_games, press_any, start_any, tolerate},
    released::EXPORT_1,
    rig::*,
};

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
        let code = challenge::Code::new(Default::default(), 7);
        if let Ok(read) = mangled(&code.to_string(), &mut chance).parse::<challenge::Code>() {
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
        let Ok(import) = Import::parse(bytes.as_bytes(), &CATALOGUE, &GO_ON) else { continue };
        let told = Told(&bytes);
        rig.sql("DELETE FROM profiles");
        rig.session.offer_import(import).unwrap();
        rig.session.import_into(&ImportTarget::New { name: number.to_string() }).unwrap();
        // Searches that suit the forged position are left out, to keep this quick.
        rig.session.collect_findings().unwrap();
        let home = rig.player().home().unwrap();
        rig.player().progress().unwrap();
        tolerate(rig.review(rig.count("SELECT max(id) FROM matches")));
        for (mode, _) in home.modes.iter().filter(|(_, standing)| standing.live.is_some()) {
            rig.resume(mode);
            (0..6).for_each(|_| press_any(&mut rig, &mut chance));
        }
        rig.session.log_out().unwrap();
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
    let (mode, guess) = (Vec::from_iter(CATALOGUE.modes()).choose(chance)?.id(), mangled("guess", chance));
    let period =
        [json!("today"), json!("week"), json!("all"), json!({ "day": "9999-12-31" })].choose(chance)?.clone();
    let table = *["2048.3x3.10", "row.3x3.easy", "'; DROP TABLE scores; --"].choose(chance)?;
    let (code, target) =
        (challenge::Code::new(3, 7).to_string(), json!({ "type": "holder", "password": guess, "keep": {} }));
    let request = match chance.random_range(0..40) {
        0 => json!({ "register": { "name": name, "password": "" } }),
        1 | 2 => {
            json!({ "log_in": { "name": name, "password": if name.starts_with('M') { &guess } else { "" } } })
        }
        3 => json!({ "play_as_guest": {} }),
        4 => json!({ "restore_profile": { "name": name, "password": "" } }),
        5 => json!({ "reset_password": { "name": name, "recovery_code": guess, "password": "new" } }),
        6 => json!({ "rename": { "name": name } }),
        7 => json!({ "delete_profile": { "password": "" } }),
        8 => json!({ "lobby": {} }),
        9 => json!({ "home": {} }),
        10 => json!({ "high_scores": { "table": table, "period": period } }),
        11 => json!({ "tallies": { "table": table, "period": period } }),
        12 => {
            json!({ "past_games": { "game": null, "period": period, "page": u32::MAX * chance.random_range(0..2) } })
        }
        13 => json!({ "progress": {} }),
        14 => json!({ "next_mistake": {} }),
        15 => json!({ "accept_help": { "mode": mode } }),
        16 => json!({ "restore_backup": {} }),
        17 => json!({ "import_into": { "target": target } }),
        18 => {
            json!({ "code_table": { "typed": rig.request(json!({ "recent_codes": {} })).ok()?.get(0).unwrap_or(&json!(code)) } })
        }
        19 => json!({ "advise_in_review": { "index": 0 } }),
        20 => json!({ "advise": { "question": { "type": "hint" } } }),
        21 => json!({ "autoplay": { "in_a_hurry": false } }),
        22 => json!({ "command": { "command": { "type": "act", "action": guess } } }),
        23 => {
            let mut settings =
                tolerate(rig.request(json!({ "home": {} })))?["modes"][mode]["settings"].take();
            corrupt(&mut settings, chance);
            json!({ "start_match": { "mode": mode, "settings": settings } })
        }
        24 => return start_any(rig, chance),
        25 => json!({ "log_out": {} }),
        26 => {
            rig.clock.move_wall_clock(chance.random_range(-DAY_MS..DAY_MS));
            return None;
        }
        _ => {
            press_any(rig, chance);
            json!({ "view": {} })
        }
    };
    tolerate(rig.request(request))
}

#[test]
fn no_sequence_of_requests_reaches_what_another_profile_keeps_private() {
    for mut chance in cases(3) {
        let mut rig = Rig::new();
        play_some_games(&mut rig, 12, &mut chance);
        let private = rig.start("study2048", json!({ "score": 987_654_321 }))["id"].as_i64().unwrap();
        super::twenty48::play(&mut rig, 3);
        let (mei, before, file) = (rig.session.profile_id().unwrap(), rig.facts(), rig.export());
        rig.session.change_password("", "tiger").unwrap();
        rig.session.log_out().unwrap();
        rig.session.offer_import(Import::parse(file.as_bytes(), &CATALOGUE, &GO_ON).unwrap()).unwrap();
        for _ in 0..600 {
            let was_logged_in = rig.session.profile_id().is_some();
            let reply = ask_anything(&mut rig, &mut chance).unwrap_or_default().to_string();
            assert!(!reply.contains("9876543") && !reply.contains("argon2"), "{reply}");
            assert!(was_logged_in || !reply.contains("points"), "{reply}");
            assert_ne!(rig.session.profile_id(), Some(mei));
            let id = chance.random_range(1..=private);
            let is_scored = rig.count(&format!("SELECT count(*) FROM scores WHERE match_id = {id}")) > 0;
            let opened = rig.review(id).map(drop);
            assert!(is_scored || matches!(opened, Err(Error::NoSuchGame | Error::NotLoggedIn)), "{id}");
        }
        rig.clock.advance(30 * DAY_MS);
        rig.session.log_in("Mei", "tiger").unwrap();
        assert_eq!(rig.facts(), before);
    }
}

#[test]
fn a_game_imported_with_no_deal_has_nothing_to_reveal() {
    let mut rig = Rig::playing("find24", json!({}));
    rig.rewrite_log(&[]);
    assert_eq!(rig.try_act(json!({ "type": "reveal" })), Err(Error::IllegalAction));
}
