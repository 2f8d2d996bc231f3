//! Who is connected, and the latest view for each.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use adjutant_app::{App, Guest, Moment};
use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::allowance::Allowance;

/// For one token. A phone that has slept leaves a dead one behind, so a new one always displaces the oldest.
const MOST_CONNECTIONS: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Push {
    Nothing,
    View(Utf8Bytes),
    Dismissed,
    Displaced,
}

struct Line {
    guest: Guest,
    /// Each holds only the latest view, so a phone that reads nothing costs nothing and delays nobody.
    connections: VecDeque<watch::Sender<Push>>,
    allowance: Allowance,
}

#[derive(Default)]
pub(crate) struct Switchboard {
    lines: Mutex<BTreeMap<i64, Line>>,
    /// For taking seats with the invitation's code, which is a token too.
    joins: Mutex<Allowance>,
    /// When the connections' views were last brought up to date.
    published: Mutex<Option<Moment>>,
}

impl Switchboard {
    fn lines(&self) -> MutexGuard<'_, BTreeMap<i64, Line>> {
        self.lines.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn published(&self) -> MutexGuard<'_, Option<Moment>> {
        self.published.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// None if its token is sending too fast.
    pub(super) fn connect(&self, guest: Guest) -> Option<watch::Receiver<Push>> {
        let mut lines = self.lines();
        let line = lines.entry(guest.id()).or_insert_with(|| Line {
            guest,
            connections: VecDeque::new(),
            allowance: Allowance::default(),
        });
        line.allowance.spend(Instant::now()).then(|| {
            let (sender, receiver) = watch::channel(Push::Nothing);
            line.connections.retain(|connection| !connection.is_closed());
            line.connections.push_back(sender);
            if line.connections.len() > MOST_CONNECTIONS {
                line.connections.pop_front().map(|oldest| oldest.send(Push::Displaced));
            }
            receiver
        })
    }

    pub(super) fn may_send(&self, guest: Guest) -> bool {
        self.lines().get_mut(&guest.id()).is_none_or(|line| line.allowance.spend(Instant::now()))
    }

    pub(super) fn may_join(&self) -> bool {
        self.joins.lock().unwrap_or_else(PoisonError::into_inner).spend(Instant::now())
    }

    pub(super) fn is_connected(&self, guest: i64) -> bool {
        self.lines()
            .get(&guest)
            .is_some_and(|line| line.connections.iter().any(|connection| !connection.is_closed()))
    }

    /// Makes a view once for each seat that may have a new one. One that has not changed sends nothing, so not even
    /// a message betrays a secret.
    pub(crate) fn publish(&self, app: &mut App) {
        // It is put back only if all goes well, so that after any failure every view is made.
        let since = self.published().take();
        let Ok(seated) = app.seated_guests() else { return };
        let mut listeners = Vec::new();
        self.lines().retain(|id, line| {
            line.connections.retain(|connection| !connection.is_closed());
            listeners.extend(line.connections.iter().map(|connection| (line.guest, connection.clone())));
            seated.contains(id)
        });
        let seats = || listeners.iter().map(|(guest, _)| guest.seat()).collect();
        let (now, touched) = app.touched_since(since, seats()).unwrap_or_else(|_| (None, seats()));
        let mut views = BTreeMap::new();
        for (guest, connection) in listeners {
            let mut view = || app.guest_view(guest).ok().map(|view| Push::View(view.to_json().into()));
            let push = match seated.contains(&guest.id()) {
                true if !touched.contains(&guest.seat()) && *connection.borrow() != Push::Nothing => continue,
                true => views.entry(guest.seat()).or_insert_with(&mut view).clone(),
                false => Some(Push::Dismissed),
            };
            connection
                .send_if_modified(|last| push.filter(|push| push != last).map(|push| *last = push).is_some());
        }
        *self.published() = now.filter(|_| views.values().all(Option::is_some));
    }
}
