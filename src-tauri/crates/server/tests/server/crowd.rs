//! Many phones at once.

use std::sync::Barrier;
use std::thread;

use adjutant_app::App;

use crate::table::*;

const PHONES: usize = 20;

/// Each phone does its work in a thread of its own, and all start together.
fn all_at_once<T: Send>(phones: &mut [Phone], work: impl Fn(usize, &mut Phone) -> T + Sync) -> Vec<T> {
    let (start, work) = (&Barrier::new(phones.len()), &work);
    thread::scope(|scope| {
        let begin = |(place, phone)| {
            scope.spawn(move || {
                start.wait();
                work(place, phone)
            })
        };
        let threads: Vec<_> = phones.iter_mut().enumerate().map(begin).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn twenty_phones_sending_at_once_with_resends_lose_and_double_nothing() {
    const EACH: usize = 9;
    let folder = tempfile::tempdir().unwrap();
    let table = Table::of(App::open(folder.path()).unwrap()).invite(&skirmish(PHONES / 2, 20, ""), 7);
    let mut phones: Vec<Phone> =
        (0..PHONES).map(|unit| table.seat(side((2 * unit / PHONES) as u8))).collect();
    let start = phones[0].look()["line"].as_u64().unwrap() as usize;
    all_at_once(&mut phones, |unit, phone| {
        for id in 0..EACH {
            // Every phone uses the same ids.
            let request =
                json!({ "type": "act", "battle": 1, "id": id.to_string(), "command": kill_one(unit) });
            phone.post(&request);
            match (unit + id) % 3 {
                // The link drops before the answer, and perhaps before the request has been read.
                0 => assert_eq!(phone.come_back()["type"], "seated"),
                1 => assert_eq!(phone.reply()["type"], "done"),
                _ => {
                    phone.post(&request);
                    assert_eq!(
                        [phone.reply(), phone.reply()],
                        [json!({ "type": "done" }), json!({ "type": "done" })]
                    );
                }
            }
            assert_eq!(phone.ask(request)["type"], "done");
            assert_eq!(phone.view["view"]["units"][unit]["fit"], 20 - id - 1);
        }
    });
    for phone in &mut phones {
        assert_eq!(phone.look()["line"], start + PHONES * EACH);
        assert!(phone.view["view"]["units"].as_array().unwrap().iter().all(|unit| unit["fit"] == 20 - EACH));
    }
}

#[test]
fn of_simultaneous_taps_on_one_step_one_is_applied_and_the_rest_are_refused() {
    let table = Table::invited(&skirmish(2, 8, ""), 7);
    let mut phones: Vec<Phone> = (0..PHONES).map(|_| table.seat(side(0))).collect();
    let step = phones[0].view["step"].clone();
    let answers = all_at_once(&mut phones, |place, phone| {
        phone.request("act", json!({ "step": step, "command": card(place as u32 % 4 + 1) }))
    });
    let count = |code| answers.iter().filter(|it| *it == code).count();
    assert_eq!((count("done"), count("stale")), (1, PHONES - 1));
    let winner = answers.iter().position(|it| it == "done").unwrap();
    assert!(
        phones.iter_mut().all(|phone| phone.look()["view"]["sides"][0]["played"]["card"] == winner % 4 + 1)
    );
}

#[test]
fn a_stalled_phone_holds_up_nobody_and_has_nothing_queued_for_it() {
    const COMMANDS: usize = 90;
    // Each view is some hundreds of kilobytes, so that the system's buffers are soon full.
    let table = Table::invited(&skirmish(20, 100, ""), 7);
    let (mut stalled, mut awake) = (table.seat(json!("screen")), table.seat(side(0)));
    for _ in 0..COMMANDS {
        awake.post(&json!({ "type": "act", "battle": 1, "command": kill_one(0) }));
        // Unparsed, to be quick.
        while awake.socket.read().unwrap().len() != r#"{"type":"done"}"#.len() {}
    }
    // If it took long the host has hung up, and that is as good.
    if stalled.ask(json!({ "type": "ping" })).is_null() {
        assert!(stalled.received.len() < COMMANDS / 2);
        stalled.come_back();
    }
    assert!(stalled.received.len() < COMMANDS / 2, "{}", stalled.received.len());
    assert_eq!(stalled.view["view"]["units"][0]["fit"], 100 - COMMANDS);
}
