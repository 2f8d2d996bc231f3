//! The host. It puts every request in order, the host's own and its guests', and tells each seat what has changed.

mod addresses;
mod assets;
mod guard;
mod guests;
mod hub;
mod own_page;
mod stop;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use adjutant_app::{App, Failure, Reply, Request};
use tokio::runtime::Runtime;

pub use addresses::parse_address;
use hub::Hub;
pub use own_page::listen;
pub use stop::on_stop;

pub struct Host {
    hub: Arc<Hub>,
    runtime: Runtime,
}

impl Host {
    /// Nothing listens until phones are invited, or an invitation is found still standing. They then come
    /// to `wanted`, if it is given: a port of 0 is any, and an unspecified address is all of them.
    pub fn start(app: App, wanted: Option<SocketAddr>) -> io::Result<Host> {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        Ok(Host { hub: Hub::start(app, wanted, runtime.handle()), runtime })
    }

    /// A request of the host's own. It blocks, so it is not for an async task.
    pub fn handle(&self, request: Request) -> Result<Reply, Failure> {
        self.runtime.block_on(self.hub.handle(request))
    }

    /// As `handle`, in JSON.
    pub fn handle_json(&self, request: &str) -> String {
        self.runtime.block_on(self.hub.handle_own(request.to_owned()))
    }

    /// Waits, for some seconds at most, until the host's own device has something new to show. Gives the next `since`.
    pub fn news(&self, since: u64) -> impl Future<Output = u64> + use<> {
        self.hub.clone().news(since)
    }

    /// After the requests that are waiting, leaves everything in the database's own file. It blocks.
    pub fn close(&self) -> Result<(), Failure> {
        self.runtime.block_on(self.hub.in_turn(false, App::close))
    }

    /// Serves the host's own page until the process ends.
    pub fn serve(&self, listener: TcpListener) -> io::Result<()> {
        self.runtime.block_on(own_page::serve(self.hub.clone(), listener))
    }
}
