use std::{fs, path::PathBuf};

use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::json;

use super::{
    player::play_some_games,
    rig::*,
    transfer::{holder, import, new_profile},
    twenty48::{TABLE, game, play},
};

const PAGE: usize = 4096;

impl Rig {
    fn file(&self, suffix: &str) -> PathBuf {
        self.folder.path().join(format!("suan.sqlite3{suffix}"))
    }

    pub fn first_page_of(&self, name: &str) -> usize {
        self.count(&format!("SELECT rootpage - 1 FROM sqlite_schema WHERE name = '{name}'")) as usize
    }

    pub fn restart_with(&mut self, change: impl FnOnce(&mut Vec<u8>)) {
        let file = self.file("");
        self.restart_after(|| {
            let mut bytes = fs::read(&file).unwrap();
            change(&mut bytes);
            fs::write(file, bytes).unwrap();
        });
    }

    pub fn restart_with_noise_in(&mut self, page: usize) {
        self.restart_with(|bytes| StdRng::seed_from_u64(1).fill_bytes(&mut bytes[page * PAGE..][..PAGE]));
    }

    pub fn salvage(&mut self) -> Option<Salvage> {
        self.session.core.lobby().unwrap().salvage
    }

    fn facts_of(&mut self, name: &str) -> String {
        self.session.log_in(name, "").unwrap();
        self.facts()
    }

    fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let files = fs::read_dir(self.folder.path()).unwrap().map(|file| file.unwrap().path());
        itertools::sorted(
            files.filter(|path| path.is_file()).map(|path| (path.clone(), fs::read(path).unwrap())),
        )
        .collect()
    }
}

fn finish_games(rig: &mut Rig, games: usize) {
    for _ in 0..games {
        rig.clock.advance(1_000);
        rig.start("2048", json!({ "side": 3 }));
        play(rig, u64::MAX);
    }
}

/// Mei's games are in yesterday's backup. Today she has played more, and Bo is new.
fn two_days() -> Rig {
    let mut rig = Rig::new();
    finish_games(&mut rig, 40);
    play_some_games(&mut rig, 8, &mut StdRng::seed_from_u64(1));
    rig.session.collect_findings().unwrap();
    rig.back_up().unwrap();
    rig.clock.advance(DAY_MS);
    finish_games(&mut rig, 2);
    rig.session.register("Bo", "").unwrap();
    finish_games(&mut rig, 1);
    rig.start("2048", json!({}));
    play(&mut rig, 30);
    rig.session.log_out().unwrap();
    rig
}

#[test]
fn what_can_be_rebuilt_is_repaired_without_a_word() {
    let mut rig = two_days();
    let before = ["Mei", "Bo"].map(|name| rig.facts_of(name));
    // The pages of a table of many pages can be read without the one that leads to them.
    for name in ["matches_by_seed", "scores_by_rank", "measures", "levels", "scores", "matches"] {
        rig.restart_with_noise_in(rig.first_page_of(name));
        assert!(rig.salvage().is_none(), "{name}");
        assert_eq!(["Mei", "Bo"].map(|name| rig.facts_of(name)), before, "{name}");
    }
    rig.back_up().unwrap();
}

#[test]
fn whichever_page_is_noise_every_game_is_either_saved_or_named() {
    let mut whole = two_days();
    let before = ["Mei", "Bo"].map(|name| whole.facts_of(name)).concat();
    let games =
        |facts: &str| Vec::from_iter(facts.lines().filter(|line| line.starts_with('"')).map(String::from));
    let listed = whole.count("SELECT count(*) FROM matches WHERE summary != 'null'");
    whole.restart_after(|| {});
    let (sound, mut pages_with_losses) = (fs::read(whole.file("")).unwrap(), 0);
    for page in 0..sound.len() / PAGE {
        whole.restart_with(|bytes| bytes.clone_from(&sound));
        whole.restart_with_noise_in(page);
        let salvage = whole.salvage().unwrap_or_default();
        let after = ["Mei", "Bo"].map(|name| {
            whole.session.log_in(name, "").unwrap();
            whole.player().home().unwrap();
            whole.readable_facts()
        });
        let missing = games(&before).into_iter().filter(|game| !after.concat().contains(game)).count();
        assert_eq!(salvage.lost_games.len(), missing, "page {page}: {salvage:?}");
        assert!(missing <= 4, "page {page}: all but today's games are in the backup");
        let gone = salvage.lost_games.iter().filter(|game| !game.is_partly_saved).count() as i64;
        assert_eq!(
            whole.count("SELECT count(*) FROM matches WHERE summary != 'null' AND state != 'damaged'"),
            listed - gone
        );
        assert!(
            salvage.lost_games.iter().all(|game| game.name.is_some() && game.mode.is_some()),
            "page {page}"
        );
        assert_eq!(
            whole.count("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'"),
            0
        );
        pages_with_losses += usize::from(missing > 0);
    }
    assert!(pages_with_losses > 0);
}

