//! A secret action changes nothing that another seat is sent.

use crate::client::*;

/// Each card, and the units that it is played on in secret.
const SECRETS: [(&str, &[u32]); 2] = [("ambush", &[]), ("distraction", &[2])];

/// Blue has drawn this card, and nothing has been played.
fn holding(id: &str) -> Client {
    let deck = ["initiative", "confusion", "steady_aim", "distraction", "landmine", "double_move", "ambush"];
    let copies = deck.map(|card| format!("cards.{card}.copies = {}\n", u32::from(card == id))).concat();
    let mut client = Client::in_memory();
    let source = json!({ "file": { "text": copies + SKIRMISH } });
    client.battle = client.ok(json!({ "type": "new_battle", "source": source }))["id"].take();
    client
}

/// Every byte that a seat can have: its view, and each page of its log.
fn sent_to(client: &mut Client, seat: &Value) -> Vec<String> {
    let pages = (1..30).map(|before| client.about("log", json!({ "seat": seat, "before": before })));
    let requests: Vec<Value> = pages.chain([client.about("view", json!({ "seat": seat }))]).collect();
    requests.iter().map(|request| client.app.handle_json(&request.to_string())).collect()
}

#[track_caller]
fn play_unseen(client: &mut Client, units: &[u32]) {
    let [shared, blue, red] = seats().map(|seat| sent_to(client, &seat));
    let command = json!({ "type": "play_special", "side": 0, "units": units });
    client.call_with("act", json!({ "seat": { "side": 0 }, "command": command }));
    let after = seats().map(|seat| sent_to(client, &seat));
    assert!(after[0] == shared && after[2] == red, "another seat can tell");
    assert_ne!(after[1], blue);
}

#[test]
fn a_secret_action_leaves_other_seats_views_and_logs_as_they_were() {
    for (id, units) in SECRETS {
        let mut client = holding(id);
        client.act(card(2));
        // Enough to fill a page of the log.
        for points in 0..22 {
            client.act(by_hand(json!({ "type": "bonus", "side": 0, "points": points })));
        }
        play_unseen(&mut client, units);
        let next = client.act(json!({ "type": "end_turn" }));
        assert_eq!(next["log"][19]["line"], 25, "the secret took no line number");
    }
}

#[test]
fn so_does_one_that_is_the_first_action_of_the_battle() {
    for (id, units) in SECRETS {
        let mut client = holding(id);
        play_unseen(&mut client, units);
        assert_eq!(client.call_with("view", json!({ "seat": { "side": 0 } }))["can_undo"], true);
    }
}

#[test]
fn so_does_one_that_follows_a_note_in_the_log() {
    let mut client = holding("ambush");
    client.act(card(2));
    client.export();
    play_unseen(&mut client, &[]);
}

#[test]
fn so_does_one_that_follows_an_undo_and_nor_does_the_list_of_battles_show_it() {
    let mut client = holding("ambush");
    client.act(card(2));
    client.call("undo");
    let mut client = Client { app: client.app.with_clock(|| 1), ..client };
    let listed = client.ok(json!({ "type": "battles" }));
    play_unseen(&mut client, &[]);
    assert_eq!(client.ok(json!({ "type": "battles" })), listed);
}

#[test]
fn undoing_a_secret_action_names_it_only_to_its_owner() {
    let mut client = holding("ambush");
    client.act(card(2));
    client.act(json!({ "type": "play_special", "side": 0 }));
    assert_eq!(latest(&client.call("undo")), "Undone, across a secret.");
    let own = client.call_with("view", json!({ "seat": { "side": 0 } }));
    assert_eq!(latest(&own), "Undone, across a secret: Blue arms Ambush.");
}

#[test]
fn the_seed_is_in_no_view_and_a_save_file_is_logged() {
    let seed = 9_876_543_210_123;
    let mut client = Client::in_memory().start(seed);
    assert!(seats().iter().all(|seat| !sent_to(&mut client, seat).concat().contains(&seed.to_string())));
    assert!(client.export().contains(&seed.to_string()));
    assert!(latest(&client.call("view")).starts_with("A save file was made."));
}
