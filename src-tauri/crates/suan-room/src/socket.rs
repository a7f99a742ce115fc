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
        let message = tokio::select! {
            Some(event) = events.recv() => text(&Sent::News { event }),
            _ = pings.tick() => if heard.elapsed() > LONGEST_SILENCE { break } else { Message::Ping(Default::default()) },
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
                text(&reply.map_or_else(|error| Sent::Refusal { id, error }, |reply| Sent::Reply { id, reply }))
            }
        };
        if !matches!(timeout(LONGEST_SILENCE, socket.send(message)).await, Ok(Ok(()))) {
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

fn text(sent: &Sent) -> Message {
    Message::text(serde_json::to_string(sent).expect("replies are plain data"))
}
