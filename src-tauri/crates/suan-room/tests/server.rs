//! The room over real sockets.

mod support;

use std::net::TcpStream;

use serde_json::{Value, json};
use support::{Page, Teacher};

fn room(is_live: bool) -> Teacher {
    Teacher::open_room(3, json!({ "typed": "1 2 3 4" }), is_live)
}

fn join(teacher: &Teacher, pupil: usize) -> Page {
    Page::join(&teacher.address, &teacher.number, pupil)
}

#[test]
fn a_pupil_hears_of_the_round_answers_and_is_told_when_the_room_closes() {
    let teacher = room(true);
    let mut page = join(&teacher, 1);
    teacher.advance();
    assert_eq!(page.next()["event"]["type"], "seat");
    assert_eq!(page.answer(0, "1*2*3*4")["reply"]["mark"]["outcome"], "solved");
    assert_eq!(page.ask(json!({ "lobby": {} }))["error"]["code"], "unsupported");
    assert_eq!(page.ask(json!({ "no_such": {} }))["error"]["code"], "malformed");
    teacher.ask(json!({ "close_room": {} }));
    assert!(TcpStream::connect(&teacher.address).is_err(), "nothing listens");
    assert_eq!([page.next()["event"]["type"].take(), page.next()], [json!("seat"), Value::Null]);
}

#[test]
fn another_site_gets_neither_the_page_nor_the_socket() {
    let teacher = room(false);
    let (address, port) = (&teacher.address, teacher.address.split(':').nth(1).unwrap());
    let status = |path, headers: &str| teacher.get(path, headers)[9..12].to_owned();
    let own = format!("Host: {address}");
    assert!(teacher.get("/", &own).ends_with("pupil.html"));
    assert!(teacher.get("/main-pupil.js", &own).contains("javascript"));
    assert_eq!(["/index.html", "/../Cargo.toml"].map(|path| status(path, &own)), ["404"; 2]);
    assert_eq!(status("/", &format!("Host: rebound.example:{port}")), "403");
    assert_eq!(status("/", &format!("{own}\r\nOrigin: http://other.example")), "403");
    for origin in [None, Some("null"), Some("http://other.example"), Some("http://127.0.0.1:1")] {
        assert!(Page::connect(address, origin).is_none(), "{origin:?}");
    }
}

#[test]
fn a_page_that_floods_or_sends_too_much_is_refused_and_the_others_play_on() {
    let teacher = room(false);
    let [mut flooding, mut large, mut calm] = [1, 2, 3].map(|pupil| join(&teacher, pupil));
    assert_eq!(large.answer(0, &"1".repeat(5_000)), Value::Null);
    // Sent without waiting for replies, so that a slow machine floods too.
    let request = json!({ "id": 0, "request": { "lobby": {} } }).to_string();
    (0..1_000).for_each(|_| _ = flooding.socket.write(request.clone().into()));
    flooding.socket.flush().ok();
    let mut replies = std::iter::repeat_with(|| flooding.next()).take(1_000);
    assert!(replies.any(|reply| reply.is_null() || reply["error"]["code"] == "too_fast"));
    calm.ask(json!({ "seat_begin": { "item": 0 } }));
    assert_eq!(calm.answer(0, "1*2*3*4")["reply"]["points"], 1);
}

#[test]
fn a_long_roster_comes_whole_in_short_parts() {
    let teacher = Teacher::open_room(300, json!({ "typed": "1 2 3 4" }), false);
    let mut page = Page::connect(&teacher.address, Some(&format!("http://{}", teacher.address))).unwrap();
    let knock = json!({ "knock": { "number": teacher.number } });
    assert_eq!(page.ask(knock.clone())["reply"]["names"].as_array().unwrap().len(), 300);
    page.socket.send(json!({ "id": 2, "request": knock }).to_string().into()).unwrap();
    let part = std::iter::repeat_with(|| page.socket.read().unwrap()).find(|it| it.is_text()).unwrap();
    assert!(part.len() <= 2_048);
}