#[test]
fn the_backup_does_not_undo_what_an_import_has_done_since() {
    let mut home = game();
    play(&mut home, 20);
    let mut school = Rig::empty();
    import(&mut school, &home.export(), new_profile("Mei")).unwrap();
    home.start("2048", json!({}));
    home.collect_findings();
    home.back_up().unwrap();
    school.resume("2048");
    play(&mut school, 30);
    import(&mut home, &school.export(), holder("")).unwrap();
    let before = home.facts();
    home.restart_after(|| {});
    let sound = fs::read(home.file("")).unwrap();
    for name in ["matches_by_seed", "packed_logs", "scores"] {
        home.restart_with(|bytes| bytes.clone_from(&sound));
        home.restart_with_noise_in(home.first_page_of(name));
        assert!(home.facts_of("Mei").contains(before.lines().next().unwrap()), "{name}");
        assert_eq!(home.resume("2048")["game"]["moves"], 50, "{name}");
        assert_eq!(home.points_in(TABLE), [0_i64; 0], "{name}");
    }
}

#[test]
fn a_score_that_outlived_its_game_counts_once_when_a_file_brings_the_game_back() {
    let mut rig = game();
    play(&mut rig, u64::MAX);
    let (file, scores) = (rig.export(), rig.points_in(TABLE));
    rig.restart_with_noise_in(rig.first_page_of("matches"));
    assert!(rig.salvage().unwrap().lost_games[0].is_score_saved);
    assert_eq!(import(&mut rig, &file, holder("")), Ok([1, 0, 0]));
    assert_eq!(rig.points_in(TABLE), scores);
}

#[test]
fn a_lost_profile_comes_from_the_backup_or_is_made_again_around_its_games() {
    let mut rig = two_days();
    let before = rig.facts_of("Bo");
    rig.restart_with_noise_in(rig.first_page_of("profiles"));
    let lost = rig.salvage().unwrap().lost_profiles;
    assert_eq!(
        Vec::from_iter(lost.iter().map(|it| (&it.name[..], it.is_from_backup))),
        [("Mei", true), ("bo", false)]
    );
    assert_eq!(rig.facts_of("Bo"), before);
}

#[test]
fn when_nothing_can_be_read_the_backup_is_used_and_the_notice_stays_until_it_is_read() {
    let mut rig = two_days();
    let noise = b"not a database, though it is long enough to be read as one".repeat(9);
    rig.restart_with(|bytes| bytes.clone_from(&noise));
    rig.session.play_as_guest().unwrap();
    rig.restart_after(|| {});
    let salvage = rig.salvage().unwrap();
    assert!(salvage.may_lack_more && salvage.games > 40 && salvage.backup.is_some());
    assert_eq!(fs::read(salvage.kept_as).unwrap(), noise);
    rig.session.core.dismiss_salvage().unwrap();
    rig.restart_after(|| {});
    assert!(rig.salvage().is_none());
}

#[test]
fn a_file_that_is_cut_short_or_emptied_beside_its_log_is_kept_as_it_was() {
    for length in [0, 9_000] {
        let mut rig = game();
        play(&mut rig, 5);
        let (file, log) = (rig.file(""), rig.file("-wal"));
        let (cut, moves) = (fs::read(&file).unwrap()[..length].to_vec(), fs::read(&log).unwrap());
        rig.restart_after(|| {
            fs::write(file, &cut).unwrap();
            fs::write(log, &moves).unwrap();
        });
        let kept = rig.salvage().unwrap().kept_as;
        assert_eq!((fs::read(&kept).unwrap(), fs::read(kept + "-wal").unwrap()), (cut, moves));
    }
}

