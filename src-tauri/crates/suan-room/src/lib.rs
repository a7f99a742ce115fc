//! Serves one room to browsers on the local network: the UI's files over HTTP, and a pupil's requests over a WebSocket.
//!
//! It is given a [`Door`], through which nothing but that room can be reached. `docs/room.md` states the limits.

mod addresses;
mod guard;
mod listener;
mod routes;
mod socket;

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use suan_core::session::{Door, RoomAddress, Server};
use suan_core::{Error, Result};
use tokio::sync::oneshot;

/// Short, and the same each day, for those who type it.
const USUAL_PORT: u16 = 8024;
/// For the pupils' pages to hear that the room has closed.
const FAREWELL: Duration = Duration::from_millis(200);
/// Answers wait for the disk on these threads, and those that wait together share a write.
const MOST_THREADS: usize = 64;

/// The UI, by path with no leading slash.
pub type Files = HashMap<String, Vec<u8>>;

/// It listens until it is dropped.
pub struct RoomServer {
    bound: SocketAddr,
    number: u32,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl RoomServer {
    /// `only` keeps it to one of this computer's addresses. A `port` that is 0 or in use gives way to another.
    pub fn start(door: Door, files: Files, only: Option<Ipv4Addr>, port: u16) -> Result<Self> {
        Self::try_start(door, files, only.unwrap_or(Ipv4Addr::UNSPECIFIED).into(), port).map_err(|error| {
            log::warn!("could not open a room: {error}");
            Error::RoomNotServed
        })
    }

    fn try_start(door: Door, files: Files, ip: IpAddr, port: u16) -> io::Result<Self> {
        // macOS starts a program with 256, and each browser opens several connections.
        rlimit::increase_nofile_limit(2 * listener::MOST_CONNECTIONS as u64).ok();
        let ports = [if port == 0 { USUAL_PORT } else { port }, USUAL_PORT, 0];
        let listener = TcpListener::bind(&ports.map(|port| SocketAddr::new(ip, port))[..])?;
        listener.set_nonblocking(true)?;
        let (bound, number, (stop, stopped)) = (listener.local_addr()?, door.number(), oneshot::channel());
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(MOST_THREADS)
            .build()?;
        let listener = {
            let _inside = runtime.enter();
            listener::Listener::new(tokio::net::TcpListener::from_std(listener)?)
        };
        let thread = thread::Builder::new().name("room".into()).spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    _ = axum::serve(listener, routes::router(door, files)).into_future() => {}
                    _ = stopped => tokio::time::sleep(FAREWELL).await,
                }
            });
        })?;
        Ok(Self { bound, number, running: Some((stop, thread)) })
    }
}

impl Server for RoomServer {
    fn port(&self) -> u16 {
        self.bound.port()
    }

    fn addresses(&self) -> Vec<RoomAddress> {
        addresses::of(self.bound, self.number)
    }
}

impl Drop for RoomServer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}
