//! The listener that guests come to. It exists only while phones are invited.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Weak};
use std::time::Duration;

use adjutant_app::{Address, Network};
use axum::extract::ws::WebSocketUpgrade;
use axum::http::Uri;
use axum::routing::get;
use axum::{Router, middleware};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::connection;
use crate::addresses::Adapters;
use crate::hub::Hub;
use crate::{assets, guard};

/// The same every time, because a phone keeps its seat under the address and the port.
const USUAL_PORT: u16 = 7342;
const MOST_CONNECTIONS: u64 = 4000;
/// For the database, the window and the rest.
const OTHER_FILES: u64 = 200;
/// Far more than any command.
const LONGEST_MESSAGE: usize = 16 * 1024;
const TIME_FOR_HEADERS: Duration = Duration::from_secs(5);
/// For all that a connection fetches before it becomes a WebSocket.
const TIME_FOR_PAGES: Duration = Duration::from_secs(60);

pub(crate) struct Door {
    hub: Weak<Hub>,
    wanted: Option<SocketAddr>,
    adapters: Adapters,
    runtime: Handle,
    room: Arc<Semaphore>,
    open: Option<Open>,
}

struct Open {
    bound: SocketAddr,
    /// The address for the link, where it is bound to all of them.
    shown: IpAddr,
    accepting: JoinHandle<()>,
}

impl Door {
    pub fn new(hub: Weak<Hub>, wanted: Option<SocketAddr>, runtime: Handle) -> Door {
        let room = Arc::new(Semaphore::new(room_for_connections()));
        Door { hub, wanted, adapters: Adapters::of_this_machine(wanted), runtime, room, open: None }
    }
}

/// A process often starts with leave to open only 1,024 files, or 256 on macOS, and has to ask for more.
fn room_for_connections() -> usize {
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + OTHER_FILES).unwrap_or(1024);
    files.saturating_sub(OTHER_FILES).clamp(OTHER_FILES / 4, MOST_CONNECTIONS) as usize
}

impl Network for Door {
    fn refresh(&mut self) {
        self.adapters = Adapters::of_this_machine(self.wanted);
    }

    fn addresses(&self) -> Vec<Address> {
        self.adapters.ranked()
    }

    fn listen(&mut self, shown: IpAddr, port: Option<u16>) -> io::Result<u16> {
        let ip = self.wanted.map(|wanted| wanted.ip()).filter(IpAddr::is_unspecified).unwrap_or(shown);
        let demanded = self.wanted.map(|wanted| wanted.port()).filter(|&port| port != 0).or(port);
        if let Some(open) = self
            .open
            .as_mut()
            .filter(|open| open.bound.ip() == ip && demanded.is_none_or(|port| port == open.bound.port()))
        {
            open.shown = shown;
            return Ok(open.bound.port());
        }
        let bind = |port| std::net::TcpListener::bind((ip, port));
        let listener = match demanded {
            Some(port) => bind(port)?,
            None if self.wanted.is_some() => bind(0)?,
            None => bind(USUAL_PORT).or_else(|_| bind(0))?,
        };
        listener.set_nonblocking(true)?;
        self.close();
        let _within = self.runtime.enter();
        let (bound, listener) = (listener.local_addr()?, TcpListener::from_std(listener)?);
        let accepting = tokio::spawn(accept(listener, self.hub.clone(), self.room.clone()));
        self.open = Some(Open { bound, shown, accepting });
        Ok(bound.port())
    }

    fn listening(&self) -> Option<SocketAddr> {
        // It stays open, so that phones come straight back if the address does.
        let open = self.open.as_ref().filter(|open| self.adapters.has(open.shown))?;
        Some(SocketAddr::new(open.shown, open.bound.port()))
    }

    fn close(&mut self) {
        if let Some(Open { accepting, .. }) = self.open.take() {
            accepting.abort();
            // Until it has ended, the port is still taken.
            let _ = self.runtime.block_on(accepting);
        }
    }

    fn is_connected(&self, guest: i64) -> bool {
        self.hub.upgrade().is_some_and(|hub| hub.switchboard.is_connected(guest))
    }
}

async fn accept(listener: TcpListener, hub: Weak<Hub>, room: Arc<Semaphore>) {
    loop {
        match (listener.accept().await, room.clone().try_acquire_owned(), hub.upgrade()) {
            (_, _, None) => return,
            (Ok((stream, _)), Ok(place), Some(hub)) => drop(tokio::spawn(serve(stream, place, hub))),
            (Ok(_), Err(_), _) => {}
            // Out of files, most likely.
            (Err(_), ..) => sleep(Duration::from_millis(100)).await,
        }
    }
}

/// By hand, because axum's own loop has no limit on how many connections there are or how long they idle.
async fn serve(stream: TcpStream, place: OwnedSemaphorePermit, hub: Arc<Hub>) {
    let place = Arc::new(place);
    let seat = move |upgrade: WebSocketUpgrade| async move {
        let upgrade =
            upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE).read_buffer_size(4096);
        upgrade.on_upgrade(async move |socket| {
            connection::attend(socket, hub).await;
            drop(place);
        })
    };
    let router = Router::new()
        .route("/seat", get(seat))
        .fallback(get(async |uri: Uri| assets::respond(uri.path(), "/guest.html")))
        .layer(middleware::from_fn(guard::only_a_guests_page));
    let _ = stream.set_nodelay(true);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEADERS).max_buf_size(LONGEST_MESSAGE);
    let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    let _ = timeout(TIME_FOR_PAGES, connection.with_upgrades()).await;
}
