//! One profile, carried to and fro.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{
    player::{press_any, start_any, tolerate},
    quick::pass,
    released::with_database,
    rig::*,
    transfer::{holder, import, new_profile},
    twenty48::{TABLE, game, play, slide},
};

/// Mei's profile on a second computer, whose chance and clock are its own.
fn second_computer(from: &mut Rig, number: u64) -> Rig {
    let mut to = Rig::empty();
    *to.session.core.seeds.lock() = StdRng::seed_from_u64(100 + number);
    to.clock.advance(from.now() + number as i64);
    import(&mut to, &from.export(), new_profile("Mei")).unwrap();
    to
}

/// Answers with what was asked.
fn send(from: &mut Rig, to: &mut Rig, mut answer: impl FnMut(&Conflict) -> Keep) -> Vec<Conflict> {
    let file = from.export();
    let conflicts = match import(to, &file, holder("")) {
        Err(Error::TwoInProgress { conflicts }) => conflicts,
        done => return done.map(|_| Vec::new()).unwrap(),
    };
    let keep =
        BTreeMap::from_iter(conflicts.iter().map(|conflict| (conflict.here.mode.clone(), answer(conflict))));
    import(to, &file, ImportTarget::Holder { password: String::new(), keep }).unwrap();
    conflicts
}

fn suggested(conflict: &Conflict) -> Keep {
    conflict.suggested
}

/// Each takes `think_ms`, which tells it from the same hand solved elsewhere.
fn solve_rated(rig: &mut Rig, hands: usize, think_ms: i64) {
    rig.resume("rated24");
    for _ in 0..hands {
        rig.press("next");
        rig.clock.advance(think_ms);
        pass(rig);
    }
    rig.session.leave_match().unwrap();
}

fn rated_hands(rig: &Rig) -> u64 {
    rig.history(&["rated24"], Period::All)
        .iter()
        .filter_map(|game| as_json(game.listed.result.whole())["hands"].as_u64())
        .sum()
}

fn measures(rig: &mut Rig, topic: &str) -> usize {
    rig.collect_findings();
    rig.player()
        .progress()
        .unwrap()
        .charts
        .iter()
        .find(|chart| chart.entry.topic == topic)
        .map_or(0, |chart| chart.measures)
}

/// All that the screens show, without what numbers it on one computer.
fn figures(rig: &mut Rig) -> Value {
    rig.collect_findings();
    let game = |mut game: Value| {
        game["id"].take();
        game.to_string()
    };
    let history =
        CATALOGUE.modes().flat_map(|mode| rig.history(&[mode.id()], Period::All)).map(as_json).map(game);
    json!({
        "history": history.sorted().collect_vec(),
        "scores": rig.rows("SELECT rule_set, points, verdict, scored_at FROM scores WHERE profile_id = ?1 ORDER BY 1, 2, 3, 4"),
        "tallies": rig.rows("SELECT rule_set, wins, draws, losses, best_streak FROM tallies WHERE profile_id = ?1"),
        "levels": rig.rows("SELECT track, level FROM levels WHERE profile_id = ?1"),
        "mistakes": rig.rows("SELECT kind, settings, due_at FROM mistakes WHERE profile_id = ?1 ORDER BY 1, 2"),
        "charts": rig.player().progress().unwrap().charts,
        "techniques": rig.player().progress().unwrap().ideas,
    })
}

#[test]
fn hands_that_were_played_before_the_ways_parted_count_once() {
    let mut a = Rig::new();
    solve_rated(&mut a, 20, 1_000);
    let mut b = second_computer(&mut a, 1);
    for (round, total) in [28, 36].into_iter().enumerate() {
        solve_rated(&mut b, 3, 2_000 + round as i64);
        solve_rated(&mut a, 5, 2_500);
        send(&mut b, &mut a, suggested);
        send(&mut a, &mut b, suggested);
        assert_eq!([rated_hands(&a), measures(&mut a, "speed24") as u64], [total; 2]);
        assert_eq!(figures(&mut a), figures(&mut b));
    }
    let rating = a.chart("rating24").recent;
    assert_eq!(a.resume("rated24")["result"]["counted"]["rating"], rating.round());
}

#[test]
fn a_game_that_goes_on_after_its_other_way_was_banked_has_one_score() {
    let mut a = game();
    play(&mut a, 30);
    let mut b = second_computer(&mut a, 1);
    b.resume("2048");
    for direction in ["up", "up", "left", "up"] {
        b.act(slide(direction));
    }
    a.resume("2048");
    play(&mut a, 12);
    send(&mut b, &mut a, suggested);
    a.resume("2048");
    let end = play(&mut a, u64::MAX);
    assert_eq!(json!(a.points_in(TABLE)), json!([end["game"]["score"]]));
    assert_eq!(measures(&mut a, "score2048.4x4"), 1);
    let repeats = a
        .history(&["2048"], Period::All)
        .iter()
        .map(|game| game.listed.result.is_repeat)
        .sorted()
        .collect_vec();
    assert_eq!(repeats, [false, true]);
}

