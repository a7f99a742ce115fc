//! Games from other programs, on their way into an analysis.

use std::fs;

use serde_json::json;

use super::rig::*;

const ROW: &str = "studyrow";

fn game(black: &str, moves: &str) -> String {
    format!("(;GM[4]SZ[15]PB[{black}]PW[Bo]EV[Club night]{moves})\n")
}

#[test]
fn a_file_of_many_games_is_searched_a_page_at_a_time_and_one_bad_game_spoils_no_other() {
    let rig = Rig::new();
    let mut text = String::from_iter((0..60).map(|number| game(&format!("Player {number}"), ";B[hh];W[ii]")));
    text += &game("小美", ";B[hh];W[hh]");
    assert_eq!(rig.session.paste_records(ROW, &text, &None), Ok(61));
    let found = |search, page| {
        let page = rig.session.list_records(search, &page).unwrap();
        (page.count, page.records.first().map(|record| record.0), page.has_more)
    };
    assert_eq!([found("", 0), found("", 1)], [(61, Some(0), true), (61, Some(50), false)]);
    assert_eq!(
        [found("CLUB 59", 0), found("小美", 0), found("nobody", 0)],
        [(1, Some(59), false), (1, Some(60), false), (0, None, false)]
    );

    let bad = as_json(rig.session.keep_record(&60).err())["bad"].take();
    assert_eq!(
        [&bad["format"], &bad["game"], &bad["number"], &bad["cause"]],
        [&json!("sgf"), &json!(61), &json!(2), &json!("taken")]
    );
    assert_eq!(rig.session.keep_record(&61), Err(Error::Stale));
    let id = rig.session.keep_record(&59).unwrap();
    assert_eq!(rig.session.open_analysis(&id).unwrap().name, "Player 59 – Bo");
    assert_eq!(rig.count("SELECT count(*) FROM analyses"), 1);
}

#[test]
fn a_dropped_file_is_read_once_and_one_past_the_limit_is_refused_unread() {
    let rig = Rig::new();
    let path = rig.outside.path().join("Game.SGF");
    fs::write(&path, game("Mei", ";B[hh]")).unwrap();
    rig.session.drop_file(path.clone());
    assert_eq!(rig.events(), [json!({ "type": "dropped", "extension": "sgf" })]);
    assert_eq!([(); 2].map(|()| rig.session.read_dropped(ROW)), [Ok(1), Err(Error::Stale)]);

    fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    rig.session.drop_file(path);
    assert_eq!(rig.session.read_dropped(ROW), Err(Error::RecordTooLarge { megabytes: 128 }));
    rig.session.drop_file(rig.outside.path().into());
    assert_eq!(rig.session.read_dropped(ROW), Err(Error::FileUnreadable));
}

#[test]
fn another_games_record_opens_on_its_own_board_and_the_next_player_finds_none_held() {
    let rig = Rig::new();
    assert_eq!(rig.paste("study2048", &game("Mei", ";B[hh]")).unwrap()["mode"], ROW);
    assert_eq!(rig.paste(ROW, "2 2 0/0 0 0/0 0 4").unwrap()["mode"], "study2048");
    rig.session.register("Bo", "").unwrap();
    assert_eq!(rig.session.keep_record(&0), Err(Error::Stale));
    assert!(rig.session.view_analysis().unwrap().is_none());
}

#[test]
fn set_ups_count_towards_the_size_of_a_game() {
    let stones = String::from_iter(
        ('a'..='o').step_by(2).flat_map(|x| ['a', 'c', 'e', 'g'].map(|y| format!("[{x}{y}]"))),
    );
    let text = format!("(;GM[4]SZ[15]AB{stones}{})", "(;PL[B])".repeat(10_000));
    assert_eq!(as_json(Rig::new().paste(ROW, &text).err())["bad"]["cause"], "too_many_nodes");
}
