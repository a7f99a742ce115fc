use std::fs;

use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use super::{
    inarow::{place, reply},
    player::play_some_games,
    rig::*,
    twenty48::{TABLE, game, play},
};

pub fn new_profile(name: &str) -> ImportTarget {
    ImportTarget::New { name: name.into() }
}

pub fn holder(password: &str) -> ImportTarget {
    ImportTarget::Holder { password: password.into(), keep: Default::default() }
}

fn offer(rig: &mut Rig, file: &str) -> Value {
    as_json(rig.session.offer_import(Import::parse(file.as_bytes(), &CATALOGUE, &GO_ON).unwrap()).unwrap())
}

/// Answers with the games added, already here and differing.
pub fn import(rig: &mut Rig, file: &str, target: ImportTarget) -> Result<[usize; 3]> {
    offer(rig, file);
    rig.session
        .import_into(&target)
        .map(|done| [done.merged.games.added, done.merged.games.already_here, done.merged.games.differing])
}

fn one_game() -> (Rig, String) {
    let mut rig = game();
    play(&mut rig, u64::MAX);
    let file = rig.export();
    (rig, file)
}

#[test]
fn export_then_import_gives_an_equal_profile_and_a_second_import_adds_nothing() {
    for seed in 0..8 {
        let (mut here, mut there) = (Rig::new(), Rig::empty());
        play_some_games(&mut here, 24, &mut StdRng::seed_from_u64(seed));
        // One is exported as it was played, and the next once its logs are packed.
        if seed % 2 == 1 {
            here.collect_findings();
        }
        let file = here.export();
        there.clock.advance(here.now());
        let [games, ..] = import(&mut there, &file, new_profile("Mei")).unwrap();
        let listed: usize = CATALOGUE.modes().map(|mode| here.history(&[mode.id()], Period::All).len()).sum();
        let exported = here.player().export(&here.outside.path().join("again.json")).unwrap().games;
        assert_eq!([games, exported], [listed; 2], "seed {seed}");
        assert_eq!(offer(&mut there, &file)["games"], listed);
        assert_eq!(there.export(), file, "seed {seed}");
        assert_eq!(there.everything(), here.everything(), "seed {seed}");

        assert_eq!(import(&mut there, &file, holder("")), Ok([0, games, 0]));
        assert_eq!(there.everything(), here.everything(), "seed {seed}");
    }
}

