//! A hall's timer, when somebody sets the device's clock.

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use crate::client::*;

const HOUR: i64 = 60 * 60 * 1000;

/// Its two-minute timer has just been started.
struct Hall {
    client: Client,
    wall: Arc<AtomicI64>,
    steady: Arc<AtomicI64>,
}

impl Hall {
    fn new(has_a_steady_clock: bool) -> Hall {
        let [wall, steady] = [100 * HOUR, 0].map(|at| Arc::new(AtomicI64::new(at)));
        let read = |clock: Arc<AtomicI64>| move || clock.load(Relaxed);
        let app = Client::in_memory().app.with_clock(read(wall.clone()));
        let app = if has_a_steady_clock { app.with_steady_clock(read(steady.clone())) } else { app };
        let mut client = Client { app, battle: 1.into() };
        client.ok(json!({ "type": "new_battle", "source": { "scenario": "new-dover-for-six" } }));
        client.call_with("act", json!({ "id": "begin", "seat": "umpire", "command": { "type": "next" } }));
        Hall { client, wall, steady }
    }

    fn wait(&self, ms: i64) {
        self.wall.fetch_add(ms, Relaxed);
        self.steady.fetch_add(ms, Relaxed);
    }

    /// The phase, and what a device with the host's time counts down from.
    fn shown(&mut self) -> (Value, i64) {
        let mut view = self.client.call("view")["view"].take();
        (view["phase"].take(), view["clock"]["ends"].as_i64().unwrap() - self.wall.load(Relaxed))
    }
}

#[test]
fn it_runs_on_with_the_time_that_it_had() {
    for jump in [-HOUR, HOUR, -10_000, 10_000] {
        let mut hall = Hall::new(true);
        hall.wait(5000);
        hall.wall.fetch_add(jump, Relaxed);
        assert_eq!(hall.shown(), (json!("plan"), 115_000), "{jump}");
        hall.wait(114_999);
        assert_eq!(hall.shown(), (json!("plan"), 1), "{jump}");
        hall.wait(1);
        assert_eq!(hall.shown(), (json!("orders"), 180_000), "{jump}");
    }
}

#[test]
fn one_that_ran_out_meanwhile_is_over() {
    let mut hall = Hall::new(true);
    hall.wait(121_000);
    hall.wall.fetch_sub(HOUR, Relaxed);
    assert_eq!(hall.shown(), (json!("orders"), 180_000));
}

#[test]
fn a_program_that_did_not_see_the_change_goes_by_the_last_heartbeat() {
    let mut hall = Hall::new(false);
    hall.wait(5000);
    hall.client.app.tend_clock().unwrap();
    hall.wall.fetch_sub(HOUR, Relaxed);
    assert_eq!(hall.shown(), (json!("plan"), 115_000));
}
