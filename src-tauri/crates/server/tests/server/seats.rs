//! Taking, keeping and losing a seat, and what each may see and do.

use std::net::TcpStream;

use adjutant_app::App;

use crate::table::*;

fn table() -> Table {
    Table::invited(&skirmish(2, 8, ""), 7)
}

fn specials(view: &Value) -> Value {
    view["view"]["sides"].as_array().unwrap().iter().map(|side| side["special"]["type"].clone()).collect()
}

fn last_line(view: &Value) -> &Value {
    &view["log"].as_array().unwrap().last().unwrap()["lines"][0]["text"]
}

#[test]
fn the_invitations_code_gives_a_free_side_or_a_screen_and_nothing_else() {
    let table = table();
    let link = &table.invitation()["link"];
    let (mut first, mut second) = (Phone::scan(link), Phone::scan(link));
    let free = |lobby: Value| {
        lobby["seats"].as_array().unwrap().iter().map(|it| json!([it["name"], it["free"]])).collect::<Value>()
    };
    assert_eq!(first.join(side(0))["type"], "seated");
    assert_eq!(last_line(&first.view), "A phone sits down for Blue.");
    assert_eq!(
        free(second.join(Value::Null)),
        json!([["Blue", false], ["Red", true], ["Umpire", false], ["Table screen", true]])
    );
    for seat in [side(0), side(2), json!("umpire"), json!("shared")] {
        assert_eq!(second.join(seat)["code"], "refused");
    }
    assert_eq!(second.join(json!("screen"))["type"], "seated");

    // The welcome was lost, so it asks again, and has the same seat whichever it asks for.
    let token = first.token.clone();
    first.socket = connect(first.address);
    assert_eq!(first.join(side(1))["token"], token);
    assert_eq!(table.invitation()["guests"].as_array().unwrap().len(), 2);
}

#[test]
fn a_seats_own_code_lets_in_one_phone() {
    let table = table();
    let link =
        table.ok(json!({ "type": "add_guest", "seat": "umpire" }))["invitation"]["guests"][0]["link"].take();
    assert_eq!(Phone::scan(&link).join(Value::Null)["type"], "seated");
    assert_eq!(Phone::scan(&link).join(Value::Null)["code"], "forbidden");
    assert_eq!(table.invitation()["guests"][0]["link"], Value::Null);
    for seat in [json!("shared"), side(2)] {
        assert_eq!(table.send(json!({ "type": "add_guest", "seat": seat }))["code"], "refused");
    }
}

#[test]
fn each_seat_sees_its_own_secrets_and_the_umpire_sees_all() {
    let table = table();
    let mut phones =
        [side(0), side(0), side(1), json!("umpire"), json!("screen")].map(|seat| table.seat(seat));
    assert_eq!([phones[0].act(card(1)), phones[1].act(json!({ "type": "end_turn" }))], ["done"; 2]);
    let (own, hidden) = ("in_hand", "face_down");
    assert_eq!(
        json!(phones.each_mut().map(|it| specials(it.look()))),
        json!([[own, hidden], [own, hidden], [hidden, own], [own, own], [hidden, hidden]])
    );
}

#[test]
fn a_seat_acts_only_for_itself() {
    let table = table();
    let [mut blue, mut red, mut umpire, mut screen] =
        [side(0), side(1), json!("umpire"), json!("screen")].map(|seat| table.seat(seat));
    let blues = [
        card(2),
        json!({ "type": "move", "unit": 0 }),
        kill_one(0),
        json!({ "type": "test_morale", "unit": 1 }),
        json!({ "type": "set", "setting": { "type": "specials", "side": 0, "mode": "real" } }),
        by_hand(json!({ "type": "special", "side": 0, "card": 1 })),
        by_hand(json!({ "type": "morale", "unit": 0, "morale": "pinned" })),
        by_hand(json!({ "type": "turn", "side": 1 })),
        json!({ "type": "concede", "side": 0 }),
    ];
    for (place, command) in blues.into_iter().enumerate() {
        assert_eq!(
            red.ask(json!({ "type": "act", "battle": 1, "command": command }))["refusal"]["rule"],
            "not_your_seat",
            "{command}"
        );
        assert_eq!(screen.act(command.clone()), "forbidden");
        assert_eq!([&mut blue, &mut umpire][place % 2].act(command), "done");
    }
    assert_eq!(screen.request("undo", json!({})), "forbidden");
}

