//! A timed game's clock. It runs out by itself, and never runs while nobody is hosting.

use std::time::Duration;

use adjutant_rules::seat::Seat;

use crate::journal::Change;
use crate::{App, Result};
use adjutant_store::Heartbeat;

/// A host that has not looked at the clock for this long was asleep.
const LONGEST_GAP_MS: i64 = 30_000;

impl App {
    /// Before anything is decided or shown.
    pub(crate) fn keep_time(&mut self, battle: i64) -> Result<()> {
        let Some(deadline) = self.reach(battle)?.1.deadline() else { return Ok(()) };
        let now = self.now();
        let change = match self.store.heartbeat()?.filter(|it| it.battle == battle) {
            // It has come from a file, or another game's clock has been started since.
            None => Change::Halt { at: None },
            Some(Heartbeat { at, .. }) if self.network.is_some() && now - at > LONGEST_GAP_MS => {
                Change::Halt { at: Some(at) }
            }
            Some(_) if now >= deadline => Change::TimeUp,
            Some(_) => return Ok(()),
        };
        self.record(battle, self.stamp(None, Seat::Shared), change)
    }

    /// A host calls this as it starts. The clock waits for the umpire, with the time that it had left.
    pub fn halt_clock(&mut self) -> Result<()> {
        self.guarded(true, |app| match app.store.heartbeat()? {
            Some(Heartbeat { battle, at }) => {
                app.record(battle, app.stamp(None, Seat::Shared), Change::Halt { at: Some(at) })
            }
            None => Ok(()),
        })
    }

    /// A host calls this every few seconds, and again when the time that it gives has passed.
    pub fn tend_clock(&mut self) -> Result<Option<Duration>> {
        self.guarded(true, |app| {
            let Some(Heartbeat { battle, .. }) = app.store.heartbeat()? else { return Ok(None) };
            app.keep_time(battle)?;
            let (deadline, at) = (app.reach(battle)?.1.deadline(), app.now());
            match deadline {
                Some(_) => app.store.set_heartbeat(Heartbeat { battle, at })?,
                None => app.store.drop_heartbeat()?,
            }
            Ok(deadline.map(|deadline| Duration::from_millis(deadline.saturating_sub(at).max(0) as u64)))
        })
    }
}
