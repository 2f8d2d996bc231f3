//! The app has no socket of its own. Whoever runs it may lend it a network.

use std::io;
use std::net::{IpAddr, SocketAddr};

use serde::Serialize;
use ts_rs::TS;

pub trait Network: Send {
    /// Looks at the machine's adapters again. Until the next look, the rest go by this one.
    fn refresh(&mut self) {}

    /// The likeliest first.
    fn addresses(&self) -> Vec<Address>;

    /// Lets guests in at this address, and no longer at any other. With no port it takes a free one.
    fn listen(&mut self, address: IpAddr, port: Option<u16>) -> io::Result<u16>;

    /// None while the machine does not have that address, too.
    fn listening(&self) -> Option<SocketAddr>;

    fn close(&mut self);

    fn is_connected(&self, guest: i64) -> bool;
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Address {
    pub address: IpAddr,
    /// The system's name for the adapter.
    pub adapter: String,
    /// No phone can reach it.
    pub local: bool,
}
