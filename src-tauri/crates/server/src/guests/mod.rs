//! Guests' phones. Their door has the page and one WebSocket, and none of the host's own routes.

mod allowance;
mod connection;
mod door;
mod patch;
mod switchboard;

pub(crate) use door::Door;
pub(crate) use switchboard::Switchboard;