#[test]
fn the_hosts_device_sees_no_more_than_its_seat() {
    let table = table();
    let view = |seat: Value| table.send(json!({ "type": "view", "battle": 1, "seat": seat }));
    let codes = |seats: [Value; 3]| seats.map(|seat| view(seat)["code"].take());
    assert_eq!(json!(codes([side(0), side(1), json!("umpire")])), json!([null, null, "forbidden"]));
    let mut blue = table.seat(side(0));
    assert_eq!(json!(codes([side(0), side(1), json!("umpire")])), json!(["forbidden", null, "forbidden"]));

    table.ok(json!({ "type": "sit", "seat": side(1) }));
    assert_eq!(view(json!("shared")), view(side(1)));
    assert_eq!(
        table.send(json!({ "type": "act", "battle": 1, "command": card(1) }))["refusal"]["rule"],
        "not_your_seat"
    );
    for kind in ["view", "open_battle", "log", "undo"] {
        assert_eq!(table.send(json!({ "type": kind, "battle": 1, "seat": side(0) }))["code"], "forbidden");
    }
    assert_eq!(table.send(json!({ "type": "digest", "battle": 1 }))["code"], "forbidden");

    table.ok(json!({ "type": "sit", "seat": "umpire" }));
    assert_eq!(specials(&view(json!("shared")))[0], "in_hand");
    assert_eq!(last_line(blue.look()), "The host’s device sits down as umpire, and sees every secret.");
}

#[test]
fn a_freed_or_handed_over_seat_is_lost_at_once_and_for_good() {
    let table = table();
    for (kind, guest, left) in [("free_seat", 1, 0), ("hand_over", 2, 1)] {
        let mut phone = table.seat(side(0));
        assert_eq!(table.invitation()["guests"][0]["connected"], true);
        let after = table.ok(json!({ "type": kind, "guest": guest }));
        assert_eq!((phone.reply()["type"].take(), phone.reply()), (json!("dismissed"), Value::Null));
        assert_eq!(phone.come_back()["code"], "forbidden");
        assert_eq!(after["invitation"]["guests"].as_array().unwrap().len(), left);
    }
    let mut heir = Phone::scan(&table.invitation()["guests"][0]["link"]);
    heir.join(Value::Null);
    assert_eq!(heir.act(card(1)), "done");
    assert_eq!(heir.ask(json!({ "type": "leave" }))["type"], "dismissed");
    assert_eq!(table.invitation()["seats"][0]["free"], true);
}

#[test]
fn revoking_or_deleting_or_inviting_elsewhere_ends_every_seat() {
    for ending in [
        json!({ "type": "revoke_invitation" }),
        json!({ "type": "delete_battle", "battle": 1 }),
        json!({ "type": "invite", "battle": 2 }),
    ] {
        let table = table();
        let (mut phone, old) = (table.seat(side(0)), table.invitation());
        table.ok(json!({ "type": "new_battle", "source": { "scenario": "the-orchard" } }));
        table.ok(ending.clone());
        assert_eq!(phone.reply()["type"], "dismissed");
        match ending["type"] == "invite" {
            true => assert_eq!(Phone::scan(&old["link"]).join(Value::Null)["code"], "forbidden"),
            false => assert!(TcpStream::connect(phone.address).is_err() && table.invitation().is_null()),
        }
        assert_eq!(table.ok(json!({ "type": "view", "battle": 1, "seat": side(0) }))["invited"], false);
    }
}

