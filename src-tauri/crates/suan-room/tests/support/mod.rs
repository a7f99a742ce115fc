//! A real room on loopback, and pupils who talk to it as a page does.

#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use suan_core::games::CATALOGUE;
use suan_core::model::SystemClock;
use suan_core::services::Core;
use suan_core::session::{Door, Event, Host, Server, Session};
use suan_room::RoomServer;
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

struct Loopback;

impl Host for Loopback {
    fn send(&self, _event: Event) {}

    fn serve(&self, door: Door, _port: u16) -> suan_core::Result<Box<dyn Server>> {
        let files = ["pupil.html", "index.html", "main-pupil.js"].map(|path| (path.into(), path.into()));
        // Not the usual port, which another test could take the moment that this room closes.
        let port = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        Ok(Box::new(RoomServer::start(door, files.into(), Some(Ipv4Addr::LOCALHOST), port)?))
    }
}

pub struct Teacher {
    session: Session,
    pub run: Value,
    pub address: String,
    pub number: String,
    _folder: TempDir,
}

impl Teacher {
    /// Her pupils' ids count from 1.
    pub fn open_room(pupils: usize, recipe: Value, is_live: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let session = Session::new(
            Core::new(folder.path().into(), SystemClock::default(), &CATALOGUE),
            Arc::new(Loopback),
        );
        let mut teacher = Self {
            session,
            run: Value::Null,
            address: String::new(),
            number: String::new(),
            _folder: folder,
        };
        teacher.ask(json!({ "register": { "name": "Mei", "password": "" } }));
        let names = Vec::from_iter((1..=pupils).map(|number| format!("Pupil {number}")));
        let class = teacher.ask(json!({ "create_class": { "name": "3B", "names": names } }));
        let plan = teacher.ask(json!({ "deal_set": { "game": "make24", "recipe": recipe } }))["plan"].take();
        let set = teacher.ask(json!({ "keep_set": { "name": "Monday", "plan": plan } }));
        teacher.run =
            teacher.ask(json!({ "begin_run": { "class_id": class, "set": set, "is_live": is_live } }));
        teacher.ask(json!({ "open_room": { "run": teacher.run } }));
        let room = teacher.report()["room"].take();
        Self {
            address: room["addresses"][0]["address"].as_str().unwrap().into(),
            number: room["number"].to_string(),
            ..teacher
        }
    }

    pub fn ask(&self, request: Value) -> Value {
        serde_json::from_str(self.session.answer(serde_json::from_value(request).unwrap()).unwrap().get())
            .unwrap()
    }

    pub fn report(&self) -> Value {
        self.ask(json!({ "run_view": { "run": self.run } }))
    }

    /// As the projector does, which reads the reply in another process.
    pub fn look(&self) {
        self.session
            .answer(serde_json::from_value(json!({ "run_view": { "run": self.run } })).unwrap())
            .unwrap();
    }

    pub fn advance(&self) {
        self.ask(json!({ "advance_round": { "from": self.report()["room"]["round"] } }));
    }

    /// The whole response to a GET.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).map(|_| response).unwrap()
    }
}

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    last_id: u64,
}

impl Page {
    pub fn connect(address: &str, origin: Option<&str>) -> Option<Self> {
        let mut request = format!("ws://{address}/socket").into_client_request().unwrap();
        request
            .headers_mut()
            .extend(origin.map(|origin| (tungstenite::http::header::ORIGIN, origin.parse().unwrap())));
        let stream = TcpStream::connect(address).ok()?;
        stream.set_nodelay(true).and(stream.set_read_timeout(Some(Duration::from_secs(60)))).ok()?;
        tungstenite::client(request, stream).ok().map(|(socket, _)| Self { socket, last_id: 0 })
    }

    pub fn join(address: &str, number: &str, pupil: usize) -> Self {
        let mut page = Self::connect(address, Some(&format!("http://{address}"))).unwrap();
        page.ask(json!({ "knock": { "number": number } }));
        let seated = page.ask(json!({ "take_seat": { "claim": { "type": "listed", "pupil": pupil } } }));
        assert!(seated["reply"]["token"].is_string(), "{seated}");
        page
    }

    /// `Null` once the room has hung up.
    pub fn next(&mut self) -> Value {
        let mut line = String::new();
        while !line.ends_with('\n') {
            match self.socket.read() {
                Ok(Message::Text(part)) => line += &part,
                Ok(_) => {}
                Err(_) => return Value::Null,
            }
        }
        serde_json::from_str(&line).unwrap()
    }

    /// The message that has its `reply` or its `error`. Events are passed over.
    pub fn ask(&mut self, request: Value) -> Value {
        self.last_id += 1;
        self.socket.send(Message::text(json!({ "id": self.last_id, "request": request }).to_string())).ok();
        let id = self.last_id;
        std::iter::repeat_with(|| self.next())
            .find(|message| message.is_null() || message["id"] == id)
            .unwrap()
    }

    pub fn answer(&mut self, item: usize, text: &str) -> Value {
        self.ask(json!({ "seat_act": { "item": item, "action": { "type": "answer", "text": text } } }))
    }
}
