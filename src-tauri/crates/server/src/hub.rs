//! The one queue in front of the app.

use std::net::SocketAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use adjutant_app::{App, Failure, Reply, Request};
use tokio::runtime::Handle;
use tokio::sync::{Mutex, watch};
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
    /// What the host's own device was last told, and its number.
    news: watch::Sender<(u64, String)>,
}

impl Hub {
    pub fn start(app: App, wanted: Option<SocketAddr>, runtime: &Handle) -> Arc<Hub> {
        let hub = Arc::new_cyclic(|hub| {
            let switchboard = Arc::new(Switchboard::default());
            let door = Door::new(hub.clone(), switchboard.clone(), wanted, runtime.clone());
            Hub {
                app: Arc::new(Mutex::new(app.with_network(door))),
                switchboard,
                news: watch::Sender::new((1, String::new())),
            }
        });
        runtime.block_on(hub.tend());
        runtime.spawn(keep_tending(Arc::downgrade(&hub)));
        hub
    }

    async fn tend(self: &Arc<Self>) {
        // It is tried again at the next tick, and any request will meet the same failure and report it.
        let _ = self.in_turn(true, App::tend_door).await;
    }

    /// Runs `work` when its turn comes, off the threads that serve sockets. If it `changes` anything, every
    /// seat has its new view before the next turn begins.
    pub async fn in_turn<T: Send + 'static>(
        self: &Arc<Self>,
        changes: bool,
        work: impl FnOnce(&mut App) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let (hub, mut app) = (self.clone(), self.app.clone().lock_owned().await);
        let turn = tokio::task::spawn_blocking(move || {
            let result = work(&mut app);
            if changes {
                hub.publish(&mut app);
            }
            result
        });
        turn.await.unwrap_or_else(|_| Err(Failure::internal()))
    }

    fn publish(&self, app: &mut App) {
        self.switchboard.publish(app);
        if let Ok(latest) = app.host_news() {
            self.news.send_if_modified(|(number, told)| {
                let is_new = *told != latest;
                (*number, *told) = (*number + u64::from(is_new), latest);
                is_new
            });
        }
    }

    pub async fn handle_own(self: &Arc<Self>, json: String) -> String {
        let request = adjutant_app::parse::<Request>("request", &json);
        drop(json);
        let reply = match request {
            Ok(request) => self.in_turn(request.writes(), |app| app.handle(request)).await,
            Err(failure) => Err(failure),
        };
        reply.unwrap_or_else(Reply::Error).to_json()
    }

    pub async fn news(self: Arc<Self>, since: u64) -> u64 {
        let mut news = self.news.subscribe();
        let fresh = timeout(LONGEST_WAIT, news.wait_for(|(number, _)| *number != since)).await;
        fresh.ok().and_then(Result::ok).map_or(since, |news| news.0)
    }
}

async fn keep_tending(hub: Weak<Hub>) {
    loop {
        sleep(TICK).await;
        let Some(hub) = hub.upgrade() else { return };
        hub.tend().await;
    }
}