#[test]
fn a_file_that_reads_well_the_second_time_is_left_alone() {
    let mut rig = two_days();
    rig.session = Rig::empty().session;
    let before = rig.files();
    recovery::mend(&rig.file(""), 1, &CATALOGUE).unwrap();
    assert_eq!(rig.files(), before);
}

#[test]
fn a_flipped_bit_in_an_index_is_repaired_and_the_backup_is_taken() {
    let mut rig = game();
    let page = rig.first_page_of("matches_by_kind");
    // The last byte of the page is the last letter of the one match's mode.
    rig.restart_with(|bytes| bytes[(page + 1) * PAGE - 1] ^= 1);
    assert_eq!(rig.take_backup(), Err(Error::StorageDamaged));
    rig.restart_after(|| {});
    rig.back_up().unwrap();
    assert_eq!(rig.session.core.last_backup().unwrap().as_deref(), Some("1970-01-01"));
}

#[test]
fn damage_that_a_backup_finds_is_told_at_once_and_mended_at_the_next_launch() {
    let mut rig = two_days();
    let before = rig.facts_of("Mei");
    rig.sql("PRAGMA foreign_keys = OFF; DELETE FROM matches WHERE id = 1");
    assert_eq!(rig.back_up(), Err(Error::StorageDamaged));
    rig.restart_after(|| {});
    assert_eq!((rig.back_up(), rig.facts_of("Mei")), (Ok(()), before));
}

#[test]
fn a_reset_from_the_terminal_changes_nothing_in_a_damaged_or_missing_database() {
    let mut rig = two_days();
    let (page, mut bytes) = (rig.first_page_of("matches_by_seed"), Vec::new());
    rig.restart_with(|sound| bytes.clone_from(sound));
    rig.session = Rig::empty().session;
    bytes[page * PAGE..][..PAGE].fill(0xa5);
    fs::write(rig.file(""), bytes).unwrap();
    let before = rig.files();
    assert_eq!(remove_password(rig.folder.path(), "Mei", 0), Err(Error::StorageDamaged));
    assert_eq!(rig.files(), before);
    assert_eq!(remove_password(&rig.outside.path().join("nothing"), "Mei", 0), Err(Error::StorageMissing));
}

#[test]
fn a_reset_that_meets_a_flipped_bit_works_once_suan_has_been_opened() {
    let mut rig = game();
    let page = rig.first_page_of("matches_by_kind");
    rig.restart_with(|bytes| bytes[(page + 1) * PAGE - 1] ^= 1);
    assert_eq!(remove_password(rig.folder.path(), "Mei", 0), Err(Error::StorageDamaged));
    rig.restart_after(|| {});
    assert_eq!(remove_password(rig.folder.path(), "Mei", 0), Ok(()));
}

#[test]
fn a_lost_or_cut_log_costs_only_the_game_in_progress() {
    let mut rig = Rig::playing("row", json!({}));
    super::inarow::place(&mut rig, 5).unwrap();
    rig.start("2048", json!({}));
    play(&mut rig, u64::MAX);
    let snapshot = |rig: &Rig| ["", "-wal"].map(|suffix| fs::read(rig.file(suffix)).unwrap());
    let just_finished = snapshot(&rig);
    rig.start("2048", json!({}));
    play(&mut rig, 20);
    let (scores, later) = (rig.points_in(TABLE), snapshot(&rig));
    for [file, log] in [just_finished, later] {
        for length in [0, log.len() / 3, log.len() / 2] {
            let paths = ["", "-wal"].map(|suffix| rig.file(suffix));
            rig.restart_after(|| {
                fs::write(&paths[0], &file).unwrap();
                fs::write(&paths[1], &log[..length]).unwrap();
            });
            assert!(rig.salvage().is_none());
            rig.session.log_in("Mei", "").unwrap();
            assert_eq!((&rig.points_in(TABLE), rig.history(&["row"], Period::All).len()), (&scores, 1));
        }
    }
}