#[test]
fn a_database_that_already_counts_shared_play_twice_is_put_right() {
    let mut rig = with_database(include_bytes!("../../fixtures/database-2-doubles.sqlite3"));
    rig.session.log_in("Mei", "").unwrap();
    assert_eq!((rated_hands(&rig), rig.points_in(TABLE)), (28, vec![1_392]));
    assert_eq!([measures(&mut rig, "speed24"), measures(&mut rig, "score2048.4x4")], [28, 1]);
    let stored =
        include_str!("../../fixtures/database-2-doubles.txt").lines().filter(|fact| !fact.contains(" 200 "));
    assert!(rig.facts().lines().eq(stored), "every game is kept, and only the second score goes");
}

#[test]
fn a_day_played_on_both_computers_has_the_score_of_the_try_begun_first() {
    let (mut a, mut b) = (Rig::new(), Rig::new());
    b.clock.advance(1);
    for (rig, moves) in [(&mut a, 10), (&mut b, 30)] {
        rig.start("daily2048", json!({}));
        play(rig, moves);
        rig.press("stop");
    }
    let first = a.points_in("daily2048.1970-01-01");
    send(&mut b, &mut a, suggested);
    send(&mut a, &mut b, suggested);
    for rig in [a, b] {
        let today = rig.player().dailies().unwrap().games.remove(1).today.unwrap();
        assert_eq!((&rig.points_in("daily2048.1970-01-01"), today.result.points), (&first, Some(first[0])));
    }
}

#[test]
fn an_import_ends_no_game_in_progress_until_the_player_has_chosen() {
    for (keep, moves) in [(Keep::Here, 5), (Keep::File, 20)] {
        let (mut home, mut school) = (game(), Rig::new());
        school.clock.advance(1);
        school.start("2048", json!({}));
        play(&mut home, 5);
        play(&mut school, 20);
        let before = home.facts();
        assert!(matches!(import(&mut home, &school.export(), holder("")), Err(Error::TwoInProgress { .. })));
        assert_eq!(home.facts(), before);
        let asked = as_json(send(&mut school, &mut home, |_| keep));
        assert_eq!(["here", "file"].map(|side| &asked[0][side]["result"]["counted"]["moves"]), [5, 20]);
        assert_eq!(home.resume("2048")["game"]["moves"], moves);
        assert_eq!(home.points_in(TABLE).len(), 1, "the other is banked");
    }
}

#[test]
fn a_game_that_was_left_elsewhere_can_still_go_on_here_and_an_old_file_asks_nothing() {
    let mut home = game();
    play(&mut home, 10);
    let (old, mut school) = (home.export(), second_computer(&mut home, 1));
    school.start("2048", json!({}));
    assert_eq!(send(&mut school, &mut home, |_| Keep::Here).len(), 1);
    assert_eq!((home.resume("2048")["game"]["moves"].take(), home.points_in(TABLE)), (json!(10), vec![]));
    assert_eq!(import(&mut school, &old, holder("")), Ok([0, 1, 0]));
    assert_eq!(school.resume("2048")["game"]["moves"], 0);
}

#[test]
fn after_exchanging_files_in_any_order_all_computers_agree_and_count_each_hand_once() {
    let times = std::env::var("SUAN_FUZZ").map_or(1, |times| times.parse().unwrap());
    for seed in 0..6 * times {
        let (mut chance, mut first) = (StdRng::seed_from_u64(seed), Rig::new());
        solve_rated(&mut first, 2, 1);
        let mut rigs = [second_computer(&mut first, 1), second_computer(&mut first, 2), first];
        let mut hands = 2;
        for step in 0..40 {
            let (one, step_on) = (chance.random_range(0..3), chance.random_range(1..3));
            let now = rigs.iter().map(Rig::now).max().unwrap();
            let [rig, other] = rigs.get_disjoint_mut([one, (one + step_on) % 3]).unwrap();
            rig.clock.advance(now + 1 - rig.now());
            match chance.random_range(0..10) {
                0..3 => drop(send(other, rig, |_| *[Keep::Here, Keep::File].choose(&mut chance).unwrap())),
                3 => {
                    solve_rated(rig, 2, 10 + step);
                    hands += 2;
                }
                4 => rig.collect_findings(),
                mode => {
                    let modes = ["2048", "quick24", "daily2048", "daily24", "row", "practice24"];
                    let view = match mode {
                        5 => start_any(rig, &mut chance),
                        _ => tolerate(rig.session.continue_match(modes.choose(&mut chance).unwrap()))
                            .map(as_json),
                    };
                    if view.is_some_and(|view| view["mode"] != "rated24") {
                        (0..chance.random_range(0..25)).for_each(|_| press_any(rig, &mut chance));
                    }
                    rig.session.leave_match().unwrap();
                }
            }
        }
        let now = rigs.iter().map(Rig::now).max().unwrap();
        rigs.iter().for_each(|rig| rig.clock.advance(now - rig.now()));
        let order = Vec::from_iter([0, 1, 2].sample(&mut chance, 3).copied());
        // To one computer, and back from it.
        for (from, to) in [(0, 1), (1, 2), (2, 1), (1, 0)] {
            let [from, to] = rigs.get_disjoint_mut([order[from], order[to]]).unwrap();
            send(from, to, suggested);
        }
        let [a, b, c] = rigs.each_mut().map(figures);
        for (part, other) in a.as_object().unwrap().keys().cartesian_product([&b, &c]) {
            assert_eq!(a[part], other[part], "{part}, seed {seed}");
        }
        assert_eq!(rated_hands(&rigs[0]), hands, "seed {seed}");
    }
}
