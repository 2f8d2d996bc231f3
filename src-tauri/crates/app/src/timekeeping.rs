//! A timed game's clock. It runs out by itself, and never runs while nobody is hosting.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use adjutant_engine::seat::Seat;
use adjutant_store::Heartbeat;
use serde_json::json;

use crate::journal::{Change, Stamp};
use crate::{App, Result};

/// A host that has not looked at the clock for this long was asleep.
const LONGEST_GAP_MS: i64 = 30_000;
/// Two clocks that part by more than this have not merely drifted.
const LEAST_JUMP_MS: i64 = 2000;

/// A deadline is a time by the device's clock, which can be set. This tells when it has been.
#[derive(Default)]
pub(crate) struct Pace {
    steady: Option<Box<dyn Fn() -> i64 + Send>>,
    /// A deadline, and how far the device's clock was ahead of the steady one when that was set.
    mark: Option<(i64, i64)>,
}

impl Pace {
    pub fn by(steady: impl Fn() -> i64 + Send + 'static) -> Pace {
        Pace { steady: Some(Box::new(steady)), mark: None }
    }

    pub fn of_the_system() -> Pace {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        // A browser has no such clock, and no timed game.
        if cfg!(target_family = "wasm") {
            Pace::default()
        } else {
            Pace::by(|| START.elapsed().as_millis() as i64)
        }
    }

    /// What the device's clock would say, had nobody set it since this deadline was made.
    fn unmoved(&self, deadline: i64) -> Option<i64> {
        let (_, lead) = self.mark.filter(|(marked, _)| *marked == deadline)?;
        Some(self.steady.as_ref()?() + lead)
    }
}

impl App {
    pub(crate) fn mark_pace(&mut self) {
        if let (Some(deadline), Some(steady)) = (self.open.deadline(), &self.pace.steady)
            && self.pace.unmoved(deadline).is_none()
        {
            self.pace.mark = Some((deadline, self.now() - steady()));
        }
    }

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
            // Without a steady clock, all that is known is that time does not run backwards.
            Some(Heartbeat { at, .. }) => match self.pace.unmoved(deadline).unwrap_or(now.max(at)) {
                unmoved if (now - unmoved).abs() > LEAST_JUMP_MS => return self.carry_over(battle, unmoved),
                _ if now >= deadline => Change::TimeUp,
                _ => return Ok(()),
            },
        };
        self.record(battle, self.own_stamp(), change)
    }

    /// The device's clock has been set. The game's is stopped by the old time, and started again by the new.
    fn carry_over(&mut self, battle: i64, unmoved: i64) -> Result<()> {
        let (stamp, App { store, games, open, .. }) = (self.own_stamp(), self);
        let old = Stamp { at: unmoved, ..stamp };
        store.transaction(|| {
            let open = open.reach(games, store, battle)?;
            open.change(store, old, Change::TimeUp)?;
            if open.deadline().is_some() {
                open.change(store, old, Change::Halt { at: Some(unmoved) })?;
                let command = json!({ "type": "start" });
                open.change(store, stamp, Change::Act { seat: Seat::Umpire, step: None, command })?;
            }
            Ok(store.set_heartbeat(Heartbeat { battle, at: stamp.at })?)
        })
    }

    /// A host calls this as it starts. The clock waits for the umpire, with the time that it had left.
    pub fn halt_clock(&mut self) -> Result<()> {
        self.guarded(true, |app| match app.store.heartbeat()? {
            Some(Heartbeat { battle, at }) => {
                app.record(battle, app.own_stamp(), Change::Halt { at: Some(at) })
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
