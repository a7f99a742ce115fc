//! One pupil's page: its requests in order, each answered before the next is read, and the room's news.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use suan_core::Error;
use suan_core::model::Allowance;
use suan_core::session::{Door, Event, Host, Visitor};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::{interval, timeout};

/// The longest request is a typed answer.
pub const MOST_MESSAGE_BYTES: usize = 4_096;
/// A socket keeps a buffer as large as its longest message. With the roster sent whole, memory
/// would grow with the square of the class.
const PART_BYTES: usize = 2_048;
/// A held arrow key repeats about thirty times a second.
const MESSAGES: Allowance = Allowance::new(100, 20);
/// A page that goes on after this many refusals in a row is cut off.
const MOST_REFUSALS: u32 = 200;
const PING_EVERY: Duration = Duration::from_secs(4);
/// A phone that sleeps says nothing, and its pupil's clock must stop.
const LONGEST_SILENCE: Duration = Duration::from_secs(12);

#[derive(Deserialize)]
struct Call {
    id: u32,
    request: Value,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Sent {
    Reply { id: u32, reply: Box<RawValue> },
    Refusal { id: u32, error: Error },
    News { event: Event },
}

/// Every event says only "look again", so one that waits is enough.
struct Page(mpsc::Sender<Event>);

impl Host for Page {
    fn send(&self, event: Event) {
        self.0.try_send(event).ok();
    }
}

pub async fn talk(mut socket: WebSocket, door: Door, peer: IpAddr) {
    let (sender, mut events) = mpsc::channel(1);
    let visitor = Arc::new(door.admit(peer, Arc::new(Page(sender))));
    let (opened, mut pings) = (Instant::now(), interval(PING_EVERY));
    let (mut heard, mut allowance, mut refusals) = (opened, MESSAGES, 0);
    while refusals < MOST_REFUSALS {
        let messages = tokio::select! {
            Some(event) = events.recv() => parts(&Sent::News { event }),
            _ = pings.tick() => if heard.elapsed() > LONGEST_SILENCE { break } else { vec![Message::Ping(Default::default())] },
            received = socket.recv() => {
                let Some(Ok(received)) = received else { break };
                heard = Instant::now();
                let now = opened.elapsed().as_millis() as i64;
                refusals = if allowance.wait_ms(now) > 0 { refusals + 1 } else { 0 };
                if refusals == 0 {
                    allowance.spend(now);
                }
                let Message::Text(json) = received else { continue };
                let Ok(Call { id, request }) = serde_json::from_str(&json) else { break };
                let reply = if refusals > 0 { Err(Error::TooFast) } else { answer(&visitor, request).await };
                parts(&reply.map_or_else(|error| Sent::Refusal { id, error }, |reply| Sent::Reply { id, reply }))
            }
        };
        if !matches!(timeout(LONGEST_SILENCE, send(&mut socket, messages)).await, Ok(Ok(()))) {
            break;
        }
    }
    // Leaving stores the pupil's time, which waits for the disk.
    spawn_blocking(move || drop(visitor));
}

async fn answer(visitor: &Arc<Visitor>, request: Value) -> Result<Box<RawValue>, Error> {
    let (visitor, request) =
        (visitor.clone(), serde_json::from_value(request).map_err(|_| Error::Malformed)?);
    spawn_blocking(move || visitor.answer(request)).await.map_err(Error::unexpected)?
}

/// One line of JSON, in parts.
fn parts(sent: &Sent) -> Vec<Message> {
    let line = serde_json::to_string(sent).expect("replies are plain data") + "\n";
    let (mut rest, mut parts) = (line.as_str(), Vec::new());
    while !rest.is_empty() {
        let (part, after) = rest.split_at(rest.floor_char_boundary(PART_BYTES));
        parts.push(Message::text(part));
        rest = after;
    }
    parts
}

async fn send(socket: &mut WebSocket, messages: Vec<Message>) -> Result<(), axum::Error> {
    for message in messages {
        socket.send(message).await?;
    }
    Ok(())
}
