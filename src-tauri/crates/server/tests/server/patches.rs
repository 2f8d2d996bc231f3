//! Phones that ask for only what has changed, and seats that are sent a view only when it has.

use adjutant_catalog::GAMES;
use adjutant_engine::dice::Dice;
use adjutant_engine::game::Game;
use adjutant_engine::scenario::Scenario;
use adjutant_engine::seat::Seat;
use adjutant_hall::Hall;

use crate::hall::{SIX, post};
use crate::table::*;

const MOST_FOR_A_SHOT: usize = 5000;

fn ten_a_side(has_map: bool) -> Table {
    let table = Table::of(adjutant_app::App::with_store(adjutant_store::Store::in_memory().unwrap()));
    let force = json!({ "squads": { "squads": 10, "figures": 10, "machine_gun": true } });
    let sides = ["Blue", "Red"].map(|name| json!({ "name": name, "force": force }));
    table.ok(json!({ "type": "new_battle", "source": { "quick": sides }, "seed": "7", "settings": { "map": has_map } }));
    table.ok(json!({ "type": "invite", "battle": 1 }));
    for unit in (0..20).filter(|_| has_map) {
        let place = json!({ "type": "place", "unit": unit, "at": [1 + unit % 10, 4 + 3 * (unit / 10)] });
        table.ok(json!({ "type": "act", "battle": 1, "command": { "type": "map", "does": place } }));
    }
    table
}

impl Table {
    fn view_from(&self, seat: &Value) -> Value {
        self.ok(json!({ "type": "sit", "seat": seat }));
        self.ok(json!({ "type": "view", "battle": 1 }))
    }
}

#[test]
fn a_shot_costs_each_phone_at_most_5_kb_with_and_without_the_map() {
    for has_map in [false, true] {
        let table = ten_a_side(has_map).sending(Form::Patches);
        let mut phones = [side(0), side(1), json!("screen")].map(|seat| table.seat(seat));
        let mut largest = 0;
        // Long enough for the log's page to fill, and begin to slide.
        for (turn, number) in [1, 1, 2, 2, 3, 3, 4, 4].into_iter().enumerate() {
            let (us, them) = (turn % 2, 1 - turn % 2);
            let (firer, target) = (10 * us + turn / 2, 10 * them + 5 + turn / 2);
            assert_eq!(phones[us].act(card(number)), "done");
            for phone in &mut phones {
                phone.catch_up();
                phone.received.clear();
            }
            let shot = json!({ "type": "fire", "firer": firer, "target": target, "range": 3 });
            assert_eq!(phones[us].act(shot), "done");
            for phone in &mut phones {
                assert_eq!(phone.look()["view"]["units"][firer]["acted"]["fired"], true);
                largest = largest.max(phone.received.concat().len());
            }
            assert_eq!(phones[us].act(json!({ "type": "end_turn" })), "done");
        }
        let whole = phones[2].look().to_string().len();
        println!("The largest was {largest} bytes, and a view is {whole}.");
        assert!(largest <= MOST_FOR_A_SHOT, "{largest}");
        assert_eq!(phones[2].view["view"].get("map").is_some(), has_map);
        assert_eq!(phones[2].view, table.view_from(&json!("screen")));
    }
}

#[test]
fn a_phone_that_does_not_ask_gets_each_view_whole() {
    let table = ten_a_side(false);
    let mut screen = table.seat(json!("screen"));
    table.ok(json!({ "type": "act", "battle": 1, "command": card(1) }));
    screen.catch_up();
    table.ok(json!({ "type": "sit", "seat": "screen" }));
    assert_eq!(screen.received.last(), Some(&table.host.handle_json(r#"{"type":"view","battle":1}"#)));
}

#[test]
fn patches_outlast_skipped_views_undo_and_a_new_connection() {
    let table = Table::invited(&skirmish(4, 30, ""), 7).sending(Form::Patches);
    let (mut screen, mut umpire) = (table.seat(json!("screen")), table.seat(json!("umpire")));
    for round in 0..6 {
        // Several at once, so that some views are overtaken before they are sent.
        std::thread::scope(|scope| {
            for unit in 0..8 {
                let (table, command) = (&table, kill_one(unit));
                scope.spawn(move || table.ok(json!({ "type": "act", "battle": 1, "command": command })));
            }
        });
        assert_eq!(umpire.request("undo", json!({})), "done");
        if round % 2 == 1 {
            screen.come_back();
            assert!(screen.received[0].starts_with(r#"{"type":"battle""#));
        }
        let mut whole = Phone { token: screen.token.clone(), ..Phone::scan(&table.invitation()["link"]) };
        whole.come_back();
        assert_eq!(*screen.look(), whole.view);
    }
    assert!(umpire.received.iter().any(|it| it.starts_with(r#"{"type":"patch""#)));
}

/// The same hall is played by the rules alone, to tell what each seat should have.
#[test]
fn no_seat_in_a_hall_misses_a_change() {
    let table = Table::invited(SIX, 3).sending(Form::Patches);
    let (dice, mut game) =
        (Dice::new(3), Hall::set_up(Scenario::read(SIX.as_bytes(), GAMES).unwrap().complete()).unwrap());
    game.opening(Default::default(), &dice).unwrap().iter().for_each(|event| game.apply(event));
    let posts =
        (0..game.teams().len()).map(|team| post(team, ["commander", "support", "operations"][team % 3]));
    let seats: Vec<Value> = posts.chain([side(0), json!("screen"), json!("umpire")]).collect();
    let mut phones: Vec<Phone> = seats.iter().map(|seat| table.seat(seat.clone())).collect();
    let (mut rng, mut spared) = (dice.for_random_play(), 0);
    for _ in 0..90 {
        let (_, command) = game.random_command(&mut rng).unwrap();
        table.ok(json!({ "type": "act", "battle": 1, "command": command }));
        let events = game.decide(Seat::Umpire, command, &dice).unwrap();
        events.iter().for_each(|event| game.apply(event));
        for (phone, seat) in phones.iter_mut().zip(&seats) {
            let seat = serde_json::from_value(seat.clone()).unwrap();
            let mut expected = json!(game.view(seat));
            // This copy of the game is never told the time.
            expected["clock"] = phone.look()["view"]["clock"].clone();
            assert_eq!(phone.view["view"], expected);
            spared += usize::from(!events.iter().any(|event| game.touches(event, seat)));
        }
    }
    assert!(spared > 90, "{spared}");
}
