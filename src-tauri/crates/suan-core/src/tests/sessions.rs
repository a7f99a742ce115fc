//! Several people at one core, and several jobs for one of them.

use std::{sync::mpsc, thread};

use serde_json::json;

use super::{
    inarow::place,
    rig::*,
    twenty48::{TABLE, play},
};
use crate::play::Search;

fn mei_and_bo() -> [Rig; 2] {
    let mei = Rig::new();
    let bo = mei.beside();
    bo.session.register("Bo", "").unwrap();
    [mei, bo]
}

#[test]
fn two_sessions_play_at_once_and_neither_can_read_the_others_private_games() {
    let mut both = mei_and_bo();
    // A finished game with a score, which is public. Then a study and a ranked game in progress, which are not.
    let play_three = |rig: &mut Rig| {
        [("2048", u64::MAX), ("study2048", 40), ("2048", 40)].map(|(mode, moves)| {
            rig.start(mode, json!({}));
            play(rig, moves)["id"].as_i64().unwrap()
        })
    };
    let ids = thread::scope(|scope| {
        both.each_mut().map(|rig| scope.spawn(|| play_three(rig))).map(|playing| playing.join().unwrap())
    });
    for (rig, (own, [public, private @ ..])) in both.iter_mut().zip([(ids[0], ids[1]), (ids[1], ids[0])]) {
        assert_eq!(rig.view()["id"], own[2]);
        assert_eq!(rig.points_in(TABLE).len(), 2);
        assert!(rig.review(public).is_ok() && rig.review(own[1]).is_ok());
        assert_eq!(private.map(|id| rig.review(id)), [Err(Error::NoSuchGame), Err(Error::NoSuchGame)]);
        let listed = rig.player().past_games(&None, &Period::All, &0).unwrap().games;
        assert!(listed.iter().rev().map(|game| game.id).eq(own));
        assert_eq!(rig.export().matches(r#""seed""#).count(), 3);
    }
}

#[test]
fn each_session_has_its_own_clock() {
    let [mut mei, mut bo] = mei_and_bo();
    for rig in [&mut mei, &mut bo] {
        rig.start("rated24", json!({}));
        rig.press("next");
    }
    bo.send(Command::Pause).unwrap();
    assert_eq!((mei.wait(2_000).len(), bo.wait(2_000).len()), (2, 0));
}

#[test]
fn a_second_login_takes_the_profile_over_with_its_game() {
    let mut first = Rig::playing("2048", json!({}));
    let (before, mut second) = (play(&mut first, 5), first.beside());
    second.session.log_in("Mei", "").unwrap();
    assert_eq!(first.send(Command::Pause), Err(Error::NotLoggedIn));
    assert_eq!(second.resume("2048")["game"], before["game"]);
    first.session.register("Bo", "").unwrap();
    first.beside().session.log_in("Mei", "").unwrap();
    assert_eq!((first.session.profile_id(), second.session.profile_id()), (Some(2), None));
}

#[test]
fn only_one_of_two_new_profiles_takes_over_the_guest() {
    let first = Rig::empty();
    first.session.play_as_guest().unwrap();
    let second = first.beside();
    let [mei, bo] = thread::scope(|scope| {
        let both = [(&first.session, "Mei"), (&second.session, "Bo")];
        let both = both.map(|(session, name)| scope.spawn(move || session.register_guest(name, "secret")));
        both.map(|registering| registering.join().unwrap().unwrap().profile.id)
    });
    assert_ne!(mei, bo);
}

#[test]
fn a_hint_is_given_while_the_computer_thinks_and_its_move_still_lands() {
    let mut rig = Rig::playing("row", json!({}));
    rig.session.accept_help("row").unwrap();
    place(&mut rig, 1).unwrap();
    let thinking = rig.session.begin(Purpose::ComputerMove, OpenMatch::computer_move).unwrap();
    assert_eq!(rig.ask(json!({ "type": "hint" })).unwrap()["best"], 4);
    assert_eq!(
        as_json(rig.session.play(thinking.run()).unwrap())["game"]["moves"].as_array().unwrap().len(),
        2
    );
}

/// Were a lock held, this would never end.
#[test]
fn play_goes_on_in_both_sessions_during_a_search_and_a_password_check() {
    let [mut mei, mut bo] = mei_and_bo();
    mei.start("2048", json!({}));
    bo.start("2048", json!({}));
    let ((release, released), (begin, begun)) = (mpsc::channel::<()>(), mpsc::channel());
    let search: Search<Vec<String>> =
        Box::new(move |_| begin.send(()).ok().and(released.recv().ok()).map(|()| Vec::new()));
    let task = mei.session.begin(Purpose::ComputerMove, |_| Ok(search)).unwrap();
    let (searching, core) = (thread::spawn(|| task.run()), mei.session.core.clone());
    begun.recv().unwrap();
    let while_hashing = |_: &mut Account, _| {
        assert_eq!([&mut mei, &mut bo].map(|rig| play(rig, 3)["game"]["moves"].take()), [3, 3]);
        Ok(None)
    };
    core.amend(1, while_hashing).unwrap();
    release.send(()).unwrap();
    assert_eq!(mei.session.play(searching.join().unwrap()).err(), Some(Error::Cancelled));
}

#[test]
fn each_cause_of_a_refusal_has_its_own_code() {
    let mut rig = Rig::new();
    assert_eq!(rig.request(json!({ "veiw": {} })), Err(Error::Malformed));
    assert_eq!(rig.try_start("chess", json!({})), Err(Error::Malformed));
    assert_eq!(rig.request(json!({ "view": {} })), Err(Error::Stale));
    rig.start("practice24", json!({}));
    assert_eq!(rig.try_act(json!({ "type": "slide" })), Err(Error::Malformed));
    assert_eq!(rig.try_act(json!({ "type": "reveal" })), Err(Error::IllegalAction));
    assert_eq!(rig.request(json!({ "autoplay": { "in_a_hurry": true } })), Err(Error::Unsupported));
    assert_eq!(rig.request(json!({ "print": {} })), Err(Error::Unsupported));
}
