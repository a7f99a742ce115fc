use serde_json::json;

use super::{
    rig::*,
    twenty48::{TABLE, game, play},
};

#[test]
fn names_are_trimmed_normalised_and_unique_regardless_of_case() {
    let rig = Rig::new();
    for name in ["mei", "  MEI ", "Ｍｅｉ"] {
        assert_eq!(rig.session.register(name, "").err(), Some(Error::NameTaken), "{name}");
    }
    assert_eq!(rig.session.register(" Zoe\u{308} ", "").unwrap().profile.name, "Zoë");
    assert_eq!(rig.session.log_in("ZOË", "").unwrap().profile.name, "Zoë");
    for name in ["小明", "<img src=x onerror=alert(1)>", "'); DROP TABLE profiles;--"] {
        rig.session.register(name, "").unwrap();
        assert_eq!(rig.session.log_in(name, "").unwrap().profile.name, name);
    }
}

#[test]
fn each_bad_name_or_login_has_its_own_refusal() {
    let rig = Rig::new();
    assert_eq!(rig.session.register(" \u{3000}", "").err(), Some(Error::NameEmpty));
    assert_eq!(rig.session.register(&"长".repeat(33), "").err(), Some(Error::NameTooLong { limit: 32 }));
    assert_eq!(rig.session.register("a\0b", "").err(), Some(Error::NameUnprintable));
    assert_eq!(
        rig.session.register("Bo", &"x".repeat(129)).err(),
        Some(Error::PasswordTooLong { limit: 128 })
    );
    assert_eq!(rig.session.log_in("Bo", "").err(), Some(Error::UnknownName));
    rig.session.log_out().unwrap();
    assert_eq!(rig.request(serde_json::json!({ "home": {} })).err(), Some(Error::NotLoggedIn));
}

#[test]
fn passwords_are_salted_argon2id_and_can_be_changed() {
    let rig = Rig::new();
    rig.session.change_password("", "熊猫 panda").unwrap();
    rig.session.register("Bo", "熊猫 panda").unwrap();
    let hashes = "SELECT count(DISTINCT password_hash) FROM profiles WHERE password_hash LIKE '$argon2id$%'";
    assert_eq!(rig.count(hashes), 2);
    assert_eq!(rig.session.change_password("wrong", "new").err(), Some(Error::WrongPassword));
    rig.session.change_password("熊猫 panda", "new").unwrap();
    assert_eq!(rig.session.log_in("Bo", "熊猫 panda").err(), Some(Error::WrongPassword));
    assert_eq!(rig.session.log_in("Bo", "new").unwrap().profile.name, "Bo");
}

#[test]
fn wrong_guesses_slow_down_even_across_a_restart() {
    let mut rig = Rig::new();
    rig.session.register("Bo", "secret").unwrap();
    for _ in 0..3 {
        assert_eq!(rig.session.log_in("Bo", "guess").err(), Some(Error::WrongPassword));
    }
    rig.crash();
    assert_eq!(rig.session.log_in("Bo", "secret").err(), Some(Error::TooManyGuesses { seconds: 5 }));
    rig.clock.advance(5_000);
    assert_eq!(rig.session.log_in("Bo", "guess").err(), Some(Error::WrongPassword));
    assert_eq!(rig.session.log_in("Bo", "secret").err(), Some(Error::TooManyGuesses { seconds: 10 }));
    rig.clock.advance(10_000);
    assert!(rig.session.log_in("Bo", "secret").is_ok());
}

#[test]
fn a_recovery_code_works_once_and_is_replaced() {
    let rig = Rig::new();
    let code = rig.session.register("Bo", "old").unwrap().recovery_code.unwrap();
    let typed = code.to_lowercase().replace('-', " ");
    assert_eq!(rig.session.reset_password("Bo", &typed, "").err(), Some(Error::PasswordEmpty));
    let next = rig.session.reset_password("Bo", &typed, "new").unwrap().recovery_code.unwrap();
    assert_eq!(rig.session.reset_password("Bo", &code, "other").err(), Some(Error::WrongRecoveryCode));
    assert!(rig.session.log_in("Bo", "new").is_ok());
    assert!(rig.session.reset_password("Bo", &next, "other").is_ok());
    remove_password(rig.folder.path(), "bo", 0).unwrap();
    assert!(!rig.session.log_in("Bo", "").unwrap().profile.has_password);
}

#[test]
fn a_renamed_profile_keeps_its_games_and_others_do_not_see_them() {
    let mut rig = game();
    let game = play(&mut rig, 10)["game"].take();
    rig.session.rename("美").unwrap();
    rig.session.register("Mei", "").unwrap();
    assert_eq!(rig.session.view().err(), Some(Error::Stale));
    assert_eq!(rig.resume("2048")["game"]["moves"], 0);
    assert_eq!(rig.session.rename("美").err(), Some(Error::NameTaken));
    rig.session.log_in("美", "").unwrap();
    assert_eq!(rig.resume("2048")["game"], game);
}

#[test]
fn a_deleted_profile_can_be_restored_on_30_more_days() {
    let mut rig = game();
    play(&mut rig, 20);
    rig.start("2048", json!({}));
    rig.session.delete_profile("").unwrap();
    assert_eq!(rig.session.log_in("Mei", "").err(), Some(Error::ProfileDeleted));
    assert_eq!(rig.session.register("Mei", "").err(), Some(Error::NameHeld));
    rig.session.play_as_guest().unwrap();
    assert!(rig.points_in(TABLE).is_empty());

    let visit_daily = |rig: &mut Rig, days| {
        for _ in 0..days {
            rig.clock.advance(DAY_MS);
            rig.session.core.lobby().unwrap();
        }
    };
    visit_daily(&mut rig, 30);
    assert_eq!(rig.session.core.lobby().unwrap().profiles[0].days_left, Some(1));
    rig.session.restore_profile("Mei", "").unwrap();
    assert_eq!(rig.points_in(TABLE).len(), 1);

    rig.session.delete_profile("").unwrap();
    visit_daily(&mut rig, 31);
    assert_eq!(rig.session.core.lobby().unwrap().profiles, []);
    assert_eq!(rig.count("SELECT count(*) FROM entries"), 0);
}

#[test]
fn a_guests_games_can_be_taken_over_after_a_restart() {
    let mut rig = Rig::empty();
    rig.session.play_as_guest().unwrap();
    rig.start("2048", json!({}));
    play(&mut rig, u64::MAX);
    rig.restart_after(|| {});
    assert_eq!(rig.session.core.lobby().unwrap().guest_games, 1);
    rig.session.register_guest("Mei", "").unwrap();
    assert_eq!(
        (rig.history(&["2048"], Period::All).len(), rig.session.core.lobby().unwrap().guest_games),
        (1, 0)
    );
}
