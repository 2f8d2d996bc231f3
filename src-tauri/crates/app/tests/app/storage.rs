//! What is on disk: relaunches, checkpoints, a second process, and a store that cannot be written.

use std::path::Path;

use adjutant_engine::game::Game;
use rusqlite::Connection;

use crate::client::*;

fn database(folder: &Path) -> Connection {
    Connection::open(folder.join(adjutant_store::FILE_NAME)).unwrap()
}

#[test]
fn undo_and_redo_survive_a_relaunch() {
    let folder = tempfile::tempdir().unwrap();
    let (mut client, mut shadow) = (Client::launch(folder.path()).start(7), Shadow::new(7));
    shadow.play(&mut client, 10);
    let shown = client.call("undo");
    drop(client);

    assert_eq!(Client::launch(folder.path()).call("view"), shown);
    for (kind, position) in [("undo", 8), ("redo", 9), ("redo", 10)] {
        Client::launch(folder.path()).call(kind);
        assert_eq!(Client::launch(folder.path()).digest(), shadow.positions[position].digest());
    }
}

#[test]
fn checkpoints_are_only_a_cache_of_a_full_replay() {
    let folder = tempfile::tempdir().unwrap();
    let (mut client, mut shadow) = (Client::launch(folder.path()).start(7), Shadow::new(7));
    shadow.play(&mut client, 40);
    let db = database(folder.path());
    assert!(db.query_row("SELECT count(*) > 0 FROM checkpoints", [], |row| row.get::<_, bool>(0)).unwrap());
    assert_eq!(Client::launch(folder.path()).digest(), shadow.digest());

    let wrong = serde_json::to_string(shadow.positions[0].state()).unwrap();
    for spoil in [
        "UPDATE checkpoints SET state = 'nonsense'",
        &format!("UPDATE checkpoints SET build = 'another', state = '{wrong}'"),
        "DELETE FROM checkpoints",
    ] {
        db.execute(spoil, []).unwrap();
        assert_eq!(Client::launch(folder.path()).digest(), shadow.digest(), "{spoil:.50}");
    }
}

#[test]
fn two_apps_on_one_folder_play_one_battle() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut shadow) = (Client::launch(folder.path()).start(7), Shadow::new(7));
    let mut second = Client::launch(folder.path());
    let step = second.call("view")["step"].take();
    for _ in 0..5 {
        shadow.play(&mut first, 2);
        shadow.play(&mut second, 1);
    }
    second.fails(second.about("act", json!({ "step": step, "command": card(4) })), "stale");
    first.call("undo");
    second.call("redo");
    assert_eq!((first.digest(), first.call("view")), (shadow.digest(), second.call("view")));
}

#[test]
fn of_two_apps_that_answer_one_step_at_once_only_one_is_heard() {
    let folder = tempfile::tempdir().unwrap();
    let step = Client::launch(folder.path()).start(7).call("view")["step"].take();
    let racers = [2, 3].map(|number| {
        let mut client = Client::launch(folder.path());
        client.call("view");
        let request = client.about("act", json!({ "step": step, "command": card(number) }));
        (client, request)
    });
    let racing = racers.map(|(mut client, request)| std::thread::spawn(move || client.send(&request)));
    let heard = racing.map(|racer| racer.join().unwrap()["type"] == "battle");
    assert_ne!(heard[0], heard[1]);
    assert_eq!(Client::launch(folder.path()).log(&json!("shared")).len(), 2);
}

#[test]
fn on_a_full_disk_nothing_is_shown_as_done_and_the_battle_can_be_rescued() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = Client::launch(folder.path()).start(7);
    client.app.store().limit_growth(true).unwrap();
    let bonus = |points| by_hand(json!({ "type": "bonus", "side": 0, "points": points }));

    // The file's last page has room for a few more entries.
    let mut shown = client.call("view");
    let failure = (1..200).find_map(|points| {
        let reply =
            client.send(&client.about("act", json!({ "id": points.to_string(), "command": bonus(points) })));
        if reply["type"] == "error" {
            return Some((points, reply));
        }
        shown = reply;
        None
    });
    let (points, failure) = failure.expect("the disk fills");
    assert_eq!(
        json!([failure["code"], failure["message"]]),
        json!(["not_saved", "Not saved. The disk is full."])
    );
    assert_eq!(client.call("view"), shown);
    assert_eq!(Client::launch(folder.path()).call("view"), shown);

    let rescued = client.export();
    client.fails(import(&rescued), "not_saved");
    client.fails(json!({ "type": "new_battle", "source": { "file": { "text": SKIRMISH } } }), "not_saved");
    assert_eq!(client.app.battles(false).unwrap().len(), 1);
    let mut elsewhere = Client::in_memory();
    elsewhere.import(&rescued);
    assert_eq!(elsewhere.digest(), client.digest());

    client.app.store().limit_growth(false).unwrap();
    let resent = client.call_with("act", json!({ "id": points.to_string(), "command": bonus(points) }));
    assert_eq!(resent["view"]["sides"][0]["bonus"], points);
}

#[test]
fn a_locked_database_can_be_read_and_nothing_is_shown_as_done() {
    let folder = tempfile::tempdir().unwrap();
    let mut client = Client::launch(folder.path()).start(7);
    let shown = client.call("view");
    let other = database(folder.path());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();

    let message = client.fails(client.about("act", json!({ "command": card(2) })), "not_saved");
    assert!(message.contains("locked"), "{message}");
    assert_eq!(client.call("view"), shown);
    assert_eq!(Client::launch(folder.path()).call("open_battle"), shown);

    other.execute_batch("ROLLBACK").unwrap();
    assert_eq!(latest(&client.act(card(2))), "Blue plays the 2.");
}

#[test]
fn a_damaged_battle_is_reported_and_the_others_still_open() {
    let folder = tempfile::tempdir().unwrap();
    drop(Client::launch(folder.path()).start(1).start(2));
    database(folder.path()).execute("UPDATE entries SET record = '{' WHERE battle = 1", []).unwrap();
    let mut client = Client::launch(folder.path());
    assert!(client.fails(json!({ "type": "view", "battle": 1 }), "storage").contains("damaged"));
    assert_eq!(latest(&client.act(card(2))), "Blue plays the 2.");
}