#[test]
fn scores_come_from_the_log_whatever_else_the_file_says() {
    let (here, file) = one_game();
    let mut there = Rig::empty();
    import(&mut there, &file.replace(r#""seed""#, r#""points":999999,"seed""#), new_profile("Mei")).unwrap();
    assert_eq!(there.points_in(TABLE), here.points_in(TABLE));
    let impossible = file.replacen(r#""L"#, r#""L99","L"#, 1);
    assert_eq!(
        Import::parse(impossible.as_bytes(), &CATALOGUE, &GO_ON).err(),
        Some(Error::FileBadGame { number: 1 })
    );
}

#[test]
fn a_name_clash_is_asked_about_and_a_password_guards_the_profile_that_has_the_name() {
    let (_, file) = one_game();
    let mut there = Rig::empty();
    there.session.register("MEI", "tiger").unwrap();
    there.session.log_out().unwrap();
    let namesake = json!({ "name": "MEI", "has_its_games": false, "needs_password": true });
    assert_eq!(
        offer(&mut there, &file),
        json!({ "name": "Mei", "games": 1, "analyses": 0, "classes": 0, "holder": namesake })
    );
    assert_eq!(import(&mut there, &file, new_profile("mei")), Err(Error::NameTaken));
    assert_eq!(import(&mut there, &file, holder("lion")), Err(Error::WrongPassword));
    assert_eq!(
        (there.count("SELECT count(*) FROM matches"), there.session.profile_id().is_some()),
        (0, false)
    );

    assert_eq!(import(&mut there, &file, new_profile("Mei Li")), Ok([1, 0, 0]));
    assert_eq!(offer(&mut there, &file)["holder"]["name"], "Mei Li", "it is known by its games from now on");
    assert_eq!(import(&mut there, &file, new_profile("Mei Two")), Err(Error::Stale));
}

#[test]
fn a_game_carried_to_and_fro_is_one_game_with_one_score() {
    let (mut home, mut school) = (game(), Rig::empty());
    play(&mut home, 10);
    let begun = home.export();
    import(&mut school, &begun, new_profile("Mei")).unwrap();
    school.resume("2048");
    let score = play(&mut school, u64::MAX)["game"]["score"].as_i64().unwrap();
    let finished = school.export();
    assert_eq!(import(&mut home, &finished, holder("")), Ok([1, 0, 0]));
    assert_eq!(import(&mut home, &begun, holder("")), Ok([0, 1, 0]));
    assert_eq!((home.points_in(TABLE), home.count("SELECT count(*) FROM matches")), (vec![score], 1));

    let mut other = Rig::empty();
    import(&mut other, &begun, new_profile("Mei")).unwrap();
    other.resume("2048");
    other.undo().unwrap();
    assert_eq!(import(&mut other, &finished, holder("")), Ok([1, 0, 1]));
    assert_eq!(import(&mut other, &finished, holder("")), Ok([0, 1, 0]));
    assert_eq!((other.points_in(TABLE), other.count("SELECT count(*) FROM matches")), (vec![score], 2));

    let mut left = Rig::empty();
    import(&mut left, &begun, new_profile("Mei")).unwrap();
    left.clock.advance(1);
    left.start("2048", json!({}));
    assert_eq!(
        import(&mut left, &finished, holder("")),
        Ok([1, 0, 0]),
        "leaving a game is not playing it on"
    );
    assert_eq!(left.points_in(TABLE), [score]);
}

#[test]
fn a_game_left_here_and_played_on_elsewhere_is_no_longer_a_loss() {
    let (mut home, mut school) = (Rig::playing("row", json!({ "opponent": "easy" })), Rig::empty());
    place(&mut home, 5).unwrap();
    import(&mut school, &home.export(), new_profile("Mei")).unwrap();
    home.clock.advance(1);
    home.start("row", json!({}));
    let losses = |rig: &Rig| rig.count("SELECT coalesce(sum(losses), 0) FROM tallies");
    assert_eq!(losses(&home), 1);
    school.resume("row");
    reply(&mut school);
    assert_eq!(import(&mut home, &school.export(), holder("")), Ok([1, 0, 0]));
    assert_eq!((losses(&home), home.count("SELECT count(*) FROM scores")), (0, 0));
}

#[test]
fn a_daily_that_was_only_opened_gives_way_to_one_that_was_played() {
    let (mut laptop, mut desktop) = (Rig::playing("daily2048", json!({})), Rig::new());
    desktop.clock.advance(1);
    desktop.start("daily2048", json!({}));
    play(&mut desktop, 20);
    let score = desktop.press("stop")["score"].as_i64().unwrap();
    import(&mut laptop, &desktop.export(), holder("")).unwrap();
    assert_eq!(laptop.points_in("daily2048.1970-01-01"), [score]);
    assert_eq!(laptop.session.continue_match("daily2048").err(), Some(Error::DailyDone));
}

#[test]
fn a_pass_needs_a_right_answer_in_the_log() {
    let mut rig = super::quick::run_with([1, 2, 3, 4], json!({}));
    rig.act(super::quick::answer("1*2*3*4"));
    rig.press("next");
    rig.press("give_up");
    let file = rig.export();
    for forged in [file.replace("gave_up", "passed"), file.replace("1*2*3*4", "1+2+3+4")] {
        assert_eq!(
            Import::parse(forged.as_bytes(), &CATALOGUE, &GO_ON).err(),
            Some(Error::FileBadGame { number: 1 })
        );
    }
}

#[test]
fn a_file_that_an_editor_saved_again_is_the_same_file() {
    let mut rig = Rig::new();
    play_some_games(&mut rig, 12, &mut StdRng::seed_from_u64(1));
    let file = rig.export();
    let windows = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    let indented = file.replace(",\"", ",\r\n\t\"").replace("\":", "\": ");
    let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [windows.as_bytes(), indented.as_bytes(), &utf_16] {
        let path = rig.outside.path().join("我的 档案.json");
        fs::write(&path, bytes).unwrap();
        rig.session.offer_import(Import::read(&path, &CATALOGUE, &GO_ON).unwrap()).unwrap();
        let merged = rig.session.import_into(&holder("")).unwrap().merged.games;
        assert_eq!((merged.added, merged.differing, merged.already_here > 0), (0, 0, true));
    }
}

#[test]
fn a_file_that_cannot_be_imported_says_why() {
    let (rig, file) = one_game();
    let file = file.replace("Mei", "小美");
    let path = rig.outside.path().join("file.json");
    let refusal = |bytes: &[u8]| {
        fs::write(&path, bytes).map(|()| Import::read(&path, &CATALOGUE, &GO_ON).err()).unwrap()
    };
    for length in 0..file.trim_end().len() {
        assert_eq!(refusal(&file.as_bytes()[..length]), Some(Error::FileTruncated), "cut at {length}");
    }
    for foreign in [&b"\x89PNG\r\n"[..], b"name,score", b"[]", b"{}", br#"{"format":7}"#, br#"{"cats":["#] {
        assert_eq!(refusal(foreign), Some(Error::FileForeign));
    }
    assert_eq!(
        refusal(br#"{"format":"suan-profile","version":6,"games":"any shape"}"#),
        Some(Error::FileNewer)
    );
    assert_eq!(refusal(file.replace("\"name\":", "name:").as_bytes()), Some(Error::FileDamaged));
    assert_eq!(refusal(&encoding_rs::GBK.encode(&file).0), Some(Error::FileDamaged));
    fs::File::create(&path).unwrap().set_len(500_000_001).unwrap();
    assert_eq!(Import::read(&path, &CATALOGUE, &GO_ON).err(), Some(Error::FileTooLarge { megabytes: 500 }));
    assert_eq!(Import::read(rig.outside.path(), &CATALOGUE, &GO_ON).err(), Some(Error::FileUnreadable));
}

#[test]
fn a_failed_import_changes_nothing_and_can_be_tried_again() {
    let (_, file) = one_game();
    let mut there = Rig::empty();
    let refuse = "CREATE TEMP TRIGGER refuse BEFORE INSERT ON levels BEGIN SELECT raise(FAIL, 'no'); END";
    there.db().execute_batch(refuse).unwrap();
    assert_eq!(import(&mut there, &file, new_profile("Mei")), Err(Error::StorageFailed));
    assert_eq!(there.count("SELECT count(*) FROM profiles"), 0);
    there.sql("DROP TRIGGER refuse");
    assert_eq!(there.session.import_into(&new_profile("Mei")).unwrap().merged.games.added, 1);
}

#[test]
fn an_export_has_no_secret_leaves_out_an_unreadable_game_and_spares_the_database() {
    let (mut rig, _) = one_game();
    rig.session.change_password("", "tiger").unwrap();
    rig.start("2048", json!({}));
    rig.sql("UPDATE entries SET entry = 'oops' WHERE match_id = 2");
    let (player, path) = (rig.player(), rig.outside.path().join("mei.json"));
    assert_eq!(
        as_json(player.export(&path).unwrap()),
        json!({ "games": 1, "left_out": 1, "analyses": 0, "analyses_left_out": 0, "classes": 0, "class_parts_left_out": 0 })
    );
    assert!(
        Import::read(&path, &CATALOGUE, &GO_ON).is_ok()
            && !fs::read_to_string(path).unwrap().contains("argon2")
    );
    assert_eq!(player.export(&rig.folder.path().join("suan.sqlite3")), Err(Error::FileNotWritten));
    assert_eq!(player.export(&rig.outside.path().join("no such/mei.json")), Err(Error::FileNotWritten));
}

#[test]
fn a_cancelled_import_changes_nothing() {
    let ((_, file), mut there, cancelled) = (one_game(), Rig::empty(), true.into());
    assert_eq!(Import::parse(file.as_bytes(), &CATALOGUE, &cancelled).err(), Some(Error::Cancelled));
    offer(&mut there, &file);
    there.session.drop_import().unwrap();
    assert_eq!(there.session.import_into(&new_profile("Mei")).err(), Some(Error::Stale));
    let import = Import::parse(file.as_bytes(), &CATALOGUE, &GO_ON).unwrap();
    let merged = crate::services::transfer::merge(&there.db(), 1, &import, |_| None, &cancelled);
    assert_eq!(merged, Err(Error::Cancelled));
    assert_eq!(there.count("SELECT count(*) FROM profiles"), 0);
}

#[test]
fn a_game_past_the_limit_is_refused_before_it_is_played_through() {
    // None of these entries is a move, so playing it through would give another refusal.
    let file = one_game().1.replacen(r#""log":["#, &format!(r#""log":[{}"#, "0,".repeat(5_000_000)), 1);
    let refusal = Error::FileGameTooLong { number: 1, entries: 5_000_000, megabytes: 100 };
    assert_eq!(Import::parse(file.as_bytes(), &CATALOGUE, &GO_ON).err(), Some(refusal));
}

#[test]
fn the_work_of_an_import_grows_no_faster_than_the_file_even_if_its_games_share_a_start() {
    let game = |number: usize| {
        let log = (0..12).map(|bit| if number >> bit & 1 == 0 { "N-" } else { "N+" });
        let log = Vec::from_iter(["T0", "T1", "L5"].into_iter().chain(log));
        json!({
            "kind": "2048", "settings": {}, "seed": "7", "started_at": 1, "played_at": 2, "scored_at": null,
            "in_progress": true, "clock_ms": 0, "log": log,
        })
    };
    let steps_of_sqlite = |games: usize| {
        let file = json!({ "format": "suan-profile", "version": 1, "name": "", "games": Vec::from_iter((0..games).map(game)) });
        let (mut rig, steps) = (Rig::empty(), std::sync::Arc::new(std::sync::atomic::AtomicUsize::new(0)));
        let counter = steps.clone();
        let count = move || counter.fetch_add(1, std::sync::atomic::Ordering::Relaxed) == usize::MAX;
        rig.db().connection().progress_handler(1, Some(count)).unwrap();
        assert_eq!(import(&mut rig, &file.to_string(), new_profile("Mei")), Ok([games, 0, 0]));
        assert_eq!(import(&mut rig, &file.to_string(), holder("")), Ok([0, games, 0]));
        assert_eq!(rig.points_in(TABLE), [4]);
        steps.load(std::sync::atomic::Ordering::Relaxed)
    };
    assert!(steps_of_sqlite(2_000) < 11 * steps_of_sqlite(200));
}

#[cfg(unix)]
#[test]
fn an_export_can_be_read_by_whoever_can_read_any_other_new_file() {
    let (rig, _) = one_game();
    let [export, other] = ["export.json", "other.txt"].map(|name| rig.outside.path().join(name));
    fs::write(&other, "").unwrap();
    assert_eq!(export.metadata().unwrap().permissions(), other.metadata().unwrap().permissions());
}
