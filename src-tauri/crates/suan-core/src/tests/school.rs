//! A teacher and her pupils, for the tests of classes and rooms.

use std::net::Ipv4Addr;
use std::sync::Arc;

use serde_json::{Value, json};

use super::rig::*;
use crate::session::Visitor;

/// Each hand with an answer.
pub const HANDS: [(&str, &str); 3] =
    [("1 2 3 4", "1*2*3*4"), ("4 4 6 8", "(4+8)*(6-4)"), ("3 3 8 8", "8/(3-8/3)")];

pub struct Browser(pub Visitor);

impl Browser {
    pub fn ask(&self, request: Value) -> Result<Value> {
        let reply = self.0.answer(serde_json::from_value(request).map_err(|_| Error::Malformed)?)?;
        Ok(serde_json::from_str(reply.get()).unwrap())
    }

    pub fn view(&self) -> Value {
        self.ask(json!({ "seat_view": {} })).unwrap()
    }

    pub fn begin(&self, item: usize) -> Value {
        self.ask(json!({ "seat_begin": { "item": item } })).unwrap()
    }

    pub fn act(&self, item: usize, action: Value) -> Value {
        self.ask(json!({ "seat_act": { "item": item, "action": action } })).unwrap()
    }

    pub fn answer(&self, item: usize, text: &str) -> Value {
        self.act(item, json!({ "type": "answer", "text": text }))
    }

    /// Solves the hands for which `rights` is true, and skips the others.
    pub fn play(&self, rights: &[bool]) {
        for (item, &is_right) in rights.iter().enumerate() {
            self.begin(item);
            self.answer(item, if is_right { HANDS[item].1 } else { "1+1" });
            self.ask(json!({ "seat_give_up": { "item": item } })).unwrap();
        }
    }
}

impl Rig {
    pub fn class(&self, names: &[&str]) -> i64 {
        self.player().create_class("3B", &Vec::from_iter(names.iter().map(ToString::to_string))).unwrap()
    }

    pub fn try_deal(&self, game: &str, recipe: Value) -> Result<Value> {
        self.request(json!({ "deal_set": { "game": game, "recipe": recipe } }))
    }

    pub fn keep_set(&self, game: &str, recipe: Value) -> i64 {
        let plan = self.try_deal(game, recipe).unwrap()["plan"].take();
        self.player().keep_set("Monday", &serde_json::from_value(plan).unwrap()).unwrap()
    }

    /// Of [`HANDS`], at a minute each.
    pub fn three_hands(&self) -> i64 {
        self.keep_set("make24", json!({ "typed": HANDS.map(|(hand, _)| hand).join("\n"), "seconds": 60 }))
    }

    /// Answers with the run.
    pub fn room(&self, class: i64, set: i64, is_live: bool) -> i64 {
        let run = self.session.begin_run(&class, &set, &is_live).unwrap();
        self.session.open_room(&run).unwrap();
        run
    }

    pub fn number(&self) -> String {
        self.host.1.lock().as_ref().unwrap().number().to_string()
    }

    /// At the door, from the address that ends in `computer`.
    pub fn browser(&self, computer: u8) -> Browser {
        let door = self.host.1.lock().clone().unwrap();
        Browser(door.admit(Ipv4Addr::new(192, 168, 1, computer).into(), Arc::new(TestHost::default())))
    }

    /// With the token. A name that is not listed is typed.
    pub fn try_join(&self, name: &str) -> Result<(Browser, Value)> {
        let browser = self.browser(2);
        let door = browser.ask(json!({ "knock": { "number": self.number() } }))?;
        let listed = door["names"].as_array().unwrap().iter().find(|it| it["name"] == name);
        let claim = listed.map_or(
            json!({ "type": "typed", "name": name }),
            |it| json!({ "type": "listed", "pupil": it["id"] }),
        );
        let token = browser.ask(json!({ "take_seat": { "claim": claim } }))?["token"].take();
        Ok((browser, token))
    }

    pub fn join(&self, name: &str) -> Browser {
        self.try_join(name).unwrap().0
    }

    pub fn come_back(&self, token: &Value) -> Result<Browser> {
        let browser = self.browser(3);
        browser.ask(json!({ "return_to_seat": { "token": token } })).map(|_| browser)
    }

    pub fn report(&self, run: i64) -> Value {
        as_json(self.session.run_view(&run).unwrap())
    }

    pub fn advance(&self, run: i64) {
        self.request(json!({ "advance_round": { "from": self.report(run)["room"]["round"] } })).unwrap();
    }
}

/// One field of each element.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}
