//! What a guest cannot reach, and the limits that it meets.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use tungstenite::Message;

use crate::table::*;

fn table() -> Table {
    Table::invited(&skirmish(2, 8, ""), 7)
}

/// The head of the response.
fn http(address: SocketAddr, request: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "{request} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    let (mut head, mut byte) = (String::new(), [0]);
    while !head.ends_with("\r\n\r\n") && stream.read(&mut byte).is_ok_and(|read| read == 1) {
        head.push(byte[0].into());
    }
    head
}

#[test]
fn a_guest_reaches_no_request_but_those_of_its_own_seat_in_its_own_battle() {
    let table = table();
    table.ok(json!({ "type": "new_battle", "source": { "scenario": "the-orchard" } }));
    table.ok(json!({ "type": "save_roster", "battle": 2, "side": 0, "name": "Private" }));
    let mut phone = table.seat(side(0));
    let file = json!({ "text": "unit,figures\nA,1" });
    let whole_app = [
        "resume",
        "scenarios",
        "dismiss_lessons",
        "battles",
        "rosters",
        "models",
        "catalogue",
        "rule_sets",
        "own_scenarios",
        "invitation",
        "revoke_invitation",
    ];
    let own_battle = ["open_battle", "digest", "export_battle", "delete_battle", "invite", "print_buildings"];
    let others = [
        json!({ "type": "roster", "roster": 1 }),
        json!({ "type": "playtest", "games": 1 }),
        json!({ "type": "sit", "seat": "umpire" }),
        json!({ "type": "move_invitation", "address": "127.0.0.1" }),
        json!({ "type": "add_guest", "seat": "umpire" }),
        json!({ "type": "free_seat", "guest": 1 }),
        json!({ "type": "import_roster", "file": file }),
        json!({ "type": "new_battle", "source": "buildings" }),
        json!({ "type": "view", "battle": 2 }),
        json!({ "type": "view", "battle": 99 }),
        json!({ "type": "act", "battle": 2, "command": card(1) }),
        json!({ "type": "view", "battle": 1, "seat": side(1) }),
        json!({ "type": "log", "battle": 1, "seat": "umpire" }),
    ];
    let requests = whole_app
        .map(|kind| json!({ "type": kind }))
        .into_iter()
        .chain(own_battle.map(|kind| json!({ "type": kind, "battle": 1 })));
    for request in requests.chain(others) {
        assert_eq!(phone.ask(request.clone())["code"], "forbidden", "{request}");
    }
    assert_eq!(phone.request("log", json!({})), "log");
}

#[test]
fn a_guest_gets_only_the_photos_of_its_battle() {
    let store = adjutant_store::Store::in_memory().unwrap();
    ["shown", "private"].iter().for_each(|id| store.keep_photo(id, b"jpeg").unwrap());
    let scenario = skirmish(1, 8, "").replacen("figures", "photo = 'shown', figures", 1);
    let table = Table::of(adjutant_app::App::with_store(store)).invite(&scenario, 7);
    let mut phone = table.seat(json!("screen"));
    let [shown, private, unknown] =
        ["shown", "private", "unknown"].map(|id| phone.ask(json!({ "type": "photo", "photo": id })));
    assert_eq!(json!([shown["type"], private["code"]]), json!(["photo", "forbidden"]));
    assert_eq!(private, unknown);
}

#[test]
fn the_guests_door_has_the_page_and_the_socket_and_nothing_else() {
    let table = table();
    let address = table.seat(side(0)).address;
    let page = http(address, "GET /", "Host: table.test:7342");
    assert!(
        page.starts_with("HTTP/1.1 200")
            && page.contains("default-src 'self'; ")
            && page.contains("ws://table.test:7342;"),
        "{page}"
    );
    for request in [
        "POST /api",
        "POST /news",
        "GET /api",
        "GET /index.html",
        "GET /assets/../index.html",
        "GET /../adjutant.db",
    ] {
        let head = http(address, request, &format!("Host: {address}"));
        assert!(head.starts_with("HTTP/1.1 404") || head.starts_with("HTTP/1.1 405"), "{request}: {head}");
    }
    let upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    let from = |origin: &str| {
        http(address, "GET /seat", &format!("Host: {address}\r\nOrigin: {origin}\r\n{upgrade}"))[9..12]
            .to_owned()
    };
    assert_eq!(
        [from(&format!("http://{address}")), from("http://stranger.invalid"), from("null")],
        ["101", "403", "403"]
    );
    assert!(http(address, "GET /", "Host: a;script-src").starts_with("HTTP/1.1 403"));
}

#[test]
fn a_wrong_code_or_token_or_an_oversized_message_ends_the_connection() {
    let table = table();
    let mut phone = table.seat(side(0));
    assert_eq!((phone.token.as_str().unwrap().len(), phone.token == table.seat(side(0)).token), (32, false));
    let _ = phone.socket.send(Message::text("x".repeat(17 * 1024)));
    while phone.reply() != Value::Null {}

    for greeting in [
        json!({ "type": "hello", "token": "" }),
        json!({ "type": "join", "code": "wrong", "device": phone.device }),
        json!({ "type": "view", "battle": 1 }),
    ] {
        phone.socket = connect(phone.address);
        assert_eq!((phone.ask(greeting)["type"].take(), phone.reply()), (json!("error"), Value::Null));
    }
    assert_eq!(phone.come_back()["type"], "seated");
}

#[test]
fn one_token_has_four_connections_and_a_fifth_displaces_the_oldest() {
    let table = table();
    let mut phone = table.seat(side(0));
    let mut older: Vec<_> = (0..4)
        .map(|_| {
            let old = std::mem::replace(&mut phone.socket, connect(phone.address));
            phone.come_back();
            old
        })
        .collect();
    assert_eq!(phone.act(card(1)), "done");
    phone.socket = older.remove(1);
    assert_eq!(phone.look()["view"]["sides"][0]["played"]["card"], 1);
    phone.socket = older.remove(0);
    assert_eq!(phone.reply()["type"], "displaced");
}

#[test]
fn a_flood_is_refused_for_that_token_alone() {
    let table = table();
    let (mut flooder, mut neighbour) = (table.seat(side(0)), table.seat(side(0)));
    let asked = (0..2000).position(|_| flooder.request("log", json!({ "before": 1 })) == "too_fast");
    assert!(asked.is_some_and(|asked| asked >= 90), "{asked:?}");
    assert!((0..50).all(|_| neighbour.request("log", json!({ "before": 1 })) == "log"));
}
