//! Takes connections from the local network only, and only so many.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::serve::IncomingStream;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, Sleep, sleep};

use crate::addresses::is_near;

pub const MOST_CONNECTIONS: usize = 4_000;
/// A whole school may come through one router, and a browser opens up to seven.
const MOST_FROM_AN_ADDRESS: usize = 1_200;

/// A phone that leaves never says so, and its connections would count for ever.
const LONGEST_IDLE: Duration = Duration::from_secs(30);

type Counts = Arc<Mutex<HashMap<IpAddr, usize>>>;

pub struct Listener {
    inner: TcpListener,
    counts: Counts,
}

pub struct Connection {
    stream: TcpStream,
    peer: IpAddr,
    idle: Pin<Box<Sleep>>,
    counts: Counts,
}

#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

impl Listener {
    pub fn new(inner: TcpListener) -> Self {
        Self { inner, counts: Counts::default() }
    }

    fn count_in(&self, peer: IpAddr) -> bool {
        let mut counts = self.counts.lock();
        let has_room = counts.values().sum::<usize>() < MOST_CONNECTIONS
            && counts.get(&peer).is_none_or(|&count| count < MOST_FROM_AN_ADDRESS);
        if has_room {
            *counts.entry(peer).or_default() += 1;
        }
        has_room
    }
}

impl axum::serve::Listener for Listener {
    type Io = Connection;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Connection, SocketAddr) {
        loop {
            let (stream, address) = axum::serve::Listener::accept(&mut self.inner).await;
            if is_near(address.ip()) && self.count_in(address.ip()) {
                stream.set_nodelay(true).ok();
                return (
                    Connection {
                        stream,
                        peer: address.ip(),
                        idle: Box::pin(sleep(LONGEST_IDLE)),
                        counts: self.counts.clone(),
                    },
                    address,
                );
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.inner.local_addr()
    }
}

impl Connected<IncomingStream<'_, Listener>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Listener>) -> Self {
        Self(stream.remote_addr().ip())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        if let Some(count) = counts.remove(&self.peer).filter(|&count| count > 1) {
            counts.insert(self.peer, count - 1);
        }
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut self.stream).poll_read(context, buffer);
        if read.is_ready() {
            self.idle.as_mut().reset(Instant::now() + LONGEST_IDLE);
            return read;
        }
        self.idle.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }
}

impl AsyncWrite for Connection {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
