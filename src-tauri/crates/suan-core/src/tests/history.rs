use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;

use super::{
    player::play_some_games,
    quick::{merge, pass, run, run_with},
    rig::*,
    twenty48::{TABLE, game, play},
};

#[test]
fn games_and_scores_are_filtered_by_the_local_day_and_week() {
    // 1 January 1970 was a Thursday. These are Sunday night, Monday morning and Wednesday in Beijing.
    let mut rig = Rig::new();
    rig.clock.set_zone(8);
    for hour in [3 * 24 + 15, 3 * 24 + 17, 6 * 24] {
        rig.clock.advance(hour * DAY_MS / 24 - rig.now());
        rig.start("2048", json!({}));
        play(&mut rig, u64::MAX);
        rig.start("row", json!({}));
        super::inarow::place(&mut rig, 1).unwrap();
        rig.press("resign");
    }
    let sunday = Period::Day("1970-01-04".parse().unwrap());
    for (period, count) in [(Period::Today, 1), (Period::Week, 2), (Period::All, 3), (sunday, 1)] {
        assert_eq!(rig.history(&["2048"], period).len(), count);
        assert_eq!(rig.history(&["2048", "row"], period).len(), 2 * count);
        assert_eq!(rig.player().high_scores(TABLE, &period).unwrap().rows.len(), count);
        assert_eq!(rig.player().tallies("row.3x3.easy", &period).unwrap().rows[0].losses as usize, count);
    }
}

#[test]
fn every_game_that_history_lists_opens() {
    let (mut rig, mut opened) = (Rig::new(), std::collections::BTreeSet::new());
    play_some_games(&mut rig, 150, &mut StdRng::seed_from_u64(3));
    for mode in CATALOGUE.modes() {
        for game in rig.history(&[mode.id()], Period::All) {
            let review = loop {
                match rig.review(game.id) {
                    Err(Error::WouldHelp { mode }) => drop(rig.session.accept_help(mode).unwrap()),
                    review => break review,
                }
            };
            // A try at a code is listed from its first deal, which stays secret until the hand is over.
            let has_no_hand_yet = as_json(game.listed.result.whole())["hands"] == 0;
            assert_eq!(review.err(), has_no_hand_yet.then_some(Error::NoMoves), "{game:?}");
            opened.insert(mode.id());
        }
    }
    assert!(opened.len() >= 15, "{opened:?}");
}

#[test]
fn endless_practice_replays_its_latest_fifty_hands() {
    let mut rig = Rig::playing("practice24", json!({}));
    for _ in 0..52 {
        rig.press("deal");
        rig.press("reveal");
    }
    let review = rig.review(1).unwrap();
    assert_eq!(review["replay"].as_array().unwrap().len(), 50);
}

#[test]
fn a_hand_replays_merge_by_merge_and_the_one_in_play_stays_secret() {
    let mut rig = run_with([1, 2, 3, 4], json!({}));
    for (left, right) in [(0, 1), (1, 2), (2, 3)] {
        rig.act(merge(left, "*", right));
    }
    rig.press("next");
    let id = rig.view()["id"].as_i64().unwrap();
    let review = rig.review(id).unwrap();
    let hands = review["replay"].clone();
    let piles = |frame: &serde_json::Value| {
        frame["places"].as_array().unwrap().iter().filter(|pile| !pile.is_null()).count()
    };
    assert_eq!(Vec::from_iter(hands[0]["frames"].as_array().unwrap().iter().map(piles)), [4, 3, 2, 1]);
    assert_eq!((&hands[0]["outcome"], hands.as_array().unwrap().len()), (&json!("solved"), 1));
    assert_eq!(rig.verdicts()[0]["own"]["formula"], "1*2*3*4");
}

#[test]
fn of_other_people_only_the_games_in_the_tables_open() {
    let mut rig = game();
    play(&mut rig, u64::MAX);
    let unranked = rig.start("study2048", json!({}))["id"].as_i64().unwrap();
    play(&mut rig, 3);
    rig.session.register("Bo", "").unwrap();
    let ranked = rig.player().high_scores(TABLE, &Period::All).unwrap().rows[0].match_id;
    assert!(rig.review(ranked).is_ok());
    assert_eq!(rig.review(unranked).err(), Some(Error::NoSuchGame));
    assert!(rig.history(&["2048", "study2048"], Period::All).is_empty());

    rig.session.log_in("Mei", "").and_then(|_| rig.session.delete_profile("")).unwrap();
    rig.session.log_in("Bo", "").unwrap();
    assert_eq!(rig.review(ranked).err(), Some(Error::NoSuchGame));
}

#[test]
fn a_packed_log_reads_as_it_did_before() {
    let mut rig = run();
    pass(&mut rig);
    rig.start("quick24", json!({}));
    let view = |rig: &mut Rig| rig.review(1).unwrap()["replay"].take();
    let before = view(&mut rig);
    rig.collect_findings();
    assert_eq!((view(&mut rig), rig.count("SELECT count(*) FROM entries WHERE match_id = 1")), (before, 0));
    rig.sql("UPDATE packed_logs SET entries = substr(entries, 1, 30)");
    assert_eq!(rig.review(1).err(), Some(Error::NoSuchGame));
}

#[test]
fn ones_own_hands_open_freely_though_another_game_has_dealt_one_of_them() {
    let mut rig = run_with([1, 2, 3, 4], json!({}));
    pass(&mut rig);
    rig.start("rated24", json!({}));
    rig.rewrite_log(&[json!({ "deal": { "cards": super::quick::cards([1, 2, 3, 4]), "rating": 500.0 } })]);
    assert!(rig.review(1).is_ok());
}

#[test]
fn a_finished_game_opens_without_touching_a_new_one_that_starts_alike() {
    let mut rig = Rig::new();
    let settings = json!({ "opponent": "perfect", "squares": "second" });
    let mut begin = || {
        *rig.session.core.seeds.lock() = rand::SeedableRng::seed_from_u64(1);
        rig.clock.advance(1);
        let id = rig.start("row", settings.clone())["id"].as_i64().unwrap();
        super::inarow::reply(&mut rig);
        id
    };
    let [earlier, _] = [begin(), begin()];
    assert_eq!(rig.review(earlier).err(), None);
    assert_eq!(rig.resume("row")["helped"], false);
}
