//! A fault of our own in one request.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use adjutant_app::App;
use adjutant_store::Store;

use crate::table::*;

#[test]
fn a_panic_in_a_guests_command_ends_neither_the_host_nor_the_battle() {
    let is_broken = Arc::new(AtomicBool::new(false));
    let breaks = is_broken.clone();
    let clock = move || if breaks.load(Ordering::Relaxed) { panic!("the planted fault") } else { 1 };
    let table = Table::of(App::with_store(Store::in_memory().unwrap()).with_clock(clock))
        .invite(&skirmish(2, 5, ""), 1);
    let [mut blue, mut red] = [0, 1].map(|it| table.seat(side(it)));

    is_broken.store(true, Ordering::Relaxed);
    assert_eq!(blue.act(card(2)), "internal");
    is_broken.store(false, Ordering::Relaxed);
    assert_eq!(blue.act(card(3)), "done");
    assert_eq!(red.look()["view"]["sides"][0]["hand"], json!([1, 2, 4]));
}
