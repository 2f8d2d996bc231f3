//! The one queue in front of the app.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use adjutant_app::{App, Failure, Reply, Request};
use tokio::runtime::Handle;
use tokio::sync::{Mutex, OwnedMutexGuard, watch};
use tokio::time::{sleep, timeout};

use crate::guests::{Door, Switchboard};

/// How soon the door is tried again, and how soon phones hear of what another process has done.
const TICK: Duration = Duration::from_secs(2);
/// Shorter than browsers and proxies wait for a reply.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub(crate) struct Hub {
    /// Tokio's lock is first come, first served, which makes it the order of the commands.
    app: Arc<Mutex<App>>,
    pub switchboard: Arc<Switchboard>,
    /// How many times the views have been made.
    editions: AtomicU64,
    /// What the host's own device was last told, and its number.
    news: watch::Sender<(u64, String)>,
}

impl Hub {
    pub fn start(mut app: App, wanted: Option<SocketAddr>, runtime: &Handle) -> Arc<Hub> {
        // If this fails, the clock is halted when it is next looked at, or any request reports why not.
        let _ = app.halt_clock();
        let hub = Arc::new_cyclic(|hub| Hub {
            app: Arc::new(Mutex::new(app.with_network(Door::new(hub.clone(), wanted, runtime.clone())))),
            switchboard: Arc::default(),
            editions: AtomicU64::new(0),
            news: watch::Sender::new((1, String::new())),
        });
        runtime.block_on(hub.tend());
        runtime.spawn(keep_tending(Arc::downgrade(&hub)));
        hub
    }

    /// Gives the time until it is next due.
    async fn tend(self: &Arc<Self>) -> Duration {
        // Each is tried again at the next tick, and any request will meet the same failure and report it.
        let tended = self.in_turn(true, |app| (app.tend_door(), app.tend_clock()).1).await;
        tended.ok().flatten().map_or(TICK, |left| left.min(TICK))
    }

    /// Runs `work` when its turn comes. If it `changes` anything, every seat has its new view before this ends.
    ///
    /// The views wait for a turn of their own, so a rush of commands shares one making of them.
    pub async fn in_turn<T: Send + 'static>(
        self: &Arc<Self>,
        changes: bool,
        work: impl FnOnce(&mut App) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let app = self.app.clone().lock_owned().await;
        let edition = self.editions.load(Ordering::Relaxed);
        let result = self.run(app, |_, app| work(app)).await;
        if changes {
            let app = self.app.clone().lock_owned().await;
            // Any later edition has this change in it. Those who have changed more since will see to their own.
            if self.editions.load(Ordering::Relaxed) == edition {
                self.run(app, Hub::publish).await;
            }
        }
        result.unwrap_or_else(|| Err(Failure::internal()))
    }

    /// Off the threads that serve sockets. None if it panics.
    async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        mut app: OwnedMutexGuard<App>,
        work: impl FnOnce(&Hub, &mut App) -> T + Send + 'static,
    ) -> Option<T> {
        let hub = self.clone();
        tokio::task::spawn_blocking(move || work(&hub, &mut app)).await.ok()
    }

    fn publish(&self, app: &mut App) {
        self.editions.fetch_add(1, Ordering::Relaxed);
        self.switchboard.publish(app);
        if let Ok(latest) = app.host_news() {
            self.news.send_if_modified(|(number, told)| {
                let is_new = *told != latest;
                (*number, *told) = (*number + u64::from(is_new), latest);
                is_new
            });
        }
    }

    pub async fn handle(self: &Arc<Self>, request: Request) -> Result<Reply, Failure> {
        match request {
            // It is long and reads nothing, so no battle waits behind it.
            Request::Playtest(batch) => tokio::task::spawn_blocking(|| batch.play())
                .await
                .unwrap_or_else(|_| Err(Failure::internal())),
            request => self.in_turn(request.writes(), |app| app.handle(request)).await,
        }
    }

    pub async fn handle_own(self: &Arc<Self>, json: String) -> String {
        let request = adjutant_app::parse::<Request>("request", &json);
        drop(json);
        let reply = async { self.handle(request?).await };
        reply.await.unwrap_or_else(Reply::Error).to_json()
    }

    pub async fn news(self: Arc<Self>, since: u64) -> u64 {
        let mut news = self.news.subscribe();
        let fresh = timeout(LONGEST_WAIT, news.wait_for(|(number, _)| *number != since)).await;
        fresh.ok().and_then(Result::ok).map_or(since, |news| news.0)
    }
}

async fn keep_tending(hub: Weak<Hub>) {
    let mut wait = TICK;
    loop {
        sleep(wait).await;
        let Some(hub) = hub.upgrade() else { return };
        wait = hub.tend().await;
    }
}