#[test]
fn a_restarted_host_has_its_guests_back_unless_the_invitation_is_old() {
    const HOUR: i64 = 60 * 60 * 1000;
    let folder = tempfile::tempdir().unwrap();
    let launch = |hours: i64| Table::of(App::open(folder.path()).unwrap().with_clock(move || hours * HOUR));
    let table = launch(0).invite(&skirmish(2, 8, ""), 7);
    let (mut phone, resent) = (table.seat(side(0)), json!({ "id": "a", "command": kill_one(0) }));
    assert_eq!(phone.request("act", resent.clone()), "done");
    let before = phone.view.clone();
    drop(table);

    let table = launch(11);
    assert_eq!(phone.come_back()["type"], "seated");
    assert_eq!((phone.request("act", resent), &phone.view), ("done".into(), &before));
    drop(table);

    let table = launch(13);
    assert!(TcpStream::connect(phone.address).is_err() && table.invitation()["link"].is_null());
    let link = table.ok(json!({ "type": "invite", "battle": 1 }))["invitation"]["link"].take();
    phone.address = Phone::scan(&link).address;
    assert_eq!(phone.come_back()["type"], "seated");
}

#[test]
fn the_door_moves_to_another_address_and_keeps_its_guests() {
    let table = table();
    let mut phone = table.seat(side(0));
    let moved =
        table.ok(json!({ "type": "invite", "battle": 1, "address": "127.0.0.2" }))["invitation"]["link"]
            .take();
    assert!(TcpStream::connect(phone.address).is_err());
    assert_eq!(Phone::scan(&moved).address.ip().to_string(), "127.0.0.2");
    assert_eq!(phone.act(card(1)), "done");
}

#[test]
fn a_ping_is_answered_however_its_json_is_laid_out() {
    let table = table();
    for mut phone in [table.seat(side(0)), Phone::scan(&table.invitation()["link"])] {
        for text in [r#"{"type": "ping"}"#, "{\n  \"type\" : \"p\\u0069ng\"\n}\n"] {
            phone.socket.send(text.into()).unwrap();
            assert_eq!(phone.reply()["type"], "pong", "{text}");
        }
    }
}

#[test]
fn everybodys_code_never_opens_a_seat_that_another_code_gave() {
    let table = table();
    for seat in [json!("umpire"), side(0)] {
        let mut phone = table.seat(seat.clone());
        let mut tab = Phone { device: phone.device.clone(), ..Phone::scan(&table.invitation()["link"]) };
        assert_eq!(tab.join(Value::Null)["type"], "lobby");
        if seat == side(0) {
            assert_eq!(tab.join(side(1))["code"], "refused");
        }
        tab.join(json!("screen"));
        assert_eq!([&tab.view["seat"], &phone.look()["seat"]], [&json!("screen"), &seat]);
    }
}

#[test]
fn after_a_move_each_player_has_a_new_code_and_a_screen_takes_everybodys() {
    let table = table();
    let _phones = [side(1), json!("screen"), json!("umpire")].map(|seat| table.seat(seat));
    let awaited = table.ok(json!({ "type": "add_guest", "seat": side(0) }))["invitation"]["guests"][3].take();
    let nowhere = table.send(json!({ "type": "move_invitation", "address": "192.0.2.1" }));
    assert_eq!(nowhere["code"], "refused");
    assert_eq!(table.invitation()["guests"][0]["link"], Value::Null);

    table.ok(json!({ "type": "move_invitation", "address": "127.0.0.1" }));
    let guests = table.invitation()["guests"].take();
    let seats: Value = guests.as_array().unwrap().iter().map(|guest| guest["seat"].clone()).collect();
    assert_eq!((seats, &guests[0]), (json!([side(0), side(1), "umpire"]), &awaited));
    let mut red = Phone::scan(&guests[1]["link"]);
    assert_eq!(red.join(Value::Null)["type"], "seated");
    assert_eq!(last_line(&red.view), "A phone sits down for Red.");
}
